"""Writes the audit log, for every route at once: a request that stored something or was refused gets an entry.

Nothing is taken from a request's form, query or headers, which is where secrets travel.
"""

import re
from dataclasses import dataclass
from typing import Any

from flask import Response, g, has_request_context, request
from sqlalchemy import event
from sqlalchemy.orm import ORMExecuteState, Session

from app.core.text import label
from app.models import User, db
from app.models.accounts import AuditEntry
from app.services.workspaces.accounts import memberships_of
from app.services.workspaces.preferences import first_workspace
from app.web.routing import ROUTE_ARGUMENT, is_reading

# Any other route is named after its blueprint and its view, unless it calls `note`.
_DESCRIPTIONS = {
    "agents.add_fixture": "Added the fixture agent",
    "agents.copy": "Copied an agent",
    "agents.edit": "Changed an agent's connection",
    "agents.new": "Connected an agent",
    "agents.retry": "Took a new receipt, with any change to the request",
    "calibration.remove": "Removed a calibration result",
    "comparison.pin_baseline": "Changed an agent's baseline",
    "diagnoses.decide": "Decided on a diagnosis",
    "diagnoses.ask": "Asked for a diagnosis",
    "drafts.publish": "Published a suite",
    "findings.correct": "Corrected a finding",
    "findings.record": "Recorded a finding",
    "findings.reissue_report": "Reissued a report",
    "findings.withdraw": "Withdrew a finding",
    "importing.upload": "Imported scenarios",
    "policies.edit": "Saved a policy",
    "results.alone": "Tried a scenario alone",
    "runs.close": "Closed a run",
    "runs.regrade": "Had a stopped run's conversations graded anew",
    "runs.resume": "Resumed a run",
    "runs.retry": "Retried a run's missing results",
    "runs.stop": "Stopped a run",
    "runs.summarise": "Changed a report's summary",
    "sharing.issue_transcripts": "Issued a transcript link",
    "sharing.renew": "Gave a report a new link",
    "sharing.revoke_transcripts": "Revoked a transcript link",
    "sharing.withdraw": "Withdrew a report",
    "starting.draft": "Started a draft run",
    "starting.start": "Started a run",
    "starting.writing": "Stopped the writing of a policy suite",
    "trust.switch_off": "Switched continuous verification off",
    "trust.switch_on": "Switched continuous verification on",
}


@dataclass
class _Note:
    what: str | None = None
    who: str | None = None
    workspace_ids: list[int] | None = None
    refused: bool = False


def note(what: str | None, who: str | None = None, workspace_id: int | None = None, refused: bool = False) -> None:
    """Better words for this request's entry. It then gets one even if it stores nothing."""
    g.audit_note = _Note(what, who, [workspace_id] if workspace_id else None, refused)


def note_account(user: User | None, what: str, refused: bool = False) -> None:
    """What happens to an account is logged in every workspace that it belongs to."""
    reached = [membership.workspace_id for membership in memberships_of(user.id)] if user else [first_workspace().id]
    g.audit_note = _Note(what, named(user) if user else "Someone without an account", reached, refused)


def named(user: User) -> str:
    return f"{user.name} ({user.email})" if user.email else user.name


def has_changes() -> bool:
    return bool(g.get("wrote") or db.session.new or db.session.dirty or db.session.deleted)


def forget_changes() -> None:
    g.wrote = False


def record(response: Response) -> None:
    """Adds the request's entry, if it gets one, to the transaction."""
    entry, forbidden = g.get("audit_note"), response.status_code == 403 and g.get("membership")
    if entry and (entry.refused or response.status_code < 400):
        _write(entry)
    elif (forbidden or has_changes()) and request.url_rule and not is_reading():
        _write(_Note(refused=bool(forbidden)))


def record_now(what: str) -> None:
    """An entry of its own, for something done on the way to a view."""
    _write(_Note(what))


def _write(entry: _Note) -> None:
    db.session.flush()
    membership = g.get("membership")
    # A public route acts on whatever its token opens, whichever workspace the visitor may be signed in to.
    written_to = g.get("written_to") if g.get("role") == "anyone" else None
    signed_in_to = membership.workspace_id if membership else None
    endpoint = request.endpoint or ""
    area, _, view = endpoint.rpartition(".")
    description = None if entry.refused else _DESCRIPTIONS.get(endpoint)
    who = entry.who or (named(membership.user) if membership and membership.user else "Someone with a link")
    db.session.add_all(
        AuditEntry(
            workspace_id=workspace_id,
            who=g.token.held_by(who) if g.get("token") else who,
            what=entry.what or description or f"{label(area.replace('.', ' '))}: {label(view).lower()}",
            request=f"{request.method} {ROUTE_ARGUMENT.sub(_shown, str(request.url_rule))}",
            refused=entry.refused,
            address=request.remote_addr,
        )
        for workspace_id in entry.workspace_ids or [written_to or signed_in_to or first_workspace().id]
    )


def _shown(argument: re.Match[str]) -> str:
    value = (request.view_args or {})[argument[1]]
    return str(value) if isinstance(value, int) else "…"


@event.listens_for(Session, "before_flush")
def _see_flush(session: Session, *_: Any) -> None:
    if has_request_context():
        g.wrote = True
        for row in (*session.new, *session.dirty, *session.deleted):
            g.written_to = getattr(row, "workspace_id", None) or g.get("written_to")


@event.listens_for(Session, "do_orm_execute")
def _see_statement(statement: ORMExecuteState) -> None:
    if has_request_context() and (statement.is_insert or statement.is_update or statement.is_delete):
        g.wrote = True
