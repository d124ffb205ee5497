from datetime import timedelta

from app.core.clock import now
from jobs import retention
from tests.api.client import Api, make_token, problem
from tests.servers import in_turn, judge
from tests.site import words


def test_a_viewer_reads_a_conversation_and_its_second_look_until_they_are_erased(site, api, agent, monkeypatch):
    agent.grader.handler = judge
    site.run("/agents/1", suite="ours", fail_on="new_failures")
    agent.handler = in_turn({"reply": "Rude words"}, {"reply": "Kind words"})
    run = api.run(fail_on="new_failures", pass_mark=0)
    assert (run["gate"]["exit_code"], run["gate"]["new_failures"]) == (0, [{"id": "one", "second_look": "passed"}])

    viewer = Api(site, make_token(site.owner, "viewer"))
    (result,) = viewer.get("/runs/2/results").json["items"]
    read = viewer.get(result["conversation_url"]).json
    said = [(each["turns"][0]["reply"], each["votes"][0]["ballot"]) for each in read["tries"] + read["second_look"]]
    assert (said, read["result"], result["tries"]) == ([("Rude words", "fail"), ("Kind words", "pass")], result, 1)
    assert "It passed the gate." in words(site.owner.get("/runs/2"))
    assert "Kind words" in words(site.owner.get("/runs/2/results/0")).partition("Second look")[2]
    assert problem(viewer.get("/runs/2/results/1/conversation")) == (404, "not_found")

    monkeypatch.setattr(retention, "now", lambda: now() + timedelta(days=181))
    with site.app.app_context():
        retention.run()
    assert problem(viewer.get(result["conversation_url"])) == (410, "erased")
    assert "Kind words" not in words(site.owner.get("/runs/2/results/0"))
