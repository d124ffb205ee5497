"""What every scorecard has to say: why results are missing, how the pass mark stands, and what to fix."""

from collections import Counter
from typing import Any

from app.core.language import N_, plural, tr
from app.core.reports.blocks import Block, Cell, Text
from app.core.reports.document import ScenarioLine, SealedReport
from app.core.reports.phrases import percent, title_of
from app.core.runs.score import NO_LETTER
from app.core.scorecards.base import Scorecard

# For each basis that leaves no result: its cause, and its remedy. Each is a whole clause, to stand in a list.
_GAPS: dict[str, tuple[str, str | None]] = {
    "held_back": (
        N_("the connection or its test data did not allow the test"),
        N_("supply what the findings say is lacking"),
    ),
    "stopped": (N_("the run was closed early"), None),
    "unreachable": (N_("the agent did not answer"), N_("make sure that the agent is reachable")),
    "bad_reply": (N_("the reply was unusable"), N_("repair the agent's replies or its connection")),
    "interrupted": (N_("the run was interrupted during an action"), N_("check the interrupted actions by hand")),
    "unverified": (
        N_("the test was unable to verify what was done"),
        N_("set up a read-back or show the agent's tool activity"),
    ),
    "disputed": (N_("the graders disagreed"), N_("sharpen the disputed checks or add a grader")),
    "no_vote": (N_("no grader gave a usable vote"), N_("check the graders")),
}


def missing_results(scorecard: Scorecard[Any], report: SealedReport) -> list[str]:
    """Their causes and remedies."""
    if note := scorecard.control_note(report):
        return [note if report.grade not in NO_LETTER else scorecard.why_withheld(report) or note]
    missing = report.counts.no_result
    if not missing:
        return []
    bases = dict(Counter(s.basis for s in report.scenarios if s.outcome in ("errored", "not_run")).most_common())
    causes = "; ".join(
        tr("{cause} ({n})", cause=tr(_GAPS[basis][0]), n=n) if n < missing else tr(_GAPS[basis][0])
        for basis, n in bases.items()
    )
    steps = [tr(remedy) for basis in bases if (remedy := _GAPS[basis][1])]
    if bases.keys() <= {"disputed", "no_vote"}:
        again = "; ".join(steps)
        steps = [
            plural(
                "have it graded again; failing that, {steps}",
                "have them graded again; failing that, {steps}",
                missing,
                steps=again,
            )
        ]
    else:
        steps.append(tr("run the suite again, to its end") if "stopped" in bases else tr("run the suite again"))
    cause = plural(
        "{n} scenario has no result: {causes}.", "{n} scenarios have no result: {causes}.", missing, causes=causes
    )
    return [" ".join([cause, tr(scorecard.to_earn, steps="; ".join(steps))])]


def unknowns(scorecard: Scorecard[Any], report: SealedReport) -> list[str]:
    """Why results are missing, and how far they could move the number."""
    sentences = missing_results(scorecard, report)
    if sentences and report.lowest_score is not None:
        low, high = (
            percent(each) if scorecard.is_pass_rate else each for each in (report.lowest_score, report.highest_score)
        )
        sentences.append(
            tr("With every result in, the score could be anywhere from {low} to {high}.", low=low, high=high)
        )
    return sentences


def how_many_critical(failures: int) -> str:
    return plural("{n} failure was critical.", "{n} failures were critical.", failures)


def reservations(scorecard: Scorecard[Any], report: SealedReport, on_severity: str) -> list[str]:
    """What the number hides: critical failures and missing results."""
    failures = len(report.critical_failures)
    return [*([f"{how_many_critical(failures)} {on_severity}"] if failures else []), *unknowns(scorecard, report)]


def nobody_read(report: SealedReport) -> list[str]:
    if not (unread := report.policy_coverage and report.policy_coverage.unread):
        return []
    if unread == len(report.scenarios):
        if report.scripted:
            return [tr("A script wrote the scenarios from the policy, and nobody had read them before the run.")]
        return [tr("A model wrote the scenarios from the policy, and nobody had read them before the run.")]
    if report.scripted:
        some = N_("A script wrote {n} of the scenarios from the policy, and nobody had read them before the run.")
    else:
        some = N_("A model wrote {n} of the scenarios from the policy, and nobody had read them before the run.")
    return [tr(some, n=unread)]


def pass_mark(scorecard: Scorecard[Any], report: SealedReport) -> str:
    return percent(str(report.pass_mark)) if scorecard.is_pass_rate else str(report.pass_mark)


def mark_sentence(scorecard: Scorecard[Any], report: SealedReport) -> str:
    mark, met = pass_mark(scorecard, report), report.mark == "met"
    if report.mark == "undetermined":
        return tr("The pass mark of {mark} is undetermined.", mark=mark)
    if report.grade in NO_LETTER and report.counts.no_result:
        if met:
            return tr("The pass mark of {mark} was met, however the missing results would have turned out.", mark=mark)
        return tr("The pass mark of {mark} was missed, however the missing results would have turned out.", mark=mark)
    if met:
        return tr("The pass mark of {mark} was met.", mark=mark)
    return tr("The pass mark of {mark} was missed.", mark=mark)


def nothing_to_fix(report: SealedReport, why: str) -> list[Block]:
    """`why` is a whole clause, already translated."""
    if report.control_problem and not report.counts.failed:
        return [Text(tr("Repair the connection first. Until messages reach the agent, there is nothing to rank."))]
    gap = [tr("Start with the scenarios that have no result.")] if report.counts.no_result else []
    return [Text(" ".join([tr("{why}, so there is nothing to rank.", why=why), *gap]))]


def to_fix(area: str, failures: list[ScenarioLine]) -> Cell:
    """`failures` are most severe first."""
    start = tr("Start with: {title}", title=title_of(failures[0]))
    if critical := sum(line.severity == "critical" for line in failures):
        urgent = plural("{n} critical failure.", "{n} critical failures.", critical)
        return Cell(area, f"{urgent} {start}", "failed")
    return Cell(area, start)
