"""What is archived, and the little that is remembered of what was erased."""

from sqlalchemy import ColumnElement, ForeignKey, Select, exists, or_, select
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.models.agents import Agent
from app.models.base import Owned
from app.models.suites import StoredSuite


class ArchiveEntry(Owned):
    """Archives an agent or a suite or, with `version`, one version of that agent's policy or of that suite.

    It is a row of its own because versions are append-only. Restoring deletes it.
    """

    __tablename__ = "archive_entries"

    agent_id: Mapped[int | None] = mapped_column(ForeignKey("agents.id", ondelete="CASCADE"), index=True)
    suite_name: Mapped[str | None]
    version: Mapped[int | None]
    # Null for a command-line trial that never reached its agent. That stops nothing, and the next run restores it.
    archived_by: Mapped[str | None]

    agent: Mapped[Agent | None] = relationship(lazy="joined")


def agent_archived() -> ColumnElement[bool]:
    return exists().where(ArchiveEntry.agent_id == Agent.id, ArchiveEntry.version.is_(None))


def suite_archived() -> ColumnElement[bool]:
    """By itself, or with all its versions."""
    return exists().where(
        ArchiveEntry.workspace_id == StoredSuite.workspace_id,
        ArchiveEntry.suite_name == StoredSuite.name,
        or_(ArchiveEntry.version.is_(None), ArchiveEntry.version == StoredSuite.version),
    )


def archived_suite_names(workspace_id: int) -> Select[str | None]:
    whole = select(ArchiveEntry.suite_name).filter_by(workspace_id=workspace_id, version=None)
    return whole.where(ArchiveEntry.suite_name.is_not(None))


class ErasedReport(Owned):
    """Lets the seal check and the link say that it was erased, and keeps its place in its agent's chain."""

    __tablename__ = "erased_reports"

    agent_id: Mapped[int | None] = mapped_column(ForeignKey("agents.id"), index=True)
    position: Mapped[int]
    sha256: Mapped[str] = mapped_column(unique=True)
    token_sha256: Mapped[str] = mapped_column(unique=True)
    pdf_sha256: Mapped[str | None] = mapped_column(index=True)


class ErasedRun(Owned):
    """Later reports still count it as an earlier run, so that erasing hides no attempt. Dated as the run was."""

    __tablename__ = "erased_runs"

    agent_id: Mapped[int | None] = mapped_column(ForeignKey("agents.id"), index=True)
    # Fingerprints: of the host, and of the client with the whole address.
    origin: Mapped[str]
    address_sha256: Mapped[str]


class ErasedVersion(Owned):
    """Its number is never given to other scenarios, since run files and pipelines may name it."""

    __tablename__ = "erased_versions"

    suite_name: Mapped[str]
    version: Mapped[int]
