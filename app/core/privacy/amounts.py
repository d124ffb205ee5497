"""Finds amounts of money, quantities, periods and flight numbers, so that no later rule takes them for personal."""

import re
from functools import cache

from app.core.privacy.personal_data import STREET
from app.core.privacy.turn import KEPT, Turn, is_label, plain
from app.core.privacy.words import look_up

# Every pattern here reads plain text: lower case, with no accents.
UNIT = (
    r"[%‰°]|(?:percent|per cent|prozent|pour ?cent|la suta|unit|item|piece|pcs|point|pts|punkten?|puncte|mile|meilen"
    r"|avios|credit|stuck|stk|[kmgt]b|[gm]o|k[gmw]h?|[kw]wp|[mg]?wh|[cm]m|m[23²³gl]|qm|lb|oz|inch|inches|zoll|ft|feet"
    r"|(?:kilo|centi|zenti|milli)?(?:gram(?:me?)?|met(?:er|re)n?|lit(?:er|re)n?)|kilo|tonnen?|kcal|mah|[gkm]bps|[gm]bit"
    r"|[gkm]?hz|rpm|watt|volt|sms|(?:business |working |calendar )?(?:day|hour|hr|week|month|year|night)|min|second"
    r"|(?:werk|arbeits|kalender)?tagen?|(?:sekunde|minute|stunde|woche)n?|(?:monat|jahr|nacht)en?"
    r"|jour|heure|seconde|semaine|mois|ans|annee|nuit|zile|ore|luni|ani"
    r"|dia|hora|semana|mes[ei]|ano|minut[oi]|p[uo]nt[oi]|unidade|giorni|settimane|anni|pezzi|(?:werk)?dagen|uur"
    r"|weken|maanden|jaar|punten|stuks)s?\b"
)
# As people write them, which Babel does not list.
_IN_CAPITALS = {"rm", "rmb", "tl", "nis", "cfa", "fcfa"}
_SHORT_FORMS = _IN_CAPITALS | {"fr", "sfr", "rs", "rp", "kr", "zl", "zł", "kc", "dh", "dhs", "ksh"}
_SPOKEN_NAMES = """quid bucks cent cents pence rappen centimes balles stutz bani lev leva kronen kroner kronor rupien
    reais dolares dollari libras sterline soles"""
# These parts of Babel's names follow an order number more often than an amount.
_NOT_MONEY = "or sum gold real mark marks marca livre nouveau nouveaux sol zimbabwe herzegowina"
_SIGNS = "$¢£¥֏৳฿₠-⃀円元"
_SIGN = rf"(?:us|[acnhms][a-z]?|r)?[{_SIGNS}]"
_FIGURE = r"(?:[1-9]\d{0,2}(?:(?:,\d\d){0,3}[ '.,]\d{3}(?!\d)){1,3}|0|[1-9]\d{0,8})(?:[.,]\d{1,3})?+(?![.,/]?\d)"
_NUMBER = re.compile(
    rf"(?=\d)(?<![\d_#@])(?<!\d[.,:/-])(?P<first>{_FIGURE})"
    rf"(?:(?P<joint> ?[x×-] ?| (?:to|and|or|bis|und|oder|auf|a|et|ou|si|la) )(?P<last>{_FIGURE})"
    r"(?: ?[x×] ?\d{1,4})?)?"
)
_BEFORE = re.compile(rf"(?:(?P<sign>{_SIGN})|(?<![\w-])(?P<word>[a-zł]{{2,4}})\.?(?!-)) ?-?$")
_AFTER = re.compile(
    rf"(?:[.,]-+)?(?: ?(?:k|mio\.?|millions?|millionen)(?= ))?[ -]?(?:de |d')?(?:(?P<unit>{UNIT})|{_SIGN}(?! ?\d)"
    r"|(?:(?:us|swiss|schweizer|[a-z]{3,9}(?:ian|ish|ese|ische))[ -])?(?P<word>[a-zł]{2,12})(?![\w'@])"
    r"(?: (?:suisse|cfa|[a-z]{4,9}(?:ien|ienne|ain|aine|ais|ois|oise))s?\b)?)"
)
_CODE_GOES_ON = re.compile(r"[a-z]|[ -]\d{3}")
_RANGE_BEFORE = re.compile(r"\b(?:between|from|zwischen|von|entre|de|intre) \S{0,4} ?$")
_GROUPS_BEFORE = re.compile(r"(?:\d+ )+$")
_STREET_BEFORE = re.compile(r"(?:stra(?:ß|ss)e|str\.|gasse|allee|[a-z]{3}weg|postfach) $")
# "12 Pound Lane"
_STREET_AFTER = re.compile(rf"(?: [a-z]+)?? (?:{STREET})\b")
_ALSO_A_STREET = re.compile(r"s? (?:[A-Z][a-z]+ )?(?:Drive|Close|Way|Court|Place|Hill|End|Walk|Row|Square|Gardens)\b")
_FLIGHT = re.compile(
    r"(?:flight|flug|fluge|vol|zbor|zborul)e?s?(?:[ -]?(?:number|nummer|numero|n[or°]\.?))?(?: (?:is|was|ist|war|est))?"
    r"[ :#*(]{1,4}(([a-z]{2,3}|[a-z]\d|\d[a-z]) ?\d{1,4})\b(?![ ./-]\d{3})"
)
# Unlike the usual blank, it does not make the words beside it look like parts of an address.
_BLANK = "_"
_PERSONAL_LABELS = ("Number", "Card digits", "Postcode", "Phone", "Password")


