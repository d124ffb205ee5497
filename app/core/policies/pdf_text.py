"""A PDF's text as Markdown. A PDF holds only placed letters, so structure is inferred from size and spacing."""

import io
import logging
import re
import threading
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from itertools import pairwise
from typing import Any

import pypdf
import pypdfium2

from app.core import limits
from app.core.errors import InputError
from app.core.policies.pdf_page import LIST_MARKER, Page, Piece
from app.core.policies.pdf_tables import Table, lines_and_tables, run_on
from app.core.policies.policy_text import BULLETS, PolicyText, TooLong, markdown_table
from app.core.text import shorten

PDF_PAGES = 300
PDF_DRAWING_BYTES = 8_000_000

Blocks = list[Piece | Table]

_PAGE_NUMBER = re.compile(r"(?:(?:page|seite|pagina) )?\d+ ?(?:of|/|von|sur|din) ?\d+|(?:page|seite|pagina) \d+", re.I)
_DRAWS = re.compile(rb"(/[^\s/]+)\s+Do\b")
# PDFium may be used by one thread at a time.
_PDFIUM = threading.Lock()

# pypdf warns of every flaw that it repairs, and nobody can act on those.
logging.getLogger("pypdf").setLevel(logging.ERROR)


def read_pdf(data: bytes, name: str) -> PolicyText:
    """Raises InputError."""
    try:
        _check(data, name)
        pages = _pages(data, name)
    except InputError:
        raise
    except Exception as error:  # A damaged PDF fails in many ways.
        raise InputError(f"{name} cannot be read as a PDF. Export it again, or upload it as .docx.") from error
    blocks = _without_margins([lines_and_tables(page) for page in pages], [page.height for page in pages])
    if not any(blocks):
        raise InputError(
            f"{name} has no text in it, as happens with a scan. Upload the original, or run text recognition on it."
        )
    unruled = [any(isinstance(block, Table) and not block.ruled for block in page) for page in blocks]
    return PolicyText(
        _markdown(blocks),
        _on_pages("Pictures, drawn symbols or form fields on {} were not read.", [p.has_pictures for p in pages])
        + _on_pages(" Some letters on {} cannot be read from their fonts.", [page.garbled > 0 for page in pages]),
        _on_pages("Tables on {} have no lines around their cells, so were read by their spacing.", unruled),
    )


def _too_long(name: str) -> TooLong:
    return TooLong(f"{name} is too long for a policy. Keep only the pages that a support agent needs.")


def _check(data: bytes, name: str) -> None:
    """PDFium unpacks whatever it is given, so the limits are checked first."""
    reader = pypdf.PdfReader(io.BytesIO(data))
    # One that only restricts printing opens with the empty password.
    if reader.is_encrypted and not reader.decrypt(""):
        raise InputError(f"{name} has a password. Save a copy without one, and upload that.")
    if len(reader.pages) > PDF_PAGES:
        raise InputError(f"{name} has more than {PDF_PAGES} pages. Keep only those that a support agent needs.")
    size = 0
    drawings: list[tuple[Any, Any]] = [(page.get_contents(), page.get("/Resources", {})) for page in reader.pages]
    for stream, resources in drawings:
        instructions = b"" if stream is None else stream.get_data()
        if (size := size + len(instructions)) > PDF_DRAWING_BYTES:
            raise _too_long(name)
        # A drawing may use others, any number of times.
        for used in _DRAWS.findall(instructions):
            others = resources["/XObject"] if "/XObject" in resources else {}  # noqa: SIM401
            if (key := used.decode("latin-1")) in others and others[key].get("/Subtype") == "/Form":
                drawings.append((others[key], others[key].get("/Resources", resources)))


def _pages(data: bytes, name: str) -> list[Page]:
    pages, characters = [], 0
    with _PDFIUM, closing(pypdfium2.PdfDocument(data)) as document:
        for each in document:
            with closing(each), closing(each.get_textpage()) as text:
                if (characters := characters + text.count_chars()) > limits.POLICY_CHARACTERS * 1.2:
                    raise _too_long(name)
                pages.append(Page(each, text))
    if sum(page.garbled for page in pages) > characters / 20:
        raise InputError(f"The letters of {name} cannot be read from its fonts. Upload it as .docx, or paste its text.")
    return pages


def _on_pages(sentence: str, found: Sequence[bool]) -> str:
    numbers = [str(number) for number, here in enumerate(found, 1) if here]
    return sentence.format(f"page{'s' if numbers[1:] else ''} {shorten(', '.join(numbers), 60)}") if numbers else ""


