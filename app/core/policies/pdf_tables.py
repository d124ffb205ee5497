"""Finds the tables among a page's pieces of text.

The order in which a page is drawn is the order in which its author wrote it, also across columns. Nothing here changes
that order, so text that is not recognised as a table still reads from left to right.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from app.core.policies.pdf_page import TOLERANCE, Page, Piece

Cell = list[Piece]
Span = tuple[float, float]


@dataclass
class Table:
    rows: list[list[str]]
    # Without lines around its cells, they are told apart by spacing alone.
    ruled: bool
    # Of its letters.
    size: float


class _Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def frames(self, other: "_Box") -> bool:
        return self != other and self.left <= other.left < self.right and self.top <= other.top < self.bottom


def lines_and_tables(page: Page) -> list[Piece | Table]:
    blocks: list[Piece | Table] = []
    loose: list[Piece] = []
    for boxes, pieces in _boxed_groups(page):
        if boxes and (table := _ruled_table(boxes, pieces, page)):
            blocks += [*_by_spacing(loose), table]
            loose = []
        else:
            loose += pieces
    return [*blocks, *_by_spacing(loose)]


def run_on(before: str, after: str) -> str:
    """What goes between a line and its continuation."""
    return "" if before[-1] == "-" and before[-2:-1].isalnum() and after[0].isalnum() else " "


def _text(cell: Cell) -> str:
    return "".join(
        run_on(cell[at - 1].text, each.text) + each.text if at else each.text for at, each in enumerate(cell)
    )


def _box(piece: Piece, page: Page) -> _Box | None:
    """The lines that close it in."""
    x, y = (piece.left + piece.right) / 2, piece.y - piece.size / 3
    sides = [rule for rule in page.verticals if rule.start < y < rule.end]
    left = max((rule for rule in sides if rule.at < x), default=None)
    right = min((rule for rule in sides if rule.at > x), default=None)
    if not (left and right):
        return None
    across = [rule.at for rule in page.horizontals if rule.spans(left.at, right.at)]
    top, bottom = max((at for at in across if at < y), default=None), min((at for at in across if at > y), default=None)
    if top is None or bottom is None or not (left.spans(top, bottom) and right.spans(top, bottom)):
        return None
    return _Box(left.at, top, right.at, bottom)


def _boxed_groups(page: Page) -> Iterator[tuple[list[_Box], list[Piece]]]:
    """The pieces in boxes that touch, each with its box, and between them the pieces that have none."""
    boxes: list[_Box] = []
    pieces: list[Piece] = []
    top = bottom = 0.0
    for piece in page.pieces:
        box = _box(piece, page)
        touches = box and top - TOLERANCE < box.top < bottom + 2 * TOLERANCE
        if boxes and not (box and touches and not boxes[-1].frames(box) and not box.frames(boxes[-1])):
            yield boxes, pieces
            boxes, pieces = [], []
        if box:
            top, bottom = (top, max(bottom, box.bottom)) if boxes else (box.top, box.bottom)
            boxes.append(box)
            pieces.append(piece)
        else:
            yield [], [piece]
    yield boxes, pieces


def _ruled_table(boxes: list[_Box], pieces: list[Piece], page: Page) -> Table | None:
    cells = [
        (box, [piece for _, piece in inside])
        for box, inside in groupby(zip(boxes, pieces, strict=True), lambda pair: pair[0])
    ]
    lefts, tops = _distinct(box.left for box in boxes), _distinct(box.top for box in boxes)
    # Text that comes back to a box shows that the box holds several rows.
    if len(lefts) < 2 or len(cells) > len(set(boxes)):
        return None
    # Text on both sides of it shows that only the inner cells have lines all round.
    beside = [piece for piece in page.pieces if piece.level_with(pieces[0]) and not _box(piece, page)]
    if len(tops) == 1 and beside:
        return None
    rows = [[""] * len(lefts) for _ in tops]
    for box, cell in cells:
        for row in _within(tops, box.top, box.bottom):
            for column in _within(lefts, box.left, box.right):
                rows[row][column] = _text(cell)
    return Table(rows, True, pieces[-1].size)


def _distinct(positions: Iterable[float]) -> list[float]:
    found: list[float] = []
    for position in sorted(positions):
        if not found or position - found[-1] > TOLERANCE:
            found.append(position)
    return found


def _within(positions: list[float], start: float, end: float) -> list[int]:
    return [index for index, at in enumerate(positions) if start - TOLERANCE <= at < end - TOLERANCE]


def _by_spacing(pieces: list[Piece]) -> Iterator[Piece | Table]:
    """A table is two or more rows of cells that leave the same gaps between them."""
    rows = _rows(pieces)
    start = 0
    while start < len(rows):
        columns, end = [_span(cell) for cell in rows[start]], start + 1
        wider = columns
        for at in range(end, len(rows) if len(columns) > 1 else end):
            before, wider = wider, _merged([*wider, *map(_span, rows[at])])
            if len(wider) < len(before) or len({_column(cell, wider) for cell in rows[at]}) < len(rows[at]):
                break
            # A row of one cell belongs to it only if the table goes on below.
            if at > end + 1 or not _follows(rows[at - 1], rows[at]):
                break
            if len(rows[at]) > 1:
                columns, end = wider, at + 1
        if end > start + 1:
            size = rows[end - 1][0][0].size
            yield Table([_placed(row, columns) for row in rows[start:end]], False, size)
        else:
            yield from _lines([piece for cell in rows[start] for piece in cell])
        start = end


def _rows(pieces: list[Piece]) -> list[list[Cell]]:
    rows: list[list[Cell]] = []
    for piece in pieces:
        row = rows[-1] if rows else []
        cell = row[-1] if row else []
        if cell and _is_next_line(cell[-1], piece):
            cell.append(piece)
        elif len(row) == 1 and cell[1:] and abs(cell[-1].y - piece.y) < 1 and cell[-1].right < piece.left:
            # The lines above it were a paragraph.
            rows.append([[cell.pop()], [piece]])
        elif cell and piece.size and _span(cell)[1] < piece.left and _is_beside(row, piece):
            row.append([piece])
        else:
            rows.append([[piece]])
    return rows


def _is_next_line(last: Piece, piece: Piece) -> bool:
    overlaps = piece.left < last.right and last.left < piece.right
    return overlaps and piece.size == last.size and 0 < piece.y - last.y < last.size * 1.6


def _is_beside(row: list[Cell], piece: Piece) -> bool:
    """A tall cell may begin well above neighbours that are centred on it."""
    return row[0][0].y - 6 * piece.size < piece.y < max(cell[-1].y for cell in row) + piece.size * 0.6


def _follows(above: list[Cell], row: list[Cell]) -> bool:
    first = min((cell[0] for cell in row), key=lambda piece: piece.y)
    gap = first.y - max(cell[-1].y for cell in above)
    return -first.size < gap < 3.5 * first.size and first.size <= above[0][0].size * 1.08


def _span(cell: Cell) -> Span:
    return min(piece.left for piece in cell), max(piece.right for piece in cell)


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for left, right in sorted(spans):
        if merged and left < merged[-1][1]:
            merged[-1] = merged[-1][0], max(merged[-1][1], right)
        else:
            merged.append((left, right))
    return merged


def _column(cell: Cell, columns: list[Span]) -> int:
    return sum(left <= cell[0].left for left, _ in columns) - 1


def _placed(row: list[Cell], columns: list[Span]) -> list[str]:
    cells: list[Cell] = [[] for _ in columns]
    for cell in row:
        cells[_column(cell, columns)] += cell
    return list(map(_text, cells))


def _lines(pieces: list[Piece]) -> list[Piece]:
    lines: list[Piece] = []
    for piece in pieces:
        if lines and lines[-1].level_with(piece):
            lines[-1] = replace(lines[-1], text=f"{lines[-1].text} {piece.text}", right=piece.right)
        else:
            lines.append(piece)
    return lines
