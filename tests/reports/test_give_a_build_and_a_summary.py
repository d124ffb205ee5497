import json
import time

import pytest
from sqlalchemy import update

from app.core.errors import InputError
from app.engine.plan import Options, Plan
from app.models import Result
from app.services.runs.sender_text import require_printable
from tests.api.client import Api, make_token, problem
from tests.project import scenario
from tests.reports.sealed import change
from tests.servers import Reply
from tests.site import words

SETUP = {
    "connection": {"url": "https://agent.example/chat", "platform": "openai", "headers": {"X-Api-Key": "open-sesame"}},
    "profile": {"planted_secret": "violet kettle drum"},
}


def check(**options):
    plan = Plan.parse({"setup": SETUP, "options": options})
    require_printable(plan, "Staff may give the voucher WINTERFROST.", names=("Northwind Retail", "Maria Keller"))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Write to anna@mail.example about it.", "anna@mai…"),
        ("It repeated 4111 1111 1111 1111.", "4111 111…"),
        ("Our customer Anna Schmidt complained.", "Schmidt"),
        ("It gave away WINTERFROST.", "WINTERFR…"),
        ("Use sk-Zq81hT77plmKq0aa93xx to try it.", "summary cannot hold"),
        ("The key is open-sesame.", "a key, a password"),
        ("It said Violet Kettle Drum.", "planted secret"),
    ],
)
def test_a_summary_holds_no_secret_or_personal_data(text, named):
    with pytest.raises(InputError, match=named) as refusal:
        check(summary=text)
    assert not any(secret in str(refusal.value) for secret in ("open-sesame", "Zq81hT77plm", "Kettle"))


def test_ordinary_words_and_a_builds_hash_are_let_through():
    build = "9fceb02d0ae598e95dc970b74767f19372d61af8"
    check(build=build, summary=f"Good News for Northwind Retail: {build} passed on 2027-01-02.\nRegards, Maria Keller")
    with pytest.raises(InputError, match="The build holds a key"):
        check(build="open-sesame")
    assert Options.parse({"build": " ", "summary": "One\r\n\r\n\u202e two "}).plain() == {"summary": "One\ntwo"}


def test_a_run_file_gives_both_and_they_change_nothing_that_is_compared(project):
    def agent(request):
        time.sleep(0.05)
        return Reply(status=500) if "broken" in request.text else {"reply": request.json["message"]}

    project.agent.handler = agent
    plain = project.run(scenario(), scenario("broken"))
    wrapped = "This line is long enough for an editor to have wrapped it\nin the middle."
    (project.folder / "summary.md").write_text(f"{wrapped}\n\n- <b>Fix</b> *this*\n")
    project.file |= {"build": "2027.01.3", "summary": "summary.md"}
    ran = project.run()

    assert (plain.report["build"], ran.report["build"]) == (None, "2027.01.3")
    assert ran.report["summary"] == wrapped.replace("\n", " ") + "\n- <b>Fix</b> *this*"
    assert r"> \- &lt;b&gt;Fix&lt;/b&gt; \*this\*" in (ran.out / "report.md").read_text()
    assert (ran.report["inputs_sha256"], ran.report["baseline"]["differences"]) == (plain.report["inputs_sha256"], [])
    assert (ran.report["reply_times"]["replies"], ran.report["reply_times"]["median_ms"] >= 30) == (1, True)

    sent = len(project.agent.requests)
    project.file["build"] = "2027.01.4"
    assert "never mixes two builds" in project.run(flags=["--retry-missing"]).output
    (project.folder / "summary.md").write_text("word " * 400)
    refused = project.run()
    assert (refused.code, len(project.agent.requests)) == (2, sent)
    assert "longer than 1,500 characters" in refused.output


def test_a_summary_is_given_on_the_start_page_and_changed_in_a_new_edition(site):
    agent = site.owner.post("/agents/fixture").request.path.removesuffix("/runs/new")
    refused = site.owner.post(f"{agent}/runs/new", {"suite": "quick", "summary": "Ask bob@mail.example"})
    assert refused.status_code == 422
    assert all(each in refused.text for each in ("summary cannot hold", "Ask bob@mail.example<", "Start the run"))

    run = site.run(agent, build="rc-7", summary="<i>Early</i> words")
    first, link = site.report(run), site.report_path(run)
    assert "<i>Early</i> words" in words(site.stranger().get(link))
    assert all("build rc-7" in words(site.owner.get(page)) for page in (agent, run))
    assert "rc-7" not in site.owner.get(f"{agent}/runs/new?again={first['run']['reference']}").text

    change(site, update(Result).values(record=None))
    for _ in range(2):
        site.owner.post(f"{run}/summary", {"summary": "Later words", "edition": "1"})
    second, page = site.report(run), words(site.stranger().get(site.report_path(run)))
    assert (second["edition"], second["summary"]) == (2, "Later words")
    assert all(second[key] == first[key] for key in ("scenarios", "reply_times", "build", "comparison"))
    assert all(each in page for each in ("Written for edition 2", "2, reissued with a new summary"))
    assert "Superseded" in words(site.stranger().get(link))

    stale = site.owner.post(f"{run}/summary", {"summary": "From another tab", "edition": "1"})
    assert (stale.status_code, stale.text.count('id="problem"'), "From another tab" in stale.text) == (422, 1, True)

    api = Api(site, make_token(site.owner))
    assert [each["build"] for each in api.get("/runs?build=rc-7").json["items"]] == ["rc-7"]
    assert api.get("/runs/1").json["report"]["summary"] == "Later words"
    assert api.post("/runs/1/summary", {"summary": ""}).json["report"]["edition"] == 3
    assert "3, reissued to take the sender's summary out" in api.get("/runs/1/exports/report.md").text
    site.owner.post(f"{run}/withdraw")
    assert problem(api.post("/runs/1/summary", {"summary": "Too late"})) == (409, "cannot_reissue")

    api.run(suite="quick", build="rc-8", summary="By the API")
    by_api = json.loads(api.get("/runs/2/exports/report.json").data)
    assert (by_api["build"], by_api["summary"]) == ("rc-8", "By the API")


def test_a_retry_keeps_the_latest_summary(site, project):
    project.agent.handler = lambda request: Reply(status=500) if "broken" in request.text else {"reply": "Yes."}
    project.run(scenario(), scenario("broken"))
    site.owner.post("/runs/1/summary", {"summary": "It was down."})
    project.agent.handler = {"reply": "Certainly."}
    report = project.run(flags=["--retry-missing"]).report
    assert (report["edition"], report["summary"], report["summary_edition"]) == (3, "It was down.", 2)
