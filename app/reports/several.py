"""How a report on several suites is laid out: one answer, one list of findings and one of fixes, then each suite."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from typing import NamedTuple

from app.core.language import tr
from app.core.reports.blocks import (
    Block,
    Cell,
    Column,
    Fact,
    Facts,
    Finding,
    Fold,
    Heading,
    Headline,
    Points,
    Rating,
    Ratings,
    Section,
    Table,
    Text,
)
from app.core.reports.document import SealedReport
from app.core.runs.score import rank
from app.core.text import label
from app.reports import first_screen


class SuiteContents(NamedTuple):
    report: SealedReport
    headline: Headline
    findings: Sequence[Block]
    details: Sequence[Section]
    limitations: Sequence[Block]

    @property
    def title(self) -> str:
        suite = self.report.suite
        return tr("Policy") if suite.from_policy else label(suite.name) if suite.built_in else suite.name


class Layout(NamedTuple):
    answer: Sequence[Block]
    # For the guide: how to read each headline.
    legends: Sequence[Fact]
    sections: Sequence[Section]


def layout(whole: SealedReport, suites: Sequence[SuiteContents]) -> Layout:
    numbers = count(1)
    suites = [each._replace(findings=_numbered(each.findings, numbers, each.title)) for each in suites]
    worst_first = sorted(suites, key=lambda each: rank(each.report.grade, each.report.score))
    shared = set.intersection(*(_entries(each.limitations) for each in suites))
    chapters = [_chapter(number, each, shared) for number, each in enumerate(suites, 1)]
    ratings = [
        (each.title, chapter.id, block)
        for each, chapter in zip(suites, chapters, strict=True)
        for block in chapter.blocks
        if isinstance(block, Rating)
    ]
    failed = [failure for each in worst_first for failure in first_screen.failures(each.report, each.findings)]
    # The first two blocks give the very worst, and any others name the remaining critical failures.
    worst = first_screen.worst(failed, few=1)
    answer = [*worst[:2], Heading(tr("Each suite, on its own scale")), Ratings(ratings), *worst[2:]]

    findings = [Section(f"findings-{number}", each.title, each.findings) for number, each in enumerate(suites, 1)]
    sections = [
        Section("findings", tr("Findings"), [], findings),
        Section("fix-first", tr("Fix first"), _fix_list(worst_first)),
        *_with_unique_ids(chapters),
        Section("limitations", tr("Scope and limitations"), _shared_limitations(suites[0].limitations, shared)),
    ]
    answer += first_screen.key_facts(whole, [each.report for each in suites])
    return Layout(answer, _legends(suites), sections)


def _legends(suites: Sequence[SuiteContents]) -> list[Fact]:
    """Each once. Where two have the same label, they name their suites."""
    sharing: dict[str, list[SuiteContents]] = {}
    for each in suites:
        sharing.setdefault(each.headline.legend, []).append(each)
    uses = Counter(first.headline.label.label for first, *_ in sharing.values())
    legends = []
    for legend, alike in sharing.items():
        fact = alike[0].headline.label
        whose = f" ({', '.join(each.title for each in alike)})" if uses[fact.label] > 1 else ""
        legends.append(Fact(fact.label + whose, legend, fact.term))
    return legends


def _numbered(blocks: Sequence[Block], numbers: Iterator[int], suite: str) -> list[Block]:
    """Findings are numbered through all the suites."""

    def numbered(block: Block) -> Block:
        if isinstance(block, Fold):
            return block._replace(blocks=_numbered(block.blocks, numbers, suite))
        return block._replace(number=next(numbers), suite=suite) if isinstance(block, Finding) else block

    return [*map(numbered, blocks)]


def _fix_list(worst_first: Sequence[SuiteContents]) -> list[Block]:
    """Points on two scales cannot be compared, so the suites' own lists take turns."""
    ranked, unranked = [], []
    for suite in worst_first:
        rows = [row for block in suite.headline.fix_first if isinstance(block, Table) for row in block.rows]
        for place, (what, *_, gain) in enumerate(rows):
            ranked.append(((not what.critical, place), [what, Cell(suite.title), gain]))
        if not rows:
            why = " ".join(block.text for block in suite.headline.fix_first if isinstance(block, Text))
            unranked.append(Fact(suite.title, why))
    order = tr(
        "Critical failures come first. After them comes each suite's largest gain, then its next. A gain is in points "
        "of that suite's own score."
    )
    columns = [Column(tr("What to fix")), Column(tr("Suite")), Column(tr("Points to gain"), True)]
    table = Table(columns, [row for _, row in sorted(ranked, key=lambda each: each[0])])
    blocks: list[Block] = [Text(order), table] if ranked else []
    return [*blocks, Facts(unranked)] if unranked else blocks


def _chapter(number: int, suite: SuiteContents, shared: set[Fact | str]) -> Section:
    report = suite.report
    own = _only(suite.limitations, _entries(suite.limitations) - shared, and_the_rest=True)
    alone = tr("Here, “this run” and “this report” mean this suite's part of them.")
    return Section(
        f"suite-{number}",
        tr("Suite: {name}", name=suite.title),
        [*first_screen.rating(report, suite.headline), *first_screen.key_facts(report)],
        [
            *suite.details,
            Section("suite-limitations", tr("Limitations of this suite"), [Text(alone, quiet=True), *own]),
        ],
    )


def _with_unique_ids(chapters: Sequence[Section]) -> Iterator[Section]:
    seen = Counter[str]()
    for chapter in chapters:
        seen.update(each.id for each in chapter.subsections)
        renamed = [s._replace(id=f"{s.id}-{seen[s.id]}") if seen[s.id] > 1 else s for s in chapter.subsections]
        yield chapter._replace(subsections=renamed)


def _shared_limitations(blocks: Sequence[Block], shared: set[Fact | str]) -> list[Block]:
    lead = tr("These hold for every suite. Those of only some are at the end of each suite's section.")
    return [Text(lead), *_only(blocks, shared, and_the_rest=False)]


def _entries(blocks: Sequence[Block]) -> set[Fact | str]:
    """Of its lists."""
    facts = (fact for block in blocks if isinstance(block, Facts) for fact in block.facts)
    return {*facts, *(point for block in blocks if isinstance(block, Points) for point in block.points)}


def _only(blocks: Sequence[Block], entries: set[Fact | str], and_the_rest: bool) -> list[Block]:
    """The lists with only these entries, and with or without the other blocks. A heading left bare goes too."""
    kept: list[Block] = []
    for block in blocks:
        if isinstance(block, Facts):
            kept += [Facts(facts)] if (facts := [each for each in block.facts if each in entries]) else []
        elif isinstance(block, Points):
            points = [each for each in block.points if each in entries]
            kept += [block._replace(points=points)] if points else []
        elif and_the_rest or isinstance(block, Heading):
            kept.append(block)
    followed = pairwise([*kept, Heading("")])
    return [block for block, after in followed if not (isinstance(block, Heading) and isinstance(after, Heading))]
