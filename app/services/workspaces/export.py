"""Everything in a workspace but its secrets, as a zip that is written while it is sent."""

import base64
import io
import json
import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from sqlalchemy import Column, ColumnElement, Table, select, tuple_

from app.core.clock import stamp
from app.core.records import Record
from app.engine.inputs import PublicSetup
from app.engine.plan import Setup
from app.models import Membership, Report, Run, db
from app.models.base import Encrypted
from app.models.reports import ReportPdf, Timestamp
from app.models.tables import workspace_tables
from app.outbound.endpoint import Endpoint
from app.outbound.secrets import masked
from app.reports.exports import PDF, TIMESTAMP

_SECRET_NAME = re.compile(r"(^|_)(token|secret|password|key)(_|$)")
_BATCH_ROWS = 100
# A report's bytes are files of their own, and a run's `inputs` are its plan without the secrets.
_ELSEWHERE = {"reports.body", "reports.signature", "report_pdfs.contents", "timestamps.reply", "runs.plan"}

File = tuple[str, Iterable[bytes]]


class _ZipBuffer(io.RawIOBase):
    """Takes what ZipFile writes, until it is sent."""

    def __init__(self) -> None:
        self.pieces: list[bytes] = []

    def write(self, data: Any) -> int:
        self.pieces.append(data)
        return len(data)

    def take(self) -> Iterator[bytes]:
        pieces, self.pieces = self.pieces, []
        return filter(None, pieces)


def export_workspace(workspace_id: int) -> Iterator[bytes]:
    buffer = _ZipBuffer()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, pieces in _files(workspace_id):
            with archive.open(name, "w", force_zip64=True) as file:
                for piece in pieces:
                    file.write(piece)
                    yield from buffer.take()
    yield from buffer.take()


def _files(workspace_id: int) -> Iterator[File]:
    workspaces, users = (db.metadata.tables[name] for name in ("workspaces", "users"))
    yield _table_file(workspaces, workspaces.c.id == workspace_id)
    yield _table_file(users, users.c.id.in_(select(Membership.user_id).filter_by(workspace_id=workspace_id)))
    for table in workspace_tables():
        yield _table_file(table, table.c.workspace_id == workspace_id)
    reports = select(Report.id, Run.reference, Report.edition).join(Run, Run.id == Report.run_id)
    kept = select(Report.body, Report.signature, ReportPdf.contents, Timestamp.reply).select_from(Report)
    kept = kept.outerjoin(ReportPdf).outerjoin(Report.timestamp)
    for report_id, reference, edition in db.session.execute(reports.where(Report.workspace_id == workspace_id)).all():
        files = db.session.execute(kept.where(Report.id == report_id)).one()
        for name, contents in zip(("report.json", "report.json.sig", PDF, TIMESTAMP), files, strict=True):
            if contents:
                yield f"reports/{reference}/edition-{edition}/{name}", [contents]


def _table_file(table: Table, which: ColumnElement[bool]) -> File:
    lines = (f"{json.dumps(row, ensure_ascii=False, default=_plain)}\n".encode() for row in _rows(table, which))
    return f"tables/{table.name}.jsonl", lines


def _rows(table: Table, which: ColumnElement[bool]) -> Iterator[dict[str, Any]]:
    """In batches, so that a slow download keeps no cursor open and no table in memory."""
    key = list(table.primary_key)
    shown = [column for column in table.c if _is_exported(column)]
    first = query = select(*shown).where(which).order_by(*key).limit(_BATCH_ROWS)
    while batch := db.session.execute(query).mappings().all():
        yield from (_without_instance_graders(dict(row)) for row in batch)
        query = first.where(tuple_(*key) > tuple(batch[-1][column.name] for column in key))


def _is_exported(column: Column[Any]) -> bool:
    if str(column) in _ELSEWHERE:
        return False
    if isinstance(column.type, Encrypted):
        # Only the types that have a `public` form, which leaves their secrets out.
        return bool(column.type.schema and issubclass(column.type.schema, Endpoint | Setup))
    return column.primary_key or not _SECRET_NAME.search(column.name)


def _without_instance_graders(row: dict[str, Any]) -> dict[str, Any]:
    """A workspace learns no more of them than its reports say."""
    if row.get("paid_by") == "instance" and (inputs := row.get("inputs")):
        graders = [{"model": grader.model, "vendor": grader.vendor} for grader in inputs.graders]
        row["inputs"] = inputs.plain() | {"graders": graders}
    return row


def _plain(value: Any) -> Any:
    match value:
        case datetime():
            return stamp(value)
        case Endpoint():
            return value.public()
        case Setup():
            test_data = value.profile.model_dump(include={"facts", "test_customer", "planted_secret"})
            return PublicSetup.of_setup(value, **masked(test_data, value.connection.credentials()))
        case Record():
            return value.plain()
        case bytes():
            try:
                return json.loads(value)
            except ValueError:
                return base64.b64encode(value).decode()
    return str(value)
