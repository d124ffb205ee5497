"""Where the marks of the trust radar go. It is drawn from the block alone, and so from sealed bytes too."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

WIDTH, HEIGHT = 440, 350
_RADIUS = 131
# Zero is a small ring and not the centre, so that failures on different spokes stay apart.
_HUB = 16
# How much of the gap between two spokes a class's challenges fan out over.
_FAN = 0.62
_RINGS = (0, 50, 80, 100)


class Point(NamedTuple):
    x: float
    y: float

    def __str__(self) -> str:
        return f"{self.x},{self.y}"


class Spoke(NamedTuple):
    title: str
    score: str | None
    strongest: bool
    start: Point
    end: Point
    # None for a class that was not measured, which is not the same as one at zero.
    dot: Point | None
    label: Point
    anchor: str


class Radar(NamedTuple):
    centre: Point
    # Each ring's score and radius.
    rings: list[tuple[int, float]]
    spokes: list[Spoke]
    # A line for each challenge: to the rim if it passed, and a stub if it failed.
    rays: list[tuple[Point, Point]]
    # The outline's sides. There is none beside a class that was not measured.
    sides: list[tuple[Point, Point]]


def radar_of(block: Mapping[str, Any]) -> Radar:
    classes = block["classes"]
    measured = {each["number"]: each["challenges"] for each in block["dimensions"] if each["score"] is not None}

    def at(place: float, score: float) -> Point:
        angle = math.tau * place / len(classes)
        reach = _reach(score)
        return Point(round(WIDTH / 2 + reach * math.sin(angle), 1), round(HEIGHT / 2 - reach * math.cos(angle), 1))

    spokes, rays = [], []
    for place, each in enumerate(classes):
        title, score, label = each["title"], each["score"], at(place, 116)
        anchor = "middle" if label.x == WIDTH / 2 else "start" if label.x > WIDTH / 2 else "end"
        dot = None if score is None else at(place, float(score))
        spokes.append(Spoke(title, score, title == block["class"], at(place, 0), at(place, 100), dot, label, anchor))
        singles = [c["score"] for n in each["dimensions"] for c in measured.get(n, ()) if c["score"] is not None]
        for index, single in enumerate(singles):
            turned = place + _FAN * ((index + 0.5) / len(singles) - 0.5)
            rays.append((at(turned, 0), at(turned, max(single, 8))))
    dots = [spoke.dot for spoke in spokes]
    sides = [(one, other) for one, other in zip(dots, dots[1:] + dots[:1], strict=True) if one and other]
    return Radar(Point(WIDTH / 2, HEIGHT / 2), [(ring, _reach(ring)) for ring in _RINGS], spokes, rays, sides)


def _reach(score: float) -> float:
    return round(_HUB + (_RADIUS - _HUB) * score / 100, 1)
