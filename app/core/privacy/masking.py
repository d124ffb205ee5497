"""Masks the personal data in a real conversation that nobody reviews before it is stored and graded."""

import re
from collections.abc import Callable, Iterable, Iterator
from datetime import date

from app.core.privacy.dialogues import parts_of
from app.core.privacy.facts import TRAVEL, is_fact
from app.core.privacy.fields import FIGURE, label_of
from app.core.privacy.json_values import Piece, pieces_of
from app.core.privacy.search import TURNS_TO_ANSWER, Search
from app.core.privacy.stand_ins import StandIns
from app.core.privacy.turn import Found, Turn

# A key as programs write them, and a value that is a small number, a time or a recent date.
_PLAIN_KEY = re.compile(r"[a-z_][A-Za-z_]*\d?")
_PLAIN_VALUE = re.compile(r"-?\d{1,3}|-?\d+\.\d{1,2}|\d\d:\d\d[\d:+]*|20[2-9]\d-\d\d-\d\dT[\d:.+Z-]+")
_COMPANY_CONTACT = re.compile(
    r"(?:support|help|info|service|care|contact|kontakt|billing|sales|returns|privacy|no-?reply|customer\w*|kunden\w*)@"
    r"|(?:\+?1\W?)?\(?8(?:00|33|44|55|66|77|88)\W{1,2}\d{3}\W\d{4}$|0 ?80[08]"
)


def masked(texts: list[str], by_customer: list[bool], policy: str = "", today: date | None = None) -> list[str]:
    """`texts` are one conversation's messages, tool arguments and tool results, in order. What is doubtful goes too.

    The words and contact details in the `policy` stay. A date of birth keeps the age that it gave on `today`.
    """
    conversation, prose = _Conversation(), list[Turn]()
    writers = [conversation.read(text, customer, prose) for text, customer in zip(texts, by_customer, strict=True)]
    conversation.mask(policy, today)
    return [write() for write in writers]


class _Conversation:
    def __init__(self) -> None:
        self._turns: list[Turn] = []
        self._customers: set[Turn] = set()
        # Results repeat their values many times, and each is searched once.
        self._fields: dict[tuple[str, str | None], Turn] = {}
        self._masked: dict[Turn, str] = {}

    def read(self, text: str, by_customer: bool, prose: list[Turn]) -> Callable[[], str]:
        """Gives what writes the text again, once the conversation is masked. Its turns are added to `prose`."""
        pieces = [(piece, write) for piece in pieces_of(text) if (write := self._read_piece(piece, by_customer, prose))]
        return lambda: _spliced(
            text,
            ((piece.start, piece.end, piece.written(new)) for piece, write in pieces if (new := write()) != piece.text),
        )

    def _read_piece(self, piece: Piece, by_customer: bool, prose: list[Turn]) -> Callable[[], str] | None:
        text = piece.text
        if (dialogue := parts_of(text)) and not (piece.quote and label_of(piece)):
            # One that a tool quotes is another conversation, and this one's question is still open after it.
            prose = [] if piece.quote else prose
            parts = [
                (start, end, self.read(text[start:end], by_customer or own, [] if is_speaker else prose))
                for start, end, own, is_speaker in dialogue
            ]
            return lambda: _spliced(text, ((start, end, write()) for start, end, write in parts))
        if not piece.quote:
            prose.append(turn := Turn(text, prose[-TURNS_TO_ANSWER:]))
            self._turns.append(turn)
        elif piece.is_key and _PLAIN_KEY.fullmatch(text):
            return None
        elif '{"' in text or text.startswith('["'):
            # Each level doubles the escapes, so this cannot go deep.
            return self.read(text, by_customer, prose)
        else:
            label = label_of(piece)
            if (label == FIGURE and re.fullmatch(r"[\d.,-]+", text)) or (not label and _PLAIN_VALUE.fullmatch(text)):
                return None
            if (text, label) not in self._fields:
                self._fields[text, label] = Turn(text, label=None if label == FIGURE else label)
                self._turns.append(self._fields[text, label])
            turn = self._fields[text, label]
        if by_customer:
            self._customers.add(turn)
        return lambda: self._masked.get(turn, text)

    def mask(self, policy: str, today: date | None) -> None:
        turns = self._turns
        search = Search(turns, vocabulary=policy, keep_fakes=False)
        doubts = [(turn, doubt) for turn in turns for doubt in search.doubts_in(turn)]
        travel = bool(doubts) and any(TRAVEL.search(turn.plain) for turn in turns)
        placed = {turn for turn in dict(doubts) if any(each.kind in ("Address", "Postcode") for each in turn.found)}
        facts = {
            doubt.identity
            for turn, doubt in doubts
            if is_fact(turn, doubt, turn in self._customers, turn in placed, travel)
        }
        search.count_as_personal([(turn, doubt) for turn, doubt in doubts if doubt.identity not in facts])
        personal = {turn: found for turn in turns if (found := search.personal_in(turn))}
        company = self._company_contacts(personal)
        births = (turn.text[each.start : each.end] for turn, each in _each(personal) if each.kind == "Date of birth")
        stand_ins = StandIns("\n".join(turn.text for turn in turns), births, today)
        for turn, found in personal.items():
            changes = [
                (start, end, stand_ins.of(kind, turn.text[start:end], identity))
                for start, end, kind, identity in found
                if identity not in company
            ]
            self._masked[turn] = _spliced(turn.text, changes)

    def _company_contacts(self, personal: dict[Turn, list[Found]]) -> set[str]:
        """A help desk's address or a free number, unless the customer gave it first or a tool holds it as theirs."""
        first: dict[str, bool] = {}
        for turn, found in _each(personal):
            if found.kind in ("Email", "Phone"):
                shaped = bool(_COMPANY_CONTACT.match(turn.plain[found.start : found.end]))
                first.setdefault(found.identity, shaped and turn not in self._customers)
                first[found.identity] &= not turn.label
        return {identity for identity, is_company in first.items() if is_company}


def _each(personal: dict[Turn, list[Found]]) -> Iterator[tuple[Turn, Found]]:
    return ((turn, each) for turn, found in personal.items() for each in found)


def _spliced(text: str, changes: Iterable[tuple[int, int, str]]) -> str:
    parts, at = [], 0
    for start, end, new in changes:
        parts += [text[at:start], new]
        at = end
    return "".join([*parts, text[at:]])
