"""The audit log: who did what, and when."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import select

from app.models import db
from app.models.accounts import AuditEntry

PAGE_SIZE = 50


def write_entry(workspace_ids: Iterable[int], **columns: Any) -> None:
    db.session.add_all(AuditEntry(workspace_id=workspace_id, **columns) for workspace_id in workspace_ids)
    db.session.commit()


def entries_page(workspace_id: int, page: int) -> tuple[list[AuditEntry], bool]:
    """Newest first, and whether there are older ones."""
    newest_first = select(AuditEntry).filter_by(workspace_id=workspace_id).order_by(AuditEntry.id.desc())
    entries = list(db.session.scalars(newest_first.limit(PAGE_SIZE + 1).offset((page - 1) * PAGE_SIZE)))
    return entries[:PAGE_SIZE], len(entries) > PAGE_SIZE
