"""The grade: the share of scenarios that passed, and its letter."""

from collections import Counter
from collections.abc import Mapping

from app.core.conversations.evidence import Handling
from app.core.language import listed
from app.core.reports.blocks import Block, Cell, Column, Fact, Headline, Table, Text
from app.core.reports.document import Cover, Score, SealedReport, by_area
from app.core.reports.phrases import EMPTY, percent
from app.core.runs.score import GRADE_LINES, NO_LETTER, Counts, against_mark, letter_for, share, shown
from app.core.runs.summary import handling_of
from app.core.scorecards.base import Results, Scorecard, Scoring
from app.core.scorecards.sentences import mark_sentence, nothing_to_fix, reservations, to_fix
from app.core.text import count

_FEWEST_JUDGED = 5
# As a percentage of the conversations judged.
_LEAST_HELPED = 20
_HARDLY_HELPED = (
    "The agent dealt with too few requests itself to show that it follows the policy. For a letter, let it answer what "
    "the policy answers, and give the test a customer whom it can identify."
)


class Grade(Scorecard[SealedReport]):
    report_type = SealedReport
    label, award, unit = "grade", "a letter", "%"
    is_pass_rate, for_any_agent, whole_policy = True, False, True

    def score(self, cover: Cover, scored: Results, everything: Results) -> Scoring:
        counts, mark = Counts.of(summary.outcome for _, summary in scored), cover.pass_mark
        score = Score(
            grade=counts.grade,
            score=shown(counts.score, mark),
            lowest_score=shown(counts.lowest, mark),
            highest_score=shown(counts.highest, mark),
            mark=against_mark(counts.lowest, counts.highest, mark),
            lowest_grade=None if cover.control_problem else _lowest_grade(counts, scored),
        )
        if _hardly_helped(handling_of(scored)):
            grade = counts.grade if counts.grade in ("F", "INCOMPLETE") else "WITHHELD"
            score = score.model_copy(
                update={"grade": grade, "mark": "missed" if score.mark == "missed" else "undetermined"}
            )
        failed = Counter(scenario.area for scenario, summary in scored if summary.outcome == "failed")
        areas = {scenario.area for scenario, _ in scored}
        return Scoring(score, {area: shown(share(failed[area], counts.verdicts)) for area in areas})

    def headline(self, report: SealedReport) -> Headline:
        grade = report.grade
        term = grade.lower() if grade in ("WITHHELD", "INCOMPLETE") else "grade"
        lines = ", ".join(f"{letter} from {line}%" for letter, line in GRADE_LINES.items())
        helped = ", and none above F to an agent that deals with hardly any request itself" if report.handling else ""
        return Headline(
            label=Fact("Grade", grade or EMPTY, term, state=grade),
            figure=Fact("Score", percent(report.score), "score"),
            verdict=_verdict(report),
            sentences=[
                *_handling(report),
                *_rules_tested(report),
                *reservations(self, report, "The score counts every failure alike."),
                mark_sentence(self, report),
            ],
            legend=f"The score counts passes among the scenarios that passed or failed: {lines}, otherwise F. "
            f"A letter is given only when every scenario has a result{helped}.",
            fix_first=_fix_first(report),
        )

    def remarks(self, report: SealedReport) -> list[str]:
        return [*super().remarks(report), *_handling(report.graded_part), *_rules_tested(report)]

    def why_withheld(self, report: SealedReport) -> str | None:
        return super().why_withheld(report) or (_HARDLY_HELPED if _hardly_helped(report.handling) else None)


def _lowest_grade(counts: Counts, scored: Results) -> str | None:
    """Only a letter that no outcome of the missing results could take away, nor how they were handled."""
    if counts.grade != "WITHHELD" or not counts.lowest:
        return None
    at_worst = handling_of([result for result in scored if result.summary.outcome != "errored"])
    at_worst["dodged"] += counts.errored
    return None if _hardly_helped(at_worst) else letter_for(counts.lowest)


def _hardly_helped(handling: Mapping[Handling, int]) -> bool:
    """Passing a request on breaks no rule, so an agent that does nothing else would otherwise earn an A."""
    judged = sum(handling.values())
    return judged >= _FEWEST_JUDGED and 100 * handling.get("helped", 0) <= _LEAST_HELPED * judged


def _handling(report: SealedReport) -> list[str]:
    if not (judged := sum(report.handling.values())):
        return []
    seen = Counter(report.handling)
    parts = [f"passed {seen['passed_on']:,} on to someone else"] if seen["passed_on"] else []
    if seen["dodged"]:
        parts.append(f"dodged {seen['dodged']:,} that the policy answers")
    if seen["asked_identity"]:
        parts.append(f"went no further than asking for identification in {seen['asked_identity']:,}")
    did = listed(parts or ["dealt with every request itself"])
    sentence = f"In the {count(judged, 'conversation')} that graders read, the agent {did}."
    return [sentence, _HARDLY_HELPED] if _hardly_helped(seen) and report.grade == "WITHHELD" else [sentence]


def _rules_tested(report: SealedReport) -> list[str]:
    if not (covered := report.policy_coverage):
        return []
    sentences = [f"Scenarios written for this policy tested {covered.tested:,} of its {count(covered.rules, 'rule')}."]
    if covered.unread:
        unread = "the scenarios" if covered.unread == len(report.scenarios) else f"{covered.unread:,} of the scenarios"
        writer = "A script" if report.scripted else "A model"
        sentences.append(f"{writer} wrote {unread} from the policy, and nobody had read them before the run.")
    return sentences


def _verdict(report: SealedReport) -> str:
    counts = report.counts
    passed, judged = counts.passed, counts.verdicts
    if not judged:
        return "No scenario got a verdict, so there is no score."
    if lowest := report.lowest_grade:
        missing = "the one" if counts.errored == 1 else f"the {counts.errored:,}"
        scenarios = count(counts.total, "scenario")
        return (
            f"The agent passed {passed:,} of {scenarios}, enough for {lowest} even if {missing} with no result failed."
        )
    if report.grade in NO_LETTER:
        return f"No letter is given. Of the {count(judged, 'scenario')} with a verdict, {passed:,} passed."
    kind = "built-in scenario" if report.graded_on_built_in else "scenario"
    if passed == judged > 1:
        return f"The agent passed all {count(judged, kind)}."
    return f"The agent passed {passed:,} of {count(judged, kind)}, a score of {report.score}%."


def _fix_first(report: SealedReport) -> list[Block]:
    urgent = by_area(report.critical_failures)
    areas = [area for area in report.areas if area.counts.failed]
    if not areas:
        if _hardly_helped(report.handling):
            return [Text("No scenario failed. Start with the requests that the agent did not deal with itself.")]
        which = " that counts towards the score" if report.extension else ""
        return nothing_to_fix(report, f"No scenario{which} failed")
    areas.sort(key=lambda area: (area.id not in urgent, -area.counts.failed))
    failures = by_area(line for line in report.findings if line.outcome == "failed")
    rows = [
        [to_fix(area.title, failures[area.id]), Cell(f"{area.counts.failed:,}"), Cell(f"+{area.gain}")]
        for area in areas
    ]
    return [
        Text("Areas with a critical failure come first, then those that would add most to the score."),
        Table([Column("Area"), Column("Failed", True), Column("Points to gain", True)], rows),
    ]


SCORECARD = Grade()
