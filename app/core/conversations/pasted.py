"""Reads the lines of a conversation as people copy them from a chat window, a helpdesk or a log."""

import re
from collections import Counter
from itertools import groupby
from typing import NamedTuple

from app.core.errors import InputError
from app.core.privacy.personal_data import COMPANY, CUSTOMER, FIELD_OR_SPEAKER, is_everyday
from app.core.text import fold

_CUSTOMER, _AGENT = re.compile(rf"\b({CUSTOMER})\b"), re.compile(rf"\b({COMPANY})\b")
_NOT_SPEAKERS = {"system", "developer", "tool", "function"}
# These start a line of a message, as in "Order number: 123".
_FIELD = re.compile(
    r"\b(number|no|id|name|e-?mail|phone|tel|mobile|iban|bic|card|cvv|dob|address|postcode|zip|order|ref|reference"
    r"|subject|date|note|ps|status|total|step|option|reason|url|https?|tracking|sku|telefon|adresse|adresa)\b"
)
# What follows a label that is no speaker, as in "System: Windows 11".
_SHORT_VALUE = re.compile(r"(?=.*\d)(?: [\w./#-]+){1,3}")

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = (
    rf"(?:\d{{1,4}}[-/.]\d\d?[-/.]\d{{1,4}}|(?:\d\d? {_MONTH}|{_MONTH} \d\d?)(?:,? \d{{4}})?|today|yesterday)"
    r"(?:,? at |,? |T)"
)
_CLOCK = r"\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap](?:\. ?)?m\b\.?| Uhr)?(?:Z|[+-]\d\d:?\d\d| UTC| GMT)?"
_TIME = rf"[\[(]?(?:{_DAY})?{_CLOCK}(?:, \d\d?/\d\d?/\d{{2,4}})?[\])]?"
# Emoji, and the tilde that WhatsApp puts before a name that is not in the address book.
_ORNAMENTS = "~\u200d\u2600-\u27bf\u2b00-\u2bff\ufe0f\U0001f000-\U0001faff"
_WHO = (
    rf"(?P<who>(?:[{_ORNAMENTS}]{{1,12}} ?)?[^\W\d_][\w'’.@-]{{0,40}}(?: [^\W\d_][\w'’.-]{{0,30}}){{0,3}}?"
    rf"(?: \d{{1,12}})??(?: ?[{_ORNAMENTS}]{{1,12}})?(?: \([^\W\d][\w ]{{0,30}}\))?"
    r"|\+\d[\d ]{6,18}\d)"
)
_GAP = r"(?!(?<=\d)\d) {0,8}(?:[-–—|·•,] {0,8})?"
# A time that only a program writes. Whatever stands between it and a colon is a name.
_STAMP = rf"(?P<time>(?=[\[(]){_TIME}(?<=[\])]) |{_DAY}{_CLOCK} - )"
_MESSAGE_STARTS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?P<time>{_TIME}){_GAP}{_WHO}(?: ?[:：](?!\d\d|//)|$)",
        rf"{_STAMP}(?P<who>[^:：]{{1,60}}?)[:：](?: |$)",
        rf"{_WHO}{_GAP}(?P<time>{_TIME})(?: ?:|$)",
        rf"{_WHO}(?: said| wrote)? ?[:：](?!\d\d|//)",
        rf"\[{_WHO}\]:?",
        rf"{_WHO}(?P<alone>)$",
    )
]
_ONLY_TIME = re.compile(_TIME, re.IGNORECASE)
_STAMPED = re.compile(_STAMP, re.IGNORECASE)
_EVENT = re.compile(
    rf"(?i:{_TIME})?[\W_]{{0,12}}(?:(?:[A-Z\dÀ-Þ][\w'’.-]{{0,30}} ){{1,4}}(?:has )?"
    r"(?:joined|left) the (?:chat|conversation)"
    r"|(?:The c|C)(?:hat|onversation) (?:was |has been |has )?(?:started|ended|closed|transferred|assigned)"
    rf"(?: (?:to|by) [A-Z][\w .'’-]{{0,40}}|(?: on| at)? (?i:{_TIME}))?)[\W_]{{0,12}}"
)
_DECORATION = re.compile(r"^[>\s]+|\*\*|[\u200e\u200f\u202a-\u202e\ufeff]")
_ORNAMENT = re.compile(f"[{_ORNAMENTS}]+")


class Utterance(NamedTuple):
    speaker: str
    text: str


class PastedMessage(NamedTuple):
    from_customer: bool
    text: str


class WhoIsTheCustomer(InputError):
    def __init__(self, speakers: list[str]) -> None:
        super().__init__("The conversation does not say which of these is the customer. Choose one.", "customer")
        self.speakers = speakers


def role_of(speaker: str) -> str | None:
    # "Customer support" is the company.
    name = fold(speaker).replace("_", " ")
    return "agent" if _AGENT.search(name) else "customer" if _CUSTOMER.search(name) else None


