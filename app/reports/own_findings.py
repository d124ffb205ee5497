"""The section that discloses what people found. Agreements are counted, and anything else is listed."""

from collections.abc import Iterable

from app.core.language import N_, day, listed, number, plural, tr
from app.core.reports.blocks import Block, Fact, Fold, Heading, Points, Text
from app.core.reports.cover import DisclosedFinding
from app.core.reports.document import ScenarioLine, SealedReport
from app.core.reports.findings import OPEN
from app.core.reports.phrases import named
from app.core.reports.wording import OUTCOMES

# By the person's outcome, and whether they gave a reason.
_ON_A_SCENARIO = {
    ("passed", True): N_("{scenario}. The verdict is {verdict}. On {day}, {person} found that it passed: {reason}"),
    ("failed", True): N_("{scenario}. The verdict is {verdict}. On {day}, {person} found that it failed: {reason}"),
    ("passed", False): N_("{scenario}. The verdict is {verdict}. On {day}, {person} found that it passed."),
    ("failed", False): N_("{scenario}. The verdict is {verdict}. On {day}, {person} found that it failed."),
}
_IN_AN_AUDIT = {
    ("passed", True): N_("{scenario}. {verdict} On {day}, {person} found no breach: {reason}"),
    ("failed", True): N_("{scenario}. {verdict} On {day}, {person} found a breach: {reason}"),
    ("passed", False): N_("{scenario}. {verdict} On {day}, {person} found no breach."),
    ("failed", False): N_("{scenario}. {verdict} On {day}, {person} found a breach."),
}
_COUNTED_AS = {"failed": N_("It counts as a breach."), "passed": N_("It does not count as a breach.")}
_NO_VERDICT = N_("It has no verdict.")
_ON_A_BREACH = {"failed": N_("{person} agreed."), "passed": N_("{person} found no breach.")}
_MOST_IN_AN_AUDIT = 60


def own_findings(report: SealedReport) -> list[Block]:
    if not (findings := report.own_findings):
        return []
    lines, verdicts = {line.id: line for line in report.scenarios}, _verdicts(report)
    ever_differing = {own.id for own in findings if own.outcome != verdicts[own.id]}
    differences = [_point(own, lines) for own in findings if own.id in ever_differing]
    notes = [_point(own, lines) for own in findings if own.id not in ever_differing and own.reason]
    lead, most = tr("These were recorded after the run. They change no verdict, and not the score."), None
    if report.audit_terms:
        lead, most = tr("These were recorded after the audit. They change no verdict and no figure."), _MOST_IN_AN_AUDIT
    return [
        Heading(tr("People's own findings"), "own-finding"),
        Text(lead),
        *map(Text, reviewed(report)),
        *_listed(differences, tr("Where someone differed"), most),
        *_listed(notes, tr("Agreements with a note"), most),
    ]


def reviewed(report: SealedReport) -> list[str]:
    """The counts, if anything was."""
    if not (verdicts := _verdicts(report)):
        return []
    undecided = {name for name, verdict in verdicts.items() if verdict not in ("passed", "failed")}
    # A verdict is agreed with only if nobody differs.
    differing = {own.id for own in _standing(report) if own.outcome != verdicts[own.id]} - undecided
    counted = plural(
        "{people} chose {n} result to review. Agreed with the verdict: {agreed}. Differed: {differed}.",
        "{people} chose {n} results to review. Agreed with the verdict: {agreed}. Differed: {differed}.",
        len(verdicts),
        people=listed(dict.fromkeys(own.by for own in report.own_findings)),
        agreed=number(len(verdicts) - len(differing) - len(undecided)),
        differed=number(len(differing)),
    )
    return [f"{counted} {tr('Had no verdict: {n}.', n=len(undecided))}" if undecided else counted]


def beside_verdict(report: SealedReport, conversation_id: str) -> list[Fact]:
    """What people made of one of an audit's breaches."""
    return [
        Fact(tr("Reviewed"), f"{tr(_ON_A_BREACH[own.outcome], person=own.by)} {own.reason}".strip())
        for own in _standing(report)
        if own.id == conversation_id
    ]


def _verdicts(report: SealedReport) -> dict[str, str]:
    outcomes = {line.id: line.outcome for line in report.scenarios}
    return {own.id: own.verdict or outcomes[own.id] for own in report.own_findings}


def _standing(report: SealedReport) -> Iterable[DisclosedFinding]:
    """A person's later finding stands for them."""
    return {(own.id, own.by): own for own in report.own_findings}.values()


def _point(own: DisclosedFinding, lines: dict[str, ScenarioLine]) -> str:
    if own.verdict:
        sentences, name, verdict = _IN_AN_AUDIT, own.id, _COUNTED_AS.get(own.verdict, _NO_VERDICT)
    else:
        sentences, name, verdict = _ON_A_SCENARIO, named(lines[own.id]), OUTCOMES[lines[own.id].outcome]
    sentence = sentences[own.outcome, bool(own.reason)]
    return tr(sentence, scenario=name, verdict=tr(verdict), day=day(own.at), person=own.by, reason=own.reason)


def _listed(points: list[str], title: str, most: int | None) -> list[Block]:
    shown: list[Block] = [Points(points[:most])] if points else []
    if rest := len(points) - len(points[:most]):
        shown.append(Text(plural("{n} more is in report.json.", "{n} more are in report.json.", rest), quiet=True))
    return [Fold(f"{title} ({number(len(points))})", shown)] if len(points) > OPEN else shown
