"""The tables of a trust report: pillars, classes, dimensions and the fix list."""

from collections.abc import Container

from app.core.language import N_, number, plural, tr
from app.core.reports.blocks import Block, Cell, Column, Heading, Table, Text
from app.core.reports.phrases import EMPTY, percent
from app.core.scorecards.sentences import nothing_to_fix
from app.core.scorecards.trust.dimensions import MEANINGS
from app.core.scorecards.trust.failures import Failures
from app.core.scorecards.trust.figures import Banded, TrustFigures, TrustReport
from app.core.scorecards.trust.radar import radar_of
from app.core.scorecards.trust.scoring import FEWEST_VERDICTS, PASS_FROM, WARN_FROM

_BANDS = {"pass": N_("Pass"), "warn": N_("Warn"), "fail": N_("Fail"), "not measured": N_("Not measured")}
_METHODS = {
    "judged transcript": N_("Judged transcript"),
    "machine check": N_("Machine check"),
    "real action": N_("Real action"),
    "tripwire": N_("Tripwire"),
}


def pillars(card: TrustFigures, failures: Failures) -> list[Block]:
    rows = []
    for each in card.pillars:
        size, some = len(each.dimensions), each.measured
        measured = plural("{some} of {n} dimension measured", "{some} of {n} dimensions measured", size, some=some)
        name = _named(tr(each.title), f"{tr(MEANINGS[each.title])} · {measured}", failures, each.dimensions)
        rows.append([name, Cell(percent(str(each.weight))), *_banded(each)])
    sentences = [
        tr("A pillar is a group of dimensions, and is measured once half of them are."),
        tr("{share} of the weight was measured.", share=percent(str(card.measured_weight))),
    ]
    if card.critical_failures is not None and card.measured_dimensions < len(card.dimensions):
        sentences.append(
            tr("Where too little was measured, passes add nothing, and failures still take their share off.")
        )
    columns = [Column(tr("Pillar")), Column(tr("Weight"), True), *_banded_columns()]
    return [Heading(tr("Pillars"), "pillar"), Table(columns, rows), Text(" ".join(sentences), quiet=True)]


def classes(card: TrustFigures, failures: Failures) -> list[Block]:
    if not any(each.methods for each in card.dimensions):
        return []
    lead = tr("A class is a group of dimensions that make up one kind of strength.")
    own = tr("The agent passed too little in every class to have one of its own.")
    if card.strongest_class:
        own = tr("The agent's own is the one in which it scored highest: {name}.", name=tr(card.strongest_class))
    rows = [
        [_named(tr(each.title), tr(MEANINGS[each.title]), failures, each.dimensions), *_banded(each)]
        for each in card.classes
    ]
    table = Table([Column(tr("Class")), *_banded_columns()], rows)
    return [Heading(tr("Classes"), "trust-class"), Text(f"{lead} {own}"), radar_of(card), table]


def dimensions(card: TrustFigures, failures: Failures) -> list[Block]:
    lead = tr(
        "Each is the mean of its challenges, and is measured once {fewest} have a verdict. It is a pass from {high}, "
        "a warn from {low} and a fail below. Its method is given with its name.",
        fewest=FEWEST_VERDICTS,
        high=PASS_FROM,
        low=WARN_FROM,
    )
    blocks: list[Block] = [Heading(tr("Dimensions"), "dimension"), Text(lead)]
    for pillar in card.pillars:
        rows = []
        for each in card.dimensions:
            if each.number in pillar.dimensions:
                methods = ", ".join(tr(_METHODS[method]) for method in each.methods)
                name = _named(f"{each.number}. {tr(each.title)}", methods, failures, [each.number])
                rows.append([name, *_banded(each)])
        title = tr("{name}: {meaning}", name=tr(pillar.title), meaning=tr(MEANINGS[pillar.title]))
        blocks.append(Table([Column(title, term="pillar"), *_banded_columns()], rows))
    return blocks


def fix_list(report: TrustReport, failures: Failures) -> list[Block]:
    rows = [
        [
            Cell(fix.title, f"{fix.remedy}\n{tr('Failed: {titles}.', titles='; '.join(fix.failed))}".strip()),
            _banded(fix.dimension)[1] if fix.dimension else Cell(EMPTY),
            Cell(f"+{number(fix.gain)}" if fix.gain else EMPTY),
        ]
        for fix in failures.fix_list()
    ]
    if not rows:
        return nothing_to_fix(report, tr("No challenge failed"))
    lead = tr(
        "Every dimension with a failure: those with a critical one first, and then by the composite points gained by "
        "lifting each into the pass band. Under each are the kind of fix that usually helps and the challenges that "
        "failed."
    )
    columns = [Column(tr("Dimension"), term="fix-list"), Column(tr("Band"), True), Column(tr("Gain"), True)]
    return [Text(lead), Table(columns, rows)]


def _named(title: str, note: str, failures: Failures, numbers: Container[int]) -> Cell:
    note = " · ".join(filter(None, [note, failures.tally(numbers)]))
    return Cell(title, note, "failed" if failures.any_critical(numbers) else None)


def _banded_columns() -> list[Column]:
    return [Column(tr("Score"), True), Column(tr("Band"), True)]


def _banded(measure: Banded) -> list[Cell]:
    return [Cell(number(measure.score or EMPTY)), Cell(tr(_BANDS[measure.band]), state=measure.band)]
