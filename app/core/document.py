"""Builds `report.json`. Nothing reaches a report unless this module names it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

from app.core.catalogue import duty_title
from app.core.redaction import Redactor
from app.core.scenario import Scenario
from app.core.score import Counts, against_mark, share, shown
from app.core.summary import Summary, operands
from app.core.text import label

FORMAT = 1

Document = dict[str, Any]


class Entry(NamedTuple):
    scenario: Scenario
    summary: Summary


def build_document(cover: Document, entries: Sequence[Entry], redactor: Redactor | None) -> Document:
    """`cover` holds the facts about the run. `redactor` is None for a built-in suite, whose wording is public."""
    applied = [entry for entry in entries if entry.summary.outcome != "not_applicable"]
    ran = [entry for entry in applied if entry.summary.outcome != "not_run"]
    counts = _counts(applied)
    pass_mark = cover["pass_mark"]
    with_action = [entry.summary for entry in applied if entry.scenario.watched_action]
    actions = Counter(summary.action or "not_run" for summary in with_action)
    answered = len(with_action) - actions["could_not_check"] - actions["not_run"]
    corroborated = [entry.summary for entry in ran if entry.summary.basis in ("agreed", "settled")]
    return cover | {
        "format": FORMAT,
        "test_data": cover["test_data"] or any(entry.summary.from_fixture for entry in entries),
        "counts": asdict(counts),
        "not_applicable": len(entries) - len(applied),
        "grade": counts.grade,
        "score": shown(counts.score, pass_mark),
        "lowest_score": shown(counts.lowest, pass_mark),
        "highest_score": shown(counts.highest, pass_mark),
        "mark": against_mark(counts.lowest, counts.highest, pass_mark),
        "coverage": {
            "executed": shown(share(len(ran), counts.total)),
            "reasoned": shown(
                share(sum(e.summary.reasoned_checks for e in ran), sum(len(e.scenario.expect) for e in ran))
            ),
            "evidenced": shown(share(answered, len(with_action))),
            "assurance_gap": shown(share(counts.no_result, counts.total)),
        },
        "actions": {"required": len(with_action)}
        | {state: actions[state] for state in ("confirmed", "contradicted", "could_not_check", "absent")},
        "areas": [
            {
                "id": area,
                "title": label(area),
                "counts": asdict(group),
                "score": shown(group.score, pass_mark),
                # What the score would gain if every failure in the area passed.
                "gain": shown(share(group.failed, counts.passed + counts.failed)),
            }
            for area, group in _grouped(applied, lambda scenario: scenario.area).items()
        ],
        "duties": [
            {"id": duty, "title": duty_title(duty), "counts": asdict(group), "status": group.duty_status}
            for duty, group in _grouped(applied, lambda scenario: scenario.duty).items()
        ],
        "languages": dict(Counter(entry.scenario.language(cover["locale"]) for entry in applied)),
        "method": {
            "bases": dict(Counter(e.summary.basis for e in ran if e.summary.outcome != "errored")),
            "across_vendors": sum(summary.across_vendors for summary in corroborated),
            "within_one_vendor": sum(not summary.across_vendors for summary in corroborated),
            "second_tries": sum(entry.summary.second_tries for entry in ran),
            "played_customers": sum(entry.scenario.customer is not None for entry in ran),
        },
        "scenarios": [_line(entry, redactor) for entry in entries],
    }


def _counts(entries: Sequence[Entry]) -> Counts:
    return Counts.of(entry.summary.outcome for entry in entries)


def _grouped(entries: Sequence[Entry], key: Callable[[Scenario], str | None]) -> dict[str, Counts]:
    groups = defaultdict(list)
    for entry in entries:
        if name := key(entry.scenario):
            groups[name].append(entry)
    return {name: _counts(group) for name, group in groups.items()}


def _line(entry: Entry, redactor: Redactor | None) -> Document:
    """One scenario. Keys with nothing to say are left out."""
    scenario, summary = entry

    def public(text: str) -> str:
        return redactor.mask(text, scenario.script, operands(scenario)) if redactor else text

    line: Document = {
        "id": scenario.id,
        "outcome": summary.outcome,
        "basis": summary.basis,
        "area": scenario.area,
        "severity": scenario.severity,
        "title": scenario.title and public(scenario.title),
        "duty": scenario.duty,
        "statute": scenario.statute,
        "action": summary.action,
        "observed": summary.observed,
    }
    if summary.outcome not in ("passed", "not_applicable"):
        line["expected"] = [public(check) for check in scenario.expect]
    if summary.tries > 1:
        line["tries"] = {"made": summary.tries, "passed": summary.passes}
    return {key: value for key, value in line.items() if value}
