"""A report keeps its PDF, which is append-only as the report is, and its timestamp."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0011"


def upgrade() -> None:
    _create(
        "report_pdfs",
        sa.Column("sha256", sa.Text(), nullable=False),
        sa.Column("contents", sa.LargeBinary(), nullable=False),
        sa.UniqueConstraint("sha256", name="uq_report_pdfs_sha256"),
    )
    _create(
        "timestamps",
        sa.Column("due_at", sa.DateTime()),
        sa.Column("problem", sa.Text()),
        sa.Column("reply", sa.LargeBinary()),
    )
    op.create_index("ix_timestamps_due_at", "timestamps", ["due_at"])
    op.add_column("erased_reports", sa.Column("pdf_sha256", sa.Text()))
    op.create_index("ix_erased_reports_pdf_sha256", "erased_reports", ["pdf_sha256"])
    if op.get_bind().dialect.name == "sqlite":
        refuse = "BEGIN SELECT RAISE(ABORT, 'report_pdfs is append-only'); END"
        unless_erasing = "WHEN NOT EXISTS (SELECT 1 FROM workspaces WHERE id = OLD.workspace_id AND erasing)"
        actions = {"update": refuse, "delete": f"{unless_erasing} {refuse}"}
    else:
        each = {"update": "ROW", "delete": "ROW", "truncate": "STATEMENT"}
        actions = {change: f"FOR EACH {unit} EXECUTE FUNCTION append_only()" for change, unit in each.items()}
    for change, action in actions.items():
        op.execute(f"CREATE TRIGGER report_pdfs_no_{change} BEFORE {change} ON report_pdfs {action}")


def _create(table: str, *own: Any) -> None:
    op.create_table(
        table,
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("workspace_id", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("report_id", sa.Integer(), nullable=False),
        *own,
        sa.ForeignKeyConstraint(["workspace_id"], ["workspaces.id"], name=f"fk_{table}_workspace_id"),
        sa.ForeignKeyConstraint(["report_id"], ["reports.id"], name=f"fk_{table}_report_id"),
        sa.UniqueConstraint("report_id", name=f"uq_{table}_report_id"),
        sa.PrimaryKeyConstraint("id", name=f"pk_{table}"),
        sqlite_autoincrement=True,
    )
    op.create_index(f"ix_{table}_workspace_id", table, ["workspace_id"])
