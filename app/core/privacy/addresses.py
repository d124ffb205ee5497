"""Finds streets, postcodes and towns, as they are written in English, German, French and Romanian."""

import re
from functools import lru_cache

from app.core.privacy.personal_data import STREET
from app.core.privacy.turn import KEPT, MAYBE_ADDRESS, REMEMBERED, Turn, identity_of, plain
from app.core.privacy.words import look_up

# Every pattern here reads plain text: lower case, with no accents.
_WORD = r"[^\W\d_][^\W\d]{0,30}(?:['-][^\W\d_]{1,30}){0,4}"
_HOUSE = r"\d{1,5}(?:[a-z]| [a-d](?=,| \d|$))?(?:[-/]\d{1,5}[a-z]?){0,3}\b"
_FLAT = (
    r"(?:flat|apt\.?|apartment|suite|unit|ap\.|appt?\.?|appartement|bat\.?|batiment|bte\.?|boite|top|stiege|whg\.?"
    r"|escalier) ?#?(?:\d{1,4}[a-z]?(?:/\d\d?)?|(?<= )[b-z]\d{0,3}|a\d{1,3})\b"
)
_NOT_A_STREET = (
    r"(?!(?:the|a|my|your|on|in|to|of|for|and|or|is|was|at|one|more|other|different|[ap]m|gb|tb"
    r"|(?:day|week|month|hour|hr|min|minute|mile|time|item|star)s?)\b)"
)
_ALSO_A_WORD = (
    "drive|dr|way|close|court|ct|place|pl|square|gardens|row|hill|park|grove|mews|walk|rise|view|green|parade|circle"
    "|parkway|pkwy|highway|hwy|trail|quay|wharf|loop|pike|plaza|cres|gate|yard|meadows?|croft|fields|heights|cottages"
)
_STREET_WORD = rf"{_NOT_A_STREET}(?:{_WORD}\.?|\d{{1,3}}(?:st|nd|rd|th))"
_ENGLISH = re.compile(
    rf"(?<![\w$£€.:])(?:{_FLAT},? )?{_HOUSE},? (?P<name>(?:the |[nsew]\.? )?(?:{_STREET_WORD} ){{0,3}})"
    rf"(?:(?<!\d )(?<!\d, )(?:{STREET}|(?P<unsure>{_ALSO_A_WORD}))|broadway|[a-z]{{4,12}}gate)\b"
    rf"(?: (?:[ns][ew]|[nsew]|north|south|east|west)\b(?=,|\.|\n|$)| [ns][ew]\b)?(?:,? {_FLAT})?"
)
_GERMAN_STREET = (
    r"stra(?:ß|ss)e|str\.?|weg|platz|allee|gasse|gassli|ring|damm|ufer|chaussee|markt|steige?|stieg|pfad|graben|gurtel"
    r"|zeile|kamp|promenade"
)
_TOWN_FOLLOWS = r"(?:,?\s|, ?\n)(?:(?:[a-z]{1,2}-)?\d{4,5}) [a-z]"
_GERMAN_PLACE = (
    rf"(?:a[mn]|an de[nr]|auf de[mr]|im|in de[nr]|zu[mr]|beim|(?:hinter|unter|vor|uber)m|(?:unter|hinter|vor"
    r"|bei) de[mnr]) "
    rf"(?![a-z-]{{0,40}}(?:{_GERMAN_STREET}) )(?:[a-z]+en )?(?P<place>{_WORD}) \d{{1,3}}[a-z]?\b"
)
_GERMAN = re.compile(
    # "Frankfurter Allee 3", "Karl-Marx-Ring 3", "Birkenweg 3"
    rf"(?<![\w-])(?:(?:(?:(?:alte|neue|lange|große|kleine|hohe|breite|obere|untere)[nr]? (?:[a-z]{{3,30}}?)?"
    rf"|(?!(?:der|oder|aber|hier|unter|uber|immer|wieder|vorher|fruher|m?einer)\b)[a-z]{{3,30}}er )|{_WORD}-"
    rf"|[a-z]{{3,30}}?)"
    rf"(?:{_GERMAN_STREET}) ?(?:nr\.? ?)?{_HOUSE}(?![.,:]\d| (?:tage|wochen|euro|mal|stuck))"
    rf"|(?:stra(?:ß|ss)e|platz|allee) de[rs] (?:\d\d?\. )?{_WORD} {_HOUSE}"
    # "Am Alten Hafen 3" and "Anger 3", which only the town after them shows to be streets.
    rf"|{_GERMAN_PLACE}(?= in [a-z]|{_TOWN_FOLLOWS})|(?:{_WORD}|[a-u]\d) {_HOUSE}(?={_TOWN_FOLLOWS}))"
)
_ONLY_A_FRENCH_STREET = r"rue|ruelle|avenue|boulevard|boul\.?|bd|bld|allee|impasse|chaussee|faubourg|dreve|venelle"
_FRENCH_STREET = (
    rf"{_ONLY_A_FRENCH_STREET}|av\.?|imp\.?|pl\.|all\.|r\.|r(?= d[eu]s? )|chemin|ch\.|quai|route|rte|place|cours"
    r"|square|residence|rang|montee|cite|passage"
    r"|sentier|voie|clos|hameau|lotissement|esplanade|promenade|traverse|villa"
)
_FRENCH_NAME = rf"(?:(?:de|du|des|la|les?|aux|st|ste) |[ld]'){{0,2}}(?:\d\d? [a-z]+(?: \d{{4}})?|{_WORD})"
_FRENCH = re.compile(
    rf"\b(?:{_FLAT},? )?\d{{1,5}}(?: ?(?:bis|ter|[a-d]))?,? "
    rf"(?:(?:{_FRENCH_STREET}) {_FRENCH_NAME}|(?:grande?|\d{{1,3}}(?:e|eme|re))[ '-](?:rue|avenue|rang|place))"
)
# Belgium, Switzerland and Italy put the number last.
_NUMBER_LAST = re.compile(
    rf"\b(?:(?:(?P<sure>{_ONLY_A_FRENCH_STREET}|piazza|viale)|{_FRENCH_STREET}|via(?! \w+ (?:on|at|in|and"
    rf"|for)\b))(?: {_FRENCH_NAME}){{1,3}}?"
    rf"|[a-z-]{{3,30}}(?:(?P<dutch>straat|laan|steenweg|gracht)|plein|lei|(?<!blok)(?<!barri)kade|dijk|singel)"
    r"|grand[ '-](?:rue|place))"
    rf",? (?:au |n[°o] ?)?{_HOUSE}"
    rf"(?![.,:]\d| ?(?:€|euro|h\b|jour|heure|min))(?(sure)|(?(dutch)|(?=,|\.|\n|$| a (?!\d)| \d{{4}} | bte)))"
)
# What is likely a street, although it has no number or no word such as "Straße".
_PART_OF_A_STREET = re.compile(
    rf"\b(?:(?P<english>{_STREET_WORD}) (?:street|road|lane|avenue|crescent|terrace)\b"
    rf"|(?:{_ONLY_A_FRENCH_STREET}|cite|hameau|lotissement|lieu[ -]dit|(?:chemin|montee|quai|route|sentier"
    rf"|clos)(?= d[eu]s? )|(?:villa|residence|mas|domaine)(?= (?:les?|la|du|des) )) (?P<french>{_FRENCH_NAME})"
    rf"|(?:{_WORD}-|[a-z]{{3,30}}er |[a-z]{{3,30}}?)(?:stra(?:ß|ss)e|str\.|gasse|allee)(?!\w))"
)
_PLACE_AND_NUMBER = re.compile(rf"\b{_GERMAN_PLACE}(?= ?(?:[,.;!?)\n](?!\d)|$| (?:und|aber|bei|seit|wohn|ge)))")
_FLAT_OR_DOOR = re.compile(
    rf"\b(?:{_FLAT}|(?:rr|tur|porte|(?<=\bat )(?:no\.?|number)|(?<=\bau )(?:n°|numero)) ?\d{{1,3}}\b"
    rf"|(?<=\bau )\d{{1,3}}(?=[,.](?!\d)|$))|#\d{{1,3}}\b"
)
_SOUTHERN_STREET = (
    r"calle|avenida|avda\.?|av\.?|paseo|plaza|carrera|camino|carrer|corso|vicolo|piazzale|largo|rua|travessa|praca"
    r"|alameda|estrada|pasaje|jiron|jr(?= l[oa]s )|cerrada|privada|localita|contrada|vico|via(?= d[ei])"
    r"|(?<=[oae] in )via"
)
# Several of those are ordinary words too: "en camino desde el 3", "in corso dal 3". No street's name ends in these.
_BEFORE_A_FIGURE = "el|las?|los|en|de|hace|dia|il|le|d?al|dalle|da|di|entro|costa|[ao]s|em|ha|is|at|in|on|for|to"
_OTHER = re.compile(
    rf"\b(?:strada|str\.?|bulevardul|bd\.|calea|aleea) (?:{_WORD},? ){{1,3}}(?:nr\.? ?)?{_HOUSE}"
    rf"|\b(?:(?:{_SOUTHERN_STREET}) |c/(?!o ) ?)(?:{_WORD}\.? |\d\d? (?:de )?){{0,4}}"
    rf"(?!(?:{_BEFORE_A_FIGURE}) ){_WORD},? (?:n[º°o]?\.? ?|numero |lote |#)?{_HOUSE}"
    # Colombia numbers its streets.
    rf"|\b(?:calle|carrera|cra\.?) \d{{1,3}}[a-z]?(?: (?:sur|norte|este|bis))? ?(?:#|n[º°o]\.?) ?{_HOUSE}"
    r"|\b(?:p\.?o\.? box|postfach|packstation) \d+|\b(?:lieu-dit|residence (?:les?|la|du|des))(?: [\w'-]+){1,3}(?=,|\n)"
)
# These save trying every language's streets at every word.
_STREET_WORDS = re.compile(
    rf"{STREET}|{_ALSO_A_WORD}|{_FRENCH_STREET}|.*(?:{_GERMAN_STREET}|straat|laan|plein|lei|gate)|broadway|box|ch|via"
    r"|r|mas|domaine|imp|pl|all"
    r"|piazza|viale|postfach|packstation|lieu|strada|bulevardul|calea|aleea|flat|apt|apartment|appt|appartement|whg"
    rf"|stiege|{_SOUTHERN_STREET}|c|cra|jr|.*(?:gracht|kade|dijk|singel)"
)
_MAY_BE_POSTCODE = re.compile(r"\d[a-z](?:[a-z]\b| ?\d[a-z]\d)")
_POSTCODE = re.compile(
    r"(?<![\w-])(?:[a-z]{1,2}\d[a-z\d]?( ?)\d(?!am|pm|st|nd|rd|th|gb|kg)[a-z]{2}|[a-z]\d[a-z]( ?)\d[a-z]\d)\b"
)
_PROVINCE = re.compile(r"\b(?:ON|QC|BC|AB|MB|SK|NS|NB|NL|PE|on|qc|bc|ab|mb|sk|ns|nb|nl|pe),? {1,2}$")
_COUNTRY_AND_POSTCODE = re.compile(r"(?<![\w-])(?:a|at|b|be|ch|d|de|f|fl|l)-(\d{4,5})(?= [a-z])")
_STATE_AND_ZIP = re.compile(r"(?<=[a-z,] )(?!ID|NO|NR)[A-Z]{2},? \d{5}(?:-\d{4})?\b")
_POSTCODE_AND_TOWN = re.compile(r"(?<![\w.,#-])(?!19|20[0-3]\d\b)\d{4}(?= [a-z])|(?<![\w.,#-])\d{5}(?= [a-z])")
_AFTER_STREET = re.compile(r"\.?(?:,? (?:in|a) |, ?|,?\n| )(?:(\d{4,6}) )?")
_ZIP = re.compile(r",? (?:[a-z]{2},? )?(\d{5,6})\b")
_LIVES_IN = re.compile(
    r"(?:live in|living in|lives in|moved to|based in|demenagee?s? a|umgezogen nach|wohn(?:en?|t|haft) in|habit(?:e"
    r"|ons) a|locuiesc in|viv(?:o|imos) (?:en|a|em)|abit(?:o|iamo) a|woon in|wonen in|mor(?:o|amos) em"
    r"|so[uy] de) |\n(?:town|city|wohnort|ville): "
)
_LIVES_SOMEWHERE = re.compile(
    rf"(?:wohn|leb[et]|gezogen|habit|\bvi[ts]\b|menag|liv(?:e|ing)\b)\w{{0,9}}+(?: [\w']{{1,20}}+){{1,5}}? (?:in|nach"
    rf"|a) ({_WORD})"
)
_BORN_IN = re.compile(r",? (?:in|a) ")
_NEXT_WORD = re.compile(rf" ?(?:(?P<joint>am|an der|im|upon|on|de|du|sur|en|la) )?(?P<word>{_WORD})\b")
_ENDS = re.compile(r" ?(?:[,.;!?)\n\0]|\d{5}|$)")
_FOUR_OR_FIVE_DIGITS = re.compile(r"\d{4,5}")
_NUMBER_AND_TOWN = re.compile(rf"\d[a-z]?(?: in |{_TOWN_FOLLOWS})")
_ABBREVIATIONS = {
    "street": "st",
    "road": "rd",
    "avenue": "av",
    "ave": "av",
    "drive": "dr",
    "lane": "ln",
    "strasse": "str",
    "boulevard": "bd",
    "blvd": "bd",
}
_ABBREVIATED = re.compile("|".join(_ABBREVIATIONS))
PARTS = {"Address", "Postcode", "Town"}
_LINE_WITH_A_NUMBER = re.compile(
    rf"^[^\n\0]{{0,40}}?\b(\d{{1,4}}[a-z]?,?(?: {_WORD}){{1,3}}|{_WORD} \d{{1,3}}[a-z]?)(?=,|$)"
)


