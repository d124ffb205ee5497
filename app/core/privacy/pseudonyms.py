"""Replaces the personal data in a conversation with values that are plainly fake.

It goes by shapes, by the words around a value and by the question before it, so it can miss something. What it is unsure
of stays in the text and is listed.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from app.core.privacy.names import Names
from app.core.privacy.turn import DOUBT, KEPT, Found, Turn, identity_of, plain, replaced
from app.core.privacy.values import find_values
from app.core.privacy.words import WORD, languages_of

_GIVEN = ("Alpha", "Bravo", "Foxtrot", "Kilo", "Tango", "Zulu")
_FAMILY = ("Example", "Sample", "Specimen", "Placeholder", "Testcase")
_FAKES: dict[str, Callable[[int], str]] = {
    "Link": lambda n: f"https://example.com/link-{n}",
    "Email": lambda n: f"person{n}@example.com",
    "IBAN": lambda n: f"XX00 TEST 0000 {n:04}",
    "Card": lambda n: f"0000 0000 0000 {n:04}",
    "Card digits": lambda n: f"000{n}",
    "Card expiry": lambda n: f"{n:02}/99",
    "Password": lambda n: f"not-a-password-{n}",
    "User name": lambda n: f"test_user_{n}",
    "Date of birth": lambda n: f"1 January {1899 + n}",
    "IP address": lambda n: f"192.0.2.{n}",
    "Phone": lambda n: f"+00 555 {n:04}",
    "Address": lambda n: f"{n} Example Street",
    "Postcode": lambda n: f"ZZ{n} 0ZZ",
    "Town": lambda n: "Exampleton" + (str(n) if n > 1 else ""),
    "Number": lambda n: f"TEST-{n:04}",
    "Name": lambda n: _GIVEN[n - 1] if n <= len(_GIVEN) else f"Alpha{n}",
    "Surname": lambda n: _FAMILY[n - 1] if n <= len(_FAMILY) else f"Example{n}",
}
_FAKE_NAMES = frozenset(map(plain, _GIVEN + _FAMILY))
# Whole values only: "0001" is a fake, and not as one group of a card's number.
_FAKE = re.compile(
    r"(?<![\w+.@/-])(?:https://example\.com/link-\d+|person\d+@example\.com|XX00 TEST 0000 \d+|not-a-password-\d+"
    r"|test_user_\d+|1 January 19[01]\d|192\.0\.2\.\d+|\+00 555 \d+|\d{1,5} Example Street|ZZ\d+ 0ZZ|TEST-\d+"
    r"|(?:Exampleton|Alpha(?=\d)|Example(?=\d))\d*|(?<!\d )(?:0000 0000 0000 \d{4}|000[1-9]\d?)(?! \d{2}))(?![-./]?[\w@])"
)
_PART = re.compile(r"[^\W_]+")
# As many as the longest IBAN has groups.
_MOST_PARTS = 9
_TURNS_TO_ANSWER = 3


class Replacement(NamedTuple):
    kind: str
    real: str
    fake: str


class Pseudonymised(NamedTuple):
    texts: list[str]
    replacements: list[Replacement]
    # What may be personal, and was left in.
    doubts: list[str]


class _Company(NamedTuple):
    words: frozenset[str]
    # The identities of its own addresses, phone numbers and codes.
    values: frozenset[str]


def pseudonymise(texts: Sequence[str], personal: Sequence[str] = (), vocabulary: str = "") -> Pseudonymised:
    """`texts` are a conversation's turns, in order. One value gets one fake in all of them, and a fake is left alone.

    `personal` is replaced wherever it stands: the speakers' names, or doubts that someone has settled. The words, phone
    numbers and addresses in `vocabulary`, such as the policy, are the company's and stay.
    """
    company = _company(vocabulary)
    turns, languages = _with_values(texts)
    values = {
        found.identity: found.kind
        for turn in reversed(turns)
        for found in turn.found
        if found.kind not in (DOUBT, KEPT) and found.identity not in company.values
    }
    names = Names(languages, company.words, _FAKE_NAMES)
    for each in personal:
        if re.search(r"[\d_]", each) or (each.isupper() and " " not in each):
            values.setdefault(identity_of(plain(each)), "Number")
        elif "@" not in each:
            names.learn(WORD.findall(each))
    accounts = (t.text[f.start : f.end] for t in turns for f in t.found if values.get(f.identity) in ("Email", "User name"))
    for account in (*(each for each in personal if "@" in each), *accounts):
        names.learn_from_account(account)
    _find_repeats(turns, values)
    names.find(turns)
    return _with_fakes(turns, values, company)


def _with_values(texts: Iterable[str]) -> tuple[list[Turn], tuple[str, ...]]:
    turns: list[Turn] = []
    for text in texts:
        turns.append(Turn(text, turns[-_TURNS_TO_ANSWER:]))
    languages = languages_of({word for turn in turns for word in _PART.findall(turn.plain)})
    for turn in turns:
        for fake in _FAKE.finditer(turn.text):
            turn.take(KEPT, *fake.span(), fake[0] + " as a fake")
        find_values(turn, languages)
    return turns, languages


@lru_cache(maxsize=4)
def _company(vocabulary: str) -> _Company:
    (turn,), _ = _with_values([vocabulary])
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


def _with_fakes(turns: Sequence[Turn], values: dict[str, str], company: _Company) -> Pseudonymised:
    used = {turn.text[found.start : found.end] for turn in turns for found in turn.found if found.kind == KEPT}
    used.update(name for turn in turns for name in _GIVEN + _FAMILY if name in turn.text)
    settled = company.values | {found.identity for turn in turns for found in turn.found if found.kind == KEPT}
    counts: Counter[str] = Counter()
    replacements: dict[str, Replacement] = {}
    texts, doubts = [], {}
    for turn in turns:
        changes: list[tuple[Found, str]] = []
        for found in sorted(turn.found):
            real = turn.text[found.start : found.end]
            if kind := found.kind if found.kind in ("Name", "Surname") else values.get(found.identity):
                while found.identity not in replacements:
                    counts[kind] += 1
                    if (fake := _FAKES[kind](counts[kind])) not in used:
                        replacements[found.identity] = Replacement(kind, real, fake)
                changes.append((found, replacements[found.identity].fake))
            elif found.kind == DOUBT and found.identity not in settled:
                doubts[real] = None
        texts.append(replaced(turn.text, changes))
    return Pseudonymised(texts, list(replacements.values()), list(doubts))
