"""One reader for plain JSON, server-sent events and NDJSON. It goes by the body, because content types mislead."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from app.outbound.door import parse_reply

# Not `splitlines`, which also breaks at characters that may stand inside a JSON string.
_LINE_END = re.compile(r"\r\n|\n|\r")
_SSE_START = re.compile(r"\s*(?:data|event|id|retry|message)?:")
_JSON_START = re.compile(r"\s*[{\[]")


class Event(NamedTuple):
    # Parsed JSON, or the text itself when it is not JSON, as with `[DONE]`.
    data: Any
    name: str = ""


class Events(NamedTuple):
    items: list[Event]
    # False for one plain document.
    streamed: bool


class Unreadable(ValueError):
    """The body ends in the middle of an event or a JSON value."""


def read_events(text: str) -> Events:
    if _SSE_START.match(text):
        return Events(list(_server_sent(text)), True)
    try:
        return Events([Event(parse_reply(text))], False)
    except ValueError:
        if not _JSON_START.match(text):
            return Events([Event(text)], False)
    try:
        return Events([Event(parse_reply(line)) for line in _LINE_END.split(text) if line.strip()], True)
    except ValueError:
        raise Unreadable from None


def _server_sent(text: str) -> Iterator[Event]:
    name, data = "", []
    for line in [*_LINE_END.split(text), ""]:
        field, _, value = line.partition(":")
        if field == "data":
            data.append(value.removeprefix(" "))
        elif field == "event":
            name = value.strip()
        elif not line:
            if data or name:
                yield Event(_parsed("\n".join(data)), name)
            name, data = "", []


def _parsed(data: str) -> Any:
    if not data.lstrip().startswith(("{", '["', "[{", '"')):
        return data
    try:
        return parse_reply(data)
    except ValueError:
        if data.lstrip().startswith('"'):
            return data
        raise Unreadable from None
