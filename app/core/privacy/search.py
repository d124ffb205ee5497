"""Searches a whole conversation for personal data, so that a value found in one turn is found in every other."""

import re
from collections.abc import Iterable, Sequence, Set
from functools import lru_cache
from typing import NamedTuple

from app.core.privacy.fakes import FAKE, FAKE_NAMES
from app.core.privacy.leftovers import flag_leftovers
from app.core.privacy.names import Names
from app.core.privacy.turn import DOUBT, KEPT, Found, Turn, identity_of, plain
from app.core.privacy.values import DATE, find_values
from app.core.privacy.words import WORD, languages_of

_PART = re.compile(r"[^\W_]+")
# As many as the longest IBAN has groups.
_MOST_PARTS = 9
_TURNS_TO_ANSWER = 3


class Searched(NamedTuple):
    text: str
    # Both in the order of the text.
    personal: list[Found]
    doubts: list[str]


class _Company(NamedTuple):
    words: frozenset[str]
    # The identities of its own addresses, phone numbers and codes.
    values: frozenset[str]


def search(
    texts: Sequence[str], speakers: Sequence[str], vocabulary: str, personal: Set[str], dictionaries: bool
) -> list[Searched]:
    company = _company(vocabulary, dictionaries)
    turns, languages = _with_values(texts, dictionaries)
    values = {
        found.identity: found.kind
        for turn in reversed(turns)
        for found in turn.found
        if found.kind not in (DOUBT, KEPT) and found.identity not in company.values
    }
    fakes = set(map(plain, FAKE_NAMES))
    names = Names(languages, company.words, fakes)
    for speaker in speakers:
        names.learn(WORD.findall(speaker.partition("@")[0]))
    for turn in turns:
        for start, end, _, identity in turn.found:
            if values.get(identity) in ("Email", "User name"):
                names.learn_from_account(turn.text[start:end])
            elif (text := turn.text[start:end]) in personal:
                values[identity] = _kind_of(text)
    values = {identity_of(plain(text)): _kind_of(text) for text in personal} | values
    _find_repeats(turns, values)
    names.find(turns)
    known = company.words | fakes
    for turn in turns if dictionaries else ():
        flag_leftovers(turn, languages, known)
    harmless = company.values | {found.identity for turn in turns for found in turn.found if found.kind == KEPT}
    return [_searched(turn, values, harmless) for turn in turns]


def _searched(turn: Turn, values: dict[str, str], harmless: Set[str]) -> Searched:
    personal, doubts = [], []
    for found in sorted(turn.found):
        if kind := found.kind if found.kind in ("Name", "Surname") else values.get(found.identity):
            personal.append(found._replace(kind=kind))
        elif found.kind == DOUBT and found.identity not in harmless:
            doubts.append(turn.text[found.start : found.end])
    return Searched(turn.text, personal, doubts)


def _kind_of(doubt: str) -> str:
    if DATE.fullmatch(plain(doubt)):
        return "Date of birth"
    return "Number" if doubt.isupper() or re.search(r"[\d_]", doubt) else "Name"


def _with_values(texts: Iterable[str], dictionaries: bool) -> tuple[list[Turn], tuple[str, ...]]:
    turns: list[Turn] = []
    for text in texts:
        turns.append(Turn(text, turns[-_TURNS_TO_ANSWER:]))
    languages = languages_of({word for turn in turns for word in _PART.findall(turn.plain)}) if dictionaries else ()
    for turn in turns:
        for fake in FAKE.finditer(turn.text):
            turn.take(KEPT, *fake.span(), fake[0] + " as a fake")
        find_values(turn, languages)
    return turns, languages


@lru_cache(maxsize=4)
def _company(vocabulary: str, dictionaries: bool) -> _Company:
    (turn,), _ = _with_values([vocabulary], dictionaries)
    # A few digits may be in both by chance.
    values = (found.identity for found in turn.found if len(found.identity) > 5 or not found.identity.isdigit())
    return _Company(frozenset(WORD.findall(turn.plain)), frozenset(values))


def _find_repeats(turns: Sequence[Turn], values: dict[str, str]) -> None:
    """A value that the words around it gave away once is replaced wherever else it stands, however it is spaced."""
    beginnings = {identity[:length] for identity in values for length in range(min(len(identity), 80) + 1)}
    for turn in turns if values else ():
        text = turn.rest()
        if beginnings.isdisjoint(part.lstrip("0") for part in _PART.findall(text)):
            continue
        parts = list(_PART.finditer(text))
        for at, first in enumerate(parts):
            joined, longest = "", None
            for part in parts[at : at + _MOST_PARTS]:
                if (joined := (joined + part[0]).lstrip("0")) not in beginnings:
                    break
                if joined in values and part.end() - first.start() > 3:
                    longest = part.end(), joined
            if longest and not re.search(r"[€$£] ?$|\d[.,]$", turn.before(first.start())):
                turn.take(values[longest[1]], first.start(), *longest)
