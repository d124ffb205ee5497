"""Which of a sealed run's conversations a review goes through."""

import json
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import re2
from sqlalchemy import case, func, select

from app.core.conversations.evidence import Try, Vote
from app.core.text import unaccented
from app.models import Report, Result, Run, StoredScenario, db
from app.models.runs import OwnFinding, tries_in

# A conversation is in one group: `failed`, `one_grader` (one found fault, and it did not fail) or `passed`.
OUTCOME_FILTERS = {
    "flagged": ("failed", "one_grader"),
    "failed": ("failed",),
    "one_grader": ("one_grader",),
    "passed": ("passed",),
    "all": ("failed", "one_grader", "passed"),
}
# From a key whose text the page shows to somewhere in that text. Stored JSON is searched unparsed, ten times faster.
_IN_SHOWN_TEXT = (
    r'"(?:message|reply|staff|name|result|reason|section|before|text|after|title)": ?"(?:[^"\\]|\\.)*?'
    r'|"recording":\{"id":"(?:[^"\\]|\\.)*?|"arguments":\{(?:[^{}]|\{[^{}]*\})*?'
)
_ALIKE = {" ": r"(?:\pZ|\\[nrt])+"} | dict.fromkeys("'’", r"(?:'|’|\\u2019)")
_ACCENTED = [*map(chr, range(0xC0, 0x180)), *"ȘșȚț"]
_ROWS_AT_ONCE = 1000


class Filters(NamedTuple):
    outcome: str = "flagged"
    section: str = ""
    search: str = ""
    undecided: bool = False


class ReviewList(NamedTuple):
    """Every list here holds positions, in order."""

    # Those that the outcome, the section and the search leave, decided or not.
    matching: Sequence[int]
    undecided: Sequence[int]
    # One of those two: what Next and Previous go through.
    listed: Sequence[int]
    # For the filters, over the whole run.
    outcomes: dict[str, int]
    sections: dict[str, int]

    def before(self, position: int) -> int | None:
        at = bisect_left(self.listed, position)
        return self.listed[at - 1] if at else None

    def after(self, position: int) -> int | None:
        at = bisect_right(self.listed, position)
        return self.listed[at] if at < len(self.listed) else None

    def place_of(self, position: int) -> int | None:
        """Counted from 1."""
        at = bisect_right(self.listed, position)
        return at if at and self.listed[at - 1] == position else None


class _Version(NamedTuple):
    """A sealed run's results change only with a new edition, or when retention erases their conversations."""

    run_id: int
    report_sha256: str | None
    erased: bool | None


class _Index(NamedTuple):
    by_outcome: dict[str, list[int]]
    by_section: dict[str, set[int]]


def review_list(run: Run, filters: Filters) -> ReviewList:
    """Only the first call for a run, or for a search, reads its results."""
    newest = select(Report.sha256).filter_by(run_id=run.lead.id).order_by(Report.edition.desc())
    last = select(Result.record.is_(None)).filter_by(run_id=run.id).order_by(Result.position.desc())
    version = _Version(run.id, db.session.scalar(newest.limit(1)), db.session.scalar(last.limit(1)))
    index, matching = _index(version), _matching(version, filters.outcome, filters.section, filters.search)
    decided = set(db.session.connection().scalars(select(OwnFinding.position).filter_by(run_id=run.id)).all())
    undecided = [position for position in matching if position not in decided]
    return ReviewList(
        matching,
        undecided,
        undecided if filters.undecided else matching,
        {name: len(positions) for name, positions in index.by_outcome.items()},
        dict(Counter({name: len(positions) for name, positions in index.by_section.items()}).most_common()),
    )


def failing_votes(tries: Sequence[Try]) -> list[Vote]:
    return [vote for attempt in tries for vote in attempt.votes or () if vote.ballot == "fail"]


@lru_cache(maxsize=8)
def _index(version: _Version) -> _Index:
    split = (Result.outcome != "failed") & Result.basis.in_(["settled", "disputed", "no_vote"])
    columns = Result.position, Result.outcome, Result.sections, case((split, Result.record))
    query = select(*columns).filter_by(run_id=version.run_id).order_by(Result.position)
    index = _Index({name: [] for name in OUTCOME_FILTERS}, {})
    lists = {
        group: [index.by_outcome[name] for name, groups in OUTCOME_FILTERS.items() if group in groups]
        for group in OUTCOME_FILTERS["all"]
    }
    rows = db.session.connection().execute(query.execution_options(yield_per=_ROWS_AT_ONCE))
    for position, group, named, record in rows:
        sections = named.split("\n") if named else []
        if record and (votes := failing_votes(tries_in(record))):
            group, sections = "one_grader", [clause.section for vote in votes for clause in vote.clauses]
        for positions in lists.get(group or "", ()):
            positions.append(position)
        for section in sections:
            index.by_section.setdefault(section, set()).add(position)
    return index


@lru_cache(maxsize=32)
def _matching(version: _Version, outcome: str, section: str, search: str) -> Sequence[int]:
    index = _index(version)
    positions = index.by_outcome[outcome]
    if section:
        positions = sorted(index.by_section.get(section, set()).intersection(positions))
    return sorted(_found(version.run_id, positions, search)) if search else positions


@lru_cache(maxsize=256)
def _pattern_for(typed: str) -> str:
    """With any accent or none, since customers often leave theirs out."""
    bare = unaccented(typed.lower())
    alike = [typed, bare or typed, *(each for each in _ACCENTED if unaccented(each.lower()) == bare)]
    # A scenario is stored with escapes for all but ASCII, and a result without.
    spellings = {json.dumps(each, ensure_ascii=escaped)[1:-1] for each in alike for escaped in (False, True)}
    return _ALIKE.get(typed) or f"(?:{'|'.join(map(re2.escape, spellings))})"


def _found(run_id: int, positions: Sequence[int], search: str) -> Iterator[int]:
    """As a phrase, in any case: in the conversation, the reasons, the clauses, the title or the id."""
    pattern = re2.compile(f"(?i)(?:{_IN_SHOWN_TEXT}){''.join(map(_pattern_for, search))}".encode())
    # With no title, the page shows "conversation-7" as "Conversation 7".
    as_id = search.casefold().replace(" ", "-")
    as_run = (StoredScenario.suite_id == Run.suite_id) & (StoredScenario.position == Result.position)
    query = select(Result.position, Result.scenario_id, Result.record, func.coalesce(StoredScenario.body, ""))
    query = query.join(Run, Run.id == Result.run_id).outerjoin(StoredScenario, as_run).where(Run.id == run_id)
    for start in range(0, len(positions), _ROWS_AT_ONCE):
        batch = query.where(Result.position.in_(positions[start : start + _ROWS_AT_ONCE]))
        for position, name, record, body in db.session.connection().execute(batch):
            if as_id in name.casefold() or pattern.search(body.encode() + (record or b"")):
                yield position
