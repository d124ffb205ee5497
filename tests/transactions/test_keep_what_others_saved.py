import re
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import select

from app.models import Agent
from app.models.notifications import Channel
from app.services.notifications import channels
from tests.site import OWNER


def second_tab(site):
    visitor = site.stranger()
    visitor.post("/sign-in", OWNER)
    return visitor


def test_test_data_saved_during_a_receipt_call_is_kept(site, team, agent, bot):
    tab, answer = second_tab(site), bot.handler
    bot.handler = lambda request: tab.post(f"{agent}/test-data", {"facts": "order: 7714"}) and answer
    site.owner.post(f"{agent}/connection", site.connection_form(bot, concurrency="2"))
    setup = team.one(select(Agent.setup))
    assert (setup.connection.concurrency, setup.profile.facts) == (2, {"order": "7714"})


def test_a_target_changed_during_a_members_receipt_call_is_kept(site, team, agent, bot):
    site.owner.post(f"{agent}/connection", site.connection_form(bot, target="test"))
    member, answer = team.person("member"), bot.handler
    bot.handler = lambda request: site.owner.post(f"{agent}/connection", site.connection_form(bot)) and answer
    member.post(f"{agent}/connection", site.connection_form(bot, concurrency="2", allow_host=""))
    setup = team.one(select(Agent.setup))
    assert (setup.connection.concurrency, setup.target) == (2, "production")


def test_parts_of_a_setup_saved_at_once_are_all_kept(team, agent, bot, at_once):
    readback = {"url": f"{bot.url}/orders/{{{{order}}}}", "records": "$.refunds"}
    at_once(
        (f"{agent}/test-data", {"facts": "order: 7714"}),
        (f"{agent}/runs/new", {"suite": "quick", "region": "us"}),
        *[(f"{agent}/read-backs/edit", readback | {"name": name}) for name in ("refund", "credit")],
    )
    setup = team.one(select(Agent.setup))
    assert (setup.profile.facts, setup.scope.region) == ({"order": "7714"}, "us")
    assert sorted(setup.readbacks) == ["credit", "refund"]


def test_a_secret_renewed_while_its_channel_is_being_saved_is_kept(site, team, agent, bot, monkeypatch):
    form = {"kind": "webhook", "name": "Releases", "url": bot.url, "events": "run.finished"}
    site.owner.post("/settings/notifications/new", form)
    tab, renewed = second_tab(site), []

    def slow_lookup(*_):
        with ThreadPoolExecutor() as pool:
            renewed.append(pool.submit(tab.post, "/settings/notifications/1/secret").result())

    monkeypatch.setattr(channels, "require_allowed", slow_lookup)
    site.owner.post("/settings/notifications/1", form | {"name": "Renamed", "url": f"{bot.url}/other"})
    ((name, destination),) = team.query(select(Channel.name, Channel.destination))
    assert (name, destination["secret"]) == ("Renamed", re.search(r'whsec_[^"]+', renewed[0].text)[0])
