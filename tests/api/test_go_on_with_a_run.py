from app.models import Agent, db
from app.services.agents.connecting import change_setup
from tests.api.client import problem
from tests.project import scenario
from tests.servers import Reply, votes
from tests.site import words


def followed(api, response):
    assert response.status_code == 200, response.text
    api.site.settle()
    return api.get(response.json["url"]).json


def test_a_retry_ends_in_the_gate_of_the_new_edition(site, api, agent):
    second = site.add_grader(votes("no"))
    assert api.run()["gate"]["exit_code"] == 3
    assert problem(api.post("/runs/1/regrade")) == (409, "cannot_regrade")

    second.handler = Reply(status=401)
    followed(api, api.post("/runs/1/retry"))
    assert "kept from before" in words(site.owner.get("/runs/1/results/0"))
    second.handler = votes("yes")
    retry = followed(api, api.post("/runs/1/retry"))

    assert (retry["kind"], retry["parent"], retry["grade"], retry["gate"]["exit_code"]) == ("retry", 1, "A", 0)
    assert api.get(f"/runs/{retry['id']}/exports/report.json").json["edition"] == 3
    assert "kept from before" not in words(site.owner.get("/runs/1/results/0"))
    assert problem(api.post("/runs/1/retry")) == (409, "cannot_retry")


def test_a_stopped_run_is_regraded_once(site, api, agent):
    agent.grader.handler = Reply(status=401)
    api.run()
    assert problem(api.post("/runs/1/retry")) == (409, "cannot_retry")
    site.owner.post("/graders/1/remove")
    site.add_grader()
    new = followed(api, api.post("/runs/1/regrade"))

    assert (new["parent"], new["gate"]["exit_code"], api.post("/runs/1/regrade").json["id"]) == (1, 0, new["id"])


def test_a_sector_for_one_run_holds_on_resume_and_when_trying_alone(site, api, agent, suite):
    with site.app.app_context():
        stored = db.session.get(Agent, 1)
        change_setup(stored, target="test", scope=stored.setup.in_sector("retail").scope)
        db.session.commit()
    suite(scenario("rebook", sectors=["airline"], irreversible=True))
    answer, agent.handler = agent.handler, Reply(status=401)
    assert api.run(sector="airline")["state"] == "stopped"
    agent.handler, agent.grader.handler = answer, votes("no")

    assert followed(api, api.post("/runs/1/resume"))["counts"]["failed"] == 1
    site.owner.post("/runs/1/results/0/alone")
    site.settle()
    assert "Tried alone Failed" in words(site.owner.get("/runs/1/results/0"))
