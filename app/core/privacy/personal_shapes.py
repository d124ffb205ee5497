"""What personal data looks like in English, German, French and Romanian."""

import re

_UPPER = "A-ZÀ-ÖØ-ÞĂȘȚŁŠŽČ"
WORD = r"[^\W\d_]{1,30}(?:['-](?!s\b)[^\W\d_]{2,30}){0,2}"
_PROPER = rf"(?=[{_UPPER}]){WORD}"
_TOWN = rf"{_PROPER}(?: {_PROPER})?"
_IS = r"(?: (?:is|was|ist|est|este|number|no\.?|nr\.?|id|code|reference)){0,3}[ :#=]{1,4}"
_STREET = "street|st|road|rd|avenue|ave|lane|ln|boulevard|blvd|terrace|crescent"
_NO_STREET = r"(?!(?:the|a|my|your|on|in|to|of|for|days?|weeks?|hours?|minutes?|miles?|times?)\b)"
_FLAT = r"(?i:flat|apt\.?|apartment|suite|unit|ap\.) ?#?\d{1,4}[A-Za-z]?"
_HOUSE = r"\d{1,5}[A-Za-z]?"
# What has been replaced is held as one character of a private-use plane, which no later shape can match.
SLOT_BASE = 0xF0000
SLOT = "[\U000f0000-\U0010ffff]"

# In order. Where there is a group, only the group is replaced.
SHAPES = [
    (kind, re.compile(pattern))
    for kind, pattern in (
        ("Link", r"\bhttps?://[^\s/]{1,200}/(?=[^\s]{0,300}[\d?@=])[^\s<>\"]*[^\s<>\".,;:!?)]"),
        ("Email", r"(?<![\w.+-])[\w.+'-]{1,64}(?:@| ?[(\[]at[)\]] ?)[\w-]{1,63}(?:\.[\w-]{1,63})+"),
        (
            "IBAN",
            r"\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?\d[A-Z\d]{0,2}|[A-Z\d]{1,3})?\b|\b[a-z]{2}\d\d"
            r"(?: ?[a-z]{4})?(?: ?\d){10,26}\b",
        ),
        (
            "Password",
            r"(?i:\b(?:password|passcode|passwort|parola|mot de passe))(?: is| ist| est| este|:) \"?("
            r"(?=\S{0,40}[\d_@#$*])[^\s\"]*[^\s\".,])",
        ),
        (
            "Date of birth",
            r"(?i:\b(?:born(?: on)?|birth|birthday|dob|geboren am|geburtsdatum|née? le|nașterii))"
            f"{_IS}"
            r"(\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?\w{0,2}\.? \w{3,10},? \d{4}|\w{3,9} \d\d?\w{0,2},? \d{4})",
        ),
        ("IP address", r"\b\d{1,3}(?:\.\d{1,3}){3}\b(?!\.\d)"),
        (
            "Number",
            r"(?i:\b(?:order|booking|reservation|account|invoice|tracking|ticket|case|reference|ref|customer|member"
            r"|passport|ssn|bestellung|bestellnummer|commande|comanda))"
            f"{_IS}"
            r"((?=[A-Za-z_-]{0,20}\d)\w[\w-]{3,40}(?: \d{3,6}\b){0,4})(?![.,]\d| ?(?:[€$£%]|euro|dollar|pound|unit"
            r"|item))",
        ),
        ("Card", r"(?<![\w+-])[2-6]\d{3}(?:[ .-]?\d){9,15}\b"),
        (
            "Card digits",
            r"(?:(?i:\b(?:ending|ends)(?: in| with)?|last (?:4|four)(?: digits)?(?: are)?|\bcv[vc]|\bpin"
            r"|security code)"
            f"{_IS}"
            r"|[*xX•]{4}[ -]?)(\d{3,6})\b",
        ),
        (
            "Phone",
            r"(?<![\w.,/-])(?:\+\d{1,3}[ .-]?(?:\(\d{1,4}\)[ .-]?)?\d(?:[ .-]?\d){5,12}|\(\d{2,5}\)[ .-]?\d"
            r"(?:[ .-]?\d){5,8}|0\d(?:[ ./-]?\d){7,11}|(?:1[ .-])?\d{3}[ .-]\d{3}[ .-]\d{4}|\d{3}-\d{4})\b(?![:-]\d)",
        ),
        (
            "Address",
            rf"\b(?:{_FLAT},? )?{_HOUSE},? (?:(?:{_NO_STREET}(?:{WORD}|\d{{1,3}}(?:st|nd|rd|th)) ){{1,3}}"
            rf"(?i:{_STREET})|(?:{_PROPER} ){{1,3}}(?:Drive|Dr|Way|Close|Court|Ct|Place|Square|Gardens|Row|Hill|Park"
            rf"|Grove|Mews))\b(?:,? {_FLAT})?",
        ),
        (
            "Address",
            rf"\b(?:{_PROPER}[ -](?:Straße|Strasse|Str\.|Allee|Weg|Platz)|{WORD}(?:straße|strasse|str\.|weg|platz"
            rf"|allee|gasse)) {_HOUSE}\b",
        ),
        (
            "Address",
            rf"\b{_HOUSE},? (?i:rue|avenue|boulevard|allée|impasse|chemin|quai) (?:(?:de|du|des|la|le) "
            rf"|[ld]'){{0,2}}{WORD}(?: {_PROPER}){{0,2}}",
        ),
        (
            "Address",
            rf"\b(?i:strada|str\.|bulevardul|bd\.|calea|aleea) (?:{WORD},? ){{1,3}}(?:nr\.? ?)?{_HOUSE}\b|\b"
            rf"(?i:p\.?o\.? box) \d+",
        ),
        (
            "Postcode",
            r"\b(?i:[a-z]{1,2}\d[a-z\d]? \d(?!am|pm|st|nd|rd|th|gb|kg)[a-z]{2})\b"
            r"|\b[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}\b|\b[A-Z]{2},? \d{5}(?:-\d{4})?\b",
        ),
        ("Postcode", rf"(?:(?i:\b(?:zip|postcode|postal|plz)){_IS})(\d{{4,6}})\b"),
        ("Number", r"#((?=[A-Za-z-]{0,20}\d)[\w-]{4,40})"),
        (
            "Number",
            r"(?<![\w.,-])(?!\d{4}-\d\d-\d\d|\d\d?-\d\d?-\d{4})((?=(?:[A-Za-z_-]{0,20}\d){4})(?:[A-Za-z][\w-]{4,60}"
            r"|\d{1,20}[A-Za-z]{1,4}\d[\w-]{1,60}|\d{2,20}(?:-\d{2,20}){2,6}|\d{6,40}))\b(?![.,]\d)",
        ),
    )
]
AFTER_ADDRESS = re.compile(rf"(?:,? in |,[ \n]|\n)(?:(\d{{4,6}}) )?({_TOWN})(?:,? (\d{{5,6}})\b)?")

