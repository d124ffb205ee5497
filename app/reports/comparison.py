"""The section that sets a run beside earlier ones."""

from app.core.language import day, listed
from app.core.reports.blocks import Block, Fact, Figures, Fold, Heading, Points, Text
from app.core.reports.document import Baseline, SealedReport, TrendPoint
from app.core.reports.findings import OPEN
from app.core.reports.phrases import named
from app.core.runs.chart import score_chart
from app.core.runs.comparison import MOVES, left_out_fingerprint
from app.core.runs.score import NO_LETTER
from app.core.scorecards import scorecard_named
from app.core.text import count

_TERMS = {"flaky": "flaky", "graders_moved": "graders-moved"}
_DIFFERENCES = {
    "policy": "policy version",
    "graders": "graders",
    "locale": "language",
    "repeats": "number of tries",
    "suite": "suite version",
}


def comparison(report: SealedReport) -> list[Block]:
    moves = report.comparison
    if moves is None:
        return [Text("This run was not compared with an earlier one.")]
    lines = {line.id: line for line in report.scenarios}
    tallies = [
        Fact(title, f"{len(moves[key]):,}", _TERMS.get(key), key if moves[key] else None)
        for key, title in MOVES.items()
    ]
    blocks = [*_baseline(report), Figures(tallies)]
    for key, title in MOVES.items():
        if ids := moves[key]:
            points = Points([named(lines[scenario_id]) for scenario_id in ids])
            blocks.append(Heading(title, _TERMS.get(key)))
            blocks.append(Fold(count(len(ids), "scenario"), [points]) if len(ids) > OPEN else points)
    if moves["flaky"] or moves["graders_moved"]:
        blocks.append(
            Text("Flaky scenarios, and those where the graders moved, count as neither better nor worse.", True)
        )
    return [*blocks, *_trend(report)]


def _trend(report: SealedReport) -> list[Block]:
    scopes = [each.left_out_sha256 for each in report.trend]
    scopes.append(left_out_fingerprint(line.id for line in report.lines("not_applicable")))
    scores: list[TrendPoint | SealedReport] = [*report.trend, report]
    chart = score_chart([(each.sealed_at, each.score, each.grade not in NO_LETTER) for each in scores], scopes)
    if chart is None:
        return []
    note = "The last point is this report."
    if not all(dot.whole for dot in chart.dots):
        note += " A hollow point is a partial score, with results missing."
    return [Heading("Sealed scores over time"), chart, Text(note, True)]


def _baseline(report: SealedReport) -> list[Block]:
    baseline = report.baseline
    if not baseline:
        return []
    with_unit = scorecard_named(report.suite.scorecard).with_unit
    scored = f"scored {with_unit(baseline.score)}" if baseline.score else "had no score"
    if baseline.withdrawn:
        scored = "has since been withdrawn"
    named_run = f"The baseline is run {baseline.reference}, sealed on {day(baseline.sealed_at)}, which {scored}."
    if earlier := baseline.from_earlier_runs:
        named_run += f" It had no verdict for {count(earlier, 'scenario')} below, so the last before it is used."
    sentences = " ".join([named_run, *cautions(baseline)])
    return [Text(sentences), Text(f"Its report's fingerprint is {baseline.sha256}.", quiet=True)]


def cautions(baseline: Baseline) -> list[str]:
    """What else than the agent was not the same in the two runs."""
    sentences = [baseline.scope_change.sentence] if baseline.scope_change else []
    if differences := [name for name in baseline.differences if name != "scope"]:
        changed = listed(_DIFFERENCES.get(name, name) for name in differences)
        runs = "The runs compared" if baseline.from_earlier_runs else "The two runs"
        sentences.append(f"{runs} differ in their {changed}, so a change may not be the agent's doing.")
    if "suite" in differences:
        sentences.append("Only unchanged scenarios are compared.")
    return sentences
