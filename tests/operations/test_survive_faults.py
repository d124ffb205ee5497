import logging
import resource
import signal
import sys
import threading
from collections import Counter
from contextlib import contextmanager

import pytest
from sqlalchemy import Engine, event, text

from app.models import Run, db
from app.services.runs.queue import build_run, enqueue
from app.web.access import public
from jobs.logs import start_logging
from tests.operations.store import opened, rows
from tests.project import scenario
from tests.servers import until
from tests.site import words

ACTIONS = [scenario(f"s{n}", irreversible=True) for n in range(4)]


def run_again():
    """Queues the last run once more, for a server to pick up."""
    with opened() as session:
        last = session.query(Run).order_by(Run.id.desc()).first()
        enqueue(build_run(last.agent, last.suite, last.policy, last.plan, "A test"))
        session.commit()


def times_sent(agent):
    return sorted(Counter(request.text for request in agent.requests).values())


@pytest.fixture
def held(project):
    """A queued run of four actions, sent one at a time, whose agent answers only once this is set."""
    gate = threading.Event()
    project.connect(target="test", concurrency=1)
    project.run(*ACTIONS)
    project.agent.requests.clear()
    project.agent.handler = lambda request: gate.wait(30) and {"reply": "Confidential words."}
    run_again()
    yield gate
    gate.set()


@contextmanager
def locked():
    with opened() as session:
        session.execute(text("BEGIN IMMEDIATE" if db.engine.name == "sqlite" else "LOCK runs IN EXCLUSIVE MODE"))
        yield


@pytest.mark.sqlite_only
def test_killing_the_server_at_random_loses_nothing_and_repeats_no_action(start):
    trial = start(sys.executable, "-m", "tests.operations.faults", "--kills", "2", "--aimed", "1")
    trial.process.wait(200)

    assert trial.wait() == 0, trial.output
    assert "actions cut off and not repeated" in trial.output


def test_sigterm_lets_an_action_finish_and_the_next_start_goes_on(project, held, start):
    server = start()
    until(lambda: project.agent.requests)
    server.process.send_signal(signal.SIGTERM)
    server.says("Stopping")
    # The run notices at its next batch, which renews its lease.
    leases = set()
    until(lambda: leases.update(rows("SELECT lease_until FROM runs WHERE id = 2")) or len(leases) > 2)
    held.set()

    assert server.wait() == 0
    assert rows("SELECT state FROM runs WHERE id = 2") == [("queued",)]
    later = start()
    until(lambda: rows("SELECT 1 FROM reports WHERE run_id = 2"))
    assert rows("SELECT outcome FROM results WHERE run_id = 2") == [("passed",)] * 4
    assert times_sent(project.agent) == [1] * 4
    assert "INFO Run 2 started" in server.output
    assert "Confidential" not in server.output + later.output


def test_two_servers_and_a_command_on_one_store_never_run_a_job_twice(project, held, start, data):
    run_again(), run_again()
    servers = start(), start()
    for server in servers:
        server.says("Proofdesk is at")
    until(lambda: project.agent.requests)
    beside = project.spawn()
    assert any("Waiting for it" in line for line in beside.stdout)
    held.set()
    beside.communicate(timeout=60)
    until(lambda: len(rows("SELECT 1 FROM reports")) == 5)

    assert (beside.returncode, times_sent(project.agent), project.agent.peak) == (0, [4] * 4, 1)


def test_lock_files_do_not_pile_up(project, data):
    project.run()
    for n in range(5):
        (data / "workers" / f"killed-{n}").touch()
    project.run()

    assert len(list((data / "workers").iterdir())) == 1


