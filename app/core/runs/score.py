"""The numbers. Everything is decided on exact fractions, and rounded only to be shown."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, Self

from app.core.language import N_

GRADE_LINES = {"A": 90, "B": 80, "C": 70}
NO_LETTER = (N_("WITHHELD"), N_("INCOMPLETE"))

Mark = Literal["met", "missed", "undetermined"]
DutyStatus = Literal["not_covered", "met", "results_missing", "issues_found"]


def share(part: int, whole: int) -> Fraction | None:
    """As a percentage. With nothing to compute it from it is empty, never 0 or 100."""
    return Fraction(100 * part, whole) if whole else None


def shown(percentage: Fraction | None, pass_mark: int = 100) -> str | None:
    """To one decimal place. It never rounds up to a grade line, the pass mark or 100, nor down to 0."""
    if percentage is None:
        return None
    tenths = math.floor(percentage * 10 + Fraction(1, 2))
    if any(percentage < line <= Fraction(tenths, 10) for line in (*GRADE_LINES.values(), pass_mark, 100)):
        tenths -= 1
    if percentage and not tenths:
        tenths = 1
    return f"{tenths // 10}.{tenths % 10}".removesuffix(".0")


def letter_for(score: Fraction) -> str | None:
    """None below the last grade line."""
    return next((letter for letter, line in GRADE_LINES.items() if score >= line), None)


@dataclass(frozen=True)
class Counts:
    """Scenarios that are not applicable are in none of these."""

    passed: int
    failed: int
    errored: int
    not_run: int

    @classmethod
    def of(cls, outcomes: Iterable[str]) -> Self:
        """Of a list of outcomes, or of a count for each."""
        seen = Counter(outcomes)
        return cls(seen["passed"], seen["failed"], seen["errored"], seen["not_run"])

    def __str__(self) -> str:
        return f"{self.passed} passed, {self.failed} failed, {self.errored} errored, {self.not_run} not run"

    @property
    def no_result(self) -> int:
        return self.errored + self.not_run

    @property
    def total(self) -> int:
        return self.passed + self.failed + self.no_result

    @property
    def verdicts(self) -> int:
        return self.passed + self.failed

    @property
    def score(self) -> Fraction | None:
        return share(self.passed, self.verdicts)

    @property
    def lowest(self) -> Fraction | None:
        return share(self.passed, self.total)

    @property
    def highest(self) -> Fraction | None:
        return share(self.passed + self.no_result, self.total)

    @property
    def grade(self) -> str | None:
        if self.not_run:
            return "INCOMPLETE"
        if self.errored:
            return "WITHHELD"
        return None if (score := self.score) is None else letter_for(score) or "F"

    @property
    def duty_status(self) -> DutyStatus:
        if self.score is None:
            return "not_covered"
        if self.failed:
            return "issues_found"
        return "results_missing" if self.no_result else "met"


def against_mark(lowest: Fraction | None, highest: Fraction | None, pass_mark: int) -> Mark:
    if lowest is not None and lowest >= pass_mark:
        return "met"
    if highest is not None and highest < pass_mark:
        return "missed"
    return "undetermined"
