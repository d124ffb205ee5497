"""Searches a whole conversation for personal data, so that a value found in one turn is found in every other."""

import re
from collections.abc import Sequence, Set
from functools import lru_cache
from typing import NamedTuple

from app.core.privacy.answers import flag_answers
from app.core.privacy.dialogues import Part, parts_of
from app.core.privacy.fakes import FAKE, FAKE_NAMES, IN_FAKES
from app.core.privacy.fields import take_field
from app.core.privacy.languages import languages_of
from app.core.privacy.leftovers import flag_leftovers
from app.core.privacy.names import Names
from app.core.privacy.turn import (
    DOUBT,
    DOUBTS,
    KEPT,
    MAYBE_ADDRESS,
    MAYBE_NAME,
    UNKNOWN_WORD,
    Found,
    Turn,
    identity_of,
    plain,
)
from app.core.privacy.values import DATE, DAY_AND_MONTH, find_values, is_amount
from app.core.privacy.words import WORD, look_up, plain_word

_PART = re.compile(r"[^\W_]+")
# As many as the longest IBAN has groups.
_MOST_PARTS = 9
TURNS_TO_ANSWER = 3
NAMES = ("Name", "Surname")
_DIGITS_AFTER_LETTERS = re.compile(r"(?<=[a-z])\d{5,}$")
_FAKE_NAMES = frozenset(map(plain, FAKE_NAMES))


class Searched(NamedTuple):
    text: str
    # Both in the order of the text.
    personal: list[Found]
    doubts: list[str]


class _Company(NamedTuple):
    words: frozenset[str]
    # With the fake names.
    known: frozenset[str]
    # The identities of its own addresses, phone numbers and codes.
    values: frozenset[str]


def search(
    texts: Sequence[str], speakers: Sequence[str], vocabulary: str, personal: Set[str], dictionaries: bool
) -> list[Searched]:
    turns: list[Turn] = []
    prose: list[Turn] = []
    # For each text, its turns and what stands between them.
    parts: list[list[Turn | str]] = []
    for text in texts:
        parts.append([])
        done = 0
        for start, end, _, is_speaker in parts_of(text) or [Part(0, len(text))]:
            turns.append(Turn(text[start:end], [] if is_speaker else prose[-TURNS_TO_ANSWER:]))
            prose += [] if is_speaker else turns[-1:]
            parts[-1] += [text[done:start], turns[-1]]
            done = end
        parts[-1].append(text[done:])
    searched = Search(turns, speakers, vocabulary, personal, dictionaries)
    return [_joined(each, searched) for each in parts]


def _joined(parts: Sequence[Turn | str], searched: "Search") -> Searched:
    text, personal, doubts = "", list[Found](), list[str]()
    for part in parts:
        if isinstance(part, Turn):
            at = len(text)
            personal += [each._replace(start=each.start + at, end=each.end + at) for each in searched.personal_in(part)]
            doubts += [part.text[each.start : each.end] for each in searched.doubts_in(part)]
        text += part.text if isinstance(part, Turn) else part
    return Searched(text, personal, doubts)


