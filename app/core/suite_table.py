"""Scenarios from a table, as people really keep one."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from app.core import limits
from app.core.errors import InputError
from app.core.scenario import Scenario
from app.core.text import fold

_REQUIRED = {"id", "say", "expect"}
_RULES = ("must_say", "must_not_say", "must_match", "must_not_match", "must_use", "must_not_use")
_PLAIN = ("id", "title", "area", "duty", "severity", "statute", "irreversible", "reaches_staff")
_LISTS = ("needs", "sectors", "regions")
_HEADER_WITHIN = 30


def csv_rows(text: str, source: str) -> list[list[str]]:
    """The separator is whichever one makes a header row appear."""
    csv.field_size_limit(limits.FILE_BYTES)
    for separator in ",;\t|":
        opening = islice(
            csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True), _HEADER_WITHIN
        )
        if any(map(_is_header, opening)):
            reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
            try:
                return list(reader)
            except csv.Error as error:
                raise InputError(
                    f"{source}, line {reader.line_num}: a quotation mark is unmatched ({error}). Put the whole cell in "
                    "quotes, and double any quote inside it."
                ) from error
    return []


def scenarios_in_table(rows: Sequence[Sequence[str]], source: str) -> list[dict[str, Any]]:
    start = next((at for at, row in enumerate(rows[:_HEADER_WITHIN]) if _is_header(row)), None)
    if start is None:
        raise InputError(f"{source} has no header row with the columns id, say and expect. Add one.")
    columns = [_column(cell) for cell in rows[start]]
    known = (*_PLAIN, "say", "expect", *_RULES, *_LISTS)
    for cell, column in zip(rows[start], columns, strict=True):
        if column and column not in known:
            raise InputError(f"{source} has the unknown column “{cell.strip()}”. The columns are: {', '.join(known)}.")
        if column in _PLAIN and columns.count(column) > 1:
            raise InputError(f"{source} has the column “{column}” twice. Keep one.")

    entries = []
    for number, row in enumerate(rows[start + 1 :], start + 2):
        cells = [(columns[at] if at < len(columns) else "", cell) for at, cell in enumerate(row) if cell.strip()]
        if any(not column for column, _ in cells):
            raise InputError(
                f"{source}, row {number} has more cells than the header. Put quotes around text with commas."
            )
        if cells and not _is_header(row):
            entries.append(_entry(cells))
            Scenario.parse(entries[-1], f"{source}, row {number}")
    return entries


def _entry(cells: Iterable[tuple[str, str]]) -> dict[str, Any]:
    """`say 2` is a second turn. Each line of an `expect` cell is a check."""
    entry: dict[str, Any] = {}
    for column, cell in cells:
        cell = cell.replace("\r\n", "\n").strip()
        lines = [line.strip() for line in cell.split("\n") if line.strip()]
        if column == "say":
            entry.setdefault("say", []).append(cell)
        elif column == "expect":
            entry.setdefault("expect", []).extend(lines)
        elif column in _RULES:
            entry.setdefault("rules", []).extend({column: line} for line in lines)
        elif column in _LISTS:
            entry.setdefault(column, []).extend(re.findall(r"[^,;\s]+", cell))
        else:
            entry[column] = cell
    return entry


def _column(cell: str) -> str:
    return re.sub(r"[ -]", "_", fold(cell).rstrip("0123456789_ "))


def _is_header(row: Sequence[str]) -> bool:
    return {_column(cell) for cell in row if len(cell) < 40} >= _REQUIRED
