"""Run by Alembic, inside an app context."""

from alembic import context

from app.models import db

with db.engine.connect() as connection:
    if connection.dialect.name == "sqlite":
        # The driver would otherwise commit each schema change by itself, and a crash would leave half a migration.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    context.configure(connection, target_metadata=db.metadata, render_as_batch=True)
    with context.begin_transaction():
        context.run_migrations()
    connection.commit()
