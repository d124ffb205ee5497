"""Finds the words that announce a name: a title, a greeting, a relative, a signature or a question."""

import re
from enum import Enum, auto

from app.core.privacy.languages import MOST_LIKELY
from app.core.privacy.turn import WORD_START, Turn


class Cue(Enum):
    """What the words before it say of a word."""

    TITLE = auto()
    STATED = auto()
    LIKELY = auto()
    RELATIVE = auto()
    ANSWER = auto()
    # The word is the cue, as "Docteur" and "Bruder" are.
    ITSELF = auto()
    NONE = auto()


# Every pattern here reads plain text: lower case, with no accents.
_TITLE = (
    r"(?:mrs?|ms|mx|dr|prof|mme|mlle)\.?|m\.|miss|doctor|herrn?|hr\.|fr\.|fam\.|famille|mademoiselle|frau|familie"
    r"|monsieur|madame|maitre|docteur|doktor|geborene"
    r"|(?:sra?|srta|sig|dott|dhr|mevr|dra)\.?|senh?ora?|dona|signor[ae]?|sig\.ra|meneer|mevrouw|heer"
    r"|domnul|doamna|(?:surname|(?:last|family|maiden) name|nachname|nom de famille)(?: is| ist| est| ?:)"
)
_STATED = (
    r"(?<!product )(?<!user )(?<!company )(?:(?:vor)?name|(?:pre)?nom|numele(?: meu)?)"
    r"(?: is|'s| ist| lautet| est|,? c'est| este| e|\** ?:)|(?:passenger|guest|recipient|cardholder)s?\**:"
    r"|(?:my (?:maiden |last |first |sur)|mein (?:madchen|nach|vor))name,|(?:(?:first|last|maiden) name|surname"
    r"|(?:vor|nach|madchen|familien)name|prenom|nom de jeune fille)(?= )|under the name(?: of)?|in the name of"
    r"|auf den namen|au nom de|sous le nom(?: de)?|hei(?:ß|ss)[et]"
    r"|[ms]'? ?appelle|ma numesc|ma cheama|c/o|attn:?|fao|z\. ?hd?\.?|zu handen|a l'attention de|de la part de"
    r"|(?:me|se) (?:llam|cham)[oa]|[ms]i chiam[oa]|chamo-me|heet|(?:nombre|(?:cog)?nome|naam)(?: es| e| is|:)"
    r"|(?:a nombre|em nome) d[eoa]|a nome(?: di)?|intestat[oa] a|op naam van"
)
_GREETING = (
    r"i am|i'?m|this is|it'?s|call me|dear|hi|hello|hey|thanks|thank you|sorry|regards|cheers|sincerely|best|named"
    r"|called|under|ask(?:ed)? for|signed (?:for )?by|left with|(?:spoke|speaking|talked|chatting) (?:to|with)|hallo"
    r"|moin|lieber?|guten tag|danke(?: dir| ihnen)?"
    r"|dank|ich bin|hier ist|hier spricht|gru(?:ß|ss)e?n?|lg|vg|mfg|bonjour|bonsoir|je suis|c'est|ici|merci"
    r"|cordialement|cdl?t|bien a vous|amicalement|moi c|gruess|gruessli|servus|hier|wishes|faithfully|yours|signed"
    r"|salutations|buna|salut|sunt|multumesc|hola|soy|gracias|saludos|ciao|salve|buongiorno|sono|grazie|hoi|beste"
    r"|ik ben|bedankt|groet(?:en|jes)?|mvg|ola|oi|sou(?: [oa])?|obrigad[oa]"
)
_RELATIVE = (
    r"(?:step|grand|god|half)?-?(?:son|daughter|mother|father|child|sister|brother|ma|pa|dad|mum|mom)(?:[ -]in[ -]law)?"
    r"|other half|missus|mate|lodger|manager|wife|husband|hubby|partner|spouse|fiancee?|ex|nan|gran|granny|aunt"
    r"|auntie|uncle|niece|nephew|cousin|baby|kid"
    r"|friend|boyfriend|girlfriend|flatmate|roommate|colleague|boss|carer|landlord|tenant|neighbou?r|driver"
    r"|(?:schwieger|stief|groß|gross|enkel|paten)?(?:sohn|tochter|mutter|vater|schwester|bruder|kind)|(?:ehe)?mann"
    r"|ehefrau|oma|opa|mama|papa|onkel|tante|nichte|neffen?|cousine|schwager(?:in)?|kolleg(?:en?|in)|nachbar(?:in|n)?"
    r"|freund(?:in)?|enkel(?:in)?|partnerin|verlobter?|mitbewohner(?:in)?|vermieter(?:in)?|mitarbeiter(?:in)?"
    r"|inhaber(?:in)?|(?:nach|vor)mieter(?:in)?"
    r"|mari|femme|epoux|epouse|copain|copine|conjointe?|compagne|compagnon|blonde|chum|fils|fille|mere|pere|soeur|sœur"
    r"|coloc|colocataire|gardien(?:ne)?|chauffeur|veuve|frere|voisine?|collegue|amie?|oncle|neveu|mamie|papi|maman"
    r"|gendre|filleule?|technicien|conseillere?|livreur"
    r"|(?:hij|herman|espos|abuel|vecin|suegr|ti|amig|figli|nonn|vicin|filh|vizinh|sogr|novi)[oa]|marido|mujer|madre"
    r"|padre|marito|moglie|fratello|sorella|zoon|dochter|moeder|vader|broer|zus|buurman|(?:buur)?vrouw|vriend(?:in)?"
    r"|mulher|mae|pai|irmao?"
)
_CUES = re.compile(
    rf"{WORD_START}(?:(?P<TITLE>{_TITLE})|(?P<STATED>{_STATED})|(?P<LIKELY>{_GREETING})|(?P<RELATIVE>{_RELATIVE}))"
    r"(?:[ *]{1,4}|[,!.]? ?\n{1,2}|, | \()(?:(?:von|van|de|der|da|di|le) |[a-z]\.[ -]?){0,3}(?=[^\W\d_])"
)
# Cues that are names or other words in English, German or French: "Mae West", "soy milk", "das beste Angebot".
_AMBIGUOUS = re.compile(r"(?:soy|sono|sou|beste|hoi|ola|salve|heer|dona|sig|tia|mae|pai)\b")
_IS_CUE = re.compile(_RELATIVE)
_SIGNATURE = re.compile(r"(?:(?:^|\s)[-~] ?|\n)(?:[a-z]\.[ -]?){0,3}(?=[^\W\d_][\w'. -]{1,40}\s*(?:\nsent from .*)?$)")
_CLAUSE = re.compile(r"(?:^|[,.;:!\n\0]|\b(?:and|und|et|si|yes|sure|ja|oui|is|it'?s|ist|c'est)\b)[ *]*(?=[^\W\d_])")


def is_cue(word: str) -> bool:
    """As "Opa" and "Nachmieter" are."""
    return bool(_IS_CUE.fullmatch(word))


def cues_in(turn: Turn) -> dict[int, Cue]:
    """By the place of the word that each is about."""
    signatures = _SIGNATURE.finditer(turn.plain, max(0, len(turn.plain) - 70))
    cues = {found.end(): Cue.LIKELY for found in signatures}
    if "Name" in turn.asked:
        cues |= {found.end(): Cue.ANSWER for found in _CLAUSE.finditer(turn.rest())}
    for found in _CUES.finditer(turn.plain):
        if _AMBIGUOUS.match(found[0]) and set(turn.languages).issubset(MOST_LIKELY):
            continue
        # A letter starts with "Madame, Monsieur," and names nobody.
        if found.lastgroup != "TITLE" or not re.search(r"[,\n]", found[0]):
            cues[found.end()] = Cue[found.lastgroup or ""]
        # "Herr Mann" and "Mrs Best" are names.
        if cues.get(found.start()) not in (Cue.TITLE, Cue.STATED):
            cues[found.start()] = Cue.ITSELF
    return cues
