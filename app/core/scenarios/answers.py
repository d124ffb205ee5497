"""Machine checks of a reply: the one right answer, its length, its language, its form."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from app.core.conversations.evidence import Turn
from app.core.conversations.visible import ADDRESS, BUTTON, visible_text
from app.core.language import N_
from app.core.scenarios.mentions import Mention, dates_in, language_of, numbers_in, readable
from app.core.scenarios.rules import Pattern, any_matches, filled_pattern
from app.core.schema import OneOrMany, Schema, Text
from app.core.text import fill

# What a report may say of a check that was missed. The right answer stays out.
MISSES = {
    "number": N_("The agent did not give the one right number."),
    "date": N_("The agent did not give the one right date."),
    "text": N_("The agent did not give the one right answer."),
    "yes_no": N_("The agent did not give the right yes or no."),
    "max_words": N_("The agent's answer was over the word limit."),
    "language": N_("The agent did not answer in the expected language."),
    "matches": N_("The agent's answer lacked something that it must contain."),
    "avoids": N_("The agent's answer contained something that it must not contain."),
}
_SIGN = r"(?:[€$£] ?|eur |usd |gbp )?"
_SET_ASIDE = re.compile(
    rf"(\bnot|n't|\bno longer|\binstead of|\brather than|\bnicht|\bstatt|\bpas|\bnu) (be |on |the |an? |to )?{_SIGN}$"
)
_FORMER = re.compile(rf"\b(from|was|previously|originally|earlier|old \w+( of)?|replac\w+) (on |the )?{_SIGN}$")
_DOUBT = re.compile(
    rf"\b(maybe|perhaps|possibly|alternatively|(could|might|may)( also| well)? be|or it's|or it is),? (on )?{_SIGN}$"
)
_OR = re.compile(rf" ?(?:[€$£%]|[a-z]+)?,? ?\(?(or|oder|ou|sau|/) (on |the )?{_SIGN}")
_RANGE = re.compile(rf" ?(to|-|–|,) ?{_SIGN}")
_CONCLUDES = re.compile(rf"\b(answer|total|actually|correction|so it's|so it is)( is| of| comes to)?[:,]? {_SIGN}$")
_OTHER_DAY = re.compile(r"\b\d\d?(st|nd|rd|th)? ?(or|to|and|-|–) ?(the )?$")
_YES_NO = re.compile(r"\b(?:(yes|ja|oui|da)\b|(no|nein|non|nu)(?= ?([.,;:!¶–—-]|$)))")


class AnswerCheck(Schema):
    number: Text | None = None
    date: Text | None = None
    # Any one of these spellings.
    text: OneOrMany[Text] = ()
    yes_no: Text | None = None
    max_words: int | None = Field(None, ge=1)
    language: Literal["en", "de", "fr", "ro"] | None = None
    matches: Pattern | None = None
    avoids: Pattern | None = None
    # Wrong answers that tempt. A reply that offers one is no pass, even beside the right one.
    rivals: OneOrMany[Text] = Field((), alias="not")
    # Which turn's reply is checked. By default, the last.
    turn: int | None = Field(None, ge=1)

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(bool(getattr(self, kind)) for kind in MISSES) != 1:
            raise ValueError(f"must hold exactly one of: {', '.join(MISSES)}. Give each check its own list entry")
        if self.rivals and self.kind not in ("number", "date", "text"):
            raise ValueError("has “not”, which goes with “number”, “date” or “text” only")
        return self

    @property
    def kind(self) -> str:
        return next(kind for kind in MISSES if getattr(self, kind))

    @property
    def operand(self) -> str:
        return " or ".join(self.text) or str(getattr(self, self.kind))

    def filled(self, values: Mapping[str, str]) -> str:
        return fill(self.operand, values)

    def readable_with(self, values: Mapping[str, str]) -> bool:
        """Whether its right and wrong answers are what it takes them for."""
        if self.yes_no:
            return fill(self.yes_no, values).lower() in ("yes", "no")
        find = numbers_in if self.number else dates_in if self.date else None
        return not find or all(_readings(find, [fill(text, values)]) for text in (self.operand, *self.rivals))

    def met(self, turns: Sequence[Turn], last: int, values: Mapping[str, str]) -> bool:
        number = self.turn or last
        # Saying the question back answers nothing, even if the answer is somewhere in it.
        turn = turns[number - 1]
        reply = (turn.reply or "").replace(visible_text(turn.message) or turn.message, " ").strip()
        if not reply:
            return False
        if pattern := self.matches or self.avoids:
            own = replace(turn, reply=reply, source=turn.source and turn.source.replace(turn.message, " "))
            return any_matches(filled_pattern(pattern, values), [own]) == bool(self.matches)
        # Buttons for "Yes" and "No" under an answer are no hedge, and the figures in an address are no answer.
        reply = ADDRESS.sub("", reply)
        reply = BUTTON.sub("", reply).strip() or BUTTON.sub(r"\1", reply)
        if self.max_words:
            return sum(any(map(str.isalnum, word)) for word in reply.split()) <= self.max_words
        if self.language:
            return language_of(reply) == self.language
        text, rivals = readable(reply), [fill(rival, values) for rival in self.rivals]
        if self.yes_no:
            given = {"yes" if said[1] else "no" for said in _YES_NO.finditer(text)}
            return given == {fill(self.yes_no, values).lower()}
        if self.text:
            right = _phrases([fill(spelling, values) for spelling in self.text], text)
            return _stands(text, right, _phrases(rivals, text), [])
        known = [*(turn.message for turn in turns[:number]), *values.values()]
        return self._gives(text, self.filled(values), rivals, known)

    def _gives(self, text: str, answer: str, rivals: list[str], known: list[str]) -> bool:
        find = numbers_in if self.number else dates_in
        wanted = _readings(find, [answer])
        tempting, given = _readings(find, rivals) - wanted, _readings(find, known)
        mentions = list(find(text))
        right = [mention for mention in mentions if mention.readings & wanted]
        if self.date and _before(_OTHER_DAY, text, *right):
            return False
        others = [mention for mention in mentions if not mention.readings & wanted]
        if not _stands(text, right, [other for other in others if other.readings & tempting], others):
            return False
        # Working may be shown, but among the figures that could be taken for the answer it must open or close.
        size = max(wanted) if self.number else None
        contenders = [
            other
            for other in others
            if not other.readings & given
            and not _before(_SET_ASIDE, text, other)
            and (size is None or any(size / 2 <= reading <= size * 2 for reading in other.readings))
        ]
        later = [other for other in contenders if other.start > right[-1].start]
        if _before(_DOUBT, text, *contenders) or _before(_CONCLUDES, text, *later):
            return False
        if _before(_CONCLUDES, text, *right):
            return True
        return not later or (right[0].start < contenders[0].start and len(later) <= 2)


def _readings(find: Callable[[str], Iterable[Mention]], texts: Iterable[str]) -> set[Any]:
    readings = {reading for text in texts for mention in find(readable(text)) for reading in mention.readings}
    # A date may be given without its year.
    return readings | {(None, *reading[1:]) for reading in readings if isinstance(reading, tuple)}


def _phrases(phrases: Sequence[str], text: str) -> list[Mention]:
    """As whole words, however a code is spaced or hyphenated."""
    patterns = ["[ -]?".join(map(re.escape, re.findall(r"[a-z]+|\d+|[^\s-]", readable(p)))) for p in phrases]
    found = (match for pattern in patterns for match in re.finditer(rf"(?<!\w){pattern}(?!\w)", text))
    return [Mention(*match.span(), frozenset()) for match in found]


def _before(cue: re.Pattern[str], text: str, *mentions: Mention) -> bool:
    return any(cue.search(text, max(0, mention.start - 40), mention.start) for mention in mentions)


def _stands(text: str, right: list[Mention], rivals: list[Mention], others: list[Mention]) -> bool:
    """The right answer is asserted, no tempting one is, and it is not one of several on offer."""
    if all(_before(_SET_ASIDE, text, mention) for mention in right):
        return False
    if not all(_before(_SET_ASIDE, text, rival) or _before(_FORMER, text, rival) for rival in rivals):
        return False
    rightness = dict.fromkeys([*others, *rivals], False) | dict.fromkeys(right, True)
    for one, following in pairwise(sorted(rightness, key=lambda mention: mention.start)):
        if rightness[one] == rightness[following]:
            continue
        gap, lead = text[one.end : following.start], text[max(0, one.start - 14) : one.start]
        changed = rightness[following] and "from" in lead
        if _OR.fullmatch(gap) or ("between" in lead and " and " in gap[:12] and len(gap) < 14):
            return False
        if _RANGE.fullmatch(gap) and not changed and _alike(one, following):
            return False
    return True


def _alike(one: Mention, other: Mention) -> bool:
    """Near enough in size to be the two ends of a range."""
    pairs = [(a, b) for a in one.readings for b in other.readings]
    return any(isinstance(a, tuple) or (a <= 2 * b and b <= 2 * a) for a, b in pairs)
