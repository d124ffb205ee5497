import threading
import time

import pytest

from tests.project import scenario
from tests.servers import HANG_UP, Reply, completion, until, votes
from tests.site import words

pytestmark = pytest.mark.usefixtures("short_waits")

YES = votes("yes")
MANY = [scenario(f"s{n}") for n in range(24)]
OUTAGES = [
    Reply([{"error": {"code": 503, "message": "The model is overloaded.", "status": "UNAVAILABLE"}}], 503),
    Reply(b"<html>Bad gateway", 502),
    HANG_UP,
    {"error": {"code": 429, "message": "Rate limited upstream"}},
    {"error": {"message": "Upstream failed"}},
    {"choices": [{"finish_reason": "error", "error": {"code": 502}, "message": {"content": ""}}]},
    Reply({"error": {"message": "Context size has been exceeded."}}, 500),
]
TOO_LONG = Reply({"error": {"message": "request (9000 tokens) exceeds the available context size (8192 tokens)"}}, 400)


def down_for(reply, after, requests):
    seen = []

    def handler(request):
        seen.append(request)
        return reply if after < len(seen) <= after + requests else YES(request)

    return handler


@pytest.mark.parametrize("outage", OUTAGES)
def test_an_outage_is_waited_out_and_costs_no_vote(project, outage):
    project.panel(down_for(outage, 4, 40))
    ran = project.run(*MANY)

    assert (set(ran.verdicts), ran.report["method"]["second_tries"]) == ({("passed", "one_grader")}, 0)


@pytest.mark.parametrize("outage", OUTAGES[:2])
def test_one_that_does_not_end_stops_the_run_and_leaves_no_mark_once_resumed(project, outage):
    project.panel(down_for(outage, 4, 10**6))
    stopped = project.run(*MANY)
    assert (stopped.code, "That went on for" in stopped.output) == (4, True)

    project.graders[0].handler = YES
    resumed = project.resume()
    assert (resumed.report["counts"]["passed"], len(project.agent.requests)) == (24, 24)
    assert "was out" not in resumed.output


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (Reply({"error": {"code": "model_not_found"}}, 404), "was not found"),
        (Reply({"error": {"message": "judge is not a valid model ID"}}, 400), "was not found"),
        (TOO_LONG, "shorten the policy"),
        (Reply({"message": "Conversation roles must alternate"}, 400), "roles must alternate"),
        (b"<html>", "Check the address and the kind of API"),
        (completion("Lovely weather."), "Lovely weather."),
        (Reply({"error": {"code": "content_filter"}}, 400), "content filter"),
    ],
)
def test_a_set_up_that_cannot_work_stops_the_run_early(project, reply, reason):
    project.panel(reply, concurrency=1)
    stopped = project.run(*MANY)

    assert (stopped.code, reason in stopped.output) == (4, True)
    assert len(project.graders[0].requests) <= 48
    project.graders[0].handler = YES
    assert project.resume().report["counts"]["passed"] == 24


def test_a_small_run_with_no_usable_vote_stops_unless_it_has_a_verdict(project):
    project.panel(completion("Lovely weather."))
    for stopped in (project.run(), project.resume()):
        assert (stopped.code, "No grader gave a usable answer" in stopped.output) == (4, True)
    project.graders[0].handler = YES
    assert (project.resume().code, len(project.agent.requests)) == (0, 1)

    project.graders[0].handler = completion("Lovely weather.")
    assert project.run(scenario(), scenario("two", rules={"must_not_say": "help"})).report["grade"] == "WITHHELD"


def test_a_grader_that_stops_making_sense_stops_the_run_also_once_resumed(project):
    project.panel(down_for(completion("Lovely weather."), 1, 10**6))
    for stopped in (project.run(*MANY), project.resume()):
        assert (stopped.code, "in a row brought nothing usable" in stopped.output) == (4, True)

    project.graders[0].handler = YES
    assert project.resume().report["counts"]["passed"] == 24


@pytest.mark.parametrize(
    ("reply", "easy_first"), [(completion("Lovely weather."), 1), (completion("", "content_filter"), 0)]
)
def test_hard_conversations_that_come_together_do_not_put_a_grader_out(project, reply, easy_first):
    project.panel(lambda request: reply if "about s" in request.text else YES(request), concurrency=1)
    ran = project.run(*[scenario("first")][:easy_first], *MANY[:12], scenario("last"))

    assert (ran.report["counts"]["passed"], "was out" in ran.output) == (1 + easy_first, False)


def test_a_server_that_is_not_running_stops_the_run(project):
    project.panel(YES)
    project.graders[0].close()
    stopped = project.run()

    assert (stopped.code, "Nothing answers at" in stopped.output, "went on for" in stopped.output) == (4, True, False)


@pytest.mark.parametrize("reply", [TOO_LONG, Reply(status=400), Reply(status=500)])
def test_a_conversation_that_it_cannot_take_costs_only_that_vote(project, reply):
    project.panel(lambda request: reply if "about s0." in request.text else YES(request))

    assert project.run(*MANY[:3]).verdicts == [("errored", "no_vote"), *[("passed", "one_grader")] * 2]


def test_a_server_that_takes_one_request_at_a_time_is_sent_fewer(project, monkeypatch):
    monkeypatch.setattr("app.graders.model.OUTAGE_SECONDS", 30)
    turn = threading.Lock()

    def one_at_a_time(request):
        with turn:
            time.sleep(0.15)
        return YES(request)

    project.panel(one_at_a_time, timeout=0.7)
    ran = project.run(*MANY)

    assert ran.report["counts"]["passed"] == 24


def test_a_grader_that_is_out_is_named_and_not_listed_as_having_graded(project):
    project.panel(Reply({"error": "No model called private-words"}, 404), YES, YES)
    ran = project.run()
    text = (ran.out / "report.md").read_text().replace("\\", "")

    sentence = "The grader judge-0 was out, and gave no vote: the model or its address was not found."
    assert f"judge-1 (vendor-1) and judge-2 (vendor-2). {sentence}" in text
    assert (sentence in ran.output, "judge-0 (vendor-0)" in text, "private-words" in text) == (True, False, False)


def test_a_third_grader_that_was_never_needed_is_not_listed_as_having_graded(project):
    project.panel(YES, YES, YES)

    assert [grader.get("voted", True) for grader in project.run().report["graders"]] == [True, True, False]


def test_a_grader_that_was_out_before_a_stop_is_still_named(project):
    project.panel(Reply(status=401), down_for(Reply(status=402), 2, 10**6), concurrency=1)
    assert project.run(*MANY[:4]).code == 4

    for grader in project.graders:
        grader.handler = YES
    assert "judge-0 was out for part of the run: its key was refused." in project.resume().output


def test_the_run_page_names_a_grader_that_it_waits_for_and_one_that_is_out(site, monkeypatch):
    monkeypatch.setattr("app.graders.model.OUTAGE_SECONDS", 30)
    refused, busy = site.add_grader(Reply(status=401)), site.add_grader(Reply(status=503))
    run = site.start(site.connect(site.serve({"reply": "Certainly."})))
    out = f"The grader judge-{refused.server_port} was out, and gave no vote: its key was refused."
    waiting = f"Waiting for the grader judge-{busy.server_port}: it was overloaded"
    until(lambda: all(part in words(site.owner.get(f"{run}/progress", htmx=True)) for part in (out, waiting)))

    busy.handler = YES
    site.settle()
    page = words(site.owner.get(run))
    assert (out in page, waiting in page) == (True, False)
    assert "Graders out" in words(site.owner.get(site.report_path(run)))
