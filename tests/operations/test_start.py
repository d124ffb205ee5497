import socket
import sqlite3
import stat
import sys
from contextlib import closing

import httpx
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import insert, text

from app.core import limits
from app.core.errors import InputError
from app.models import Workspace, db, store
from app.models.keys import Keys, generate_key
from app.models.tables import all_tables
from app.services.installation import bare_app
from app.settings import Settings
from tests.operations.store import opened, rows
from tests.project import command


def refusal():
    ran = command("reset-password", "someone@example.com")
    assert ran.exit_code == 2
    return ran.output


def test_the_migrations_give_exactly_the_schema_of_the_models(data):
    assert all_tables()
    with opened() as session:
        context = MigrationContext.configure(session.connection(), opts={"compare_server_default": True})
        assert compare_metadata(context, db.metadata) == []


@pytest.fixture
def old(tmp_path):
    """A data folder at the first migration, with one workspace."""
    (folder := tmp_path / "old?%20").mkdir()
    generate_key(folder)
    with bare_app(Settings(data=folder, database_url=None)).app_context():
        with db.engine.begin() as connection:
            store.migrate(connection, "0001")
            connection.execute(insert(store.KeyMark).values(signer=Keys(folder).signer.fingerprint))
            connection.execute(insert(Workspace).values(name="Kept"))
        db.engine.dispose()
    return folder


def read(file, query):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return connection.execute(query).fetchall()


@pytest.mark.sqlite_only
def test_an_older_database_is_copied_and_then_upgraded(old):
    state = "SELECT version_num, name FROM alembic_version, workspaces"

    assert rows(state, data=old) == [(store.latest_revision(), "Kept")]
    assert read(old / "before-upgrade-0001.db", state) == [("0001", "Kept")]
    assert stat.S_IMODE((old / "before-upgrade-0001.db").stat().st_mode) == 0o600


@pytest.mark.sqlite_only
def test_an_upgrade_that_fails_part_way_changes_nothing(old):
    read(old / "proofdesk.db", "CREATE TRIGGER reports_no_delete AFTER INSERT ON users BEGIN SELECT 1; END")
    with pytest.raises(InputError, match="already exists"):
        rows("SELECT 1", data=old)

    assert read(old / "proofdesk.db", "SELECT name FROM sqlite_master WHERE type = 'trigger'") == [
        ("reports_no_delete",)
    ]


def test_a_database_from_a_newer_version_is_refused(data):
    with opened() as session:
        session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
        session.commit()

    assert "written by a newer Proofdesk" in refusal()


def test_a_wrong_or_missing_key_is_refused_and_not_replaced(data):
    key = data / "secret.key"
    right = key.read_text()
    key.write_text("0" * 64)
    assert "is not the key that this database was made with" in refusal()

    key.unlink()
    assert ("secret.key is missing" in refusal(), key.exists()) == (True, False)

    key.write_text(f"{right}\n")
    assert "No account has the address" in refusal()


@pytest.mark.sqlite_only
def test_a_damaged_database_is_named(data):
    (data / "proofdesk.db").write_bytes(b"Not a database. " * 100)

    assert "The database is damaged" in refusal()


def test_postgresql_out_of_reach_is_explained_without_its_password(data, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("DATABASE_URL", f"postgresql://me:hunter22@127.0.0.1:{deaf.getsockname()[1]}/proofdesk")
        said = refusal()

    assert ("Connection refused" in said, "Check DATABASE_URL" in said, "hunter22" in said) == (True, True, False)


def test_postgresql_without_its_driver_says_what_to_install(data, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", f"postgres:///proofdesk?host={data}")
    monkeypatch.setitem(sys.modules, "psycopg", None)

    assert "[postgres]" in refusal()


def test_postgresql_in_another_encoding_is_refused(data, postgres, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", postgres.create(encoding="LATIN1"))

    assert "not in UTF-8" in refusal()


def test_two_servers_can_start_at_once_on_a_new_store(migrated, request, start, tmp_path, monkeypatch):
    servers = []
    if migrated.database_url:
        monkeypatch.setenv("DATABASE_URL", request.getfixturevalue("postgres").create())
    for machine in "ab":
        # On PostgreSQL they have the same key in folders of their own, as on two machines.
        folder = tmp_path / (machine if migrated.database_url else "new")
        if migrated.database_url:
            folder.mkdir()
            (folder / "secret.key").write_text("1" * 64)
        monkeypatch.setenv("PROOFDESK_DATA", str(folder))
        servers.append(start())
    for server in servers:
        server.says("/setup/")

    assert (len(rows("SELECT * FROM key_mark")), len(rows("SELECT id FROM workspaces"))) == (1, 1)


def test_a_nul_in_a_form_is_only_a_wrong_address(site):
    assert site.stranger().post("/sign-in", {"email": "a\0@example.com", "password": "x"}).status_code == 422


@pytest.mark.sqlite_only
def test_the_server_prints_links_at_its_public_address_and_refuses_huge_bodies(start, monkeypatch):
    monkeypatch.setenv("PROOFDESK_BASE_URL", "https://proofdesk.example")
    server = start()
    server.says(r"https://proofdesk\.example/setup/[\w-]{32}")
    local = httpx.URL(server.says(r"http://127\.0\.0\.1:\d+"))

    with httpx.Client(base_url=local, trust_env=False) as client:
        assert client.get("/healthz").json() == {"status": "ok"}
        too_large = client.post("/sign-in", data={"email": "x" * limits.FILE_BYTES})
        assert (too_large.status_code, "up to 20 MB" in too_large.text) == (413, True)
    with socket.create_connection((local.host, local.port), timeout=20) as connection:
        connection.sendall(b"POST /sign-in HTTP/1.1\r\nHost: here\r\nContent-Length: 9000000000\r\n\r\n")
        assert b" 413 " in connection.recv(100)


@pytest.mark.sqlite_only
def test_wsgi_prints_a_set_up_link_that_works(start, new_site):
    printed = start(sys.executable, "-c", "import wsgi").says(r"/setup/\S+")

    assert new_site.stranger().get(printed).status_code == 200