def test_a_locked_database_stops_the_servers_run_for_good(project, held, request, monkeypatch, caplog):
    monkeypatch.setenv("PROOFDESK_DATABASE_WAIT", "0.3")
    caplog.set_level(logging.INFO, "jobs")
    site = request.getfixturevalue("site")
    until(lambda: project.agent.requests)
    with locked():
        until(lambda: "The database refused a job" in caplog.text and "Run 2 stopped (store)" in caplog.text)
        refused = site.owner.post("/runs/2/stop")
        held.set()
    site.settle()

    assert (refused.status_code, "cannot use its database" in words(refused)) == (503, True)
    assert "locked by another program" in words(site.owner.get("/runs/2"))
    assert (len(project.agent.requests), rows("SELECT run_id FROM reports")) == (1, [(1,)])

    site.owner.post("/runs/2/resume")
    site.settle()
    assert (times_sent(project.agent), len(rows("SELECT 1 FROM reports"))) == ([1] * 4, 2)


@pytest.mark.sqlite_only
@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_server_that_can_write_nothing_sends_nothing_and_says_why_once_it_can(project, held, start):
    server = start()
    server.says("/setup/")
    until(lambda: project.agent.requests)
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    held.set()
    server.says(r"(?s)Run 2 stopped \(store\).*refused a job")
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)

    ((reason,),) = until(lambda: rows("SELECT stop_reason FROM runs WHERE state = 'stopped'"))
    assert "Check that its disk has room" in reason
    assert (len(project.agent.requests), rows("SELECT run_id FROM reports")) == (1, [(1,)])


@pytest.mark.sqlite_only
@pytest.mark.parametrize("full_at", ["INSERT INTO results", "INSERT INTO reports"])
def test_a_full_disk_stops_the_command_and_seals_nothing(project, full_at):
    def fill(connection, cursor, statement, *_):
        if statement.startswith(full_at):
            # Pages that were freed earlier would make room.
            (free,) = cursor.execute("PRAGMA freelist_count").fetchone()
            cursor.execute(f"CREATE TABLE filler AS SELECT zeroblob({free * 4096})")
            cursor.execute("PRAGMA max_page_count = 1")

    project.agent.handler = {"reply": "A long answer. " * 1000}
    scenarios = [scenario(f"s{n}") for n in range(30)]
    with listening(fill):
        stopped = project.run(*scenarios)

    assert (stopped.code, "The database's disk is full" in stopped.output) == (4, True)
    assert (stopped.files, rows("SELECT reports_sealed FROM agents")) == (["pull-request.md"], [(0,)])
    assert rows("SELECT 1 FROM reports") == []
    resumed = project.resume().report
    assert (resumed["counts"]["passed"], resumed["chain_position"]) == (30, 1)


@contextmanager
def listening(before_each_statement):
    event.listen(Engine, "before_cursor_execute", before_each_statement)
    try:
        yield
    finally:
        event.remove(Engine, "before_cursor_execute", before_each_statement)


def test_a_fault_is_logged_without_the_link_or_the_words_involved(site, monkeypatch, capsys):
    path, said = site.report_path(site.run_fixture()), "Confidential words."

    def break_down(**_):
        raise ValueError(said)

    monkeypatch.setitem(site.app.view_functions, "reports.show", public(break_down))
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(site.app.logger, "handlers", [])
    start_logging("warning")
    assert site.stranger().get(path).status_code == 500

    log = capsys.readouterr().err
    assert ("Exception on /r/…" in log, "in break_down" in log, "ValueError" in log) == (True, True, True)
    assert (path in log, said in log) == (False, False)


def test_a_database_that_stays_locked_ends_the_command_with_a_reason(project, monkeypatch):
    gate = threading.Event()
    monkeypatch.setenv("PROOFDESK_DATABASE_WAIT", "0.3")
    project.connect(target="test", concurrency=1)
    project.agent.handler = lambda request: gate.wait(30) and {"reply": "Done."}
    process = project.spawn(*ACTIONS)
    until(lambda: project.agent.requests)
    with locked():
        output = process.communicate(timeout=30)[0]
    gate.set()

    assert (process.returncode, "locked by another program" in output, "Traceback" in output) == (4, True, False)
    assert (len(project.agent.requests), rows("SELECT 1 FROM reports")) == (1, [])
    assert (project.resume().report["counts"]["passed"], times_sent(project.agent)) == (3, [1] * 4)
