"""The database itself keeps policy versions, published suites, sealed reports and measurements as written.

SQLite drops a table's triggers with the table, so a migration that rebuilds one of these must make them again.
"""

from alembic import op

revision = "0002"
down_revision = "0001"

_TABLES = ("policy_versions", "suites", "scenarios", "reports", "trust_measurements")
_ERASING = "EXISTS (SELECT 1 FROM workspaces WHERE id = OLD.workspace_id AND erasing)"


def upgrade() -> None:
    if op.get_bind().dialect.name == "sqlite":
        _on_sqlite()
    else:
        _on_postgresql()


def _on_sqlite() -> None:
    for table in _TABLES:
        refuse = f"BEGIN SELECT RAISE(ABORT, '{table} is append-only'); END"
        op.execute(f"CREATE TRIGGER {table}_no_update BEFORE UPDATE ON {table} {refuse}")
        op.execute(f"CREATE TRIGGER {table}_no_delete BEFORE DELETE ON {table} WHEN NOT {_ERASING} {refuse}")


def _on_postgresql() -> None:
    op.execute(f"""
        CREATE FUNCTION append_only() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            IF TG_OP = 'DELETE' AND {_ERASING} THEN
                RETURN OLD;
            END IF;
            RAISE integrity_constraint_violation USING MESSAGE = TG_TABLE_NAME || ' is append-only';
        END $$
    """)
    for table in _TABLES:
        for change, each in (("update", "ROW"), ("delete", "ROW"), ("truncate", "STATEMENT")):
            op.execute(
                f"CREATE TRIGGER {table}_no_{change} BEFORE {change} ON {table} "
                f"FOR EACH {each} EXECUTE FUNCTION append_only()"
            )
