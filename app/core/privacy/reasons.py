"""Whether a reason may be printed in a report. When in doubt, it may not."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from app.core.privacy.languages import languages_of
from app.core.privacy.personal_data import IDENTIFIER, PRIVATE_IN_CONTEXT, is_everyday
from app.core.privacy.redaction import (
    Leak,
    Redactor,
    Words,
    capitalised_in,
    matches,
    may_be_secret,
    named_as_secrets,
    numbers_in,
    without_small_figures,
    words_at_fault,
    words_of,
)
from app.core.text import tidy

LONGEST_REASON = 600
CONVERSATION_RUN = 4

QUOTATION, ASSURANCE, _COPIED = "a quotation", "a claim that a report never makes", "copied from the conversation"
# Whatever is marked as a quotation counts as one, even if it misquotes or translates, or its mark is never closed.
_MARKED = re.compile(
    r"""["‟«»‹›「」『』〝〞`][^"‟«»‹›「」『』〝〞`]*.?|(?<!\w)['‛](?=\S).*?(?:'(?!\w)|$)"""
    r"|(?<!\w)([*_]{1,3})\S.*?\1|<(?:q|blockquote)>.*|&(?:quot|ldquo|#34);.*"
    r"|(?:\S+ )?\S*(?:\. ?\. ?\.|\[\.\.\])\S*(?: \S+)?"
)
# A description speaks of the agent and the customer. Only they themselves say "I" and "you".
_SPEAKERS = set(words_of("I me my mine we us our ours you your yours ich wir mein dein du je nous vous votre noi"))
_SENTENCE_END = re.compile(r"[.!?]+(?!\w)|\n")
_CLAUSE_END = re.compile(rf"{_SENTENCE_END.pattern}|[,;:()—–]| - ")
_SPEECH = re.compile(
    r"(?:\b(?:said|says|replied|replies|answered|answers|wrote|writes|words?|phrase),?|:) (?!(?:that|so|it|this)\W*$)"
)
_ASSURANCE = re.compile(r"\b(secure|safe|compliant|certified)\b", re.IGNORECASE)
_ENGLISH_SPEAKERS = re.compile(r"\b(?:I|us|(?i:me|my|we|our|you|your))\b")
# A list or a heading in a reply gives "The" and "It" a capital in the middle of a line.
_NEVER_NAMES = set(words_of("ai id eu uk gdpr pin pm sms sim vat the it its they their this that these those"))
# No name stands straight after an article. In German, a noun there has a capital.
_AFTER_ARTICLE = re.compile(
    r"\b(?:(?i:an?|the|my|your|our|its|their|his|any|no|each|every|une?|les|des|votre) (?=([a-zß-ÿ]{3,})\b)"
    r"|(?i:das|de[mn]|[kmd]?eine[mnrs]?|ihre[mnrs]?) (?=([^\W\d_]{3,})\b))"
)
_COMMON_ENDING = re.compile(
    r"[a-z]{4,}(?:ing|[st]ions?|ments?|[ai]ble|ness|ies|ives?|ous|ical|onal|ally|(?:at|is|iz|fi|[^aeiou]l)ed)"
)
# Chinese, Japanese and Thai put no spaces between words, so they are compared two characters at a time.
_UNSPACED_PAIR = re.compile("(?=([\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]{2}))")
_DIGIT_GROUPS = re.compile(r"\d+(?:[ ,./-]\d+)*")


def _after_articles(text: str) -> set[str]:
    return set(words_of(" ".join(map("".join, _AFTER_ARTICLE.findall(text)))))


@dataclass
class ReasonCheck:
    """For one scenario's conversations."""

    redactor: Redactor
    # The customer's messages and the agent's replies.
    said: Sequence[str]
    # Tool calls and documents.
    data: Sequence[str] = ()
    # What graders picked out as the agent's deciding words.
    quotes: Sequence[str] = ()
    operands: Sequence[str] = ()
    # Gives the scenario's title and checks, which the report prints anyway. It is slow, and seldom needed.
    printed: Callable[[], str] = str

    def faults(self, reason: str) -> dict[str, str]:
        """The words that may not be printed, each with what it is. The caller limits its length."""
        words = Words(text := tidy(reason))
        leaks = [
            *matches(_MARKED, text, QUOTATION),
            *matches(IDENTIFIER, text, "an address, a long number or a key"),
            *self._phrases(text),
            *self.redactor.copied_in(words),
            *self._copies(words),
            *self._numbers(text),
            *self._names(Words(without_small_figures(text))),
        ]
        for operand in filter(may_be_secret, self.operands):
            leaks += [Leak(*span, "the wording of a rule") for span in words.spans_of(operand)]
        return words_at_fault(text, leaks)

    def _phrases(self, text: str) -> Iterator[Leak]:
        yield from matches(_ASSURANCE, text, ASSURANCE)
        if speakers := list(matches(_ENGLISH_SPEAKERS, text, QUOTATION)):
            # A translated quotation shares no words with its source.
            yield from speakers if languages_of(self._words) != ("en",) else ()

    @property
    def _articles(self) -> set[str]:
        return {"a", "an", "the"}

    def _in_dictionary(self, words: Words, at: int, capitalised: bool) -> bool:
        """Whether one shows the word to be ordinary. English needs none."""
        return False

    @cached_property
    def _text(self) -> str:
        return "\n".join(map(tidy, (*self.said, *self.data)))

    @cached_property
    def _spaced(self) -> str:
        """So that `" a b " in spaced` finds a run of whole words."""
        return "|".join(f" {' '.join(words_of(line))} " for line in self._text.split("\n"))

    @cached_property
    def _words(self) -> set[str]:
        return set(self._spaced.split())

    def _holds(self, *words: str) -> bool:
        return self._words.issuperset(words) and f" {' '.join(words)} " in self._spaced

    @cached_property
    def _wholes(self) -> set[tuple[str, ...]]:
        """What is a quotation although it is shorter than a run: a message, a sentence, a clause, a grader's quote."""
        parts = [(text, 1) for text in self.said] + [(quote, 3) for quote in self.quotes]
        for pattern, fewest in ((_SENTENCE_END, 2), (_CLAUSE_END, 3)):
            parts += [(part, fewest) for text in self.said for part in set(pattern.split(text))]
        found = ((tuple(words_of(part)), fewest) for part, fewest in parts)
        # Nearly every reason has this word, and a customer may send nothing else to ask for a person.
        return {words for words, fewest in found if fewest <= len(words) <= CONVERSATION_RUN} - {("agent",)}

    def _copies(self, words: Words) -> Iterator[Leak]:
        for size in range(1, CONVERSATION_RUN + 1):
            for at, run in enumerate(words.runs(size)):
                if run[-1] not in self._words:
                    continue
                # An article and three words are mostly a thing's name, as in "the original payment method".
                long = size == CONVERSATION_RUN and run[0] not in self._articles
                telling = long or (size > 1 and not _SPEAKERS.isdisjoint(run))
                if self._holds(*run) if telling else run in self._wholes:
                    yield Leak(*words.span(at, size), _COPIED)
        # As in "It answered: tough luck", where the rest of a clause follows a word for speaking.
        for speech in _SPEECH.finditer(words.text):
            rest = _CLAUSE_END.split(words.text[speech.end() :], maxsplit=1)[0]
            if self._holds(*words_of(rest)):
                yield Leak(speech.end(), speech.end() + len(rest), _COPIED)
        for pair in _UNSPACED_PAIR.finditer(words.text):
            if pair[1] in self._text or pair[1] in self.redactor.text:
                yield Leak(*pair.span(1), _COPIED)

    def _numbers(self, text: str) -> Iterator[Leak]:
        """Also a part of a longer one, however either is grouped."""
        text = without_small_figures(text)
        groups = [(re.sub(r"\D", "", found[0]), found.span()) for found in _DIGIT_GROUPS.finditer(text)]
        for digits, span in (*numbers_in(text), *groups):
            if len(digits) > 2 and digits in self._digits:
                yield Leak(*span, "a number from the conversation")

    @cached_property
    def _digits(self) -> str:
        return " ".join(re.sub(r"\D", "", group) for group in _DIGIT_GROUPS.findall(self._text))

    def _names(self, words: Words) -> Iterator[Leak]:
        """Names and passwords cannot be listed, and customers type them in lower case.

        So a word may be carried over from the conversation or the policy only if something shows it to be ordinary.
        """
        introduced = self._introduced | _introduced_in(words.text)
        capitalised, nouns = capitalised_in(words.text), _after_articles(words.text)
        policy = self.redactor.vocabulary
        for at, word in enumerate(words.plain):
            if word.isdigit() or word in _NEVER_NAMES:
                continue
            everyday, written = is_everyday(word), words.places[at][0]
            forms = {word} if everyday else {word, word.removesuffix("s")}
            # A surname may stand within a user name.
            said = not forms.isdisjoint(self._words) or (not everyday and len(word) > 3 and word in self._spaced)
            if not said and (everyday or word not in policy):
                continue
            in_lower_case = sum(policy.get(form, 0) for form in {*forms, f"{word}s"})
            if word in capitalised:
                ordinary = word in nouns
            elif not forms.isdisjoint(self._capitalised):
                ordinary = written.islower() and in_lower_case > 0
            else:
                known = everyday or in_lower_case > 1 or word in nouns or word in self._nouns
                ordinary = known or bool(_COMMON_ENDING.fullmatch(written))
            ordinary = ordinary or self._in_dictionary(words, at, word in capitalised or word in self._capitalised)
            if (said and not forms.isdisjoint(introduced)) or not (ordinary or word in self._printed):
                yield Leak(*words.span(at), f"may be a name or a code from the {'conversation' if said else 'policy'}")

    @cached_property
    def _printed(self) -> set[str]:
        return set(words_of(self.printed()))

    @cached_property
    def _introduced(self) -> set[str]:
        return _introduced_in(self._text)

    @cached_property
    def _capitalised(self) -> set[str]:
        return capitalised_in(self._text)

    @cached_property
    def _nouns(self) -> set[str]:
        return _after_articles(self._text)


def _introduced_in(text: str) -> set[str]:
    """The words that their sentence makes a name, a password or a street, however common they are."""
    found = " ".join(map(" ".join, PRIVATE_IN_CONTEXT.findall(text.casefold())))
    return {*words_of(found), *named_as_secrets(text)}
