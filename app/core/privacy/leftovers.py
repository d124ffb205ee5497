"""Lists as doubtful what no rule has explained, so that a value in an unforeseen form is not passed in silence."""

import re
from collections.abc import Set
from functools import lru_cache
from itertools import islice

from app.core.privacy.scripts import IN_OTHER_SCRIPT
from app.core.privacy.turn import (
    BLANK,
    DOUBT,
    MAYBE_ADDRESS,
    MAYBE_NAME,
    MAYBE_NUMBER,
    OTHER_SCRIPT,
    REMEMBERED,
    SENTENCE_START,
    Turn,
    is_label,
)
from app.core.privacy.values import BIRTH, DAY_AND_MONTH, is_amount
from app.core.privacy.words import (
    GERMAN_NOUN,
    MONTHS_AND_NAMES,
    PARTICLES,
    Token,
    look_up,
    plain_word,
    tokens_in,
    tokens_of,
)

# However it is grouped, and with the capitals before it, as in "LV 4.471.882" and "M-AB 123".
_NUMBER = re.compile(r"\d(?<![\w.,:]\d)\d*+(?:[ ./-]\d+)*+(?!\w)")
_CAPITALS_BEFORE = re.compile(r"(?<![\w.,:/-])(?:[A-Z]{1,3}[ -]){1,2}$")
# A house number or a group of digits that the value beside it did not take in.
_HAVE_PARTS = ("Phone", "Number", "IBAN", "Address", MAYBE_ADDRESS)
_PART_BEFORE = re.compile(r"(?<![\w.,:/-])([a-z]?\d{1,3}[a-z]?) $")
_PART_AFTER = re.compile(r" (\d{1,3}[a-z]?)(?= ?(?:[,.;!?)\n](?!\d)|$| in | \0))")
_YEAR_OR_DAY = re.compile(r"20[2-4]\d|\d\d?[./-]\d\d?|\d+\.\d\d?")
# What is attached to a word, as in "El-Sayed", "d'Arcy" and "lulu.dupre".
_JOINED_BEFORE, _JOINED_AFTER = re.compile(r"(?:[^\W\d_]+['.-])*$"), re.compile(r"(?:['.-][^\W\d_]+)*")
# "K-O-W-A-L", and a number in words.
_SPELT = re.compile(r"[ .-](?<=\b[a-z].)(?:[a-z][ .-]{1,3}){2,40}[a-z]\b(?!')")
_NUMBERS_IN_WORDS = """zero oh one two three four five six seven eight nine double null eins zwei zwo drei vier funf
    sechs sieben acht neun un deux trois quatre cinq sept huit neuf dix onze douze treize
    quatorze quinze seize vingt trente quarante cinquante soixante"""
_DIGIT_WORDS = frozenset(_NUMBERS_IN_WORDS.split())
_SPOKEN = re.compile(r"\b(?:(?:{0})[ ,-]{{1,2}}){{3,30}}(?:{0})\b".format("|".join(sorted(_DIGIT_WORDS))))
_INITIAL_BEFORE = re.compile(r"(?<![\w.'])(?<!\b[a-z]\. )[A-Z]\. ?(?:-?[A-Z]\. ?)?$")
# The word is a noun: "die Rechnung", "ma box".
_ARTICLE_BEFORE = re.compile(
    r"\b(?:the|my|your|[mdks]?eine?[mnrs]?|ihre?[mnrs]?|das|de[mns]|im|zu[mr]|vom|beim|une?|votre|mon|ma|mes|du) $"
)
_DETERMINER_BEFORE = re.compile(
    r"\b(?:d(?:er|ie)|am|l[ea]|les|des?|en|this|that|of|in|to|i|we|you|\d+|[a-z]{2,}(?:e|en|er|es))[ ']$"
)
_PERSON_BEFORE = re.compile(r"\b(?:bei|an|von|fur|mit|chez|avec|par|steht|lauft auf|lautet auf) $")
# As a street and its number are written, with no word such as "Straße": "stadtgarten 4".
_WORD_AND_NUMBER = re.compile(
    r"(?<![\w-])(?:(?:alte|neue|lange|kurze|große|kleine"
    r"|hohe)[nr]? )?([^\W\d_]{5,40}) \d{1,3}[a-z]?(?= ?(?:[,.;\n\0](?!\d)|$| in ))"
)
_GERMAN_TOWN = re.compile(
    r".{3,}(?:stadt|stedt|b[eu]rg|dorf|hausen|heim|ingen|bach|felde?|furt|hafen|kirchen|hagen|rode|au|ing|itz|ow|beck"
    r"|bruck|wald|see|horst|munde|leben|kirch|weiler|hofen)"
)
_PREPOSITION_BEFORE = re.compile(r"\b(?:in|nach|aus|auf|bei|von) $")
# "Steffi aus dem Allgäu"
_FROM = re.compile(r" (?:aus(?: de[mr])?|vom?|from|de) ")
_REGISTERED = re.compile(r" (?:bestellt|angemeldet|registriert|eingeloggt|gebucht|klingel|laut|abge[bg]|schell)")
_IN_BEFORE = re.compile(r"\b(?:in|near|sur|vers) $")


