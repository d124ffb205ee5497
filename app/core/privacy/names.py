"""Finds people's names. A word that is a name in one place is one throughout the conversation."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache
from heapq import heappop, heappush
from itertools import chain, islice, pairwise
from string import ascii_lowercase

from app.core.privacy.answers import flag_neighbours
from app.core.privacy.cues import Cue, cues_in
from app.core.privacy.languages import MOST_LIKELY
from app.core.privacy.turn import DOUBT, KEPT, MAYBE_NAME, REMEMBERED, SENTENCE_START, Turn
from app.core.privacy.words import GERMAN_NOUN, PARTICLES, WORD, Token, look_up, plain_word, tokens_in, tokens_of

# Every pattern here reads plain text: lower case, with no accents.
_AND = re.compile(r" (?:and|&|und|et|si|or|oder|ou|/) ")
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
_WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})
_LONGEST_NAME = 160
_INSIDE_NAMES = PARTICLES | set(ascii_lowercase) - {"a", "i"}


class _Is(Enum):
    NAME = auto()
    DOUBTFUL = auto()
    NO_NAME = auto()


class Names:
    """For one conversation. `company` are the plain words of the policy, which are names only where that is stated.

    `things` are the plain values that tools give as products, options and the like.
    """

    def __init__(
        self, languages: tuple[str, ...], company: frozenset[str], fakes: frozenset[str], things: frozenset[str]
    ) -> None:
        self._languages = languages
        self._german = "de" in languages
        self._company = company
        self._fakes = fakes
        self._things = things
        parts = [WORD.findall(thing) for thing in things]
        self._thing_words = frozenset(chain(*parts))
        self._thing_pairs = frozenset(chain(*map(pairwise, parts)))
        # From a plain word to "Name" or "Surname".
        self._kinds: dict[str, str] = {}
        # From "mueller" to "muller", if the conversation has "Müller".
        self._spellings: dict[str, str] = {}

    def learn(self, words: Iterable[str], titled: bool = False) -> None:
        for at, word in enumerate(words):
            if len(word) > 1 and plain_word(word) not in self._fakes and not (at and word.lower() in PARTICLES):
                self._learn(word, "Surname" if at or titled else "Name")

    def _learn(self, written: str, kind: str) -> str:
        kind = self._kinds.setdefault(key := plain_word(written), kind)
        if not written.isascii() and (typed := plain_word(written.lower().translate(_WITHOUT_UMLAUTS))) != key:
            self._kinds.setdefault(typed, kind)
            self._spellings[typed] = key
        return kind

    def usual_spelling(self, name: str) -> str:
        return self._spellings.get(name, name)

    def take_all(self, turn: Turn, start: int, end: int, kind: str) -> None:
        """Every word of what is known to be a name."""
        for at, token in enumerate(list(tokens_in(turn, start, end))):
            own = "Surname" if at and kind == "Name" else kind
            minor = len(token.written) < 2 or (token.word.plain in PARTICLES and token.end < end)
            if not minor and not re.fullmatch(r"mrs?|ms|dr|herr|frau|mme", token.word.plain):
                turn.take(self._learn(token.written, own), token.start, token.end)

    def learn_from_account(self, account: str) -> None:
        """Such as "mara.quill@mail.test" or "mara_quill_730"."""
        parts = re.findall(r"[^\W\d_]{3,}", account.partition("@")[0])
        words = [look_up(part, self._languages) for part in parts]
        named = any(word.given and not word.everyday for word in words)
        self.learn(word.plain for word in words if not word.everyday and (named or word.can_be_name))

    def find(self, turns: Sequence[Turn]) -> None:
        # A thing's name can hold a person's, as an engraving does.
        doubts = [
            turn.search(self._read, self._company, self._fakes, self._things) if turn.label in (None, KEPT) else None
            for turn in turns
        ]
        self.take_known(turns)
        for turn, unsure in zip(turns, doubts, strict=True):
            flag_neighbours(turn, self._company)
            for kind, tokens in unsure or ():
                if name := [token for token in tokens if token.word.plain not in self._fakes]:
                    turn.take(kind, name[0].start, name[-1].end)
                # Or what is left of it, if a part has turned out to be a name.
                for token in name:
                    turn.take(kind, token.start, token.end)

    def take_known(self, turns: Sequence[Turn]) -> None:
        """Takes each name that was learnt wherever it is used as one."""
        for turn in turns if self._kinds else ():
            # The first letter of "O'Neill" is a word of its own.
            names = {name.rpartition("'")[2] for name in self._kinds if "'" in name} if "'" in turn.plain else ()
            known = {each for each in turn.words if (key := plain_word(each)) in self._kinds or key in names}
            if not known:
                continue
            tokens = [token for token in tokens_of(turn, known) if token.word.plain in self._kinds]
            for at, token in enumerate(tokens):
                if self._is_used_as_name(turn, tokens, at):
                    turn.take(self._kinds[token.word.plain], token.start, token.end)

    def _read(self, turn: Turn) -> list[tuple[str, list[Token]]]:
        """Takes the names that the turn itself shows to be names. Gives those in doubt."""
        cues = cues_in(turn)
        doubts, done = [], 0
        # Whatever the question was, a few unusual words that answer it may be personal.
        if turn.is_short_answer:
            tokens = [token for token in tokens_in(turn, 0, len(turn.text)) if not token.word.grammar]
            words = [token.word for token in tokens if not GERMAN_NOUN.fullmatch(token.word.plain)]
            unusual = any(not word.everyday and word.plain not in self._company for word in words)
            thing = "Name" not in turn.asked and turn.plain.strip(" .!") in self._things
            if unusual and not thing and len(turn.text.split()) == len(tokens) < 3:
                doubts.append((MAYBE_NAME if "Name" in turn.asked else DOUBT, tokens))
        standing_out = {each for each in turn.words if _stands_out(each, self._languages)}
        starts = sorted({*cues, *(token.start for token in tokens_of(turn, standing_out))})
        while starts:
            if (start := heappop(starts)) < done or (cue := cues.get(start, Cue.NONE)) is Cue.ITSELF:
                continue
            following = tokens_in(turn, start, start + _LONGEST_NAME)
            if not (first := next(following, None)) or first.start != start or (word := first.word).grammar:
                continue
            if self._german and not word.listed and GERMAN_NOUN.fullmatch(word.plain):
                continue
            following = (_as_surname(token, self._languages) for token in following)
            inside = (token for token in following if not token.word.grammar or token.word.plain in _INSIDE_NAMES)
            name = self._name_at(turn, first, islice(inside, 5), cue)
            if self._things and self._is_a_thing(turn, name, cue):
                continue
            verdict = (cued := self._with_cue(turn, name, cue)) or self._without_cue(turn, name)
            if verdict is _Is.NAME:
                self.learn((token.written for token in name), cue is Cue.TITLE and len(name) == 1)
                for token in name:
                    if kind := self._kinds.get(token.word.plain):
                        turn.take(kind, token.start, token.end)
                done = name[-1].end
            elif verdict is _Is.DOUBTFUL:
                doubts.append((MAYBE_NAME if cued else DOUBT, name))
                done = name[-1].end if _PLACE.fullmatch(turn.plain[start : name[-1].end]) else 0
            if (verdict is _Is.NAME or cued is _Is.DOUBTFUL) and (another := _AND.match(turn.plain, name[-1].end)):
                cues.setdefault(another.end(), Cue.LIKELY)
                heappush(starts, another.end())
        return doubts

    def _name_at(self, turn: Turn, first: Token, following: Iterable[Token], cue: Cue) -> list[Token]:
        """The words that belong to a name, if the first is one."""
        name = [first]
        for previous, token in pairwise(chain(name[:], following)):
            gap = turn.plain[previous.end : token.start]
            if gap not in (" ", "-") and not (gap == ". " and len(previous.written) == 1):
                break
            word, last, announced = token.word, self._ends_clause(turn, token), cue is not Cue.NONE
            if word.grammar or (word.plain in PARTICLES and not token.capital):
                continue
            if token.capital != name[0].capital or token.written.isupper() != name[0].written.isupper():
                fits = (announced and last and not word.ordinary) or (name[0].written.isupper() and word.given)
            elif previous is not name[-1] and not previous.capital:
                fits = (announced and token.capital and last and (word.can_be_name or not self._german)) or (
                    word.listed and (token.capital or not word.ordinary)
                )
            elif token.capital and not token.written.isupper():
                noun = self._german and (len(name) > 1 or GERMAN_NOUN.fullmatch(word.plain))
                could_be = word.can_be_name or gap == "-" or (not noun and (last or not word.everyday))
                fits = could_be and (word.listed or word.plain not in self._company)
            else:
                alone = not _NEXT_WORD.match(turn.after(token.end))
                stated = cue in (Cue.STATED, Cue.ANSWER) or (announced and alone and not word.everyday)
                surname = announced and word.listed and first.word.given and last
                fits = word.unusual or ((surname or (stated and last)) and len(name) == 1)
            if not fits:
                break
            name.append(token)
        return name

    def _ends_clause(self, turn: Turn, token: Token) -> bool:
        following = _NEXT_WORD.match(turn.after(token.end))
        return not following or look_up(following[1], self._languages).grammar

    def _with_cue(self, turn: Turn, name: list[Token], cue: Cue) -> _Is | None:
        """None where the words before it do not decide."""
        first, words = name[0], [token.word for token in name]
        word, titled = first.word, first.capital and not first.written.isupper()
        unusual, last = any(each.unusual for each in words), self._ends_clause(turn, name[-1])
        alone = not _NEXT_WORD.match(turn.after(name[-1].end))
        if cue in (Cue.TITLE, Cue.STATED):
            if titled or unusual or (word.listed and cue is Cue.STATED):
                return _Is.NAME
            return _Is.DOUBTFUL if word.listed or (last and not word.everyday) else _Is.NO_NAME
        if cue is Cue.RELATIVE:
            # "my son will call" names nobody, and "my niece june" does.
            if (word.given and (last or not word.everyday)) or (
                word.listed and titled and word.plain not in self._company
            ):
                return _Is.NAME if titled or not word.ordinary else _Is.DOUBTFUL
            if not word.everyday and (titled or word.noun or not word.ordinary or alone):
                return _Is.NAME if titled and not word.ordinary else _Is.DOUBTFUL
            return None
        if cue is Cue.NONE or (word.plain in self._company and not (cue is Cue.ANSWER and word.listed and alone)):
            return None
        if first.written.isupper() and len(name) == 1 and len(word.plain) == 3 and not word.listed:
            return None
        if cue is Cue.ANSWER and len(turn.text) > 60 and not any(each.listed and each.unusual for each in words):
            return _Is.DOUBTFUL if last and not word.ordinary else None
        if cue is Cue.ANSWER and last:
            if (unusual and (alone or (word.can_be_name and name[1:]))) or (word.given and alone):
                return _Is.NAME
            if alone and len(turn.text) <= 60 and not all(each.everyday and not each.listed for each in words):
                return _Is.DOUBTFUL
        if cue is Cue.LIKELY and titled and (word.unusual or (word.listed and last)):
            return _Is.NAME
        if word.given and name[1:] and words[-1].listed and last and not all(each.everyday for each in words):
            return _Is.NAME
        if word.unusual and last:
            # In lower case, a word that no list has is as likely a typing mistake.
            sure = (word.given and (alone or not word.ordinary)) or any(each.can_be_name for each in words[1:])
            return _Is.NAME if sure else _Is.DOUBTFUL
        english = word.everyday and len(self._languages) < 2
        return _Is.DOUBTFUL if cue is Cue.LIKELY and titled and last and not english else None

    def _without_cue(self, turn: Turn, name: list[Token]) -> _Is:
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
            # Two words that no list has are as likely a brand and its product.
            return _Is.NAME if not self._languages or any(each.listed for each in words) else _Is.DOUBTFUL
        if word.ordinary and SENTENCE_START.search(before) and not (word.given and word.unusual):
            return _Is.NO_NAME
        return _Is.NO_NAME if word.everyday and not self._is_addressed(turn, first) else _Is.DOUBTFUL

    def _is_a_thing(self, turn: Turn, name: list[Token], cue: Cue) -> bool:
        """With a "Sofia Armchair" in a tool's result, "the Sofia" is one, and "Thanks, Sofia" is not."""
        words, before = [token.word for token in name], turn.before(name[0].start)
        if not all(word.plain in self._thing_words or word.plain in self._company for word in words):
            return False
        full_name = any(first.given and not first.ordinary and last.unusual for first, last in pairwise(words))
        if full_name and not _PLACE.fullmatch(turn.plain[name[0].start : name[-1].end]):
            return False
        around = [*WORD.findall(before)[-1:], words[0].plain, *WORD.findall(turn.after(name[0].end))[:1]]
        if turn.label or not self._thing_pairs.isdisjoint(pairwise(around)):
            return True
        return cue is Cue.NONE and (
            not words[0].given or words[0].plain in self._things or bool(_THING_BEFORE.search(before))
        )

    def _is_used_as_name(self, turn: Turn, tokens: list[Token], at: int) -> bool:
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
    def _is_addressed(turn: Turn, token: Token) -> bool:
        """As in "Ask Will" and "Will, please", and not in "Will you" or "May 20"."""
        before, after = turn.before(token.start), turn.plain[token.end : token.end + 2]
        if after[1:].isdigit() or re.search(r"(?:\d(?:st|nd|rd|th|\.)?|\b(?:of|in|im|ab|en|since|until)) $", before):
            return False
        return not (SENTENCE_START.search(before) and after.startswith((" ", ":", "*")))


def _as_surname(token: Token, languages: tuple[str, ...]) -> Token:
    """After a given name, "Hay" and "Vale" are not the Spanish words."""
    if token.word.grammar and token.written.istitle() and token.word.plain not in PARTICLES:
        word = look_up(token.written, tuple(each for each in languages if each in MOST_LIKELY))
        return token._replace(word=word)
    return token


@lru_cache(maxsize=REMEMBERED)
def _stands_out(written: str, languages: tuple[str, ...]) -> bool:
    word = look_up(written, languages)
    return word.unusual or (written[0].isupper() and (word.given or word.capital_counts))
