"""Tasks: long work that a page starts, and then polls until it has ended.

A kind of task is a function of `(task, runner)` in jobs/tasks.py. It waits on models with `runner.wait_for`, which
keeps its claim alive, and may keep `runner.done` and `runner.total` up to date. Rows that it adds after its last wait
are committed with the state "done" or not at all, and what it returns becomes `task.result`.

An InputError or NoAnswer ends it as "failed", with that message as `task.problem`. A page calls `start_task` and,
while `latest_task(...).active`, shows the `waiting` macro of templates/parts/waiting.html. A task is run at
most once: after a crash or a shutdown it has failed, and a person starts another.
"""

from typing import Any

from sqlalchemy import ColumnElement, update

from app.core.clock import now
from app.models import Workspace, db, lock, newest_first
from app.models.tasks import ACTIVE, Task
from app.services.installation import wake_runner_after_commit
from app.services.wording import STOPPED_BY_HAND

# The kind that draws a report's PDF.
DRAWING = "pdf"


def start_task(workspace_id: int, kind: str, subject: str, started_by: str, **arguments: Any) -> Task:
    """`subject` says what it is about, such as an agent's id. While one is active for it, that one is returned."""
    lock(Workspace, workspace_id)
    if not ((task := latest_task(workspace_id, kind, subject)) and task.active):
        task = Task(workspace_id=workspace_id, kind=kind, subject=subject, started_by=started_by, arguments=arguments)
        db.session.add(task)
        db.session.flush()
        wake_runner_after_commit()
    return task


def latest_task(workspace_id: int, kind: str, subject: str) -> Task | None:
    return db.session.scalar(newest_first(Task, workspace_id=workspace_id, kind=kind, subject=subject).limit(1))


def stop_task(task: Task) -> None:
    if task.active:
        end_tasks(Task.id == task.id, state="failed", problem=STOPPED_BY_HAND)


def end_tasks(which: ColumnElement[bool], **columns: Any) -> bool:
    """False if none of them was active any more."""
    ending = update(Task).where(which, Task.state.in_(ACTIVE)).values(arguments={}, lease_owner=None, **columns)
    return bool(db.session.scalars(ending.returning(Task.id)).all())


def seconds_left(task: Task) -> float | None:
    if not (task.claimed_at and 0 < task.done < task.total):
        return None
    return (now() - task.claimed_at).total_seconds() * (task.total - task.done) / task.done