def find_addresses(turn: Turn) -> None:
    for found in _LIVES_IN.finditer(turn.plain):
        if not _OTHER.match(turn.plain, found.end()):
            _take_town(turn, found.end())
    for found in _LIVES_SOMEWHERE.finditer(turn.plain):
        word = look_up(written := turn.text[slice(*found.span(1))], turn.languages)
        if not word.grammar and (written[0].isupper() or not word.everyday):
            turn.take(MAYBE_ADDRESS, *found.span(1))
    has_street = any(map(_is_street_word, turn.words))
    if turn.codes:
        _find_postcodes(turn)
        streets = sorted(_streets(turn, has_street), key=lambda street: (street[0], -street[1]))
        for street in streets:
            turn.take("Address", *street, _identity(turn.plain[slice(*street)]))
        _find_towns(turn, [end for _, end in streets])
        for born in [found for found in turn.found if found.kind == "Date of birth"]:
            if place := _BORN_IN.match(turn.plain, born.end):
                _take_town(turn, place.end())
    if has_street:
        _flag_parts_of_streets(turn)
    for found in _PLACE_AND_NUMBER.finditer(turn.rest()) if turn.codes and "de" in turn.languages else ():
        if not look_up(turn.text[slice(*found.span("place"))], turn.languages).everyday:
            turn.take(MAYBE_ADDRESS, *found.span())
    if (placed := has_address(turn)) or has_street or "at n" in turn.plain:
        for found in _FLAT_OR_DOOR.finditer(turn.rest()):
            if placed or found[0].startswith(("flat", "apt", "apa", "appt", "whg", "stiege", "n")):
                turn.take(MAYBE_ADDRESS, *found.span())


