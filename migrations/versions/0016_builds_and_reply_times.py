"""A run names the build that it tested, and a result keeps its reply times, which outlive the conversation."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("runs", sa.Column("build", sa.Text()))
    on_sqlite = op.get_bind().dialect.name == "sqlite"
    with op.batch_alter_table("results", recreate="always" if on_sqlite else "never") as table:
        # SQLite reads through a long record to reach any column after it.
        table.add_column(sa.Column("reply_milliseconds", sa.JSON()), insert_before="record" if on_sqlite else None)
