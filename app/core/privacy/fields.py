"""Tells from its key what a value in a tool call is, and takes the whole of it if it is personal."""

import re
from functools import lru_cache

from app.core.privacy.amounts import currency_codes
from app.core.privacy.json_values import Piece
from app.core.privacy.turn import KEPT, Turn, plain
from app.core.privacy.values import find_values
from app.core.privacy.words import look_up

# A price, a time or a count: never searched, since its digits may be those of a PIN by chance.
FIGURE = "Figure"

_PERSON = (
    "user|customer|client|member|passenger|guest|traveller|traveler|contact|person|people|holder|cardholder|owner"
    "|recipient|sender|requester|author|patient|driver|buyer|payer|payee|beneficiary|spouse|child|kunde|profile"
)
_THING = (
    "product|item|article|artikel|produit|sku|variant|model|plan|tariff|flight|train|hotel|airline|airport|store|shop"
    "|brand|carrier|category|tool|function|promo|coupon|discount|currency|country|origin|destination|departure|arrival"
    "|service|department|team|option|room|seat|policy_section|add_?on|bundle|manufacturer|colou?r|material|fabric"
    "|finish|compatibility|cabin|fare_type|station|shipping_method|farbe|couleur|versandart"
)
# One word or one constant under these keys is a choice from a list. A sentence there may name anyone.
_CHOICE = (
    "type|kind|method|mode|level|tier|class|membership|scheme|network|technology|severity|priority|channel"
    "|gateway|outcome|decision|action|reason"
)
_CONSTANT = re.compile(r"(?:(?:[A-Za-z]++\d?+|\d[A-Za-z]?+)(?:[_-]|$))++|E(?:RR)?[_-]?\d{3,4}")
# Each matches the end of a key, with "_" between its words. The first that matches wins.
_KEYS = {
    KEPT: rf"(?:{_THING})s?(?:_(?:name|title|id|number|no|code|city))?s?|state|province"
    r"|(?:error|status)_(?:id|number|no|code)s?",
    "Status": r"(?:error|status)(?:e?s|_name|_title)?",
    "Choice": rf"(?:{_CHOICE})s?(?:_(?:name|code))?",
    "Place on a route": r"from|to|via|route|(?:stop|stopover|layover)s?|(?:from|to)_city",
    "Date of birth": r"dob|birth_?(?:date|day)?|born(?:_on)?|geburts(?:datum|tag)|naissance"
    r"|nas?cimi?ento|nascita|geboortedatum",
    "Email": r"e?_?mails?(?:_?add?ress(?:e|es)?)?|courriel",
    "IP address": r"ip(?:_address)?",
    "Phone": r"(?:(?:tele)?phone|mobile|cell|tel|fax|telefon|handy|msisdn|whatsapp)(?:_?(?:number|nummer|no))?s?"
    r"|telefon[oe]|telefoon(?:nummer)?|movil|celular|cellulare|telemovel",
    "IBAN": r"iban",
    "Card digits": r"last_?(?:4|four)(?:_digits)?|cv[vc]2?|pin|otp|(?:security|verification)_code",
    "Card": r"(?:card|cc)_?(?:number|no|num)|pan",
    "Password": r"pass(?:word|code|phrase|wort)|secret|token|api_key|security_answer|contrasena|wachtwoord|senha",
    "User name": rf"(?:{_PERSON})_?ids?|user_?name|login|handle|nickname|gebruikersnaam",
    "Postcode": r"zip(?:_?code)?|post(?:al)?_?code|plz|postleitzahl|code_postal|codigo_?postal|cep",
    "Town": r"city|town|locality|ort|stadt|ville|birth_?place|ciudad|localidade?|citta|comune|woonplaats|cidade",
    "Address": r"(?:add?resse?s?|street|anschrift|strasse|rue)(?:_(?:line|name|number))?_?\d?|house_number|apartment"
    r"|direccion|domicilio|calle|indirizzo|(?![cmp]adres)[a-z]*adres|straat|huisnummer|endereco|morada|logradouro|rua",
    "Surname": r"(?:last|family|sur|maiden)_?name|name_(?:last|family)|nachname|nom(?:_de_famille)?"
    r"|apell?idos?|(?:cog|sobre)nome|achternaam",
    "Name": rf"(?:first|given|middle|full|display|legal|{_PERSON})_?names?|name_(?:first|given|middle|full)|vorname"
    rf"|prenom|(?:{_PERSON})s?|signed_by|voornaam|klantnaam|nom(?:br)?e_(?:completo|cliente)",
    "Name or thing": r"names?|nombre|nome|naam",
    FIGURE: r"amount|price|total|subtotal|balance|cost|fee|tax|refund|quantity|qty|count|points|miles|cents|date|time"
    r"|timestamp|at|created|updated|year|limit",
    "Number": r"u?u?ids?|[a-z]*(?:number|nummer)s?|no|nr|numero|ref|reference|ssn|pnr|passport|plate|locator"
    r"|(?:booking|confirmation|reservation|tracking|sort)_code|reservations?|orders?|bookings?|account",
}
_KEY = re.compile(rf"(?:^|_)(?:{'|'.join(f'({key})' for key in _KEYS.values())})$")
# These say little without the key above them: {"phone": {"value": …}}.
_PART = re.compile(r"id|name|title|number|value|text|line_?\d?|first|last|given|middle|family|full|code")
_BESIDE_A_THING = re.compile(
    r"price|sku|product|item_?id|variants|quantity|qty|stock|arguments|precio|prezzo|pre[cç]o|prijs", re.IGNORECASE
)
_BESIDE_A_PERSON = re.compile(
    r"mail|phone|dob|birth|address|correo|telef|apell?ido|(?:cog|sobre)nome|achternaam|nascita|nas?cimi?ento",
    re.IGNORECASE,
)
_BESIDE_A_ROUTE = re.compile(r"flight|train(?!i)|fare|cabin|airport|airline|station|railcard", re.IGNORECASE)
_NO_VALUE = re.compile(r"\W*|n/?a|none|null|unknown|not (?:found|provided|set)|yes|no|true|false", re.IGNORECASE)
_STRETCH = re.compile(r"[^\W_](?:[^\0,;\n]*[^\W_])?")
_HAVE_A_SHAPE = ("Email", "Phone", "Card", "IBAN", "IP address", "Date of birth", "Address")


