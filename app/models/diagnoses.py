from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.models.agents import PolicyVersion
from app.models.base import Owned
from app.models.runs import Run


class Diagnosis(Owned):
    """A model's account of one failed scenario. A proposed change is then approved or rejected, once."""

    __tablename__ = "diagnoses"
    __table_args__ = (Index(None, "run_id", "position"),)

    agent_id: Mapped[int] = mapped_column(ForeignKey("agents.id"), index=True)
    run_id: Mapped[int] = mapped_column(ForeignKey("runs.id"))
    position: Mapped[int]
    title: Mapped[str]
    # The version that was the newest when the model was asked, which need not be the run's.
    policy_version_id: Mapped[int] = mapped_column(ForeignKey("policy_versions.id"))
    model: Mapped[str]

    # `change`, `addition` where the policy is silent, or `agent` where the policy is right.
    kind: Mapped[str]
    # In the policy's own characters. Empty if none was quoted.
    passage: Mapped[str]
    # The proposal: `wording` in the place of the policy's characters from `span_start` up to `span_end`.
    span_start: Mapped[int]
    span_end: Mapped[int]
    wording: Mapped[str]
    # The lines of its diff, kept so that listing diagnoses reads no policy.
    changes: Mapped[list[dict[str, Any]]] = mapped_column(JSON)
    # The model's words about the conversation. Null once erased.
    explanation: Mapped[str | None]
    advice: Mapped[str | None]

    # `approved` or `rejected`.
    decision: Mapped[str | None]
    decided_by: Mapped[str | None]
    decided_at: Mapped[datetime | None]

    run: Mapped[Run] = relationship(lazy="joined")
    policy: Mapped[PolicyVersion] = relationship(lazy="joined")
