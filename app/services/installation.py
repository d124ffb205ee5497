"""One installation: its data folder, its keys, its database and its engine."""

from filelock import FileLock
from flask import Flask, current_app

from app.core.errors import InputError
from app.engine.engine import Engine
from app.models import store
from app.models.keys import KEY_FILE, Keys, generate_key
from app.settings import Settings


def open_installation(settings: Settings) -> Flask:
    """An app with no pages, ready for the services to work in. It starts no thread."""
    folder = settings.folder
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / "start.lock").touch()
    except OSError as error:
        raise InputError(f"Cannot use {folder} for data: {error.strerror}. Set PROOFDESK_DATA to another.") from error

    app = Flask("app")
    store.connect(app, settings)
    with app.app_context(), FileLock(folder / "start.lock"):
        revision = store.stored_revision()
        if not (folder / KEY_FILE).exists():
            if revision:
                raise InputError(f"{folder / KEY_FILE} is missing, and the database cannot be read without it.")
            generate_key(folder)
        store.migrate(revision)
    app.extensions |= {"settings": settings, "keys": Keys(folder), "engine": Engine(_start_fixture)}
    return app


def settings() -> Settings:
    found: Settings = current_app.extensions["settings"]
    return found


def engine() -> Engine:
    found: Engine = current_app.extensions["engine"]
    return found


async def _start_fixture() -> int:
    # Most runs never need it.
    from app.fixture.server import listen

    return await listen()
