import hashlib
import io
import json
import re
from datetime import timedelta
from zipfile import ZipFile

import pytest
from sqlalchemy import Text, func, insert, select, update

from app.core.clock import now
from app.models import Run, Workspace, db
from app.models.notifications import Delivery
from app.models.tables import all_tables
from app.models.tasks import ACTIVE, Task
from jobs import periodic
from tests.api.client import Api, make_token
from tests.policies.models import POLICY, asked_for, model
from tests.project import scenario
from tests.servers import completion, until, votes
from tests.site import words
from tests.suites.pages import bring_in, publish

CARD = "4929 1735 6620 8841"
FINDING = {"outcome": "passed", "reason": "That was right for this kind of customer."}


def erase(site, address, name):
    shown = re.search(r'name="shown" value="(\w+)"', site.owner.get(address).text)[1]
    return site.owner.post(address, {"confirmation": name, "shown": shown})


def finish_tasks(team):
    until(lambda: not team.one(select(func.count(Task.id)).where(Task.state.in_(ACTIVE))))
    team.site.settle()


@pytest.fixture
def holders(team, data):
    """The tables and the files of the data folder that hold a text."""

    def find(text):
        tables = {
            table.name
            for table in all_tables()
            for row in team.query(select(*map(as_stored, table.c)))
            if holds(row, text)
        }
        return tables | {path.name for path in data.rglob("*") if path.is_file() and text.encode() in path.read_bytes()}

    def as_stored(column):
        return column if column.name in ("record", "body", "signature", "logo") else column.cast(Text)

    def holds(row, text):
        return text in str(tuple(row))

    return find


def fingerprint(site, run):
    return hashlib.sha256(site.stranger().get(f"{site.report_path(run)}/report.json").data).hexdigest()


def test_a_suite_version_goes_with_all_that_holds_its_text(site, team, project, data, holders):
    project.agent.handler = lambda request: {"reply": f"You said: {request.json['message']}"}
    project.panel(votes("no"))
    grader = site.add_grader(votes("no"))
    hook = {"kind": "webhook", "name": "hook", "events": "run.finished", "url": project.agent.url}
    site.owner.post("/settings/notifications/new", hook | {"allow_host": project.agent.host})
    pays = scenario(f"card-{CARD[-4:]}-{CARD[:4]}", say=f"My card is {CARD}.")
    first, second = project.run(scenario()).report, project.run(scenario(), pays)
    sha256, link = fingerprint(site, "/runs/2"), site.report_path("/runs/2")
    for path in ("pin", "results/1/findings", "results/1/alone"):
        assert site.owner.post(f"/runs/2/{path}", FINDING).status_code == 200
    site.owner.post("/graders/calibration", {"source": "findings"})
    finish_tasks(team)
    grader.handler = completion(json.dumps({"explanation": CARD, "diagnosis": "agent", "quote": "", "text": CARD}))
    site.owner.post("/runs/2/results/1/diagnosis")
    site.owner.post("/agents/1/schedule/new", {"suite": "ours@2", "every": "day", "hour": "6"})
    site.owner.post("/suites/2/versions")
    finish_tasks(team)
    with site.app.app_context():
        periodic.announce_runs(1)
        db.session.commit()
    (data / "before-upgrade-0001.db").write_text(CARD)
    assert holders(CARD) >= {"scenarios", "draft_scenarios", "results", "diagnoses"}
    assert holders(pays["id"]) >= {"reports", "calibrations"}

    page = words(site.owner.get(address := "/suites/2/version/erase"))
    for going in ("2 runs", "1 sealed report", "1 report link", "1 scenario in a draft", "1 finding", "1 diagnosis",
                  "1 calibration", "1 pinned baseline", "Every day at 06:00", "before-upgrade-0001.db"):  # fmt: skip
        assert going in page
    assert "To confirm, type the name: ours" in words(erase(site, address, "yes"))
    assert "has changed since" in words(site.owner.post(address, {"confirmation": "ours", "shown": "older"}))
    team.query(
        update(Run).filter_by(id=1).values(state="running", lease_owner="x", lease_until=now() + timedelta(hours=1))
    )
    assert "is under way: stop it" in words(erase(site, address, "ours"))
    team.query(update(Run).filter_by(id=1).values(state="sealed"))
    assert "Erased version 2 of the suite “ours”, with 2 runs and 1 report." in words(erase(site, address, "ours"))

    assert holders(CARD) == holders(pays["id"]) == set()
    assert (team.one(select(func.count(Delivery.id))), team.one(select(Workspace.erasing))) == (1, False)
    check = words(site.stranger().get(f"/verify?fingerprint={sha256}"))
    assert ("Sealed here, then erased" in check, "UTC" in check, "Northwind" in check) == (True, False, False)
    assert "This report was erased" in words(site.stranger().get(link))
    assert "was erased" in Api(site, make_token(site.owner)).start(suite="ours@2").json["error"]["message"]
    assert "Publish version 3" in words(site.owner.get("/suites/drafts/1"))

    third = project.run(scenario(), scenario("two")).report
    assert (third["chain_position"], third["previous_sha256"], third["suite"]["version"]) == (3, sha256, 3)
    assert (third["baseline"]["reference"], third["earlier_runs"]) == (first["run"]["reference"], 2)
    assert second.report["run"]["reference"] not in json.dumps(third)
    export = ZipFile(io.BytesIO(site.owner.post("/settings/data/export").data))
    assert json.loads(export.read("tables/erased_reports.jsonl"))["sha256"] == sha256
    assert sum(name.endswith("report.json") for name in export.namelist()) == 2

    assert "with 2 runs and 2 reports" in words(erase(site, "/suites/1/erase", "ours"))
    assert holders("this is about") == set()
    assert "No report stands" in words(site.owner.get("/"))


