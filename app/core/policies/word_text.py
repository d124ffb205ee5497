"""A Word document as Markdown. mammoth converts it, once what mammoth would lose has been written out as text."""

import io
import re
import zipfile
from collections import defaultdict

import mammoth
from lxml import etree

from app.core.errors import InputError
from app.core.policies.html_text import html_as_markdown
from app.core.policies.numbering import numeral
from app.core.policies.policy_text import BULLETS, PICTURES_NOT_READ, PolicyText, check_length, superscript
from app.core.policies.symbols import in_unicode

WORD_XML_BYTES = 12_000_000

_TEXT = re.compile(rb"<w:t(?: [^<>]*)?>([^<]*)")
_BODY = re.compile(r"word/document\d*\.xml")
# Every list has bullets, since each item's number is by then part of its text.
_STYLE_MAP = "\n".join(
    ["p[style-name='Title'] => h1:fresh"]
    + [f"p[style-name='Heading {level}'] => h{min(level, 6)}:fresh" for level in range(1, 10)]
    + [f"p:ordered-list({level}) => {'ul > li > ' * (level - 1)}ul > li:fresh" for level in range(1, 10)]
)
_NUMERALS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
# Also charts and shapes, but not a text box, which is read.
_PICTURES = etree.XPath(
    "boolean(//*[local-name()='drawing' or local-name()='pict' or local-name()='object']"
    "[not(.//*[local-name()='txbxContent'])])"
)


def read_word(data: bytes, name: str) -> PolicyText:
    """Raises InputError."""
    try:
        parts = _parts(data, name)
        main = next(filter(_BODY.fullmatch, parts))
        check_length(len(b"".join(_TEXT.findall(parts[main])).decode(errors="replace")), name)
        body = _parse(parts[main])
        _write_symbols(body)
        _write_skipped_cells(body)
        _Lists(*(_parse(parts.get(f"word/{part}.xml", b"<none/>")) for part in ("numbering", "styles"))).label(body)
        with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
            for path, content in (parts | {main: etree.tostring(body)}).items():
                archive.writestr(path, content)
        html = mammoth.convert_to_html(
            file, style_map=_STYLE_MAP, convert_image=lambda _: [], include_embedded_style_map=False
        ).value
        text = html_as_markdown(html, name, links=True)
    except InputError:
        raise
    except Exception as error:  # A damaged file fails in the zip, the XML or the reader, each in its own way.
        raise InputError(f"{name} cannot be read as a Word document. Save it as .docx or PDF and try again.") from error
    unread = {
        PICTURES_NOT_READ: _PICTURES(body),
        "Its formulas were not read.": body.find(".//{*}oMath") is not None,
        "Its embedded documents were not read.": body.find(".//{*}altChunk") is not None,
    }
    return PolicyText(text, " ".join(sentence for sentence, found in unread.items() if found))


