"""A sealed report out of the store, by its run or by its fingerprint."""

from datetime import datetime
from functools import lru_cache
from typing import Literal, NamedTuple

from sqlalchemy import select

from app.core.errors import InputError
from app.core.reports.seal import pasted_fingerprint
from app.models import Link, Report, Run, db
from app.models.keys import keys
from app.models.removals import ErasedReport
from app.models.reports import ReportPdf, superseded
from app.reports.loading import NotVerified, Verified, load_report

# By the bytes themselves, so that a change to the store is always seen.
_load = lru_cache(maxsize=4)(load_report)


class BrokenSeal(InputError):
    def __init__(self) -> None:
        super().__init__("The stored report no longer matches its seal. Restore it from a backup.")


def report_of(run: Run) -> Report | None:
    """Its latest edition."""
    return db.session.scalar(select(Report).filter_by(run_id=run.id).order_by(Report.edition.desc()).limit(1))


def language_of(report: Report) -> str:
    """Known without opening it."""
    return db.session.get_one(Run, report.run_id).inputs.language


def open_report(report: Report) -> Verified:
    """Raises BrokenSeal unless its bytes are the ones that this installation signed and listed."""
    try:
        sealed = _load(report.body, report.signature, frozenset([keys().signer.fingerprint]))
    except NotVerified:
        raise BrokenSeal from None
    if (sealed.sha256, sealed.body) != (report.sha256, report.body):
        raise BrokenSeal
    return sealed


class Match(NamedTuple):
    """All that this installation tells the public about a fingerprint."""

    sealed_at: datetime
    withdrawn: bool
    superseded: bool
    # The fingerprint is that of its PDF.
    is_pdf: bool


def was_erased(**equal: str) -> bool:
    return db.session.scalar(select(ErasedReport.id).filter_by(**equal)) is not None


def look_up(pasted: str) -> Match | Literal["erased"] | None:
    """None if no report or PDF from here has this fingerprint. Raises InputError for text that is no fingerprint."""
    sha256 = pasted_fingerprint(pasted)
    if sha256 is None:
        raise InputError(
            "That is not a fingerprint, which is 64 of the characters 0–9 and a–f. Copy all of it from the foot of "
            "the report.",
            "fingerprint",
        )
    of_pdf = db.session.scalar(select(ReportPdf.report_id).filter_by(sha256=sha256))
    query = select(Report.created_at, Link.withdrawn_at.is_not(None), superseded()).join(Report.link)
    found = db.session.execute(query.where(Report.id == of_pdf if of_pdf else Report.sha256 == sha256)).first()
    if found:
        return Match._make([*found, bool(of_pdf)])
    return "erased" if was_erased(sha256=sha256) or was_erased(pdf_sha256=sha256) else None