def test_a_policy_version_goes_with_what_was_written_from_it(site, team, serve, holders):
    agent = site.connect(serve({"reply": "I am afraid not."}), f"{POLICY}\n\nTest payments use the card {CARD}.")
    grader = site.add_grader(model())
    for next_policy in (POLICY, f"{POLICY}\n\nStaff use {CARD} for tests."):
        site.owner.post(f"{agent}/runs/new", {"suite": "policy"})
        finish_tasks(team)
        site.owner.post(f"{agent}/policy/edit", {"text": next_policy})
    read = {"kind": "help_centre", "subject": "", "started_by": "", "state": "done", "arguments": {}, "result": CARD}
    team.query(insert(Task).values(workspace_id=1, **read))
    assert holders(CARD) >= {"policy_versions", "citations", "tasks"}
    assert site.report("/runs/2")["baseline"]
    grader.requests.clear()

    page = words(site.owner.get(address := f"{agent}/policy/1/erase?also=3"))
    assert all(
        said in page for said in ("Policy versions 1, 3", "Version 1 of the suite", "version 2 is saved as a new")
    )
    assert "Version 4" in words(erase(site, address, "Helpdesk bot"))

    assert holders(CARD) == holders("exception on test") == set()
    assert "Version 3 was erased" in words(site.owner.get(f"{agent}/policy/3"))
    for path in (
        "/runs/2",
        "/runs/2/comparison",
        f"{agent}/policy/4?against=2",
        f"{agent}/policy/coverage",
        f"{agent}/history",
    ):
        assert site.owner.get(path).status_code == 200
    assert (site.report(site.run(agent, suite="policy"))["policy"]["version"], asked_for(grader)) == (4, [])


def test_an_agent_goes_with_its_own_suites_and_hides_no_earlier_run(site, team, serve, holders):
    bot = serve({"reply": "Quillfeather cannot help."})
    agent = site.connect(bot, "Quillfeather gives refunds for thirty days.")
    site.add_grader()
    pasted = {"side": "customer", "message": "Is Quillfeather open?", "expect": "Answers", "as_typed": "on"}
    site.owner.post(f"{agent}/regressions/approve", pasted)
    site.owner.post(f"{agent}/regressions/run")
    site.settle()
    publish(site, bring_in(site, "ours.json", json.dumps({"name": "ours", "scenarios": [scenario()]})))
    sha256 = fingerprint(site, "/runs/1")

    assert "The suite “Helpdesk bot regressions”" in words(site.owner.get(f"{agent}/erase"))
    assert "Test your first agent" in words(erase(site, f"{agent}/erase", "helpdesk bot"))

    assert holders("Quillfeather") == set()
    assert "Erased the agent “Helpdesk bot”" in words(site.owner.get("/settings/audit"))
    assert "then erased" in words(site.stranger().get(f"/verify?fingerprint={sha256}"))
    again = site.report(site.run(site.connect(bot), suite="ours"))
    assert (again["chain_position"], again["earlier_runs"]) == (1, 1)
