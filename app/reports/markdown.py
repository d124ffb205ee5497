"""A report as Markdown. Whatever a person, an agent or a grader wrote stays text."""

import re
from collections.abc import Iterable, Iterator
from typing import assert_never

from app.core.reports.blocks import Block, Cell, Facts, Figures, Finding, Fold, Heading, Points, Table, Text
from app.core.reports.document import SealedReport
from app.core.reports.wording import EXPECTED, OUTCOMES
from app.core.runs.chart import Chart, Dot, Radar
from app.reports import cover
from app.reports.contents import Contents

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
# Marks anywhere, marks that open a line, and what would become a link or a mention by itself.
_MARKS = re.compile(r"[\\`*_\[\]#|~$@]|^[-+=](?!\d)|:(?=//)|(?<=www)\.", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^(\d+)(?=[.)](?: |$))")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def report_markdown(report: SealedReport, sha256: str) -> str:
    contents = Contents(report, sha256)
    headline = contents.headline
    parts = [f"**Test data.** {_plain(contents.test_data)}"] if contents.test_data else []
    parts += [f"**One reply to everything.** {contents.same_reply}"] if contents.same_reply else []
    parts += [f"# {_plain(report.client)}", _plain(". ".join(filter(None, (cover.KIND, contents.issuer))) + ".")]
    parts += [f"> {cover.NOTICE}", *_blocks([Facts(contents.particulars)])]
    parts += [f"## {cover.GUIDE_TITLE}", *_blocks([Facts(contents.guide)])]
    for section in contents.sections:
        parts.append(f"## {section.title}")
        if section is contents.sections[0]:
            parts.append(f"**{headline.label.label}: {_plain(', '.join([headline.label.value, *contents.caveats]))}**")
            parts += _blocks([Text(" ".join([headline.verdict, *headline.sentences])), *contents.applied])
        parts += _blocks(section.blocks)
    parts += ["## Seal", *_blocks([Facts(contents.seal), Text(cover.SEAL_COVERS)])]
    return "\n\n".join(parts) + "\n"


def _plain(text: str) -> str:
    text = " ".join(_CONTROL.sub(" ", text).split()).translate(_ENTITIES)
    return _LIST_NUMBER.sub(r"\1\\", _MARKS.sub(r"\\\g<0>", text))


def _blocks(blocks: Iterable[Block]) -> Iterator[str]:
    for block in blocks:
        match block:
            case Text():
                yield _plain(block.text)
            case Heading():
                yield f"### {_plain(block.text)}"
            case Facts():
                yield "\n".join(f"- **{_plain(fact.label)}:** {_plain(fact.value)}" for fact in block.facts)
            case Figures():
                yield _table([(fact.label, True) for fact in block.facts], [[Cell(fact.value) for fact in block.facts]])
            case Points():
                marker = "1." if block.numbered else "-"
                yield "\n".join(f"{marker} {_plain(point)}" for point in block.points)
            case Table():
                yield _table([(column.title, column.numeric) for column in block.columns], block.rows)
            case Finding():
                yield from _finding(block)
            case Chart():
                rows = [[Cell(dot.date), Cell(dot.score, _note_on(dot))] for dot in block.dots]
                yield _table([("Sealed", False), ("Score", True)], rows)
            case Radar():
                rows = [[Cell(spoke.title), Cell(spoke.score or "not measured")] for spoke in block.spokes]
                yield _table([("Class", False), ("Score", True)], rows)
            case Fold():
                yield f"**{_plain(block.title)}**"
                yield from _blocks(block.blocks)
            case _:
                assert_never(block)


def _note_on(dot: Dot) -> str:
    notes = {"partial": not dot.whole, "scope changed, so not comparable with the one before": dot.rescoped}
    return "; ".join(note for note, applies in notes.items() if applies)


def _finding(finding: Finding) -> Iterator[str]:
    yield f"### {finding.number}. {_plain(finding.title)}"
    outcome = finding.reading or OUTCOMES[finding.outcome]
    yield _plain(" · ".join([finding.severity, outcome, finding.id, *finding.context, finding.basis.value]))
    yield "**Expected**"
    yield EXPECTED
    yield from _blocks([Points(finding.expected)])
    for fact in (finding.observed, *finding.notes):
        yield f"**{fact.label}:** {_plain(fact.value)}"


def _table(columns: list[tuple[str, bool]], rows: Iterable[Iterable[Cell]]) -> str:
    lines = [
        [_plain(title) for title, _ in columns],
        ["--:" if numeric else "---" for _, numeric in columns],
        *([_plain(f"{cell.text} — {cell.note}" if cell.note else cell.text) for cell in row] for row in rows),
    ]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
