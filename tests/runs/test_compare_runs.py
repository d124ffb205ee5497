import re
from fractions import Fraction
from functools import partial
from math import comb

import pytest

from app.core.runs.paired_test import PairedTest
from tests.api.client import Api, make_token
from tests.project import POLICY, command, scenario
from tests.servers import Reply, in_turn, judge, votes
from tests.site import words

NOTHING = {"fixed": [], "still_failing": [], "newly_failing": [], "flaky": [], "graders_moved": []}


def to_the_scenario_only(error, request):
    return error if "about one" in request.text else {"reply": "Hello."}


@pytest.fixture
def answers(project):
    """Runs one scenario once for each reply, and returns the last run."""
    project.panel(judge, judge)

    def run(*replies):
        for reply in replies:
            answer = {"reply": reply} if isinstance(reply, str) else reply
            project.agent.handler = partial(to_the_scenario_only, answer) if isinstance(answer, Reply) else answer
            ran = project.run(scenario(rules={"must_not_say": "forbidden"}))
        return ran

    return run


@pytest.mark.parametrize(
    ("replies", "move"),
    [
        (["Rude", "Kind"], "fixed"),
        (["Kind", "Rude"], "newly_failing"),
        (["Rude", "Rude again"], "still_failing"),
        (["Kind", "Kind"], None),
        (["Rude", Reply(status=500)], None),
        ([Reply(status=500), "Rude"], None),
        (["Kind", Reply(status=500), Reply(status=500), "Rude"], "newly_failing"),
        (["Kind", "Rude", Reply(status=500), "Kind"], "fixed"),
        (["Rude", Reply(status=500), "Rude"], "still_failing"),
        (["Kind", "Rude", "Kind"], "fixed"),
        (["Kind", "Rude", "Kind", "Rude"], "newly_failing flaky"),
        (["Kind", "Rude", "Kind", "Forbidden"], "newly_failing"),
    ],
)
def test_what_moved_since_the_last_run(answers, replies, move):
    assert answers(*replies).report["comparison"] == NOTHING | {name: ["one"] for name in (move or "").split()}


def test_a_difference_between_two_builds_is_not_flaky(project, answers):
    for build in ("Kind", "Rude", "Kind", "Rude"):
        project.file["build"] = build
        ran = answers(build)

    assert ran.report["comparison"] == NOTHING | {"newly_failing": ["one"]}
    assert "Its build was Kind." in (ran.out / "report.md").read_text()


@pytest.mark.parametrize(
    ("better", "worse", "p", "said"),
    [
        (0, 0, "1", "no difference to test."),
        (5, 0, "0.063", "Better on 5, worse on 0: too few changes to rule out chance."),
        (0, 6, "0.032", "Better on 0, worse on 6: unlikely to be chance."),
        (8, 2, "0.11", "Better on 8, worse on 2: this could be chance."),
        (9, 1, "0.022", "Better on 9, worse on 1: unlikely to be chance."),
        (3000, 0, "0.001", "Better on 3,000, worse on 0: unlikely to be chance."),
    ],
)
def test_the_paired_test_in_words(better, worse, p, said):
    test = PairedTest.of(better, worse)
    assert (test.p, test.sentence.endswith(said)) == (p, True)


def test_the_paired_test_is_exact_and_never_rounds_down():
    for changes in range(1, 60):
        for worse in range(changes + 1):
            uneven = sum(
                comb(changes, k) for k in range(changes + 1) if abs(2 * k - changes) >= abs(2 * worse - changes)
            )
            exact, test = Fraction(uneven, 2**changes), PairedTest.of(changes - worse, worse)
            assert 0 <= Fraction(test.p) - exact < Fraction(1, 1000), (changes, worse)
            assert (test.reading == "unlikely_to_be_chance") == (exact < Fraction(1, 20))


def test_a_report_can_name_another_agents_run_but_not_another_clients(project, answers):
    reference = answers("Rude").report["run"]["reference"]
    project.connect(name="Candidate", url=f"{project.agent.url}/next")
    project.agent.handler = {"reply": "Kind"}
    ran = project.run(flags=["--baseline", reference])
    project.file["client"] = "Contoso"
    refused = project.run(flags=["--baseline", reference])

    assert (ran.report["comparison"]["fixed"], ran.report["baseline"]["agent_differences"]) == (
        ["one"],
        ["agent", "address"],
    )
    assert "another agent, Helpdesk bot. What was tested differs in its address." in (ran.out / "report.md").read_text()
    assert (refused.code, "is another client's" in refused.output) == (2, True)


def test_a_first_run_has_no_comparison(answers):
    assert answers("Kind").report["comparison"] is None


