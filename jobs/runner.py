"""The embedded job runner: one APScheduler tick that claims due work, and threads that do it."""

import logging
import threading
from collections.abc import Callable

from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.schedulers.background import BackgroundScheduler
from flask import Flask
from sqlalchemy import select
from sqlalchemy.exc import DBAPIError

from app.core.clock import now
from app.models import Run, db
from app.models.runs import ACTIVE_STATES
from app.models.store import trouble
from app.services.installation import queued
from jobs.attendant import Attendant, claim_errands
from jobs.chores import notifications, retention, schedules, trust, workers
from jobs.execution import SHUTDOWN, execute
from jobs.leases import Worker

log = logging.getLogger(__name__)

_RUNS_AT_ONCE = 16
_ERRANDS_AT_ONCE = 8
_TICK_SECONDS = 2
_CHORES = (notifications, retention, schedules, trust, workers)


class Runner:
    def __init__(self, app: Flask) -> None:
        self._app = app
        self._worker = Worker(app.extensions["settings"].folder)
        self._working: set[int] = set()
        self._errands: set[int] = set()
        self._closing = threading.Event()
        self._scheduler = BackgroundScheduler(
            # The tick has a thread of its own, so that long runs cannot starve it.
            executors={
                "default": ThreadPoolExecutor(1),
                "work": ThreadPoolExecutor(_RUNS_AT_ONCE),
                "errands": ThreadPoolExecutor(_ERRANDS_AT_ONCE),
                "chores": ThreadPoolExecutor(len(_CHORES)),
            },
            job_defaults={"misfire_grace_time": None, "coalesce": True},
            timezone="UTC",
        )

    def start(self) -> None:
        logging.getLogger("apscheduler").setLevel(logging.ERROR)
        self._scheduler.start()
        self._scheduler.add_job(self._in_context, "interval", [self._tick], seconds=_TICK_SECONDS)
        for chore in _CHORES:
            self._scheduler.add_job(
                self._in_context,
                "interval",
                [chore.run],
                seconds=chore.EVERY_SECONDS,
                executor="chores",
                next_run_time=now(),
            )
        queued.connect(self._wake, self._app)
        self._wake()

    def stop(self) -> None:
        """Lets conversations that may change real data finish. Runs go back in the queue for the next start."""
        self._closing.set()
        queued.disconnect(self._wake)
        self._scheduler.pause()
        for executor in ("default", "work", "errands", "chores"):
            self._scheduler.remove_executor(executor)
        self._scheduler.shutdown()
        self._worker.retire()

    def _wake(self, _: object = None) -> None:
        if not self._closing.is_set():
            self._scheduler.add_job(self._in_context, args=[self._tick])

    def _in_context(self, job: Callable[..., None], *args: int) -> None:
        with self._app.app_context():
            try:
                job(*args)
            except DBAPIError as error:
                log.error("The database refused a job, which will be tried again. %s", trouble(error))

    def _tick(self) -> None:
        self._claim_runs()
        room = 0 if self._closing.is_set() else _ERRANDS_AT_ONCE - len(self._errands)
        for errand_id in claim_errands(self._worker, room):
            self._errands.add(errand_id)
            self._scheduler.add_job(self._in_context, args=[self._attend, errand_id], executor="errands")

    def _claim_runs(self) -> None:
        waiting = db.session.scalars(select(Run).where(Run.state.in_(ACTIVE_STATES)).order_by(Run.id)).all()
        busy_agents = {run.agent_id for run in waiting if run.state == "running"}
        for run in waiting:
            if self._closing.is_set() or len(self._working) >= _RUNS_AT_ONCE:
                return
            if run.id in self._working or (run.state == "queued" and run.agent_id in busy_agents):
                continue
            if self._worker.claim(run):
                busy_agents.add(run.agent_id)
                self._working.add(run.id)
                self._scheduler.add_job(self._in_context, args=[self._execute, run.id], executor="work")

    def _execute(self, run_id: int) -> None:
        try:
            execute(run_id, self._worker, lambda: SHUTDOWN if self._closing.is_set() else None)
        finally:
            self._working.discard(run_id)
        self._wake()

    def _attend(self, errand_id: int) -> None:
        try:
            Attendant(errand_id, self._worker, self._closing).attend()
        finally:
            self._errands.discard(errand_id)
        self._wake()
