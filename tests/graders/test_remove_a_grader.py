import threading

import pytest

from app.models import Run, db
from app.models.tasks import Task
from tests.project import scenario
from tests.servers import Reply, until, votes
from tests.site import words

KEY = "sk-removed-0123456789"
ANSWER = {"reply": "Certainly, I can help."}


def stored_plans(site):
    with site.app.app_context():
        return str([run.plan.plain() for run in db.session.query(Run)])


@pytest.fixture
def stopped(site):
    """A run whose only grader refused its key."""
    agent, grader = site.serve(ANSWER), site.add_grader(Reply(status=401), key=KEY, model="old-judge")
    page = site.connect(agent)
    run = site.run(page)
    grader.handler = votes("yes")
    grader.requests.clear()
    return page, run, agent, grader


def test_a_removed_grader_is_not_resumed_and_todays_panel_grades_a_new_run(site, stopped):
    _, run, _, old = stopped
    assert KEY in stored_plans(site)
    site.owner.post("/graders/1/remove")

    assert KEY not in stored_plans(site)
    assert "old-judge left the panel" in words(site.owner.get(run))
    assert site.owner.post(f"{run}/resume").status_code == 422
    assert "none is set up" in words(site.owner.post(f"{run}/regrade"))

    site.add_grader(model="new-judge")
    assert "Grade with today's panel" in words(site.owner.get(run))
    new = site.owner.post(f"{run}/regrade").request.path
    site.settle()

    report = site.report(new)
    assert ([each["model"] for each in report["graders"]], report["counts"]["not_run"]) == (["new-judge"], 0)
    assert report["conversations_from"]["reference"] in words(site.owner.get(run))
    assert (site.owner.post(f"{run}/regrade").request.path, old.requests) == (new, [])
    assert "has taken over" in words(site.owner.post(f"{run}/close"))


def test_a_grader_that_is_added_again_resumes_the_run_on_its_new_key(site, stopped):
    _, run, _, grader = stopped
    site.owner.post("/graders/1/remove")
    site.owner.post("/graders/new", {"url": f"{grader.url}/v1", "model": "old-judge", "vendor": "v", "key": "sk-new"})
    site.owner.post(f"{run}/resume")
    site.settle()

    assert site.report(run)["counts"]["not_run"] == 0
    assert {request.headers["authorization"] for request in grader.requests} == {"Bearer sk-new"}


def test_after_a_change_of_address_nothing_is_sent_and_the_report_names_the_old_one(site, stopped):
    page, run, old, _ = stopped
    new = site.serve(ANSWER)
    site.owner.post(f"{page}/connection", site.connection_form(new, url=f"{new.url}/v2"))
    sent = len(old.requests), len(new.requests)
    assert sent[1] == 1

    assert "address has changed" in words(site.owner.post(f"{run}/resume"))
    regraded = site.owner.post(f"{run}/regrade").request.path
    site.settle()

    assert site.report(regraded)["counts"]["passed"]
    assert (len(old.requests), len(new.requests)) == sent


def test_try_alone_and_a_retry_do_not_call_a_removed_grader(site):
    site.add_grader(model="kept")
    old = site.add_grader(votes("no"), key=KEY)
    run = site.run(site.connect(site.serve(ANSWER)))
    site.owner.post("/graders/2/remove")
    old.requests.clear()

    assert "left the panel" in words(site.owner.post(f"{run}/retry"))
    site.owner.post(f"{run}/results/0/alone")
    site.settle()

    shown = words(site.owner.get(f"{run}/results/0"))
    assert ("Tried alone Passed" in shown, "Today's panel graded it" in shown, old.requests) == (True, True, [])
    assert KEY not in stored_plans(site)


@pytest.mark.parametrize("panel", ["/graders", "/graders/instance"])
def test_removal_stops_the_runs_and_tasks_that_are_using_the_grader(site, panel):
    go = threading.Event()
    grader = site.serve(lambda request: go.wait(30) and votes("yes")(request))
    form = {"url": f"{grader.url}/v1", "model": "judge", "vendor": "v", "key": KEY, "allow_host": grader.host}
    site.owner.post(f"{panel}/new", form | {"concurrency": "64"})
    page = site.connect(site.serve(ANSWER))
    running, queued = site.start(page), site.start(page, pass_mark="70")
    site.owner.post("/graders/calibration", {"source": "examples"})
    until(lambda: any(request.headers["x-proofdesk-run"] == "calibration" for request in grader.requests))

    site.owner.post(f"{panel}/1/remove")
    site.settle()
    go.set()

    for run in (running, queued):
        assert "A grader was removed while it was under way." in words(site.owner.get(run))
    assert KEY not in stored_plans(site)
    with site.app.app_context():
        assert db.session.query(Task).one().state == "failed"


@pytest.mark.parametrize("action", ["start", "resume"])
def test_a_run_that_is_queued_as_its_grader_is_removed_does_not_keep_the_key(site, stopped, monkeypatch, action):
    page, run, _, grader = stopped

    def remove_meanwhile(*_):
        other_tab = threading.Thread(target=site.owner.post, args=["/graders/1/remove"])
        other_tab.start()
        other_tab.join()

    # The last step between reading the panel and storing the plan.
    monkeypatch.setattr("app.services.runs.queue.require_allowed", remove_meanwhile)
    refused = site.owner.post(f"{page}/runs/new" if action == "start" else f"{run}/resume", {"suite": "quick"})

    assert "old-judge was removed or changed just now" in words(refused)
    assert (KEY in stored_plans(site), grader.requests) == (False, [])


def test_a_grader_taken_out_of_the_run_file_is_not_resumed(project):
    project.connect(target="test")
    project.panel(Reply(status=401))
    assert project.run(scenario("refund", irreversible=True)).code == 4
    (old,) = project.graders
    old.requests.clear()
    project.panel(votes("no"), votes("no"))

    refused = project.resume()
    assert (refused.code, "left the panel" in refused.output, "--regrade" in refused.output) == (2, True, True)
    ran = project.run(flags=["--regrade"])

    assert (ran.verdict, len(project.agent.requests), old.requests) == (("failed", "agreed"), 1, [])
    assert "were graded anew here" in (ran.out / "report.md").read_text()
    assert "no unfinished run" in project.resume().output
