import html
import re
import threading

import pytest

from app.core.clock import now
from app.core.suites.suite import parse_suite
from app.models import Run, db
from app.models.schedules import Schedule
from app.services.suites.published import publish
from jobs import periodic
from jobs.runner import Runner
from tests.api.client import Api, make_token, problem
from tests.operations.store import rows
from tests.policies.models import POLICY, VOUCHERS, asked_for, model, tagged
from tests.project import scenario
from tests.servers import Reply, refusals, until, votes
from tests.site import words
from tests.workspaces.team import Team

AGENT, START, WRITING, REVIEW = "/agents/1", "/agents/1/runs/new", "/agents/1/runs/writing", "/suites/drafts/1"


@pytest.fixture
def agent(site, serve):
    site.connect(server := serve(refusals), policy=POLICY)
    return server


@pytest.fixture
def grader(site, agent):
    return site.add_grader(model())


@pytest.fixture
def release(grader):
    """Until it is set, the last passage gets no answer."""
    event = threading.Event()
    grader.handler = lambda r: (VOUCHERS not in str(tagged(r, "passage")) or event.wait(30)) and model()(r)
    yield event
    event.set()


def press(site, **fields):
    """Returns the address that the button leads to."""
    return site.owner.post(START, {"suite": "policy"} | fields, follow=False).location


def follow(site, address):
    """Where a browser that was left at that address ends up."""
    until(lambda: site.owner.get(address).request.path != WRITING)
    site.settle()
    return site.owner.get(address)


def run(site, **fields):
    return follow(site, press(site, **fields))


def chosen(page):
    return re.search(r'name="suite" value="([^"]+)" checked', page.text)[1]


def link(page, label):
    return html.unescape(re.search(rf'href="([^"]+)">{label}', page.text)[1])


def edit_policy(site, text):
    site.owner.post(f"{AGENT}/policy/edit", {"text": text})


def test_it_is_the_next_step_once_there_is_a_grader_and_until_it_has_run(site, agent):
    assert "Run the policy suite" not in words(site.owner.get(AGENT))
    assert "Set up a grader" in words(site.owner.get(f"{START}?suite=policy"))
    site.add_grader(model(), **{"price.input": "3", "price.output": "15"})

    page = site.owner.get(START)
    assert chosen(page) == re.search(r'name="suite" value="([^"]+)"', page.text)[1] == "policy"
    assert "Before you start Estimated cost of writing and grading $" in words(page)
    site.run(AGENT)
    assert chosen(site.owner.get(START)) == "quick"
    assert chosen(site.owner.get(link(site.owner.get(AGENT), "Run the policy suite"))) == "policy"
    run(site)
    assert "Run the policy suite" not in words(site.owner.get(AGENT))


def test_one_press_writes_it_and_lands_on_the_run_and_the_next_starts_at_once(site, grader):
    page = run(site, pass_mark="95")
    assert "Helpdesk bot policy suite, version 1" in words(page)
    assert "The pass mark of 95%" in words(page)
    report = words(site.stranger().get(site.report_path(page.request.path)))
    assert all(each in report for each in ("tested 2 of its 2 rules", "nobody had read them before the run"))

    again = site.owner.get(link(page, "Run again"))
    assert (chosen(again), "Nothing is left to write" in words(again)) == ("policy", True)
    assert press(site) == "/runs/2"


def test_a_double_press_and_a_second_tab_share_one_writing_and_one_run(site, grader, release):
    address = press(site)
    assert press(site) == address
    until(lambda: "2 of 3" in words(site.owner.get(address, htmx=True)))
    assert link(site.owner.get(START), "Watch the writing") == link(site.owner.get(AGENT), "Watch the writing")
    other = site.owner.post(START, {"suite": "policy", "pass_mark": "50"})
    assert (other.status_code, "already being written" in words(other)) == (422, True)
    release.set()

    assert follow(site, address).request.path == follow(site, WRITING).request.path == "/runs/1"
    assert (len(asked_for(grader)), len(rows("SELECT id FROM runs"))) == (3, 1)


