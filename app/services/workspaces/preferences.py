"""Workspaces and their settings."""

from pydantic import Field
from sqlalchemy import select

from app.core.errors import InputError
from app.core.schema import Schema
from app.models import Membership, User, Workspace, db, lock
from app.services.revisions import require_unchanged

MOST_DAYS = 3650


class Preferences(Schema):
    name: str = Field("", max_length=200)
    link_days: int = Field(30, ge=1, le=MOST_DAYS)
    retention_days: int = Field(180, ge=1, le=MOST_DAYS)


def first_workspace() -> Workspace:
    """The instance's own, which the commands work in. It is made with the database, and never removed."""
    return db.session.scalars(select(Workspace).order_by(Workspace.id).limit(1)).one()


def create_workspace(owner: User, name: str) -> Membership:
    membership = Membership(user=owner, workspace=Workspace(name=_checked_name(name)), role="owner")
    db.session.add(membership)
    db.session.flush()
    return membership


def preferences_of(workspace: Workspace) -> Preferences:
    return Preferences.model_construct(**{name: getattr(workspace, name) for name in Preferences.model_fields})


def save_preferences(workspace: Workspace, preferences: Preferences, based_on: str | None = None) -> None:
    require_unchanged(based_on, preferences_of(lock(Workspace, workspace.id)), preferences, "A setting")
    # Only the first may go unnamed: people tell the others apart by their names.
    unnamed = not preferences.name.strip() and workspace.id == first_workspace().id
    workspace.name = "" if unnamed else _checked_name(preferences.name)
    workspace.link_days, workspace.retention_days = preferences.link_days, preferences.retention_days


def _checked_name(name: str) -> str:
    if not 0 < len(name := " ".join(name.split())) <= 200:
        raise InputError("Give the workspace a name of up to 200 characters.", "name")
    return name
