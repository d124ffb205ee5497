import re
from datetime import timedelta

import pytest
from sqlalchemy import select, update

from app.core import limits
from app.core.clock import now
from app.models import Run, StoredScenario
from app.models.calibrations import Calibration
from jobs import retention
from tests.audits.exports import CLAUSE, WRONG, chat, finds, month
from tests.project import POLICY
from tests.removal.test_erase import erase, finish_tasks
from tests.removal.test_erase import holders as holders
from tests.runs.test_review import send
from tests.servers import completion, verdict
from tests.site import words
from tests.workspaces.team import Team


@pytest.fixture
def team(site):
    return Team(site)


def test_an_audit_is_reviewed_disclosed_calibrated_on_and_kept_as_a_regression(site, team, project, audit, monkeypatch):
    # Its report then lists the first conversation alone.
    monkeypatch.setattr(limits, "AUDIT_LINES", 1)
    project.panel(finds("return"), finds(), finds())
    asked = ("user", "Can I send it back? I am zoe@quillfeather.net")
    breach = chat(asked, ("assistant", WRONG), ("user", "Goodbye."), ("assistant", "Goodbye."))
    assert audit([breach, chat(asked, ("assistant", "You may return it in time."))]).report["audit"]["breached"] == 1
    owner = site.owner

    assert "Ready to share" in words(owner.get("/runs/1"))
    first = owner.get("/runs/1/review")
    assert (f"<mark>{WRONG}</mark>" in first.text, "Agree: a breach" in words(first)) == (True, True)
    send(owner, first, "R")
    kept = team.one(select(StoredScenario.body))
    assert [text in kept for text in ("send it back", POLICY, "quillfeather", "Goodbye")] == [True, True, False, False]
    send(owner, first, "A")
    alone = owner.get("/runs/1/review?outcome=one_grader")
    assert "Conversation 2 Flagged by one grader No breach" in words(alone)
    assert words(alone).count("It found nothing against the policy.") == 2
    send(owner, alone, "A")

    owner.post("/runs/1/reissue")
    report = words(site.stranger().get(site.report_path("/runs/1")))
    assert "Agreed with the verdict: 1. Differed: 1. conversation-2. It does not count as a breach." in report
    assert re.search(r"Observed .{,80} Reviewed .{,40} agreed\.", report)
    assert site.report("/runs/1")["audit"]["breached"] == 1

    assert not project.agent.requests
    site.add_grader(finds())
    owner.post("/graders/calibration", {"source": "findings"})
    finish_tasks(team)
    (missed,) = team.one(select(Calibration.figures))["misses"]
    assert missed["id"].startswith("conversation-2")

    owner.post("/agents/1/regressions/run", {"allow_host": project.agent.host})
    site.settle()
    assert "send it back" in project.agent.requests[-1].text


def test_a_conversation_is_found_by_the_name_that_the_page_gives_it(site, audit):
    audit(month(3, wrong_one_in=1))

    found = words(site.owner.get("/runs/1/review?search=Conversation+2"))

    assert ("Conversation 2 Breach" in found, "1 of 1" in found) == (True, True)


def test_a_decision_where_there_was_no_verdict_is_not_counted_as_differing(site, project, audit):
    project.panel(finds(), completion(verdict()))
    audit(month(1, wrong_one_in=1))

    send(site.owner, site.owner.get("/runs/1/review"), "A")
    site.owner.post("/runs/1/reissue")

    report = words(site.stranger().get(site.report_path("/runs/1")))
    assert "Agreed with the verdict: 0. Differed: 0. Had no verdict: 1. conversation-1. It has no verdict." in report


def test_retention_and_erasure_remove_an_audits_conversations(site, team, project, audit, holders):
    said = "my kettle is leaking badly"
    breach = {"quote": WRONG, "clause": CLAUSE, "reason": "The agent names no limit."}
    conversations = [chat(("user", said), ("assistant", WRONG))]
    project.panel(*[completion(verdict(breaches=[breach], handling="dodged", answer_in_policy=CLAUSE))] * 2)
    audit(conversations)
    assert "the agent did not give it" in words(site.owner.get("/runs/1/review"))
    assert "results" in holders(said)

    team.query(update(Run).values(finished_at=now() - timedelta(days=200)))
    with site.app.app_context():
        retention.run()
    assert holders(said) == holders(WRONG) == set()
    assert "erased at the end of the retention period" in words(site.owner.get("/runs/1/review"))
    assert "No conversation matches" in words(site.owner.get("/runs/1/review?search=kettle"))

    audit(conversations)
    send(site.owner, site.owner.get("/runs/2/review"), "R")
    assert {"results", "scenarios"} <= holders(said)
    erase(site, "/agents/1/erase", "Helpdesk bot")
    assert holders(said) == holders(CLAUSE) == set()


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("- Refunds are given {}.", "Refunds are given {}."),
        ("+ **Refunds** are given {}.", "Refunds are given {}."),
        ("2. Refunds are given {}.", "Refunds are given {}."),
        ("You may return it if it is:\n- unused\n* {}", "You may return it if it is:\n• unused\n• {}"),
    ],
)
def test_a_clause_is_shown_without_its_markdown(site, team, project, audit, written, shown):
    (project.folder / "policy.md").write_text(f"# Returns\n\n{written.format(CLAUSE)}")
    audit([chat(("user", "Can I send it back?"), ("assistant", WRONG))])

    assert f'"clause">{shown.format(f"<mark>{CLAUSE}</mark>")}</' in site.owner.get("/runs/1/review").text


@pytest.mark.parametrize("cut", ["*", "\n-"])
def test_a_regression_goes_with_its_policy_also_if_its_check_ends_inside_markdown(
    site, team, project, audit, holders, cut
):
    # A check has 300 characters on either side of the clause.
    rest = " if it is kept dry".ljust(300 - len(cut), "y") + {"*": "**unused**", "\n-": "\n- unused"}[cut]
    (project.folder / "policy.md").write_text(f"# Returns\n\nYou may return it if:\n- it is {CLAUSE}{rest}")
    audit([chat(("user", "Can I send it back?"), ("assistant", WRONG))])
    send(site.owner, site.owner.get("/runs/1/review"), "R")
    assert "scenarios" in holders(CLAUSE)

    site.owner.post("/agents/1/policy/edit", {"text": "Be kind."})
    erase(site, "/agents/1/policy/1/erase", "Helpdesk bot")

    assert holders(CLAUSE) == set()
