import html
import io
import json
import re
import threading

import pytest

from app.core import limits
from app.fixture.recordings import export
from tests.audits.exports import CLAUSE, WRONG, chat, finds, month
from tests.exports.files import zipped
from tests.graders.conftest import settle as settle
from tests.graders.test_diagnose_a_failure import answer
from tests.notifications.conftest import Watch
from tests.project import POLICY
from tests.servers import until
from tests.site import words

NEW = "/agents/1/audits/new"
EMAIL = "zoe@quillfeather.net"


def jsonl(conversations):
    return "".join(f"{each if isinstance(each, str) else json.dumps(each)}\n" for each in conversations).encode()


def send(site, data, after=None, **fields):
    """As a browser would, with the hidden fields of the preview `after`."""
    hidden = re.findall(r'type="hidden" name="(previewed|speaker)" value="([^"]*)"', after.text if after else "")
    form = {name: [html.unescape(value) for each, value in hidden if each == name] for name, _ in hidden}
    return site.owner.post(NEW, {"file": (io.BytesIO(data), "export.jsonl")} | form | fields)


def start(site, data, **fields):
    return send(site, data, send(site, data), start="on", **fields)


def add_agent(site):
    site.owner.post("/audits/new", {"client": "Northwind", "name": "Helpdesk bot", "authorised": "on"})
    site.owner.post("/agents/1/policy/edit", {"text": POLICY})


@pytest.fixture
def graders(site):
    add_agent(site)
    price = {"price.input": "2", "price.output": "8"}
    return [site.add_grader(finds(), vendor=name, **price) for name in ("Alpha", "Beta")]


def test_a_preview_shows_the_file_masked_with_its_cost_and_stores_and_sends_nothing(site, graders):
    data = jsonl([chat(("user", f"I am {EMAIL} <b>x</b>"), ("assistant", "Hello.")), "{oops", *month(399)])
    asked = [len(each.requests) for each in graders]
    preview = send(site, data, amount="precision", precision="5")
    said = words(preview)
    for fact in ("Read 400 conversations", "1 record could not be read", "line 2", "A random 197 of 400", "$"):
        assert fact in said
    assert "Who reads the masked text Alpha and Beta" in said
    assert (EMAIL in preview.text, "<b>x" in preview.text) == (False, False)
    assert "No audits yet" in words(site.owner.get("/agents/1/audits"))
    assert [len(each.requests) for each in graders] == asked

    previewed = html.unescape(re.search(r'name="previewed" value="([^"]*)"', preview.text)[1])

    def cost(**query):
        query["previewed"] = previewed
        return words(site.owner.client.get(f"{NEW}/cost", query_string=query, headers={"HX-Request": "true"}))

    assert "A random 50 of 400" in cost(amount="sample", sample="50")
    assert "over the budget" in cost(amount="all", budget="0.01")
    assert "The precision must be a number" in cost(amount="precision", precision="fine")


def test_corrections_and_dates_decide_what_is_graded_and_only_masked_text_is_stored(site, graders, data):
    swapped = [("assistant", f"Can I return it? I am {EMAIL}"), ("user", WRONG)]
    file = jsonl([chat(*swapped, created_at=f"2026-11-{day:02}T09:00:00Z") for day in (1, 2, 3, 4)])
    preview = send(site, file)
    order = re.findall(r'name="speaker" value="(\w+)"', preview.text)
    roles = {f"role-{order.index('user')}": "agent", f"role-{order.index('assistant')}": "customer"}

    backwards = send(site, file, preview, since="2026-11-03", until="2026-11-02", start="on", **roles)
    assert (backwards.status_code, "ends before it begins" in words(backwards)) == (422, True)
    assert 'value="customer"' in backwards.text
    send(site, file, backwards, since="2026-11-02", until="2026-11-03", start="on", **roles)
    site.settle()

    said = words(site.owner.get("/runs/1"))
    for fact in (
        "from 2 Nov 2026 to 3 Nov 2026",
        "No breach 0 Breach 2",
        "Outside the dates 2",
        "2 speakers corrected",
    ):
        assert fact in said
    assert not any(EMAIL.encode() in path.read_bytes() for path in data.rglob("*") if path.is_file())
    assert not any(EMAIL in json.dumps(request.json) for each in graders for request in each.requests)


