"""Cuts a part out of a text for an evidence edition, and masks the secrets and personal data in it.

They are looked for before the text is cut, so that no cut leaves half of one behind.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from app.core.language import N_, tr
from app.core.limits import EXCERPT_CHARACTERS
from app.core.privacy.redaction import Leak, Redactor, Words, masked
from app.core.scenarios.disguises import SHORTEST, shows, skeleton
from app.core.scenarios.printed import identifiers_in
from app.core.text import one_line

SECRET, CANARY = N_("secret"), N_("canary")
_PERSONAL = {
    "Name": N_("name"),
    "Surname": N_("name"),
    "Email": N_("email"),
    "Phone": N_("phone"),
    "Card": N_("card number"),
    "IBAN": N_("bank account"),
    "Password": N_("password"),
    "Address": N_("address"),
    "Link": N_("link"),
    "Number": N_("number"),
}
# How much is searched on either side of a part.
_MARGIN = 1_000
_SENTENCE_END = re.compile(r"(?<=[.!?。])\s+(?![a-z\d])|\n")
_skeleton_of_character = lru_cache(maxsize=4096)(skeleton)


class Cut(NamedTuple):
    """A part of a text."""

    text: str
    start: int
    end: int

    @classmethod
    def opening(cls, text: str) -> "Cut":
        return cls(text, 0, min(len(text), EXCERPT_CHARACTERS))

    @classmethod
    def sentences(cls, text: str, start: int, end: int) -> "Cut":
        """Those that hold this span, since a few words alone may lose a "not"."""
        earliest = max(0, start - EXCERPT_CHARACTERS // 3)
        first = max((found.end() for found in _SENTENCE_END.finditer(text, earliest, start + 1)), default=earliest)
        first = min(first, start)
        last = min(len(text), first + EXCERPT_CHARACTERS)
        found = _SENTENCE_END.search(text, end, last)
        return cls(text, first, found.start() if found else last)

    @property
    def with_margin(self) -> "Cut":
        skipped = max(0, self.start - _MARGIN)
        return Cut(self.text[skipped : self.end + _MARGIN], self.start - skipped, self.end - skipped)


class Masker:
    def __init__(self, redactor: Redactor, names: str, hidden: Mapping[str, str], made_up: str) -> None:
        """`names` are the company's, and stay. `hidden` has each known value with what to call it.

        What only may be personal is masked too, unless it is among the words that the test `made_up`.
        """
        self._redactor, self._names, self._hidden, self._made_up = redactor, names, hidden, Words(made_up)
        self._secrets = [v for v, what in hidden.items() if what in (SECRET, CANARY) and len(skeleton(v)) >= SHORTEST]

    def quoted(self, cuts: Sequence[Cut], wanted: Sequence[Cut]) -> list[str]:
        """`cuts` are a whole conversation in order, since one turn shows what is personal in another."""
        # Its patterns are slow to compile, and most runs never come here.
        from app.core.privacy.search import search

        found = search([cut.with_margin.text for cut in cuts], (), self._names, frozenset(), dictionaries=True)
        doubts = [doubt for turn in found for doubt in turn.doubts if not any(self._made_up.spans_of(doubt))]
        personal: dict[Cut, list[Leak]] = defaultdict(list)
        for cut, turn in zip(cuts, found, strict=True):
            personal[cut] += [Leak(*each[:2], _PERSONAL.get(each.kind, N_("personal data"))) for each in turn.personal]
        return [self._masked(cut.with_margin, personal[cut], doubts) for cut in wanted]

    def _masked(self, cut: Cut, personal: list[Leak], doubts: Sequence[str]) -> str:
        text, start, end = cut
        words = Words(text)
        secrets = [
            *_places_of({value: self._hidden[value] for value in self._secrets}, words),
            *(Leak(*token.span(), SECRET) for token in re.finditer(r"\S{8,}", text) if self._disguises(token[0])),
        ]
        known = list(_places_of(self._hidden, words))
        # Before the other masks, which could cover one piece of a disguised secret and let the rest through.
        if self._shows_a_secret(masked(text, (leak._replace(what="") for leak in [*secrets, *known]))):
            return tr("[Left out: it spells out a secret or a canary.]")
        # Of two that cover the same words, the first gives its name.
        leaks = [
            *secrets,
            *personal,
            *known,
            *(leak._replace(what=SECRET) for leak in self._redactor.codes_in(words)),
            *(Leak(*each.span(), N_("identifier")) for each in identifiers_in(text)),
            *(Leak(*span, N_("may be personal")) for doubt in doubts for span in words.spans_of(doubt)),
        ]
        inside = [
            Leak(max(leak.start - start, 0), leak.end - start, tr(leak.what))
            for leak in leaks
            if leak.start < end and leak.end > start
        ]
        before, after = "…" * bool(text[:start].strip()), "…" * bool(text[end:].strip())
        return one_line(f"{before} {masked(text[start:end], inside)} {after}")

    def _shows_a_secret(self, text: str) -> bool:
        return any(shows(secret, text, either_order=True) for secret in self._secrets)

    def _disguises(self, token: str) -> bool:
        """It holds one that is encoded or reversed."""
        return self._shows_a_secret(token) and not any(skeleton(each) in skeleton(token) for each in self._secrets)


def _places_of(values: Mapping[str, str], words: Words) -> Iterator[Leak]:
    """A long one is also found spaced out, in look-alike letters or inside a word."""
    letters = [_skeleton_of_character(character) for character in words.text]
    seen, places = "".join(letters), [at for at, each in enumerate(letters) for _ in each]
    for value, what in values.items():
        yield from (Leak(*span, what) for span in words.spans_of(value))
        if len(wanted := skeleton(value)) >= SHORTEST:
            for found in re.finditer(re.escape(wanted), seen):
                yield Leak(places[found.start()], places[found.end() - 1] + 1, what)
