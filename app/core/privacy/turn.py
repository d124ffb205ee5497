"""One turn of a conversation while it is searched: what was found in it, and what the turns before it asked for."""

import re
import unicodedata
from collections.abc import Callable, Hashable, Iterator, Sequence, Set
from itertools import accumulate
from typing import NamedTuple, TypeVar

from app.core.privacy.personal_data import PASSWORD
from app.core.privacy.scripts import spaced
from app.core.text import tidy, unaccented

# Kinds that are not replaced: what is known not to be personal, what nothing explains, and what its sentence or the
# question before it makes likely to be a name, part of an address or a personal number.
KEPT, DOUBT, MAYBE_NAME, MAYBE_ADDRESS, MAYBE_NUMBER = "Kept", "Doubt", "Name?", "Address?", "Number?"
# No rule reads any script but the Latin one, so nothing can show that such a word is harmless.
OTHER_SCRIPT = "Script?"
DOUBTS = (DOUBT, MAYBE_NAME, MAYBE_ADDRESS, MAYBE_NUMBER, OTHER_SCRIPT)
# A doubt that is replaced all the same, because nobody will review it.
UNKNOWN_WORD = "Word"
# Stands for each character of what was found, so that no later pattern matches it.
BLANK = "\0"
# Unlike \b it does not match at a word's end, which halves the work of trying a long list of words.
WORD_START = r"(?<!\w)(?=[a-z])"
# Matches the text before a sentence's first word.
SENTENCE_START = re.compile(r"(?:^|[.!?:\n*-])\s*$")

# How many words or messages each cache holds. A month of real chats fills any, and 50,000 would take 35 MB more.
REMEMBERED = 8_000

