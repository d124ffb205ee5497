"""Whether more scenarios moved one way than chance would explain: an exact, two-sided sign test."""

from math import ceil, comb
from typing import Literal, Self

from app.core.language import N_, number, tr
from app.core.records import Record

Reading = Literal["no_change", "too_few", "could_be_chance", "unlikely_to_be_chance"]

_LEVEL = 0.05
# With fewer changes, not even all of them going one way would reach that level.
_FEWEST = 6
_SENTENCES: dict[Reading, str] = {
    "no_change": N_("Nothing is fixed or newly failing, so there is no difference to test."),
    "too_few": N_("Better on {better}, worse on {worse}: too few changes to rule out chance."),
    "could_be_chance": N_("Better on {better}, worse on {worse}: this could be chance."),
    "unlikely_to_be_chance": N_("Better on {better}, worse on {worse}: unlikely to be chance."),
}


class PairedTest(Record):
    better: int
    worse: int
    # Rounded up to three decimals, so that it never shows more than the test did.
    p: str
    reading: Reading

    @classmethod
    def of(cls, better: int, worse: int) -> Self:
        changes, p = better + worse, _p_value(better, worse)
        reading: Reading = "unlikely_to_be_chance" if p < _LEVEL else "could_be_chance"
        if changes < _FEWEST:
            reading = "too_few" if changes else "no_change"
        return cls(better=better, worse=worse, p=f"{max(1, ceil(p * 1000)) / 1000:g}", reading=reading)

    @property
    def sentence(self) -> str:
        return tr(_SENTENCES[self.reading], better=self.better, worse=self.worse)

    @property
    def meaning(self) -> str | None:
        if self.reading == "no_change":
            return None
        return tr(
            "This is an exact, two-sided sign test (p ≤ {p}), which takes the scenarios to be independent. It weighs "
            "the changes together: it does not show what caused them, or that any one failure is harmless.",
            p=number(self.p),
        )


def _p_value(better: int, worse: int) -> float:
    """How often a split at least this uneven comes up, if each change is as likely to go either way."""
    changes, fewer = better + worse, min(better, worse)
    term: float = comb(changes, fewer) / 2**changes
    tail = 0.0
    for k in range(fewer, -1, -1):
        tail += term
        term = term * k / (changes - k + 1)
    return min(1.0, 2 * tail)
