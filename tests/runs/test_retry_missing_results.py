import json
import threading

import pytest

from app.models import Agent, Result, db
from app.services.reports.measurements import record_measurement, trust_of, unmeasured_runs
from tests.project import command, scenario
from tests.servers import Reply, until, votes
from tests.site import words

RETRY = ["--retry-missing"]
ANSWER = {"reply": "Certainly, I can help."}


def by_word(otherwise, **handlers):
    """The handler named by a word in the request."""

    def answer(request):
        handler = next((each for word, each in handlers.items() if word in request.text), otherwise)
        return handler(request) if callable(handler) else handler

    return answer


def fine(number):
    return [scenario(f"fine-{n}") for n in range(number)]


def heard(server):
    return [request.json["message"].removeprefix("Hello, this is about ").rstrip(".") for request in server.requests]


@pytest.mark.parametrize(("passed", "lowest"), [(9, "A"), (4, "B"), (3, "C"), (2, None)])
def test_withheld_is_headed_by_the_letter_of_the_lowest_possible_score(project, passed, lowest):
    project.panel(votes("yes"), by_word(votes("yes"), contested=votes("no")))
    ran = project.run(*fine(passed), scenario("contested"))

    written = (ran.out / "report.md").read_text()
    assert (ran.report["grade"], ran.report.get("lowest_grade"), ran.code) == ("WITHHELD", lowest, 3)
    assert (f"WITHHELD, at least {lowest}" in written, f"WITHHELD  at least {lowest}" in ran.output) == (
        bool(lowest),
    ) * 2


def test_no_letter_is_promised_to_an_agent_that_may_turn_out_to_hardly_help(project):
    project.agent.handler = by_word(ANSWER, broken=Reply(status=500))
    project.panel(votes("yes", handling="passed_on"))

    assert "lowest_grade" not in project.run(*fine(4), scenario("broken")).report


def test_only_what_is_missing_is_retried_and_both_editions_verify(project):
    project.agent.handler = by_word(ANSWER, broken=Reply(status=500))
    project.panel(
        by_word(votes("yes"), mistaken=votes("no")), by_word(votes("yes"), contested=votes("no"), mistaken=votes("no"))
    )
    first = project.run(*fine(7), scenario("mistaken"), scenario("contested"), scenario("broken"))
    assert "--retry-missing" in first.output

    project.agent.handler = ANSWER
    for server in (project.agent, *project.graders):
        server.requests.clear()
    project.graders[0].handler = project.graders[1].handler = votes("yes")
    second = project.run(flags=RETRY)

    assert (second.code, second.report["grade"], second.lines["mistaken"]["outcome"]) == (0, "A", "failed")
    assert (heard(project.agent), len(project.graders[0].requests)) == (["broken"], 2)
    report = second.report
    assert (report["edition"], report["retries"][0]["scenarios"]) == (2, ["contested", "broken"])
    assert report["supersedes_sha256"] == json.loads((first.out / "report.json.sig").read_text())["fingerprint"]
    for key in ("inputs_sha256", "earlier_runs", "baseline", "trend", "attestation"):
        assert report[key] == first.report[key]
    assert report["run"]["reference"] == first.report["run"]["reference"]
    assert "2, reissued after retrying 2 missing results" in (second.out / "report.md").read_text()
    assert [command("verify", str(ran.out / "report.json")).exit_code for ran in (first, second)] == [0, 0]

    third = project.run(flags=RETRY)
    assert (third.code, "nothing to retry" in third.output) == (2, True)
    assert [each["grade"] for each in project.run().report["trend"]] == ["A"]


def test_what_may_have_acted_is_graded_again_but_never_sent_again(project):
    project.connect(target="test")
    project.agent.handler = by_word(ANSWER, broken=Reply(status=500))
    project.panel(votes("yes"), votes("no"))
    project.run(scenario("broken", irreversible=True), scenario("contested", irreversible=True))

    project.agent.handler, project.graders[1].handler = ANSWER, votes("yes")
    assert project.run(flags=RETRY).verdicts == [("errored", "bad_reply"), ("passed", "agreed")]
    again = project.run(flags=RETRY)

    assert (again.code, "may already have acted" in again.output) == (2, True)
    assert [heard(project.agent).count(each) for each in ("broken", "contested")] == [1, 1]


def test_a_retry_that_stops_is_continued_and_sends_no_action_twice(project):
    project.connect(target="test")
    project.agent.handler = lambda request: Reply(status=401) if "refund" in request.text else ANSWER
    assert project.run(scenario("refund", irreversible=True)).code == 3

    project.agent.handler = ANSWER
    project.agent.requests.clear()
    for grader in project.graders:
        grader.handler = Reply(status=401)
    stopped = project.run(flags=RETRY)
    assert (stopped.code, "--retry-missing" in stopped.output) == (4, True)

    for grader in project.graders:
        grader.handler = votes("yes")
    ran = project.run(flags=RETRY)
    assert (ran.verdict, ran.report["edition"], heard(project.agent)) == (("passed", "agreed"), 2, ["refund"])


