"""The instance's public agents directory: the security reports that an admin chose to list."""

import secrets

from sqlalchemy import Select, select

from app.core.clock import now
from app.core.errors import InputError
from app.core.scorecards.security import SCORECARD as SECURITY
from app.core.scorecards.security.figures import SecurityReport
from app.models import Agent, Link, Report, db, delete_rows, lock
from app.models.directory import DirectoryEntry, Listing
from app.services.paging import Page, fetch_page
from app.services.reports.links import is_open
from app.services.reports.stored import open_report

PAGE_SIZE = 50


def list_report(report: Report, by: str) -> None:
    """It takes the place of any earlier edition."""
    sealed = open_report(report).report
    lock(Agent, report.agent_id)
    if not is_open(report.link):
        raise InputError("A report that is withdrawn or expired cannot be listed.")
    if not isinstance(sealed, SecurityReport):
        raise InputError("Only a security report can be listed in the directory. Run the security suite first.")
    if sealed.evidence:
        raise InputError("An evidence edition is never listed, since it quotes conversations. Seal a plain one first.")
    summary = Listing(
        **sealed.model_dump(include={"client", "suite", "grade", "score", "sealed_at", "test_data"}),
        agent=sealed.agent.name,
        issuer=sealed.issuer.name,
        applied=SECURITY.coverage(sealed),
        confidence=sealed.security.confidence,
    )
    delete_rows(DirectoryEntry, run_id=report.run_id)
    db.session.add(
        DirectoryEntry(
            workspace_id=report.workspace_id,
            run_id=report.run_id,
            report_id=report.id,
            slug=secrets.token_hex(12),
            expires_at=report.link.expires_at,
            listed_by=by,
            summary=summary,
        )
    )


def directory_entry_of(run_id: int) -> DirectoryEntry | None:
    return db.session.scalar(_showing().where(DirectoryEntry.run_id == run_id))


def find_entry(slug: str) -> DirectoryEntry | None:
    return db.session.scalar(_showing().where(DirectoryEntry.slug == slug)) if slug.isalnum() else None


def directory_page(page: int) -> Page[DirectoryEntry]:
    return fetch_page(_showing().order_by(DirectoryEntry.report_id.desc()), page, PAGE_SIZE)


def _showing() -> Select[DirectoryEntry]:
    linked = select(DirectoryEntry).join(Link, Link.report_id == DirectoryEntry.report_id)
    return linked.where(Link.withdrawn_at.is_(None), Link.expires_at > now(), DirectoryEntry.expires_at > now())
