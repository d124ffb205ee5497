"""What changed between two texts."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

_CONTEXT = 2
_LONGEST_COMPARED_BY_WORD = 4000
_WORD = re.compile(r"\w+|\W")


class DiffLine(NamedTuple):
    kind: Literal["same", "added", "removed", "gap"]
    # Each piece of the line, and whether it is a changed word.
    pieces: list[tuple[str, bool]]


def diff(old: str, new: str) -> list[DiffLine]:
    """The changed lines with a little context. Empty when the texts are the same."""
    steps = list(_steps(old.splitlines(), new.splitlines()))
    lines: list[DiffLine] = []
    for at, (changed, removed, added) in enumerate(steps):
        if changed:
            pairs = list(map(_pieces, removed, added)) if len(removed) == len(added) else []
            lines += [DiffLine("removed", pairs[n][0] if pairs else [(line, False)]) for n, line in enumerate(removed)]
            lines += [DiffLine("added", pairs[n][1] if pairs else [(line, False)]) for n, line in enumerate(added)]
            continue
        above = removed[:_CONTEXT] if at else []
        below = removed[len(above) :][-_CONTEXT:] if at + 1 < len(steps) else []
        lines += [DiffLine("same", [(line, False)]) for line in above]
        if above and below and len(removed) > 2 * _CONTEXT:
            lines.append(DiffLine("gap", [("…", False)]))
        lines += [DiffLine("same", [(line, False)]) for line in below]
    return lines


def _steps(old: list[str], new: list[str]) -> Iterator[tuple[bool, list[str], list[str]]]:
    """Each stretch that has or has not changed. difflib takes half a minute over a long list with many changes."""
    from rapidfuzz.distance import Levenshtein

    for changed, group in groupby(Levenshtein.opcodes(old, new), lambda step: step.tag != "equal"):
        steps = list(group)
        yield changed, old[steps[0].src_start : steps[-1].src_end], new[steps[0].dest_start : steps[-1].dest_end]


def _pieces(old: str, new: str) -> tuple[list[tuple[str, bool]], ...]:
    if len(old) + len(new) > _LONGEST_COMPARED_BY_WORD:
        return [(old, False)], [(new, False)]
    steps = list(_steps(_WORD.findall(old), _WORD.findall(new)))
    return (
        [("".join(words), changed) for changed, words, _ in steps if words],
        [("".join(words), changed) for changed, _, words in steps if words],
    )
