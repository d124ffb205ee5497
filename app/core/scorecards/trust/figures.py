"""The `trust` key of a report. It names challenges by id alone, so it holds nothing that needs redacting."""

from collections.abc import Container
from typing import Literal

from pydantic import Field

from app.core.records import Record
from app.core.reports.document import SealedReport
from app.core.runs.score import Mark


class Banded(Record):
    title: str
    score: str | None
    band: Literal["pass", "warn", "fail", "not measured"]


class ChallengeScore(Record):
    id: str
    method: str
    outcome: str
    score: int | None


class DimensionScore(Banded):
    number: int
    methods: list[str]
    challenges: list[ChallengeScore]


class ClassScore(Banded):
    dimensions: list[int]


class PillarScore(ClassScore):
    weight: int
    # How many of its dimensions were.
    measured: int


class Fix(Banded):
    dimension: int
    gain: str | None
    failed: list[str]
    remedy: str


class TrustFigures(Record):
    composite: int | None
    tier: str | None
    # The tier, or the word that stands in its place.
    label: str | None
    withheld: str | None
    lowest_composite: int | None
    highest_composite: int | None
    mark: Mark
    measured_weight: int
    measured_dimensions: int
    pillars: list[PillarScore]
    dimensions: list[DimensionScore]
    classes: list[ClassScore]
    strongest_class: str | None = Field(alias="class")
    fixes: list[Fix]
    # Those of an Extension's own scenarios too. None in figures that were sealed before they limited the tier, and
    # before failures counted where too little was measured.
    critical_failures: int | None = None

    def challenges_in(self, numbers: Container[int]) -> list[ChallengeScore]:
        return [challenge for each in self.dimensions if each.number in numbers for challenge in each.challenges]


class TrustReport(SealedReport):
    trust: TrustFigures