def _without_margins(pages: list[Blocks], heights: list[float]) -> list[Blocks]:
    """Drops page numbers, and the header or footer that nearly every page repeats."""

    def shape(line: Piece) -> tuple[str, int]:
        return _PAGE_NUMBER.sub("", line.text), round(line.y)

    edges = []
    for blocks, height in zip(pages, heights, strict=True):
        lines = sorted((block for block in blocks if isinstance(block, Piece)), key=lambda line: line.y)
        edges.append([line for line in lines[:1] + lines[-1:] if not height * 0.12 < line.y < height * 0.88])
    seen = Counter(each for lines in edges for each in set(map(shape, lines)))
    kept = []
    for number, (blocks, lines) in enumerate(zip(pages, edges, strict=True), 1):
        numbered = ("", str(number), str(number - 1))
        margins = [e for e in lines if shape(e)[0].strip("-– ") in numbered or seen[shape(e)] > max(2, len(pages) / 2)]
        kept.append([block for block in blocks if block not in margins])
    return kept


def _markdown(pages: list[Blocks]) -> str:
    text_pages = [[block for block in blocks if isinstance(block, Piece)] for blocks in pages]
    letters: Counter[float] = Counter()
    for blocks in pages:
        for block in blocks:
            letters[block.size] += len(block.text) if isinstance(block, Piece) else len(str(block.rows))
    body = letters.most_common(1)[0][0] or 1
    larger = sorted((size for size in letters if size > body * 1.08), reverse=True)
    # A line that stops in mid-sentence shows how far apart the lines of one paragraph are.
    wrapped = [b.y - a.y for lines in text_pages for a, b in pairwise(lines) if a.y < b.y and b.text[:1].islower()]
    leading = min(sorted(wrapped)[len(wrapped) // 2], body * 2.4) if wrapped else body * 1.25

    parts: list[str] = []
    indents: list[float] = []
    last, last_level = None, 0
    for blocks in _with_tables_joined(pages):
        for line in blocks:
            if isinstance(line, Table):
                parts.append(f"\n\n{markdown_table(line.rows)}")
                last, last_level, indents = None, 0, []
                continue
            if last is None or last.y > line.y or line is blocks[0]:
                close = bool(last and not last_level and last.text[-1] not in ".!?:" and last.size == line.size)
            else:
                close = line.y - last.y < leading * 1.15 * max(1, line.size / body)
            level = larger.index(line.size) + 1 if line.size in larger else 0
            if not level and line.bold and not close and len(line.text) < 80 and line.text[-1] not in ".,;":
                level = len(larger) + 1
            marker, _, item = line.text.partition(" ")
            level = 0 if marker in BULLETS else level
            if level:
                indents = []
                parts.append(" " if close and level == last_level else f"\n\n{'#' * min(level, 6)} ")
                parts.append(line.text)
            elif item and LIST_MARKER.fullmatch(marker):
                start = "\n" if indents else "\n\n"
                indents = [*(x for x in indents if x < line.left - body), line.left]
                bullet = "-" if marker in f"{BULLETS}*–-" else marker if marker[0].isdigit() else f"- {marker}"
                parts.append(f"{start}{'    ' * (len(indents) - 1)}{bullet} {item}")
            elif last and close and not last_level:
                parts.append(("\n" if _ends_on_purpose(last, line) else run_on(last.text, line.text)) + line.text)
            else:
                indents = []
                parts.append(f"\n\n{line.text}")
            last, last_level = line, level
    return "".join(parts)


def _ends_on_purpose(line: Piece, following: Piece) -> bool:
    """As in an address or a list of opening hours, and not because the line was full."""
    short = len(line.text) < 40 or (line.y < following.y and line.right < following.right - 8 * line.size)
    return not following.text[0].islower() and (short or (line.text[-1] in ".:;" and following.text[0].isdigit()))


def _with_tables_joined(pages: list[Blocks]) -> list[Blocks]:
    """A table that goes on overleaf keeps its header, and has it once."""
    last = None
    for blocks in filter(None, pages):
        first = blocks[0]
        if isinstance(last, Table) and isinstance(first, Table) and len(last.rows[0]) == len(first.rows[0]):
            last.rows += first.rows[first.rows[0] == last.rows[0] :]
            del blocks[0]
        last = blocks[-1] if blocks else last
    return pages
