"""Finds streets, postcodes and towns, as they are written in English, German, French and Romanian."""

import re

from app.core.privacy.personal_data import STREET
from app.core.privacy.turn import DOUBT, Turn
from app.core.privacy.words import WORD, look_up

# Every pattern here reads plain text: lower case, with no accents.
_WORD = r"[^\W\d_][^\W\d]{0,30}(?:['-][^\W\d_]{1,30}){0,4}"
_HOUSE = r"\d{1,5}(?:[a-z]| [a-d](?=,| \d|$))?(?:[-/]\d{1,3})?\b"
_FLAT = r"(?:flat|apt\.?|apartment|suite|unit|ap\.|appt\.?|appartement|bat\.?|batiment) ?#?(?:\d{1,4}[a-z]?|[a-z]\d?)\b"
_NOT_A_STREET = (
    r"(?!(?:the|a|my|your|on|in|to|of|for|and|or|is|was|at|one|more|other|different|[ap]m|gb|tb"
    r"|(?:day|week|month|hour|hr|min|minute|mile|time|item|star)s?)\b)"
)
_ALSO_A_WORD = (
    "drive|dr|way|close|court|ct|place|pl|square|gardens|row|hill|park|grove|mews|walk|rise|view|green|parade|circle"
    "|parkway|highway|trail"
)
_STREET_WORD = rf"{_NOT_A_STREET}(?:{_WORD}\.?|\d{{1,3}}(?:st|nd|rd|th))"
_ENGLISH = re.compile(
    rf"(?<![\w$£€.:])(?:{_FLAT},? )?{_HOUSE},? (?P<name>(?:{_STREET_WORD} ){{1,3}})"
    rf"(?:{STREET}|(?P<unsure>{_ALSO_A_WORD}))\b(?: [ns][ew]\b)?(?:,? {_FLAT})?"
)
_GERMAN_STREET = r"stra(?:ß|ss)e|str\.?|weg|platz|allee|gasse|ring|damm|ufer|chaussee|markt|steig|pfad|graben"
_GERMAN = re.compile(
    # "Frankfurter Allee 3", "Karl-Marx-Ring 3", "Birkenweg 3"
    rf"(?<![\w-])(?:(?:(?:alte|neue|lange|große|kleine|hohe|breite|(?!(?:der|m?einer)\b)[a-z]{{3,30}}er) "
    rf"|{_WORD}-|[a-z]{{3,30}}?)"
    rf"(?:{_GERMAN_STREET}) ?{_HOUSE}(?![.,:]\d| (?:tage|wochen|euro|mal|stuck))"
    # "Am Alten Hafen 3" and "Anger 3", which only the town after them shows to be streets.
    rf"|(?:am|an de[nr]|auf de[mr]|im|in der|zu[mr]|unter den) (?![a-z-]{{0,40}}(?:{_GERMAN_STREET}) )(?:[a-z]+en )?"
    rf"{_WORD} \d{{1,3}}[a-z]?(?= in [a-z]|,?\s\d{{5}} [a-z])|{_WORD} {_HOUSE}(?=,?\s\d{{5}} [a-z]))"
)
_FRENCH_STREET = "rue|avenue|av\\.?|boulevard|bd|bld|allee|impasse|chemin|quai|route|place|cours|square|residence"
_FRENCH = re.compile(
    rf"\b(?:{_FLAT},? )?\d{{1,4}}(?: ?(?:bis|ter|b))?,? (?:{_FRENCH_STREET}) (?:(?:de|du|des|la|le) |[ld]'){{0,2}}"
    rf"(?:\d\d? [a-z]+ \d{{4}}|{_WORD})"
)
_OTHER = re.compile(
    rf"\b(?:strada|str\.|bulevardul|bd\.|calea|aleea) (?:{_WORD},? ){{1,3}}(?:nr\.? ?)?{_HOUSE}"
    r"|\b(?:p\.?o\.? box|postfach|packstation) \d+|\b(?:lieu-dit|residence (?:les?|la|du|des))(?: [\w'-]+){1,3}(?=,|\n)"
)
# Saves trying every language's streets at every word.
_ANY_STREET = re.compile(rf"(?:{STREET}|{_ALSO_A_WORD}|{_GERMAN_STREET}|{_FRENCH_STREET}|box)\b")
_POSTCODE = re.compile(
    r"(?<![\w-])(?:[a-z]{1,2}\d[a-z\d]?( ?)\d(?!am|pm|st|nd|rd|th|gb|kg)[a-z]{2}|[a-z]\d[a-z] \d[a-z]\d)\b"
)
_STATE_AND_ZIP = re.compile(r"(?<=[a-z,] )(?!ID|NO|NR)[A-Z]{2},? \d{5}(?:-\d{4})?\b")
_POSTCODE_AND_TOWN = re.compile(r"(?<![\w.,#-])(?!19|20[0-3]\d\b)\d{4}(?= [a-z])|(?<![\w.,#-])\d{5}(?= [a-z])")
_AFTER_STREET = re.compile(r"\.?(?:,? (?:in|a) |, ?|,?\n| )(?:(\d{4,6}) )?")
_ZIP = re.compile(r",? (?:[a-z]{2},? )?(\d{5,6})\b")
_LIVES_IN = re.compile(r"(?:(?:live|living|lives) in|moved to|wohnen? in|wohnhaft in|habite a|locuiesc in) ")
_NEXT_WORD = re.compile(rf" ?(?:(?P<joint>am|an der|im|upon|on|de|du|sur|en|la) )?(?P<word>{_WORD})\b")
_ENDS = re.compile(r" ?(?:[,.;!?)\n\0]|\d{5}|$)")
_PARTS = {"Address", "Postcode", "Town"}
_SHORT_STRETCH = re.compile(r"(?:^|[,\n\0]) ?([\w'-]{1,40}(?: [\w'-]{1,40}){0,3})(?= ?(?:[,\n\0]|\.?$))")
_LINE_WITH_A_NUMBER = re.compile(
    rf"^[^\n\0]{{0,40}}?\b(\d{{1,4}}[a-z]?,?(?: {_WORD}){{1,3}}|{_WORD} \d{{1,3}}[a-z]?)(?=,|$)"
)


