"""Reads an export of conversations as a stream."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, suppress
from itertools import chain, islice
from pathlib import Path
from typing import IO, NamedTuple

from app.core.conversations.visible import without_thinking
from app.core.errors import InputError
from app.core.exports import spans
from app.core.exports.conversations import Conversations, Found
from app.core.exports.packing import DAMAGE, files_in
from app.core.exports.recorded import BadRecord, Recorded, Role
from app.core.exports.speakers import Speakers
from app.core.text import clean, cleaned

FORMATS = (
    "Proofdesk reads OpenAI and Anthropic messages as JSON or JSONL, a CSV file or workbook with columns for the "
    "conversation, speaker and text, Intercom, Zendesk, Chatwoot, Langfuse, OpenTelemetry GenAI, OpenInference, "
    "tau-bench and tau2, also zipped."
)
# How far it reads ahead, to learn the format and the speakers.
_SAMPLE_RECORDS = 1_000
_SAMPLE_CHARACTERS = 10_000_000


class Export(NamedTuple):
    # It grows as the records are read.
    formats: Collection[str]
    records: Iterator[Recorded | BadRecord]

    @property
    def format(self) -> str:
        """Each one met so far, with commas between."""
        # Some spans may be those of a web server, which follow neither convention.
        return ", ".join(name for name in self.formats if name != spans.PLAIN) or spans.PLAIN


def read_export(path: Path | IO[bytes], name: str, roles: Mapping[str, Role] | None = None) -> Export:
    """`roles` corrects speakers' roles. An open file must be seekable, and is left open.

    Raises InputError, also while the records are read.
    """
    conversations = Conversations(name)
    found = _found_in(path, name, conversations)
    sample = _sample_of(found)
    if not conversations.formats or not sample:
        if not conversations.unknown and sample and isinstance(bad := sample[0], BadRecord):
            raise InputError(f"{name} cannot be read ({bad.place}). {bad.problem}")
        raise InputError(f"{name} holds {conversations.unknown or 'no conversations'}. {FORMATS}")
    speakers = Speakers(each.messages for each in sample if isinstance(each, Recorded))
    records = (_finished(each, speakers, roles or {}) for each in chain(sample, found))
    return Export(conversations.formats, records)


def plainly_more_than(most: int, file: IO[bytes], name: str) -> bool:
    """Whether a quick count of its first file shows so many records. What it cannot tell, reading will."""
    with suppress(*DAMAGE):
        for _, first in islice(files_in(file, name), 1):
            return first is not None and Conversations(name).more_than(most, first)
    return False


def _found_in(path: Path | IO[bytes], name: str, conversations: Conversations) -> Found:
    with ExitStack() as opened:
        try:
            file = opened.enter_context(path.open("rb")) if isinstance(path, Path) else path
        except OSError as error:
            raise InputError(f"Cannot read {name}: {error.strerror}. Check the path.") from error
        try:
            yield from conversations.read(files_in(file, name))
        except DAMAGE as error:
            raise InputError(f"{name} is cut off or damaged, and cannot be unpacked. Export it again.") from error


def _sample_of(found: Found) -> list[Recorded | BadRecord]:
    sample, size = [], 0
    for each in found:
        sample.append(each)
        size += len(repr(each))
        if len(sample) == _SAMPLE_RECORDS or size > _SAMPLE_CHARACTERS:
            break
    return sample


def _finished(found: Recorded | BadRecord, speakers: Speakers, roles: Mapping[str, Role]) -> Recorded | BadRecord:
    if isinstance(found, BadRecord):
        return found
    found.messages = speakers.decide(found.messages)
    for message in found.messages:
        message.speaker, message.text = clean(message.speaker), clean(message.text)
        # Whatever a correction says, the customer never saw a note.
        if message.role != "note" and message.speaker in roles:
            message.role, message.guessed = roles[message.speaker], False
        if message.role == "agent":
            message.text = without_thinking(message.text)
        for call in message.calls:
            call.name, call.arguments, call.result = cleaned([call.name, call.arguments, call.result])
    return found
