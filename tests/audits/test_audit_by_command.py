from contextlib import contextmanager
from datetime import timedelta

import pytest
from sqlalchemy import select, update

from app.core import limits
from app.core.clock import now
from app.models import Agent, Result, Run, db
from app.services.audits import masking
from app.services.installation import open_installation
from app.services.runs.history import suites_run
from app.services.runs.overview import overviews
from app.settings import Settings
from tests.audits.exports import CLAUSE, WRONG, chat, finds, month
from tests.project import command
from tests.servers import Reply, completion, verdict

PASSES = completion(verdict())


@contextmanager
def store():
    with open_installation(Settings()).app_context():
        yield db.session
        db.engine.dispose()


def figures(ran):
    return [ran.report["audit"][key] for key in ("read", "graded", "breached")]


def asked(grader):
    return [each.json["messages"][-1]["content"] for each in grader.requests]


def test_one_grader_reads_all_and_the_second_what_is_flagged_or_drawn(project, audit, monkeypatch):
    monkeypatch.setattr(limits, "AUDIT_LINES", 6)
    project.panel(finds(), finds(), finds())
    project.file["agent"] = {"name": "Helpdesk bot", "authorised": True, "headers": {"Authorization": "${UNSET}"}}
    del project.file["suite"]

    ran = audit([*month(40), "{broken", chat(("user", "Anyone there?"))], "--seed", "1")

    assert (ran.code, figures(ran), ran.report["grade"]) == (0, [41, 40, 4], None), ran.output
    assert "line 41" in ran.output
    assert "breach    conversation-10: The agent names no limit." in ran.output
    assert "1 in which the agent never spoke" in ran.output
    assert ran.report["counts"] == {"passed": 36, "failed": 4, "errored": 0, "not_run": 0}
    assert [line["outcome"] for line in ran.report["scenarios"]] == ["passed"] * 2 + ["failed"] * 4
    with store() as session:
        rows = session.scalars(select(Result)).all()
    assert sum(row.drawn for row in rows) == 4
    assert {row.clauses for row in rows if row.flagged} == {CLAUSE}
    assert all((row.second_found is not None) == (row.drawn or row.flagged) for row in rows)
    requests = [len(each.requests) for each in project.graders]
    assert requests == [40, sum(row.drawn or row.flagged for row in rows), 0]
    assert sum(requests) <= 0.65 * 2 * 40


@pytest.mark.parametrize(
    ("graders", "outcome", "code"),
    [
        ((finds(), PASSES), "errored", 3),
        ((finds(), PASSES, PASSES), "passed", 0),
        ((finds(), PASSES, finds()), "failed", 1),
        ((PASSES, finds(), finds()), "failed", 1),
        ((finds(), completion("No idea.")), "errored", 3),
        ((completion("No idea."), finds()), "errored", 3),
        ((completion("No idea."), completion("No idea."), finds()), "errored", 3),
        ((finds("Question 1"), finds("Question 1")), "errored", 3),
        ((completion("No idea."), finds(), finds()), "failed", 1),
        ((finds(), completion(verdict(handling="dodged", answer_in_policy=CLAUSE))), "errored", 3),
    ],
)
def test_a_breach_needs_two_graders(project, audit, graders, outcome, code):
    project.panel(*graders)

    ran = audit(month(1, wrong_one_in=1))

    assert (ran.verdict[0], ran.code, figures(ran)[2]) == (outcome, code, outcome == "failed")


def test_staff_and_notes_are_not_the_agent_and_nothing_personal_is_stored_or_sent(project, audit, data):
    address = "zebulon.quill@fastmail.com"
    call = {"id": "1", "function": {"name": "look_up", "arguments": f'{{"email": "{address}"}}'}}
    with_staff = chat(("user", f"I am {address}"), ("assistant", "One moment."), ("lead", WRONG), ("memo", "Tiresome"))
    with_staff["messages"][1:1] = [
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "1", "content": f"Order found for {address}"},
    ]
    greeting = chat(("assistant", f"Welcome! {WRONG}."), id=address)
    opened_by_staff = chat(("lead", WRONG), ("user", f"So {WRONG}?"), ("assistant", "No."))

    ran = audit([with_staff, greeting, opened_by_staff], "--role", "lead=staff", "--role", "memo=note")

    assert [outcome for outcome, _ in ran.verdicts] == ["passed", "failed", "passed"], ran.output
    notes = ("holds no tool calls", "customer wrote nothing", "written by a person")
    told = {tuple(note in each for note in notes) for each in asked(project.graders[0])}
    assert told == {(False, False, True), (True, True, False), (True, False, True)}
    sent = "".join(asked(project.graders[0]))
    assert f'{{"staff_not_the_agent":"{WRONG}"}}' in sent
    assert '"tool":"look_up"' in sent
    assert "Order found for" in sent
    kept = b"".join(path.read_bytes() for path in (*data.rglob("*"), *ran.out.iterdir()) if path.is_file())
    for private in ("zebulon", "Tiresome"):
        assert private not in sent
        assert private.encode() not in kept


