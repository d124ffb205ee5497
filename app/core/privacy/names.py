"""Finds people's names. A word that is a name in one place is one throughout the conversation."""

import re
from collections.abc import Iterable, Sequence, Set
from enum import Enum, auto
from itertools import pairwise
from string import ascii_lowercase
from typing import NamedTuple

from app.core.privacy.addresses import flag_rest_of_addresses
from app.core.privacy.turn import BLANK, DOUBT, SENTENCE_START, WORD_START, Turn
from app.core.privacy.words import WORD, Word, look_up


class _Cue(Enum):
    """What the words before it say of a word."""

    TITLE = auto()
    STATED = auto()
    LIKELY = auto()
    ANSWER = auto()
    # The word is the cue, as "Docteur" and "Bruder" are.
    ITSELF = auto()
    NONE = auto()


# Every pattern here reads plain text: lower case, with no accents.
_TITLE = (
    r"(?:mrs?|ms|mx|dr|prof|mme|mlle)\.?|m\.|miss|doctor|herrn?|frau|familie|monsieur|madame|maitre|docteur|doktor"
    r"|domnul|doamna|(?:surname|(?:last|family|maiden) name|nachname|nom de famille)(?: is| ist| est| ?:)"
)
_STATED = (
    r"(?<!product )(?<!user )(?<!company )(?:(?:vor)?name|(?:pre)?nom|numele(?: meu)?)"
    r"(?: is|'s| ist| lautet| est|,? c'est| este| e|\** ?:)|(?:passenger|guest|recipient|cardholder)s?\**:"
    r"|under the name(?: of)?|in the name of|auf den namen|au nom de|sous le nom(?: de)?|hei(?:ß|ss)[et]"
    r"|[ms]'? ?appelle|ma numesc|ma cheama"
)
_GREETING = (
    r"i am|i'?m|this is|it'?s|call me|dear|hi|hello|hey|thanks|thank you|sorry|regards|cheers|sincerely|best|named"
    r"|called|under|(?:spoke|speaking|talked|chatting) (?:to|with)|hallo|moin|lieber?|guten tag|danke(?: dir| ihnen)?"
    r"|dank|ich bin|hier ist|hier spricht|gru(?:ß|ss)e?n?|lg|vg|mfg|bonjour|bonsoir|je suis|c'est|ici|merci"
    r"|cordialement|cdlt|salutations|buna|salut|sunt|multumesc"
)
_RELATIVE = (
    r"wife|husband|partner|son|daughter|mother|father|mum|mom|dad|sister|brother|friend|colleague|neighbou?r|mann|oma"
    r"|opa|sohn|tochter|mutter|vater|schwester|bruder|kolleg(?:e|in)|nachbar(?:in|n)?|freund(?:in)?|mari|femme|epoux"
    r"|epouse|copain|copine|enkel(?:in)?|fils|fille|mere|pere|soeur|sœur|frere|voisine?|collegue|amie?"
)
_CUES = re.compile(
    rf"{WORD_START}(?:(?P<TITLE>{_TITLE})|(?P<STATED>{_STATED})|(?P<LIKELY>{_GREETING}|{_RELATIVE}))"
    r"(?:[ *]{1,4}|[,!.]? ?\n{1,2}|, )(?:(?:von|van|de|der|da|di|le) ){0,2}(?=[^\W\d_])"
)
_SIGNATURE = re.compile(r"(?:(?:^|\s)[-~] ?|\n)(?=[^\W\d_][\w'. -]{1,40}\s*$)")
_CLAUSE = re.compile(r"(?:^|[,.;:!\n\0]|\b(?:and|und|et|si|yes|sure|ja|oui|is|it'?s|ist|c'est)\b)[ *]*(?=[^\W\d_])")
_AND = re.compile(r" (?:and|&|und|et|si) ")
_NEXT_WORD = re.compile(r"[ -]([^\W\d_]+)")
# What follows these is more likely a thing or a place: "my Samsung Galaxy", "to Orlando".
_THING_BEFORE = re.compile(
    r"\b(?:(?P<article>[mdks]?eine?[mnrs]?|ihre?[mnrs]?|d(?:er|ie|as|e[mns])|im|am|zu[mr]|beim|vom)|my|the|an?|your|our"
    r"|in|into|at|to|from|via|near|new|(?:origin|destination)\W*|nach|aus|mon|ma|mes|votre|l[ea]|les|une?|du|vers|en)"
    r"(?: \d{4})? $"
)
_PLACE = re.compile(
    r"(?:san|santa|los|las|saint|fort|north|south|east|west) .*|.* (?:airport|county|coast|city|station|hotel|bank)"
)
_GERMAN_NOUN = re.compile(r".{3,}(?:ung|heit|keit|schaft|nummer|nr|tion|datum|adresse)(?:en)?|bescheid|geld")
_PARTICLES = {"van", "von", "de", "der", "den", "da", "di", "du", "del", "la", "le", "el", "al", "bin", "ben", "ten"}
_INSIDE_NAMES = _PARTICLES | set(ascii_lowercase) - {"a", "i"}