def _parts(data: bytes, name: str) -> dict[str, bytes]:
    """Pictures and fonts are never unpacked."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
    if sum(part.file_size for part in parts) > WORD_XML_BYTES:
        raise InputError(
            f"{name} unpacks to more than {WORD_XML_BYTES // 1_000_000} MB. Copy the policy into a new document."
        )
    return {part.filename: archive.open(part).read(part.file_size) for part in parts}


def _parse(xml: bytes) -> etree._Element:
    return etree.fromstring(xml, etree.XMLParser(resolve_entities=False))


def _get(element: etree._Element | None, path: str, attribute: str = "val") -> str | None:
    """Whatever the namespace, for Word writes either of two."""
    found = element if element is None or not path else element.find("{*}" + path.replace("/", "/{*}"))
    return None if found is None else found.get(_beside(found, attribute), "")


def _beside(element: etree._Element, name: str) -> str:
    return f"{element.tag.rpartition('}')[0]}}}{name}"


def _in_font(text: str, styled: etree._Element) -> str:
    return in_unicode(text, _get(styled, "rPr/rFonts", "ascii") or "")


def _write_symbols(body: etree._Element) -> None:
    for run in list(body.iter("{*}r")):
        if _get(run, "rPr/vanish") in ("", "1", "true", "on"):
            run.getparent().remove(run)
        for text in run.iterfind("{*}t"):
            text.text = _in_font(text.text or "", run)
            # LibreOffice may raise a footnote's number this way.
            if re.fullmatch(r"[1-9]\d*", _get(run, "rPr/position") or "") and text.text.isdigit():
                text.text = superscript(text.text)
    for line in body.iter("{*}dstrike"):
        line.tag = _beside(line, "strike")


def _write_skipped_cells(body: etree._Element) -> None:
    """A row whose first cells were deleted keeps its place under the later headings."""
    for row in list(body.iter("{*}tr")):
        if (skipped := _get(row, "trPr/gridBefore")) not in (None, "", "0"):
            cell = etree.Element(_beside(row, "tc"))
            settings = etree.SubElement(cell, _beside(row, "tcPr"))
            etree.SubElement(settings, _beside(row, "gridSpan"), {_beside(row, "val"): skipped})
            row.find("{*}trPr").addnext(cell)


class _Lists:
    """Counts as Word does: a list goes on after other text, and a level starts again after a higher one."""

    def __init__(self, numbering: etree._Element, styles: etree._Element) -> None:
        self._styles = {_get(style, "", "styleId"): style for style in styles.iterfind("{*}style")}
        self._lists = {_get(each, "", "numId"): each for each in numbering.iterfind("{*}num")}
        self._kinds = {_get(each, "", "abstractNumId"): each for each in numbering.iterfind("{*}abstractNum")}
        self._counts: defaultdict[etree._Element, dict[int, int]] = defaultdict(dict)
        self._restarted: set[tuple[str | None, int]] = set()

    def label(self, body: etree._Element) -> None:
        for paragraph in list(body.iter("{*}p")):
            removed = any(_get(paragraph, f"pPr/rPr/{change}") is not None for change in ("del", "moveFrom"))
            if not removed and (label := self._next_label(paragraph)) and paragraph.find(".//{*}t") is not None:
                run = etree.Element(_beside(paragraph, "r"))
                etree.SubElement(run, _beside(paragraph, "t")).text = f"{label} "
                paragraph.insert(1, run)

    def _setting(self, paragraph: etree._Element, name: str) -> str | None:
        """The paragraph's own, or else that of its style or of one that it is based on."""
        holder, style = paragraph, _get(paragraph, "pPr/pStyle")
        for _ in range(10):
            if (value := _get(holder, f"pPr/numPr/{name}")) or style not in self._styles:
                break
            holder = self._styles[style]
            style = _get(holder, "basedOn")
        return value

    def _next_label(self, paragraph: etree._Element) -> str:
        list_id = self._setting(paragraph, "numId")
        own = self._lists.get(list_id)
        kind = self._kinds.get(_get(own, "abstractNumId"))
        if link := _get(kind, "numStyleLink"):
            linked = self._lists.get(_get(self._styles.get(link), "pPr/numPr/numId"))
            kind = self._kinds.get(_get(linked, "abstractNumId"))
        if own is None or kind is None:
            return ""
        levels = {int(_get(each, "", "ilvl") or 0): each for each in (*kind.iter("{*}lvl"), *own.iter("{*}lvl"))}
        depth = int(self._setting(paragraph, "ilvl") or 0)
        if (level := levels.get(depth)) is None:
            return ""
        counts = self._counts[kind]
        counts[depth] = counts[depth] + 1 if depth in counts else int(_get(level, "start") or 1)
        if (list_id, depth) not in self._restarted:
            self._restarted.add((list_id, depth))
            for override in own.iterfind("{*}lvlOverride"):
                if _get(override, "", "ilvl") == str(depth):
                    counts[depth] = int(_get(override, "startOverride") or counts[depth])
        for inner in [each for each in counts if each > depth and _get(levels.get(each), "lvlRestart") != "0"]:
            del counts[inner]

        def number(slot: re.Match[str]) -> str:
            at = int(slot[1]) - 1
            style = "" if _get(level, "isLgl") == "" else _NUMERALS.get(_get(levels.get(at), "numFmt") or "", "")
            return numeral(counts.setdefault(at, int(_get(levels.get(at), "start") or 1)), style)

        pattern = _get(level, "lvlText")
        if _get(level, "numFmt") == "bullet":
            # A box, a tick or a cross says something about its item.
            return _in_font(pattern or "", level).strip(f"{BULLETS}o-–* ")
        return re.sub(r"%([1-9])", number, f"%{depth + 1}." if pattern is None else pattern[:80])
