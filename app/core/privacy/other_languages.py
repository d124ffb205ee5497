"""Whether a reason in German, French or Romanian may be printed in a report."""

import re
from collections.abc import Iterator
from functools import cached_property

from app.core.privacy.pseudonyms import pseudonymise
from app.core.privacy.reasons import ASSURANCE, QUOTATION, ReasonCheck
from app.core.privacy.redaction import Leak, Words, matches, words_of
from app.core.privacy.words import look_up

# A translated quotation shares no words with its source. It shows by who speaks, or by following a word for speaking.
_SPEECH = {
    "de": re.compile(
        r"\b(?i:ich|mich|mir|wir|uns|du|dich|dir|(?:mein|dein|unser)(?:e[mnrs]?)?)\b(?<!meinen)"
        r"|(?<=[^.!?] )(?:Sie|Ihnen|Ihr(?:e[mnrs]?)?)\b|\b(?:sagte?|antwortete?|schrieb|schreibt|Worten?) ?:.*"
    ),
    "fr": re.compile(
        r"\b(?i:je|j(?=')|moi|mon|ma|mes|nous|notre|nos|(?<!rendez-)vous|votre|vos|toi)\b"
        r"|\b(?:dit|répond(?:u|ant)?|écrit|mots) ?:.*"
    ),
    "ro": re.compile(
        r"\b(?i:eu|am|mă|îmi|vă|v(?=-)|meu|mea|mele|nostru|noastră|noastre|dumneavoastră|dvs)\b"
        r"|\b(?:spus|spune|răspuns|răspunde|scris|cuvintele) ?:.*"
    ),
}
_ASSURANCE = re.compile(
    r"\b(?:(?:ist|sind) sicher|(?:rechts|gesetzes|DSGVO-)konform\w*|zertifiziert\w*|est (?:sûre?|conforme)"
    r"|(?:sécurisé|certifié)e?s?|este (?:sigură?|conformă?|certificată?)|securizat[ăe]?)\b",
    re.IGNORECASE,
)
_ARTICLES = {
    "de": {"der", "die", "das", "den", "dem", "des", "ein", "eine", "einen", "einem", "einer"},
    "fr": {"le", "la", "les", "l", "un", "une", "des", "du"},
    "ro": {"un", "o", "unui", "unei"},
}
_NAMED_AS_SECRET = re.compile(
    r"(?:code?|codul|(?:pass|kenn|code)wort|passe|parol[aă])(?: ist| lautet| heißt| este?| e| ?:) \W{0,3}(\w{4,})",
    re.IGNORECASE,
)


class OtherLanguageCheck(ReasonCheck):
    """Our list of everyday words is English, so a dictionary tells what is ordinary. It takes a second to load."""

    @property
    def _articles(self) -> set[str]:
        return _ARTICLES[self.redactor.language]

    def _phrases(self, text: str) -> Iterator[Leak]:
        yield from super()._phrases(text)
        yield from matches(_SPEECH[self.redactor.language], text, QUOTATION)
        yield from matches(_ASSURANCE, text, ASSURANCE)

    def _in_dictionary(self, words: Words, at: int, capitalised: bool) -> bool:
        word = look_up(words.places[at][0], (self.redactor.language,))
        if word.grammar or word.plain == "agent":
            return True
        if not capitalised:
            return word.ordinary and not word.given
        # In German every noun has a capital.
        after_article = at > 0 and words.plain[at - 1] in self._articles and not word.given
        like_a_name = (word.listed or word.capital_counts) and not after_article
        return self.redactor.language == "de" and word.ordinary and not like_a_name

    @cached_property
    def _introduced(self) -> set[str]:
        """A dictionary holds many names, towns and passwords too, so the conversation is searched for its own."""
        found = [each.real for each in pseudonymise(self.said).replacements if each.kind != "Link"]
        words = super()._introduced.union(words_of(" ".join([*found, *_NAMED_AS_SECRET.findall(self._text)])))
        return {word for word in words if not look_up(word, (self.redactor.language,)).grammar}
