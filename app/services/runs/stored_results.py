"""Hands one run's stored results to another, which picks them up as a resumed run would."""

from collections.abc import Mapping

from pydantic_core import to_json
from sqlalchemy import ColumnElement, delete, insert, literal, select, true, update

from app.core.conversations.evidence import Try
from app.core.runs.summary import Summary
from app.models import Result, Run, db


def copy_results(source: Run, target: Run, only: ColumnElement[bool] | None = None) -> None:
    """They replace any that the target has at the same positions."""
    kept = [column for column in Result.__table__.c if column.name != "run_id"]
    rows = select(literal(target.id), *kept).where(Result.run_id == source.id, true() if only is None else only)
    positions = rows.with_only_columns(Result.position).correlate(None)
    connection = db.session.connection()
    connection.execute(delete(Result).where(Result.run_id == target.id, Result.position.in_(positions)))
    connection.execute(insert(Result).from_select(["run_id", *(column.name for column in kept)], rows))


def reopen_results(run: Run, tries: Mapping[int, list[Try]]) -> None:
    """Takes the outcome from the result at each position, and gives it these tries."""
    blank = dict.fromkeys(Summary._fields) | {"run_id": run.id, "owed_second_try": False, "second_look": None}
    if rows := [blank | {"position": position, "record": to_json(each)} for position, each in tries.items()]:
        db.session.execute(update(Result), rows)
