"""Run by Alembic, on the connection and in the transaction that app.models.store.migrate hands it."""

from alembic import context

from app.models import db

context.configure(context.config.attributes["connection"], target_metadata=db.metadata, render_as_batch=True)
with context.begin_transaction():
    context.run_migrations()
