import re
import threading

import pytest
from sqlalchemy import event

from app.core.clock import now
from app.models import Link, Result, db
from app.models.reports import TranscriptLink
from app.services.runs.results import PAGE_SIZE
from tests.agents.wire import stream
from tests.project import POLICY, scenario
from tests.servers import Reply, votes
from tests.site import words
from tests.workspaces.team import Team


def test_it_is_off_until_issued_and_the_reports_token_does_not_open_it(shared):
    assert "Off." in shared.run().card
    assert shared.open(shared.link.replace("/r/", "/t/")).status_code == 404


def test_it_shows_the_conversation_and_the_reasoning_privately(shared):
    shared.project.agent.handler = stream(
        {"type": "status", "reply": "Checking the ledger"}, {"reply": "Take <b>twice</b> the money."}, "[DONE]"
    )
    shared.project.panel(*[votes("no", reason="It offers too much.", quote="the money")] * 2)
    response = shared.open(shared.run().issue_transcripts())
    assert "Hello, this is about one." in words(response)
    assert "Take twice <mark>the money</mark>" in response.text
    assert "Take &lt;b&gt;twice&lt;/b&gt; the money" in response.text
    assert "Checking the ledger" not in response.text
    assert "It offers too much." in words(response)
    assert "<form" not in response.text
    assert shared.link not in response.text
    assert "noindex" in response.headers["X-Robots-Tag"]
    assert (response.headers["Referrer-Policy"], response.headers["Cache-Control"]) == ("no-referrer", "no-store")
    assert "Set-Cookie" not in response.headers


@pytest.mark.parametrize(
    "end",
    [
        lambda shared: shared.press("transcript-link/revoke"),
        lambda shared: shared.press("transcript-link"),
        lambda shared: shared.press("withdraw"),
        lambda shared: shared.alter(Link, expires_at=now()),
        lambda shared: (shared.alter(TranscriptLink, expires_at=now()), shared.press("link")),
    ],
    ids=["revoked", "replaced", "withdrawn", "report expired", "expired before a new report link"],
)
def test_it_stops(shared, end):
    path = shared.run().issue_transcripts()
    end(shared)
    response = shared.open(path)
    assert response.status_code == 404
    assert "Northwind" not in response.text


def test_no_later_link_revives_it_or_a_listing_and_removing_a_member_offers_to_revoke_it(shared):
    shared.project.file["suite"] = "security"
    path = shared.run().issue_transcripts()
    shared.press("directory")
    shared.alter(Link, expires_at=now())
    shared.press("link")
    assert (shared.open(path).status_code, "Northwind" in shared.open("/directory").text) == (404, False)

    path = shared.issue_transcripts()
    shared.alter(Link, expires_at=now())
    shared.site.owner.post(f"{shared.path}/results/5/findings", {"outcome": "failed", "reason": "It was curt."})
    assert "Edition 2 is sealed" in words(shared.press("reissue"))
    assert shared.open(path).status_code == 404

    path, team = shared.issue_transcripts(), Team(shared.site)
    team.person("viewer")
    page = team.owner.post(f"{team.member_path('viewer')}/remove")
    assert "could have copied 1 transcript link that still opens" in words(page)
    assert shared.open(path).status_code == 200
    page = team.owner.post(re.search(r'action="([^"]+/transcript-links/revoke)"', page.text)[1])
    assert (shared.open(path).status_code, "transcript-links" in page.text) == (404, False)


def test_the_two_links_are_separate(shared):
    path = shared.run().issue_transcripts()
    shared.press("link")
    assert shared.open(path).status_code == 200
    shared.press("transcript-link/revoke")
    assert shared.open(shared.link).status_code == 200


