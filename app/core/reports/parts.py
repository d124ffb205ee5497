"""A report on several suites. Each part is a whole report on one of them, and all are sealed as one `report.json`."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from app.core.records import Record
from app.core.reports.document import SealedReport
from app.core.reports.seal import canonical, fingerprint
from app.core.runs.score import Counts, Mark, rank
from app.core.runs.verdict import Outcome

Parts = Sequence[SealedReport]

# The same in every part, so they are written once, at the top.
_SHARED = {
    "format", "client", "issuer", "agent", "build", "summary", "summary_edition", "attestation", "run", "policy",
    "pass_mark", "edition", "supersedes_sha256", "signer", "sealed_at", "chain_position", "previous_sha256",
}  # fmt: skip


class ListedScenario(Record):
    suite: str
    id: str
    outcome: Outcome
    basis: str
    severity: str


class Totals(Record):
    """The keys that every report has. An id that two of the suites use is given as `suite/id`."""

    # The worst part's, and that part's suite.
    grade: str | None
    worst: str
    mark: Mark
    counts: Counts
    passed_on: int | None
    test_data: bool
    # The fingerprint of the list of the parts' own.
    inputs_sha256: str
    comparison: dict[str, list[str]] | None
    scenarios: list[ListedScenario]


def worst_part(parts: Parts) -> SealedReport:
    return min(parts, key=lambda part: rank(part.grade, part.score))


def worst_mark(parts: Parts) -> Mark:
    return min((part.mark for part in parts), key=["missed", "undetermined", "met"].index)


def passed_on_in(parts: Parts) -> int | None:
    judged = [part.passed_on for part in parts if part.passed_on is not None]
    return sum(judged) if judged else None


def totals(parts: Parts) -> Totals:
    uses = Counter(line.id for part in parts for line in part.scenarios)

    def unique(part: SealedReport, scenario_id: str) -> str:
        return f"{part.suite.short_name}/{scenario_id}" if uses[scenario_id] > 1 else scenario_id

    moves: dict[str, list[str]] = {}
    for part in parts:
        for name, moved in (part.comparison or {}).items():
            moves.setdefault(name, []).extend(unique(part, each) for each in moved)
    worst = worst_part(parts)
    return Totals(
        grade=worst.grade,
        worst=worst.suite.short_name,
        mark=worst_mark(parts),
        counts=Counts.total_of(part.counts for part in parts),
        passed_on=passed_on_in(parts),
        test_data=any(part.test_data for part in parts),
        inputs_sha256=inputs_fingerprint(parts),
        comparison=moves or None,
        scenarios=[
            ListedScenario(
                suite=part.suite.short_name,
                id=unique(part, line.id),
                outcome=line.outcome,
                basis=line.basis,
                severity=line.severity,
            )
            for part in parts
            for line in part.scenarios
        ],
    )


def inputs_fingerprint(parts: Parts) -> str:
    return fingerprint(canonical([part.inputs_sha256 for part in parts])) if parts[1:] else parts[0].inputs_sha256


def joined(parts: Parts) -> dict[str, Any]:
    """The contents of `report.json`."""
    documents = [part.plain() for part in parts]
    if len(documents) == 1:
        return documents[0]
    own = [
        {key: value for key, value in document.items() if key not in _SHARED}
        | {"suite": part.suite.short_name, "suite_used": document["suite"]}
        for part, document in zip(parts, documents, strict=True)
    ]
    return _shared(documents[0]) | totals(parts).plain() | {"parts": own}


def separated(data: dict[str, Any]) -> list[dict[str, Any]]:
    """Undoes `joined`."""
    if "parts" not in data:
        return [data]
    return [
        _shared(data)
        | {key: value for key, value in part.items() if key != "suite_used"}
        | {"suite": part["suite_used"]}
        for part in data["parts"]
    ]


def _shared(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key in _SHARED}