def has_address(turn: Turn) -> bool:
    return any(found.kind in PARTS or found.kind == MAYBE_ADDRESS for found in turn.found)


@lru_cache(maxsize=REMEMBERED)
def _is_street_word(written: str) -> bool:
    return bool(_STREET_WORDS.fullmatch(plain(written)))


def _identity(street: str) -> str:
    return identity_of(_ABBREVIATED.sub(lambda word: _ABBREVIATIONS[word[0]], street.replace("ß", "ss")))


def _find_postcodes(turn: Turn) -> None:
    for found in _POSTCODE.finditer(turn.rest()) if _MAY_BE_POSTCODE.search(turn.plain) else ():
        start, spaced = found.start(), found[1] or found[2]
        province = found[2] is not None and _PROVINCE.search(turn.text, max(0, start - 5), start)
        # With no space it is as likely a booking code.
        if spaced or province or turn.label_before(start) == "Postcode" or turn.asked & {"Postcode", "Address"}:
            turn.take("Postcode", province.start() if province else start, found.end(), identity_of(found[0]))
    if any(map(_FOUR_OR_FIVE_DIGITS.fullmatch, turn.codes)):
        for found in _STATE_AND_ZIP.finditer(turn.text):
            turn.take("Postcode", *found.span(), identity_of(found[0][2:]))


