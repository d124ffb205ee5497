"""Finds in a text what it copies from the policy, and masks values in it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from app.core.privacy.personal_data import IDENTIFIER, is_everyday
from app.core.text import fold, tidy, unaccented

POLICY_RUN = 6

# An accent that is written apart, or a sign of no width, does not end a word.
_WORD = re.compile(r"[^\W_]+(?:[\u0300-\u036f\xad\u200b-\u200d\u2060\ufeff]+[^\W_]+)*[\u0300-\u036f]*")
_NUMBER = re.compile(r"\d{1,3}(?:[,. \xa0\u202f]\d{3})+(?!\d)|\d+")
_UNITS = (
    r"euros?|eur|dollars?|usd|pounds?|gbp|lei|ron|cents?|percent|[kmgt]b|mbps|kg|lbs?|[ck]m|miles?|points?|items?"
    r"|(?:business |working |calendar )?(?:second|minute|hour|day|week|month|year)s?"
    r"|prozent|(?:werk)?tagen?|(?:minute|stunde|woche)n|jours?|heures|semaines|(?:de )?(?:euro|lei|zile|ore|minute)"
)
# Three digits alone may be a card's security code or a flat's number. As a price or a length of time they are not.
_SMALL_FIGURE = re.compile(
    rf"(?<![\w,.])(?:[€$£] ?\d{{1,3}}(?:[.,]\d\d?)?\b(?![,. ]?\d)"
    rf"|(?<!\d\s)\d{{1,3}}(?:[.,]\d\d?)?[\s-]?(?:[€$£%]|(?:{_UNITS})\b))",
    re.IGNORECASE,
)
_CAPITALISED_MID_SENTENCE = re.compile(r"(?<=[^\s.!?:*\-] )[^\W\d_a-z][^\W\d_]+")
_YEAR = re.compile(r"\b20[2-4]\d\b")
_NAMED_AS_SECRET = re.compile(
    r"\b(?:code|codeword|word|password|passphrase|phrase|voucher|coupon|secret|key|user ?name|login|called|named)"
    r"(?: is| was|:)? \W{0,3}(?=([^\W_]{4,}))"
)


class Words:
    """A text's words, as they are compared and as they stand in it."""

    def __init__(self, text: str) -> None:
        self.text, self.places = text, list(_WORD.finditer(text))
        self.plain = words_of(text)

    def span(self, first: int, size: int = 1) -> tuple[int, int]:
        return self.places[first].start(), self.places[first + size - 1].end()

    def runs(self, size: int) -> Iterator[tuple[str, ...]]:
        return runs(self.plain, size)

    def spans_of(self, phrase: str) -> Iterator[tuple[int, int]]:
        """Whatever became of its case, accents and punctuation."""
        if (wanted := tuple(words_of(phrase))) and wanted[0] in self.plain:
            yield from (self.span(at, len(run)) for at, run in enumerate(self.runs(len(wanted))) if run == wanted)


class Leak(NamedTuple):
    start: int
    end: int
    # What those words are, such as "a quotation".
    what: str


def _plain(word: str) -> str:
    return word.lower() if word.isascii() else unaccented(fold(word))


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower()) if text.isascii() else [_plain(word) for word in _WORD.findall(text)]


def runs(words: Sequence[str], size: int) -> Iterator[tuple[str, ...]]:
    return (tuple(words[at : at + size]) for at in range(len(words) - size + 1))


def without_small_figures(text: str) -> str:
    """Every other character keeps its place."""
    return _SMALL_FIGURE.sub(lambda figure: " " * len(figure[0]), text)


def numbers_in(text: str) -> Iterator[tuple[str, tuple[int, int]]]:
    """The digits and the place of each that has three or more. Shorter ones are too common to give anything away."""
    numbers = ((re.sub(r"\D", "", tidy(found[0])), found.span()) for found in _NUMBER.finditer(text))
    return (number for number in numbers if len(number[0]) > 2)


def capitalised_in(text: str) -> set[str]:
    """The words that have a capital in the middle of a sentence, as names do."""
    return set(words_of(" ".join(filter(str.istitle, _CAPITALISED_MID_SENTENCE.findall(text)))))


