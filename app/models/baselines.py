from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.models.base import Owned


class PinnedBaseline(Owned):
    """The run that an agent's later runs of a suite are compared with, in place of whichever came last."""

    __tablename__ = "pinned_baselines"
    __table_args__ = (UniqueConstraint("agent_id", "suite_name"),)

    agent_id: Mapped[int] = mapped_column(ForeignKey("agents.id"))
    suite_name: Mapped[str]
    run_id: Mapped[int] = mapped_column(ForeignKey("runs.id"))
