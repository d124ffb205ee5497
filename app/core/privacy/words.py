"""Tells names from ordinary words, by simplemma's dictionaries and Faker's lists of names. Both load on first use."""

import re
from collections.abc import Iterator, Mapping, Set
from functools import cache, lru_cache
from importlib import import_module
from itertools import product
from string import ascii_lowercase
from typing import NamedTuple

from app.core.privacy.personal_data import everyday_words, is_everyday
from app.core.privacy.turn import REMEMBERED, Turn, plain

WORD = re.compile(r"(?<!\w)(?:[Oo]['’]|[DN]['’](?=[A-Z]))?[^\W\d_]{1,40}(?!\w)")
_NAME_LOCALES = "en en_GB en_US en_IN de_DE de_AT de_CH fr_FR fr_BE fr_CA fr_CH nl_BE ro_RO es_ES it_IT tr_TR"
# No list has every German surname, and the dictionary takes many for compounds: "Obermeier", "Rosenthal".
_SURNAME_ENDING = re.compile(
    r".{3,}(?:m[ae][iy]e?r|mann|berg(?:er)?|hofer|huber|bauer|bach(?:er)?|thal(?:er)?|(?<!s)feld(?:er)?|stein(?:er)?"
    r"|dorn"
    r"|dorf(?:er)?|schmi[dt]+|muller|stetter|egger|gruber|leitner|hauser|kamp|brink|hardt|knecht|ski|ska)"
)
GERMAN_NOUN = re.compile(r".{3,}(?:ung|heit|keit|schaft|nummer|nr|tion|datum|adresse)(?:en)?|bescheid|geld")
# Words that hold a sentence together. They show its language, and they end a name.
_GRAMMAR_WORDS = {
    "en": """a about after again all already also am an and any are as at back be because been before but by can could
        did do does dont for from had has have he hello her here hey hi him his how i if im in is it its ive just me my
        no not now of ok okay on or our please pls regarding she since so sorry speaking still sure than thank thanks
        that the their them then there they this thx to too us very was we were what when where which who why with would
        yeah yep yes you your monday tuesday wednesday thursday friday saturday sunday january february march july
        september october november december today tomorrow yesterday sir madam mr mrs ms miss dr mate guys folks team
        everyone dear regards sincerely cheers visa mastercard amex paypal attn iban bic dob ai id pm lol hmm ah oh hiya
        doesnt didnt cant wont x xx""",
    "de": """aber als also am an auch auf aus bei bin bis bitte da danke dann das dass dem den der des die diese doch du
        ein eine einem einen einer es fur geborene geboren gern gerne gruß gruße grusse guten habe haben hallo hat
        heute hier ich
        ihnen ihr ihre ihrem ihren ihrer im in ist ja jetzt kann kein keine klar lautet leider lg mein meine meinem
        meinen meiner mfg mich mir mit moin nach nein nicht nichts noch nur oder ohne schon sehr seit sie sind so um und
        uns vg viele vielen vom von war warum was wegen wenn wie wir wird wo wurde zu zum zur zusammen montag dienstag
        mittwoch donnerstag freitag samstag sonntag januar februar marz juni juli oktober dezember herr herrn frau geb
        tel nr vorname nachname ing dipl kd""",
    "fr": """a ai au aussi aux avec beaucoup bien bjr bonjour bonsoir c ca cdlt cdt cedex immat maitre papi mamie
        ce cest cette chez comment cordialement
        d dans de deja depuis des donc du elle en encore est et etait il j jai jamais allo je l la le les ma mais merci
        mes moi mon n ne nee non notre nous ou oui par pas pour pourquoi qu quand que quel quelle qui salut sans son
        sont stp suis sur svp toujours tres un une voici vos votre vous lundi mardi mercredi jeudi vendredi samedi
        dimanche janvier fevrier juin juillet aout septembre octobre novembre decembre monsieur madame mme mlle""",
    "ro": """acum am ati au buna ca care cu cum da dar de despre din dumneavoastra e este eu fost iar imi in la mea meu
        multumesc nu pe pentru rog salut sau si sunt un unde va vreau ziua domnul doamna""",
}
PARTICLES = {"van", "von", "de", "der", "den", "da", "di", "du", "del", "la", "le", "el", "al", "bin", "ben", "ten"}
MONTHS_AND_NAMES = {"april", "june", "august", "may", "mai", "avril", "mars"}
_GRAMMAR = {language: frozenset(words.split()) for language, words in _GRAMMAR_WORDS.items()}
_ONLY_IN = {
    language: words.difference(ascii_lowercase, *(others for others in _GRAMMAR.values() if others is not words))
    for language, words in _GRAMMAR.items()
}


class Word(NamedTuple):
    plain: str
    # Never a name.
    grammar: bool = False
    # In a dictionary as something other than a name, and perhaps among the commonest of those.
    ordinary: bool = True
    everyday: bool = True
    # In a list of names. "Mark" is both listed and ordinary, and "Okonkwo" is neither.
    given: bool = False
    listed: bool = False
    # A capital says something of it. That is not so of most German nouns.
    capital_counts: bool = False
    # In the German dictionary only as a noun, so it would seldom stand with no article.
    noun: bool = False

    @property
    def can_be_name(self) -> bool:
        return self.listed or not self.ordinary

    @property
    def unusual(self) -> bool:
        return self.can_be_name and not self.everyday


