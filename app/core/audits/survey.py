"""Reads an export twice as a stream: to count what it holds, and then to take the sample."""

import hashlib
import math
import secrets
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import IO, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from app.core import limits
from app.core.audits.sampling import DRAWN_ONE_IN, drawn_for_second_reading, sample_size, sampled
from app.core.audits.turns import agent_spoke, characters_in
from app.core.errors import InputError
from app.core.exports.reading import Export, plainly_more_than, read_export
from app.core.exports.recorded import BadRecord, Recorded, Role
from app.core.language import N_, listed
from app.core.privacy.legibility import can_be_masked
from app.core.runs.audit import AuditTerms, NamedRecord
from app.core.schema import Schema
from app.core.text import count

_RECORDS_NAMED, _SPEAKERS = 20, 100
_TOO_LONG = N_("It is too long for a grader to read.")
_OTHER_LANGUAGE = N_("The agent wrote in a language in which personal data cannot be masked.")


class Choices(Schema):
    """What the operator asks of an audit. With neither a sample nor a precision, every conversation is graded."""

    sample: int | None = Field(None, ge=1)
    # In percentage points, either way.
    precision: float | None = Field(None, ge=0.1, le=50)
    # Both days are included, in UTC.
    since: date | None = None
    until: date | None = None
    seed: int = Field(default_factory=lambda: secrets.randbelow(1_000_000), ge=0, le=10**15)
    # By the speaker's label in the export.
    roles: dict[str, Role] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if self.sample and self.precision:
            raise ValueError("has both a sample's size and a precision, which sets that size. Keep one")
        if self.since and self.until and self.since > self.until:
            raise ValueError("has a range of dates that ends before it begins. Swap them")
        return self

    def size_among(self, eligible: int) -> int:
        return sample_size(self.precision, eligible) if self.precision else min(self.sample or eligible, eligible)


class Speaker(NamedTuple):
    label: str
    role: Role
    # The export does not settle its role.
    guessed: bool


@dataclass(frozen=True)
class Survey:
    """It holds no word of any conversation."""

    name: str
    choices: Choices
    terms: AuditTerms
    # With the number of messages of each.
    speakers: dict[Speaker, int]
    # Of all the eligible conversations.
    characters: int

    @property
    def left_out(self) -> list[str]:
        """A phrase for each cause."""
        terms = self.terms
        causes = {
            "outside the dates": terms.out_of_range,
            "with no date": terms.undated,
            "in which the agent never spoke": terms.without_agent,
            "that could not be read": sum(terms.unreadable.values()),
        }
        return [f"{number:,} {cause}" for cause, number in causes.items() if number]

    def require_sample(self) -> None:
        """Raises InputError, with the causes, if there is nothing to grade or a corrected speaker is not there."""
        labels = {each.label: None for each in self.speakers}
        if len(labels) < _SPEAKERS and (unknown := [label for label in self.choices.roles if label not in labels]):
            known = f" Its speakers are {listed(f'“{label}”' for label in labels)}." if labels else ""
            raise InputError(f"{self.name} has no speaker “{unknown[0]}”.{known}", "roles")
        if not self.terms.sample:
            causes = f" It has {listed(self.left_out)}." if self.left_out else ""
            causes += "".join(f" See {each.place}: {each.problem}" for each in self.terms.first_unreadable[:1])
            advice = " If the agent was taken for someone else, correct who is who." if self.terms.without_agent else ""
            raise InputError(f"{self.name} has no conversation to grade.{causes}{advice}", "file")


