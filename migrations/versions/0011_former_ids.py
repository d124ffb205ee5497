"""A draft's scenario remembers the id that it had before an edit, so that publishing can find its earlier form."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("draft_scenarios", sa.Column("former_id", sa.Text()))
