"""One installation: its data folder, its keys, its database and its engine."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from blinker import Signal
from filelock import FileLock
from flask import Flask, current_app
from sqlalchemy import Connection, insert
from sqlalchemy.exc import DBAPIError

from app.core.errors import InputError
from app.engine.engine import Engine
from app.models import Workspace, db, store
from app.models.keys import KEY_FILE, Keys, generate_key
from app.models.transactions import after_commit
from app.settings import Settings

log = logging.getLogger(__name__)

# Sent, with the app, when there is something for the job runner to pick up.
queued = Signal()

_SHORTEST_KEY = 32
_UPGRADE_COPY = "before-upgrade-{}.db"


def open_installation(settings: Settings) -> Flask:
    """An app with no pages, ready for the services to work in. It starts no thread."""
    folder, app = settings.folder, bare_app(settings)
    with app.app_context(), starting(settings):
        if not settings.database_url and not (folder / store.DATABASE_FILE).exists():
            (folder / store.DATABASE_FILE).touch(mode=0o600)
        with store.exclusive_transaction(db.engine) as connection:
            revision = store.stored_revision(connection)
            if revision is None and not (folder / KEY_FILE).exists():
                generate_key(folder)
            keys = matching_keys(folder, connection if revision else None)
            if revision != store.latest_revision():
                _upgrade(connection, folder, revision)
            if revision is None:
                connection.execute(insert(store.KeyMark).values(signer=keys.signer.fingerprint))
                # Here, so that two processes that start at once do not each make a first one.
                connection.execute(insert(Workspace))
    app.extensions |= {"settings": settings, "keys": keys, "engine": Engine(_start_fixture)}
    return app


def bare_app(settings: Settings) -> Flask:
    """An app that is configured for the database, and has not yet opened it."""
    app = Flask("app")
    store.connect(app, settings)
    return app


@contextmanager
def starting(settings: Settings) -> Iterator[None]:
    """Keeps other processes from starting on this folder. Raises InputError if it or the database cannot be used."""
    folder = settings.folder
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(folder / "start.lock"):
            yield
    except OSError as error:
        raise InputError(
            f"Cannot use {folder} for data: {error.strerror}. Put that right, or set PROOFDESK_DATA to another folder."
        ) from error
    except DBAPIError as error:
        raise unusable(settings, error) from None


def unusable(settings: Settings, error: DBAPIError) -> InputError:
    if settings.database_url:
        return InputError(
            f"{store.explain_error(error)} Check DATABASE_URL, and that the PostgreSQL server is running."
        )
    return InputError(f"Cannot use {settings.folder / store.DATABASE_FILE}. {store.explain_error(error)}")


def matching_keys(folder: Path, database: Connection | None) -> Keys:
    """With another key, stored credentials could not be read and new reports would have another signer."""
    file = folder / KEY_FILE
    advice = "Copy this database's own key there, from its first data folder or from a backup."
    if not file.exists():
        raise InputError(f"{file} is missing, and the database cannot be read without it. {advice}")
    keys = Keys(folder)
    if database is None:
        if len(file.read_bytes().strip()) < _SHORTEST_KEY:
            raise InputError(f"{file} is too short to be a key. Delete it, and a new one will be made.")
    elif store.marked_signer(database) != keys.signer.fingerprint:
        raise InputError(f"{file} is not the key that this database was made with. {advice}")
    return keys


def _upgrade(connection: Connection, folder: Path, revision: str | None) -> None:
    if revision and connection.dialect.name == "sqlite":
        copy = folder / _UPGRADE_COPY.format(revision)
        # One that is there already is from an upgrade that failed or was undone, and may be out of date.
        (draft := copy.with_suffix(".new")).unlink(missing_ok=True)
        store.snapshot(connection, draft)
        draft.replace(copy)
        log.warning("Upgrading the database. A copy of it as it was is in %s; delete that when all is well", copy)
    store.migrate(connection)


def upgrade_copies() -> list[Path]:
    return sorted(settings().folder.glob(_UPGRADE_COPY.format("*")))


def settings() -> Settings:
    found: Settings = current_app.extensions["settings"]
    return found


def engine() -> Engine:
    found: Engine = current_app.extensions["engine"]
    return found


def wake_runner_after_commit() -> None:
    after_commit(partial(queued.send, current_app._get_current_object()))  # type: ignore[attr-defined]


async def _start_fixture() -> int:
    # Most runs never need it.
    from app.fixture.server import listen

    return await listen()