def label_of(piece: Piece) -> str | None:
    """None if the key does not tell."""
    if not piece.key or piece.is_key or _NO_VALUE.fullmatch(piece.text):
        return None
    label = _label(piece.parent[-60:], piece.key[-60:])
    if label in ("Status", "Choice"):
        return KEPT if _is_listed_value(piece.text, label == "Status") else None
    if piece.key == "nombre" and piece.text.isdigit():
        return None  # A name in Spanish, and a count in French.
    if label in ("Name or thing", "Place on a route"):
        # Only so many, or one object with many keys would take quadratic time.
        keys = " ".join(piece.beside) if len(piece.beside) < 100 else ""
        if label == "Place on a route":
            return KEPT if _BESIDE_A_ROUTE.search(f"{piece.parent[-60:]} {keys}") and _is_place(piece.text) else None
        return KEPT if _BESIDE_A_THING.search(keys) and not _BESIDE_A_PERSON.search(keys) else _name_or_id(piece.text)
    if label == "Number" and (len(piece.text) < 3 or not (piece.text.isupper() or re.search(r"\d", piece.text))):
        return None
    return _name_or_id(piece.text) if label == "Name" else label


def _is_listed_value(text: str, is_status: bool) -> bool:
    """As "POS_DEBIT" and the status "Grace Period" are, and "paypal_priya" and "Signed by Bill Cook" are not."""
    if len(text) > 60:
        return False
    words = [look_up(part, ("en",)) for part in re.split("[ _-]", text)]
    if not _CONSTANT.fullmatch(text):
        plain_words = all(word.ordinary and not word.grammar and word.plain.isalpha() for word in words)
        return is_status and plain_words and len(words) < 4 and sum(word.listed for word in words) < 2
    written_as_name = not is_status and text.istitle() and text.isalpha()
    return not any((word.listed or written_as_name) and not word.ordinary for word in words)


def _is_place(text: str) -> bool:
    """A ticket can also go from one person to another, and they would have two names."""
    return text.isalpha() or (len(text) < 60 and not any(look_up(word, ("en",)).given for word in text.split()[:1]))


def _name_or_id(text: str) -> str | None:
    return None if "@" in text or len(text) > 80 else "User name" if re.search(r"[\d_]", text) else "Name"


@lru_cache(maxsize=4096)
def _label(parent: str, key: str) -> str | None:
    parent, key = (re.sub(r"\W+", "_", plain(re.sub(r"(?<=[a-z])(?=[A-Z])", "_", each))) for each in (parent, key))
    # "fee_chf" is a fee.
    stem, _, ending = key.rpartition("_")
    key = "amount" if stem and ending in currency_codes() - {"all", "top"} else key
    paths = [f"{parent}_{key}", f"{parent.removesuffix('s')}_{key}"] if _PART.fullmatch(key) else [key]
    found = [
        match for path in [*paths, *([parent] if key in ("value", "text") else [])] if (match := _KEY.search(path))
    ]
    return list(_KEYS)[(max(found, key=lambda match: len(match[0])).lastindex or 0) - 1] if found else None


def take_field(turn: Turn) -> None:
    """A value with a shape is read as it is in a message, so that it has the same identity there."""
    label = turn.label or ""
    if label in ("Name", "Surname"):
        return
    if label in _HAVE_A_SHAPE or label == KEPT or (label != "Password" and "@" in turn.text[1:]):
        find_values(turn)
    if label in _HAVE_A_SHAPE:
        for rest in _STRETCH.finditer(turn.rest()):
            if re.search(r"[\d@]", rest[0]):
                turn.take(label, *rest.span())
            elif label == "Address" and len(rest[0]) > 3 and "@" not in turn.text:
                turn.take("Town", *rest.span())
    elif label != KEPT or " " not in turn.text:
        turn.take(label, 0, len(turn.text))