def find_addresses(turn: Turn, languages: tuple[str, ...]) -> None:
    for found in _LIVES_IN.finditer(turn.plain):
        _take_town(turn, found.end(), languages)
    if not re.search(r"\d", turn.rest()):
        return
    for found in _POSTCODE.finditer(turn.rest()):
        # With no space it is as likely a booking code.
        if found[1] != "" or turn.label_before(found.start()) == "Postcode" or turn.asked & {"Postcode", "Address"}:
            turn.take("Postcode", *found.span())
    for found in _STATE_AND_ZIP.finditer(turn.text):
        turn.take("Postcode", *found.span(), found[0][2:].strip(", ").lstrip("0"))
    streets = _streets(turn, languages)
    if not streets and (line := _LINE_WITH_A_NUMBER.search(turn.rest())) and "Address" in turn.asked:
        words = [look_up(word, languages) for word in re.findall(_WORD, line[1])]
        if not all(word.everyday for word in words):
            streets = [line.span(1)]
    for street in streets:
        turn.take("Address", *street)
    for _, end in streets:
        if after := _AFTER_STREET.match(turn.plain, end):
            town_end = _take_town(turn, after.end(), languages, sure=bool(after[1]))
            if code := after if after[1] else _ZIP.match(turn.plain, town_end or end):
                turn.take("Postcode", *code.span(1))
    for found in _POSTCODE_AND_TOWN.finditer(turn.rest()) if len(languages) > 1 else ():
        placed = re.search(r"\b(?:in|nach|a) $", turn.before(found.start()))
        if (streets or placed or turn.asked & _PARTS) and _take_town(turn, found.end() + 1, languages):
            turn.take("Postcode", *found.span())


def flag_rest_of_addresses(turn: Turn, languages: tuple[str, ...]) -> None:
    """Such as the name of a house or a village: short stretches between commas, in a turn that gives an address."""
    if not any(found.kind in ("Address", "Postcode") for found in turn.found) and "Address" not in turn.asked:
        return
    for found in _SHORT_STRETCH.finditer(turn.rest()):
        words = [(word, look_up(word, languages)) for word in WORD.findall(turn.text, *found.span(1))]
        capitals = len(words) > 1 and all(written[0].isupper() for written, _ in words)
        if (capitals or any(word.unusual for _, word in words)) and not any(word.grammar for _, word in words):
            turn.take(DOUBT, *found.span(1))


def _streets(turn: Turn, languages: tuple[str, ...]) -> list[tuple[int, int]]:
    text = turn.rest()
    streets = [found.span() for found in _OTHER.finditer(text)]
    if "de" in languages or _ANY_STREET.search(text):
        streets += [found.span() for found in _ENGLISH.finditer(text) if _is_street(turn, found, languages)]
        streets += [(found.start(), _name_end(turn, found.end(), languages)) for found in _FRENCH.finditer(text)]
        # English has words that end in "ring".
        streets += [found.span() for found in _GERMAN.finditer(text) if "de" in languages or "ring" not in found[0]]
    return streets


def _is_street(turn: Turn, found: re.Match[str], languages: tuple[str, ...]) -> bool:
    """Such as "27 kingsmead close", and not "2 bags close to the limit"."""
    if not found["unsure"] or turn.text[found.start("unsure")].isupper():
        return True
    unusual = any(not look_up(word, languages).everyday for word in found["name"].split())
    placed = bool(re.search(r"\b(?:at|to|address is) $", turn.before(found.start()))) or "Address" in turn.asked
    return unusual + placed + bool(_ENDS.match(turn.after(found.end()))) > 1


def _name_end(turn: Turn, at: int, languages: tuple[str, ...]) -> int:
    """Where a name of several words, such as "Frankfurt am Main" or "rue victor hugo", ends."""
    for _ in range(3):
        if not (found := _NEXT_WORD.match(turn.after(at))):
            break
        written = turn.text[at + found.start("word") : at + found.end()]
        word, last = look_up(written, languages), _ENDS.match(turn.after(at + found.end()))
        if found["joint"] in ("am", "an der", "upon", "sur"):
            belongs = bool(last)
        elif written[0].isupper():
            belongs = bool(last) or "de" not in languages or word.unusual
        else:
            belongs = not found["joint"] and (word.unusual or bool(last and not word.everyday))
        if word.grammar or not belongs:
            break
        at += found.end()
    return at


def _take_town(turn: Turn, start: int, languages: tuple[str, ...], sure: bool = False) -> int:
    """Where the town ends, or 0 if none starts here."""
    if not (first := re.match(_WORD, turn.after(start))):
        return 0
    word = look_up(turn.text[start : start + first.end()], languages)
    end = _name_end(turn, start + first.end(), languages)
    if word.grammar and not (turn.text[start].isupper() and word.plain in ("la", "le", "les")):
        return 0
    last = _ENDS.match(turn.after(end))
    if sure or not word.ordinary or (turn.text[start].isupper() and (last or not word.everyday)):
        turn.take("Town", start, end)
    elif last and not word.everyday:
        turn.take(DOUBT, start, end)
    else:
        return 0
    return end
