"""Connects an app to its database, and brings that database up to date."""

import sqlite3
from pathlib import Path
from typing import Any

from flask import Flask
from sqlalchemy import event, inspect, text

import migrations
from app.core.errors import InputError
from app.models.base import db
from app.settings import Settings

DATABASE_FILE = "proofdesk.db"
_MIGRATIONS = Path(migrations.__file__).parent
_BUSY_SECONDS = 15


def connect(app: Flask, settings: Settings) -> None:
    app.config["SQLALCHEMY_DATABASE_URI"] = settings.database_url or f"sqlite:///{settings.folder / DATABASE_FILE}"
    # Statements carry conversations, which must not reach a log by way of an error message.
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {"hide_parameters": True, "pool_size": 10, "max_overflow": 40}
    db.init_app(app)
    with app.app_context():
        if db.engine.name == "sqlite":
            event.listen(db.engine, "connect", _configure_sqlite)


def _configure_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    # FULL, because an action's "sending" mark has to survive a power cut.
    for pragma in (f"busy_timeout={_BUSY_SECONDS * 1000}", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def stored_revision() -> str | None:
    with db.engine.connect() as connection:
        if not inspect(connection).has_table("alembic_version"):
            return None
        revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
        return revision


def migrate(revision: str | None) -> None:
    known = sorted(path.name.partition("_")[0] for path in (_MIGRATIONS / "versions").glob("[0-9]*.py"))
    if revision == known[-1]:
        return
    if revision and revision not in known:
        raise InputError("This database was written by a newer Proofdesk. Upgrade Proofdesk to open it.")
    # Alembic takes longer to import than a short run takes to finish, so it is left alone when there is nothing to do.
    from alembic import command, config

    setup = config.Config()
    setup.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(setup, "head")
