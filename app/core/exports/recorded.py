"""A conversation as an export holds it. Nothing here is masked yet, not even its id."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, NamedTuple

from app.core.conversations.evidence import ToolCall
from app.core.language import N_

Role = Literal["customer", "agent", "staff", "note"]
# Follows a problem that ended the reading of a file.
NOTHING_AFTER = N_("Nothing after it in the file could be read.")


@dataclass(slots=True)
class Message:
    # The export's label for this kind of author, such as "admin" or "bot: Fin". Never a customer's name.
    speaker: str
    role: Role
    # HTML is plain text by now, and Markdown is as it was written. Empty if the message only calls tools.
    text: str
    calls: list[ToolCall] = field(default_factory=list)
    # The export does not settle this speaker's role, and nobody has corrected it.
    guessed: bool = False


@dataclass(slots=True)
class Recorded:
    # The export's own, or its place in the file if it has none.
    id: str
    # In UTC.
    started_at: datetime | None
    # In order, without system prompts and lines such as "joined the chat".
    messages: list[Message]
    # The export itself marks a handover.
    handed_over: bool = False
    # Where it starts in the file, such as "line 12".
    place: str = ""


class BadRecord(NamedTuple):
    """Neither part quotes the record."""

    # Such as "line 12".
    place: str
    # Such as "It holds no messages." A report retells it, so it is an `N_` message.
    problem: str


class Unreadable(Exception):
    """Raised with a BadRecord's problem."""


class Piece(NamedTuple):
    """A record that is only part of a conversation, such as one message."""

    # Empty if it does not say which conversation.
    conversation: str
    item: Any
