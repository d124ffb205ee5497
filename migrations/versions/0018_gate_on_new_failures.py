"""A run says whether it passed the gate on new failures, and a result how it fared on its second look."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0016"


def upgrade() -> None:
    op.add_column("runs", sa.Column("passed_gate", sa.Boolean()))
    # It is read for failures only, which is not worth rewriting the table to put it before the record.
    op.add_column("results", sa.Column("second_look", sa.Text()))
