"""For tests of what happens when someone gets round the database's guard."""

from sqlalchemy import text

from app.models import db


def allow_updates(table):
    """Drops the trigger that keeps the table append-only. Call it in an app context."""
    on = f" ON {table}" if db.engine.name == "postgresql" else ""
    db.session.execute(text(f"DROP TRIGGER IF EXISTS {table}_no_update{on}"))
    db.session.commit()
