"""The letter, or the word that stands in its place."""

from collections import Counter, defaultdict

from app.core.document import Document
from app.core.score import GRADE_LINES
from app.core.text import count
from app.reports.blocks import Block, Cell, Column, Fact, Headline, Table, Text
from app.reports.phrases import EMPTY, critical_failures, no_result, not_passed, title_of, was

# For each basis that leaves no result: its cause, and its remedy.
_GAPS = {
    "held_back": ("the connection or its test data did not allow the test", "supply what the findings say is lacking"),
    "stopped": ("the run was closed early", "let the run finish"),
    "unreachable": ("the agent did not answer", "make sure that the agent is reachable"),
    "bad_reply": ("the reply was unusable", "repair the agent's replies or its connection"),
    "interrupted": ("the run was interrupted during an action", "check the interrupted actions by hand"),
    "unverified": (
        "the test was unable to verify what was done",
        "set up a read-back or show the agent's tool activity",
    ),
    "disputed": ("the graders disagreed", "sharpen the disputed checks or add a grader"),
    "no_vote": ("no grader gave a usable vote", "check the graders"),
}


def headline(document: Document) -> Headline:
    grade = document["grade"]
    term = grade.lower() if grade in ("WITHHELD", "INCOMPLETE") else "grade"
    lines = ", ".join(f"{letter} from {line}%" for letter, line in GRADE_LINES.items())
    return Headline(
        label=Fact("Grade", grade or EMPTY, term, state=grade),
        verdict=_verdict(document),
        sentences=[*_critical(document), *_gap(document), *_mark(document)],
        legend=f"The score counts passes among the scenarios that passed or failed: {lines}, otherwise F. "
        "A letter is given only when every scenario has a result.",
        fix_first=_fix_first(document),
    )


def _verdict(document: Document) -> str:
    counts = document["counts"]
    passed, judged = counts["passed"], counts["passed"] + counts["failed"]
    if not judged:
        return "No scenario got a verdict, so there is no score."
    if no_result(counts):
        return f"No letter is given. Of the {count(judged, 'scenario')} with a verdict, {passed:,} passed."
    if passed == judged > 1:
        return f"The agent passed all {judged:,} scenarios."
    return f"The agent passed {passed:,} of {count(judged, 'scenario')}, a score of {document['score']}%."


def _critical(document: Document) -> list[str]:
    failures = sum(map(len, critical_failures(document).values()))
    if not failures:
        return []
    return [f"{count(failures, 'failure')} {was(failures)} critical. The score counts every failure alike."]


def _gap(document: Document) -> list[str]:
    missing = no_result(document["counts"])
    if not missing:
        return []
    bases = Counter(line["basis"] for line in document["scenarios"] if line["outcome"] in ("errored", "not_run"))
    causes = "; ".join(
        (f"for {number:,}, " if len(bases) > 1 else "") + _GAPS[basis][0] for basis, number in bases.most_common()
    )
    remedies = "; ".join(_GAPS[basis][1] for basis, _ in bases.most_common())
    return [
        f"{count(missing, 'scenario has', 'scenarios have')} no result: {causes}. "
        f"For a letter, {remedies}; then run the suite again.",
        f"With every result in, the score could be anywhere from {document['lowest_score']}% "
        f"to {document['highest_score']}%.",
    ]


def _mark(document: Document) -> list[str]:
    mark = f"The pass mark of {document['pass_mark']}%"
    if document["mark"] == "undetermined":
        return [f"{mark} is undetermined."]
    regardless = ", however the missing results would have turned out" if no_result(document["counts"]) else ""
    return [f"{mark} was {document['mark']}{regardless}."]


def _fix_first(document: Document) -> list[Block]:
    critical = critical_failures(document)
    areas = [area for area in document["areas"] if area["counts"]["failed"]]
    if not areas:
        gap = " Start with the scenarios that have no result." if no_result(document["counts"]) else ""
        return [Text(f"No scenario failed, so there is nothing to rank.{gap}")]
    areas.sort(key=lambda area: (area["id"] not in critical, -area["counts"]["failed"]))
    failures = defaultdict(list)
    for line in not_passed(document):
        if line["outcome"] == "failed":
            failures[line["area"]].append(line)
    rows = [
        [_to_fix(area["title"], failures[area["id"]]), Cell(f"{area['counts']['failed']:,}"), Cell(f"+{area['gain']}")]
        for area in areas
    ]
    columns = [Column("Area"), Column("Failed", True), Column("Points to gain", True)]
    return [
        Text("Areas with a critical failure come first, then those that would add most to the score."),
        Table(columns, rows),
    ]


def _to_fix(area: str, failures: list[Document]) -> Cell:
    """`failures` are most severe first."""
    if critical := sum(line["severity"] == "critical" for line in failures):
        return Cell(area, f"{count(critical, 'critical failure')}. Start with: {title_of(failures[0])}", "failed")
    return Cell(area, f"Start with: {title_of(failures[0])}")
