"""The values in a JSON or JSON Lines file, one at a time however large it is."""

from collections.abc import Iterator
from itertools import count, islice
from typing import IO, Any

from app.core import limits
from app.core.exports.json_stream import JsonStream, parsed
from app.core.exports.packing import lines_of
from app.core.exports.pauses import with_pauses
from app.core.exports.recorded import NOTHING_AFTER, Unreadable
from app.core.exports.values import TOO_LARGE

# OpenTelemetry's lists of lists of spans.
_ENVELOPES = {"resourceSpans", "batches", "scopeSpans", "instrumentationLibrarySpans"}
# Keys that hold an export's records.
WRAPPERS = _ENVELOPES | {"conversations", "data", "payload", "results", "items", "records", "rows", "tickets"}
WRAPPERS |= {"simulations", "sessions", "traces", "trace", "observations", "spans", "chats", "threads"}


def values_in(text: IO[str]) -> Iterator[tuple[str, Any]]:
    """Each with its place. An Unreadable stands for one that cannot be read."""
    whole = text.read(limits.RECORD_CHARACTERS // 5)
    if not text.read(1) and not isinstance(value := parsed(whole), Unreadable):
        yield "", value
    elif _is_lines(text):
        for number, line in enumerate(lines_of(text), 1):
            if line is None or not line.isspace():
                yield f"line {number}", parsed(line.rstrip(", \t\r\n")) if line else Unreadable(TOO_LARGE)
    else:
        numbers = count(1)
        try:
            stream = JsonStream(text)
            while stream.peek():
                for value in _records(stream, 0):
                    yield f"record {next(numbers)}", value
        except Unreadable as error:
            yield f"record {next(numbers)}", Unreadable(f"{error} {NOTHING_AFTER}")


def count_values(text: IO[str], most: int) -> int:
    """Lines are counted without being parsed. It stops at `most`."""
    lines = (line for line in lines_of(text) if line is None or not line.isspace())
    is_lines = _is_lines(text)
    text.seek(0)
    return sum(1 for _ in with_pauses(islice(lines if is_lines else values_in(text), most)))


def _is_lines(text: IO[str]) -> bool:
    """The first line may be the damaged one."""
    text.seek(0)
    opening = text.read(limits.RECORD_CHARACTERS).lstrip().split("\n", 3)
    if len(opening) == 1 or opening[0].rstrip().endswith(("[", "{")):
        return False
    lines = islice((line.rstrip(", \t\r") for line in opening), 1 if opening[0].startswith("[") else 3)
    return any(line.startswith(("{", "[")) and not isinstance(parsed(line), Unreadable) for line in lines)


def _records(stream: JsonStream, depth: int, envelopes: bool = False) -> Iterator[Any]:
    """Goes into the lists that hold the records, and reads those one by one."""
    if stream.peek() == "[":
        for _ in stream.members():
            yield from _records(stream, depth + 1) if envelopes else [stream.value()]
    elif stream.peek() == "{" and depth < 6:
        rest: dict[str, Any] = {}
        wraps, room = False, limits.RECORD_CHARACTERS
        for key in stream.members():
            if key in WRAPPERS and stream.peek() in ("[", "{") and "messages" not in rest:
                wraps = True
                yield from _records(stream, depth + 1, key in _ENVELOPES)
            elif (room := room - len(key) - len(repr(value := stream.value()))) > 0:
                rest[key] = value
        if not wraps:
            problem = next((value for value in rest.values() if isinstance(value, Unreadable)), None)
            yield problem or (rest if room > 0 else Unreadable(TOO_LARGE))
    else:
        yield stream.value()