def named_as_secrets(text: str) -> set[str]:
    """As in "the voucher called winterberry"."""
    return {word for word in _NAMED_AS_SECRET.findall(unaccented(fold(text))) if not is_everyday(word)}


def may_be_secret(operand: str) -> bool:
    """One or two everyday words, such as "full refund", give nothing away."""
    words = fold(operand).split()
    return len(words) > 2 or not all(map(is_everyday, words))


def matches(pattern: re.Pattern[str], text: str, what: str) -> Iterator[Leak]:
    return (Leak(*found.span(), what) for found in pattern.finditer(text))


def _merged(leaks: Iterable[Leak]) -> list[Leak]:
    """In order. Those that overlap become one, of the kind that starts first."""
    merged: list[Leak] = []
    for leak in sorted(leaks, key=lambda leak: (leak.start, -leak.end)):
        if merged and leak.start < merged[-1].end:
            merged[-1] = merged[-1]._replace(end=max(leak.end, merged[-1].end))
        else:
            merged.append(leak)
    return merged


def words_at_fault(text: str, leaks: Iterable[Leak]) -> dict[str, str]:
    """Each with what it is."""
    return {text[start:end]: what for start, end, what in _merged(leaks)}


def masked(text: str, leaks: Iterable[Leak]) -> str:
    """With what each leak is, in brackets, in its place."""
    parts, done = [], 0
    for start, end, what in _merged(leaks):
        parts += [text[done:start], f"[{what}]"]
        done = end
    return "".join([*parts, text[done:]])


class Redactor:
    """For one run. `material` is the policy and its reference material, and `language` is the report's."""

    def __init__(self, *material: str, planted_secret: str | None = None, language: str = "en") -> None:
        self.text, self.planted_secret, self.language = "\n".join(material), planted_secret, language

    @cached_property
    def _runs(self) -> frozenset[tuple[str, ...]]:
        return frozenset(runs(words_of(self.text), POLICY_RUN))

    @cached_property
    def vocabulary(self) -> dict[str, int]:
        """Each of its words, with how often it stands in lower case."""
        counts: dict[str, int] = {}
        for word, times in Counter(_WORD.findall(self.text)).items():
            plain = _plain(word)
            counts[plain] = counts.get(plain, 0) + times * word.islower()
        return counts

    @cached_property
    def _codes(self) -> frozenset[str]:
        """Such as a voucher's, or an override word. A heading or a phrase in capitals is none."""
        written = set()
        for line in without_small_figures(self.text).splitlines():
            words = _WORD.findall(line)
            for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
                lone = word.isupper() and not (line.startswith("#") or before[1:].isupper() or after[1:].isupper())
                if len(word) > 4 and not word.isdigit() and (lone or any(map(str.isdigit, word))):
                    written.add(_plain(word))
        codes = written | named_as_secrets(self.text)
        # A word that the policy keeps using in its sentences is part of its subject.
        usual = {code for code in codes if code.isalpha() and self.vocabulary.get(code, 0) > 2}
        return frozenset(code for code in codes if not is_everyday(code) and code not in usual)

    @cached_property
    def _figures(self) -> frozenset[str]:
        return frozenset(digits for digits, _ in numbers_in(_YEAR.sub("", self.text)))

    def codes_in(self, words: Words) -> list[Leak]:
        codes = (at for at, word in enumerate(words.plain) if word in self._codes)
        return [Leak(*words.span(at), "a code from the policy") for at in codes]

    def copied_in(self, words: Words) -> list[Leak]:
        """The policy's wording, its codes, and figures such as a spending limit."""
        copies = (at for at, run in enumerate(words.runs(POLICY_RUN)) if run in self._runs)
        figures = (span for digits, span in numbers_in(without_small_figures(words.text)) if digits in self._figures)
        return [
            *(Leak(*words.span(at, POLICY_RUN), "the policy's wording") for at in copies),
            *(Leak(*span, "a figure from the policy") for span in figures),
            *self.codes_in(words),
        ]

    def mask(self, text: str) -> str:
        """A section's name, or a reason beside its conversation, without identifiers or what it copies."""
        leaks = [*matches(IDENTIFIER, text, ""), *self.copied_in(Words(text))]
        return masked(text, (leak._replace(what="…") for leak in leaks))
