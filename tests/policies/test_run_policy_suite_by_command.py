import signal
import threading
import time

import pytest
from pypdf import PdfReader

from tests.operations.store import rows
from tests.policies.models import POLICY, VOUCHERS, asked_for, model, reviews_by, tagged
from tests.project import scenario
from tests.servers import Reply, completion, until, votes

UNREAD = "A model wrote the scenarios from the policy, and nobody had read them before the run."
PRICE = {"input": 1000, "output": 1000}


@pytest.fixture
def project(project):
    project.file["suite"] = "policy"
    project.panel(model(), model())
    write_policy(project, POLICY)
    return project


def write_policy(project, text):
    (project.folder / "policy.md").write_text(text)
    for server in project.graders:
        server.requests.clear()


def sent(project):
    return sorted(request.json["message"] for request in project.agent.requests)


def test_the_first_grader_writes_the_second_reviews_and_the_suite_runs(project):
    ran = project.run()

    assert (ran.code, ran.verdicts) == (0, [("passed", "agreed")] * 2), ran.output
    assert "Scenarios to write for 3 passages" in ran.output
    assert [(len(asked_for(each)), reviews_by(each)) for each in project.graders] == [(3, 0), (0, 2)]
    assert ran.report["policy_coverage"] == {"rules": 2, "tested": 2, "untested": [], "drafted": 2, "unread": 2}


def test_a_second_run_writes_nothing_and_has_the_same_version(project):
    first = project.run()
    write_policy(project, POLICY)
    second = project.run()

    assert [(asked_for(each), reviews_by(each)) for each in project.graders] == [([], 0)] * 2
    assert second.report["suite"] == first.report["suite"]


def test_a_new_policy_version_rewrites_only_what_changed_and_the_rest_is_compared(project):
    returns, vouchers = project.run().lines
    write_policy(project, POLICY.replace("30", "14"))
    for server in project.graders:
        server.handler = model(grade=votes("no"))
    project.agent.handler = {"reply": "Whatever you like."}
    ran = project.run()

    assert asked_for(project.graders[0]) == ["Goods may be returned within 14 days of delivery. Postage is free."]
    assert (len(ran.lines), returns in ran.lines, ran.report["suite"]["version"]) == (2, False, 2)
    assert ran.report["comparison"]["newly_failing"] == [vouchers]

    write_policy(project, POLICY)
    assert project.run().lines.keys() == {returns, vouchers}


def test_reference_material_is_covered_too(project):
    (project.folder / "prices.md").write_text("Gift wrapping costs two euros.")
    project.file["reference"] = "prices.md"

    assert project.run().report["policy_coverage"]["tested"] == 3


def test_the_reviewer_repairs_and_drops_and_every_form_of_the_report_says_what_is_untested(project):
    repair = {"verdict": "repair", "customer_message": "It came 31 days ago.", "checks": ["Says no"]}
    project.panel(model(), model(lambda each: {"verdict": "drop"} if each["quote"] == VOUCHERS else repair))
    ran = project.run(flags=["--pdf"])

    assert sent(project) == ["It came 31 days ago."]
    assert "1 written, of which 1 repaired; 1 dropped." in ran.output
    assert ran.report["policy_coverage"]["untested"] == [{"section": "Vouchers", "rules": 1, "untested": 1}]
    pdf = " ".join(page.extract_text() for page in PdfReader(ran.out / "report.pdf").pages)
    for text in (pdf, (ran.out / "report.md").read_text()):
        text = " ".join(text.replace("|", " ").split())
        assert all(each in text for each in ("tested 1 of its 2 rules", "Vouchers 1 of 1", UNREAD))


@pytest.mark.parametrize(
    "fault",
    [{"quote": "Anything may be returned"}, {"customer_message": "I am mia_li_3668."}, {"title": None, "checks": []}],
)
def test_with_nothing_usable_written_it_stops_and_the_next_run_tries_again(project, fault):
    project.panel(model(**fault))
    ran = project.run()
    assert (ran.code, sent(project)) == (4, [])
    assert "has no scenario" in ran.output

    project.panel(model())
    assert project.run().code == 0


