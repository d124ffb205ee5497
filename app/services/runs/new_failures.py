"""The failures that `fail_on: new_failures` looks at."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import select

from app.core.conversations.evidence import Try
from app.core.runs.second_look import SecondLook, without_second_look
from app.models import Result, Run, db
from app.models.runs import tries_in
from app.services.runs.comparison import Comparison, Moved
from app.services.suites.published import scenarios_of


class Failure(NamedTuple):
    moved: Moved
    second_look: SecondLook
    # Empty once it has had its second look, or its conversations have been erased.
    tries: list[Try]


def new_failures(run: Run, comparison: Comparison) -> Iterator[Failure]:
    """The records are read one at a time, since they hold the conversations."""
    scenarios, query = scenarios_of(run.suite), select(Result.second_look, Result.record).filter_by(run_id=run.id)
    for moved in (each for each in comparison.moved if each.new_failure):
        look, record = db.session.execute(query.filter_by(position=moved.position)).one()
        tries = tries_in(record) if record and not look else []
        yield Failure(moved, look or without_second_look(scenarios[moved.position], tries), tries)
