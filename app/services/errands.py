"""Errands: work for a model that a page starts, and then polls until it has ended.

A kind of errand is a module under jobs/errands/, named for the kind, with one function:
`run(errand, attendant)`. It waits on models with `attendant.wait_for`, which keeps its claim alive, and may keep
`attendant.done` and `attendant.total` up to date. Rows that it adds after its last wait are committed with the state
"done" or not at all, and what it returns becomes `errand.result`.

An InputError or NoAnswer ends it as "failed", with that message as `errand.problem`. A page calls `start_errand` and,
while `latest_errand(...).active`, shows the `waiting` macro of templates/errands/waiting.html. An errand is run at
most once: after a crash or a shutdown it has failed, and a person starts another.
"""

from typing import Any

from sqlalchemy import ColumnElement, select, update
from sqlalchemy.exc import IntegrityError

from app.core.clock import now
from app.models import db
from app.models.errands import ACTIVE, Errand
from app.services.installation import wake_runner
from app.services.wording import STOPPED_BY_HAND


def start_errand(workspace_id: int, kind: str, subject: str, started_by: str, **arguments: Any) -> None:
    """`subject` says what it is about, such as an agent's id. While one is active for it, no second is started."""
    db.session.add(
        Errand(workspace_id=workspace_id, kind=kind, subject=subject, started_by=started_by, arguments=arguments)
    )
    try:
        db.session.commit()
    except IntegrityError:
        db.session.rollback()
    wake_runner()


def latest_errand(workspace_id: int, kind: str, subject: str) -> Errand | None:
    query = select(Errand).filter_by(workspace_id=workspace_id, kind=kind, subject=subject)
    return db.session.scalar(query.order_by(Errand.id.desc()).limit(1))


def stop_errand(errand: Errand) -> None:
    end_errands(Errand.id == errand.id, state="failed", problem=STOPPED_BY_HAND)


def end_errands(which: ColumnElement[bool], **columns: Any) -> None:
    """Commits the session with the ending. If none of them was active any more, the session is rolled back."""
    ending = update(Errand).where(which, Errand.state.in_(ACTIVE)).values(arguments={}, lease_owner=None, **columns)
    if db.session.scalars(ending.returning(Errand.id)).all():
        db.session.commit()
    else:
        db.session.rollback()


def seconds_left(errand: Errand) -> float | None:
    if not (errand.claimed_at and 0 < errand.done < errand.total):
        return None
    return (now() - errand.claimed_at).total_seconds() * (errand.total - errand.done) / errand.done
