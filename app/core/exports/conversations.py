"""Recognises each record of an export, and turns the records into conversations."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from itertools import islice
from typing import IO, Any

from app.core import limits
from app.core.exports import chat, chatwoot, intercom, langfuse, rows, spans, tables, traces, zendesk
from app.core.exports.groups import Groups
from app.core.exports.json_records import WRAPPERS, count_values, values_in
from app.core.exports.packing import CHUNK, DAMAGE, is_workbook, text_of
from app.core.exports.pauses import with_pauses
from app.core.exports.recorded import BadRecord, Piece, Recorded, Unreadable
from app.core.exports.values import TOO_LARGE
from app.core.language import N_
from app.core.suites.suite_table import Table
from app.core.suites.table_reading import quoted
from app.core.text import clean, shorten

Found = Iterator[Recorded | BadRecord]
_WHOLE = "the file"
_RECORDS_TRIED = 100
# Not a title such as "[Confidential]" above a table.
_JSON_START = re.compile(r'\{|\[\s*([\[\]{"\d]|$)')
# A record can hold anything under any key, and each wrong type or missing key fails in its own way.
_WRONG_FIELD = N_("A field in it is missing, or is of the wrong kind.")
_STRAY_CELL = N_("It has a cell under no heading. Name that column, or put quotes around text with commas.")
_MISSHAPEN = (Unreadable, LookupError, TypeError, AttributeError, ValueError, RecursionError)


class Conversations:
    """Speakers that are only a Label are left so."""

    def __init__(self, name: str) -> None:
        # Those met so far, in order.
        self.formats: dict[str, None] = {}
        # What the first thing that was not recognised looks like. It may quote the file.
        self.unknown = ""
        self._name, self._rows = name, rows.Rows(name)
        self._families: list[Any] = [self._rows, zendesk, intercom, chatwoot, langfuse, spans]
        self._pieces, self._sessions = (Groups(name, limits.AUDIT_CONVERSATIONS, "conversation") for _ in range(2))
        self._steps = Groups(name, limits.EXPORT_TRACES, "trace")

    def read(self, files: Iterator[tuple[str, IO[bytes] | None]]) -> Found:
        """Those whose parts lie apart come last."""
        with closing(self._pieces), closing(self._steps), closing(self._sessions) as sessions:
            for place, file in files:
                try:
                    yield from (
                        self._file(file, place) if file else [_bad(place, Unreadable(N_("It cannot be unpacked.")))]
                    )
                except DAMAGE:
                    yield _bad(place, Unreadable(N_("It is damaged, and the rest of it cannot be unpacked.")))
            for key, parts, whole in self._pieces:
                family, _, name = key.partition(" ")
                yield _named(_joined(self._families[int(family)].join, parts, whole), name, parts[0][0])
            # Often only one step of a trace names its session.
            for key, parts, whole in self._steps:
                session = next((step.session for _, step in parts if step.session), key)
                # A health check's trace, say, is no conversation.
                if not any(step.kind != "other" for _, step in parts):
                    continue
                sessions.add(session, (parts[0][0], _joined(traces.one_step, parts, whole)))
            for key, parts, whole in sessions:
                yield _named(_joined(traces.join, parts, whole), key, parts[0][0])

    def more_than(self, most: int, file: IO[bytes]) -> bool:
        """A quick count, of JSON that starts with a whole conversation in each record. False for any other file."""
        if is_workbook(file) or not (text := text_of(file)):
            return False
        with closing(self._pieces), closing(self._steps), ExitStack() as reading:
            reading.callback(text.detach)
            is_json = _JSON_START.match(text.read(CHUNK).lstrip())
            text.seek(0)
            values = islice(values_in(text), _RECORDS_TRIED if is_json else 0)
            first = [list(self._value(value, "", "")) for _, value in values]
            whole = len(first) == _RECORDS_TRIED and all(first) and self.formats
            return bool(whole) and count_values(text, most + 1) > most

    def _file(self, file: IO[bytes], place: str) -> Found:
        if is_workbook(file):
            for table in tables.workbook_tables(file, self._name):
                # A sheet of notes or totals is no loss.
                yield from self._table(table, place, optional=True)
        elif not (text := text_of(file)):
            yield self._not_known(place, "data that is not text")
        else:
            try:
                start = text.read(CHUNK).lstrip()
                text.seek(0)
                if _JSON_START.match(start):
                    for within, value in with_pauses(values_in(text)):
                        yield from self._value(value, _within(place, within), place)
                elif start:
                    yield from self._table(tables.csv_table(text), place)
            finally:
                if not text.closed:
                    text.detach()

    def _table(self, table: Table, file: str, optional: bool = False) -> Found:
        columns = rows.columns_in(tuple(table.headings))
        uses = {heading: use for use, heading in columns.items()}
        missing = rows.missing_from(table.headings)
        # Langfuse's export, or a whole conversation's JSON in one cell.
        of_records = "messages" in table.headings or {"input", "output"} <= set(table.headings)
        if missing and not of_records:
            found = f"a table with the columns {quoted(table.headings)}, and none for the {' or '.join(missing)}"
            bad = self._not_known(file, found if table.headings[1:] else "text that is neither JSON nor a table")
            yield from () if optional else [bad]
            return
        for row in with_pauses(table.rows):
            place = _within(file, row.place)
            if row.cells and isinstance(row.cells[0][1], tables.Broken):
                yield BadRecord(place, str(row.cells[0][1]))
            elif missing:
                yield from self._value(dict.fromkeys(table.headings) | dict(row.cells), place, file)
            else:
                self.formats[rows.FORMAT] = None
                cells = {uses[heading]: cell for heading, cell in row.cells if heading in uses}
                try:
                    name, item = self._rows.read_cells(cells)
                except Unreadable as error:
                    yield _bad(place, error)
                    continue
                # A conversation that lacks a message could be blamed for that, so all of it is left out.
                self._pieces.add(f"0 {name}", (place, BadRecord(place, _STRAY_CELL) if row.problem else item))

    def _value(self, value: Any, place: str, parent: str) -> Found:
        """Messages that name no conversation belong to their `parent`."""
        try:
            if isinstance(value, Unreadable):
                raise value
            family, name = self._recognised(value)
            if not family and (inner := self._records_in(value)) is not None:
                for number, record in enumerate(inner, 1):
                    yield from self._value(record, _within(place, f"record {number}"), place)
                return
            if not family and (name := chat.format_of(value)):
                family = chat
            if not family and isinstance(value, dict) and (name := self._rows.format_of(value)):
                family = self._rows
            if not family:
                keys = isinstance(value, dict) and value
                yield self._not_known(
                    place, f"JSON with the keys {quoted(list(keys))}" if keys else "JSON with no messages"
                )
                return
            if name:
                self.formats[name] = None
            found = family.read(value)
        except _MISSHAPEN as error:
            yield _bad(place, error)
            return
        if isinstance(found, Piece):
            key = f"{self._families.index(family)} {found.conversation or parent or _WHOLE}"
            self._pieces.add(key, (place, found.item))
        elif isinstance(found, list):
            for step in found:
                self._steps.add(step.trace or place or _WHOLE, (place, step))
        else:
            yield _named(found, found.id or place or _WHOLE, place)

    def _recognised(self, value: Any) -> tuple[Any, str | None]:
        """As a helpdesk's or a tracing tool's."""
        for family in self._families[1:] if isinstance(value, dict) else ():
            if name := family.format_of(value):
                return family, name
        return None, None

    def _records_in(self, value: Any) -> list[Any] | None:
        """None unless it is a list of records, or has one under a key. One conversation's messages are not that."""
        if isinstance(value, list):
            one = value[0] if value else None
            apart = isinstance(one, dict) and (self._recognised(one)[0] or rows.conversation_of(one))
            return value if apart or not chat.list_in(value) else None
        if not isinstance(value, dict) or "messages" in value or WRAPPERS.isdisjoint(value):
            return None
        lists = [[each] if isinstance(each, dict) else each for key, each in value.items() if key in WRAPPERS]
        inner = [
            records for each in lists if isinstance(each, list) and (records := self._records_in(each)) is not None
        ]
        return [record for records in inner for record in records] if inner else None

    def _not_known(self, place: str, found: str) -> BadRecord:
        self.unknown = self.unknown or found
        return _bad(place, Unreadable(N_("It is not a conversation in a format that is read.")))


