import io
import json
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile

import pytest
from sqlalchemy import select

from app.core.audits.survey import Choices, survey
from app.core.errors import InputError
from app.models import Run
from app.services.audits import masking
from app.services.audits.starting import masked_records
from tests.audits.exports import ODD_ARGUMENTS, calling_with, chat, month
from tests.audits.test_audit_by_command import asked, figures, store

COMPANY = "Northwind. Write to returns.desk@northwind.test."


def personal(size):
    call = {"id": "1", "function": {"name": "find", "arguments": '{"email": "mara.quill@mail.test"}'}}
    conversations = [
        chat(("user", f"I am Mara Quill, order {48200 + n}. Café"), ("assistant", COMPANY), id=n, created_at=17e8)
        for n in range(1, size + 1)
    ]
    for each in conversations:
        each["messages"][1]["tool_calls"] = [call]
    return conversations


def records_of(conversations, meanwhile=lambda file: None):
    file = io.BytesIO("\n".join(map(json.dumps, conversations)).encode())
    found = survey(file, "export.jsonl", Choices(seed=1))
    meanwhile(file)
    with masked_records(file, found, COMPANY) as records:
        return list(records)


@pytest.fixture
def started(monkeypatch):
    """Every export counts as large. Holds the processes that were started."""
    processes = []

    def start(*given, **options):
        processes.append(subprocess.Popen(*given, **options))
        return processes[-1]

    monkeypatch.setattr(masking, "MANY_CHARACTERS", 0)
    monkeypatch.setattr(masking, "Popen", start)
    return processes


@pytest.mark.parametrize("size", [1, 21, 400])
def test_two_processes_store_what_one_would_in_the_same_order(size, request):
    alone = records_of(personal(size))
    started = request.getfixturevalue("started")

    assert records_of(personal(size)) == alone
    assert [process.returncode for process in started] == [0]
    assert len(alone) == size
    assert all(b"returns.desk@northwind.test" in each and b"uill" not in each for each in alone)


def test_the_audit_grades_both_halves_masked(project, audit, started):
    ran = audit([*month(20), *personal(2)])

    assert (figures(ran), len(started)) == ([22, 22, 2], 1), ran.output
    assert "Quill" not in "".join(asked(project.graders[0]))


@pytest.mark.parametrize("size", [2, 2_000])
def test_a_process_that_dies_is_explained_and_nothing_is_stored(project, audit, started, monkeypatch, size):
    with monkeypatch.context() as dying:
        dying.setattr("app.core.processes.command_for", lambda _: (sys.executable, "-c", "raise SystemExit(9)"))
        ran = audit(month(size))

    assert (ran.code, "could not be masked: the machine may be short of memory" in ran.output) == (2, True), ran.output
    assert not project.graders[0].requests
    with store() as session:
        assert session.scalar(select(Run.id)) is None
    assert (figures(audit(month(10))), len(started)) == ([10, 10, 1], 2)


@pytest.mark.skipif(sys.platform != "linux", reason="It needs /dev/full.")
@pytest.mark.parametrize("full", ["ours", "theirs"])
def test_a_full_temporary_folder_is_named_whichever_process_meets_it(started, monkeypatch, full):
    openers = iter([partial(Path("/dev/full").open, "w+b"), TemporaryFile][:: 1 if full == "ours" else -1])
    monkeypatch.setattr(masking, "TemporaryFile", lambda: next(openers)())

    with pytest.raises(InputError, match=r"^The conversations could not be masked into the temporary folder: No space"):
        records_of(personal(400))
    assert started[0].returncode is not None


def test_a_refusal_ends_the_process(started):
    with pytest.raises(InputError, match="changed while it was being read"):
        records_of(month(4), lambda file: file.write(b" "))
    assert started[0].returncode is not None


def test_odd_tool_arguments_are_graded_whichever_process_masks_them(audit, started):
    ran = audit([calling_with(each) for each in ODD_ARGUMENTS for _ in range(2)])

    assert (figures(ran), len(started)) == ([8, 8, 0], 1), ran.output


def test_a_fault_in_the_process_is_not_put_down_to_memory(audit, started, monkeypatch):
    faulty = "from app.core import processes; processes.work_and_exit(lambda *_: 1 / 0)"
    monkeypatch.setattr("app.core.processes.command_for", lambda _: (sys.executable, "-c", faulty))

    assert "could not be masked: Proofdesk met a fault of its own" in audit(month(2)).output


def test_ctrl_c_while_masking_ends_the_process_and_is_not_a_missed_pass_mark(audit, started, monkeypatch):
    monkeypatch.setattr(masking, "as_evidence", lambda *given: signal.default_int_handler(signal.SIGINT, None))
    ran = audit(month(4))

    assert (ran.code, "nothing was sent to the graders" in ran.output) == (4, True), ran.output
    assert started[0].returncode is not None
    with store() as session:
        assert session.scalar(select(Run.id)) is None
