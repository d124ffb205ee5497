"""A run's new failures, out of the store to be tried again, and how they fared back into it."""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic_core import to_json
from sqlalchemy import select, update

from app.core.conversations.evidence import Try
from app.core.runs.second_look import result_of
from app.engine.pipeline import ScenarioTries
from app.models import Result, Run, db
from app.models.runs import tries_in
from app.services.runs.comparison import baseline_for, compare
from app.services.runs.new_failures import new_failures
from app.services.suites.published import scenarios_of


class SecondLookStore:
    """Only whole second looks are stored. One that is cut short is safe to begin again."""

    def __init__(self, run: Run) -> None:
        self._run = run

    def owed(self) -> Iterator[ScenarioTries]:
        """Of a run in which every scenario has its outcome."""
        run, options = self._run, self._run.plan.options
        if not options.fail_on or run.kind not in ("full", "retry") or run.plan.sends_nothing:
            return
        baseline, scenarios = baseline_for(run), scenarios_of(run.suite)
        positions = set(run.positions or range(run.size))
        for moved, second_look, tries in new_failures(run, compare(run, baseline)) if baseline else ():
            if second_look == "not_made" and tries and moved.position in positions:
                scenario = scenarios[moved.position].translated(options.locale)
                yield ScenarioTries(moved.position, scenario, [Try(second_look=True)] * options.repeats)

    def rows(self, batch: Sequence[ScenarioTries]) -> list[dict[str, Any]]:
        rows = []
        for item in batch:
            if second_look := result_of(item.tries):
                place = {"run_id": self._run.id, "position": item.position}
                record = db.session.scalar(select(Result.record).filter_by(**place))
                assert record
                rows.append(place | {"second_look": second_look, "record": to_json([*tries_in(record), *item.tries])})
        return rows

    @staticmethod
    def store(rows: list[dict[str, Any]]) -> None:
        if rows:
            db.session.execute(update(Result), rows)
