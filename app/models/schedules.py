from collections.abc import Collection
from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, select
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.models.agents import Agent
from app.models.base import Owned, db
from app.models.runs import Run
from app.models.suites import StoredSuite


class Schedule(Owned):
    __tablename__ = "schedules"

    agent_id: Mapped[int] = mapped_column(ForeignKey("agents.id", ondelete="CASCADE"), index=True)
    suite_id: Mapped[int] = mapped_column(ForeignKey("suites.id"))
    # In a run of several suites, those after the first.
    later_suite_ids: Mapped[list[int] | None] = mapped_column(JSON)
    options: Mapped[dict[str, Any]] = mapped_column(JSON)
    timing: Mapped[dict[str, Any]] = mapped_column(JSON)
    created_by: Mapped[str]

    # It moves on each time that the schedule is due. Null while the schedule is paused.
    due_at: Mapped[datetime | None] = mapped_column(index=True)
    pause_reason: Mapped[str | None]

    # The last time that it was due left either a run or the reason that none could start.
    fired_at: Mapped[datetime | None]
    run_id: Mapped[int | None] = mapped_column(ForeignKey("runs.id", ondelete="SET NULL"))
    problem: Mapped[str | None]
    # How often it was due since its last sealed run. The latest counts, however it ends.
    streak: Mapped[int] = mapped_column(default=0)

    agent: Mapped[Agent] = relationship()
    run: Mapped[Run | None] = relationship(lazy="joined")

    @property
    def suite_ids(self) -> list[int]:
        return [self.suite_id, *(self.later_suite_ids or ())]

    @property
    def suites(self) -> list[StoredSuite]:
        return [db.session.get_one(StoredSuite, suite_id) for suite_id in self.suite_ids]

    @suites.setter
    def suites(self, stored: list[StoredSuite]) -> None:
        self.suite_id, *self.later_suite_ids = (suite.id for suite in stored)

    @property
    def follows_policy(self) -> bool:
        """It runs the policy suite as that stands on the day, and `suites` has only the version that it last took."""
        return "follows_policy" in self.options

    @property
    def run_options(self) -> dict[str, Any]:
        return {name: value for name, value in self.options.items() if name != "follows_policy"}


def schedules_with(workspace_id: int, suite_ids: Collection[int]) -> list[Schedule]:
    """Those that run any of these suites."""
    schedules = db.session.scalars(select(Schedule).filter_by(workspace_id=workspace_id))
    return [schedule for schedule in schedules if any(each in suite_ids for each in schedule.suite_ids)]