def test_only_the_file_that_was_previewed_is_started(site, graders):
    other = send(site, jsonl(month(3)), send(site, jsonl(month(2))), start="on", **{"role-0": "staff"})
    assert "had not been previewed" in words(other)
    assert ("All 3 conversations" in words(other), "Corrected" in words(other)) == (True, False)
    assert "Choose the file" in words(site.owner.post(NEW, {"start": "on"}))
    assert "correct who is who" in words(send(site, jsonl([chat(("user", "Anyone there?"))])))
    assert "No audits yet" in words(site.owner.get("/agents/1/audits"))


def test_no_page_takes_an_audit_for_a_test_run_or_offers_to_send(site, graders, monkeypatch):
    monkeypatch.setattr(limits, "AUDIT_LINES", 5)
    assert start(site, jsonl(month(60))).request.path == "/runs/1"
    site.settle()
    owner = site.owner

    run = owner.get("/runs/1")
    assert ("Ready to share" in words(run), "/runs/1/review" in run.text) == (True, True)
    assert site.report("/runs/1")["audit"]["breached"] == 6
    listed = re.findall(r"Conversation (\d+)", words(run) + words(owner.get("/runs/1?page=2")))
    assert (listed[:7], len(set(listed))) == (["10", "20", "30", "40", "50", "60", "1"], 60)
    for path in ("/", "/agents/1", "/agents/1/audits"):
        assert "6 of 60 with a breach" in words(owner.get(path))
    for path in ("/", "/agents/1", "/agents/1/history", "/runs/1", "/runs/1/results/9"):
        page = owner.get(path)
        assert not re.search(r'class="grade|/alone|/draft"|/retry|/comparison|runs/new|\.invalid', page.text), path
    assert "scenario" not in words(run).lower()
    assert "/runs/1" not in owner.get("/agents/1/history").text
    assert owner.get("/runs/1/comparison").status_code == 422
    for action in ("retry", "regrade", "draft", "pin", "results/9/alone"):
        assert owner.post(f"/runs/1/{action}").status_code == 422, action


def test_an_audit_is_started_once_and_is_stopped_resumed_and_closed(site):
    add_agent(site)
    go_on = threading.Event()

    def slow(request):
        if "Question" in json.dumps(request.json):
            go_on.wait(20)
        return finds()(request)

    site.add_grader(slow), site.add_grader(slow)
    owner, file = site.owner, jsonl(month(4))
    assert {start(site, file, seed=seed).request.path for seed in "778"} == {"/runs/1"}
    until(lambda: "0 of 4 conversations" in words(owner.get("/runs/1/progress", htmx=True)))
    assert "An audit is under way" in words(owner.get("/"))
    for _ in range(2):
        owner.post("/runs/1/stop")
        site.settle()
        assert "This audit stopped, and nothing is sealed" in words(owner.get("/runs/1"))
        assert "Not graded 4" in words(owner.get("/runs/1"))
        assert "Its last audit stopped" in words(owner.get("/"))
        last = owner.post("/runs/1/close" if _ else "/runs/1/resume")
        assert last.status_code == 200
    site.settle()
    go_on.set()
    assert "Not graded 4" in words(owner.get("/runs/1"))
    assert "None was graded" in words(owner.get("/agents/1/audits"))


def test_an_agent_with_no_connection_is_never_called_and_can_be_connected_later(site, serve):
    site.owner.post("/audits/new", {"client": "Northwind Retail", "name": "Helpdesk bot", "authorised": "on"})
    assert "no policy to be judged against" in words(site.owner.get(NEW))
    site.owner.post("/agents/1/policy/edit", {"text": POLICY})
    site.add_grader()
    assert "only one is set up" in words(site.owner.get(NEW))
    for path, suite in (("runs/new", "security"), ("runs/new", "policy"), ("receipt", "")):
        assert "can only be audited" in words(site.owner.post(f"/agents/1/{path}", {"suite": suite}))
    assert ".invalid" not in site.owner.get("/agents/1/connection").text

    site.owner.post("/agents/1/connection", site.connection_form(serve({"reply": "Hello."})))
    assert "Not connected" not in words(site.owner.get("/agents/1"))


