"""Claims errands and sees each to its end."""

import logging
import threading
from collections.abc import Coroutine
from concurrent.futures import wait
from importlib import import_module
from typing import Any, TypeVar

from sqlalchemy import select, update

from app.core.clock import now
from app.core.errors import InputError
from app.graders.model import NoAnswer
from app.models import db
from app.models.errands import ACTIVE, Errand
from app.services.errands import end_errands
from app.services.installation import engine
from jobs.leases import LeaseLost, Worker

log = logging.getLogger(__name__)

T = TypeVar("T")

_BEAT_SECONDS = 0.5
_INTERRUPTED = "Proofdesk was stopped before this was finished. Start it again."


def claim_errands(worker: Worker, room: int) -> list[int]:
    """Takes up to `room` queued errands, and fails those whose process has gone silent."""
    claimed: list[int] = []
    active = select(Errand.id, Errand.state, Errand.lease_until).where(Errand.state.in_(ACTIVE)).order_by(Errand.id)
    for errand_id, state, lease_until in db.session.execute(active).all():
        if lease_until and lease_until < now():
            end_errands((Errand.id == errand_id) & (Errand.lease_until < now()), state="failed", problem=_INTERRUPTED)
        elif state == "queued" and len(claimed) < room:
            claim = update(Errand).filter_by(id=errand_id, state="queued")
            claim = claim.values(state="working", claimed_at=now(), **worker.lease())
            claimed += db.session.scalars(claim.returning(Errand.id))
            db.session.commit()
    return claimed


class Attendant:
    """Runs one claimed errand. Its progress is `done` of `total`, which may be set from any thread or coroutine."""

    def __init__(self, errand_id: int, worker: Worker, closing: threading.Event) -> None:
        self.done = self.total = 0
        self._id, self._worker, self._closing = errand_id, worker, closing
        self._ours = (Errand.id == errand_id) & (Errand.lease_owner == worker.name)

    def attend(self) -> None:
        errand = db.session.get_one(Errand, self._id)
        try:
            result = import_module(f"jobs.errands.{errand.kind}").run(errand, self)
            end_errands(self._ours, state="done", result=result, done=self.done, total=self.total)
        except LeaseLost:
            db.session.rollback()
        except (InputError, NoAnswer) as error:
            self._fail(str(error))
        except Exception:
            log.exception("Errand %s failed", self._id)
            self._fail("This is a fault in Proofdesk, and its log has the details. Try again.")

    def wait_for(self, work: Coroutine[Any, Any, T]) -> T:
        """Runs `work` on the engine, and drops it if the errand is stopped. It commits, so add rows last."""
        future = engine().submit(work)
        try:
            self._beat()
            while not wait([future], _BEAT_SECONDS).done:
                self._beat()
            return future.result()
        finally:
            future.cancel()

    def _beat(self) -> None:
        if self._closing.is_set():
            raise InputError(_INTERRUPTED)
        renewal = update(Errand).where(self._ours).values(done=self.done, total=self.total, **self._worker.lease())
        if db.session.scalar(renewal.returning(Errand.id)) is None:
            raise LeaseLost
        db.session.commit()

    def _fail(self, problem: str) -> None:
        db.session.rollback()
        end_errands(self._ours, state="failed", problem=problem)