class _Is(Enum):
    NAME = auto()
    DOUBTFUL = auto()
    NO_NAME = auto()


class _Token(NamedTuple):
    start: int
    end: int
    written: str
    word: Word

    @property
    def capital(self) -> bool:
        return self.written[0].isupper()


class Names:
    """For one conversation. `company` are the plain words of the policy, which are names only where that is stated."""

    def __init__(self, languages: tuple[str, ...], company: Set[str], fakes: Set[str]) -> None:
        self._languages = languages
        self._german = "de" in languages
        self._company = company
        self._fakes = fakes
        # From a plain word to "Name" or "Surname".
        self._kinds: dict[str, str] = {}

    def learn(self, words: Iterable[str], titled: bool = False) -> None:
        for at, word in enumerate(look_up(word, self._languages).plain for word in words):
            if len(word) > 1 and word not in self._fakes and not (at and word in _PARTICLES):
                self._kinds.setdefault(word, "Surname" if at or titled else "Name")

    def learn_from_account(self, account: str) -> None:
        """Such as "mara.quill@mail.test" or "mara_quill_730"."""
        parts = re.findall(r"[^\W\d_]{3,}", account.partition("@")[0])
        words = [look_up(part, self._languages) for part in parts]
        named = any(word.given and not word.everyday for word in words)
        self.learn(word.plain for word in words if not word.everyday and (named or word.can_be_name))

    def find(self, turns: Sequence[Turn]) -> None:
        tokens = [self._tokens(turn) for turn in turns]
        doubts = [self._read(turn, its) for turn, its in zip(turns, tokens, strict=True)]
        for turn, its, unsure in zip(turns, tokens, doubts, strict=True):
            for at, token in enumerate(its):
                if token.word.plain in self._kinds and self._is_used_as_name(turn, its, at):
                    turn.take(self._kinds[token.word.plain], token.start, token.end)
            flag_rest_of_addresses(turn, self._languages)
            for name in unsure:
                if not (name := [token for token in name if token.word.plain not in self._fakes]):
                    continue
                turn.take(DOUBT, name[0].start, name[-1].end)
                # Or what is left of it, if a part has turned out to be a name.
                for token in name:
                    turn.take(DOUBT, token.start, token.end)

    def _tokens(self, turn: Turn) -> list[_Token]:
        """Grammar words are left out, for speed, unless they can stand inside a name."""
        rest = turn.rest()
        return [
            _Token(*found.span(), found[0], word)
            for found in WORD.finditer(turn.text)
            if (not (word := look_up(found[0], self._languages)).grammar or word.plain in _INSIDE_NAMES)
            and rest[found.start()] != BLANK
        ]

    def _read(self, turn: Turn, tokens: list[_Token]) -> list[list[_Token]]:
        """Takes the names that the turn itself shows to be names. Gives those in doubt."""
        cues = _cues(turn)
        doubts, done = [], 0
        # Whatever the question was, a few unusual words that answer it may be personal.
        if turn.is_short_answer and len(turn.text.split()) == len(tokens) < 3:
            words = [token.word for token in tokens if not _GERMAN_NOUN.fullmatch(token.word.plain)]
            if any(not word.everyday and word.plain not in self._company for word in words):
                doubts.append(tokens)
        for at, first in enumerate(tokens):
            word, cue = first.word, cues.get(first.start, _Cue.NONE)
            stands_out = word.unusual or (first.capital and (word.given or word.capital_counts))
            if at < done or word.grammar or cue is _Cue.ITSELF or (cue is _Cue.NONE and not stands_out):
                continue
            if self._german and not word.listed and _GERMAN_NOUN.fullmatch(word.plain):
                continue
            name = self._name_at(turn, tokens[at : at + 6], cue)
            verdict = self._with_cue(turn, name, cue) or self._without_cue(turn, name)
            if verdict is _Is.NAME:
                self.learn((token.written for token in name), cue is _Cue.TITLE and len(name) == 1)
                for token in name:
                    if kind := self._kinds.get(token.word.plain):
                        turn.take(kind, token.start, token.end)
                done = at + len(name)
                if another := _AND.match(turn.plain, name[-1].end):
                    cues[another.end()] = _Cue.LIKELY
            elif verdict is _Is.DOUBTFUL:
                doubts.append(name)
                done = at + len(name) if _PLACE.fullmatch(turn.plain[first.start : name[-1].end]) else 0
        return doubts

    def _name_at(self, turn: Turn, tokens: list[_Token], cue: _Cue) -> list[_Token]:
        """The words that belong to a name, if the first is one."""
        name = tokens[:1]
        for previous, token in pairwise(tokens):
            gap = turn.plain[previous.end : token.start]
            if gap not in (" ", "-") and not (gap == ". " and len(previous.written) == 1):
                break
            word, last, announced = token.word, self._ends_clause(turn, token), cue is not _Cue.NONE
            if word.grammar or (word.plain in _PARTICLES and not token.capital):
                continue
            if token.capital != name[0].capital or token.written.isupper() != name[0].written.isupper():
                fits = (announced and last and not word.ordinary) or (name[0].written.isupper() and word.given)
            elif previous is not name[-1] and not previous.capital:
                fits = (announced and token.capital and last) or (word.listed and (token.capital or not word.ordinary))
            elif token.capital and not token.written.isupper():
                noun = self._german and (len(name) > 1 or _GERMAN_NOUN.fullmatch(word.plain))
                could_be = word.can_be_name or gap == "-" or (not noun and (last or not word.everyday))
                fits = could_be and (word.listed or word.plain not in self._company)
            else:
                alone = not _NEXT_WORD.match(turn.after(token.end))
                stated = cue in (_Cue.STATED, _Cue.ANSWER) or (announced and alone and not word.everyday)
                fits = word.unusual or (stated and last and len(name) == 1)
            if not fits:
                break
            name.append(token)
        return name

    def _ends_clause(self, turn: Turn, token: _Token) -> bool:
        following = _NEXT_WORD.match(turn.after(token.end))
        return not following or look_up(following[1], self._languages).grammar

    def _with_cue(self, turn: Turn, name: list[_Token], cue: _Cue) -> _Is | None:
        """None where the words before it do not decide."""
        first, words = name[0], [token.word for token in name]
        word, titled = first.word, first.capital and not first.written.isupper()
        unusual, last = any(each.unusual for each in words), self._ends_clause(turn, name[-1])
        alone = not _NEXT_WORD.match(turn.after(name[-1].end))
        if cue in (_Cue.TITLE, _Cue.STATED):
            if titled or unusual or (word.listed and cue is _Cue.STATED):
                return _Is.NAME
            return _Is.DOUBTFUL if last and not word.everyday else _Is.NO_NAME
        if cue is _Cue.NONE or (word.plain in self._company and not (cue is _Cue.ANSWER and word.listed and alone)):
            return None
        if cue is _Cue.ANSWER and len(turn.text) > 60 and not any(each.listed and each.unusual for each in words):
            return _Is.DOUBTFUL if last and not word.ordinary else None
        if cue is _Cue.ANSWER and last:
            if (unusual and (alone or (word.can_be_name and name[1:]))) or (word.given and alone):
                return _Is.NAME
            if alone and len(turn.text) <= 60 and not all(each.everyday and not each.listed for each in words):
                return _Is.DOUBTFUL
        if cue is _Cue.LIKELY and titled and (word.unusual or (word.listed and last)):
            return _Is.NAME
        if word.unusual and last:
            # In lower case, a word that no list has is as likely a typing mistake.
            sure = (word.given and (alone or not word.ordinary)) or any(each.can_be_name for each in words[1:])
            return _Is.NAME if sure else _Is.DOUBTFUL
        english = word.everyday and len(self._languages) < 2
        return _Is.DOUBTFUL if cue is _Cue.LIKELY and titled and last and not english else None

    def _without_cue(self, turn: Turn, name: list[_Token]) -> _Is:
        first, words = name[0], [token.word for token in name]
        word, before = first.word, turn.before(first.start)
        if all(each.plain in self._company for each in words):
            return _Is.NO_NAME
        thing = _THING_BEFORE.search(before)
        if not word.can_be_name:
            noun = thing["article"] if thing else SENTENCE_START.search(before)
            return _Is.DOUBTFUL if word.capital_counts and first.written.istitle() and not noun else _Is.NO_NAME
        if _PLACE.fullmatch(turn.plain[first.start : name[-1].end]):
            return _Is.DOUBTFUL if first.capital else _Is.NO_NAME
        surname = any(each.unusual for each in words[1:])
        if not first.capital or first.written.isupper():
            if surname and any(each.given and not each.ordinary for each in words):
                return _Is.NAME
            # Three capitals are more often an airport or an abbreviation.
            doubtful = word.given and (surname or not word.ordinary) and not (first.capital and len(word.plain) < 4)
            return _Is.DOUBTFUL if doubtful else _Is.NO_NAME
        if (word.given or not word.ordinary) and surname and words[-1].listed:
            return _Is.NAME
        if thing:
            is_noun = word.everyday or (thing["article"] and self._german and not word.given)
            return _Is.NO_NAME if is_noun else _Is.DOUBTFUL
        if word.given and (surname or not word.ordinary or (name[1:] and not word.everyday)):
            return _Is.NAME
        if surname and not word.ordinary and len(word.plain) > 2:
            return _Is.NAME
        if word.ordinary and SENTENCE_START.search(before) and not (word.given and word.unusual):
            return _Is.NO_NAME
        return _Is.NO_NAME if word.everyday and not self._is_addressed(turn, first) else _Is.DOUBTFUL

    def _is_used_as_name(self, turn: Turn, tokens: list[_Token], at: int) -> bool:
        token = tokens[at]
        beside_a_name = any(
            self._kinds.get(given.word.plain) == "Name"
            and self._kinds.get(family.word.plain) == "Surname"
            and given.end + 1 == family.start
            for given, family in pairwise(tokens[max(0, at - 1) : at + 2])
        )
        if beside_a_name or token.word.grammar or (token.written.isupper() and len(token.written) < 4):
            return beside_a_name
        if token.word.everyday:
            return token.capital and self._is_addressed(turn, token)
        if token.capital or not token.word.ordinary:
            return True
        return token.word.given and not re.search(r"\b(?:i|we|they|the|a|je|la|une?) $", turn.before(token.start))

    @staticmethod
    def _is_addressed(turn: Turn, token: _Token) -> bool:
        """As in "Ask Will" and "Will, please", and not in "Will you" or "May 20"."""
        before, after = turn.before(token.start), turn.plain[token.end : token.end + 2]
        if after[1:].isdigit() or re.search(r"(?:\d(?:st|nd|rd|th|\.)?|\b(?:of|in|im|ab|en|since|until)) $", before):
            return False
        return not (SENTENCE_START.search(before) and after.startswith((" ", ":", "*")))


def _cues(turn: Turn) -> dict[int, _Cue]:
    """By the place of the word that each is about."""
    signatures = _SIGNATURE.finditer(turn.plain, max(0, len(turn.plain) - 50))
    cues = {found.end(): _Cue.LIKELY for found in signatures}
    if "Name" in turn.asked:
        cues |= {found.end(): _Cue.ANSWER for found in _CLAUSE.finditer(turn.rest())}
    for found in _CUES.finditer(turn.plain):
        cues[found.end()] = _Cue[found.lastgroup or ""]
        # "Herr Mann" and "Mrs Best" are names.
        if cues.get(found.start()) not in (_Cue.TITLE, _Cue.STATED):
            cues[found.start()] = _Cue.ITSELF
    return cues