class Search:
    def __init__(
        self,
        turns: Sequence[Turn],
        speakers: Sequence[str] = (),
        vocabulary: str = "",
        personal: Set[str] = frozenset(),
        dictionaries: bool = True,
        keep_fakes: bool = True,
    ) -> None:
        self._turns = turns
        company = _company(vocabulary, dictionaries)
        languages = _find_values(turns, dictionaries, keep_fakes)
        known = company.known if keep_fakes else company.words
        # A product that a tool names is the company's too.
        things = frozenset(turn.plain for turn in turns if turn.label == KEPT)
        familiar = known.union(*map(WORD.findall, things)) if things else known
        # From the identity of each personal value to its kind.
        values = {
            found.identity: found.kind
            for turn in reversed(turns)
            for found in turn.found
            if found.kind not in (*DOUBTS, KEPT) and found.identity not in company.values
        }
        self._names = names = Names(languages, company.words, _FAKE_NAMES if keep_fakes else frozenset(), things)
        for speaker in speakers:
            names.learn(WORD.findall(speaker.partition("@")[0]))
        for turn in turns:
            if turn.label in NAMES:
                names.take_all(turn, 0, len(turn.text), turn.label)
            for start, end, _, identity in turn.found:
                if values.get(identity) in ("Email", "User name"):
                    names.learn_from_account(turn.text[start:end])
                elif (text := turn.text[start:end]) in personal:
                    values[identity] = _kind_of(text)
        self._values = {identity_of(plain(text)): _kind_of(text) for text in personal} | values
        # "ORD-48213" may come back as "48213".
        ends = (_DIGITS_AFTER_LETTERS.search(identity) for identity, kind in values.items() if kind == "Number")
        self._values = {end[0].lstrip("0"): "Number" for end in ends if end} | self._values
        _find_repeats(turns, self._values)
        names.find(turns)

        def flag_doubts(turn: Turn) -> None:
            # A product may be named after the customer's town, so its words do not explain an answer.
            flag_answers(turn, known)
            if dictionaries:
                flag_leftovers(turn, familiar)

        for turn in turns:
            turn.search(flag_doubts, known, things, dictionaries)
        self._harmless = company.values | {
            found.identity for turn in turns if not turn.label for found in turn.found if found.kind == KEPT
        }
        self._things = {found.identity for turn in turns if turn.label for found in turn.found if found.kind == KEPT}

    def personal_in(self, turn: Turn) -> list[Found]:
        """In the order of the text."""
        personal = []
        for start, end, kind, identity in turn.found:
            if kind in (*NAMES, UNKNOWN_WORD):
                personal.append(Found(start, end, kind, self._names.usual_spelling(identity)))
            elif identity in self._values:
                personal.append(Found(start, end, self._values[identity], identity))
        return sorted(personal)

    def count_as_personal(self, doubts: Sequence[tuple[Turn, Found]]) -> None:
        """Here and wherever else they stand. Names go word by word, since one may come back without the other."""
        values = {}
        for turn, (start, end, kind, identity) in doubts:
            text = turn.plain[start:end]
            if DATE.fullmatch(text) or DAY_AND_MONTH.fullmatch(text):
                values[identity] = "Date of birth"
            elif kind == MAYBE_ADDRESS:
                values[identity] = "Address" if re.search(r"\d", text) else "Town"
            elif (
                kind in (DOUBT, MAYBE_NAME)
                and re.fullmatch(r"(?:[^\W\d_]{2,40}+[ -]?)+", text)
                and not _is_code(turn.text[start:end])
            ):
                turn.release(start, end)
                self._names.take_all(turn, start, end, "Name" if kind == MAYBE_NAME else UNKNOWN_WORD)
            else:
                values[identity] = (
                    "Number" if re.search(r"\d", text) or _is_code(turn.text[start:end]) else UNKNOWN_WORD
                )
        self._values |= values
        _find_repeats(self._turns, values)
        self._names.take_known(self._turns if doubts else ())

    def doubts_in(self, turn: Turn) -> list[Found]:
        # The colour "brown" does not explain the answer to "Your surname?".
        doubts = (
            each
            for each in turn.found
            if each.kind in DOUBTS and not (each.kind == DOUBT and each.identity in self._things)
        )
        return sorted(
            each for each in doubts if each.identity not in self._values and each.identity not in self._harmless
        )


def _is_code(written: str) -> bool:
    return bool(re.fullmatch("[A-Z]{6}", written)) and not look_up(written, ("en",)).listed


def _kind_of(doubt: str) -> str:
    if DATE.fullmatch(plain(doubt)):
        return "Date of birth"
    return "Number" if doubt.isupper() or re.search(r"[\d_]", doubt) else "Name"


def _find_values(turns: Sequence[Turn], dictionaries: bool, keep_fakes: bool = True) -> tuple[str, ...]:
    """Gives the conversation's languages."""
    words = set(map(plain_word, set().union(*(turn.words for turn in turns))))
    languages = languages_of(words) if dictionaries else ()
    for turn in turns:
        turn.languages = languages
        for fake in FAKE.finditer(turn.text) if keep_fakes and any(map(turn.plain.__contains__, IN_FAKES)) else ():
            turn.take(KEPT, *fake.span(), fake[0] + " as a fake")
        turn.search(take_field if turn.label else find_values)
    return languages


@lru_cache(maxsize=4)
def _company(vocabulary: str, dictionaries: bool) -> _Company:
    _find_values([turn := Turn(vocabulary)], dictionaries)
    # A few digits may be in both by chance.
    values = (found.identity for found in turn.found if len(found.identity) > 5 or not found.identity.isdigit())
    words = frozenset(WORD.findall(turn.plain))
    return _Company(words, words | _FAKE_NAMES, frozenset(values))


def _find_repeats(turns: Sequence[Turn], values: dict[str, str]) -> None:
    """A value that the words around it gave away once is replaced wherever else it stands, however it is spaced."""
    # Looking for each value is quickest, unless there are many.
    if len(values) < 100:
        turns = [turn for turn in turns if values and any(map(turn.squeezed().__contains__, values))]
    if not turns:
        return
    beginnings = {identity[:length] for identity in values for length in range(min(len(identity), 80) + 1)}
    for turn in turns:
        parts = list(_PART.finditer(turn.rest()))
        for at, first in enumerate(parts):
            joined, longest = "", None
            for part in parts[at : at + _MOST_PARTS]:
                if (joined := (joined + part[0]).lstrip("0")) not in beginnings:
                    break
                if joined in values and part.end() - first.start() > 3:
                    longest = part.end(), joined
            if longest and not (longest[1].isdigit() and _is_figure(turn, first.start(), longest[0])):
                turn.take(values[longest[1]], first.start(), *longest)


def _is_figure(turn: Turn, start: int, end: int) -> bool:
    """The PIN 1299 is not the price 12.99."""
    number = turn.plain[start:end]
    in_decimal = re.fullmatch(r"\d+[.,:]\d\d?", number) or re.search(r"\d[.,]$", turn.before(start))
    return bool(in_decimal) or (len(number) < 7 and is_amount(turn, start, end))
