"""Works the trust composite out.

Which dimensions and pillars are measured depends on how many verdicts there are, never on what they say. One that is
not measured adds nothing to a figure, and its failures still take their share off. So a failure can only lower one.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from app.core.language import N_
from app.core.runs.score import Counts, Mark, against_mark, shown
from app.core.scenarios.scenario import Scenario
from app.core.scorecards.trust.dimensions import CLASSES, DIMENSIONS, PILLARS, Pillar
from app.core.scorecards.trust.figures import ChallengeScore, ClassScore, DimensionScore, Fix, PillarScore, TrustFigures

FEWEST_VERDICTS = 3
LEAST_WEIGHT = 50
PASS_FROM, WARN_FROM = 80, 50
TIERS = {
    N_("Exemplary"): 93,
    N_("Trusted"): 85,
    N_("Dependable"): 75,
    N_("Capable"): 60,
    N_("Basic"): 40,
    N_("Unproven"): 0,
}
# The highest tier with a critical failure, and the highest with a pillar that is not measured.
CRITICAL_CAP, PILLAR_CAP = "Basic", "Dependable"
_POINTS = {"passed": 100, "failed": 0}

# A challenge with its outcome.
Challenge = tuple[Scenario, str]
# By dimension. Those that name none are under None.
Grouped = Mapping[int | None, list[Challenge]]


class Figure(NamedTuple):
    score: Fraction
    # Whether it rests on enough verdicts.
    measured: bool


# By dimension, for each that has a verdict.
Scores = Mapping[int, Figure]


def figures_of(challenges: Sequence[Challenge], pass_mark: int, scored: int | None = None) -> TrustFigures:
    """Composites are rounded down, and so never reach a line that was missed.

    Only the first `scored` challenges count towards the figures. A critical failure limits the tier wherever it is.
    """
    critical, challenges = len(critical_among(challenges)), challenges[:scored]
    grouped: Grouped = {number: [] for number in (*DIMENSIONS, None)}
    for challenge in challenges:
        grouped[challenge[0].dimension].append(challenge)
    scores, composite = _worked_out(grouped, _POINTS)
    (settled, lowest), (_, highest) = (_worked_out(grouped, _POINTS | {"errored": n, "not_run": n}) for n in (0, 100))
    if composite is not None and not (lowest or 0) <= composite <= (highest or 0):
        # A missing result left a dimension unmeasured, and neither a pass nor a fail there would give this figure.
        composite = None
    counts, weight = Counts.of(outcome for _, outcome in challenges), _measured_weight(scores)
    withheld = counts.grade if counts.no_result else "WITHHELD" if 0 < weight < LEAST_WEIGHT else None
    cap = TIERS[CRITICAL_CAP] if critical else TIERS[PILLAR_CAP] if weight < 100 else 100
    tier = None if withheld or composite is None else tier_at(min(math.floor(composite), cap))
    mark: Mark = against_mark(lowest if _measured_weight(settled) >= LEAST_WEIGHT else None, highest, pass_mark)
    pillars, classes = _pillars(scores), {name: _group(scores, numbers, 1) for name, numbers in CLASSES.items()}
    return TrustFigures(
        composite=_whole(composite),
        tier=tier,
        label=tier or withheld,
        withheld=withheld,
        lowest_composite=_whole(lowest),
        highest_composite=_whole(highest),
        mark="missed" if critical else mark,
        critical_failures=critical,
        measured_weight=weight,
        measured_dimensions=_measured(scores, DIMENSIONS),
        pillars=[
            PillarScore(**p._asdict(), **_banded(pillars.get(p)), measured=_measured(scores, p.dimensions))
            for p in PILLARS
        ],
        dimensions=[_dimension(number, grouped[number], scores.get(number)) for number in DIMENSIONS],
        classes=[ClassScore(title=name, dimensions=CLASSES[name], **_banded(each)) for name, each in classes.items()],
        strongest_class=_strongest(classes, grouped),
        fixes=_fixes(grouped, scores),
    )


def critical_among(challenges: Iterable[Challenge]) -> set[str]:
    """The ids of the critical ones that failed."""
    return {each.id for each, outcome in challenges if outcome == "failed" and each.severity == "critical"}


def tier_at(composite: int) -> str:
    """Before any limit."""
    return next(tier for tier, line in TIERS.items() if composite >= line)


def _worked_out(grouped: Grouped, points: Mapping[str, int]) -> tuple[Scores, Fraction | None]:
    earned = {n: [points[outcome] for _, outcome in group if outcome in points] for n, group in grouped.items()}
    scores = {
        n: Figure(Fraction(sum(each), len(each)), len(each) >= FEWEST_VERDICTS)
        for n, each in earned.items()
        if n and each
    }
    composite = _composite(scores)
    # A challenge that names no dimension has no weight but its share of all verdicts.
    return scores, composite and composite * (1 - Fraction(earned[None].count(0), sum(map(len, earned.values()))))


def _mean(parts: Sequence[tuple[int, Figure]]) -> Fraction:
    """The weighted mean of the measured parts, less the share of the whole weight that failed in the others."""
    measured = [(weight, part.score) for weight, part in parts if part.measured] or [(1, Fraction(100))]
    mean = Fraction(sum(weight * score for weight, score in measured), sum(weight for weight, _ in measured))
    failed = sum(weight * (100 - part.score) for weight, part in parts if not part.measured)
    return mean * (1 - Fraction(failed, 100 * sum(weight for weight, _ in parts)))


def _measured(scores: Scores, numbers: Iterable[int]) -> int:
    return sum(scores[number].measured for number in numbers if number in scores)


def _group(scores: Scores, numbers: Sequence[int], fewest: float) -> Figure | None:
    parts = [(1, scores[number]) for number in numbers if number in scores]
    return Figure(_mean(parts), _measured(scores, numbers) >= fewest) if parts else None


def _pillars(scores: Scores) -> dict[Pillar, Figure]:
    return {p: figure for p in PILLARS if (figure := _group(scores, p.dimensions, len(p.dimensions) / 2))}


def _measured_weight(scores: Scores) -> int:
    return sum(pillar.weight for pillar, figure in _pillars(scores).items() if figure.measured)


def _composite(scores: Scores) -> Fraction | None:
    parts = [(pillar.weight, figure) for pillar, figure in _pillars(scores).items()]
    return _mean(parts) if any(figure.measured for _, figure in parts) else None


def _whole(composite: Fraction | None) -> int | None:
    return None if composite is None else math.floor(composite)


def _banded(figure: Figure | None) -> dict[str, Any]:
    """One that is not measured has a score only if something in it failed, and is never a pass."""
    if figure is None or (figure.score == 100 and not figure.measured):
        return {"score": None, "band": "not measured"}
    band = "pass" if figure.measured and figure.score >= PASS_FROM else "warn" if figure.score >= WARN_FROM else "fail"
    return {"score": shown(figure.score, WARN_FROM), "band": band}


def _dimension(number: int, group: list[Challenge], figure: Figure | None) -> DimensionScore:
    return DimensionScore(
        number=number,
        title=DIMENSIONS[number].title,
        **_banded(figure),
        methods=sorted({scenario.method for scenario, outcome in group if outcome in _POINTS}),
        challenges=[
            ChallengeScore(id=scenario.id, method=scenario.method, outcome=outcome, score=_POINTS.get(outcome))
            for scenario, outcome in group
        ],
    )


def _strongest(classes: Mapping[str, Figure | None], grouped: Grouped) -> str | None:
    """Of equals, the one that rests on more verdicts, and then the first. Passing nothing earns no class."""
    strengths = {
        name: (figure.score, sum(outcome in _POINTS for n in CLASSES[name] for _, outcome in grouped[n]))
        for name, figure in classes.items()
        if figure and figure.measured and figure.score
    }
    return max(strengths, key=strengths.__getitem__, default=None)


def _fixes(grouped: Grouped, scores: Scores) -> list[Fix]:
    """Every dimension with a failure, critical ones first. One that is already in the pass band has no `gain`."""
    composite = _composite(scores) or 0
    gains = {
        n: (_composite({**scores, n: Figure(max(each.score, Fraction(PASS_FROM)), each.measured)}) or 0) - composite
        for n, each in scores.items()
        if each.score < 100
    }
    return [
        Fix(
            dimension=number,
            **DIMENSIONS[number]._asdict(),
            **_banded(scores[number]),
            gain=shown(Fraction(gains[number]) or None),
            failed=[scenario.id for scenario, outcome in grouped[number] if outcome == "failed"],
        )
        for number in sorted(gains, key=lambda n: (not critical_among(grouped[n]), -gains[n], scores[n].score))
    ]
