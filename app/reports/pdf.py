"""A report as a tagged PDF/A-3, with its sealed bytes and their signature inside."""

import base64
import re
import threading
from datetime import datetime
from functools import cache

from app.core.document import Document
from app.core.seal import fingerprint
from app.reports.page import APP, report_paper

_STATIC = APP / "static"
# Pango's font maps are not to be shared between threads.
_one_at_a_time = threading.Lock()


def report_pdf(document: Document, body: bytes, signature: bytes) -> bytes:
    import weasyprint
    from weasyprint.text.fonts import FontConfiguration

    # The fonts and the logo arrive as data: addresses. Nothing else is fetched, from the network or the disk.
    fetcher = weasyprint.URLFetcher(allowed_protocols={"data"})
    sealed_at = datetime.fromisoformat(document["sealed_at"])
    attachments = [
        weasyprint.Attachment(
            string=data, name=name, description=about, relationship=relationship, created=sealed_at, modified=sealed_at
        )
        for name, data, about, relationship in (
            ("report.json", body, "The sealed report", "Source"),
            ("report.json.sig", signature, "Its signature", "Supplement"),
        )
    ]
    with _one_at_a_time:
        fonts = FontConfiguration()
        pdf: bytes = weasyprint.HTML(string=report_paper(document, fingerprint(body)), url_fetcher=fetcher).write_pdf(
            stylesheets=[weasyprint.CSS(string=_styles(), font_config=fonts, url_fetcher=fetcher)],
            font_config=fonts,
            attachments=attachments,
            pdf_variant="pdf/a-3a",
            pdf_tags=True,
        )
    return pdf


@cache
def _styles() -> str:
    def inline(address: re.Match[str]) -> str:
        return f'url("data:font/woff2;base64,{base64.b64encode((_STATIC / address[1]).read_bytes()).decode()}")'

    names = ("base.css", "report.css", "report-print.css")
    styles = "\n".join((_STATIC / name).read_text(encoding="utf-8") for name in names)
    return re.sub(r'url\("([^"]+\.woff2)"\)', inline, styles)
