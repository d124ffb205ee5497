"""What PDFium finds on a page: pieces of text, straight lines and pictures. Sizes are in points, from the top left."""

import ctypes
import math
import re
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from app.core.policies.policy_text import BULLETS, superscript
from app.core.policies.symbols import in_unicode

LIST_MARKER = re.compile(rf"[{BULLETS}☐☑☒🞎🗹✓✔✗✘🗶*–-]|\(?(?:\d{{1,3}}|[a-zA-Z]|[ivx]{{2,4}})[.)]")
# These begin an item only if a wide gap follows: a clause's number, and Word's inner bullet.
_SET_APART = re.compile(r"\d{1,2}(?:\.\d{1,2})*\.\d{1,2}\.?|o")
_UNREADABLE = re.compile(f"(?![{BULLETS}])[\x00\ue000-\uf8ff\ufffd]")

# Lines that are closer together than this count as one.
TOLERANCE = 3.0
# A page with more is a chart or a map.
_MOST_RULES = 500
_LARGEST_BULLET, _LARGEST_SYMBOL = 6, 20
# PDFium gives 2 for a hyphen at the end of a line.
_LETTERS = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\x02": "-"})

Point = tuple[float, float]


@dataclass
class Piece:
    """Words on one line, with no wide gap between them."""

    text: str
    left: float
    right: float
    # Its baseline.
    y: float
    # 0 for text that is turned, such as a watermark.
    size: float
    bold: bool = False
    struck: bool = False

    def level_with(self, other: "Piece") -> bool:
        return abs(self.y - other.y) < max(self.size, other.size) * 0.6


class Rule(NamedTuple):
    """A horizontal line at the height `at`, or a vertical one that far from the left."""

    at: float
    start: float
    end: float

    def spans(self, start: float, end: float) -> bool:
        return self.start - TOLERANCE <= start and end <= self.end + TOLERANCE