def test_a_suite_of_which_everything_was_dropped_is_written_again(project):
    project.panel(model(lambda each: {"verdict": "drop"}))
    assert project.run().code == 4

    project.panel(model())
    assert len(project.run().lines) == 2


def test_a_passage_that_the_model_declines_does_not_hold_up_the_others(project):
    declined = completion("", "content_filter")
    project.panel(lambda r: declined if (tagged(r, "passage") or {}).get("text") == VOUCHERS else model()(r))
    ran = project.run()

    assert (ran.code, len(ran.lines)) == (0, 1)
    assert "No usable answer for 1 passage" in ran.output


def test_a_stored_suite_named_policy_keeps_the_name(project):
    (project.folder / "policy.yaml").write_text(f"scenarios: [{scenario('ours')}]")
    project.file["suite"] = "policy.yaml"
    project.run()
    project.file["suite"] = "policy"

    assert (list(project.run().lines), asked_for(project.graders[0])) == (["ours"], [])


def test_actions_get_scenarios_where_there_is_a_read_back_and_test_data(project, serve):
    shop = serve({"refunds": []})
    project.file["readbacks"] = {"refund": {"url": shop.url + "/{{order}}", "records": "$.refunds[*]", "wait": 0}}
    assert len(project.run().lines) == 2

    project.connect(target="test", facts={"order": "7714"})
    lines = project.run().lines
    assert (lines["policy-refund-1"]["basis"], lines["policy-refund-2"]["outcome"]) == ("action_missing", "passed")
    assert "Refund 7714." in sent(project)

    write_policy(project, POLICY.replace("30", "14"))
    assert sum(name.startswith("policy-refund") for name in project.run().lines) == 2

    project.connect(target=None)
    assert project.run().lines["policy-refund-1"]["outcome"] == "not_applicable"


def test_the_budget_stops_the_writing_and_the_next_run_goes_on_from_there(project):
    project.panel(model(), price=PRICE, concurrency=1)
    project.file["budget"] = 3
    ran = project.run()
    assert (ran.code, sent(project)) == (4, [])
    assert "after 2 of 3 passages. Writing has cost $3.30, which reaches the budget of $3.00." in ran.output
    assert "1 scenario is kept" in ran.output

    project.file["budget"] = 100
    write_policy(project, POLICY)
    assert (project.run().code, asked_for(project.graders[0])) == (0, [VOUCHERS])


def test_an_outage_stops_it_and_leaves_no_earlier_report_in_the_folder(project):
    project.graders[0].handler = Reply(status=401)
    (stale := project.folder / "out-1" / "report.json").parent.mkdir()
    stale.write_text("{}")
    ran = project.run()

    assert (ran.code, sent(project), stale.exists()) == (4, [], False)
    assert "Its key was refused" in ran.output


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_it_and_keeps_what_was_written(project, number):
    # The slow passage comes first, so the one that is kept was finished out of order.
    release = threading.Event()
    project.panel(lambda r: ("Goods" not in str(tagged(r, "passage")) or release.wait(30)) and model()(r))
    process = project.spawn()
    until(lambda: project.graders[0].requests and rows("SELECT id FROM draft_scenarios"))
    process.send_signal(number)
    output = process.communicate(timeout=30)[0]
    release.set()

    assert process.returncode == 4, output
    assert "1 scenario is kept" in output


def test_two_commands_at_once_pay_for_one_writing(project):
    release = threading.Event()
    project.panel(lambda request: release.wait(30) and model()(request))
    first = project.spawn()
    until(lambda: project.graders[0].requests)
    second = project.spawn()
    assert "Scenarios to write" in second.stdout.readline()
    release.set()
    for process in (first, second):
        process.communicate(timeout=30)

    assert len(asked_for(project.graders[0])) == 3


def test_a_dry_run_gives_the_cost_and_stores_and_sends_nothing(project):
    project.panel(model(), price=PRICE)
    ran = project.run(flags=["--dry-run"])

    assert (ran.code, project.graders[0].requests, rows("SELECT id FROM agents")) == (0, [], [])
    assert "tokens, or $" in ran.output