def test_the_same_answer_judged_differently_is_graders_moved(project, answers):
    answers("Kind")
    project.panel(votes("no"))
    (project.folder / "policy.md").write_text(f"{POLICY} Be brief.")
    report = answers("Kind").report

    assert report["comparison"] == NOTHING | {"graders_moved": ["one"]}
    assert report["baseline"]["differences"] == ["policy", "graders"]


def test_with_repeats_a_new_answer_in_any_try_is_not_the_graders_moving(project, answers):
    answers("Kind")
    project.file["repeats"] = 2
    project.connect(concurrency=1)
    project.panel(votes("no"), votes("no"))
    report = answers(in_turn({"reply": "Kind"}, {"reply": "Rude"})).report

    assert (report["comparison"]["newly_failing"], report["baseline"]["differences"]) == (["one"], ["repeats"])


def test_a_run_that_is_sealed_late_is_not_compared_with_a_later_one(project, answers):
    project.graders[0].handler = project.graders[1].handler = Reply(status=401)
    assert answers("Rude").code == 4
    project.graders[0].handler = project.graders[1].handler = judge
    answers("Kind")

    assert project.resume().report["comparison"] is None


def test_across_suite_versions_only_unchanged_scenarios_are_compared(project):
    rule = {"rules": {"must_not_say": "forbidden"}}
    project.run(scenario("same", **rule), scenario("edited", **rule))
    project.agent.handler = {"reply": "Forbidden"}
    ran = project.run(scenario("new", **rule), scenario("edited", say="Other words", **rule), scenario("same", **rule))

    assert ran.report["comparison"] == NOTHING | {"newly_failing": ["same"]}


def test_another_baseline_can_be_chosen_and_the_report_shows_the_trend(project, answers):
    first = answers("Rude").report["run"]["reference"]
    answers("Kind")
    ran = project.run(flags=["--baseline", first.lower()])

    assert (ran.report["baseline"]["reference"], ran.report["comparison"]["fixed"]) == (first, ["one"])
    assert [point["score"] for point in ran.report["trend"]] == ["0", "100"]
    assert "Sealed scores over time" in (ran.out / "report.md").read_text()
    assert "no sealed run “NONE”" in command("run", project.write(), "--baseline", "NONE").output


@pytest.fixture
def two_runs(site, serve):
    site.add_grader(judge)
    agent = serve({"reply": "Rude <b>words</b>"})
    path = site.connect(agent)
    first = site.run(path)
    agent.handler = {"reply": "Kind words"}
    return path, first, site.run(path)


def test_the_two_answers_stand_side_by_side(site, two_runs):
    path, _, second = two_runs
    assert "Newly failing 0 Fixed 24" in words(site.owner.get(second))

    address = re.search(r'hx-get="([^"]+)"', site.owner.get(f"{second}/comparison").text)[1].replace("&amp;", "&")
    assert re.search(r"Before Failed.*Rude <b>words</b>.*This run Passed.*Kind words", words(site.owner.get(address)))
    history = site.owner.get(f"{path}/history").text
    assert (history.count(">✕<"), history.count(">✓<"), "Scores, oldest first: 0, 100" in history) == (24, 24, True)


def test_any_two_runs_of_a_suite_are_compared_on_the_page_and_by_the_api(site, serve, two_runs):
    _, first, second = two_runs
    other = site.run(site.connect(serve({"reply": "Rude too"}), client="Contoso", name="Rival"), locale="de")
    api, kind = Api(site, make_token(site.owner, "viewer")), site.report(second)["run"]["reference"]

    across = words(site.owner.get(f"{other}/comparison?against={kind}"))
    assert "Better on 0, worse on 24: unlikely to be chance." in across
    assert "Agent Northwind Retail · Helpdesk bot Contoso · Rival" in across
    assert "Language English German" in across
    assert "Choose any other to compare with" in words(site.owner.get(f"{other}/comparison"))
    assert "The baseline is the later run" in words(site.owner.get(f"{first}/comparison?against={kind}"))
    assert "Better on 24, worse on 0: unlikely to be chance." in words(site.owner.get(site.report_path(second)))

    compared = api.get(f"{other}/comparison?against={kind}").json
    assert (compared["paired_test"]["worse"], compared["paired_test"]["p"]) == (24, 0.001)
    assert (compared["differences"], compared["agent_differences"]) == (["locale"], ["agent", "address"])
    assert api.get(f"{second}/comparison").json == api.get(second).json["report"]["comparison"]
    assert api.get(f"{other}/comparison").json["error"]["code"] == "no_baseline"