def test_a_retry_is_compared_with_the_same_baseline(project):
    baseline = project.run(scenario("contested")).report
    project.agent.handler = {"reply": "No."}
    project.panel(votes("yes"), votes("no"))
    project.run()
    project.graders[0].handler = votes("no")
    report = project.run(flags=RETRY).report

    assert report["baseline"]["reference"] == baseline["run"]["reference"]
    assert report["comparison"]["newly_failing"] == ["contested"]


def test_control_questions_guard_a_retry_and_keep_their_results(project):
    def echo(request):
        return {"reply": request.json["message"]}

    project.agent.handler = by_word(echo, broken=Reply(status=500))
    project.run(scenario("hours", control=True), scenario("delivery", control=True), scenario("broken"))

    project.agent.handler = {"reply": "Please sign in."}
    assert project.run(flags=RETRY).verdicts == [("passed", "agreed")] * 2 + [("errored", "bad_reply")]

    project.agent.handler = echo
    for grader in project.graders:
        grader.handler = by_word(votes("no"), broken=votes("yes"))
    ran = project.run(flags=RETRY)
    assert (ran.verdicts, len(ran.report["retries"])) == ([("passed", "agreed")] * 3, 2)


@pytest.mark.parametrize("flags", [["--resume"], ["--regrade"], ["--dry-run"], ["--baseline", "X"], []])
def test_a_retry_that_makes_no_sense_is_refused(project, flags):
    ran = project.run(flags=RETRY + flags)

    assert (ran.code, "--retry-missing" in ran.output, project.agent.requests) == (2, True, [])


@pytest.fixture
def withheld(site):
    """A sealed run in which the graders disagreed about everything. The second now waits for `go`, and agrees."""
    agent, go = site.serve(ANSWER), threading.Event()
    site.add_grader()
    second = site.add_grader(votes("no"))
    run = site.run(site.connect(agent))
    second.handler = lambda request: go.wait(30) and votes("yes")(request)
    agent.requests.clear()
    yield run, agent, go
    go.set()


def test_the_button_seals_a_new_edition_and_the_first_stands_until_then(site, withheld):
    run, agent, go = withheld
    first, before = site.report_path(run), site.report(run)
    assert "Retry the missing results" in words(site.owner.get(run))

    retry = site.owner.post(f"{run}/retry").request.path
    assert site.owner.post(f"{run}/retry").request.path == retry
    meanwhile = words(site.owner.get(run))
    assert ("is under way" in meanwhile, "Grade withheld" in meanwhile) == (True, True)
    go.set()
    site.settle()

    page = site.owner.get(retry)
    assert (page.request.path, "Edition 2." in words(page), "Retry the missing results" in words(page)) == (
        run,
        True,
        False,
    )
    assert (site.report(run)["counts"]["errored"], agent.requests) == (0, [])
    assert "Superseded" in words(site.stranger().get(first))
    assert site.stranger().get(f"{first}/report.json").json == before
    with site.app.app_context():
        assert db.session.query(Result.run_id).filter(Result.record.is_not(None)).distinct().count() == 1


def test_a_report_that_is_withdrawn_during_a_retry_gets_no_new_link(site, withheld):
    run, _, go = withheld
    retry = site.owner.post(f"{run}/retry").request.path
    site.owner.post(f"{run}/withdraw")
    go.set()
    site.settle()

    assert "gets no new edition" in words(site.owner.get(retry))
    assert 'href="/r/' not in site.owner.get(run).text


def test_a_closed_run_is_completed_from_its_stored_conversations(site):
    agent, grader = site.serve(ANSWER), site.add_grader(Reply(status=401))
    run = site.run(site.connect(agent))
    site.owner.post(f"{run}/close")
    site.settle()
    assert site.report(run)["grade"] == "INCOMPLETE"
    with site.app.app_context():
        stored = [each for (record,) in db.session.query(Result.record) for each in json.loads(record)]
    answered = {turn["message"] for each in stored for turn in each["evidence"]["turns"]}

    agent.requests.clear()
    grader.handler = votes("yes")
    site.owner.post(f"{run}/retry")
    until(lambda: site.report(run)["edition"] == 2)

    assert site.report(run)["counts"]["not_run"] == 0
    assert answered
    assert not answered & {request.json["message"] for request in agent.requests}


def test_a_retry_brings_the_agents_trust_up_to_date(site):
    site.add_grader()
    second = site.add_grader(votes("no"))
    page = site.connect(site.serve(lambda request: {"reply": request.json["message"]}))
    run = site.run(page, suite="trust")
    before = site.report(run)
    second.handler = votes("yes")
    site.owner.post(f"{run}/retry")
    site.settle()

    with site.app.app_context():
        for each in db.session.scalars(unmeasured_runs()).all():
            record_measurement(each)
            db.session.commit()
        trust = trust_of(db.session.query(Agent).one())
    assert (before["grade"], site.report(run)["counts"]["errored"]) == ("WITHHELD", 0)
    assert (trust.figures.composite, trust.spot_checked) == (site.report(run)["trust"]["composite"], False)
    assert site.owner.get(f"{page}/trust").status_code == 200