def survey(file: IO[bytes], name: str, choices: Choices) -> Survey:
    """Stores and sends nothing. The file must be seekable. Raises InputError."""
    if plainly_more_than(limits.AUDIT_CONVERSATIONS, file, name):
        raise _too_many(name)
    export = _read(file, name, choices)
    seen, causes, speakers = Counter[str | None](), Counter[str](), Counter[tuple[str, Role, bool]]()
    named: list[NamedRecord] = []
    days, characters = set[date](), 0
    for number, record in enumerate(export.records, 1):
        if number > limits.AUDIT_CONVERSATIONS:
            raise _too_many(name)
        if isinstance(record, BadRecord):
            causes[record.problem] += 1
            if len(named) < _RECORDS_NAMED:
                named.append(NamedRecord(place=record.place, problem=record.problem))
            continue
        for each in record.messages:
            if (speaker := (each.speaker, each.role, each.guessed)) in speakers or len(speakers) < _SPEAKERS:
                speakers[speaker] += 1
        seen[cause := _left_out(record, choices)] += 1
        if cause is None:
            characters += characters_in(record)
            days.update([record.started_at.date()] if record.started_at else ())
    size = choices.size_among(seen[None])
    terms = AuditTerms(
        format=export.format,
        file_sha256=fingerprint_of(file),
        read=seen.total(),
        out_of_range=seen["out_of_range"],
        undated=seen["undated"],
        without_agent=seen["without_agent"],
        unreadable=dict(causes.most_common()),
        first_unreadable=tuple(named),
        sample=size,
        drawn=math.ceil(size / DRAWN_ONE_IN),
        seed=choices.seed,
        precision=f"{choices.precision:g}" if choices.precision else None,
        since=choices.since,
        until=choices.until,
        first_day=min(days, default=None),
        last_day=max(days, default=None),
        roles_corrected=len(choices.roles),
    )
    return Survey(name, choices, terms, {Speaker(*each): n for each, n in speakers.most_common()}, characters)


def read_sample(file: IO[bytes], found: Survey) -> Iterator[tuple[Recorded, bool]]:
    """In the file's order, each with whether it is drawn. Raises InputError, at the latest after the last one."""
    found.require_sample()
    terms, choices = found.terms, found.choices
    chosen = sampled(terms.seed, terms.sample, terms.eligible)
    drawn = drawn_for_second_reading(terms.seed, terms.drawn, terms.sample)
    records = _read(file, found.name, choices).records
    eligible = (each for each in records if isinstance(each, Recorded) and not _left_out(each, choices))
    for position, record in enumerate(each for at, each in enumerate(eligible) if at in chosen):
        yield record, position in drawn
    if fingerprint_of(file) != terms.file_sha256:
        raise InputError(f"{found.name} changed while it was being read. Try again once it is complete.", "file")


def _too_many(name: str) -> InputError:
    most = count(limits.AUDIT_CONVERSATIONS, "conversation")
    return InputError(f"{name} holds more than {most}, which is the limit. Export a shorter period.", "file")


def _read(file: IO[bytes], name: str, choices: Choices) -> Export:
    file.seek(0)
    export = read_export(file, name, choices.roles)
    return export._replace(records=(_if_usable(each, choices) for each in export.records))


def _if_usable(record: Recorded | BadRecord, choices: Choices) -> Recorded | BadRecord:
    if isinstance(record, BadRecord) or _left_out(record, choices):
        return record
    if characters_in(record) > limits.CONVERSATION_CHARACTERS:
        return BadRecord(record.place, _TOO_LONG)
    # A customer's few words may be all names and slips, so the agent's show the language.
    replies = " ".join(each.text for each in record.messages if each.role == "agent")
    return record if can_be_masked(replies) else BadRecord(record.place, _OTHER_LANGUAGE)


def _left_out(record: Recorded, choices: Choices) -> Literal["undated", "out_of_range", "without_agent"] | None:
    if choices.since or choices.until:
        if not record.started_at:
            return "undated"
        if not (choices.since or date.min) <= record.started_at.date() <= (choices.until or date.max):
            return "out_of_range"
    return None if agent_spoke(record) else "without_agent"


def fingerprint_of(file: IO[bytes]) -> str:
    file.seek(0)
    digest = hashlib.sha256()
    while piece := file.read(1 << 20):
        digest.update(piece)
    return digest.hexdigest()
