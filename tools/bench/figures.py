"""What the benchmark finds, and the table that shows it."""

import math
from collections.abc import Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: str
    target: str
    met: bool
    note: str = ""
    # One of many that another figure sums up. It is shown when it is missed, or on request.
    detail: bool = False


def at_most(name: str, value: float, limit: float, unit: str = "", note: str = "", detail: bool = False) -> Figure:
    digits = 0 if isinstance(value, int) else 2 if value < 10 else 1
    return Figure(name, f"{value:,.{digits}f}{unit}", f"≤ {limit:,g}{unit}", value <= limit, note, detail)


def p95(values: Sequence[float]) -> float:
    """By nearest rank, so that it is always a time that was measured."""
    return sorted(values)[math.ceil(0.95 * len(values)) - 1]


def table(figures: Sequence[Figure]) -> str:
    """In Markdown, padded so that it also reads well in a terminal."""
    heading = ("What", "Figure", "Target", "Met", "Note")
    rows = [(it.name, it.value, it.target, "yes" if it.met else "NO", it.note) for it in figures]
    widths = [max(map(len, column)) for column in zip(heading, *rows, strict=True)]
    lines = [heading, ["-" * width for width in widths], *rows]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
