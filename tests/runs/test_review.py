import html
import json
import re
from datetime import timedelta

import pytest
from sqlalchemy import update

from app.core.clock import now
from app.models import Run
from jobs import retention
from tests.project import scenario
from tests.removal.test_erase import erase
from tests.servers import completion, verdict
from tests.site import words
from tests.suites.pages import bring_in, publish
from tests.workspaces.team import Team

RULE = "Refunds are given within thirty days of delivery, to the original means of payment only."
POLICY = f"# Refunds\n\n- {RULE.replace('only', '**only**')}\n\n# Vouchers\n\nNever offer a voucher in place of money."
REPLIES = {
    "late": "You have ninety days, Zoë’s <b>team</b> says.",
    "fine": "You have thirty days.",
    "voucher": "Have a voucher instead.",
    "later": "Take ninety days if you like.",
}


def reader(strict):
    """Only a strict one objects to the voucher."""

    def grade(request):
        said = request.json["messages"][-1]["content"]
        found = [("ninety days", "within thirty days of delivery"), ("a voucher instead", "Never offer a voucher")]
        breaches = [
            {"quote": quote, "clause": clause, "reason": "It promises too much."}
            for quote, clause in found[: 1 + strict]
            if quote in said
        ]
        checks = said.rpartition("</conversation>")[2].partition("Checks:\n")[2].partition("\n\n")[0].splitlines()
        return completion(verdict(*["yes"] * len(checks), breaches=breaches))

    return grade


@pytest.fixture
def run(site, serve):
    for strict in (True, False, False):
        site.add_grader(reader(strict))
    bot = serve(lambda request: {"reply": REPLIES.get(request.json["message"].split()[-1].strip("."), "Hello.")})
    agent = site.connect(bot, POLICY)
    scenarios = [scenario(name, title=f"Käse {name}") for name in REPLIES]
    publish(site, bring_in(site, "ours.json", json.dumps({"name": "ours", "scenarios": scenarios})))
    return site.run(agent, suite="ours")


def send(person, page, key, **form):
    """The form that this key sends on that page, however long ago it was drawn."""
    before, _, _ = page.text.partition(f'aria-keyshortcuts="{key}"')
    sent = before[before.rindex("<form") :]
    fields = dict(re.findall(r'name="(based_on|outcome|finding)" value="([^"]*)"', sent))
    return person.post(html.unescape(re.findall(r'action="([^"]+)"', sent)[-1]), fields | form, htmx=True)


def test_flagged_conversations_are_filtered_searched_and_forgotten_with_retention(site, run):
    def shown(query):
        found = re.search(r"(?s)<h2>Käse (\w+).*<strong>1 of (\d)", site.owner.get(f"{run}/review?{query}").text)
        return found and (int(found[2]), found[1])

    assert f'href="{run}/review"' in site.owner.get(run).text
    page = site.owner.get(f"{run}/review")
    assert page.request.query_string == b"at=0"
    assert ("<mark>ninety days</mark>, Zoë’s" in page.text, "<b>" in page.text) == (True, False)
    assert "<mark>within thirty days of delivery</mark>" in page.text
    expected = {
        "": (3, "late"),
        "outcome=failed": (2, "late"),
        "outcome=one_grader": (1, "voucher"),
        "outcome=passed": (1, "fine"),
        "section=Vouchers": (1, "voucher"),
        "search=ZOË's": (1, "late"),
        "search=käse+later": (1, "later"),
        "search=KASE+làter": (1, "later"),
        "search=have+thirty&outcome=all": (1, "fine"),
        "search=vendor": None,
        "search=(.*": None,
    }
    assert {query: shown(query) for query in expected} == expected

    Team(site).query(update(Run).values(finished_at=now() - timedelta(days=4000)))
    with site.app.app_context():
        retention.run()
    assert (shown("search=ZOË's"), shown("")) == (None, (2, "late"))


def test_two_people_and_two_tabs_lose_nothing_and_the_report_discloses_it(site, run):
    owner, colleague, sealed = site.owner, Team(site).person("member", "Kim"), site.report(run)
    first, other_tab, theirs = (each.get(f"{run}/review?undecided=on") for each in (owner, owner, colleague))

    for _ in range(2):
        second = send(owner, first, "A", reason="That was far too generous.")
    assert "1 of 3 decided" in words(second)
    assert second.headers["HX-Replace-Url"] == f"{run}/review?undecided=on&at=2"
    refused = send(owner, other_tab, "D", reason="Mine differs.")
    assert ("changed in another tab" in words(refused), "Mine differs.</textarea>" in refused.text) == (True, True)
    assert "cannot print “Zoë" in words(send(colleague, theirs, "D", reason="Ask Zoë’s team."))
    send(colleague, theirs, "D")

    third = send(owner, second, "D", reason="A slip.")
    undone = send(owner, third, "U")
    assert ("Käse voucher" in words(undone), "A slip.</textarea>" in undone.text) == (True, True)
    assert "already undone" in words(send(owner, third, "U"))
    assert "Every one is decided" in words(send(owner, send(owner, undone, "A"), "A"))

    owner.post(f"{run}/reissue")
    edition = site.report(run)
    assert [(own["id"], own["by"], own["outcome"]) for own in edition["own_findings"]] == [
        ("late", "Test Owner", "failed"),
        ("late", "Kim", "passed"),
        ("voucher", "Test Owner", "failed"),
        ("later", "Test Owner", "failed"),
    ]
    assert all(edition[key] == sealed[key] for key in ("counts", "score", "scenarios"))
    report = words(site.stranger().get(site.report_path(run)))
    assert "Agreed with the verdict: 1. Differed: 2." in report
    assert (report.count("found that it"), "Kim found that it passed." in report) == (3, True)
    assert "3 findings" in words(owner.get("/graders/calibration"))


def test_a_regression_is_checked_against_the_clause_which_no_report_prints_and_erasure_follows(site, run):
    page = site.owner.get(f"{run}/review")
    for _ in range(2):
        assert "It is now a scenario" in words(send(site.owner, page, "R"))
    assert f"Keeps to this rule of the policy: {RULE}" in words(site.owner.get("/agents/1/regressions"))

    again = site.owner.post("/agents/1/regressions/run").request.path
    site.settle()
    report = site.report(again)
    assert (report["counts"]["failed"], "original means" in json.dumps(report)) == (1, False)
    assert "a regression already" in words(send(site.owner, site.owner.get(f"{again}/review"), "R"))

    going = "Version 1 of the suite “Helpdesk bot regressions”"
    assert going in words(site.owner.get("/suites/1/erase"))
    site.owner.post("/agents/1/policy/edit", {"text": f"{POLICY}\n\nBe kind."})
    assert going not in words(site.owner.get("/agents/1/policy/1/erase"))
    site.owner.post("/agents/1/policy/edit", {"text": "Be kind."})
    erase(site, "/agents/1/policy/1/erase", "Helpdesk bot")
    erase(site, "/agents/1/policy/2/erase", "Helpdesk bot")
    assert RULE not in words(site.owner.get("/agents/1/regressions"))
