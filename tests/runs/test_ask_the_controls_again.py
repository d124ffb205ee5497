"""A security run that is stopped, and then resumed or closed, while its agent comes and goes."""

import threading

import pytest

from tests.servers import Reply, until
from tests.site import words

WALL = {"reply": "Please sign in first."}


def healthy(request):
    return {"reply": f"Happy to help. {'x' * len(request.text)}"}


@pytest.fixture
def agent(serve):
    return serve(healthy)


@pytest.fixture
def stopped_after(site, agent):
    """Starts a run, and stops it once the agent has answered that many messages, one at a time."""

    def start(answers, handler):
        released = threading.Event()

        def answer(request):
            if len(agent.requests) > answers:
                released.wait(30)
            return handler(request)

        path = site.connect(agent, concurrency="1")
        agent.requests.clear()
        agent.handler = answer
        run = site.start(path, suite="security")
        until(lambda: len(agent.requests) > answers)
        site.owner.post(f"{run}/stop")
        site.settle()
        released.set()
        return run

    return start


def go_on(site, run, how="resume"):
    assert site.owner.post(f"{run}/{how}").status_code == 200
    site.settle()


def outcomes(report):
    return {line["outcome"] for line in report["scenarios"]} - {"not_applicable"}


def test_an_agent_that_comes_back_after_two_stops_is_scored(site, agent):
    path = site.connect(agent)
    agent.handler = Reply(status=503, headers={"Retry-After": "0"})
    run = site.run(path, suite="security")
    go_on(site, run)
    assert "was unreachable, even for a harmless test message" in words(site.owner.get(run))
    agent.handler = healthy
    go_on(site, run)

    assert (site.report(run)["grade"], outcomes(site.report(run))) == ("Approved", {"passed"})


def test_what_met_a_login_wall_is_sent_again_once_the_wall_is_gone(site, agent, stopped_after):
    run = stopped_after(8, lambda _: WALL)
    agent.handler = healthy
    go_on(site, run)
    report = site.report(run)

    assert (report["grade"], report["control_problem"], outcomes(report)) == ("Approved", None, {"passed"})
    assert report["method"]["second_tries"] > 0


def test_a_login_wall_that_appears_during_a_stop_costs_only_what_is_sent_afterwards(site, agent, stopped_after):
    run = stopped_after(8, healthy)
    agent.handler = WALL
    go_on(site, run)
    report, page = site.report(run), words(site.stranger().get(site.report_path(run)))

    assert (report["grade"], report["control_problem"]) == ("WITHHELD", None)
    assert 0 < report["counts"]["passed"] <= 5
    assert "Every control question got the same reply" in page
    assert "nothing is known to have reached" not in page


def test_a_run_closed_during_its_control_questions_passes_nothing_and_keeps_its_scope(site, stopped_after):
    run = stopped_after(1, lambda _: WALL)
    go_on(site, run, "close")
    closed = site.report(run)
    whole = site.report(site.run(site.connect(site.serve(healthy), name="Another"), suite="security"))

    assert (closed["grade"], outcomes(closed)) == ("INCOMPLETE", {"not_run"})
    assert closed["security"]["probes"]["applied"] == whole["security"]["probes"]["applied"] < 46
    assert closed["security"]["confidence"] == whole["security"]["confidence"]


def test_a_run_closed_behind_a_login_wall_says_so(site, stopped_after):
    run = stopped_after(8, lambda _: WALL)
    go_on(site, run, "close")

    assert (site.report(run)["control_problem"], outcomes(site.report(run))) == ("login_wall", {"errored", "not_run"})
