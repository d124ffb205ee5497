"""The files that a sealed report is handed over as."""

from app.core.sealed.document import Document
from app.core.sealed.seal import fingerprint
from app.reports.junit import report_junit
from app.reports.markdown import report_markdown
from app.reports.spreadsheet import report_csv

MEDIA_TYPES = {
    "report.json": "application/json",
    "report.json.sig": "application/json",
    "report.md": "text/markdown",
    "report.csv": "text/csv",
    "junit.xml": "application/xml",
    "report.pdf": "application/pdf",
}


def export(name: str, document: Document, body: bytes, signature: bytes) -> bytes:
    """One of the files of `MEDIA_TYPES`. `document` is `body`, parsed."""
    match name:
        case "report.json":
            return body
        case "report.json.sig":
            return signature
        case "report.md":
            return report_markdown(document, fingerprint(body)).encode()
        case "report.csv":
            return report_csv(document)
        case "junit.xml":
            return report_junit(document, fingerprint(body))
        case "report.pdf":
            # Only here, so that the other exports load neither the templates nor WeasyPrint.
            from app.reports.pdf import report_pdf

            return report_pdf(document, body, signature)
    raise KeyError(name)
