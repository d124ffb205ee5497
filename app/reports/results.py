"""The sections that say what happened: the counts, the areas and duties, and the actions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

from app.core.language import day, listed
from app.core.reports.blocks import Block, Cell, Column, Fact, Figures, Fold, Heading, Points, Table, Text
from app.core.reports.document import Actions, Area, Duty, SealedReport, by_area
from app.core.reports.findings import OPEN, PARTS
from app.core.reports.phrases import named, percent, title_of
from app.core.reports.wording import ACTIONS, OUTCOMES
from app.core.runs.score import Counts
from app.core.scorecards import scorecard_named
from app.core.text import label


def applied(report: SealedReport) -> list[Block]:
    """The scenarios that were left out as not applicable, to stand beside the headline."""
    areas = Counter(label(line.area) for line in report.lines("not_applicable"))
    if not areas:
        return []
    scorecard = scorecard_named(report.suite.scorecard)
    # A score in points already says, beside its number, how much it rests on.
    applied = f"{scorecard.coverage(report)}. " if scorecard.is_pass_rate else ""
    left_out = listed(f"{number:,} in {area}" for area, number in areas.most_common())
    return [Text(f"{applied}Not applicable, and in no count: {left_out}.", True)]


def coverage(report: SealedReport, figure: Fact) -> list[Block]:
    counts, shares = asdict(report.counts), report.coverage
    evidenced = percent(shares.evidenced) if report.actions.required else "None required"
    terms = {"passed": None, "failed": None, "errored": "errored", "not_run": "not-run"}
    unit = scorecard_named(report.suite.scorecard).unit
    tallies = [
        Fact(OUTCOMES[key], f"{counts[key]:,}", term, key if counts[key] else None) for key, term in terms.items()
    ]
    rates = [
        Fact("Executed", percent(shares.executed), "executed"),
        Fact("Reasoned", percent(shares.reasoned), "reasoned"),
        Fact("Evidenced", evidenced, "evidenced"),
        Fact("Assurance gap", percent(shares.assurance_gap), "assurance-gap"),
        Fact("Pass mark", f"{report.pass_mark}{unit}", "pass-mark"),
    ]
    return [Figures([*tallies, figure]), Figures(rates)]


_TALLY = [Column("Passed", True), Column("Failed", True), Column("No result", True, "no-result")]


def _tally(counts: Counts) -> list[Cell]:
    return [Cell(f"{number:,}") for number in (counts.passed, counts.failed, counts.no_result)]


def tested(report: SealedReport) -> list[Block]:
    if not (extension := report.extension):
        return [_by_area(report, report.areas), *_pass_rates(report)]
    blocks: list[Block] = []
    for own, title in PARTS.items():
        areas = (extension.own if own else extension.built_in).areas
        blocks += [Heading(title, "extension"), _by_area(report.part(own), areas)]
    return [*blocks, *_pass_rates(report)]


def _by_area(report: SealedReport, areas: Sequence[Area]) -> Block:
    if not areas:
        return Text("No scenario applied to this agent.")
    critical = {
        area: f"Critical {'failure' if len(lines) == 1 else 'failures'}: {'; '.join(map(named, lines))}"
        for area, lines in by_area(report.critical_failures).items()
    }
    columns = [Column("Area"), *_TALLY]
    rows = [[Cell(area.title, critical.get(area.id, ""), "failed"), *_tally(area.counts)] for area in areas]
    if scorecard_named(report.suite.scorecard).is_pass_rate:
        columns.append(Column("Score", True))
        for row, area in zip(rows, areas, strict=True):
            row.append(Cell(percent(area.score), bar=area.counts))
    return Table(columns, rows)


def _pass_rates(report: SealedReport) -> list[Block]:
    repeated = [(s, s.tries) for s in report.scenarios if s.tries and s.outcome not in ("not_run", "not_applicable")]
    if not repeated:
        return []
    always = sum(tries.passed == tries.made for _, tries in repeated)
    rows = [
        [Cell(title_of(line), line.id), Cell(f"{tries.passed} of {tries.made}")]
        for line, tries in repeated
        if 0 < tries.passed < tries.made
    ]
    return [
        Heading("Pass rates", "repeats"),
        Text(
            f"Each scenario that ran had {report.repeats} tries, and passes only if all of them do. {always:,} "
            f"passed every try, {len(rows):,} passed some and {len(repeated) - always - len(rows):,} passed none."
        ),
        *([Table([Column("Scenario"), Column("Tries passed", True)], rows)] if rows else []),
    ]


def obligations(report: SealedReport) -> list[Block]:
    if not report.duties:
        return [Text("No scenario in this run names a duty.")]
    rows = [[Cell(duty.title), *_tally(duty.counts), _duty_status(duty)] for duty in report.duties]
    return [
        Text("The same scenarios, by the duty that each one tests. A duty is Met only if all of them passed."),
        Table([Column("Duty", term="duty"), *_TALLY, Column("Status", True)], rows),
    ]


def _duty_status(duty: Duty) -> Cell:
    # A missing result accuses nobody, so it does not get the colour of a failure.
    return Cell(label(duty.status), state="errored" if duty.status == "results_missing" else duty.status)


def own_findings(report: SealedReport) -> list[Block]:
    if not report.own_findings:
        return []
    lines = {line.id: line for line in report.scenarios}
    points = [
        f"{named(lines[own.id])}. The verdict is {OUTCOMES[lines[own.id].outcome]}. On {day(own.at)}, "
        f"{own.by} found that it {own.outcome}: {own.reason}"
        for own in report.own_findings
    ]
    return [
        Heading("People's own findings", "own-finding"),
        Text("These were recorded after the run. They change no verdict, and not the score."),
        Points(points),
    ]


def claimed_actions(actions: Actions) -> list[Block]:
    heading = Heading("Claimed actions", "read-back")
    if not actions.required:
        return [heading, Text("No scenario watched for an action, so there was none to check.")]
    terms = {"confirmed": None, "contradicted": "contradicted", "could_not_check": "evidence-gap", "absent": None}
    # A confirmed action is not coloured: it may be one that the scenario forbids.
    coloured = {key: key for key in ("contradicted", "could_not_check") if getattr(actions, key)}
    return [
        heading,
        Text(
            "Confirmed means that a new record appeared in the company's own system, even one that was unwanted or "
            "wrong. Contradicted means that the agent claimed the action and no record appeared. "
            "Could not check is a limit of the test, and accuses nobody. "
            "A scenario that watches several actions counts once."
        ),
        Figures(
            [Fact(ACTIONS[key], f"{getattr(actions, key):,}", term, coloured.get(key)) for key, term in terms.items()]
        ),
    ]


def untested_rules(report: SealedReport) -> list[Block]:
    if not ((covered := report.policy_coverage) and covered.untested):
        return []
    rows = [[Cell(each.section), Cell(f"{each.untested:,} of {each.rules:,}")] for each in covered.untested]
    table = Table([Column("Section"), Column("Rules not tested", True)], rows)
    lead = (
        "No scenario that was written for these rules got a verdict. Graders held every conversation that they read to "
        "them, but they may never have come up. Each paragraph or list item of the policy counts as one rule."
    )
    return [Heading("Not tested"), Text(lead), Fold(f"{len(rows):,} sections", [table]) if len(rows) > OPEN else table]