def flag_leftovers(turn: Turn, known: Set[str]) -> None:
    """`known` are plain words that are not personal: the company's, and the fakes."""
    for word in () if turn.plain.isascii() else IN_OTHER_SCRIPT.finditer(turn.rest()):
        if word[0] not in known:
            turn.take(OTHER_SCRIPT, *word.span())
    if turn.codes:
        _flag_numbers(turn, known)
    for spelt in _SPELT.finditer(turn.rest()) if sum(len(word) == 1 for word in turn.words) > 2 else ():
        turn.take(MAYBE_NAME, spelt.start() - 1, spelt.end())
    for spoken in (
        _SPOKEN.finditer(turn.rest()) if len(_DIGIT_WORDS.intersection(map(plain_word, turn.words))) > 1 else ()
    ):
        turn.take(MAYBE_NUMBER, *spoken.span())
    for name in [found for found in turn.found if found.kind in ("Name", "Surname")]:
        if origin := _FROM.match(turn.plain, name.end):
            for token in islice(tokens_in(turn, origin.end(), origin.end() + 40), 1):
                unusual = not token.word.everyday and not GERMAN_NOUN.fullmatch(token.word.plain)
                if token.start == origin.end() and unusual and token.word.plain not in known:
                    turn.take(MAYBE_ADDRESS, token.start, token.end)
    for token in tokens_of(turn, {each for each in turn.words if _is_rare(each, turn.languages)}):
        if token.word.plain not in known and (kind := _doubt_about(turn, token)):
            attached = _JOINED_BEFORE.search(turn.after(max(0, token.start - 30))[: min(30, token.start)])
            following = _JOINED_AFTER.match(turn.after(token.end))
            turn.take(
                kind,
                token.start - len(attached[0] if attached else ""),
                token.end + len(following[0] if following else ""),
            )


def _flag_numbers(turn: Turn, known: Set[str]) -> None:
    for date in (
        DAY_AND_MONTH.finditer(turn.rest()) if "Date of birth" in turn.asked or BIRTH.search(turn.plain) else ()
    ):
        if turn.label_before(date.start()) == "Date of birth" or (
            "Date of birth" in turn.asked and turn.follows_short_question
        ):
            turn.take(MAYBE_NUMBER, *date.span())
    for part in [found for found in turn.found if found.kind in _HAVE_PARTS]:
        start = max(0, part.start - 8)
        before = _PART_BEFORE.search(turn.after(start)[: part.start - start])
        for found, offset in ((before, start), (_PART_AFTER.match(turn.after(part.end)), part.end)):
            if found and not is_amount(turn, *(span := (offset + found.start(1), offset + found.end(1)))):
                turn.take(MAYBE_NUMBER, *span)
        letters = re.search(r"\b[a-z]{2}(?= $)", turn.plain[start : part.start]) if part.kind == "Number" else None
        if letters and _is_prefix(turn, turn.text[start + letters.start() : start + letters.end()]):
            turn.take(MAYBE_NUMBER, start + letters.start(), start + letters.end())
    for number in _NUMBER.finditer(turn.rest()):
        capitals = _CAPITALS_BEFORE.search(turn.text, max(0, number.start() - 8), number.start())
        start = capitals.start() if capitals and turn.is_free(capitals.start()) else number.start()
        digits = sum(map(str.isdigit, number[0]))
        if digits < 3 or is_amount(turn, start, number.end()) or turn.plain[start - 1 : start] in ("-", "/"):
            continue
        if (digits > 3 or start < number.start()) and not _YEAR_OR_DAY.fullmatch(turn.plain, start, number.end()):
            turn.take(DOUBT, start, number.end())
    for place in _WORD_AND_NUMBER.finditer(turn.rest()) if "de" in turn.languages else ():
        if place[1] not in known and not look_up(turn.text[slice(*place.span(1))], turn.languages).everyday:
            turn.take(DOUBT, *place.span())


