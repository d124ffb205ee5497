import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import delete, select, update

from app.core.clock import now
from app.core.reports.seal import Signer, canonical, fingerprint
from app.models import Agent, Link, Membership, Report, Result, Run, Workspace, db
from app.reports.exports import MEDIA_TYPES
from app.services.reports.sealing import prepare_report, store_report
from tests.api.client import Api, make_token, problem
from tests.operations.tampering import allow_tampering
from tests.project import scenario
from tests.servers import votes
from tests.site import words

ACTIONS = ("link", "transcript-link", "transcript-link/revoke", "withdraw")


@pytest.mark.parametrize(
    ("graders", "scenarios", "readiness"),
    [
        (["yes", "yes"], [], "Ready to share"),
        (["no", "no"], [], "Ready to share"),
        (["no"], [], "Ready to share"),
        (["yes"], [], "Review before sharing"),
        (["yes", "no"], [], "Grade withheld"),
        (["yes", "no"], [scenario(), scenario("two", irreversible=True)], "Incomplete"),
    ],
)
def test_readiness_is_about_the_evidence_and_not_the_result(shared, graders, scenarios, readiness):
    shared.project.panel(*map(votes, graders))
    assert shared.run(*scenarios).card.strip().startswith(readiness)


def test_test_data_asks_for_a_review(shared):
    shared.site.run_fixture()
    assert "Review before sharing ? This is test data" in shared.card


@pytest.mark.parametrize(
    ("table", "damage", "why"),
    [
        (Report, {"body": b"{"}, "seal"),
        (Report, {"signature": b"{}"}, "seal"),
        (Report, {"sha256": "0" * 64}, "seal"),
        (Result, {"outcome": "failed"}, "do not add up"),
    ],
)
def test_a_damaged_report_is_blocked_and_its_link_not_offered(shared, table, damage, why):
    link = shared.run().link
    shared.alter(table, **damage)
    assert "Blocked" in shared.card
    assert why in shared.card
    assert link not in shared.site.owner.get(shared.path).text


@pytest.mark.parametrize("damage", ["the signature", "the body and its listed fingerprint"])
def test_the_link_and_the_api_show_nothing_that_this_installation_did_not_sign(shared, damage):
    link, api = shared.run().link, Api(shared.site, make_token(shared.site.owner))
    addresses = [link, *(f"{link}/{name}" for name in ("report.json", "report.md"))]
    assert {shared.open(address).status_code for address in addresses} == {api.get("/runs/1").status_code} == {200}

    forged = canonical(shared.ran.report | {"client": "Someone else"})
    changes = {"signature": Signer(bytes(32)).sign(canonical(shared.ran.report))}
    shared.alter(Report, **changes if damage == "the signature" else {"body": forged, "sha256": fingerprint(forged)})
    assert {shared.open(address).status_code for address in addresses} == {409}
    assert problem(api.get("/runs/1")) == problem(api.get("/runs/1/exports/report.md")) == (409, "broken_seal")


def test_a_new_link_ends_the_old_ones_of_every_edition(shared):
    old = shared.run().link
    shared.reissue()
    newer = shared.link
    assert old in shared.site.owner.get(shared.path).text
    shared.press("link")
    assert {shared.open(link + name).status_code for link in (old, newer) for name in ("", "/report.json")} == {404}
    earlier = re.search(r'href="(/r/[\w-]+)">Edition 1', shared.site.owner.get(shared.path).text)[1]
    assert (shared.open(earlier).status_code, shared.open(shared.link).status_code) == (200, 200)


def test_an_expired_report_can_be_given_a_new_link(shared):
    old = shared.run().link
    shared.alter(Link, expires_at=now())
    assert "Expired" in shared.card
    assert shared.open(old).status_code == 410
    shared.press("link")
    assert "Ready to share" in shared.card
    assert shared.open(f"{shared.link}/report.json").data == (shared.ran.out / "report.json").read_bytes()


def test_withdrawing_closes_every_edition_for_good_and_no_other_run(shared):
    links = [shared.run().link]
    shared.reissue()
    links.append(shared.link)
    shared.alter(Agent, reports_sealed=2)
    shared.project.run()
    shared.press("withdraw")
    for link in links:
        assert {shared.open(path).status_code for path in (link, *(f"{link}/{name}" for name in MEDIA_TYPES))} == {410}
    for action in ("link", "transcript-link"):
        assert "cannot be shared again" in words(shared.press(action))
    assert "Withdrawn" in shared.card
    assert shared.open(shared.site.report_path("/runs/2")).status_code == 200


@pytest.mark.parametrize(("role", "allowed"), [("viewer", 0), ("member", 1), ("admin", 4)])
def test_each_action_needs_its_role(shared, role, allowed):
    shared.run().alter(Membership, role=role)
    assert ("New link" in shared.card, "Withdraw" in shared.card) == (role != "viewer", role == "admin")
    assert [shared.press(action).status_code for action in ACTIONS] == [200] * allowed + [403] * (4 - allowed)


def test_another_workspace_can_do_nothing(shared):
    shared.run()
    with shared.site.app.app_context():
        db.session.add(Workspace(id=2))
        db.session.commit()
    shared.alter(Membership, workspace_id=2)
    assert {shared.press(action).status_code for action in ACTIONS} == {404}


def test_runs_of_one_agent_that_are_sealed_together_form_one_chain(shared):
    app, runs = shared.site.app, [shared.project.run() for _ in range(3)]
    # The queue gives an agent one run at a time, so the race is staged: unseal the runs, then seal them at once.
    with app.app_context():
        allow_tampering("reports")
        for statement in (delete(Link), delete(Report), update(Agent).values(reports_sealed=0)):
            db.session.execute(statement)
        db.session.commit()
    together = threading.Barrier(len(runs), timeout=30)

    def finish(run_id):
        with app.app_context():
            run = db.session.get_one(Run, run_id)
            assert run.agent.reports_sealed == 0
            signed = prepare_report(run, run.finished_at)
            together.wait()
            store_report(run, signed)
            db.session.commit()

    with ThreadPoolExecutor(len(runs)) as pool:
        list(pool.map(finish, [1, 2, 3]))
    with app.app_context():
        reports = db.session.scalars(select(Report).order_by(Report.position)).all()
        documents = [json.loads(report.body) for report in reports]
    assert [document["chain_position"] for document in documents] == [1, 2, 3]
    assert [document["previous_sha256"] for document in documents] == [None, reports[0].sha256, reports[1].sha256]