def _streets(turn: Turn, has_street: bool) -> list[tuple[int, int]]:
    text, german, streets = turn.rest(), "de" in turn.languages, []
    if has_street:
        streets += [found.span() for found in (*_OTHER.finditer(text), *_NUMBER_LAST.finditer(text))]
        streets += [found.span() for found in _ENGLISH.finditer(text) if _is_street(turn, found)]
        streets += [(found.start(), _name_end(turn, found.end())) for found in _FRENCH.finditer(text)]
    if has_street or (german and _NUMBER_AND_TOWN.search(text)) or "str" in turn.plain:
        # English has words that end in "ring".
        streets += [found.span() for found in _GERMAN.finditer(text) if german or "ring" not in found[0]]
    if not streets and "Address" in turn.asked and (line := _LINE_WITH_A_NUMBER.search(text)):
        words = [look_up(word, turn.languages) for word in re.findall(_WORD, line[1])]
        if not all(word.everyday for word in words):
            return [line.span(1)]
    return streets


def _find_towns(turn: Turn, street_ends: list[int]) -> None:
    has_postcode = any(map(_FOUR_OR_FIVE_DIGITS.fullmatch, turn.codes))
    for found in _COUNTRY_AND_POSTCODE.finditer(turn.rest()) if has_postcode else ():
        if _take_town(turn, found.end() + 1, sure=bool(street_ends)):
            turn.take("Postcode", *found.span(), identity_of(found[1]))
    for end in street_ends:
        if after := _AFTER_STREET.match(turn.plain, end):
            town_end = _take_town(turn, after.end(), sure=bool(after[1]))
            if code := after if after[1] else _ZIP.match(turn.plain, town_end or end):
                turn.take("Postcode", *code.span(1))
    for found in _POSTCODE_AND_TOWN.finditer(turn.rest()) if has_postcode and len(turn.languages) > 1 else ():
        placed = re.search(r"(?:\b(?:in|nach|aus|a) |[a-z\d], |\n)$", turn.before(found.start()))
        if turn.label_before(found.start()) == KEPT:
            continue
        if (street_ends or placed or turn.asked & PARTS) and _take_town(turn, found.end() + 1):
            turn.take("Postcode", *found.span())


