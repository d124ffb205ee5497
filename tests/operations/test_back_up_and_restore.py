import random
import stat
import threading
import zipfile

import pytest
from sqlalchemy import select

from app.models import Agent, Report
from app.models.tables import all_tables
from tests.operations.store import opened, rows
from tests.project import command
from tests.servers import until


@pytest.fixture
def backup(project, tmp_path):
    project.connect(headers={"Authorization": "Bearer the-agents-own-key"})
    project.run(), project.run()
    file = tmp_path / "backup.zip"
    assert command("backup", str(file)).exit_code == 0
    return file


@pytest.fixture
def move(request, tmp_path, monkeypatch):
    """To an empty data folder and an empty store."""

    def to(store="sqlite"):
        monkeypatch.setenv("PROOFDESK_DATA", str(tmp_path / "restored"))
        monkeypatch.setenv("DATABASE_URL", request.getfixturevalue("postgres").create() if store != "sqlite" else "")
        return tmp_path / "restored"

    return to


def everything():
    with opened() as session:
        return {table.name: session.execute(select(table).order_by(*table.primary_key)).all() for table in all_tables()}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"}


@pytest.mark.parametrize("store", ["sqlite", "postgresql"])
def test_a_restored_installation_reads_its_credentials_and_carries_its_chain_on(project, backup, move, tmp_path, store):
    before = everything()
    folder = move(store)
    assert command("restore", str(backup)).exit_code == 0

    assert everything() == before
    assert {stat.S_IMODE(file.stat().st_mode) for file in (backup, folder / "secret.key", *folder.glob("*.db"))} == {
        0o600
    }
    with opened() as session:
        assert session.query(Agent).one().setup.connection.headers["Authorization"] == "Bearer the-agents-own-key"
    project.run()
    with opened() as session:
        for report in session.query(Report):
            (out := tmp_path / "reports" / str(report.id)).mkdir(parents=True)
            (out / "report.json").write_bytes(report.body)
            (out / "report.json.sig").write_bytes(report.signature)
    verified = command("verify", str(tmp_path / "reports"))
    assert (verified.exit_code, "the chain is whole up to report 3" in verified.output) == (0, True)


def test_a_run_that_was_under_way_is_restored_as_stopped(site, serve, move, tmp_path):
    gate, agent = threading.Event(), serve({"reply": "Hello."})
    site.add_grader(lambda request: gate.wait(20))
    site.start(site.connect(agent))
    until(lambda: rows("SELECT 1 FROM results"))
    backed_up = command("backup", file := str(tmp_path / "backup.zip"))
    beside_the_server = command("restore", file)
    gate.set()

    assert (backed_up.exit_code, beside_the_server.exit_code) == (0, 2)
    assert "Proofdesk is running" in beside_the_server.output
    move()
    command("restore", file)
    ((state, reason),) = rows("SELECT state, stop_reason FROM runs")
    assert (state, "when the backup was taken" in reason) == ("stopped", True)
    assert rows("SELECT 1 FROM results")


def test_nothing_is_overwritten(project, backup, move):
    project.run()
    kept, before = backup.read_bytes(), everything()

    assert "never replaces a file" in command("backup", str(backup)).output
    assert "never overwrites" in command("restore", str(backup)).output
    assert (backup.read_bytes(), everything()) == (kept, before)

    (folder := move()).mkdir()
    (folder / "secret.key").write_text("0" * 64)
    assert "another installation's key" in command("restore", str(backup)).output
    assert contents(folder) == {folder / "secret.key": b"0" * 64}


@pytest.mark.sqlite_only
def test_a_bad_archive_is_refused_and_leaves_nothing_behind(backup, move, tmp_path):
    whole, bad, folder = backup.read_bytes(), tmp_path / "bad.zip", move()
    with zipfile.ZipFile(backup) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}

    def zipped(parts):
        with zipfile.ZipFile(bad, "w") as archive:
            for name, content in parts.items():
                archive.writestr(name, content)
        return bad.read_bytes()

    spot = random.Random(1).randrange(500, len(whole) - 500)
    database = parts["proofdesk.db"]
    for content, advice in [
        (b"", "not a whole Proofdesk backup"),
        (whole[: len(whole) // 2], "not a whole"),
        (whole[:spot] + bytes([whole[spot] ^ 0xFF]) + whole[spot + 1 :], "not a whole"),
        (zipped({"../secret.key": parts["secret.key"], "proofdesk.db": database}), "not a whole"),
        (zipped(parts | {"proofdesk.db": b""}), "not a whole"),
        (zipped(parts | {"proofdesk.db": database[: len(database) // 2]}), "not a whole"),
        (zipped(parts | {"secret.key": "0" * 64}), "does not belong with its database"),
    ]:
        bad.write_bytes(content)
        ran = command("restore", str(bad))
        assert (ran.exit_code, advice in ran.output, contents(folder)) == (2, True, {})
    assert "No such file" in command("restore", str(tmp_path / "missing.zip")).output
    assert command("restore", str(backup)).exit_code == 0


def test_a_backup_needs_an_installation_and_somewhere_to_go(data, move, tmp_path):
    assert "Cannot write" in command("backup", str(tmp_path / "missing" / "backup.zip")).output
    folder = move()
    assert "There is no installation" in command("backup", str(tmp_path / "backup.zip")).output
    assert not folder.exists()
