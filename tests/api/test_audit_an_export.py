import io
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.services.audits import starting
from tests.api.client import problem
from tests.audits.exports import ODD_ARGUMENTS, calling_with, chat, month
from tests.audits.test_audit_on_the_pages import EMAIL, jsonl
from tests.audits.test_audit_on_the_pages import graders as graders

FILE = jsonl([chat(("user", f"I am {EMAIL}"), ("assistant", "Hello.")), "{oops", *month(19)])


def upload(api, path, key="key", file=FILE, **fields):
    form = {"agent": 1, "file": (io.BytesIO(file), "export.jsonl")} | fields
    return api.ask("POST", path, {"Idempotency-Key": key}, data=form)


def test_a_preview_gives_the_speakers_a_masked_conversation_and_the_cost(api, graders):
    reply = upload(api, "/audits/preview", sample=5)
    preview = reply.json
    assert (preview["read"], preview["sample"], preview["first_unreadable"][0]["place"]) == (20, 5, "line 2")
    assert {each["label"]: each["role"] for each in preview["speakers"]} == {"user": "customer", "assistant": "agent"}
    assert (preview["forecast"]["vendors"], preview["example"][0]["reply"]) == (["Alpha", "Beta"], "Hello.")
    assert EMAIL not in reply.text
    assert upload(api, "/audits/preview", roles='{"assistant": "staff"}').json["without_agent"] == 20
    assert api.get("/runs?kind=audit").json["items"] == []
    for fields in ({"roles": "admin=staff"}, {"sample": 2, "precision": 3}, {"sampel": 2}, {"since": "soon"}):
        assert problem(upload(api, "/audits/preview", **fields)) == (422, "invalid")
    assert problem(upload(api, "/audits", roles='{"nobody": "staff"}')) == (409, "cannot_start")


def test_an_audit_starts_once_for_a_key_and_has_figures_and_no_grade(site, api, graders):
    started, again = upload(api, "/audits"), upload(api, "/audits")
    assert (started.status_code, again.status_code, again.json["id"]) == (201, 200, started.json["id"])
    assert problem(upload(api, "/audits", file=jsonl(month(2)))) == (409, "key_reused")
    site.settle()

    run = api.get(started.location).json
    assert (run["kind"], run["grade"], run["score"], run["gate"]["passed"]) == ("audit", None, None, True)
    assert (run["audit"]["graded"], run["audit"]["breached"], run["audit"]["figures"]["breached"]) == (20, 1, 1)
    assert api.get("/runs").json["items"] == []
    assert [each["score"] for each in api.get("/runs?kind=audit").json["items"]] == [None]
    assert api.get("/runs/1/results").json["items"][0]["id"] == "conversation-11"
    assert [api.post(f"/runs/1/{action}").status_code for action in ("retry", "regrade")] == [409, 409]
    assert problem(api.get("/runs/1/comparison")) == (409, "no_baseline")


def test_a_request_repeated_while_the_first_is_being_read_gets_the_same_audit(site, api, graders, monkeypatch):
    both_reading, survey = threading.Barrier(2, timeout=20), starting.survey
    monkeypatch.setattr(starting, "survey", lambda *given: (both_reading.wait(), survey(*given))[1])

    with ThreadPoolExecutor(2) as senders:
        replies = list(senders.map(lambda _: upload(api, "/audits"), range(2)))

    assert sorted((each.status_code, each.json.get("id")) for each in replies) == [(200, 1), (201, 1)]
    assert len(api.get("/runs?kind=audit").json["items"]) == 1


@pytest.mark.parametrize("arguments", ODD_ARGUMENTS)
def test_a_tools_odd_arguments_are_previewed(api, graders, arguments):
    assert upload(api, "/audits/preview", file=jsonl([calling_with(arguments)])).status_code == 200
