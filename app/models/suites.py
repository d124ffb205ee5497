from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.models.base import Base, Owned


class StoredSuite(Owned):
    """A published suite; append-only. A built-in one is copied in when first used, so that its runs outlive it."""

    __tablename__ = "suites"
    __table_args__ = (UniqueConstraint("workspace_id", "name", "version"),)

    name: Mapped[str]
    version: Mapped[int]
    scorecard: Mapped[str]
    description: Mapped[str]
    built_in: Mapped[bool]
    sha256: Mapped[str]
    size: Mapped[int]


class StoredScenario(Base):
    __tablename__ = "scenarios"

    suite_id: Mapped[int] = mapped_column(ForeignKey("suites.id"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    workspace_id: Mapped[int] = mapped_column(ForeignKey("workspaces.id"))
    body: Mapped[str]
