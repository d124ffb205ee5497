"""Whether masking can read a text. In any other language it would replace ordinary words, and miss personal ones."""

import re

from app.core.privacy.languages import GRAMMAR, ONLY_IN
from app.core.privacy.scripts import IN_OTHER_SCRIPT

# So many of its own grammar words leave no doubt, unless they are only a greeting before another language.
_PLAINLY_ENGLISH, _SHARE_ENGLISH = 4, 0.15
_CHARACTERS_READ = 1_000
_FEWEST_WORDS, _WORDS_LOOKED_UP = 4, 30
_SHARE_KNOWN = 0.7
_NOT_PROSE = re.compile(r"```.*?(?:```|$)|`[^`\n]*`|\"\w+\": ?(?:null)?|(?<!\S)[^\s\d_/@=]*+[\d_/@=][!-~]*", re.DOTALL)
_LATIN = re.compile("[A-Za-z]")


def can_be_masked(text: str) -> bool:
    """A text too short to tell can be."""
    text = text[:_CHARACTERS_READ]
    parts = text.lower().split()
    english = [part for part in parts if part in ONLY_IN["en"]]
    if len(set(english)) >= _PLAINLY_ENGLISH and len(english) > _SHARE_ENGLISH * len(parts):
        return True
    text = _NOT_PROSE.sub(" ", text)
    if sum(map(len, IN_OTHER_SCRIPT.findall(text))) > len(_LATIN.findall(text)) / 2:
        return False
    # The dictionaries are slow to load, and an English export may never get this far.
    from app.core.privacy.words import WORD, look_up, plain_word

    words = dict.fromkeys(WORD.findall(text))
    # A capital may be that of a name, a product or a place.
    lower = [word for word in words if word.islower() and len(word) > 2][:_WORDS_LOOKED_UP]
    if len(lower) < _FEWEST_WORDS:
        return True
    plain = set(map(plain_word, words))
    likeliest = max(GRAMMAR, key=lambda language: len(GRAMMAR[language] & plain))
    # Each dictionary takes memory, so the others load only if that one does not do.
    tries = (tuple(dict.fromkeys(["en", likeliest])), tuple(GRAMMAR))
    return any(sum(look_up(word, each).ordinary for word in lower) > _SHARE_KNOWN * len(lower) for each in tries)
