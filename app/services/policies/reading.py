"""Reads a help centre for the editor, as a task."""

from datetime import timedelta

from pydantic import TypeAdapter
from sqlalchemy import delete

from app.core.clock import now
from app.core.policies.sections import Sections
from app.core.reports.seal import fingerprint
from app.models import db
from app.models.tasks import Task
from app.outbound.download import Progress
from app.outbound.endpoint import Endpoint
from app.services.policies.sources import checked_address, read_sources
from app.services.tasks import latest_task, start_task
from app.services.workspaces.hosts import allowed_hosts, require_allowed

READING = "help_centre"

_KEPT = timedelta(hours=1)


def start_reading(workspace_id: int, address: str, started_by: str) -> Task:
    """Raises InputError."""
    address = checked_address(address if "://" in address else f"https://{address}")
    require_allowed(workspace_id, [Endpoint(url=address)])
    # The address may hold a key, and a task's subject outlives its arguments.
    return start_task(workspace_id, READING, fingerprint(address.encode()), started_by, address=address)


def latest_reading(workspace_id: int, subject: str) -> Task | None:
    return latest_task(workspace_id, READING, subject)


def read_help_centre(task: Task, progress: Progress) -> object:
    """The task's result. Raises InputError."""
    sections = read_sources([task.arguments["address"]], allowed_hosts(task.workspace_id), progress)
    return TypeAdapter(Sections).dump_python(sections, mode="json")


def sections_read(task: Task) -> Sections:
    return TypeAdapter(Sections).validate_python(task.result)


def forget_readings() -> None:
    """Their text is only on its way to an editor."""
    db.session.execute(delete(Task).filter_by(kind=READING).where(Task.created_at < now() - _KEPT))