def name_in(speaker: str) -> str:
    """The name in "Agent Tom" or "Ana (customer)". A label such as "Larkspur Support" names no person."""
    words = re.sub(r"\(.*", "", speaker).split()
    if words and role_of(words[-1]):
        return ""
    return " ".join(word for word in words if not role_of(word) and fold(word) not in ("you", "me"))


def as_messages(said: list[Utterance], customer: str | None = None) -> list[PastedMessage]:
    """Joins one side's consecutive messages. Raises WhoIsTheCustomer rather than guess."""
    roles = {each.speaker: role_of(each.speaker) for each in said}
    unknown = [speaker for speaker, role in roles.items() if role is None]
    customers = {speaker for speaker, role in roles.items() if role == "customer"}
    if customer in roles:
        customers = {customer}
    elif not customers and len(unknown) == 1 and len(roles) > 1:
        customers = set(unknown)
    elif not customers or (len(customers) == len(roles) > 1):
        raise WhoIsTheCustomer(list(roles))
    sides = groupby(said, lambda each: each.speaker in customers)
    return [PastedMessage(side, "\n".join(each.text for each in stretch)) for side, stretch in sides]


def said_in_lines(text: str) -> list[Utterance]:
    """Without what the system wrote, such as "Ana joined the chat"."""
    lines = [
        (line, _message_start(bare), bare)
        for line in re.split(r"\r\n?|\n", text)
        if not _EVENT.fullmatch(bare := re.sub(r"\s", " ", _DECORATION.sub("", line)).rstrip())
    ]
    starts = [start for _, start, _ in lines if start]
    speakers = _speakers(starts)
    # Where the messages have times, a line without one is part of a message.
    timed = len({_who(start) for start in starts if _has_time(start)}) > 1 and _has_time(starts[0])

    messages: list[tuple[str, list[str]]] = []
    spelling: dict[str, str] = {}
    for line, start, bare in lines:
        who = _who(start) if start else ""
        if start and who in speakers and (_has_time(start) or not timed):
            messages.append((spelling.setdefault(who, _name(start)), [start.string[start.end() :]]))
        elif messages and not _ONLY_TIME.fullmatch(bare) and not (timed and _STAMPED.match(bare)):
            messages[-1][1].append(line.rstrip())
    said = [Utterance(who, "\n".join(parts).strip()) for who, parts in messages]
    return [each for each in said if each.text and fold(each.speaker) not in _NOT_SPEAKERS]


def _speakers(starts: list[re.Match[str]]) -> set[str]:
    times = Counter(map(_who, starts))
    speakers = {_who(start) for start in starts if _has_time(start)}
    plain = [who for who in times if not _FIELD.search(who)]
    fields = {_who(start) for start in starts[1:] if _SHORT_VALUE.fullmatch(start.string, start.end())}
    fields = FIELD_OR_SPEAKER | {who for who in fields if times[who] == 1 and not role_of(who)}
    for who in plain:
        named = _is_role(who) or who in (*_NOT_SPEAKERS, "you", "me") or not _is_prose(who)
        if named and (who not in fields or who == _who(starts[0])):
            speakers.add(who)
    for who in plain:
        if who in ("user", "client", "guest") and "customer" not in map(role_of, speakers) and times[who] > 1:
            speakers.add(who)
    # An everyday word can be a name too.
    for who in sorted(plain, key=lambda who: (not role_of(who), -times[who])):
        if len(speakers - _NOT_SPEAKERS) < 2:
            speakers.add(who)
    return speakers


def _has_time(start: re.Match[str]) -> bool:
    return bool(start.groupdict().get("time"))


def _name(start: re.Match[str]) -> str:
    return _ORNAMENT.sub("", start["who"]).strip() or start["who"]


def _who(start: re.Match[str]) -> str:
    return fold(_name(start))


def _message_start(bare: str) -> re.Match[str] | None:
    for pattern in _MESSAGE_STARTS:
        if not (found := pattern.match(bare)):
            continue
        who, parts = _name(found), found.groupdict()
        if "alone" in parts and not (_is_role(fold(who)) and len(who.split()) == 1 and who[-1].isalpha()):
            return None
        if parts.get("time") and _STAMPED.match(bare) and len(who.split()) < 6:
            return found
        # "See you at 10:30" is a sentence.
        if len(who.split()) == 1 or who.split()[-1][0].isupper() or who[-1] in ")0123456789" or _is_role(fold(who)):
            return None if fold(who) in ("at", "around", "about", "by", "before", "after") else found
    return None


def _is_role(who: str) -> bool:
    return bool(role_of(who)) and all(role_of(word) or not _is_prose(word) for word in who.split()[:-1])


def _is_prose(who: str) -> bool:
    return all(is_everyday(word) or word.isdigit() for word in who.split())
