from datetime import date, datetime

from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.models.agents import Agent
from app.models.base import Owned


class Measurement(Owned):
    """How an agent's trust stood after a sealed run or a spot check. Append-only, and outside the seal."""

    __tablename__ = "trust_measurements"

    agent_id: Mapped[int] = mapped_column(ForeignKey("agents.id", ondelete="CASCADE"), index=True)
    run_id: Mapped[int] = mapped_column(ForeignKey("runs.id", ondelete="CASCADE"), unique=True)
    # The sealed run that a spot check builds on. For a sealed run, itself.
    sealed_run_id: Mapped[int] = mapped_column(ForeignKey("runs.id", ondelete="CASCADE"), index=True)
    measured_at: Mapped[datetime]

    # What this run alone did.
    dimensions: Mapped[list[int]] = mapped_column(JSON)
    passed: Mapped[int]
    failed: Mapped[int]
    no_result: Mapped[int]

    # The whole scorecard, on each challenge's latest verdict.
    composite: Mapped[int | None]
    tier: Mapped[str | None]
    strongest_class: Mapped[str | None]
    # Whether it still bears the sealed result out.
    upholds_report: Mapped[bool]
    test_data: Mapped[bool]
    # By position in the suite.
    outcomes: Mapped[list[str]] = mapped_column(JSON, deferred=True)

    @property
    def drawn(self) -> bool:
        """A spot check that got no verdict only carries the last composite forward, so it is no point on a chart."""
        return self.composite is not None and self.passed + self.failed > 0


class ContinuousVerification(Owned):
    """The row outlives switching it off, so that switching it on again does not reset the day's count."""

    __tablename__ = "continuous_verifications"

    agent_id: Mapped[int] = mapped_column(ForeignKey("agents.id", ondelete="CASCADE"), unique=True)
    switched_on_by: Mapped[str]
    daily_cap: Mapped[int]
    # The next spot check, which moves on when one starts. Null while it is switched off.
    due_at: Mapped[datetime | None] = mapped_column(index=True)
    # Why the last spot check that was due did not start.
    problem: Mapped[str | None]
    # Requests to the agent that spot checks were allowed on that UTC day.
    day: Mapped[date | None]
    requests: Mapped[int] = mapped_column(default=0)

    agent: Mapped[Agent] = relationship()