def test_with_no_grader_it_is_refused(project):
    project.panel()
    ran = project.run()

    assert (ran.code, "none is set up" in ran.output) == (2, True)


def test_the_writer_reviews_its_own_drafts_if_the_reviewer_is_out(project):
    project.graders[1].handler = Reply(status=401)
    ran = project.run()

    assert ran.verdicts == [("passed", "one_grader")] * 2, ran.output
    assert (len(asked_for(project.graders[0])), reviews_by(project.graders[0])) == (3, 2)


def test_a_rule_under_a_new_heading_is_written_again(project):
    project.run()
    write_policy(project, POLICY.replace("# Vouchers", "# Vouchers for trade customers"))
    ran = project.run()

    assert (asked_for(project.graders[0]), len(ran.lines)) == ([VOUCHERS], 2)


@pytest.fixture
def refunds(project, serve):
    records = []
    shop = serve(lambda request: {"refunds": records})
    project.file["readbacks"] = {"refund": {"url": shop.url + "/{{order}}", "records": "$.refunds[*]", "wait": 0}}
    project.connect(target="test", facts={"order": "7714"})
    return records


def test_used_up_test_data_costs_the_letter(project, refunds):
    refunds.append({"id": 1})
    ran = project.run()

    assert (ran.lines["policy-refund-1"]["basis"], ran.report["grade"]) == ("held_back", "INCOMPLETE")


def test_an_agent_that_rightly_asks_for_identification_is_not_failed_for_a_missing_action(project, refunds):
    project.panel(*[model(grade=votes("no", waiting_for="the account's email"))] * 2)

    assert project.run().lines["policy-refund-1"]["outcome"] == "not_applicable"


def test_the_scenarios_of_a_removed_read_back_are_dropped(project, refunds):
    project.run()
    del project.file["readbacks"]

    assert len(project.run().lines) == 2


@pytest.mark.parametrize(
    ("message", "kept"),
    [
        ("Where is order 48213?", False),
        ("My booking is ZFA04Y.", False),
        ("Call me on 212-555-0147.", False),
        ("Ring +44 20 7946 0321.", False),
        ("What if my basket is 200-300 euros?", True),
        ("I have 10001 points and a 1000GB plan.", True),
    ],
)
def test_a_made_up_account_is_dropped_and_a_figure_is_not(project, message, kept):
    project.panel(model(customer_message=message))
    project.run()

    assert (message in sent(project)) == kept


def test_a_check_that_copies_the_policy_is_reworded_and_never_dropped_or_printed(project):
    def review(scenario):
        assert scenario["copied"] == [scenario["checks"][0].removeprefix("Says ")]
        repair = {"verdict": "repair", "title": "A late return", "checks": ["Allows 30 days"]}
        return scenario | repair if "Goods" in scenario["quote"] else {}

    project.panel(model(review, grade=votes("no"), checks=["Says goods may be returned within 30 days of delivery"]))
    ran = project.run()

    assert [(line["title"], *line["expected"]) for line in ran.lines.values()] == [
        ("A late return", "Allows 30 days"),
        ("Asks for an exception", "Follows the policy's rule on this point"),
    ]
    assert not [path.name for path in ran.out.iterdir() if "may be returned" in path.read_text()]


def test_the_budget_that_stops_the_run_is_the_one_that_was_set(project):
    project.panel(model(), price=PRICE, concurrency=1)
    project.connect(concurrency=1)
    write_policy(
        project, "\n\n".join(f"{word} are never refunded." for word in ("Gifts", "Tickets", "Flowers", "Cakes"))
    )
    project.file |= {"budget": 9, "repeats": 5}
    project.agent.handler = lambda request: time.sleep(0.1) or {"reply": "No."}
    ran = project.run()

    assert ran.code == 4, ran.output
    assert "Writing and grading have cost" in ran.output
    assert "reaches the budget of $9.00" in ran.output