_NAME = rf"({WORD}(?: (?:(?:van|von|de|der|da|di|la) ){{0,2}}{WORD}){{0,2}})"
# After these comes a name, even one that is an everyday word or is typed in lower case.
SURELY = re.compile(
    rf"(?i:\b(?:(?<!product )(?<!user )(?:sur)?name(?: is|'s|:| ist)|ich hei(?:ß|ss)e|m'appelle|m[aă] numesc"
    rf"|numele meu este|(?P<title>mrs?\.?|ms\.?|dr\.?|herrn?|frau|monsieur|madame|domnul|doamna))) (?={_NAME})"
)
LIKELY = re.compile(
    r"(?i:\b(?:(?P<casual>i am|i'm|im|this is|call me|dear|hi|hello|hey|thanks|thank you|regards|cheers)"
    r"|it's|sorry|sincerely|best"
    r"|wife|husband|partner|son|daughter|mother|father|mum|mom|dad|sister|brother|friend|colleague|named|called"
    rf"|spoke (?:to|with)|hallo|ich bin|bonjour|je suis|merci|bună|salut|sunt))(?:,? |,?\n)(?={_NAME})"
)
# "My Samsung Galaxy" is a thing.
FULL_NAME = re.compile(rf"(?<!\b[Mm]y )(?<!\b[Tt]he )(?<!\ba )(?<!\byour )\b(?=({_PROPER} {_PROPER}))")
MID_SENTENCE = re.compile(rf"(?<=[\w,] ){_PROPER}")
ALSO_NAMES = {"will", "may", "mark", "bill", "grant", "page", "rose", "hope", "chance", "price", "young", "long"}
PARTICLES = {"van", "von", "de", "der", "da", "di", "la"}
NEVER_NAMES = re.compile(
    r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|july|september|october|november|december"
    r"|sir|madam|mrs?|ms|dr|herr|frau|und|et|și|si|ich|sie|visa|mastercard|paypal|iban|team|ai|ok|i'\w+|mate|guys|folks"
    # German gives nouns a capital, so whatever starts a sentence before one would look like a first name.
    r"|die|der|das|dem|(?:[mdks]?ein|ihr|unser|dies|welch|gut|viel|lieb)(?:e[mnrs]?)?|zu[mr]?|mit|am|im|bitte|danke"
    r"|hallo|bonjour|merci|buna|salut"
)
# "This is unacceptable" names nobody.
ADJECTIVE = re.compile(r"\w{3,}(?:[ai]ble|ous|ful|ted|sed|[ky]ed|ing|ive|less|ish|ic)|livid|upset|sick|fed|nuts|insane")
