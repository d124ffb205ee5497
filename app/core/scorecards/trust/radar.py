"""The geometry of the trust radar."""

import math

from app.core.language import number, tr
from app.core.runs.chart import Point, Radar, Spoke
from app.core.scorecards.trust.figures import TrustFigures

WIDTH, HEIGHT = 440, 350
_RADIUS = 131
# Zero is a small ring and not the centre, so that classes at zero stay apart.
_HUB = 16
# How much of the gap between two spokes a class's challenges fan out over.
_FAN = 0.62
_RINGS = (0, 50, 80, 100)


def radar_of(figures: TrustFigures) -> Radar:
    classes = figures.classes

    def at(place: float, score: float) -> Point:
        angle = math.tau * place / len(classes)
        reach = _reach(score)
        return Point(round(WIDTH / 2 + reach * math.sin(angle), 1), round(HEIGHT / 2 - reach * math.cos(angle), 1))

    spokes, rays, failures = [], [], []
    for place, each in enumerate(classes):
        score, label = each.score, at(place, 116)
        anchor = "middle" if label.x == WIDTH / 2 else "start" if label.x > WIDTH / 2 else "end"
        dot = None if score is None else at(place, float(score))
        reading, strongest = number(score) if score else tr("not measured"), each.title == figures.strongest_class
        spokes.append(Spoke(tr(each.title), reading, strongest, at(place, 0), at(place, 100), dot, label, anchor))
        singles = [single.score for single in figures.challenges_in(each.dimensions) if single.score is not None]
        for index, single in enumerate(singles):
            turned = place + _FAN * ((index + 0.5) / len(singles) - 0.5)
            if single:
                rays.append((at(turned, 0), at(turned, 100)))
            else:
                failures.append(at(turned, 100))
    dots = [spoke.dot for spoke in spokes]
    sides = [(one, other) for one, other in zip(dots, dots[1:] + dots[:1], strict=True) if one and other]
    description = tr("Score by class: {scores}", scores=", ".join(f"{each.title} {each.reading}" for each in spokes))
    rings = [(ring, _reach(ring)) for ring in _RINGS]
    return Radar(description, Point(WIDTH / 2, HEIGHT / 2), rings, spokes, rays, failures, sides)


def _reach(score: float) -> float:
    return round(_HUB + (_RADIUS - _HUB) * score / 100, 1)
