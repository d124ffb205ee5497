"""A report as a tagged PDF/A-3, with its sealed bytes and their signature inside."""

import atexit
import gc
import logging
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import pydyf
import weasyprint
from PIL import ImageFile
from weasyprint.text.fonts import FontConfiguration

from app.reports.loading import Verified
from app.reports.page import APP, report_paper
from app.reports.pdf_characters import uncertain_in
from app.reports.pdf_shortcuts import shortcuts

# Importing WeasyPrint turns this on for the whole process, and half an uploaded logo would then be accepted.
ImageFile.LOAD_TRUNCATED_IMAGES = False
for shortcut in shortcuts():
    setattr(*shortcut)

_STATIC = APP / "static"
# Pango's font maps are not to be shared between threads.
_one_at_a_time = threading.Lock()


def report_pdf(sealed: Verified, base_url: str | None) -> bytes:
    """Not yet signed."""
    sealed_at = sealed.report.sealed_at
    attachments = [
        weasyprint.Attachment(
            string=data, name=name, description=about, relationship=relationship, created=sealed_at, modified=sealed_at
        )
        for name, data, about, relationship in (
            ("report.json", sealed.body, "The sealed report", "Source"),
            ("report.json.sig", sealed.signature, "Its signature", "Supplement"),
        )
    ]
    with _one_at_a_time, _no_garbage_collection():
        styles, fonts = _styles()
        paper = report_paper(sealed, base_url)
        if undrawn := _without_a_font(uncertain_in(paper)):
            paper = report_paper(sealed, base_url, undrawn)
        pdf: bytes = weasyprint.HTML(string=paper, url_fetcher=_fetcher()).write_pdf(
            stylesheets=[styles],
            font_config=fonts,
            attachments=attachments,
            pdf_variant="pdf/a-3a",
            pdf_tags=True,
            finisher=_leave_metadata_readable,
        )
    return pdf


def _leave_metadata_readable(_document: weasyprint.Document, pdf: pydyf.PDF) -> None:
    """For `lacks_characters`."""
    for each in pdf.objects:
        if isinstance(each, pydyf.Stream) and each.extra.get("Type") == "/Metadata":
            each.compress = False


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Nearly everything that is made is needed until the end, so looking for garbage only takes time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def _without_a_font(characters: list[str]) -> list[str]:
    """Only drawing them shows which, since any of the server's fonts may step in."""
    if not characters:
        return []
    styles, fonts = _styles()
    trial = weasyprint.HTML(string=" ".join(characters)).render(stylesheets=[styles], font_config=fonts)
    trial.write_pdf()
    return sorted({chr(point) for font in trial.fonts.values() for point in font.missing})


def _fetcher() -> weasyprint.URLFetcher:
    """The logo arrives as a data: address. Nothing else is fetched, from the network or the disk."""
    return weasyprint.URLFetcher(allowed_protocols={"data"})


@cache
def _styles() -> tuple[weasyprint.CSS, FontConfiguration]:
    names = ("base.css", "report.css", "report-print.css", "report-pdf.css")
    base, *others = ((_STATIC / name).read_text(encoding="utf-8") for name in names)
    styles = "\n".join([re.sub(r"@font-face\s*{[^}]*}", "", base), *others])
    fonts, files = FontConfiguration(), weasyprint.URLFetcher(allowed_protocols={"file"})
    # It keeps copies of the fonts in a temporary folder, and a command does not collect its garbage when it ends.
    atexit.register(fonts.__del__)
    # It would warn of each rule in the shared style sheets that only a browser needs.
    logging.getLogger("weasyprint").setLevel(logging.ERROR)
    return weasyprint.CSS(string=styles, base_url=_STATIC / "base.css", font_config=fonts, url_fetcher=files), fonts
