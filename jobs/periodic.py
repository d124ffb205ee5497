"""Recurring work. The runner calls each job of `EVERY_SECONDS` that often, in an app context."""

from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import TypeVar

from sqlalchemy import Select

from app.models import db
from app.models.notifications import Delivery
from app.models.transactions import RowDeleted
from app.services.graders.panel import GraderRemoved
from app.services.installation import settings
from app.services.notifications import sending
from app.services.notifications.announcing import announce_runs, workspaces_with_news
from app.services.notifications.transports import SendResult
from app.services.reports.measurements import record_measurement, unmeasured_runs
from app.services.reports.timestamps import ask_for, next_due_timestamp
from app.services.schedules.scheduled_runs import due_schedules, fire_or_pause
from app.services.schedules.spot_checks import due_verifications, start_spot_check
from jobs import retention
from jobs.leases import forget_ended_workers

Row = TypeVar("Row")


def _commit_each(query: Select[Row], work: Callable[[Row], None]) -> None:
    """Works on each row that the query finds, in a transaction of its own."""
    key = query.column_descriptions[0]["entity"].id
    for row_id in db.session.scalars(query.with_only_columns(key)).all():
        # Asked again: the rows before it took time, and it may have been changed or deleted meanwhile.
        db.session.expire_all()
        if row := db.session.scalar(query.where(key == row_id)):
            try:
                work(row)
                db.session.commit()
            except (RowDeleted, GraderRemoved):
                db.session.rollback()


def fire_schedules() -> None:
    _commit_each(due_schedules(), fire_or_pause)


def spot_check() -> None:
    _commit_each(unmeasured_runs(), record_measurement)
    _commit_each(due_verifications(), start_spot_check)


def timestamp() -> None:
    if url := settings().timestamp_url:
        _commit_each(next_due_timestamp(), lambda due: ask_for(due, url))


def notify() -> None:
    """Each channel has one message under way at a time, and waits for no other channel."""
    under_way: dict[Future[SendResult], Delivery] = {}
    # A channel that fails is skipped until the next call, so that a dead one cannot delay a shutdown.
    failed: set[int] = set()
    while True:
        _commit_each(workspaces_with_news(), lambda workspace: announce_runs(workspace.id))
        for delivery in sending.due_deliveries(failed | {each.channel_id for each in under_way.values()}):
            claimed = sending.claim(delivery)
            db.session.commit()
            if claimed:
                under_way[sending.send(delivery)] = delivery
                # It must stay as it was claimed, even if its row is changed or removed during the attempt.
                db.session.expunge(delivery)
        if not under_way:
            return
        for future in wait(under_way, 1, FIRST_COMPLETED).done:
            delivery = under_way.pop(future)
            if not sending.record_attempt(delivery, future).delivered:
                failed.add(delivery.channel_id)
            db.session.commit()


EVERY_SECONDS: dict[Callable[[], object], int] = {
    timestamp: 2,
    notify: 5,
    fire_schedules: 10,
    spot_check: 10,
    lambda: forget_ended_workers(settings().folder): 600,
    retention.run: 3600,
}