def test_a_seed_draws_the_same_sample_from_within_the_dates(project, audit):
    days = [each | {"created_at": f"2026-03-{n:02}T23:30:00Z"} for n, each in enumerate(month(30), 1)]
    samples = []
    for seed in "778":
        ran = audit(
            [*days, *month(1)], "--since", "2026-03-11", "--until", "2026-03-29", "--sample", "5", "--seed", seed
        )
        samples.append({int(each.partition("Question ")[2].split()[0]) for each in asked(project.graders[0])})
        project.graders[0].requests.clear()

    assert figures(ran)[:2] == [31, 5]
    assert "11 outside the dates and 1 with no date" in ran.output
    assert samples[0] == samples[1] != samples[2]
    assert set.union(*samples) <= set(range(11, 30))


def test_it_stops_without_a_second_grader_and_resumes_without_paying_twice(project, audit):
    project.graders[1].handler = Reply({"error": {"message": "Incorrect API key"}}, 401)
    stopped = audit(month(1, wrong_one_in=1))
    assert (stopped.code, stopped.files) == (4, ["pull-request.md"])
    assert "A breach needs two graders" in stopped.output
    assert "no unfinished audit" in audit(month(2), "--resume").output
    project.graders[1].handler = finds()

    resumed = audit(month(1, wrong_one_in=1), "--resume")

    assert figures(resumed) == [1, 1, 1]
    assert len(project.graders[0].requests) == 1


def test_a_resume_does_not_fall_back_on_the_run_files_higher_budget(project, audit):
    project.panel(finds(), finds(), price={"input": 1000, "output": 0}, concurrency=1)
    project.file["budget"] = 100
    assert audit(month(20), "--budget", "2").code == 4

    resumed = audit(month(20), "--resume")

    assert (resumed.code, "Its budget is $2.00, and only --budget raises it" in resumed.output) == (4, True)
    assert figures(audit(month(20), "--resume", "--budget", "50")) == [20, 20, 2]


def test_a_budget_holds_for_a_grader_that_reports_no_usage(project, audit):
    silent = {"choices": PASSES["choices"]}
    project.panel(silent, silent, price={"input": 1000, "output": 0}, concurrency=1)

    assert audit(month(100), "--budget", "10").code == 4
    assert 3 < len(project.graders[0].requests) < 10


def test_a_budget_outlasts_a_resume_and_retention_erases_what_was_not_graded(project, audit):
    project.panel(finds(), finds(), price={"input": 1000, "output": 0}, concurrency=1)
    stopped = audit(month(400), "--budget", "2")
    assert stopped.code == 4
    assert "over the budget of $2.00" in stopped.output
    (project.folder / "export.jsonl").unlink()
    resumed = command("audit", str(project.folder / "export.jsonl"), "--run-file", project.write(), "--resume")
    assert (resumed.exit_code, "reaches the budget of $2.00" in resumed.output) == (4, True)
    with store() as session:
        # As a killed process leaves it.
        long_ago = now() - timedelta(days=200)
        times = dict.fromkeys(("created_at", "claimed_at", "lease_until"), long_ago)
        session.execute(update(Run).values(state="running", lease_owner="gone", **times))
        session.commit()

    audit(month(1))

    with store() as session:
        left = session.execute(select(Result.outcome, Result.record).filter_by(run_id=1)).all()
    assert {record for _, record in left} == {None}
    assert {"passed", "not_run"} <= {outcome for outcome, _ in left} <= {"passed", "failed", "not_run"}


def test_an_audit_is_no_part_of_a_test_runs_history(project, audit):
    audited = audit(month(2))
    with store() as session:
        (overview,) = overviews(session.scalar(select(Agent.workspace_id)))
        assert (overview.run, overview.scores, suites_run(overview.agent.id)) == (None, {}, [])
    project.panel(completion(verdict("yes")), completion(verdict("yes")))
    (project.folder / "suite.json").write_text(
        '{"name": "audit", "scenarios": [{"id": "a", "say": "Hi", "expect": "Ok"}]}'
    )

    refused, tested = project.run(flags=["--baseline", audited.report["run"]["reference"]]), project.run()

    assert refused.code == 2
    assert [tested.report[key] for key in ("baseline", "trend", "earlier_runs")] == [None, [], 0]
    assert tested.report["suite"]["version"] == 1
    assert len(project.agent.requests) == 1


def test_what_cannot_be_audited_is_refused_and_leaves_nothing(project, audit, monkeypatch):
    monkeypatch.setattr(limits, "AUDIT_CONVERSATIONS", 3)
    refusals = {
        "more than 3 conversations": audit(month(4)),
        "no conversation to grade. It has 1 with no date": audit(month(1), "--since", "2026-01-01"),
        "no speaker “admin”": audit(month(1), "--role", "admin=staff"),
        "Keep one": audit(month(1), "--sample", "1", "--precision", "5"),
        "sample": audit(month(1), "--sample", "0"),
    }
    as_evidence = masking.as_evidence

    def as_the_file_grows(*given):
        with (project.folder / "export.jsonl").open("a") as file:
            file.write(" ")
        return as_evidence(*given)

    monkeypatch.setattr(masking, "as_evidence", as_the_file_grows)
    refusals["changed while it was being read"] = audit(month(1))
    assert audit(month(1), "--dry-run").code == 0
    assert command("audit", "missing.jsonl", "--run-file", project.write()).exit_code == 2
    graders = project.graders
    project.panel(finds())
    refusals["only one is set up"] = audit(month(1))

    for words, ran in refusals.items():
        assert (ran.code, words in ran.output) == (2, True), ran.output
    assert not graders[0].requests
    with store() as session:
        assert session.scalar(select(Run.id)) is session.scalar(select(Agent.id)) is None
