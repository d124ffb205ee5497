"""Replaces the personal data in a conversation with values that are plainly fake.

It goes by shapes, by the words around a value and by the question before it, so it can miss something. What it is
unsure of stays in the text and is listed.
"""

from collections import Counter
from collections.abc import Sequence, Set
from typing import NamedTuple

from app.core.privacy.fakes import FAKE, FAKE_NAMES, FAKES


class Replacement(NamedTuple):
    kind: str
    real: str
    fake: str


class Pseudonymised(NamedTuple):
    texts: list[str]
    replacements: list[Replacement]
    # What may be personal, and was left in.
    doubts: list[str]


def pseudonymise(
    texts: Sequence[str],
    speakers: Sequence[str] = (),
    vocabulary: str = "",
    *,
    personal: Set[str] = frozenset(),
    dictionaries: bool = True,
) -> Pseudonymised:
    """`texts` are a conversation's turns, in order. One value gets one fake in all of them, and a fake is left alone.

    `speakers` are known to be people, and `personal` are doubts to replace after all. The words, addresses and phone
    numbers in `vocabulary`, such as the policy, are the company's and stay. The `dictionaries` take up to a second to
    load, once. Without them, more ordinary words are taken for names.
    """
    # Its patterns are slow to compile, and most runs never come here.
    from app.core.privacy.search import search

    turns = search(texts, speakers, vocabulary, personal, dictionaries)
    whole = "\n".join(texts)
    used = {*FAKE.findall(whole), *(name for name in FAKE_NAMES if name in whole)}
    counts: Counter[str] = Counter()
    replacements: dict[str, Replacement] = {}
    replaced = []
    for turn in turns:
        parts, at = [], 0
        for start, end, kind, identity in turn.personal:
            while identity not in replacements:
                counts[kind] += 1
                if (fake := FAKES[kind](counts[kind])) not in used:
                    replacements[identity] = Replacement(kind, turn.text[start:end], fake)
            parts += [turn.text[at:start], replacements[identity].fake]
            at = end
        replaced.append("".join([*parts, turn.text[at:]]))
    doubts = dict.fromkeys(doubt for turn in turns for doubt in turn.doubts)
    return Pseudonymised(replaced, list(replacements.values()), list(doubts))