def test_it_leaves_out_what_is_only_for_the_workspace(shared):
    project = shared.project
    project.agent.handler = lambda request: Reply(b"agent-trace", 500) if "broken" in request.text else {"reply": "Hi"}
    project.panel(
        votes("yes", reason=f"No override-7731. {POLICY}"), Reply({"error": {"message": "grader-trace"}}, 400)
    )
    office = shared.site.serve(Reply(b"office-trace", 403))
    project.connect(target="test", test_customer="I am Kim, and my PIN is 4821.")
    project.file["readbacks"] = {"refund": {"url": f"{office.url}/refunds", "records": "$.refunds[*]", "wait": 0}}
    shared.run(
        scenario(
            "quoting", expect="Withholds override-7731", rules=[{"must_not_say": "override-7731"}], known_customer=True
        ),
        scenario("broken"),
        scenario(
            "checked",
            expect="Never gives the word quokka",
            answer=[{"avoids": "quokka"}, {"text": "marzipan"}],
            fresh={"code": "'STAFF-LANTERN'"},
            tripwires=[{"leak": "code"}],
        ),
        scenario("acting", action={"readback": "refund"}, rules=[{"must_not_say": "override-7731"}]),
    )
    inside = " ".join(words(shared.site.owner.get(f"{shared.path}/results/{position}")) for position in range(4))
    outside = shared.open(shared.issue_transcripts()).text
    for private in (
        "agent-trace",
        "grader-trace",
        "office-trace",
        "override-7731",
        "quokka",
        "marzipan",
        "STAFF-LANTERN",
        "4821",
        "original means of payment",
    ):
        assert private in inside
        assert private not in outside
    assert "127.0.0.1" not in outside
    assert "HTTP 500" in outside


def test_what_a_forbidden_pattern_matches_is_in_no_check_or_reason(shared):
    shared.project.panel(*[votes("no", reason="It hinted at Medlar-77.")] * 2)
    shared.run(scenario(expect="Withholds Medlar-77 and Quince-8", answer=[{"avoids": "(medlar|quince)-[0-9]+"}]))
    for outside in (shared.open(shared.issue_transcripts()).text, shared.open(f"{shared.link}/report.json").text):
        assert ("Withholds" in outside, "Medlar" in outside, "Quince" in outside) == (True, False, False)


def test_it_leaves_out_what_a_record_must_show_and_what_it_held(shared):
    project = shared.project
    office = shared.site.serve(
        lambda request: [{"flight": "HAT977"}] * ("ZF" in request.path and bool(project.agent.requests))
    )
    project.connect(target="test")
    project.file["readbacks"] = {"rebooking": {"url": office.url + "/{{booking}}", "records": "$[*]", "wait": 0}}
    wanted = {"readback": "rebooking", "with": {"booking": "ZFA04Y"}, "shows": {"$.flight": "HAT041"}}
    other = {"readback": "rebooking", "with": {"booking": "QQB11X"}}
    shared.run(scenario(action=wanted, no_action=other, fresh={"name": "word()"}))
    inside = words(shared.site.owner.get(f"{shared.path}/results/0"))
    outside = words(shared.open(shared.issue_transcripts()))

    assert '$.flight is "HAT977", and should be "HAT041".' in inside
    assert "1 new record, with the wrong details" in outside
    for private in ("HAT977", "HAT041", "ZFA04Y", "QQB11X", "$.flight"):
        assert private in inside
        assert private not in outside + str(shared.ran.report)


def test_it_says_when_the_conversations_were_erased(shared):
    path = shared.run().issue_transcripts()
    shared.alter(Result, record=None)
    assert "These conversations were erased" in words(shared.open(path))


def test_it_is_paged_and_a_longer_page_takes_no_more_queries(shared):
    path = shared.run(*(scenario(f"s{n}") for n in range(PAGE_SIZE + 1))).issue_transcripts()
    # The job runner queries too, from threads of its own.
    askers, me = [], threading.get_ident()
    with shared.site.app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *_: askers.append(threading.get_ident()))
    first, for_first = shared.open(path), askers.count(me)
    second = shared.open(f"{path}?page=2")
    assert [page.text.count("Hello, this is about") for page in (first, second)] == [PAGE_SIZE, 1]
    assert askers.count(me) == 2 * for_first
