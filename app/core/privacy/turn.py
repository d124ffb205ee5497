"""One turn of a conversation while it is searched: what was found in it, and what the turns before it asked for."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from app.core.privacy.personal_data import PASSWORD
from app.core.text import tidy, unaccented

# Two kinds that are not replaced: what may be personal, and what is known not to be.
DOUBT, KEPT = "Doubt", "Kept"
# Stands for each character of what was found, so that no later pattern matches it.
BLANK = "\0"
# Unlike \b it does not match at a word's end, which halves the work of trying a long list of words.
WORD_START = r"(?<!\w)(?=[a-z])"
# Matches the text before a sentence's first word.
SENTENCE_START = re.compile(r"(?:^|[.!?:\n*-])\s*$")

_REFERENCE = (
    "order|booking|reservation|account|invoice|tracking|ticket|case|customer|member|membership|policy|claim|passport"
    "|confirmation|certificate|licen[cs]e|serial|insurance|security|bestellung|auftrag|buchung|rechnung|vertrag"
    "|commande|vorgang|sendung|dossier|facture|contrat|client|colis|suivi|comanda|factura"
)
# What people call each kind of value, in plain letters. Where two start at the same word, the first wins.
LABELS = {
    KEPT: r"(?:flights?|model|item|article|product|part|error|promo|discount|voucher|coupon|version|train|vol|modele"
    r"|erreur|sku|flug|modell|artikel|fehler|gutschein|rabatt|zug)s?"
    r"(?: ?(?:numbers?|nummer|code|name|id)|-?nr)?"
    r"|(?:company|business|hotel|file|airport) name|e-?mail[ -]add?resse?|adresse (?:e-?)?mail",
    "Password": rf"{PASSWORD}|[a-z]*(?:kenn|pass)wort|mdp|pwd?|memorable word|security answer",
    "User name": r"user ?(?:name|id)|login(?: name)?|gamertag|(?:be)?nutzername|identifiant|pseudo|nom d'utilisateur",
    "Date of birth": r"born|birth ?(?:day|date)?|dob|d\.o\.b|geboren|geb|geburts(?:datum|tag)"
    r"|nee?(?= le\b| ?\?)|naissance|nasterii|nascuta?",
    "Card digits": r"ending|ends (?:in|with)|last (?:4|four)|cv[vc]|pin|(?:security|verification|one-time) code|otp|tan"
    r"|endet|endend|endung|endziffern|letzten (?:4|vier)|prufziffer|terminant|finissant|termine par|finit (?:par|en)"
    r"|derniers chiffres|crypto(?:gramme)?",
    "Card expiry": r"exp|expiry|expires|expiration|gultig bis|ablaufdatum|expire",
    "Postcode": r"zip(?: ?code)?|post(?:al)? ?code|plz|postleitzahl|code postal|cp|cod postal",
    "Phone": r"(?:tele)?phone(?: number)?|mobile(?: number)?|tel|(?:telefon|handy|ruf)(?:nummer)?",
    "Address": r"address|[a-z]*adresse|[a-z]*anschrift|adresa",
    "Town": r"town|city|wohnort|ville|where do you live",
    "Name": r"(?:sur)?names?(?! of)|who (?:am i|i'm|i am|is this)|(?:vor|nach|familien|geburts)?namen?"
    r"|heißen sie|mit wem|vous etes(?= ?\?)|(?:pre)?noms?|appelez-vous|s'appelle|numele|numiti",
    "Number": rf"(?:(?:{_REFERENCE}) )?(?:numbers?|ids?|reference|ref)(?: (?:for|of) (?:my|the|your) [a-z]+)?"
    rf"|(?:{_REFERENCE}) (?:code|no)|which (?:{_REFERENCE})"
    r"|ssn|pnr|locator|sort code|plate|[a-z]*(?:nummer|nr|kennzeichen)|[a-z]+(?:code|referenz)|numero|n[°º]"
    r"|immatriculation|numarul|cnp|awb",
    # These label a number that follows them, but do not ask for one.
    "Reference": rf"(?:{_REFERENCE})s?",
}
_LABEL = re.compile(rf"{WORD_START}(?:{'|'.join(f'({label})' for label in LABELS.values())})(?![a-z])")
_KINDS = list(LABELS)
_BETWEEN = re.compile(
    r"(?:[\s:#=*\"'(.,-]|\b(?:is|s|was|are|it|its|be|should|would|will|in|with|on|the|my|new|digits|code|no|date|ist|war"
    r"|lautet|ware|am|auf|mit|die|der|ziffern|est|c|le|la|de|par|sont|este|e|pe)\b)*+"
)
_REQUEST = re.compile(
    rf"\?|{WORD_START}(?:please|pls|need|provide|confirm|give|tell|send|share|enter|bitte|brauche|benotige|nennen"
    r"|veuillez|besoin|faut|merci de|indiquez|donnez|svp|rog|nevoie)|:\s*$"
)


class _Characters(dict[int, str]):
    """A table for `str.translate` that fills itself."""

    def __init__(self, change: Callable[[str], str]) -> None:
        self._change = change

    def __missing__(self, code: int) -> str:
        return self.setdefault(code, self._change(chr(code)))


def _plain_character(character: str) -> str:
    if character.isspace():
        return "\n" if character in "\n\u2028" else " "
    simple = unaccented(tidy(character).lower()).replace("–", "-").replace("—", "-")
    return simple if len(simple) == 1 else character.lower()[0]


_VISIBLE = _Characters(lambda character: character if character.isspace() or tidy(character) else "")
_PLAIN = _Characters(_plain_character)


def plain(text: str) -> str:
    """In lower case, with no accents or typography, and each character in its place."""
    return text.translate(_PLAIN)


class Found(NamedTuple):
    start: int
    end: int
    kind: str
    # The same for every way of writing one value.
    identity: str


class Turn:
    def __init__(self, text: str, earlier: Sequence["Turn"] = ()) -> None:
        self.text = unicodedata.normalize("NFC", text.translate(_VISIBLE))
        self.plain = plain(self.text)
        self.found: list[Found] = []
        self._unfound = list(self.plain)
        self._rest: str | None = self.plain
        self._earlier = earlier

    def take(self, kind: str, start: int, end: int, identity: str = "") -> None:
        """Whatever was found first keeps its place."""
        if BLANK not in self._unfound[start:end]:
            self._unfound[start:end], self._rest = BLANK * (end - start), None
            self.found.append(Found(start, end, kind, identity or identity_of(self.plain[start:end])))

    def rest(self) -> str:
        """The plain text, with all that was found so far blanked. To look at one place, `after` is much quicker."""
        if self._rest is None:
            self._rest = "".join(self._unfound)
        return self._rest

    def after(self, at: int) -> str:
        return self._rest[at : at + 60] if self._rest else "".join(self._unfound[at : at + 60])

    def before(self, at: int) -> str:
        return self.plain[max(0, at - 30) : at]

    def label_before(self, at: int) -> str | None:
        """The kind of value that the words before this place announce, as in "my order number is"."""
        labels = list(_LABEL.finditer(self.plain, max(0, at - 45), at))
        if not labels or not _BETWEEN.fullmatch(self.plain, labels[-1].end(), at):
            return None
        return _kind(labels[-1])

    @cached_property
    def asked(self) -> frozenset[str]:
        """The kinds of value that the last question asked for. An answer may take several messages."""
        return next((turn._asks for turn in reversed(self._earlier) if turn._asks is not None), frozenset())

    @property
    def is_short_answer(self) -> bool:
        return len(self.text) < 40 and any(turn._asks is not None for turn in self._earlier[-1:])

    @cached_property
    def _asks(self) -> frozenset[str] | None:
        if not (request := _REQUEST.search(self.plain)):
            return None
        # The lines before it ask for nothing. A list after it may.
        return frozenset(map(_kind, _LABEL.finditer(self.plain, self.plain.rfind("\n", 0, request.start()) + 1)))


def _kind(label: re.Match[str]) -> str:
    return _KINDS[(label.lastindex or 0) - 1]


def identity_of(plain_text: str) -> str:
    """The same however it is spaced, and a phone number with or without its leading zero."""
    return re.sub(r"[\W_]+", "", plain_text).lstrip("0") or plain_text