def keep_amounts(turn: Turn) -> None:
    text, at = turn.rest(), 0
    while number := _NUMBER.search(text, at):
        span = _amount(turn, text, number.start(), number.end()) if _is_range(turn, number) else None
        span = span or _amount(turn, text, *number.span("first"))
        at = span[1] if span else number.end("first")
        if span:
            # Its digits say nothing of the same digits elsewhere, which may be a PIN.
            turn.take(KEPT, *span, "an amount", _BLANK)
    for flight in _FLIGHT.finditer(turn.rest()) if "fl" in text or "vol" in text or "zbor" in text else ():
        if not is_label(flight[2]) and (turn.text[flight.start(1)].isupper() or len(flight[2]) == 2):
            turn.take(KEPT, *flight.span(1), blank=_BLANK)


def _is_range(turn: Turn, number: re.Match[str]) -> bool:
    """Or a size. Not "order 48213 and 20 euros", or "refund $50 to 4421"."""
    if not (joint := number["joint"]):
        return False
    if joint.strip() in "x×" or _RANGE_BEFORE.search(turn.before(number.start())):
        return True
    first, last = (int(re.sub(r"[.,]\d\d?$|\D", "", number[each])) for each in ("first", "last"))
    return first < last <= 20 * first and not turn.label_before(number.start())


def _amount(turn: Turn, text: str, start: int, end: int) -> tuple[int, int] | None:
    """The place of these figures with their currency or unit, if they have one."""
    before, after = _BEFORE.search(text, max(0, start - 6), start), _AFTER.match(text, end)
    if before and before["sign"]:
        return before.start(), end
    # The end of "4481 2290" has the label of its start.
    groups = _GROUPS_BEFORE.search(turn.before(start))
    labelled = groups and turn.label_before(start - len(groups[0])) in _PERSONAL_LABELS
    if labelled or _STREET_BEFORE.search(turn.before(start)):
        return None
    like_a_code = end - start > 3 and text[start:end].isdigit()
    if before and before["word"] != "top" and _is_code(turn, before) and not _CODE_GOES_ON.match(text, end):
        start = before.start()
    elif after and not text[start - 1 : start].isalpha() and _is_measure(turn, after, text[start:end]):
        # "8706 Meilen" after a house number is a town, and "order 48213 items are missing" has no quantity.
        after_house = re.search(r"\d[a-z]?[,\n] ?$", turn.before(start))
        if after["unit"] and like_a_code and (after_house or turn.label_before(start) == "Reference"):
            return None
        end = after.end()
    else:
        return None
    return None if like_a_code and turn.label_before(start) in _PERSONAL_LABELS else (start, end)


def _is_measure(turn: Turn, after: re.Match[str], figures: str) -> bool:
    if after["word"]:
        written = turn.text[slice(*after.span("word"))]
        if after["word"] in _currency_names():
            if written.istitle() and look_up(written, turn.languages).given:
                return False
        # In "order 48213 EUR 20", the code belongs to what follows.
        elif not _is_code(turn, after) or re.match(r"\.? ?\d", turn.plain[after.end() : after.end() + 3]):
            return False
    elif after["unit"] and len(figures) > 6 and figures.isdigit():
        return False
    return not (_STREET_AFTER.match(turn.plain, after.end()) or _ALSO_A_STREET.match(turn.text, after.end()))


def _is_code(turn: Turn, found: re.Match[str]) -> bool:
    """In capitals, "TRY" and "RON" are currencies. "try" and "Ron" are not."""
    written = turn.text[slice(*found.span("word"))]
    if (code := found["word"]) not in currency_codes():
        return code in _SHORT_FORMS and (not written.isupper() or code in _IN_CAPITALS)
    word = look_up(written, turn.languages[:1])
    return written.isupper() or not (word.everyday or word.grammar or (word.given and written.istitle()))


@cache
def currency_codes() -> frozenset[str]:
    """Those in use, in lower case."""
    from babel.core import get_global

    used = (each for currencies in get_global("territory_currencies").values() for each in currencies)
    return frozenset(code.lower() for code, _, ended, is_tender in used if is_tender and not ended)


@cache
def _currency_names() -> frozenset[str]:
    """The nouns alone: "francs" of "Swiss francs" and "francs suisses"."""
    from babel.numbers import get_currency_name

    names = {
        re.split(r"[ -]", plain(get_currency_name(code.upper(), count, language)))[noun]
        for language, noun in (("en", -1), ("de", -1), ("fr", 0), ("ro", 0))
        for code in currency_codes()
        for count in (1, 2)
    }
    return frozenset(names.union(_SPOKEN_NAMES.split()).difference(_NOT_MONEY.split()))
