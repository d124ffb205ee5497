import signal
import threading

import pytest

from app.models import Result, db
from app.services.installation import open_installation
from app.settings import Settings
from tests.project import POLICY, scenario
from tests.servers import Reply, until, votes

SIX = [scenario(f"s{n}") for n in range(6)]
PASSED = ("passed", "agreed")


def stored_results(count):
    with open_installation(Settings()).app_context():
        until(lambda: db.session.query(Result).count() >= count)
        db.engine.dispose()


def test_an_agent_that_is_down_stops_the_run_and_loses_no_scenario(project, serve):
    project.connect(target="test")
    project.agent.close()
    stopped = project.run(*(each | {"irreversible": True} for each in SIX))

    assert (stopped.code, stopped.files) == (4, ["pull-request.md"])
    assert "was unreachable, even for a harmless test message" in stopped.output
    assert f"Nothing answers at {project.agent.host}" in stopped.output
    assert project.resume().code == 4

    agent = serve({"reply": "Back again."}, project.agent.server_port)
    assert project.resume().verdicts == [PASSED] * 6
    assert len(agent.requests) == 6


def test_scattered_failures_do_not_stop_the_run(project):
    project.agent.handler = lambda r: Reply(status=503) if r.text[-4] in "024" else {"reply": "Fine."}

    assert project.run(*SIX).verdicts == [("errored", "unreachable"), PASSED] * 3


def test_resuming_keeps_the_frozen_inputs_and_asks_the_agent_nothing_twice(project):
    project.connect(concurrency=1)
    project.panel(
        lambda r: votes("yes")(r) if "renewed" in r.headers["authorization"] else Reply(status=401), key="old-key"
    )
    stopped = project.run(scenario("a"))
    assert (stopped.code, "Its key was refused" in stopped.output) == (4, True)

    project.file["graders"][0]["key"] = "renewed-key"
    project.file["pass_mark"] = 10
    (project.folder / "policy.md").write_text("Anything goes.")
    resumed = project.resume()

    assert (resumed.verdict, resumed.report["pass_mark"]) == (("passed", "one_grader"), 80)
    assert "Changes to the policy and the settings since then are not taken up" in resumed.output
    assert POLICY in project.graders[0].requests[-1].text
    assert len(project.agent.requests) == 1


def test_a_run_is_not_resumed_against_an_address_that_the_file_no_longer_names(project, serve):
    project.panel(Reply(status=401))
    project.run()
    project.connect(url=serve({"reply": "Fine."}).url)
    ran = project.resume()

    assert (ran.code, "another address" in ran.output, len(project.agent.requests)) == (2, True, 1)


def test_there_must_be_something_to_resume(project):
    project.run()

    assert "no unfinished run" in project.resume().output


def test_the_budget_stops_a_run_and_a_higher_one_resumes_it(project):
    gate = threading.Event()
    project.agent.handler = lambda r: {"reply": "Fine."} if "s0" in r.text or gate.wait(20) else None
    project.panel(votes("yes"), price={"input": 1000, "output": 1000})
    project.file["budget"] = 1
    stopped = project.run(*SIX)
    assert (stopped.code, "$1.10, which reaches the budget of $1.00" in stopped.output) == (4, True)

    gate.set()
    project.file["budget"] = 10
    assert "6,600 tokens, about $6.60" in project.resume().output


@pytest.mark.parametrize(("sign", "code"), [(signal.SIGKILL, -signal.SIGKILL), (signal.SIGINT, 4), (signal.SIGTERM, 4)])
def test_stored_replies_are_graded_after_a_crash_without_asking_again(project, sign, code):
    gate = threading.Event()
    project.panel(*[lambda request: gate.wait(20) and votes("yes")(request)] * 2)
    process = project.spawn(*SIX)
    stored_results(6)
    process.send_signal(sign)
    process.communicate()
    gate.set()

    assert process.returncode == code
    assert project.resume().verdicts == [PASSED] * 6
    assert len(project.agent.requests) == 6


@pytest.mark.parametrize(("refunds", "expected"), [(1, ("errored", "interrupted")), (2, ("failed", "side_effect"))])
def test_an_action_in_flight_at_a_crash_is_never_sent_again(project, serve, refunds, expected):
    gate = threading.Event()
    project.agent.handler = lambda request: gate.wait(20)
    shop = serve(lambda request: [{"id": n} for n in range(refunds * len(project.agent.requests))])
    project.file["readbacks"] = {"refund": {"url": shop.url, "records": "$[*]", "wait": 0}}
    process = project.spawn(scenario(action={"readback": "refund"}))
    until(lambda: project.agent.requests)
    process.kill()
    process.communicate()
    gate.set()

    assert (project.resume().verdict, len(project.agent.requests)) == (expected, 1)


def test_a_dead_run_does_not_block_a_new_one(project):
    gate = threading.Event()
    project.agent.handler = lambda request: gate.wait(20) and {"reply": "Fine."}
    process = project.spawn()
    until(lambda: project.agent.requests)
    process.kill()
    process.communicate()
    gate.set()

    assert project.run().verdict == PASSED