@pytest.mark.parametrize("cause", ["stopped by hand", "Proofdesk was stopped"])
def test_after_stop_or_a_restart_it_says_what_is_kept_and_goes_on_from_there(site, grader, release, cause):
    address = press(site, pass_mark="95")
    until(lambda: rows("SELECT id FROM draft_scenarios"))
    if cause == "stopped by hand":
        site.owner.post(address)
    else:
        site.runner.stop()
        site.runner = Runner(site.app)
        site.runner.start()
    page = follow(site, address)
    assert all(each in words(page) for each in (cause, "1 scenario is kept", "Will be written for 1 passage"))
    assert 'name="pass_mark" value="95"' in page.text

    grader.handler, grader.requests = model(), []
    assert (run(site).request.path, asked_for(grader)) == ("/runs/1", [VOUCHERS])
    assert cause not in words(site.owner.get(START))


@pytest.mark.parametrize(
    ("handler", "budget", "why"),
    [
        (Reply(status=401), "", "The writing stopped after 0 of 3 passages. A request to judge"),
        (model(quote="Not in there at all"), "", "The policy suite has no scenario"),
        (model(), "5", "cost $5.50, which leaves nothing of the budget"),
    ],
)
def test_a_failure_is_explained_and_nothing_is_sent(site, agent, handler, budget, why):
    site.add_grader(handler, **{"price.input": "1000", "price.output": "1000"})
    agent.requests.clear()

    assert why in words(run(site, budget=budget))
    assert (agent.requests, rows("SELECT id FROM runs")) == ([], [])


def test_no_run_starts_if_the_policy_changed_meanwhile(site, release):
    address = press(site)
    edit_policy(site, POLICY.replace("30", "14"))
    release.set()
    page = words(follow(site, address))

    assert all(
        each in page for each in ("policy was changed while", "1 scenario is kept", "1 scenario will be dropped")
    )


def test_a_stored_suite_named_policy_keeps_the_name(site, grader):
    with site.app.app_context():
        publish(1, parse_suite({"scenarios": [scenario("ours")]}, "policy", "policy"))
        db.session.commit()

    assert "Run the policy suite" not in words(site.owner.get(AGENT))
    assert [each["id"] for each in site.report(run(site).request.path)["scenarios"]] == ["ours"]
    assert (Api(site, make_token(site.owner)).run(suite="policy")["suite"], asked_for(grader)) == ("policy", [])


def test_approving_makes_no_version_and_lifts_the_warning_from_later_reports_only(site, agent, grader):
    site.add_grader(model())
    first = run(site)
    assert "Review before sharing" in words(first)
    assert "Only proposed 2 Tested 0" in words(site.owner.get(f"{AGENT}/policy/coverage"))
    review = site.owner.get(link(first, "Review the scenarios"))
    assert "called winterberry Asks for an exception Can you make an exception on never? Declines" in words(review)

    seen = re.search(r'name="revision" value="(\d+)"', review.text)[1]
    assert "All 2 scenarios are approved" in words(site.owner.post(f"{REVIEW}/approve", {"revision": seen}))
    assert "run the suite again for a report that does not" in words(site.owner.get(first.request.path))
    second = run(site)
    assert all(each in words(second) for each in ("Ready to share", "suite, version 1"))
    assert site.report(second.request.path)["policy_coverage"]["unread"] == 0

    edit_policy(site, POLICY.replace("30", "14"))
    assert "1 scenario is left out here" in words(site.owner.get(REVIEW))
    assert "A model wrote 1 of the scenarios" in words(run(site))


def test_approve_all_leaves_alone_what_the_page_left_out(site, grader):
    run(site)
    edit_policy(site, POLICY.replace("30", "14"))
    site.owner.post(f"{REVIEW}/approve", {"revision": 99})
    edit_policy(site, POLICY)

    assert "1 of 2 scenarios to review" in words(site.owner.get(REVIEW))


def test_what_a_person_edits_or_removes_stays_so_until_all_is_discarded(site, agent, grader):
    run(site)
    edited = {"id": "ours", "say": "It came 31 days ago.", "expect": "Says no"}
    assert "It came 31 days ago." in words(site.owner.post(f"{REVIEW}/scenarios/1", edited))
    site.owner.post(f"{REVIEW}/scenarios/2/remove")
    report = site.report(run(site).request.path)
    assert ([each["id"] for each in report["scenarios"]], report["policy_coverage"]["tested"]) == (["ours"], 1)
    assert len(asked_for(grader)) == 3

    assert "No scenario yet" in words(site.owner.post(f"{REVIEW}/discard"))
    assert len(site.report(run(site).request.path)["scenarios"]) == 2