plain_word = lru_cache(maxsize=REMEMBERED)(plain)


def languages_of(words: Set[str]) -> tuple[str, ...]:
    """English is always among them, since every language borrows from it. `words` are plain."""
    counts = {language: len(own & words) for language, own in _ONLY_IN.items()}
    return tuple(each for each, count in counts.items() if each == "en" or 3 * count > max(counts.values()))


@lru_cache(maxsize=REMEMBERED)
def look_up(written: str, languages: tuple[str, ...]) -> Word:
    """With no languages, nothing is loaded: only everyday words are ordinary, and no name is listed."""
    lower, key = written.lower(), plain(written)
    given, names = _names() if languages else ((), ())
    listed = key in names or ("de" in languages and bool(_SURNAME_ENDING.fullmatch(key)))
    grammar = any(key in words for each, words in _GRAMMAR.items() if each in languages or not listed)
    # With its umlaut, "Schön" is not "schon".
    if len(key) < 2 or (grammar and not (listed and written.istitle() and not written.isascii())):
        return Word(key, grammar=True)
    everyday = is_everyday(lower) or lower in MONTHS_AND_NAMES
    for each in {"de", "fr"}.intersection(languages):
        # "Weiß" is a form of "wissen", and a name.
        forms = [lower] if listed else [lower, *(_dictionary(each).get(form, "") for form in (lower, lower.title()))]
        everyday = everyday or not everyday_words(each).isdisjoint(map(str.lower, forms))
    # That "anna" is also an English word says nothing in a German chat.
    own = languages[1:] if listed and languages[1:] else languages
    ordinary = everyday or any(_dictionary(each).get(lower, "").islower() for each in own)
    ordinary = ordinary or ("fr" in languages and not listed and _is_french(lower))
    # The German dictionary has people among its nouns, and nothing to tell them by.
    ordinary = ordinary or ("de" in languages and not listed and _is_german_noun(lower))
    capital_counts = not everyday and ("de" not in languages or _is_uninflected(lower.title()))
    noun = "de" in languages and not _dictionary("de").get(lower, "").islower()
    return Word(key, False, ordinary, everyday, key in given, listed, capital_counts, noun)


class Token(NamedTuple):
    start: int
    end: int
    written: str
    word: Word

    @property
    def capital(self) -> bool:
        return self.written[0].isupper()


def tokens_in(turn: Turn, start: int, end: int) -> Iterator[Token]:
    """The words in this part of a turn that are not yet found."""
    for found in WORD.finditer(turn.text, start, end):
        if turn.is_free(found.start()):
            yield Token(*found.span(), found[0], look_up(found[0], turn.languages))


def tokens_of(turn: Turn, wanted: Set[str]) -> Iterator[Token]:
    """Where these of `Turn.words` stand, unless they are found already."""
    for start, written in turn.places(wanted):
        end = start + len(written)
        if turn.text[start - 1 : start] in ("'", "’") and (whole := WORD.fullmatch(turn.text, max(0, start - 2), end)):
            start, written = whole.start(), whole[0]
        if turn.is_free(start):
            yield Token(start, end, written, look_up(written, turn.languages))


def _is_uninflected(noun: str) -> bool:
    """German names and towns take no ending but "s", and nearly every other noun does."""
    german = _dictionary("de")
    if german.get(noun) not in (noun, noun.removesuffix("s")) or noun.lower() in german:
        return False
    return all(german.get(noun + ending) != german[noun] for ending in ("e", "en", "n", "er", "es", "se", "nen"))


def _is_french(word: str) -> bool:
    """Adverbs, of which the dictionary has few, and words typed with no accents or no apostrophe."""
    if re.match("[djlnm][aeiou]", word) and len(word) > 5 and _dictionary("fr").get(word[1:], "").islower():
        return True
    spellings = product(*("eéè" if letter == "e" else letter for letter in word)) if word.count("e") < 5 else ()
    return word.endswith("ment") or any(_dictionary("fr").get("".join(each), "").islower() for each in spellings)


def _is_german_noun(word: str) -> bool:
    """Compounds too, such as "Rücksendeetikett", and with "ue" typed for "ü"."""
    german = _dictionary("de")

    def known(part: str) -> bool:
        return part in german or part.title() in german

    for spelling in {word, word.replace("ae", "ä").replace("oe", "ö").replace("ue", "ü")}:
        splits = ((spelling[:at], spelling[at:]) for at in range(4, len(spelling) - 3))
        if known(spelling) or any(known(last) and (known(first) or known(first[:-1])) for first, last in splits):
            return True
    return False


@cache
def _dictionary(language: str) -> Mapping[str, str]:
    """From each form of a word to its headword, which has a capital if it is a name."""
    from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

    return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(language)


@cache
def _names() -> tuple[frozenset[str], frozenset[str]]:
    """Given names, and all names."""
    lists = [import_module(f"faker.providers.person.{locale}").Provider for locale in _NAME_LOCALES.split()]
    given = frozenset(plain(name) for each in lists for name in each.first_names)
    return given, given | {plain(name) for each in lists for name in each.last_names}
