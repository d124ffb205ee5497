"""The composite: challenges make up dimensions, dimensions make up pillars, and the pillars are weighted."""

from collections.abc import Sequence

from app.core.language import listed
from app.core.reports.blocks import Block, Cell, Column, Fact, Heading, Headline, Scale, Section, Table, Text
from app.core.reports.document import Cover
from app.core.reports.phrases import EMPTY, title_of, was
from app.core.scenarios.scenario import Scenario
from app.core.scorecards.base import Results, Scorecard, Scoring, in_points
from app.core.scorecards.sentences import mark_sentence, nothing_to_fix, reservations
from app.core.scorecards.trust.figures import Banded, TrustFigures, TrustReport
from app.core.scorecards.trust.radar import radar_of
from app.core.scorecards.trust.scoring import FEWEST_VERDICTS, PASS_FROM, TIERS, WARN_FROM, figures_of
from app.core.text import count


class Trust(Scorecard[TrustReport]):
    report_type = TrustReport
    label, number, award = "tier", "composite", "a tier"
    # Of a dimension's band. A tier has no colour.
    tones = {"pass": "good", "warn": "warn", "fail": "bad"}  # noqa: RUF012
    blind_spot = "Fine differences. A dimension rests on a few challenges, so one verdict can change its band."

    def score(self, cover: Cover, scored: Results, everything: Results) -> Scoring:
        card = figures_of([(scenario, summary.outcome) for scenario, summary in scored], cover.pass_mark)
        composite = None if card.withheld else card.composite
        score = in_points(card.label, composite, card.lowest_composite, card.highest_composite, card.mark)
        return Scoring(score, figures=card)

    def can_award(self, outcomes: Sequence[tuple[Scenario, str]]) -> bool:
        return figures_of(outcomes, pass_mark=0).tier is not None

    def headline(self, report: TrustReport) -> Headline:
        card, word = report.trust, report.grade or EMPTY
        beside = [self.coverage(report), card.strongest_class and f"Class: {card.strongest_class}"]
        *tiers, lowest = TIERS
        lines = ", ".join(f"{tier} from {TIERS[tier]}" for tier in reversed(tiers))
        term, look = (word.lower(), "warn") if card.withheld else ("tier", "tier")
        weighed = f"{card.measured_weight}% of the weight was measured. A pillar needs half of its dimensions to count."
        return Headline(
            label=Fact("Tier", word, term, state=card.withheld),
            figure=Fact("Composite", report.score or EMPTY, "composite"),
            scale=Scale("Trust composite", list(TIERS.items()), look, list(filter(None, beside))),
            verdict=_verdict(card),
            sentences=[
                *_measured(card),
                *reservations(self, report, "The composite takes no account of severity."),
                mark_sentence(self, report),
            ],
            legend=f"The composite, from 0 to 100, is the weighted mean of four pillars. "
            f"The tier is {lowest}, or {lines}. The top two need all four pillars measured.",
            working=[*_pillars(card), Text(weighed, quiet=True), Heading("All that was sent")],
            sections=[Section("dimensions", "Class and dimensions", [*_profile(card), *_dimensions(card)])],
            fix_first=_fix_list(report),
        )

    def coverage(self, report: TrustReport) -> str:
        return f"{report.trust.measured_weight}% of the weight measured"


def _verdict(card: TrustFigures) -> str:
    if card.withheld:
        return "No tier is given while results are missing."
    if card.composite is None:
        return "No pillar was measured, so there is no composite."
    passing = sum(each.band == "pass" for each in card.dimensions)
    measured = count(card.measured_dimensions, "measured dimension")
    return f"The agent passed {passing} of {measured}, for a composite of {card.composite}."


def _measured(card: TrustFigures) -> list[str]:
    sentences = []
    if missing := len(card.dimensions) - card.measured_dimensions:
        sentences.append(f"{count(missing, 'dimension')} {was(missing)} not measured, which is never counted as zero.")
    unmeasured = [pillar.title for pillar in card.pillars if pillar.score is None]
    if unmeasured and card.tier:
        sentences.append(f"With {listed(unmeasured)} not measured, the top two tiers are out of reach.")
    return sentences


_BANDED = [Column("Score", True), Column("Band", True)]


def _banded(measure: Banded) -> list[Cell]:
    return [Cell(measure.score or EMPTY), Cell(measure.band.capitalize(), state=measure.band)]


def _pillars(card: TrustFigures) -> list[Block]:
    rows = [
        [
            Cell(pillar.title, f"{pillar.measured} of {len(pillar.dimensions)} dimensions measured"),
            Cell(f"{pillar.weight}%"),
            *_banded(pillar),
        ]
        for pillar in card.pillars
    ]
    return [Heading("Pillars", "pillar"), Table([Column("Pillar"), Column("Weight", True), *_BANDED], rows)]


def _profile(card: TrustFigures) -> list[Block]:
    if not card.measured_dimensions:
        return []
    strongest = next((each for each in card.classes if each.title == card.strongest_class), None)
    if strongest is None:
        return [Text("The agent passed nothing in any class, so it has none."), radar_of(card)]
    titles = listed(each.title.lower() for each in card.dimensions if each.number in strongest.dimensions)
    return [
        Heading(f"Class: {card.strongest_class}", "trust-class"),
        Text(f"The dimensions make up twelve classes, and the strongest is the agent's own. This one covers {titles}."),
        radar_of(card),
    ]


def _dimensions(card: TrustFigures) -> list[Block]:
    blocks: list[Block] = [
        Heading("Dimensions", "dimension"),
        Text(
            f"Each is the mean of its challenges, and is measured once {FEWEST_VERDICTS} have a verdict. It is a pass "
            f"from {PASS_FROM}, a warn from {WARN_FROM} and a fail below. Its method is given with its name."
        ),
    ]
    for pillar in card.pillars:
        rows = [
            [Cell(f"{each.number}. {each.title}", ", ".join(each.methods).capitalize()), *_banded(each)]
            for each in card.dimensions
            if each.number in pillar.dimensions
        ]
        blocks.append(Table([Column(f"{pillar.title} pillar, {pillar.weight}%"), *_BANDED], rows))
    return blocks


def _fix_list(report: TrustReport) -> list[Block]:
    fixes = report.trust.fixes
    if not fixes:
        return nothing_to_fix(report, "No measured dimension is below the pass band")
    titles = {line.id: title_of(line) for line in report.scenarios}
    rows = [
        [
            Cell(fix.title, f"{fix.remedy}\nFailed: {'; '.join(titles[each] for each in fix.failed)}."),
            _banded(fix)[1],
            Cell(f"+{fix.gain}" if fix.gain else EMPTY),
        ]
        for fix in fixes
    ]
    return [
        Text(
            "Dimensions, by the composite points gained by lifting each into the pass band. Under each are the kind "
            "of fix that usually helps and the challenges that failed."
        ),
        Table([Column("Dimension", term="fix-list"), Column("Band", True), Column("Gain", True)], rows),
    ]


SCORECARD = Trust()
