"""What the instance's graders answered in error, and their addresses, leave the workspaces that they served."""

import json
import re
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_REVEALING = re.compile(r"\(HTTP \d+|\S:\d{1,5}\b|The name \S+ was not found")
_INSTEAD = "The instance's grader gave no usable answer."
_PAID_RUNS = "SELECT id FROM runs WHERE paid_by = 'instance'"
# A task or a calibration does not say whose graders it asked.
_SERVED = """
    (workspace_id IN (SELECT workspace_id FROM runs WHERE paid_by = 'instance')
    OR (workspace_id NOT IN (SELECT workspace_id FROM graders) AND EXISTS (SELECT 1 FROM instance_graders)))
"""
_results = sa.table("results", sa.column("run_id"), sa.column("position"), sa.column("record", sa.LargeBinary))


def upgrade() -> None:
    connection = op.get_bind()
    for name, column, which in (
        ("runs", sa.column("stop_reason"), "paid_by = 'instance' AND stop_cause = 'graders'"),
        ("tasks", sa.column("problem"), _SERVED),
        ("tasks", sa.column("result", sa.JSON), _SERVED),
        ("calibrations", sa.column("problems", sa.JSON), _SERVED),
    ):
        table = sa.table(name, sa.column("id"), column)
        for row_id, stored in connection.execute(sa.select(table).where(sa.text(which))).all():
            if (cleaned := _cleaned(stored)) != stored:
                connection.execute(table.update().where(table.c.id == row_id).values({column: cleaned}))

    # One run at a time, since the records hold the conversations.
    for run_id in connection.scalars(sa.text(_PAID_RUNS)).all():
        of_run = _results.c.run_id == run_id, _results.c.record.is_not(None)
        for _, position, record in connection.execute(sa.select(_results).where(*of_run)).all():
            if (tries := json.loads(record, object_hook=_cleaned_part)) != json.loads(record):
                row = _results.update().where(*of_run, _results.c.position == position)
                connection.execute(row.values(record=json.dumps(tries).encode()))


def _cleaned(value: Any) -> Any:
    if isinstance(value, dict):
        return value | {key: _cleaned(value[key]) for key in value.keys() & {"problem"}}
    if isinstance(value, list):
        return list(map(_cleaned, value))
    return _INSTEAD if isinstance(value, str) and _REVEALING.search(value) else value


def _cleaned_part(part: dict[str, Any]) -> Any:
    """A vote, or the fault of a model that played the customer."""
    if part.get("kind") == "no_customer":
        return part | {"detail": _cleaned(part.get("detail", ""))}
    return _cleaned(part) if "vendor" in part and "answers" in part else part