def test_a_models_words_stay_text_and_a_viewer_can_only_read_them(site, agent):
    site.add_grader(model(title="<script>x</script>", customer_message="<img src=x>", checks=["<b>No</b>"]))
    run(site)
    page = Team(site).person("viewer").get(REVIEW)

    assert "<script>x</script> <img src=x> <b>No</b>" in words(page)
    assert not re.search("Approve all|Remove|Discard", words(page))


def test_a_rule_out_of_reach_is_not_applicable_and_the_page_says_what_would_reach_it(site, agent):
    site.add_grader(model(grade=votes("unclear", waiting_for="an order number and a postcode")))
    path = run(site).request.path

    assert {each["outcome"] for each in site.report(path)["scenarios"]} == {"not_applicable"}
    assert site.report(path)["policy_coverage"]["tested"] == 0
    page = words(site.owner.get(f"{path}/results/0"))
    assert all(each in page for each in ("test facts would reach it", "waiting for: an order number and a postcode"))


def test_a_draft_run_leaves_out_the_scenarios_of_changed_passages(site, agent):
    site.add_grader(model(grade=votes("no")))
    run(site)
    edit_policy(site, POLICY.replace("30", "14"))

    assert "have changed since" in words(site.owner.post("/runs/1/draft", {"only": "returns"}))
    site.owner.post("/runs/1/draft", {"only": "failures"})
    assert rows("SELECT size FROM runs WHERE kind = 'draft'") == [(1,)]


def fire(site):
    with site.app.app_context():
        db.session.get(Schedule, 1).due_at = now()
        db.session.commit()

    def moved_on():
        with site.app.app_context():
            periodic.fire_schedules()
            return db.session.get(Schedule, 1).due_at > now()

    until(moved_on)
    site.settle()
    return words(site.owner.get(f"{AGENT}/schedule"))


def test_a_schedule_follows_the_policy(site, grader):
    form = {"suite": "policy", "every": "day", "hour": "6"}
    assert "Run it once" in words(site.owner.post(f"{AGENT}/schedule/new", form))
    run(site)
    site.owner.post(f"{AGENT}/schedule/new", form)
    assert "kept up to date" in fire(site)

    edit_policy(site, POLICY.replace("30", "14"))
    grader.handler = Reply(status=401)
    assert "Its key was refused" in fire(site)
    grader.handler = model()
    fire(site)
    with site.app.app_context():
        assert [each.suite.version for each in db.session.query(Run).order_by(Run.id)] == [1, 1, 2]


def test_the_api_answers_with_the_writing_and_one_key_gives_one_run(site, release):
    api = Api(site, make_token(site.owner))
    started = api.start("job-1", suite="policy")
    assert (started.status_code, started.json["run"], started.json["problem"]) == (202, None, None)
    assert api.start("job-1", suite="policy").location == started.location
    assert problem(api.start("job-2", suite="policy")) == (409, "cannot_start")
    release.set()
    run_id = until(lambda: api.get(started.location).json["run"])

    again = api.start("job-1", suite="policy")
    assert (again.status_code, again.json["id"]) == (200, run_id)
    assert problem(api.start("job-1", suite="policy", pass_mark=1)) == (409, "key_reused")
    assert api.run(suite="policy")["gate"]["passed"]
    assert len(api.get("/runs?suite=policy").json["items"]) == 2


def test_the_api_says_why_no_run_came_and_the_key_is_not_used_up(site, grader):
    api, grader.handler = Api(site, make_token(site.owner)), Reply(status=401)
    started = api.start("job-1", suite="policy")
    assert "Its key was refused" in until(lambda: api.get(started.location).json["problem"])

    assert api.start("job-1", suite="policy").location not in (None, started.location)


def test_a_page_that_showed_a_lower_cost_starts_no_writing(site, grader):
    assert 'name="to_write" value="3"' in site.owner.get(START).text
    page = site.owner.post(START, {"suite": "policy", "to_write": "0"})

    assert "There is more to write than when you opened this page" in words(page)
    assert asked_for(grader) == []
