"""For tests of what happens when someone gets round the database's guard."""

from sqlalchemy import text

from app.models import db


def allow_tampering(table):
    """Drops the triggers that keep the table append-only. Call it in an app context."""
    on = f" ON {table}" if db.engine.name == "postgresql" else ""
    for change in ("update", "delete"):
        db.session.execute(text(f"DROP TRIGGER IF EXISTS {table}_no_{change}{on}"))
    db.session.commit()
