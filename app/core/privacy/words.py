"""Tells names from ordinary words, by simplemma's dictionaries and Faker's lists of names. Both load on first use."""

import re
from collections.abc import Callable, Iterator, Mapping, Set
from functools import cache, lru_cache
from importlib import import_module
from itertools import product
from typing import NamedTuple

from app.core.privacy.languages import GRAMMAR, MOST_LIKELY
from app.core.privacy.personal_data import everyday_words, is_everyday
from app.core.privacy.turn import REMEMBERED, Turn, plain

WORD = re.compile(r"(?<!\w)(?:[Oo]['’]|[DN]['’](?=[A-Z]))?[^\W\d_]{1,40}(?!\w)")
_LONGEST_WORD = 80
_NAME_LOCALES = "en en_GB en_US en_IN de_DE de_AT de_CH fr_FR fr_BE fr_CA fr_CH nl_BE ro_RO es_ES it_IT tr_TR"
# Elsewhere, these would make people of "San Francisco" and "Santa Cruz".
_PORTUGUESE_LOCALES = "pt_BR pt_PT"
# No list has every German surname, and the dictionary takes many for compounds: "Obermeier", "Rosenthal".
_SURNAME_ENDING = re.compile(
    r".{3,}(?:m[ae][iy]e?r|mann|berg(?:er)?|hofer|huber|bauer|bach(?:er)?|thal(?:er)?|(?<!s)feld(?:er)?|stein(?:er)?"
    r"|dorn"
    r"|dorf(?:er)?|schmi[dt]+|muller|stetter|egger|gruber|leitner|hauser|kamp|brink|hardt|knecht|ski|ska)"
)
GERMAN_NOUN = re.compile(r".{3,}(?:ung|heit|keit|schaft|nummer|nr|tion|datum|adresse)(?:en)?|bescheid|geld")
_OTHER_SPELLINGS = {
    language: [pair.split(":") for pair in pairs.split()]
    for language, pairs in {
        "es": "a:á e:é i:í o:ó u:ú n:ñ",
        "it": "a$:à e$:è e$:é i$:ì o$:ò u$:ù",
        "pt": "a:á a:ã a:â e:é e:ê i:í o:ó o:ô o:õ u:ú c:ç cao:ção coes:ções",
        "ro": "a:ă a:â ^i:î s:ș t:ț ti$:ți ş:ș ţ:ț",
    }.items()
}
_WITH_PRONOUNS = re.compile(r"(.{3,}?)(?:[mtsc][ei]|nos|vi|glie)?(?:l[aeio]s?|[mtsc][ei]|nos|vi|ne|gli)")
_PARTICLES = "van von de der den da di du del la le el al bin ben ten ter do dos das lo della"
PARTICLES = set(_PARTICLES.split())
_GRAMMAR_AND_NAMES = {"Ben", "Dan", "Sem", "Mia", "Nella", "Ella", "Ela", "Durante", "Marti", "Augustus"}
MONTHS_AND_NAMES = {"april", "june", "august", "may", "mai", "avril", "mars"}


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


@lru_cache(maxsize=REMEMBERED)
def look_up(written: str, languages: tuple[str, ...]) -> Word:
    """With no languages, nothing is loaded: only everyday words are ordinary, and no name is listed."""
    lower, key = written.lower(), plain(written)
    # No dictionary has such a word, and trying its parts and spellings would take quadratic time.
    if len(key) > _LONGEST_WORD:
        return Word(key, ordinary=False, everyday=False)
    given, names = _names("pt" in languages) if languages else ((), ())
    listed = key in names or ("de" in languages and bool(_SURNAME_ENDING.fullmatch(key)))
    grammar = any(key in GRAMMAR[each] for each in (languages if listed else (*languages, *MOST_LIKELY)))
    # With its umlaut, "Schön" is not "schon".
    has_umlaut = written.istitle() and not set("äöü").isdisjoint(lower)
    if grammar and written in _GRAMMAR_AND_NAMES:
        return Word(key, given=True, listed=True)
    if len(key) < 2 or (grammar and not (listed and has_umlaut)):
        return Word(key, grammar=True)
    everyday = is_everyday(lower) or lower in MONTHS_AND_NAMES
    for each in set(languages) - {"en"}:
        # "Weiß" is a form of "wissen", and a name.
        forms = [lower] if listed else [lower, *(_dictionary(each).get(form, "") for form in (lower, lower.title()))]
        everyday = everyday or not everyday_words(each).isdisjoint(map(str.lower, forms))
    # That "anna" is also an English word says nothing in a German chat.
    own = languages[1:] if listed and languages[1:] else languages
    ordinary = everyday or any(_dictionary(each).get(lower, "").islower() for each in own)
    ordinary = ordinary or ("fr" in languages and not listed and _is_french(lower))
    for each in () if listed else _OTHER_SPELLINGS.keys() & languages:
        ordinary = ordinary or any(_dictionary(each).get(form, "").islower() for form in _spellings(lower, each))
    ordinary = ordinary or ("nl" in languages and not listed and _is_compound(lower, _dictionary("nl").__contains__))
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

    spellings = {word, word.replace("ae", "ä").replace("oe", "ö").replace("ue", "ü")}
    return any(known(spelling) or _is_compound(spelling, known) for spelling in spellings)


def _is_compound(word: str, known: Callable[[str], bool]) -> bool:
    splits = ((word[:at], word[at:]) for at in range(4, len(word) - 3))
    return any(known(last) and (known(first) or known(first[:-1])) for first, last in splits)


def _spellings(word: str, language: str) -> Iterator[str]:
    """With an accent that was not typed, and without a pronoun that is joined to it, as in "devolverlo"."""
    for typed, proper in _OTHER_SPELLINGS[language]:
        for found in re.finditer(typed, word):
            yield word[: found.start()] + proper + word[found.end() :]
    if verb := _WITH_PRONOUNS.fullmatch(plain(word)):
        yield from (verb[1], f"{verb[1]}e")


@cache
def _dictionary(language: str) -> Mapping[str, str]:
    """From each form of a word to its headword, which has a capital if it is a name."""
    from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

    return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(language)


@cache
def _names(portuguese: bool) -> tuple[frozenset[str], frozenset[str]]:
    """Given names, and all names."""
    locales = f"{_NAME_LOCALES} {_PORTUGUESE_LOCALES if portuguese else ''}".split()
    lists = [import_module(f"faker.providers.person.{locale}").Provider for locale in locales]
    given = frozenset(plain(name) for each in lists for name in each.first_names)
    return given, given | {plain(name) for each in lists for name in each.last_names}
