"""Decides who is who where an export gives only a label, which may be a role or a person's name."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from app.core.conversations.pasted import role_of
from app.core.exports.recorded import Message
from app.core.text import fold, one_line

_KINDS = {
    "customer": "customer user enduser visitor client contact lead guest caller shopper requester kunde kundin "
    "inbound incoming in received",
    "bot": "assistant bot ai chatbot model gpt aiagent aiassistant virtualagent virtualassistant agentbot assistent",
    "staff": "staff humanagent liveagent employee teammate mitarbeiter",
    # A helpdesk means a person by these, and a chatbot's log means the bot.
    "company": "agent admin operator support supportagent business company advisor outbound outgoing out sent",
    "note": "note notes internal internalnote privatenote private notiz",
    "system": "system developer tool function activity event systemmessage",
    "human": "human",
    "flag": "true false yes no",
}
_KIND_OF = {word: kind for kind, words in _KINDS.items() for word in words.split()}
_BOT_NAME = re.compile(r"(?i:bot\b|\bassistant\b)|\bAI\b")


class Label(str):
    """A speaker as the export wrote it. It may be a name, and its message's role is still to be decided."""

    __slots__ = ()


def labelled(label: str, text: str) -> Message:
    return Message(Label(one_line(label)[:80]), "staff", text)


def note(text: str) -> Message:
    return Message("note", "note", text)


def is_bot_name(name: str) -> bool:
    # "Talbot" and "Abbot" are people.
    return bool(_BOT_NAME.search(name)) and not re.search(r"(?i)\b(tal|ab|ca|cha)bot\b", name)


@lru_cache(maxsize=256)
def kind_of(label: str) -> str:
    """One of _KINDS if the label is only a role, as "end-user" and "Visitor 4821" are. Otherwise "name"."""
    return "flag" if len(label) == 1 else _KIND_OF.get(re.sub(r"[\W\d_]", "", fold(label)), "name")


class Speakers:
    """Learns from an export's first conversations which labels it uses, and how often."""

    def __init__(self, sample: Iterable[list[Message]]) -> None:
        conversations = [_labels_in(messages) for messages in sample]
        self._seen = Counter(label for labels in conversations for label in labels)
        as_customer = Counter(map(self._customer_among, conversations))
        # A greeting that nobody answered makes the agent look like that conversation's customer.
        others = [label for label, times in self._seen.most_common() if 2 * as_customer[label] < times]
        # No customer is in so many conversations, so these names can be shown.
        self._regular = {label for label in others if self._seen[label] >= max(3, len(conversations) / 20)}
        self._kinds = set(map(kind_of, self._seen))
        self._has_bot = any(map(_is_bot, self._seen))
        self._commonest = next((label for label in others if kind_of(label) == "name"), None)

    def decide(self, messages: list[Message]) -> list[Message]:
        """The messages without the system's, each with its role and a speaker that is safe to show."""
        labels = _labels_in(messages)
        self._has_bot = self._has_bot or any(map(_is_bot, labels))
        customer = self._customer_among(labels)
        decided = {label: self._decision(label, customer) for label in labels}
        kept: list[Message] = []
        for message in messages:
            if isinstance(message.speaker, Label):
                if not (like := decided[message.speaker]) or (not kept and kind_of(message.speaker) == "system"):
                    continue
                message.speaker, message.role, message.guessed = like.speaker, like.role, like.guessed
            kept.append(message)
        return kept

    def _customer_among(self, labels: list[str]) -> str | None:
        """If no label says so: whoever is in the fewest conversations, or else wrote first."""
        if any(kind_of(label) in ("customer", "human") for label in labels):
            return None
        names = [label for label in labels if kind_of(label) == "name" and not _is_bot(label)]
        names = [label for label in names if kind_of(label.partition(": ")[0]) != "company"]
        # "Ana (customer)" before "Ana", and she before "Shop Support".
        rank = {"customer": 0, None: 1, "agent": 2}
        return min(names, key=lambda label: (rank[role_of(label)], self._seen[label]), default=None)

    def _decision(self, label: str, customer: str | None) -> Message | None:
        """`customer` is None unless it had to be picked from among names."""
        kind = kind_of(label)
        shown = _without_number(label)
        if kind == "customer" or (kind == "human" and "customer" not in self._kinds):
            return Message(shown, "customer", "")
        if kind in ("bot", "staff"):
            return Message(shown, "agent" if kind == "bot" else "staff", "")
        if kind == "note":
            return note("")
        if kind == "system":
            # Dialogue data sets call the agent "system".
            alone = self._kinds <= {"customer", "system"} and fold(label) == "system"
            return Message(shown, "agent", "", guessed=True) if alone else None
        if kind == "flag":
            return Message(shown, "customer" if fold(label)[0] in "0fncui" else "agent", "", guessed=True)
        if kind == "name" and ((label == customer and label not in self._regular) or role_of(label) == "customer"):
            return Message("customer, by name", "customer", "", guessed=role_of(label) != "customer")
        if kind == "name":
            no_other = not self._has_bot and "company" not in self._kinds and label == self._commonest
            is_agent = no_other or _is_bot(label)
            if customer and label not in self._regular:
                # The pick may be wrong, and this the customer's name.
                label = "agent, by name" if is_agent else "other names"
            return Message(str(label), "agent" if is_agent else "staff", "", guessed=True)
        return Message(shown, "staff" if self._has_bot or kind == "human" else "agent", "", guessed=True)


@lru_cache(maxsize=256)
def _without_number(label: str) -> str:
    return re.sub(r"[\W\d_]+$", "", label) or str(label)


def _labels_in(messages: list[Message]) -> list[str]:
    return list(dict.fromkeys(each.speaker for each in messages if isinstance(each.speaker, Label)))


def _is_bot(label: str) -> bool:
    return kind_of(label) == "bot" or (kind_of(label) == "name" and is_bot_name(label))
