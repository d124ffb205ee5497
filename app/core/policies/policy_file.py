"""An uploaded policy as Markdown. The readers of Word, PDF and HTML are slow to import, so are imported on use."""

import re
from pathlib import PurePath

from app.core import limits
from app.core.errors import InputError
from app.core.policies.policy_text import BULLETS, PolicyText, check_length
from app.core.text import clean, decode, tidy

DOCUMENT_SUFFIXES = (".md", ".markdown", ".txt", ".csv", ".html", ".htm", ".docx", ".pdf")

# Both Word's old format and a .docx with a password start like this.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
# A download may leave a few bytes before it.
_PDF = re.compile(rb"%PDF-\d\.\d[ \t]*[\r\n]")
_BULLET = re.compile(rf"^([ \t]*)[{BULLETS}][ \t\xa0]*", re.MULTILINE)
_HTML = re.compile(
    rb"(?:\xef\xbb\xbf)?(?:\s|<\?xml[^>]*>|<!--.*?-->)*+<(?:!doctype html|html|head|body|meta|script|style)[\s>]",
    re.IGNORECASE | re.DOTALL,
)
# These decode as text, but the text is a program's and not the author's.
_NOT_PROSE_SUFFIXES = (".pdf", ".docx", ".doc", ".rtf", ".eml", ".mht", ".mhtml", ".svg", ".fodt")
_NOT_PROSE = re.compile(r"\A(?:\{\\rtf|%!PS)|^MIME-Version: 1\.0|<\?mso-application|<office:document", re.MULTILINE)
_SHORTCUT_SUFFIXES = (".gdoc", ".url", ".webloc")
_GIT_LFS = b"version https://git-lfs"


class EmptyFile(InputError):
    pass


def read_policy_file(data: bytes, name: str) -> PolicyText:
    """The format is told from the content, since people rename files. Raises InputError."""
    read = _read(data, name)
    text = _BULLET.sub(r"\1- ", re.sub(r"\r\n?", "\n", clean(read.text))).strip()
    check_length(len(text), name)
    if tidy(text):
        return read._replace(text=text)
    if read.caveat:
        raise InputError(f"{name} has no text that can be read. {read.caveat}")
    raise EmptyFile(f"{name} has no text in it.")


def is_html(data: bytes, name: str) -> bool:
    return name.lower().endswith((".html", ".htm")) or bool(_HTML.match(data[:10_000]))


def _read(data: bytes, name: str) -> PolicyText:
    suffix = PurePath(name).suffix.lower()
    if data.startswith(_COMPOUND_FILE):
        raise InputError(f"{name} is an old Word file, or has a password. Save it as .docx with no password.")
    if data.startswith(_GIT_LFS) or suffix in _SHORTCUT_SUFFIXES:
        raise InputError(f"{name} only points to a document that is kept elsewhere. Download the document itself.")
    if data.startswith(b"PK\x03\x04"):
        from app.core.policies.word_text import read_word

        return read_word(data, name)
    if data.lstrip().startswith(b"%PDF-") or _PDF.search(data[:1024]):
        from app.core.policies.pdf_text import read_pdf

        return read_pdf(data, name)
    if suffix not in _NOT_PROSE_SUFFIXES:
        if not data.strip():
            return PolicyText("")
        if is_html(data, name):
            return _read_html(data, name)
        # No character takes more than four bytes.
        check_length(len(data) // 4, name)
        text = decode(data, name)
        if is_html(text.encode(), name):
            return _read_html(text, name)
        if not _NOT_PROSE.search(text[:1024]):
            return PolicyText(text)
    raise InputError(f"{name} cannot be read. Save it again as .docx, PDF, Markdown or plain text.")


def _read_html(html: bytes | str, name: str) -> PolicyText:
    from app.core.policies.web_page import NOT_ARTICLES, read_web_page

    if len(html) > limits.REPLY_BYTES:
        raise InputError(f"{name} is a web page of over {limits.REPLY_BYTES // 1_000_000} MB. Save it as PDF.")
    page = read_web_page(html, name)
    if page.kind in ("sign_in", "empty"):
        raise InputError(f"{name} is not an article. {NOT_ARTICLES[page.kind]} Save the page as PDF instead.")
    return page.article
