"""A report's PDF is drawn when it is first wanted, then signed and kept, so that every copy has the same bytes."""

import logging

from sqlalchemy import delete, select
from sqlalchemy.orm import undefer

from app.core.reports.seal import fingerprint
from app.models import Agent, Report, db, lock
from app.models.keys import keys
from app.models.reports import ReportPdf
from app.models.tasks import ACTIVE, Task
from app.reports.pdf_characters import lacks_characters
from app.reports.pdf_signature import signed_pdf
from app.services.reports.stored import BrokenSeal
from app.services.tasks import DRAWING, latest_task, start_task

log = logging.getLogger(__name__)

_NO_FONT = (
    "The PDF of run %s marks some characters as not drawn, because no font here has them. For later PDFs, install "
    "more fonts (on Debian: fonts-noto-core, fonts-noto-cjk and fonts-noto-color-emoji)."
)


def stored_pdf(report: Report) -> bytes | None:
    """Raises BrokenSeal if it is no longer the file that the seal check knows."""
    pdf = db.session.scalar(select(ReportPdf).filter_by(report_id=report.id).options(undefer(ReportPdf.contents)))
    if pdf and fingerprint(pdf.contents) != pdf.sha256:
        raise BrokenSeal
    return pdf.contents if pdf else None


def keep_pdf(report: Report, drawn: bytes) -> bytes:
    """Returns the report's PDF, which is another if someone else drew it first."""
    if lacks_characters(drawn):
        log.error(_NO_FONT, report.run_id)
    pdf = signed_pdf(drawn, keys().signer)
    lock(Agent, report.agent_id)
    if earlier := stored_pdf(report):
        return earlier
    ours = {"workspace_id": report.workspace_id, "report_id": report.id}
    db.session.add(ReportPdf(sha256=fingerprint(pdf), contents=pdf, **ours))
    return pdf


def start_drawing(report: Report) -> None:
    task = start_task(report.workspace_id, DRAWING, _subject(report), "A download", report_id=report.id)
    # Anyone with the link can start one, so those that failed must not pile up.
    earlier = delete(Task).filter_by(workspace_id=task.workspace_id, kind=DRAWING, subject=task.subject)
    db.session.execute(earlier.where(Task.state.not_in(ACTIVE)))


def latest_drawing(report: Report) -> Task | None:
    return latest_task(report.workspace_id, DRAWING, _subject(report))


def _subject(report: Report) -> str:
    return f"{report.run_id}/{report.edition}"
