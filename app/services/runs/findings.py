"""A person's own findings, which a reissued report discloses."""

from sqlalchemy import func, select

from app.core.errors import InputError
from app.core.language import listed
from app.core.privacy.reasons import LONGEST_REASON
from app.core.runs.observed import Reasons
from app.core.text import clean
from app.models import Agent, Run, db, lock
from app.models.runs import OwnFinding
from app.models.tables import secure_delete
from app.services.runs.results import Detail

_MARKS = "\"'«» "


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
    if faults := Reasons(detail.scenario, detail.tries, run.redactor()).faults(reason):
        at_fault = listed(f"“{words.strip(_MARKS)}” ({what})" for words, what in faults.items())
        raise InputError(
            f"The report cannot print {at_fault}. A reason may hold no conversation, policy or personal data, "
            "so say what happened in plain words of your own.",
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
