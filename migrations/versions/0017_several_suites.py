"""A run, its report and a schedule may cover several suites."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    # Alembic would rebuild the table on SQLite, which fails while other tables refer to its rows.
    op.execute("ALTER TABLE runs ADD COLUMN lead_id INTEGER CONSTRAINT fk_runs_lead_id REFERENCES runs (id)")
    op.create_index("ix_runs_lead_id", "runs", ["lead_id"])
    op.add_column("reports", sa.Column("parts", sa.JSON()))
    op.add_column("schedules", sa.Column("later_suite_ids", sa.JSON()))
