"""A person's own findings, which a reissued report discloses."""

from sqlalchemy import func, select

from app.core.errors import InputError
from app.core.privacy.redaction import LONGEST_REASON, Redactor
from app.core.runs.summary import operands, transcript_texts
from app.core.text import clean
from app.models import Agent, Run, db, lock
from app.models.runs import OwnFinding
from app.models.tables import secure_delete
from app.services.runs.results import Detail


def record_finding(
    run: Run, detail: Detail, outcome: str, reason: str, author: str, correcting: OwnFinding | None = None
) -> None:
    """A correction takes the other's place, under its own author's name."""
    reason = " ".join(clean(reason).split())
    if run.state != "sealed":
        raise InputError("A finding is recorded on a sealed run, so that its report can disclose it.")
    if outcome not in ("passed", "failed"):
        raise InputError("Say whether you think that the scenario passed or failed.", "outcome")
    if not 0 < len(reason) <= LONGEST_REASON:
        raise InputError(f"Give your reason, in up to {LONGEST_REASON} characters.", "reason")
    scenario = detail.scenario
    said = [text for attempt in detail.tries if attempt.evidence for text in transcript_texts(attempt.evidence)]
    if Redactor(run.policy.text, run.policy.reference).leaks(reason, [*scenario.script, *said], operands(scenario)):
        raise InputError(
            "Your reason will be printed in the report, which holds no conversation, policy or personal data. Describe "
            "what happened in plain words of your own: no quotation, name, number or unusual word from them, and "
            "nothing that calls the agent safe or compliant.",
            "reason",
        )
    place = {"workspace_id": run.workspace_id, "run_id": run.id, "position": detail.result.position}
    if correcting:
        withdraw_finding(correcting, run)
    last = findings_of(lock(Run, run.id), detail.result.position)[-1:]
    if [(each.outcome, each.reason, each.author) for each in last] != [(outcome, reason, author)]:
        db.session.add(OwnFinding(outcome=outcome, reason=reason, author=author, **place))


def withdraw_finding(finding: OwnFinding, run: Run) -> None:
    # Reissuing holds the same row.
    lock(Agent, run.agent_id)
    if finding.disclosed_in:
        raise InputError("A sealed report has disclosed this finding, so it cannot change. Record a new one beside it.")
    with secure_delete():
        db.session.delete(finding)


def findings_of(run: Run, position: int | None = None) -> list[OwnFinding]:
    query = select(OwnFinding).filter_by(run_id=run.id).order_by(OwnFinding.id)
    return list(db.session.scalars(query if position is None else query.filter_by(position=position)))


def undisclosed_findings(run_id: int) -> int:
    return db.session.scalar(select(func.count(OwnFinding.id)).filter_by(run_id=run_id, disclosed_in=None)) or 0