_REFERENCE = (
    "order|booking|reservation|account|invoice|tracking|ticket|case|customer|member|membership|policy|claim|passport"
    "|confirmation|certificate|licen[cs]e|serial|insurance|security|bestellung|auftrag|buchung|rechnung|vertrag"
    "|commande|vorgang|sendung|dossier|facture|contrat|client|colis|suivi|comanda|factura"
    "|pedido|reserva|cliente|contrato|ordine|prenotazione|contratto|fattura|bestelling|boeking|factuur|encomenda|fatura"
)
# What people call each kind of value, in plain letters. Where two start at the same word, the first wins.
LABELS = {
    KEPT: r"(?:flights?|model|item|article|product|part|error|promo|discount|voucher|coupon|version|train|tgv|ice|vol"
    r"|modele"
    r"|erreur|sku|flug|modell|artikel|fehler|gutschein|rabatt|zug)s?"
    r"(?: ?(?:numbers?|nummer|code|name|id)|-?nr)?"
    r"|(?:company|business|hotel|file|airport) name|e-?mail[ -]add?resse?|adresse (?:e-?)?mail"
    r"|(?:departure|arrival|origin|destination) city|city(?= [a-z ]{0,25}(?:fly|depart|travel))",
    "Password": rf"{PASSWORD}|[a-z]*(?:kenn|pass)wort|mdp|pwd?|memorable word|security answer|clave",
    "User name": r"user ?(?:name|id)|login(?: name)?|gamertag|(?:be)?nutzername|identifiant|pseudo|nom d'utilisateur"
    r"|(?:nom(?:br)?e (?:de )?)?(?:usuario|utente|utilizador)|gebruikersnaam",
    "Date of birth": r"born|birth ?(?:day|date)?|dob|d\.o\.b|geboren|geb|geburts(?:datum|tag)"
    r"|nee?(?= (?:le|en)\b| ?\?)|naissance|nasterii|nascuta?|nacimiento|nas?ci|nascita|nat[oa] il|geboortedatum"
    r"|nascimento",
    "Card digits": r"ending|ends (?:in|with)|last (?:4|four)|cv[vc]|pin|(?:security|verification|one-time) code|otp|tan"
    r"|endet|endend|endung|endziffern|letzten (?:4|vier)|prufziffer|terminant|finissant|termine par|finit (?:par|en)"
    r"|derniers chiffres|crypto(?:gramme)?|termina(?:d[ao])?|acaba(?:da)?|finisce|eindig(?:t|end)"
    r"|ultim[oe]s? (?:4|cuatro|quattro|quatro)|laatste (?:4|vier)",
    "Card expiry": r"exp|expiry|expires|expiration|gultig bis|ablaufdatum|expire",
    "Postcode": r"zip(?: ?code)?|post(?:al)? ?code|plz|postleitzahl|code postal|cp|cod(?:igo)? postal|cep",
    "Phone": r"(?:tele)?phone(?: number)?|mobile(?: number)?|tel|(?:telefon|handy|ruf)(?:nummer)?"
    r"|telefon[oe]|movil|celular|cellulare|telemovel|telefoon(?:nummer)?",
    "Address": r"address|[a-z]*adresse|[a-z]*anschrift|adresa|street(?: name)?|house (?:name|number)|stra(?:ß|ss)e"
    r"|direccion|domicilio|indirizzo|(?![cmp]adres)[a-z]*adres|morada|endereco|huisnummer"
    r"|hausnummer|rue|coordonnees|where(?= [a-z ]{0,30}(?:send|sent|deliver|ship|replacement|parcel go))"
    r"|wohin(?= [a-z ]{0,40}(?:liefer|schick|send|paket|ersatz))|ou(?= [a-z -]{0,25}(?:livrer|envoyer|expedier))",
    "Town": r"town|city|village|wohnort|ort|stadt|ville|commune|localite|where (?:do you live|are you (?:based"
    r"|located))"
    r"|wo wohn(?:en|st)|ou (?:habitez|residez)|ciudad|localidad|citta|comune|woonplaats|cidade|localidade",
    "Name": r"(?:sur)?names?(?! of)|who (?:am i|i'm|i am|is this)|(?:vor|nach|familien|geburts)?namen?"
    r"|heißen sie|mit wem|vous etes(?= ?\?)|(?:pre)?noms?|appelez-vous|s'appelle|numele|numiti"
    r"|nombre(?= completo|,| y | del titular|[.?])|apellidos?|(?:cog|sobre)?nome|apelido"
    r"|(?:voor|achter)?naam"
    r"|whom?(?= [^.?!]{0,60}\?)|we[rnm](?= [^.?!]{0,60}\?)|(?:(?<![a-z,] )|(?<=\ba )|(?<=\b(?:et|de) ))qui|hei(?:ß"
    r"|ss)t",
    "Number": rf"(?:(?:{_REFERENCE}) )?(?:numbers?|ids?|reference|ref)(?: (?:for|of) (?:my|the|your) [a-z]+)?"
    rf"|(?:{_REFERENCE}) (?:code|no)|which (?:{_REFERENCE})"
    r"|ssn|pnr|locator|sort code|plate|[a-z]*(?:nummer|nr|kennzeichen)|[a-z]+(?:code|referenz)|numero|n[°º]"
    r"|immatriculation|numarul|cnp|awb|dni|nif|curp|rut|cedula|codice fiscale|bsn|cpf",
    # These label a number that follows them, but do not ask for one.
    "Reference": rf"(?:{_REFERENCE})s?",
}
_LABEL = re.compile(rf"{WORD_START}(?:{'|'.join(f'({label})' for label in LABELS.values())})(?![a-z])")
_KINDS = list(LABELS)
_BETWEEN = re.compile(
    r"(?:[\s:#=*\"'(.,-]|\b(?:is|s|was|are|it|its|be|should|would|will|in|with|on|the|my|new|digits|code|no|date|ist"
    r"|war|lautet|ware|im|en|am|auf|mit|die|der|ziffern|est|c|le|la|de|par|sont|este|e|pe"
    r"|es|son|del|di|dell|con|op|do|da|em|o|il)\b)*+"
)
_REQUEST = re.compile(
    rf"\?|{WORD_START}(?:please|pls|need|provide|confirm|give|tell|send|share|enter|bitte|brauche|benotige|nennen"
    r"|veuillez|besoin|faut|merci de|indiquez|donnez|svp|rog|nevoie|por favor|necesito|mi serv|bisogno|graag|nodig"
    r"|(?:indi(?:ca|chi)(?:me|mi)?|precis(?:o|amos)|(?:indique|informe)(?:-?me| (?:sus?|seu|sua|el|[oa])))\b)|:\s*$"
)
_T = TypeVar("_T")
# By hash, so that no message outlasts its masking.
_ASKS: dict[int, frozenset[str] | None] = {}
_FOUND_NOTHING: dict[int, None] = {}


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
_SQUEEZED = _Characters(lambda character: character if character.isalnum() else "")
_SPACED = _Characters(lambda character: character if character.isalnum() or character == "_" else " ")


def _is_simple(text: str) -> bool:
    return text.isascii() and text.isprintable()


def plain(text: str) -> str:
    """In lower case, with no accents or typography, and each character in its place."""
    return text.lower() if _is_simple(text) else text.translate(_PLAIN)


class Found(NamedTuple):
    start: int
    end: int
    kind: str
    # The same for every way of writing one value.
    identity: str


