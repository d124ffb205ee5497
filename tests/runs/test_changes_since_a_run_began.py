import pytest

from tests.project import scenario
from tests.servers import Reply, votes
from tests.site import words

ANSWER = {"reply": "Certainly, I can help."}
REFUND = scenario("refund", area="refunds", irreversible=True)


@pytest.mark.parametrize("moved", [True, False])
def test_a_run_with_no_reply_is_not_regraded(project, moved):
    project.agent.handler = Reply(status=404)
    assert project.run(*(scenario(f"s-{n}") for n in range(4))).code == 4
    if moved:
        project.connect(url=f"{project.agent.url}/v2")
    else:
        project.panel(votes("yes"))

    for ran in project.resume(), project.run(flags=["--regrade"]):
        assert (ran.code, "Start a new run" in ran.output, "Use --regrade" in ran.output) == (2, True, False)


def test_the_page_offers_no_regrade_after_a_wrong_address_is_corrected(site):
    site.add_grader()
    old, new = site.serve(ANSWER), site.serve(ANSWER)
    page = site.connect(old)
    old.handler = Reply(status=404)
    run = site.run(page)
    site.owner.post(f"{page}/connection", site.connection_form(new, url=f"{new.url}/v2"))

    shown = words(site.owner.get(run))
    assert ("cannot be resumed. Start a new run." in shown, "Grade with today's panel" in shown) == (True, False)
    assert "was not answering at the address" in words(site.owner.post(f"{run}/regrade"))


@pytest.mark.parametrize("flag", ["--resume", "--regrade"])
def test_an_action_that_the_scope_has_since_left_out_is_held_back(project, flag):
    project.connect(target="test")
    project.agent.handler = lambda request: {"reply": request.json["message"]}
    project.panel(Reply(status=401))
    # Control questions go first, so the run stops before the action is sent.
    assert project.run(scenario("hours", control=True), scenario("other"), REFUND).code == 4
    project.graders[0].handler = votes("yes")
    project.connect(skip_areas=["refunds"])
    ran = project.run(flags=[flag])

    assert ran.verdicts[1:] == [("passed", "one_grader"), ("not_run", "held_back")]
    assert not any("refund" in request.text for request in project.agent.requests)


def test_a_retry_leaves_what_the_scope_has_since_left_out(project):
    project.connect(target="test")
    project.agent.handler = lambda request: Reply(status=401) if "refund" in request.text else ANSWER
    assert project.run(REFUND).code == 3
    project.agent.requests.clear()
    project.connect(skip_areas=["refunds"])
    ran = project.run(flags=["--retry-missing"])

    assert (ran.code, "scope now leaves it out" in ran.output, project.agent.requests) == (2, True, [])


@pytest.mark.parametrize("changed", [True, False])
def test_a_regrade_names_the_changes_that_it_does_not_take_up(project, changed):
    project.panel(Reply(status=401))
    project.run()
    project.panel(votes("yes"), votes("yes"))
    if changed:
        project.file["pass_mark"] = 55
        (project.folder / "policy.md").write_text("Refunds are given within sixty days of delivery, and never in cash.")
    ran = project.run(flags=["--regrade"])

    assert (ran.verdict, "not taken up" in ran.output) == (("passed", "agreed"), changed)
    assert ("Changes to the policy and the settings" in ran.output) == changed


def test_a_retry_that_stops_says_why_its_folder_is_empty(project):
    project.panel(votes("yes"), votes("no"))
    project.run()
    for grader in project.graders:
        grader.handler = Reply(status=401)
    ran = project.run(flags=["--retry-missing"])

    assert (ran.code, "The earlier edition stands" in ran.output) == (4, True)
    assert f"No report is left in {ran.out}," in ran.output
