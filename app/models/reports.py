from datetime import datetime
from functools import cache
from typing import NamedTuple

from sqlalchemy import ColumnElement, ForeignKey, UniqueConstraint, exists
from sqlalchemy.orm import Mapped, aliased, mapped_column, relationship

from app.core.records import Record
from app.models.base import Encrypted, Owned, Typed
from app.models.runs import Run


class PartScore(Record):
    grade: str | None
    score: str | None
    caveat: str | None


class PartScores(Record):
    by_run: dict[int, PartScore]


class Report(Owned):
    """Sealed bytes; append-only. Those of a run of several suites belong to its lead."""

    __tablename__ = "reports"
    __table_args__ = (UniqueConstraint("agent_id", "position"), UniqueConstraint("run_id", "edition"))

    agent_id: Mapped[int] = mapped_column(ForeignKey("agents.id"))
    run_id: Mapped[int] = mapped_column(ForeignKey("runs.id"))
    # Its place in the agent's chain, from 1.
    position: Mapped[int]
    # A run's report is edition 1. Each later edition supersedes the one before.
    edition: Mapped[int] = mapped_column(default=1)
    sha256: Mapped[str] = mapped_column(unique=True)
    # Copied from the sealed bytes, for lists. Of several suites: the worst one's, and then each one's.
    grade: Mapped[str | None]
    score: Mapped[str | None]
    caveat: Mapped[str | None]
    parts: Mapped[PartScores | None] = mapped_column(Typed(PartScores))
    signature: Mapped[bytes] = mapped_column(deferred=True, deferred_group="sealed")
    body: Mapped[bytes] = mapped_column(deferred=True, deferred_group="sealed")

    link: Mapped["Link"] = relationship(back_populates="report", lazy="joined")
    timestamp: Mapped["Timestamp | None"] = relationship(back_populates="report")

    @property
    def timestamp_reply(self) -> bytes | None:
        return self.timestamp.reply if self.timestamp else None

    def scored(self, part: Run) -> "Scored":
        listed = self.parts.by_run[part.id] if self.parts else self
        return Scored(part, self, listed.grade, listed.score, listed.caveat)


class Scored(NamedTuple):
    """What a report says of one suite, for lists."""

    run: Run
    report: Report
    grade: str | None
    score: str | None
    caveat: str | None

    @property
    def figure(self) -> str:
        """What stands beside its grade."""
        score = self.score and self.run.suite.scoring.with_unit(self.score)
        return ", ".join(filter(None, [score, self.caveat]))


@cache
def superseded() -> ColumnElement[bool]:
    """Whether a later edition of the report has been sealed."""
    later = aliased(Report)
    return exists().where(later.run_id == Report.run_id, later.edition > Report.edition)


class ReportPdf(Owned):
    """As it was first drawn and signed; append-only."""

    __tablename__ = "report_pdfs"

    report_id: Mapped[int] = mapped_column(ForeignKey("reports.id"), unique=True)
    sha256: Mapped[str] = mapped_column(unique=True)
    contents: Mapped[bytes] = mapped_column(deferred=True)


class Timestamp(Owned):
    """An authority's RFC 3161 reply for a report or, until that comes, when to ask and why the last attempt failed."""

    __tablename__ = "timestamps"

    report_id: Mapped[int] = mapped_column(ForeignKey("reports.id"), unique=True)
    due_at: Mapped[datetime | None] = mapped_column(index=True)
    problem: Mapped[str | None]
    reply: Mapped[bytes | None]

    report: Mapped[Report] = relationship(back_populates="timestamp")


class Link(Owned):
    """How a report is shared. All of this is outside the seal."""

    __tablename__ = "links"

    report_id: Mapped[int] = mapped_column(ForeignKey("reports.id"), unique=True)
    token: Mapped[str] = mapped_column(Encrypted())
    token_sha256: Mapped[str] = mapped_column(unique=True)
    expires_at: Mapped[datetime]
    withdrawn_at: Mapped[datetime | None]

    report: Mapped[Report] = relationship(back_populates="link")


class TranscriptLink(Owned):
    """Opens a run's conversations to whoever holds it. Revoking deletes the row."""

    __tablename__ = "transcript_links"

    run_id: Mapped[int] = mapped_column(ForeignKey("runs.id"), unique=True)
    token: Mapped[str] = mapped_column(Encrypted())
    token_sha256: Mapped[str] = mapped_column(unique=True)
    # The earliest expiry that the report's link has had since this was issued, so that no new link revives it.
    expires_at: Mapped[datetime]
    issued_by: Mapped[str]


class VendorReply(Owned):
    """Left by a holder of the run's transcript link, and shown with every edition of its report."""

    __tablename__ = "vendor_replies"
    __table_args__ = (UniqueConstraint("run_id", "number"),)

    run_id: Mapped[int] = mapped_column(ForeignKey("runs.id"))
    number: Mapped[int]
    author: Mapped[str]
    text: Mapped[str]