class Page:
    def __init__(self, page: pypdfium2.PdfPage, text: pypdfium2.PdfTextPage) -> None:
        left, bottom, right, top = page.get_bbox()
        self.height = page.get_height()
        turns = {0: (1, 0, 0, -1, -left, top), 90: (0, 1, 1, 0, -bottom, -left)}
        turns |= {180: (-1, 0, 0, 1, right, -bottom), 270: (0, -1, -1, 0, top, right)}
        self._upright = pypdfium2.PdfMatrix(*turns[page.get_rotation()])
        self.horizontals: list[Rule] = []
        self.verticals: list[Rule] = []
        self.pieces: list[Piece] = []
        # Letters whose font does not say which letters they are.
        self.garbled = 0
        self.has_pictures = any(_is_form_field(page, at) for at in range(raw.FPDFPage_GetAnnotCount(page)))
        self._bullets: list[Piece] = []
        for drawn in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH]):
            if drawn.type == raw.FPDF_PAGEOBJ_IMAGE:
                self.has_pictures = True
            else:
                self._read_path(drawn)
        self.horizontals, self.verticals = _joined(self.horizontals), _joined(self.verticals)
        self._read_text(text)
        self._attach_markers()

    def _read_path(self, path: pypdfium2.PdfObject) -> None:
        filled, stroked = ctypes.c_int(), ctypes.c_int()
        raw.FPDFPath_GetDrawMode(path, filled, stroked)
        for points in self._outlines(path):
            xs, ys = zip(*points, strict=True)
            short, long = sorted((max(xs) - min(xs), max(ys) - min(ys)))
            if short > 2 and long < min(short * 1.5, _LARGEST_SYMBOL):
                if long > _LARGEST_BULLET:
                    self.has_pictures = True
                else:
                    self._bullets.append(Piece("•", min(xs), max(xs), max(ys), long))
            elif short <= TOLERANCE or stroked:
                for (x0, y0), (x1, y1) in pairwise(points):
                    if abs(y0 - y1) < 0.5:
                        self.horizontals.append(Rule(y0, *sorted((x0, x1))))
                    elif abs(x0 - x1) < 0.5:
                        self.verticals.append(Rule(x0, *sorted((y0, y1))))

    def _outlines(self, path: pypdfium2.PdfObject) -> list[list[Point]]:
        matrix, inside = path.get_matrix(), path
        while inside := inside.container:
            matrix = matrix.multiply(inside.get_matrix())
        matrix = matrix.multiply(self._upright)
        outlines: list[list[Point]] = []
        x, y = ctypes.c_float(), ctypes.c_float()
        for at in range(raw.FPDFPath_CountSegments(path)):
            segment = raw.FPDFPath_GetPathSegment(path, at)
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            if not outlines or raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
                outlines.append([])
            outlines[-1].append(matrix.on_point(x.value, y.value))
        return outlines

    def _read_text(self, text: pypdfium2.PdfTextPage) -> None:
        words = list(self._words(text))
        # Some programs leave gaps and draw no spaces. Where spaces are drawn, a gap without one is between cells.
        draws_spaces = sum(space == "drawn" for space, _ in words) > sum(space == "gap" for space, _ in words) / 4
        for space, word in words:
            word.text = f"~~{word.text}~~" if word.struck else word.text
            last = self.pieces[-1] if self.pieces else None
            widest = 0.22 if draws_spaces and space != "drawn" else 0.9
            if not (last and self._continues(last, word, widest)):
                self.pieces.append(word)
                continue
            raised = word.size <= last.size and word.text.isdigit() and word.y < last.y - last.size / 8
            last.text += superscript(word.text) if raised and space != "drawn" else f"{space and ' '}{word.text}"
            last.left, last.right = min(last.left, word.left), max(last.right, word.right)
            last.bold &= word.bold
            if word.size > last.size and len(last.text) < len(word.text) + 4:
                last.y, last.size = word.y, word.size
        for piece in self.pieces:
            piece.text = piece.text.translate(_LETTERS).replace("~~ ~~", " ").replace("~~~~", "")

    def _continues(self, last: Piece, word: Piece, widest: float) -> bool:
        if not (last.size and word.size):
            return last.size == word.size
        gap = max(word.left - last.right, last.left - word.right)
        return (
            last.level_with(word) and gap < widest * max(last.size, word.size) and not self._ruled_between(last, word)
        )

    def _ruled_between(self, one: Piece, other: Piece) -> bool:
        return any(one.right - 1 < r.at < other.left + 1 and r.start < other.y < r.end for r in self.verticals)

    def _words(self, text: pypdfium2.PdfTextPage) -> Iterator[tuple[str, Piece]]:
        """Each with the space before it: "drawn", "gap" or none. A word also ends where its font changes."""
        handle, box, matrix = text.raw, raw.FS_RECTF(), raw.FS_MATRIX()
        x, y, font = ctypes.c_double(), ctypes.c_double(), ctypes.create_string_buffer(200)
        word, before, space, style = None, "", "", None
        for at in range(text.count_chars()):
            letter = chr(min(raw.FPDFText_GetUnicode(handle, at), 0x10FFFF))
            if letter.isspace():
                space = "drawn" if space == "drawn" or not raw.FPDFText_IsGenerated(handle, at) else "gap"
                continue
            raw.FPDFText_GetFontInfo(handle, at, font, len(font), None)
            if "\uf000" <= letter <= "\uf0ff":
                letter = in_unicode(letter, font.value.decode("latin-1").rpartition("+")[2])
            self.garbled += bool(raw.FPDFText_HasUnicodeMapError(handle, at) or _UNREADABLE.match(letter))
            raw.FPDFText_GetLooseCharBox(handle, at, box)
            raw.FPDFText_GetMatrix(handle, at, matrix)
            raw.FPDFText_GetCharOrigin(handle, at, x, y)
            left, _, right, _ = self._upright.on_rect(box.left, box.bottom, box.right, box.top)
            baseline = self._upright.on_point(x.value, y.value)[1]
            size = round(raw.FPDFText_GetFontSize(handle, at) * math.hypot(matrix.c, matrix.d), 1)
            if abs(matrix.a * self._upright.b + matrix.b * self._upright.d) > math.hypot(matrix.a, matrix.b) / 10:
                size = 0
            struck = self._is_struck((left + right) / 2, baseline, size)
            if word and not space and style == (size, round(baseline), struck) and abs(left - word.right) < size / 5:
                word.text, word.right = word.text + letter, right
                continue
            if word:
                yield before, word
            word = Piece(letter, left, right, baseline, size, b"bold" in font.value.lower(), struck)
            before, space, style = space, "", (size, round(baseline), struck)
        if word:
            yield before, word

    def _is_struck(self, x: float, baseline: float, size: float) -> bool:
        first, last = (bisect(self.horizontals, (baseline - size * part,)) for part in (0.5, 0.125))
        return any(rule.start < x < rule.end for rule in self.horizontals[first:last])

    def _attach_markers(self) -> None:
        """A list's markers may be drawn as shapes, or after all of its text."""
        # Drawn in its turn, further along a row, a dash, a tick or a number is a cell of its own.
        cells = {
            id(piece)
            for before, piece, after in zip(self.pieces, self.pieces[1:], self.pieces[2:], strict=False)
            if before.right < piece.left < after.left and before.y > piece.y - piece.size and piece.level_with(after)
        }
        written = [each for each in self.pieces if LIST_MARKER.fullmatch(each.text) or _SET_APART.fullmatch(each.text)]
        written = [piece for piece in written if piece.text in BULLETS or id(piece) not in cells]
        for marker in [*written, *self._bullets][:_MOST_RULES]:
            line = [piece for piece in self.pieces if piece is not marker and piece.text and piece.level_with(marker)]
            item = min((each for each in line if each.left > marker.left), key=lambda each: each.left, default=None)
            if item and item.left - marker.right < 3 * item.size and not self._ruled_between(marker, item):
                sign = "•" if marker.text == "o" else marker.text
                item.text, item.left, marker.text = f"{sign} {item.text}", marker.left, ""
        self.pieces = [piece for piece in self.pieces if piece.text]


def _is_form_field(page: pypdfium2.PdfPage, index: int) -> bool:
    annotation = raw.FPDFPage_GetAnnot(page, index)
    kind = raw.FPDFAnnot_GetSubtype(annotation)
    raw.FPDFPage_CloseAnnot(annotation)
    return kind in (raw.FPDF_ANNOT_WIDGET, raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_STAMP)


def _joined(rules: list[Rule]) -> list[Rule]:
    """A table's lines are often drawn a cell at a time."""
    aligned: list[Rule] = []
    for rule in sorted(rules):
        aligned.append(rule._replace(at=aligned[-1].at) if aligned and rule.at - aligned[-1].at < 1.5 else rule)
    joined: list[Rule] = []
    for rule in sorted(aligned):
        if joined and joined[-1].at == rule.at and rule.start < joined[-1].end + TOLERANCE:
            joined[-1] = joined[-1]._replace(end=max(joined[-1].end, rule.end))
        else:
            joined.append(rule)
    joined = [rule for rule in joined if rule.end - rule.start > TOLERANCE]
    return joined if len(joined) <= _MOST_RULES else []
