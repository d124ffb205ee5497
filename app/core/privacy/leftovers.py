"""Lists as doubtful what no rule has explained, so that a value in an unforeseen form is not passed in silence."""

import re
from collections.abc import Set

from app.core.privacy.turn import BLANK, DOUBT, SENTENCE_START, Turn
from app.core.privacy.values import DAY_AND_MONTH, is_amount
from app.core.privacy.words import WORD, Word, look_up

# However it is grouped, and with the capitals before it, as in "LV 4.471.882" and "M-AB 123".
_NUMBER = re.compile(r"(?<![\w.,:/-])(?:[A-Z]{1,3}[ -]){0,2}\d+(?:[ ./-]\d+)*+(?!\w)")
_YEAR_OR_DAY = re.compile(r"20[2-4]\d|\d\d?[./-]\d\d?")
# With what is attached to it, as in "El-Sayed", "d'Arcy" and "lulu.dupre".
_JOINED_WORDS = re.compile(r"(?<![\w'])[^\W\d_]++(?:['.-][^\W\d_]++)*+(?!\w)")
# The word is a noun: "die Rechnung", "ma box".
_ARTICLE_BEFORE = re.compile(r"\b(?:the|an?|my|your|[mdks]?eine?[mnrs]?|ihre?[mnrs]?|das|de[mns]|im|une?|votre) $")
_PERSON_BEFORE = re.compile(r"\b(?:bei|an|von|fur|chez) $")
# As a street and its number are written, with no word such as "Straße": "stadtgarten 4".
_WORD_AND_NUMBER = re.compile(r"(?<![\w-])([^\W\d_]{5,40}) \d{1,3}[a-z]?(?= ?(?:[,.;\n\0](?!\d)|$| in ))")
_PLACE_BEFORE = re.compile(r"\b(?:wohn\w*|lebe|umgezogen|habite|vis|demenage)\b(?: \w+){0,3} (?:in|nach|a) $")


def flag_leftovers(turn: Turn, languages: tuple[str, ...], known: Set[str]) -> None:
    """`known` are plain words that are not personal: the company's, and the fakes."""
    for date in DAY_AND_MONTH.finditer(turn.rest()):
        if turn.label_before(date.start()) == "Date of birth" or "Date of birth" in turn.asked:
            turn.take(DOUBT, *date.span())
    for number in _NUMBER.finditer(_unfound(turn)):
        long = sum(map(str.isdigit, number[0])) > (2 if number[0][0].isalpha() else 3)
        if long and not _YEAR_OR_DAY.fullmatch(number[0]) and not is_amount(turn, *number.span()):
            turn.take(DOUBT, *number.span())
    for place in _WORD_AND_NUMBER.finditer(turn.rest()) if "de" in languages else ():
        if place[1] not in known and not look_up(turn.text[slice(*place.span(1))], languages).everyday:
            turn.take(DOUBT, *place.span())
    for joined in _JOINED_WORDS.finditer(turn.rest()):
        for found in WORD.finditer(turn.text, *joined.span()):
            word = look_up(found[0], languages)
            if not word.grammar and word.plain not in known and _may_be_a_name(turn, found, word):
                turn.take(DOUBT, *joined.span())


def _unfound(turn: Turn) -> str:
    """As `Turn.rest`, but with the capitals."""
    return "".join(BLANK if rest == BLANK else each for each, rest in zip(turn.text, turn.rest(), strict=True))


def _may_be_a_name(turn: Turn, found: re.Match[str], word: Word) -> bool:
    written, before = found[0], turn.before(found.start())
    # A label, such as "colis", may be missing from the dictionary.
    if word.everyday or turn.label_before(found.end()):
        return False
    # As "El-" and "LV " are.
    prefix = len(written) < 4 and turn.after(found.end()).startswith((f"-{BLANK}", f" {BLANK}"))
    if written[0].isupper() and (prefix or _PERSON_BEFORE.search(before)):
        return True
    if len(written) < 3 or (written.isupper() and len(written) < 4) or _ARTICLE_BEFORE.search(before):
        return False
    capital_counts = written[0].isupper() and (written.isupper() or not SENTENCE_START.search(before))
    return not word.ordinary or (word.listed and capital_counts) or bool(_PLACE_BEFORE.search(before))
