"""The geometry of charts: scores over time, and the shapes of a radar."""

import math
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from app.core.language import short_day

WIDTH, HEIGHT = 560, 170
LEFT, RIGHT = 34, WIDTH - 26
_TOP, _BOTTOM = 24, HEIGHT - 28
_MOST_LABELS = 6


class Dot(NamedTuple):
    x: float
    y: float
    score: str
    date: str
    # A score that some missing results could still change is drawn hollow.
    whole: bool
    labelled: bool
    # Its run left out other scenarios than the one before.
    rescoped: bool


class Chart(NamedTuple):
    dots: list[Dot]
    # Each horizontal rule's score and height.
    rules: list[tuple[int, float]]


def score_chart(points: Sequence[tuple[datetime, str | None, bool]], scopes: Sequence[str | None]) -> Chart | None:
    """From each run's date, shown score, and whether it is whole. Runs are evenly spaced. None below two scores.

    `scopes` has the fingerprint of what each run left out, where that is known.
    """
    scored = [(moment, score, whole) for moment, score, whole in points if score is not None]
    scopes = [scope for scope, (_, score, _) in zip(scopes, points, strict=True) if score is not None]
    if len(scored) < 2:
        return None
    floor = min(60, math.floor(min(float(score) for _, score, _ in scored) / 20) * 20)

    def height(score: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (score - floor) / (100 - floor), 1)

    last, step = len(scored) - 1, math.ceil(len(scored) / _MOST_LABELS)
    dots = [
        Dot(
            x=round(LEFT + 26 + (RIGHT - LEFT - 26) * at / last, 1),
            y=height(float(score)),
            score=score,
            date=short_day(moment),
            whole=whole,
            labelled=(last - at) % step == 0,
            rescoped=at > 0 and None not in (pair := scopes[at - 1 : at + 1]) and len(set(pair)) > 1,
        )
        for at, (moment, score, whole) in enumerate(scored)
    ]
    return Chart(dots, [(score, height(score)) for score in range(floor, 101, 20)])


class Point(NamedTuple):
    x: float
    y: float

    def __str__(self) -> str:
        return f"{self.x},{self.y}"


class Spoke(NamedTuple):
    title: str
    # Its score, or that it has none.
    reading: str
    strongest: bool
    start: Point
    end: Point
    # None for a class that was not measured, which is not the same as one at zero.
    dot: Point | None
    label: Point
    anchor: str


class Radar(NamedTuple):
    description: str
    centre: Point
    # Each ring's score and radius.
    rings: list[tuple[int, float]]
    spokes: list[Spoke]
    # A line to the rim for each challenge that passed, and a place on the rim for each that failed.
    rays: list[tuple[Point, Point]]
    failures: list[Point]
    # The outline's sides. There is none beside a class that was not measured.
    sides: list[tuple[Point, Point]]
