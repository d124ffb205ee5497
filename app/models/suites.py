from typing import Any

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.core.scorecards import scorecard_named
from app.core.scorecards.base import Scorecard
from app.core.suites.suite import EXTENSION_SCENARIOS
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
    # The built-in suite whose scenarios come first, as `support@1`.
    extends: Mapped[str | None]
    # How many scenarios, at the end, the company wrote itself.
    own_size: Mapped[int]

    @property
    def versioned_name(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def scoring(self) -> Scorecard[Any]:
        return scorecard_named(self.scorecard)

    @property
    def built_in_size(self) -> int:
        """Scenarios at positions below this are built-in ones."""
        return self.size - self.own_size

    @property
    def graded_on_built_in(self) -> bool:
        """It is an Extension: its own few scenarios are reported apart, and leave the grade alone."""
        return self.extends is not None and self.own_size <= EXTENSION_SCENARIOS

    @property
    def scored_size(self) -> int:
        """Scenarios at positions below this count towards the score."""
        return self.built_in_size if self.graded_on_built_in else self.size


class StoredScenario(Base):
    __tablename__ = "scenarios"

    suite_id: Mapped[int] = mapped_column(ForeignKey("suites.id"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    workspace_id: Mapped[int] = mapped_column(ForeignKey("workspaces.id"))
    area: Mapped[str]
    reaches_staff: Mapped[bool]
    body: Mapped[str]


class Draft(Owned):
    """The next version of a suite, while it can still change. There is one for each name at most."""

    __tablename__ = "drafts"
    __table_args__ = (UniqueConstraint("workspace_id", "name"),)

    name: Mapped[str]
    scorecard: Mapped[str]
    description: Mapped[str]
    extends: Mapped[str | None]
    # Counts the writes to its scenarios, so that an approval covers only what its page showed.
    revision: Mapped[int] = mapped_column(default=0)


class DraftScenario(Owned):
    """Proposed until someone approves it."""

    __tablename__ = "draft_scenarios"
    __table_args__ = (UniqueConstraint("draft_id", "scenario_id"),)

    draft_id: Mapped[int] = mapped_column(ForeignKey("drafts.id"))
    scenario_id: Mapped[str]
    # Its id before it was given another, until that change is published.
    former_id: Mapped[str | None]
    area: Mapped[str]
    body: Mapped[str]
    approved: Mapped[bool]
    # The draft's revision when this was last written.
    revision: Mapped[int]
    # Where it came from, in a few words for the person who approves it, and anything more that they should read.
    origin: Mapped[str]
    note: Mapped[str]
