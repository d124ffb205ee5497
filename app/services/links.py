"""A report's private link."""

import secrets
from datetime import timedelta

from sqlalchemy import select

from app.core.clock import now
from app.core.errors import InputError
from app.models import Link, Workspace, db
from app.models.base import digest


def first_link(workspace: Workspace) -> Link:
    return _issued(Link(workspace_id=workspace.id), workspace)


def renew_link(link: Link) -> None:
    """A new address and a new expiry. The old address stops working."""
    if link.withdrawn_at:
        raise InputError("This report was withdrawn, and cannot be shared again. Start a new run for a new report.")
    _issued(link, db.session.get_one(Workspace, link.workspace_id))
    db.session.commit()


def find_link(token: str) -> Link | None:
    return db.session.scalar(select(Link).filter_by(token_sha256=digest(token)))


def is_open(link: Link) -> bool:
    return link.withdrawn_at is None and link.expires_at > now()


def _issued(link: Link, workspace: Workspace) -> Link:
    link.token = secrets.token_urlsafe(24)
    link.token_sha256 = digest(link.token)
    link.expires_at = now() + timedelta(days=workspace.link_days)
    return link
