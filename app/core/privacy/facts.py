"""Tells which of a conversation's doubts are facts that a grader needs: a route, a flight, a product, a heading."""

import re

from app.core.privacy.cues import is_cue
from app.core.privacy.leftovers import follows_article
from app.core.privacy.turn import BLANK, DOUBT, MAYBE_ADDRESS, OTHER_SCRIPT, Found, Turn, is_label
from app.core.privacy.values import BIRTH, DATE, DAY_OF_MONTH
from app.core.privacy.words import WORD, look_up

# Every pattern here reads plain text: lower case, with no accents.
TRAVEL = re.compile(
    r"\b(?:flights?|fly|flying|airports?|trains?|trip|(?:ruck|hin)?flug\w*|zug|vols?|depart|aeroport"
    r"|koffer|gepack|luggage|bagg?ages?|valise|boarding|vuelos?|vol[oi]|voos?|vlucht(?:en)?|zbor(?:ul)?"
    r"|aeropuerto|aeroporto|luchthaven|equipaje|bagagli?o?|bagagem)\b"
)
_FLIGHT = re.compile(r"[A-Z]{2,3} ?\d{2,4}")
_AIRLINE_BEFORE = re.compile(r"(?<![\w-])(?:[A-Z]\d|\d[A-Z]) $")
_PRICE_BEFORE = re.compile(
    r"\b(?:price|fee|bill|rent|premium|preis|abschlag|beitrag|prix|prime|franchise)\b[a-z ]{0,20} (?:from|von|de) "
    r"(?:\d+ (?:to|auf|a) )?$"
)
_ROUTE_BEFORE = re.compile(
    r"(?:\b(?:from|via|in|at|into|near|nach|ab|uber|depuis|vers|origin|destination|departure|arrival"
    r"|hacia|escala e[nm]|naar|spre)\W{1,5}"
    r"|\b(?:vuelos?|vol[oi]|voos?|vlucht|zbor(?:ul)?|sale|parte|sai) (?:d[aeo]|van|din|a|para|per) "
    r"(?:[a-z .()]{2,25} (?:a|para|per) )?"
    r"|\b(?:flights?|fly|flying|trip|go|going|travel|travell?ing|back|return|returning|way|train|vol|depart|flug|zug"
    r"|(?:from|de|von) [a-z .()]{2,25}) (?:to|a|de|von|pour|for) )(?:the |new )?$"
)
_SHORT_LABEL = re.compile(r"cmd|cde|resa|rma|pdl|nas|natel|whatsapp|mag|hd|zusatz")
_PLACE = re.compile(r"(?:San|Santa|Los|Las|Fort|North|South|East|West) ")
_ERROR = re.compile(r"(?:[A-Z][A-Za-z]+)(?:Error|Exception)|ECONN[A-Z]+|ETIMEDOUT")
_TRADE = re.compile(r"\b(?:wi-?fi|bluetooth|esim|mmsc?|volte|sepa|chargebacks?)\b", re.IGNORECASE)
_PHRASE = re.compile(r"(?:bronze|silver|platinum|diamond) (?:member|tier|status|plan)|max of [\d$£€]")
_ARITHMETIC = re.compile(r"[\d\s.()+*/-]+")
_ROUTE_AFTER = re.compile(r" \([A-Z]{3}\)| (?:to|nach) [A-Z]|[\w -]{0,40}\bAirport")
_THING_BEFORE = re.compile(
    r"\b(?:this|new|old|neuen?|nouveau|nouvelle|[a-z]*gerat|[a-z]*maschine|handy|fernseher|router|marke|box|telephone"
    r"|forfait|montre|compteur|marque|brand) $"
)
_EVENT_BEFORE = re.compile(r"\b(?:bought|purchased|ordered|since|joined|signed|seit|gekauft|bestellt|achete|depuis)\b")


def _announces(turn: Turn, doubt: Found, plain: str) -> bool:
    """A word such as "PLZ", "Opa" or "cmd", which says what the value after it is."""
    return turn.after(doubt.end).lstrip(" :").startswith(BLANK) and bool(
        is_label(plain) or is_cue(plain) or _SHORT_LABEL.fullmatch(plain)
    )


def is_fact(turn: Turn, doubt: Found, by_customer: bool, by_address: bool, about_travel: bool) -> bool:
    """Only what nothing shows to be personal can be one."""
    if doubt.kind == OTHER_SCRIPT:
        return False
    written, before = turn.text[doubt.start : doubt.end], turn.plain[max(0, doubt.start - 45) : doubt.start]
    words = [look_up(word, turn.languages) for word in WORD.findall(_TRADE.sub(" ", written.replace("_", " ")))]
    named = any(word.listed and not word.everyday for word in words)
    if about_travel and re.fullmatch("[A-Z]{3}", written) and not named:
        return True
    plain = turn.plain[doubt.start : doubt.end]
    if _announces(turn, doubt, plain) and not named:
        return True
    after = turn.plain[doubt.end : doubt.end + 12]
    heading = is_label(plain) or (before.endswith("\n") and all(word.everyday and not word.listed for word in words))
    if (heading and words and after.startswith(":")) or _ERROR.fullmatch(written) or _PHRASE.match(plain + after):
        return True
    # An agent gives a name its capital.
    if not by_customer and re.fullmatch(r"[^\W\d_]+(?: [^\W\d_]+)?", written) and written.islower() and not named:
        return not turn.text.islower()
    ordinary = bool(words) and all(word.ordinary for word in words) and not named and written.isalpha()
    if (
        ordinary
        and not by_address
        and doubt.kind != MAYBE_ADDRESS
        and (follows_article(turn, before) or before.endswith((" der ", " die ")))
    ):
        return True
    if doubt.kind != DOUBT or by_address:
        return False
    if DATE.fullmatch(plain) or re.fullmatch(r"(?:19|20)\d\d", written):
        in_a_month = DAY_OF_MONTH.fullmatch(f"1 {before.rstrip().rpartition(' ')[2]}") and plain.isdigit()
        return bool(
            _EVENT_BEFORE.search(before)
            or (in_a_month and not BIRTH.search(turn.plain) and "Date of birth" not in turn.asked)
        )
    if about_travel and (_FLIGHT.fullmatch(written) or _PLACE.match(written)):
        return True
    if re.fullmatch(r"\d{3,5}", written) and _PRICE_BEFORE.search(before):
        return True
    if (
        about_travel
        and re.fullmatch(r"\d{3,4}", written)
        and _AIRLINE_BEFORE.search(turn.text, max(0, doubt.start - 5), doubt.start)
    ):
        return True
    thing = follows_article(turn, before) or _THING_BEFORE.search(before)
    if thing and not named and re.fullmatch(r"(?:\D+\d{0,3}[a-z]?|[A-Z]+-\d+[A-Z]+\d?)", written):
        return True
    if re.search(r"\d", written):
        # A sum, or what a calculator answered.
        return len(written) < 7 and not by_customer and bool(_ARITHMETIC.fullmatch(turn.plain[:200]))
    if about_travel and (_ROUTE_BEFORE.search(before) or _ROUTE_AFTER.match(turn.text, doubt.end, doubt.end + 50)):
        return written[0].isupper() or not named
    # In German, an ordinary word is in doubt only because it stands as a name does.
    plain_use = "de" not in turn.languages and (not by_customer or written.islower())
    return (plain_use or "_" in written) and all(word.ordinary for word in words) and not named