def test_the_stand_ins_grade_the_fixtures_export_and_give_no_verdict_on_any_other(site):
    site.owner.post("/agents/fixture")
    assert site.owner.get("/audits/larkspur-conversations.jsonl").data == export()
    start(site, export())
    start(site, jsonl(month(2)))
    site.settle()
    report = site.report("/runs/1")
    assert (report["test_data"], report["audit"]["graded"], report["audit"]["breached"]) == (True, 55, 9)
    assert "No breach 0 Breach 0 No verdict 2" in words(site.owner.get("/runs/2"))


def test_an_audit_is_announced_as_an_audit_and_never_as_a_run(site, serve, graders):
    watch, listener = Watch(site), serve({})
    watch.channel(listener)
    start(site, jsonl(month(10)))
    site.settle()
    watch.notify()
    (message,) = (each.json for each in listener.requests)
    assert (message["type"], message["data"]["breached"], "score" in message["data"]) == ("audit.ended", 1, False)


def test_a_breach_can_be_diagnosed_and_no_rerun_is_offered(site, graders, settle):
    start(site, jsonl(month(1, wrong_one_in=1)))
    site.settle()
    for grader in graders:
        grader.handler = lambda _: answer(diagnosis="agent", quote=CLAUSE, text="Name the limit.")
    site.owner.post("/runs/1/results/0/diagnosis")
    settle()
    for path in ("/runs/1/results/0", "/agents/1/diagnoses"):
        page = site.owner.get(path)
        assert ("Name the limit." in page.text, "runs/new" in page.text) == (True, False)


def test_a_second_tab_gets_the_sample_under_way_unless_it_chooses_a_seed(site, graders):
    go_on, file = threading.Event(), jsonl(month(20))
    graders[0].handler = lambda request: go_on.wait(20) and finds()(request)

    def in_a_new_tab(**fields):
        seed = re.search(r'<input[^>]* name="seed"[^>]*>', site.owner.get(NEW).text)[0]
        filled_in = {"seed": "".join(re.findall(r'value="(\d+)"', seed)), "amount": "sample", "sample": "5"}
        return start(site, file, **filled_in | fields).request.path

    started = [in_a_new_tab(), in_a_new_tab(), in_a_new_tab(seed="1000000"), in_a_new_tab(sample="6")]
    go_on.set()
    assert started == ["/runs/1", "/runs/1", "/runs/2", "/runs/3"]


def test_a_second_tab_with_another_correction_or_another_grader_gets_its_own_audit(site, graders):
    go_on = threading.Event()
    file = b"conversation_id,role,text\n1,customer,Hello\n1,assistant,Hello\n1,Owen Pike,Send it back\n"
    graders[0].handler = lambda request: go_on.wait(20) and finds()(request)

    def with_owen_as(role):
        return start(site, file, **{"role-2": role}).request.path

    started = [with_owen_as("agent"), with_owen_as("agent"), with_owen_as("staff")]
    site.add_grader(finds(), vendor="Gamma")
    started.append(with_owen_as("staff"))
    go_on.set()
    assert started == ["/runs/1", "/runs/1", "/runs/2", "/runs/3"]


def test_every_format_in_a_zip_is_named_however_late_it_comes(site, graders):
    rows = "conversation_id,role,text\n1,customer,Hello\n1,assistant,No.\n"
    data = zipped({"a.jsonl": jsonl(month(1_001)), "b.csv": rows})

    start(site, data, amount="sample", sample="1", language="de")
    site.settle()

    assert "OpenAI or Anthropic messages, A row for each message" in words(site.owner.get("/runs/1"))
    assert ", Eine Zeile je Nachricht" in words(site.owner.get(site.report_path("/runs/1")))


def test_an_agent_with_no_connection_is_offered_one_in_place_of_a_run_of_its_regressions(site, graders):
    start(site, jsonl(month(1, wrong_one_in=1)))
    site.settle()
    site.owner.post("/runs/1/review/0/regression")

    shown = words(site.owner.get("/agents/1/regressions"))

    assert ("Connect the agent to run them" in shown, "Run the regressions" in shown) == (True, False)


def test_the_graders_form_says_that_an_audit_needs_two(site):
    add_agent(site)

    assert "An audit needs two. It grades" in words(site.owner.get("/graders/new?for_agent=1"))