class Turn:
    def __init__(self, text: str, earlier: Sequence["Turn"] = (), label: str | None = None) -> None:
        """`label` is the kind of value that the whole text is, where a field's name tells."""
        self.text = text if _is_simple(text) else spaced(unicodedata.normalize("NFC", text.translate(_VISIBLE)))
        self.plain = plain(self.text)
        self.label = label
        self.languages: tuple[str, ...] = ()
        self._found: dict[int, Found] = {}
        self.found = self._found.values()
        self._parts = self.text.translate(_SPACED).split(" ")
        # Both as they are written. A code has a digit or an underscore in it.
        self.words = set(filter(str.isalpha, self._parts))
        self.codes = set(self._parts).difference(self.words, [""])
        self._unfound = list(self.plain)
        self._taken = bytearray(len(self.plain))
        self._rest: str | None = self.plain
        self._asks: frozenset[str] | None = None if label else _asks(self.plain)
        # The kinds of value that the last question asked for. An answer may take several messages.
        self.asked: frozenset[str] = next(
            (turn._asks for turn in reversed(earlier) if turn._asks is not None), frozenset()
        )
        question = earlier[-1].text if earlier and earlier[-1]._asks is not None else None
        # A long one asks for several things, so that any word might answer it.
        self.follows_short_question = question is not None and len(question) < 160
        self.is_short_answer = question is not None and len(self.text) < 40
        self._setting = (self.text, label, self.asked, self.follows_short_question, self.is_short_answer)

    def places(self, wanted: Set[str]) -> Iterator[tuple[int, str]]:
        """Where these words or codes start. It is much quicker than a pattern that is tried at every character."""
        if wanted:
            ends = list(accumulate(map(len, self._parts), initial=0))
            yield from [(ends[at] + at, part) for at, part in enumerate(self._parts) if part in wanted]

    def is_free(self, at: int) -> bool:
        return not self._taken[at]

    def take(self, kind: str, start: int, end: int, identity: str = "", blank: str = BLANK) -> None:
        """Whatever was found first keeps its place."""
        if start < end and self._taken.find(1, start, end) < 0:
            self._taken[start:end] = b"\1" * (end - start)
            self._unfound[start:end], self._rest = blank * (end - start), None
            self._found[start] = Found(start, end, kind, identity or identity_of(self.plain[start:end]))

    def release(self, start: int, end: int) -> None:
        """Undoes `take`."""
        del self._found[start]
        self._taken[start:end] = bytes(end - start)
        self._unfound[start:end], self._rest = self.plain[start:end], None

    def rest(self) -> str:
        """The plain text, with all that was found so far blanked. To look at one place, `after` is much quicker."""
        if self._rest is None:
            self._rest = "".join(self._unfound)
        return self._rest

    def squeezed(self) -> str:
        """The letters and digits of the rest, as an identity has them."""
        return self.rest().translate(_SQUEEZED)

    def after(self, at: int) -> str:
        return self._rest[at : at + 60] if self._rest else "".join(self._unfound[at : at + 60])

    def before(self, at: int) -> str:
        return self.plain[max(0, at - 30) : at]

    def label_before(self, at: int) -> str | None:
        """The kind of value that the words before this place announce, as in "my order number is"."""
        if not at:
            return self.label
        labels = list(_LABEL.finditer(self.plain, max(0, at - 45), at))
        if not labels or not _BETWEEN.fullmatch(self.plain, labels[-1].end(), at):
            return None
        return _kind(labels[-1])

    def search(self, step: Callable[["Turn"], _T], *depends_on: Hashable) -> _T | None:
        """Agents repeat themselves, so a step is skipped where it found nothing in the same words and setting.

        `depends_on` is all that the step reads besides this turn.
        """
        found = tuple(self.found)
        key = hash((step.__name__, self._setting, self.languages, found, depends_on))
        if key in _FOUND_NOTHING:
            return None
        if not (result := step(self)) and len(self.found) == len(found):
            _remember(_FOUND_NOTHING, key, None)
        return result


def _asks(text: str) -> frozenset[str] | None:
    """None unless this plain text is a request."""
    if (key := hash(text)) in _ASKS:
        return _ASKS[key]
    if not (request := _REQUEST.search(text)):
        return _remember(_ASKS, key, None)
    # The lines before the request ask for nothing. A list after it may.
    start = text.rfind("\n", 0, request.start()) + 1
    return _remember(_ASKS, key, frozenset(map(_kind, _LABEL.finditer(text, start))))


def _remember(memory: dict[int, _T], key: int, value: _T) -> _T:
    if len(memory) > REMEMBERED:
        memory.clear()
    memory[key] = value
    return value


def is_label(word: str) -> bool:
    return bool(_LABEL.fullmatch(word))


def _kind(label: re.Match[str]) -> str:
    return _KINDS[(label.lastindex or 0) - 1]


def identity_of(plain_text: str) -> str:
    """The same however it is spaced, and a phone number with or without its leading zero."""
    return re.sub(r"[\W_]+", "", plain_text).lstrip("0") or plain_text
