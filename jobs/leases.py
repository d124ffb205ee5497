"""Which process is working on which run. A run is claimed by a conditional update, and every write checks the claim."""

import secrets
from datetime import timedelta
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import func, select, update
from sqlalchemy.exc import IntegrityError

from app.core.clock import now
from app.models import Result, Run, db

_LEASE = timedelta(seconds=60)


class LeaseLost(Exception):
    """Another process has taken the run over. Nothing more may be written for it from here."""


class Worker:
    """This process. It holds a file lock for as long as it lives, so that others can tell at once when it has died."""

    def __init__(self, data: Path) -> None:
        self.name = secrets.token_hex(8)
        self._folder = data / "workers"
        self._folder.mkdir(exist_ok=True)
        self._lock = FileLock(self._folder / self.name, thread_local=False)
        self._lock.acquire()

    def retire(self) -> None:
        self._lock.release()
        (self._folder / self.name).unlink(missing_ok=True)

    def lease(self) -> dict[str, Any]:
        """The columns that reserve a run for this process."""
        return {"lease_owner": self.name, "lease_until": now() + _LEASE}

    def is_free(self, run: Run) -> bool:
        """Whether nobody alive is working on the run or has reserved it."""
        if run.lease_owner is None or run.lease_until is None:
            return True
        path = self._folder / run.lease_owner
        if not path.exists():
            # A process on another machine, which can only be judged by its silence.
            return run.lease_until < now()
        try:
            with FileLock(path, blocking=False):
                pass
        except Timeout:
            return False
        db.session.execute(update(Run).filter_by(lease_owner=run.lease_owner).values(lease_until=now()))
        db.session.commit()
        path.unlink(missing_ok=True)
        return True

    def claim(self, run: Run) -> bool:
        """False if the run is someone else's, or its agent is busy with another."""
        reserved = run.lease_owner == self.name
        if not run.active or not (reserved or self.is_free(run)):
            return False
        done = select(func.count(Result.outcome)).filter_by(run_id=run.id).scalar_subquery()
        unchanged = update(Run).filter_by(id=run.id, state=run.state, lease_owner=run.lease_owner)
        claim = unchanged.values(state="running", claimed_at=now(), done_when_claimed=done, **self.lease())
        try:
            claimed = db.session.scalar(claim.returning(Run.id)) is not None
            db.session.commit()
        except IntegrityError:
            db.session.rollback()
            return False
        return claimed

    def write(self, run_id: int, **columns: Any) -> bool:
        """Begins a transaction by renewing the lease. Returns whether a stop has been asked for. Raises LeaseLost."""
        ours = update(Run).filter_by(id=run_id, state="running", lease_owner=self.name)
        stop_asked = db.session.connection().scalar(ours.values(self.lease() | columns).returning(Run.stop_asked))
        if stop_asked is None:
            db.session.rollback()
            raise LeaseLost
        return bool(stop_asked)

    def release(self, run_id: int, **columns: Any) -> None:
        self.write(run_id, lease_owner=None, lease_until=None, **columns)

    def stop_if_abandoned(self, run: Run) -> None:
        """Frees the agent of a run whose process died. The run can be resumed."""
        if run.active and run.lease_owner and self.is_free(run):
            abandoned = update(Run).filter_by(id=run.id, state=run.state, lease_owner=run.lease_owner)
            reason = "The process that was running it ended unexpectedly."
            db.session.execute(
                abandoned.values(state="stopped", stop_cause="crash", stop_reason=reason, lease_owner=None)
            )
            db.session.commit()
