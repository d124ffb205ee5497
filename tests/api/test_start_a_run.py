import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from flask import request_finished

from app.services.runs import queue
from app.settings import Settings
from tests.api.client import Api, make_token, problem
from tests.site import Site


def test_a_run_starts_with_the_options_given(api, agent):
    options = {"pass_mark": 95, "locale": "de", "language": "fr", "repeats": 2.0}
    run = api.run(suite="ours@1", **options)
    assert options.items() <= run.items()
    assert run["started_by"] == "Test Owner, with the token “Release pipeline”"
    assert [api.get("/runs/1/results").json["items"][0][key] for key in ("tries", "passes")] == [2, 2]


def test_a_run_takes_any_sector(site, api, agent):
    api.run(sector="Pet Insurance")
    assert site.report("/runs/1")["scope"]["sector"] == "Pet Insurance"


def test_the_same_key_gives_the_same_run_and_refuses_another_body(site, api, agent):
    first = api.start("job-1")
    again = Api(site, make_token(site.owner)).start("job-1", pass_mark=80)
    assert (first.status_code, again.status_code, again.json["id"]) == (201, 200, first.json["id"])
    assert problem(api.start("job-1", pass_mark=70)) == (409, "key_reused")
    assert len(api.get("/runs").json["items"]) == 1


def test_a_key_is_its_workspaces_own(site, team, api, agent):
    api.start("job-1")
    team.workspace("Elsewhere")
    assert problem(Api(site, make_token(site.owner)).start("job-1")) == (404, "not_found")


def test_requests_that_race_start_one_run(api, agent, monkeypatch):
    together, build_run = threading.Barrier(4, timeout=20), queue.build_run

    def once_all_have_found_the_key_unused(*arguments, **columns):
        together.wait()
        return build_run(*arguments, **columns)

    monkeypatch.setattr(queue, "build_run", once_all_have_found_the_key_unused)
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(api.start, ["job-1"] * 4))
    assert sorted(reply.status_code for reply in replies) == [200, 200, 200, 201]
    assert {reply.json["id"] for reply in replies} == {run["id"] for run in api.get("/runs").json["items"]}
    assert len(api.get("/runs").json["items"]) == 1


def test_a_key_holds_when_the_server_dies_between_storing_the_run_and_answering(site, serve, api, agent):
    def die(_, response):
        raise RuntimeError("straight after the commit")

    with request_finished.connected_to(die):
        assert problem(api.start("job-1")) == (500, "fault")
    restarted = Site(Settings(), serve)
    try:
        assert Api(restarted, api.token).start("job-1").status_code == 200
    finally:
        restarted.close()
    assert len(api.get("/runs").json["items"]) == 1


def test_a_run_that_cannot_start_says_why_and_leaves_its_key_unused(site, serve, api):
    page = site.connect(serve({"reply": "Hello."}), policy=None)
    refused = api.start("job-1", suite="security")
    assert problem(refused) == (409, "cannot_start")
    assert "no policy" in refused.json["error"]["message"]
    site.owner.post(f"{page}/policy/edit", {"text": "Refunds are given within thirty days."})
    assert api.start("job-1", suite="security").status_code == 201


def test_bad_input_is_refused_by_name(api, agent):
    for body, status, field in [
        ({"pass_mark": 101}, 422, "pass_mark"),
        ({"pass_mark": True}, 422, "pass_mark"),
        ({"locale": "xx"}, 422, "locale"),
        ({"agent": 2**70}, 422, "agent"),
        ({"agent": None}, 422, "agent"),
        ({"agent": 2}, 404, "agent"),
        ({"suite": "no\0such"}, 404, "suite"),
        ({"budget": 5}, 409, "budget"),
        ({"key": "two words"}, 422, "Idempotency-Key"),
    ]:
        refused = api.start(**body)
        assert (refused.status_code, refused.json["error"]["field"]) == (status, field)
    assert "Did you mean “pass_mark”?" in api.start(passmark=1).json["error"]["message"]
    assert api.post("/runs", {"agent": 1, "suite": "ours"}).json["error"]["field"] == "Idempotency-Key"
    assert api.get("/runs").json["items"] == []


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        (b"[" * 5000, (400, "bad_json")),
        (b'{"suite": "\\ud800"}', (400, "bad_json")),
        (b"[]", (422, "invalid")),
        (b" " * 10_001, (413, "too_large")),
    ],
    ids=["deep", "surrogate", "list", "large"],
)
def test_a_body_that_cannot_be_read_is_refused(api, sent, expected):
    assert problem(api.ask("POST", "/runs", {"Idempotency-Key": "key"}, data=sent)) == expected
