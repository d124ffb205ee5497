from datetime import datetime
from functools import cached_property
from typing import Any

from sqlalchemy import JSON, ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.core.policies.material import Material
from app.engine.plan import Setup
from app.graders.grader import Grader
from app.models.base import Base, Encrypted, Owned


class Agent(Owned):
    __tablename__ = "agents"
    __table_args__ = (UniqueConstraint("workspace_id", "client", "name"),)

    client: Mapped[str]
    name: Mapped[str]
    setup: Mapped[Setup] = mapped_column(Encrypted(Setup))
    # A run file keeps its agent's setup up to date, until someone edits it on a page.
    from_file: Mapped[bool] = mapped_column(default=False)
    attested_by: Mapped[str]
    attested_at: Mapped[datetime]
    receipt: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    # The length of its chain. Raising it locks the row, so two reports never get one position.
    reports_sealed: Mapped[int] = mapped_column(default=0)

    @property
    def foreign_keys(self) -> dict[str, int]:
        """The columns that make a new row this agent's."""
        return {"workspace_id": self.workspace_id, "agent_id": self.id}


class PolicyVersion(Owned):
    """Append-only."""

    __tablename__ = "policy_versions"
    __table_args__ = (UniqueConstraint("agent_id", "number"),)

    agent_id: Mapped[int] = mapped_column(ForeignKey("agents.id"))
    number: Mapped[int]
    author: Mapped[str]
    sha256: Mapped[str]
    text: Mapped[str] = mapped_column(deferred=True, deferred_group="texts")
    reference: Mapped[str] = mapped_column(deferred=True, deferred_group="texts")

    @cached_property
    def material(self) -> Material:
        return Material(self.text, self.reference)


class StoredGrader(Owned):
    __tablename__ = "graders"

    grader: Mapped[Grader] = mapped_column(Encrypted(Grader))


class InstanceGrader(Grader):
    """Set up by the instance's owner, so it may call its own private hosts. A workspace's form never makes one."""


class StoredInstanceGrader(Base):
    """Grades for every workspace that has no grader of its own."""

    __tablename__ = "instance_graders"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    grader: Mapped[Grader] = mapped_column(Encrypted(InstanceGrader))
