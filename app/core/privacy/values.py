"""Finds the personal data that has a shape: links, emails, bank and phone numbers, dates, codes and passwords."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from app.core.privacy.addresses import find_addresses
from app.core.privacy.amounts import UNIT, keep_amounts
from app.core.privacy.personal_data import EMAIL, PHONE
from app.core.privacy.turn import DOUBT, KEPT, LABELS, MAYBE_NUMBER, WORD_START, Turn, identity_of, is_label
from app.core.privacy.words import look_up
from app.core.text import PLACEHOLDER

# Every pattern here reads plain text: lower case, with no accents.
_LINK = re.compile(r"\b(?:https?://|www\.)[^\s<>\"]*[^\s<>\".,;:!?)*]")
_PERSONAL_LINK = re.compile(r"(?:https?://)?+(?:[^/?]*+.*[\d?@=]|(?:\w+\.)?(?:facebook|instagram|linkedin|x)\.com/.)")
_AT, _DOT = re.compile(r" at | arobase |[(\[]at[)\]]"), re.compile(r"(?: dot | punkt | point )")
_EMAIL = re.compile(
    rf"{EMAIL}|(?<![\w.])\w[\w.]{{0,40}}(?:{_DOT.pattern}\w+){{0,2}}"
    rf"(?:(?: at | arobase )(?:[\w-]+{_DOT.pattern}){{1,2}}| ?@ ?\w+ ?[.,] ?(?=(?:com|net|org|de|fr|ch|at|be|ca"
    r"|uk)\b)|@ ?\w+ ?\. ?)[a-z]+"
)
_LONG_NUMBER = re.compile(r"\d(?:[ ./()-]{0,4}\d){6}")
_DOTS_OR_COLONS = re.compile(r"[.:](?:\d+\.\d+\.\d|[\da-f]*:[\da-f]*:)")
_YEAR = re.compile(r"\d(?:\d{3}|(?<=[4-9])\d|[./-]\d\d?[./-]\d)")
_IBAN = re.compile(r"\b[a-z]{2}\d\d(?:[ -]?[a-z\d]){11,30}\b")
_IBAN_WITH_A_TYPO = re.compile(r"[a-z]{2}\d\d(?:[ -]?(?:[a-z]{4}|[a-z](?=\d{3})))?(?:[ -]?\d){8,26}\b")
_IP_ADDRESS = re.compile(r"(?<![\w.])(?:\d{1,3}(?:\.\d{1,3}){3}|[\da-f]{4}(?::[\da-f]{0,4}){3,7})\b(?!\.\d)")
_CARD = re.compile(r"(?<![\w+-])[2-6]\d{3}(?:[ .-]{0,2}\d){9,15}\b")
_PHONE = re.compile(PHONE)
# Where a number with no country code may be from.
_REGIONS = ("US", "GB", "DE", "FR", "RO")

_MONTHS = (
    "jan|jaen|ian|enero|gennaio feb|fev mar|maer|mrz|maart apr|avr|abr ma[yi]|maggio|mei jun|juin|iun|giugno"
    r" jul|juil|iul|luglio aug|aou|agosto sep|set(?=t?emb|\W+\d{4}) o[ck]t|ottobre|outubro no[vi] de[cz]|dic(?!e)"
)
_MONTH = (
    rf"(?:{_MONTHS.replace(' ', '|')})(?:[ru]*ar[yi]?e?|vier|rier|n?er|ch|z|s|tie|ili?e?|[eiyt]|ie|let|ust"
    r"|[ti]{0,2}emb(?:er|r[eo]|rie)|(?:om?|u)b(?:er|re|rie)|b?r(?:ero|aio)|(?:er)?eiro|[zcih]?o|ustus)?\.?"
)
_DAY = r"\d\d?(?!\d)(?:st|nd|rd|th|er|\.)?"
# "march third 1979", "premier mai 1960"
_DATE_IN_WORDS = re.compile(
    rf"\b(?:{_MONTH} (?:the )?[a-z-]{{5,15}},?|(?:[a-z-]{{3,20}} (?:of )?)?{_MONTH}) (?:19|20)\d\d\b"
)
DATE = re.compile(
    rf"(?<!\w)(?<!\d[./-])(?:\d\d?([./-])\d\d?\1(?:19|20)?\d\d|(?:19|20)\d\d([./-])\d\d?\2\d\d?"
    r"|\d\d?\.? \d\d?\.? 19\d\d"
    rf"|(?:{_DAY}[ -]?(?:of |de )?{_MONTH}(?: del?)?|{_MONTH} {_DAY}),?[ -]?(?:(?:19|20)\d\d|'?[4-9]\d))(?![./-]?\d)"
)
DAY_OF_MONTH = re.compile(rf"\b(?:{_DAY} ?(?:of |de )?{_MONTH}|{_MONTH} {_DAY})(?!\w)")
DAY_AND_MONTH = re.compile(rf"{DAY_OF_MONTH.pattern}|\b\d\d?[./]\d\d?(?!\w)")
BIRTH = re.compile(r"born|birth|dob|d\.o\.b|geb|nee? (?:le|en)|naiss|nas[tc]|\bnac[ei]|\bnat[oa] il")
_EVENT_BEFORE = re.compile(
    r"\b(?:bought|purchased|ordered|since|joined|signed|opened|installed|delivered|paid|dated|started|seit|gekauft"
    r"|bestellt|(?:kauf|vertrag|rechnung) vom|achetee?|commandee?|signee?|depuis|(?:facture|contrat|achat) du)"
    r"(?: (?:it|this|them|up|on|the|am|dem|le))* $"
)
_EXPIRY = re.compile(r"(?<![\w/])[01]\d ?/ ?(?:20)?[2-4]\d(?![\w/])")
_AFTER_CARD = re.compile(rf"[ ,\n]{{1,3}}({_EXPIRY.pattern})(?:[ ,\n]{{1,3}}(\d{{3,4}})\b)?")

# With a digit or an underscore in it, or after "@". Groups of digits that follow may belong to it.
_CODE = re.compile(r"(?<![\w@])(?:@(?=[a-z])|(?=[a-z./-]{0,40}+[\d_]))[^\W_]\w*(?:[-./]\w+)*")
_MORE_GROUPS = re.compile(r"(?: \d{2,6}\b(?![.,:/-]\d)){1,6}(?: [a-d\d]\b(?! \w|[.,:/-]\d))?")
_CAPITALS = re.compile(r"\b(?:[A-Z]{6}|[A-Z]{1,3}(?:-[A-Z]{1,2})? (?:\d\d ){0,2}\d{2,9}(?: [A-D])?)\b")
_FLIGHT = re.compile(r"(?<!-)(?<![A-Z] )[A-Z]{2} \d{3,4}\b(?![ .,/-]?\d)")
# These make an amount even of a number with a label, which `keep_amounts` leaves: "my account number is 5000 points".
_UNIT = r"[€$£%]|(?:eur|usd|gbp|chf|euro|dollar|pound|point|punkte|mile|meilen|kwh)s?\b"
_UNIT_AFTER = re.compile(rf"(?:,\d+)? ?(?:{_UNIT})|[,:]\d")
_AMOUNT_BEFORE = re.compile(
    r"\d[,:]$|(?:[€$£]|\b(?:eur|usd|gbp|paid|costs?|charged|price|total|balance|amount|preis|betrag|summe|prix|montant"
    r"|fee|limit|max(?= of)|maximum|minimum|gebuhr|kostet|coute|(?:bought|sold) (?:it )?for"
    r"|ma(?:x|ss)imo|minimo|limit[ae]|importe?o?|saldo|pre(?:cio|zzo|co|tul)|prijs|bedrag|cuesta|c[ou]sta|kost)"
    r"(?: (?:is|was|of|von|de|di|van|es?|este?))?:?) ?$"
)
# What "ends in 2029" is said of, if that is a year.
_TERM_BEFORE = re.compile(
    r"\b(?:contra[ct]?t?o?|plan|subscription|warranty|guarantee|lease|term|cover|membership|[a-z]*vertrag|laufzeit"
    r"|abo(?:nnement)?|garan[tz]i[ae]|permanencia) (?:[a-z]+ ){2}$"
)
_FIGURE = re.compile(
    rf"[\d.]+(?:[-/x][\d.]+)?-?(?:(?:{UNIT})|st|nd|rd|th|[ap]m|h\d*|[a-z]|eme|er)|\d+\.\d\d?"
    r"|\d{1,3}(?:\.\d{3})+|\d{2,4}x\d{2,4}(?:x\d{2,3})?"
    r"|\d{1,4}[-/]\d{1,3}|\d{1,3}-[a-z-]+|v?\d\d?(?:\.\d\d?)+|[\d.]+-inch|(?:19|20)\d\d/\d+(?:/e[cu])?"
    r"|\d\d?[./]\d\d?\.?-\d\d?[./]\d\d?|\d\d?(?:[ap]m|h\d*)-\d\d?(?:[ap]m|h\d*)"
)
_SECRET = re.compile(
    rf"{WORD_START}(?:({LABELS['Password']})|{LABELS['User name']})\b\**"
    r"(?: (?:(?P<stated>is|was|ist|war|lautet|est|etait|c'est|este|es|era)|to|e)\b|'s)?"
    r"( ?[:=])?[ *]{1,4}[\"'`]?([^\s\"`\0]*[^\s\"'`.,:;)*\0])"
)
_IN_SECRET_LABELS = (
    "pass",
    "pw",
    "mdp",
    "wort",
    "parola",
    "contrasena",
    "clave",
    "wachtwoord",
    "senha",
    "usuario",
    "utente",
    "utilizador",
    "gebruikersnaam",
    "memorable",
    "security",
    "user",
    "nutzer",
    "login",
    "gamertag",
    "identifiant",
    "pseudo",
    "utilisateur",
)
_PLATE_LABELS = ("immat", "plaque", "kennzeichen", "plate")
_PLATE = re.compile(
    rf"(?:{'|'.join(_PLATE_LABELS)})[a-z]{{0,9}}+(?:[ :]{{1,3}}(?:is|ist|lautet|c'est|est))?[ :]{{1,3}}"
    r"([a-z]{2}[ -]?\d{3}[ -]?[a-z]{2}|[a-z]{2}\d\d ?[a-z]{3}|[a-z]{1,3}[ -][a-z]{1,2}[ -]?\d{1,4}[eh]?)\b"
)
_ONE_WORD = re.compile(r"\s*(?:(?:it'?s|it is|c'est) )?([^\s\0]{4,}?)\.?\s*")


def find_values(turn: Turn) -> None:
    """The surest shapes go first, so that no part of an IBAN is taken for a card or a phone number.

    Each search is skipped if a quick look shows that it cannot match.
    """
    text = turn.plain
    for placeholder in PLACEHOLDER.finditer(text):
        turn.take(KEPT, *placeholder.span(), placeholder[0])
    for link in _LINK.finditer(text) if "://" in text or "www." in text else ():
        turn.take("Link" if _PERSONAL_LINK.match(link[0]) else KEPT, *link.span(), link[0])
    if any(sign in text for sign in ("@", "at]", "at)", " dot ", " punkt ", "arobase")):
        for email in _EMAIL.finditer(turn.rest()):
            turn.take("Email", *email.span(), _DOT.sub(".", _AT.sub("@", email[0])).replace(" ", ""))
    if turn.codes:
        _find_numbers(turn)
        for plate in _PLATE.finditer(turn.rest()) if any(map(text.__contains__, _PLATE_LABELS)) else ():
            turn.take("Number", *plate.span(1))
    _find_secrets(turn)
    if turn.codes:
        keep_amounts(turn)
    find_addresses(turn)
    _find_codes(turn)


def _find_numbers(turn: Turn) -> None:
    long = _LONG_NUMBER.search(turn.plain)
    for iban in _matches(_IBAN, turn, _iban_in) if long else ():
        turn.take("IBAN", *iban)
    for address in _IP_ADDRESS.finditer(turn.rest()) if _DOTS_OR_COLONS.search(turn.plain) else ():
        turn.take(KEPT if turn.label_before(address.start()) == KEPT else "IP address", *address.span())
    if _YEAR.search(turn.plain):
        _find_dates(turn)
    if long:
        _find_cards_and_phones(turn)
    for expiry in _EXPIRY.finditer(turn.rest()) if "/" in turn.plain else ():
        if turn.label_before(expiry.start()) == "Card expiry" or "Card expiry" in turn.asked:
            turn.take("Card expiry", *expiry.span())


def _find_cards_and_phones(turn: Turn) -> None:
    for card in _matches(_CARD, turn, _card_in):
        turn.take("Card", *card)
        if more := _AFTER_CARD.match(turn.plain, card[1]):
            turn.take("Card expiry", *more.span(1))
            if more[2]:
                turn.take("Card digits", *more.span(2))
    for start, end in _matches(_PHONE, turn, lambda text: _longest(text, _national_number)):
        if (
            re.search(r"(?<![\w.,])\d{1,3} $", turn.after(max(0, start - 5))[: min(5, start)])
            and turn.plain[start] == "0"
        ):
            continue  # The end of a longer number.
        kind = "Number" if turn.label_before(start) == "Reference" else "Phone"
        turn.take(kind, start, end, _national_number(turn.plain[start:end]))


def _matches(pattern: re.Pattern[str], turn: Turn, value_in: Callable[[str], str]) -> Iterator[tuple[int, int]]:
    """A pattern cannot tell where a spaced number ends and the next thing starts. `value_in` cuts it there."""
    text, at = turn.rest(), 0
    while found := pattern.search(text, at):
        value = value_in(found[0])
        at = found.start() + (len(value) or 1)
        if value:
            yield found.start(), at


def _longest(text: str, is_valid: Callable[[str], object]) -> str:
    starts = (text[: group.end()] for group in reversed(list(re.finditer(r"\w+", text))))
    return next(filter(is_valid, starts), "")


def _iban_in(text: str) -> str:
    from stdnum import iban

    mistyped = _IBAN_WITH_A_TYPO.match(text)
    return _longest(text, lambda start: iban.is_valid(start, check_country=False)) or (mistyped[0] if mistyped else "")


def _card_in(text: str) -> str:
    from stdnum import luhn

    valid = _longest(text, lambda start: len(digits := identity_of(start)) > 14 and luhn.is_valid(digits))
    # A card with one wrong digit is still somebody's card.
    return valid or ("" if text.isdigit() else text)


@lru_cache(maxsize=64)
def _national_number(text: str) -> str:
    """Empty if it cannot be a phone number."""
    import phonenumbers

    for region in _REGIONS:
        try:
            number = phonenumbers.parse(text, region)
        except phonenumbers.NumberParseException:
            continue
        if phonenumbers.is_possible_number_with_reason(number) == phonenumbers.ValidationResult.IS_POSSIBLE:
            return str(number.national_number)
    return ""


def date_in(text: str, month_first: bool = False) -> tuple[int, int, int]:
    """The year, month and day of what `DATE` matches. It may be no real date."""
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    month_first = month_first or numbers[0] > 999
    year = numbers.pop(0 if numbers[0] > 999 else -1)
    year += 0 if year > 99 else 1900 if year > 39 else 2000
    if len(numbers) == 1:
        return year, next(at for at, month in enumerate(_MONTHS.split(), 1) if re.search(month, text)), numbers[0]
    month, day = numbers if month_first else reversed(numbers)
    return (year, month, day) if month < 13 else (year, day, month)


def _find_dates(turn: Turn) -> None:
    """A date in a support conversation is recent, unless it is a date of birth."""
    for date in DATE.finditer(turn.rest()):
        year, *numbers = date_in(date[0])
        answers = "Date of birth" in turn.asked and (year < 2020 or len(turn.text) < 40)
        if (label := turn.label_before(date.start())) == "Number":
            continue
        born = year < 2000 or answers or label == "Date of birth" or turn.plain.startswith(" geboren", date.end())
        dated = not (answers or label) and _EVENT_BEFORE.search(turn.before(date.start()))
        # Whether the day or the month comes first cannot be known.
        identity = f"{year} {sorted(numbers)}"
        kind = "Date of birth" if born else DOUBT if year < 2020 else KEPT
        turn.take(KEPT if dated and not BIRTH.search(turn.plain) else kind, *date.span(), identity)
    for date in (
        _DATE_IN_WORDS.finditer(turn.rest()) if "Date of birth" in turn.asked or BIRTH.search(turn.plain) else ()
    ):
        if "Date of birth" in turn.asked or turn.label_before(date.start()) == "Date of birth":
            turn.take("Date of birth", *date.span())


def _find_secrets(turn: Turn) -> None:
    """Passwords and user names, which may be any word."""

    def take(kind: str, start: int, end: int, announced: bool) -> None:
        value = turn.plain[start:end].rstrip("!?")
        words = [look_up(word, turn.languages) for word in re.split("['-]", turn.text[start : start + len(value)])]
        if len(value) < 4 or (kind == "User name" and value.isdigit()):
            return
        if re.search(r"[\d_@#$*.]", value) or not all(word.ordinary for word in words):
            end = end if kind == "Password" and turn.plain[end - 1] != "?" else start + len(value)
            turn.take(kind, start, end)
        elif announced and not all(word.everyday for word in words):
            turn.take(MAYBE_NUMBER if kind == "Password" else DOUBT, start, start + len(value))

    for found in _SECRET.finditer(turn.rest()) if any(map(turn.plain.__contains__, _IN_SECRET_LABELS)) else ():
        last = not turn.plain[found.end() : found.end() + 2].strip(".,\"'").startswith(" ")
        announced = bool(found[3] or last or (found[1] and found["stated"]))
        take("Password" if found[1] else "User name", *found.span(4), announced)
    if len(turn.text) < 100 and (answer := _ONE_WORD.fullmatch(turn.rest())):
        for kind in sorted(turn.asked & {"Password", "User name"}):
            take(kind, *answer.span(1), announced=True)


def _find_codes(turn: Turn) -> None:
    languages = turn.languages
    capitals = {word for word in filter(str.isupper, turn.words) if len(word) == 6 or (turn.codes and len(word) < 4)}
    for code in filter(None, (_CAPITALS.match(turn.text, at) for at, _ in turn.places(capitals))):
        label, has_digits = turn.label_before(code.start()), not code[0].isalpha()
        letters = look_up(re.split("[ -]", code[0])[0], languages)
        if has_digits:
            if label == "Number" and not (letters.grammar or re.fullmatch(UNIT, letters.plain)):
                more = _MORE_GROUPS.match(turn.rest(), code.end())
                turn.take("Number", code.start(), (more or code).end())
            elif (label == KEPT or not (label or "Number" in turn.asked or is_label(letters.plain))) and _FLIGHT.match(
                turn.text, code.start()
            ):
                turn.take(KEPT if label or KEPT in turn.asked else DOUBT, *code.span())
        elif label != KEPT and not (letters.listed or letters.everyday):
            # Airlines' booking codes are six characters, and need have no digit.
            if label == "Number" or (not letters.ordinary and (label == "Reference" or "Number" in turn.asked)):
                turn.take("Number", *code.span())
            elif not letters.ordinary:
                turn.take(DOUBT, *code.span())
    text = turn.rest()
    for code in _CODE.finditer(text) if turn.codes or "@" in text else ():
        start, end = code.span()
        if end - start < 3 and not _MORE_GROUPS.match(text, end):
            continue
        if not code[0].isdigit() and len(code[0]) < 7 and _FIGURE.fullmatch(code[0]) and code[0][-2:].isalpha():
            continue  # Such as "20th".
        label = turn.label_before(start)
        if (label in ("Number", "Reference", "Phone") or code[0].isdigit()) and (more := _MORE_GROUPS.match(text, end)):
            end = end if _UNIT_AFTER.match(text, more.end()) or len(more[0]) + len(code[0]) < 7 else more.end()
        if not is_amount(turn, start, end) and (kind := _kind_of_code(turn, start, end, label, languages)):
            # A few letters before an answer's digits belong to it: "k 44 81 92".
            prefix = re.fullmatch(r"([a-z]{1,3}) ", text[:start]) if kind == "Number" and start < 5 else None
            turn.take(kind, 0 if prefix and not _is_word(prefix[1], languages) else start, end)


def _is_word(letters: str, languages: tuple[str, ...]) -> bool:
    return len(letters) > 1 and look_up(letters, languages).everyday


def is_amount(turn: Turn, start: int, end: int) -> bool:
    """A sum of money, a quantity with its unit, or a time."""
    return bool(_UNIT_AFTER.match(turn.after(end)) or _AMOUNT_BEFORE.search(turn.before(start)))


def _kind_of_short_number(turn: Turn, start: int, number: str, label: str | None) -> str | None:
    before, digits = turn.before(start), len(number)
    if digits == 4 and re.search(r"[*x•.]{3}[ -]?$", before):
        return "Card digits"
    if label == "Card digits" and re.fullmatch(r"20[2-4]\d", number) and _TERM_BEFORE.search(before):
        return None
    if label in ("Card digits", "Postcode", "Number"):
        return label
    if label == "Reference" or before.endswith("#"):
        return "Number"
    alone = len(turn.text) < 40 and turn.rest().strip("\0 .,!\n") == number
    if not alone and (digits < 4 or re.fullmatch(r"(?:19|20)\d\d", number)):
        return None
    for kind, lengths in (("Card digits", (3, 4, 6)), ("Postcode", (4, 5)), ("Number", (4, 5, 6))):
        if kind in turn.asked and digits in lengths:
            return kind
    return "Number" if digits == 6 else DOUBT if digits > 3 else None


def _kind_of_code(turn: Turn, start: int, end: int, label: str | None, languages: tuple[str, ...]) -> str | None:
    code, before = turn.plain[start:end], turn.before(start)
    digits = sum(map(str.isdigit, code))
    if label == KEPT:
        return DOUBT if digits > 7 or re.search(r"\d[a-z]+\d", code) else KEPT
    if code.isdigit() and digits < 7:
        return _kind_of_short_number(turn, start, code, label) if digits > 2 else None
    if re.fullmatch(r"[x*]{3,}-?\d{4}", code):
        return "Card digits"
    if label == "Phone" and digits > 6:
        return label
    if code[0] == "@" or (re.search(r"[a-z]{2}[._][a-z]", code) and digits):
        return "Number" if re.match("(?:credit|gift)_card|certificate", code) else "User name"
    if (label == "Number" and digits > 1 and len(code) > 4) or (label == "Reference" and digits > 6):
        return "Number"
    if (digits < 9 and _FIGURE.fullmatch(code)) or len(code) < 5:
        return DOUBT if digits > 6 and "Number" in turn.asked else None
    if not digits:
        return (
            "User name"
            if any(w.listed and w.unusual for w in (look_up(part, languages) for part in code.split("_")))
            else DOUBT
        )
    if label == "Reference" or before.endswith("#") or digits > 6 or re.search(r"\d{5}", code):
        return "Number"
    # "SAVE20", "BA2490" and "iPhone15" are things, but a booking code or a user name can look the same.
    if not (thing := re.fullmatch(r"([a-z]+)-?\d+|\d+-?([a-z]+)", code)):
        return "Number" if len(code) > 5 and turn.text[start:end].isalnum() else DOUBT
    letters = look_up(thing[1] or thing[2], languages)
    if turn.text[start:end].isupper():
        is_code = len(letters.plain) > 3 and not letters.ordinary and len(code) == 6
        return "Number" if is_code or ("Number" in turn.asked and not letters.everyday) else DOUBT
    return "User name" if "User name" in turn.asked or (letters.can_be_name and digits > 1) else DOUBT