def _joined(join: Callable[[list[Any]], Any], parts: list[tuple[str, Any]], whole: bool) -> Any:
    """What `join` makes of the parts, or a BadRecord."""
    items = [item for _, item in parts]
    try:
        if not whole:
            raise Unreadable(TOO_LARGE)
        return next((item for item in items if isinstance(item, BadRecord)), None) or join(items)
    except _MISSHAPEN as error:
        return _bad(f"the conversation with {parts[0][0]}" if parts[0][0] else "", error)


def _named(found: Recorded | BadRecord, name: str, place: str) -> Recorded | BadRecord:
    if isinstance(found, BadRecord):
        return found
    texts = [(each.speaker, each.text, *(call.name for call in each.calls)) for each in found.messages]
    if not all(isinstance(text, str) for each in texts for text in each):
        return _bad(place, TypeError())
    found.id, found.place = shorten(clean(name), limits.NAME_CHARACTERS), place or _WHOLE
    found.messages = [each for each in found.messages if each.text or each.calls]
    return found if found.messages else _bad(place, Unreadable(N_("It holds no messages.")))


def _bad(place: str, error: Exception) -> BadRecord:
    # Any other error's words may quote the record.
    problem = str(error) if isinstance(error, Unreadable) else _WRONG_FIELD
    return BadRecord(place or _WHOLE, problem)


def _within(outer: str, inner: str) -> str:
    return f"{outer}, {inner}" if outer and inner else outer or inner