def _flag_parts_of_streets(turn: Turn) -> None:
    for found in _PART_OF_A_STREET.finditer(turn.rest()):
        start, end = found.span()
        name = turn.text[slice(*found.span(found.lastgroup or 0))].split()[-1]
        word = look_up(name, turn.languages)
        named = name[0].isupper() or not word.everyday or "Address" in turn.asked
        if not found.lastgroup or (named and not word.grammar):
            turn.take(MAYBE_ADDRESS, start, _name_end(turn, end) if found["french"] else end)


def _is_street(turn: Turn, found: re.Match[str]) -> bool:
    """Such as "27 kingsmead close", and not "2 bags close to the limit"."""
    if not found["unsure"] or turn.text[found.start("unsure")].isupper():
        return True
    if found["name"] == "the ":
        return "Address" in turn.asked
    unusual = any(not look_up(word, turn.languages).everyday for word in found["name"].split())
    placed = bool(re.search(r"\b(?:at|to|address is) $", turn.before(found.start()))) or "Address" in turn.asked
    return unusual + placed + bool(_ENDS.match(turn.after(found.end()))) > 1


def _name_end(turn: Turn, at: int) -> int:
    """Where a name of several words, such as "Frankfurt am Main" or "rue victor hugo", ends."""
    for _ in range(3):
        if not (found := _NEXT_WORD.match(turn.after(at))) or _FLAT_OR_DOOR.match(turn.plain, at + 1):
            break
        written = turn.text[at + found.start("word") : at + found.end()]
        word, last = look_up(written, turn.languages), _ENDS.match(turn.after(at + found.end()))
        if found["joint"] in ("am", "an der", "upon", "sur"):
            belongs = bool(last)
        elif written[0].isupper():
            belongs = bool(last) or "de" not in turn.languages or word.unusual
        else:
            belongs = not found["joint"] and (word.unusual or bool(last and not word.everyday))
        if word.grammar or not belongs:
            break
        at += found.end()
    return at


def _take_town(turn: Turn, start: int, sure: bool = False) -> int:
    """Where the town ends, or 0 if none starts here."""
    if not (first := re.match(_WORD, turn.after(start))):
        return 0
    word = look_up(turn.text[start : start + first.end()], turn.languages)
    end = _name_end(turn, start + first.end())
    if _FLAT_OR_DOOR.match(turn.plain, start):
        return 0
    if word.grammar and not (turn.text[start].isupper() and word.plain in ("la", "le", "les")):
        return 0
    last = _ENDS.match(turn.after(end))
    if sure or not word.ordinary or (turn.text[start].isupper() and (last or not word.everyday)):
        turn.take("Town", start, end)
    elif last and not word.everyday:
        turn.take(MAYBE_ADDRESS, start, end)
    else:
        return 0
    return end
