"""What is archived, and what is remembered of erased reports, runs and suite versions."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0007"


def upgrade() -> None:
    _create(
        "archive_entries",
        *_agent("archive_entries", ondelete="CASCADE"),
        sa.Column("suite_name", sa.Text()),
        sa.Column("version", sa.Integer()),
        sa.Column("archived_by", sa.Text()),
    )
    _create(
        "erased_reports",
        *_agent("erased_reports"),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("sha256", sa.Text(), nullable=False),
        sa.Column("token_sha256", sa.Text(), nullable=False),
        sa.UniqueConstraint("sha256", name="uq_erased_reports_sha256"),
        sa.UniqueConstraint("token_sha256", name="uq_erased_reports_token_sha256"),
    )
    _create(
        "erased_runs",
        *_agent("erased_runs"),
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("address_sha256", sa.Text(), nullable=False),
    )
    _create(
        "erased_versions",
        sa.Column("suite_name", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
    )
    for table in ("archive_entries", "erased_reports", "erased_runs"):
        op.create_index(f"ix_{table}_agent_id", table, ["agent_id"])


def _agent(table: str, ondelete: str | None = None) -> list[Any]:
    reference = sa.ForeignKeyConstraint(["agent_id"], ["agents.id"], name=f"fk_{table}_agent_id", ondelete=ondelete)
    return [sa.Column("agent_id", sa.Integer()), reference]


def _create(table: str, *own: Any) -> None:
    op.create_table(
        table,
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("workspace_id", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        *own,
        sa.ForeignKeyConstraint(["workspace_id"], ["workspaces.id"], name=f"fk_{table}_workspace_id"),
        sa.PrimaryKeyConstraint("id", name=f"pk_{table}"),
        sqlite_autoincrement=True,
    )
    op.create_index(f"ix_{table}_workspace_id", table, ["workspace_id"])
