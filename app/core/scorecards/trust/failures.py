"""Where the failures lie, for the report and the Trust page alike.

This goes by the challenges' outcomes and not by the figures, which in earlier reports leave some failures out.
"""

from collections.abc import Container, Iterable
from typing import NamedTuple

from app.core.language import plural, tr
from app.core.reports.document import ScenarioLine
from app.core.scenarios.scenario import Scenario
from app.core.scorecards.trust.dimensions import DIMENSIONS
from app.core.scorecards.trust.figures import DimensionScore, TrustFigures
from app.core.text import label


class ToFix(NamedTuple):
    title: str
    remedy: str
    # None for the failures that are in no dimension.
    dimension: DimensionScore | None
    gain: str | None
    failed: list[str]
    critical: bool


class Failures:
    def __init__(self, card: TrustFigures, failed: Iterable[Scenario | ScenarioLine]) -> None:
        self._card, self._failed = card, {each.id: each for each in failed}

    def ids_in(self, numbers: Container[int]) -> list[str]:
        return [each.id for each in self._card.challenges_in(numbers) if each.outcome == "failed"]

    def any_critical(self, numbers: Container[int]) -> bool:
        return bool(self._critical(self.ids_in(numbers)))

    def tally(self, numbers: Container[int]) -> str:
        """Of these dimensions' challenges. Empty if none has a verdict."""
        verdicts = sum(each.score is not None for each in self._card.challenges_in(numbers))
        if not (failed := self.ids_in(numbers)):
            return plural("{n} challenge passed", "{n} challenges passed", verdicts) if verdicts else ""
        tally = plural(
            "{failed} of {n} challenge failed", "{failed} of {n} challenges failed", verdicts, failed=len(failed)
        )
        critical = self._critical(failed)
        return plural("{tally}, {n} critical", "{tally}, {n} critical", critical, tally=tally) if critical else tally

    def fix_list(self) -> list[ToFix]:
        """Every failure is in it. Critical ones come first, and then the order is that of the sealed list."""
        gains = {fix.dimension: fix.gain for fix in self._card.fixes}
        dimensions = {each.number: each for each in self._card.dimensions}
        entries = [
            self._entry(tr(DIMENSIONS[n].title), tr(DIMENSIONS[n].remedy), dimensions[n], gains.get(n), failed)
            for n in dict.fromkeys([*gains, *dimensions])
            if (failed := self.ids_in([n]))
        ]
        placed = set(self.ids_in(dimensions))
        if others := [each for each in self._failed if each not in placed]:
            entries.append(self._entry(tr("Outside the dimensions"), "", None, None, others))
        return sorted(entries, key=lambda entry: not entry.critical)

    def _critical(self, ids: list[str]) -> int:
        return sum(self._failed[each].severity == "critical" for each in ids)

    def _entry(self, title: str, remedy: str, where: DimensionScore | None, gain: str | None, ids: list[str]) -> ToFix:
        titles = {each: self._failed[each].title or label(each) for each in ids}
        failed = [
            tr("{title} (critical)", title=name) if self._critical([each]) else name for each, name in titles.items()
        ]
        return ToFix(title, remedy, where, gain, failed, bool(self._critical(ids)))
