"""What redaction, drafting and pseudonyms all know of personal data. Every run imports it, so it loads no library."""

import re
from functools import cache
from pathlib import Path

STREET = "street|st|road|rd|avenue|ave|lane|ln|boulevard|blvd|terrace|crescent"
PASSWORD = "password|passphrase|passcode|passwort|parola|mot de passe|contrase[nñ]a|wachtwoord|senha|palavra-passe"
# What a chat's log calls its two sides.
CUSTOMER = "customer|user|cliente?|visitor|guest|caller|human|contact|lead|shopper|kunde|kundin"
COMPANY = (
    r"agent|assist[ae]nt|asistent|\w*bot|ai|support|service|care|operator|admin|model|chatgpt|advis[eo]r|rep|staff"
    "|mitarbeiter(?:in)?|berater(?:in)?|conseill[eè]re?|consilier"
)
# These can be a speaker, but more often label a value, as in "Model: Aurora 300".
FIELD_OR_SPEAKER = {"model", "service", "contact", "client", "user", "lead", "guest", "care"}
EMAIL = r"(?<![\w.+-])[\w.+-]++(?:'[\w.+-]*+){0,3}(?:@| ?[(\[]at[)\]] ?)[\w-]+(?:\.[\w-]+)+"
# With a country code, an area code in brackets or a leading zero, or as North America groups it.
PHONE = (
    r"(?<![\w+])(?<!\d[.,/:-])(?!\d\d[./-]\d\d[./-]\d{4}\b)(?:(?:\(?\+\d|\(\d{2,5}\)|0\d)"
    r"(?:\)?(?: ?[./-] ?| )?\(?\d){7,16}|(?:1[ .-])?\d{3}[ .-]\d{3}[ .-]\d{4})\b(?!:\d)"
)
_IBAN = r"\b(?:[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: \d[A-Z\d]{0,2}\b|\w*)|[a-z]{2}\d\d(?: ?[a-z]{4})?(?: ?\d){10,26}\b)"

# Redaction errs towards hiding. It also takes whatever runs on from an email address or an IBAN, half an address,
# and every link, long number and key.
IDENTIFIER = re.compile(
    rf"(?:{EMAIL}|{_IBAN})(?:\S*\w| \d)*|@[\w-]+\.[\w-]+|\bhttps?://\S+|\+?\b\d(?:[ -]?\d){{6,}}\b"
    r"|(?<![\w-])(?=[\w-]{16})(?=[\w-]*\d)(?=[\w-]*[A-Za-z])[\w-]+"
)
_MY_NAME_IS = r"(?:sur)?name(?: is|'s|:| ist)|ich hei(?:ß|ss)e|m'appelle|m[aă] numesc|numele meu este"
_TITLE = r"mrs?\.?|ms\.?|dr\.?"
_GREETING = "i am|i'm|im|this is|call me|dear|thanks|thank you|regards|cheers"
_MAYBE_A_NAME = (
    "(bill|chance|grant|hope|long|mark|may|page|price|rose|will|young|don|cash|banks|wells|day|best|little|short|small"
    "|love|case|law)"
)
_UP_TO_THREE = r"((?:(?!(?:and|but|not|the|for|on|in|to|i|my|your)\b)[^\W_]+[ -]?){1,3})"
# In lower-case text, the words that their sentence makes a name, a password or a street, however common they are.
PRIVATE_IN_CONTEXT = re.compile(
    rf"\b(?:(?:{_MY_NAME_IS}|{_TITLE}|(?:{PASSWORD})(?: is|'s|:)) (?={_UP_TO_THREE})"
    rf"|(?:{_GREETING}|it's),? {_MAYBE_A_NAME}\b|(?:hi|hello|hey) {_MAYBE_A_NAME}[,.!]"
    rf"|{_MAYBE_A_NAME} (?:here|speaking)\b)|\d (?=((?:[^\W\d_]+ ){{1,2}})(?:{STREET}|drive)\b)"
)
_ENDINGS = ("s", "es", "d", "ed", "ing", "ly")


@cache
def everyday_words(language: str = "en") -> frozenset[str]:
    """The commonest words of a support conversation."""
    return frozenset(Path(__file__).with_name(f"everyday_words_{language}.txt").read_text(encoding="utf-8").split())


def is_everyday(word: str) -> bool:
    stems = [word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending)]
    # Short stems would make everyday words of "Fred" and "Sally".
    stems = [stem for stem in stems if len(stem) > 3 or word in (stem + "s", stem + "ed", stem + "ing")]
    return not everyday_words().isdisjoint([word, *stems, *(stem + "e" for stem in stems)])