@lru_cache(maxsize=REMEMBERED)
def _is_rare(written: str, languages: tuple[str, ...]) -> bool:
    word = look_up(written, languages)
    if word.everyday:
        # "Schwarz" and "Petit" are among the commonest words, and the commonest surnames.
        return written.istitle() and not word.grammar and (word.listed or "de" not in languages)
    return word.can_be_name or written[0].isupper() or len(languages) > 1


def _is_prefix(turn: Turn, letters: str) -> bool:
    """As in "RE 2026-1187", and not "ID 48213" or "up 48213"."""
    word = look_up(letters, turn.languages)
    return (
        not word.grammar and not is_label(word.plain) and (letters.isupper() or not re.search("[aeiouy]", word.plain))
    )


def follows_article(turn: Turn, before: str) -> bool:
    """In German and French, "an" and "à" are none."""
    return bool(_ARTICLE_BEFORE.search(before) or (not turn.languages[1:] and re.search(r"\ban? $", before)))


def _doubt_about(turn: Turn, token: Token) -> str | None:
    written, word, before = token.written, token.word, turn.before(token.start)
    # As "El-" and "LV " are.
    prefix = len(written) < 4 and turn.after(token.end).startswith((f"-{BLANK}", f" {BLANK}"))
    if word.everyday:
        kind = MAYBE_ADDRESS if turn.text.endswith("à ", 0, token.start) else DOUBT
        # "in Reading", "à Sens"
        placed = "de" not in turn.languages and (_IN_BEFORE.search(before) or turn.text.endswith("à ", 0, token.start))
        if not (placed or (turn.languages[1:] and _PERSON_BEFORE.search(before))) or word.plain in MONTHS_AND_NAMES:
            return None
    elif token.capital and _INITIAL_BEFORE.search(turn.text, max(0, token.start - 7), token.start):
        kind = MAYBE_NAME
    elif token.capital and (prefix or _PERSON_BEFORE.search(before)):
        kind = DOUBT
    elif len(written) < 3 or (written.isupper() and len(written) < 4) or follows_article(turn, before):
        return None
    elif before.endswith((" als ", " unter ", " bei ")) and _REGISTERED.match(turn.plain, token.end):
        kind = DOUBT
    elif word.noun and _GERMAN_TOWN.fullmatch(word.plain) and _PREPOSITION_BEFORE.search(before):
        kind = MAYBE_ADDRESS
    elif "de" in turn.languages and (token.capital or word.noun) and before.endswith((" in ", " aus ", " nach ")):
        if GERMAN_NOUN.fullmatch(word.plain):
            return None
        kind = DOUBT
    else:
        capital_counts = token.capital and (written.isupper() or not SENTENCE_START.search(before))
        # A noun has an article or an adjective before it, and a name has none.
        bare = (word.given or word.noun) and word.plain not in PARTICLES and not _DETERMINER_BEFORE.search(before)
        if word.ordinary and not (word.listed and (capital_counts or bare)):
            return None
        kind = DOUBT
    # A label, such as "colis", may be missing from the dictionary.
    return None if turn.label_before(token.end) else kind
