"""The files that a sealed report is handed over as."""

from collections.abc import Callable

from app.core.errors import InputError
from app.reports.junit import report_junit
from app.reports.loading import Verified
from app.reports.markdown import report_markdown
from app.reports.pull_request import PULL_REQUEST, pull_request
from app.reports.spreadsheet import report_csv

# Each file's media type, and what makes it.
_FILES: dict[str, tuple[str, Callable[[Verified], bytes]]] = {
    "report.json": ("application/json", lambda sealed: sealed.body),
    "report.json.sig": ("application/json", lambda sealed: sealed.signature),
    "report.md": ("text/markdown", lambda sealed: report_markdown(sealed.report, sealed.sha256).encode()),
    "report.csv": ("text/csv", lambda sealed: report_csv(sealed.report)),
    "junit.xml": ("application/xml", lambda sealed: report_junit(sealed.report, sealed.sha256)),
    PULL_REQUEST: ("text/markdown", lambda sealed: pull_request(sealed.report, sealed.sha256).encode()),
}
EXPORTS = tuple(_FILES)
# These two are kept in the store, since they could not be made again with the same bytes.
PDF, TIMESTAMP = "report.pdf", "report.json.tsr"
# The files that every report has.
MEDIA_TYPES = {name: media_type for name, (media_type, _) in _FILES.items()} | {PDF: "application/pdf"}
DOWNLOADS = MEDIA_TYPES | {TIMESTAMP: "application/timestamp-reply"}


def export(name: str, sealed: Verified) -> bytes:
    _, make = _FILES[name]
    return make(sealed)


def pdf_renderer() -> Callable[[Verified, str | None], bytes]:
    """Imported only here, so that the other exports load neither the templates nor WeasyPrint."""
    try:
        from app.reports.pdf import report_pdf
    except OSError as error:
        raise InputError(
            "This installation cannot draw PDFs, because Pango is missing. Its operator can install it (on Debian: "
            "libpangoft2-1.0-0 and libharfbuzz-subset0). Until then, use “Print or save as PDF” on the report."
        ) from error
    return report_pdf