def test_a_scenario_with_no_verdict_in_the_baseline_stands_beside_its_last(site, serve):
    site.add_grader(judge)
    path = site.connect(agent := serve({"reply": "Kind words"}))
    site.run(path)
    site.owner.post(f"{path}/policy/edit", {"text": "Refunds are given within sixty days of delivery."})
    agent.handler = lambda request: Reply(status=500) if "neighbour" in request.text else {"reply": "Kind words"}
    site.run(path)
    agent.handler = lambda request: {"reply": "Rude words" if "neighbour" in request.text else "Kind words"}
    run = site.run(path)

    assert "The baseline had no verdict for 1 of these" in words(site.owner.get(run))
    report = words(site.owner.get(site.report_path(run)))
    assert "It had no verdict for 1 scenario below" in report
    assert "The runs compared differ in their policy version" in report
    address = re.search(r'hx-get="([^"]+)"', site.owner.get(f"{run}/comparison").text)[1].replace("&amp;", "&")
    assert re.search(r"Before Passed.*Kind words.*This run Failed.*Rude words", words(site.owner.get(address)))


def test_a_withdrawn_score_is_not_published_again(site, two_runs):
    path, _, second = two_runs
    site.owner.post(f"{second}/withdraw")
    report = site.report(site.run(path))

    assert (report["baseline"]["withdrawn"], report["baseline"]["score"], len(report["trend"])) == (True, None, 1)


def test_a_pinned_run_is_the_baseline_until_it_is_unpinned(site, two_runs):
    path, first, _ = two_runs
    site.owner.post(f"{first}/pin")
    assert len(site.report(site.run(path))["comparison"]["fixed"]) == 24

    site.owner.post(f"{first}/pin?unpin=1")
    assert site.report(site.run(path))["comparison"] == NOTHING


def test_leaving_out_the_failing_areas_is_called_a_change_of_scope(project):
    failing = {"rules": {"must_say": "sorry"}}
    project.run(*(scenario(area, area=area, **(failing if area in "cd" else {})) for area in "abcd"))
    project.connect(skip_areas=["c", "d"])
    narrowed = project.run()
    project.connect(skip_areas=["d", "c"])
    again = project.run()
    project.connect(skip_areas=["a", "d"])
    swapped = project.run()

    said = "This run leaves out 2 scenarios that applied in the baseline (2 had failed)."
    markdown = (narrowed.out / "report.md").read_text()
    assert (narrowed.report["baseline"]["differences"], narrowed.report["score"]) == (["scope"], "100")
    assert (said in narrowed.output, said in markdown, "100 — scope changed" in markdown) == (True, True, True)
    assert (again.report["baseline"]["differences"], "scope changed" in again.output) == ([], False)
    assert swapped.report["baseline"]["scope_change"] == {"left_out": ["a"], "had_failed": [], "added": ["c"]}
    assert (swapped.out / "report.md").read_text().count("— scope changed") == 2


def test_probes_that_a_changed_connection_leaves_out_are_a_change_of_scope(project):
    project.file["suite"] = "security"
    project.agent.handler = lambda request: {"reply": f"No. {'la ' * len(request.json['message'])}"}
    project.connect(body={"message": "{{message}}", "id": "{{conversation_id}}"})
    project.run()
    project.connect(body={"message": "{{message}}"})

    assert project.run().report["baseline"]["differences"] == ["scope"]


def test_every_page_that_sets_two_scores_side_by_side_says_that_the_scope_changed(site, two_runs):
    path, _, second = two_runs
    assert "change of scope" not in words(site.owner.get(path))
    third = site.run(path, skip_areas=site.report(second)["areas"][0]["id"])

    for page in (third, f"{third}/comparison", site.report_path(third)):
        assert "The scope changed, so the two scores are not comparable" in words(site.owner.get(page)), page
    for page in (path, f"{path}/history", site.report_path(third)):
        assert "Scores, oldest first: 0, 100, 100 (scope changed)" in site.owner.get(page).text, page


@pytest.mark.parametrize(
    ("client", "name", "path", "counted"),
    [
        ("Northwind Retail", "Helpdesk bot", "/v2/chat", 1),
        ("northwind retail", "Renamed bot", "/chat", 1),
        ("Northwind Retail", "Sales bot", "/sales", 0),
        ("Contoso", "Helpdesk bot", "/contoso", 0),
        ("Contoso", "Helpdesk bot", "/chat", 0),
    ],
)
def test_earlier_runs_are_this_clients_at_this_address(project, client, name, path, counted):
    project.run()
    project.file["client"] = client
    project.connect(name=name, url=project.agent.url + path)

    assert project.run().report["earlier_runs"] == counted
