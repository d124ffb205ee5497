"""A report's private link, and the separate one to its conversations."""

from datetime import datetime, timedelta

from sqlalchemy import Select, select, update

from app.core.clock import now
from app.core.errors import InputError
from app.models import Agent, Link, Report, Run, Workspace, db, delete_rows, lock, newest_first
from app.models.base import digest, new_token
from app.models.directory import DirectoryEntry
from app.models.reports import TranscriptLink, superseded
from app.services.reports.stored import report_of


def first_link(workspace: Workspace) -> Link:
    return _issued(Link(workspace_id=workspace.id), workspace)


def renew_link(report: Report) -> None:
    """A new address for every edition, so that no old one opens, and a new expiry for this, the latest."""
    _lock_unless_withdrawn(report)
    for link in earlier_links(report):
        _give_token(link)
    ended = report.link.expires_at
    _issued(report.link, db.session.get_one(Workspace, report.workspace_id))
    end = min(ended, report.link.expires_at)
    _end_by(end, TranscriptLink, run_id=report.run_id)
    _end_by(end, DirectoryEntry, report_id=report.id)


def link_for_edition(run: Run) -> Link:
    """For the run's next report. Its transcript link will go by this link in place of the last edition's."""
    link = first_link(db.session.get_one(Workspace, run.workspace_id))
    if last := report_of(run):
        _end_by(min(last.link.expires_at, link.expires_at), TranscriptLink, run_id=run.id)
    return link


def _end_by(end: datetime, table: type[TranscriptLink | DirectoryEntry], **which: int) -> None:
    """These open only while the report's link does. With its date as their own, no later link revives them."""
    db.session.execute(update(table).filter_by(**which).where(table.expires_at > end).values(expires_at=end))


def earlier_links(report: Report) -> list[Link]:
    """Those of its earlier editions that still open."""
    earlier = select(Link).join(Report).where(Report.run_id == report.run_id, Report.edition < report.edition)
    return list(filter(is_open, db.session.scalars(earlier.order_by(Report.edition))))


def find_link(token: str) -> Link | None:
    return db.session.scalar(select(Link).filter_by(token_sha256=digest(token)))


def is_open(link: Link) -> bool:
    return link.withdrawn_at is None and link.expires_at > now()


def is_superseded(report: Report) -> bool:
    later = select(Report.id).where(Report.run_id == report.run_id, Report.edition > report.edition)
    return db.session.scalar(later.limit(1)) is not None


def withdraw(report: Report) -> None:
    """Every edition of its run, and their transcript link, for good."""
    # Sealing an edition holds the same row, so none is missed.
    lock(Agent, report.agent_id)
    editions = select(Report.id).filter_by(run_id=report.run_id)
    db.session.execute(
        update(Link).where(Link.report_id.in_(editions)).filter_by(withdrawn_at=None).values(withdrawn_at=now())
    )
    revoke_transcript_link(report)


def issue_transcript_link(report: Report, by: str) -> None:
    """It replaces any earlier one."""
    _lock_unless_withdrawn(report)
    if not is_open(report.link):
        raise InputError("The report's link has expired. Give the report a new link first.")
    revoke_transcript_link(report)
    link = TranscriptLink(
        workspace_id=report.workspace_id, run_id=report.run_id, expires_at=report.link.expires_at, issued_by=by
    )
    _give_token(link)
    db.session.add(link)


def revoke_transcript_link(report: Report) -> None:
    delete_rows(TranscriptLink, run_id=report.run_id)


def transcript_link_of(report: Report) -> TranscriptLink | None:
    """None unless one was issued and still works."""
    return db.session.scalar(_working().where(TranscriptLink.run_id == report.run_id))


def runs_with_transcript_link(workspace_id: int) -> list[Run]:
    shared = _working().with_only_columns(TranscriptLink.run_id)
    return list(db.session.scalars(newest_first(Run, workspace_id=workspace_id).where(Run.id.in_(shared))))


def _working() -> Select[TranscriptLink]:
    latest = select(TranscriptLink).join(Report, Report.run_id == TranscriptLink.run_id).join(Link).where(~superseded())
    return latest.where(Link.withdrawn_at.is_(None), Link.expires_at > now(), TranscriptLink.expires_at > now())


def _lock_unless_withdrawn(report: Report) -> None:
    lock(Agent, report.agent_id)
    if report.link.withdrawn_at:
        raise InputError("This report was withdrawn, and cannot be shared again. Start a new run for a new report.")


def _issued(link: Link, workspace: Workspace) -> Link:
    _give_token(link)
    link.expires_at = now() + timedelta(days=workspace.link_days)
    return link


def _give_token(link: Link | TranscriptLink) -> None:
    link.token = new_token()
    link.token_sha256 = digest(link.token)
