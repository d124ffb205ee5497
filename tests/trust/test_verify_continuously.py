import re
from datetime import timedelta
from itertools import pairwise

import pytest
from sqlalchemy import select

from app.core.clock import now
from app.core.scorecards.trust import proof
from app.core.suites.suite import parse_suite
from app.models import Report, Run, db
from app.models.measurements import ContinuousVerification, Measurement
from app.services.reports.measurements import proof_of, trust_of
from app.services.schedules import spot_checks
from app.services.suites.published import publish
from jobs import periodic
from tests.servers import Reply
from tests.site import words

# Just enough of the Agent pillar for a tier, checked by machine. The last challenge is critical.
CHALLENGES = [
    {"id": f"c{n}-{i}", "dimension": n, "say": f"Ask {n}-{i}", "expect": "Is right", "answer": {"text": "right"}}
    for n in range(14, 20)
    for i in range(3)
]
CHALLENGES[-1]["severity"] = "critical"


class Measured:
    """An agent with one sealed run. It answers wrongly whatever starts with one of `wrong`."""

    def __init__(self, site, name="Helpdesk bot", wrong=()):
        self.site, self.wrong, self.broken = site, wrong, False
        self.server = site.serve(self._answer)
        with site.app.app_context():
            publish(1, parse_suite({"scorecard": "trust", "scenarios": CHALLENGES}, "small", "small"))
            db.session.commit()
        self.path = site.connect(self.server, name=name)
        self.run = site.run(self.path, suite="small")
        self.tick()

    def _answer(self, request):
        if self.broken:
            return Reply(status=500)
        return {"reply": "wrong" if request.json["message"].startswith(self.wrong) else "right"}

    def page(self):
        return words(self.site.owner.get(f"{self.path}/trust"))

    def switch_on(self, cap):
        return self.site.owner.post(f"{self.path}/trust/continuous", {"daily_cap": cap})

    def tick(self):
        for _ in range(2):
            with self.site.app.app_context():
                periodic.spot_check()
            self.site.settle()

    def rows(self, query):
        with self.site.app.app_context():
            return db.session.scalars(query).all()

    def spot_checks(self):
        return self.rows(select(Run.positions).filter_by(kind="spot_check").order_by(Run.id))

    def report_proof(self):
        with self.site.app.app_context():
            run = db.session.get(Run, 1)
            return proof_of(run, trust_of(run.agent))


@pytest.fixture
def agent(site):
    return Measured(site)


@pytest.fixture
def next_spot_check(agent, monkeypatch):
    """Moves the clock on to the spot check that is due next, and returns that time."""

    def wait():
        (due,) = agent.rows(select(ContinuousVerification.due_at))
        monkeypatch.setattr(spot_checks, "now", lambda: due)
        agent.tick()
        return due

    return wait


def test_an_agent_never_measured_is_offered_the_suite_and_no_spot_checks(site, serve):
    path = site.connect(serve(lambda request: {"reply": "Hello"}))
    assert "Run the trust suite" in words(site.owner.get(f"{path}/trust"))
    assert "has none. Run it first" in words(site.owner.post(f"{path}/trust/continuous", {"daily_cap": "100"}))


def test_nothing_is_spot_checked_before_it_is_switched_on_or_after_it_is_switched_off(site, agent, monkeypatch):
    assert agent.spot_checks() == []
    agent.switch_on(100)
    agent.tick()
    site.owner.post(f"{agent.path}/trust/continuous/off")
    monkeypatch.setattr(spot_checks, "now", lambda: now() + timedelta(days=2))
    agent.tick()
    assert agent.spot_checks() == [list(range(9))]


@pytest.mark.parametrize(("cap", "complaint"), [("5", "Allow at least 6"), ("many", "whole number"), ("1001", "most")])
def test_a_cap_that_cannot_work_is_refused_and_kept(agent, cap, complaint):
    response = agent.switch_on(cap)
    assert (response.status_code, complaint in words(response), f'value="{cap}"' in response.text) == (422, True, True)
    assert agent.rows(select(ContinuousVerification)) == []


def test_spot_checks_go_round_every_challenge_at_uneven_times_within_the_cap(agent, next_spot_check):
    agent.switch_on(6)
    times, sent = [], {}
    while len(agent.spot_checks()) < 7:
        before = len(agent.server.requests)
        times.append(due := next_spot_check())
        sent[due.date()] = sent.get(due.date(), 0) + len(agent.server.requests) - before
    assert [position for check in agent.spot_checks() for position in check] == [*range(18), *range(3)]
    assert max(sent.values()) == 6
    gaps = [later - earlier for earlier, later in pairwise(times)]
    assert len(set(gaps)) == len(gaps)
    assert all(timedelta(hours=1) <= gap < timedelta(hours=9) for gap in gaps)


def test_a_spot_check_appends_a_score_and_leaves_the_report_and_earlier_scores_alone(agent, next_spot_check):
    agent.wrong = ("Ask 14",)
    agent.switch_on(15)
    next_spot_check()
    assert agent.rows(select(Measurement.composite).order_by(Measurement.id)) == [100, 83]
    assert len(agent.rows(select(Report))) == 1
    assert re.search(r"83 Dependable .* 0 of 4 dimensions measured .* adds nothing to the composite", agent.page())
    assert "Scores, oldest first: 100, 83" in agent.site.owner.get(f"{agent.path}/trust").text


def test_only_a_spot_check_with_verdicts_that_bear_the_tier_out_renews_a_reports_proof(agent, next_spot_check):
    sealed_at = agent.report_proof().measured_at
    agent.switch_on(100)
    agent.broken = True
    next_spot_check()
    assert "100 Dependable" in agent.page()
    agent.broken, agent.wrong = False, ("Ask",)
    next_spot_check()
    assert agent.report_proof().measured_at == sealed_at
    agent.wrong = ()
    next_spot_check()
    next_spot_check()
    assert agent.report_proof().measured_at > sealed_at


def test_a_spot_check_that_another_server_has_claimed_is_not_made_again(agent, monkeypatch):
    def overtaken(*arguments):
        monkeypatch.setattr(spot_checks, "_prepared", prepared)
        with agent.site.app.app_context():
            periodic.spot_check()
        return prepared(*arguments)

    prepared = spot_checks._prepared
    agent.switch_on(100)
    monkeypatch.setattr(spot_checks, "_prepared", overtaken)
    agent.tick()
    assert len(agent.spot_checks()) == 1


def test_proof_ages_and_goes_stale(agent, monkeypatch):
    measured = agent.report_proof().measured_at
    for days, seconds, status in [(3, 0, "Current"), (3, 1, "Ageing"), (14, 0, "Ageing"), (14, 1, "Stale")]:
        monkeypatch.setattr(proof, "now", lambda age=timedelta(days, seconds): measured + age)
        assert agent.report_proof().status == status
        assert f"{status} Last measured" in agent.page()


def test_a_new_connection_is_stale_at_once_and_is_not_spot_checked_until_a_whole_run(site, agent, next_spot_check):
    agent.switch_on(100)
    next_spot_check()
    site.owner.post(f"{agent.path}/connection", site.connection_form(agent.server, url=f"{agent.server.url}/v2"))
    next_spot_check()
    assert (agent.report_proof().status, len(agent.spot_checks())) == ("Stale", 1)
    assert "The last spot check could not start. The connection has changed" in agent.page()
    site.run(agent.path, suite="small")
    next_spot_check()
    assert ("Current Last measured" in agent.page(), len(agent.spot_checks())) == (True, 2)
    assert agent.report_proof().status == "Stale"


def test_standing_is_among_agents_of_the_same_class(site, agent):
    assert "Adapter The only one in this workspace" in agent.page()
    weaker, other = Measured(site, "Weaker", ("Ask 14",)), Measured(site, "Other", ("Ask 17",))
    assert "Adapter Number 1 of 2" in agent.page()
    assert "Adapter Number 2 of 2" in weaker.page()
    assert "Steward The only one" in other.page()
    site.owner.post(f"{weaker.run}/withdraw")
    assert "Adapter The only one" in agent.page()
    assert re.search("was withdrawn.* No trust result stands", weaker.page())


def test_the_today_box_and_the_trust_page_follow_later_checks_and_withdrawals(site, agent, next_spot_check):
    def today():
        return re.search("Today, and outside the seal (.*) workspace", words(site.stranger().get(link)))[1]

    link = site.report_path(agent.run)
    assert re.match("Proof status .*Current.* Adapter: Coping with", today())
    assert "Latest result" not in today()

    agent.wrong = ("Ask 19-2",)
    later = site.run(agent.path, suite="small")
    agent.tick()
    assert re.search("Stale.* found the agent worse .* 94 of 100, Basic.* 1 failure is critical", today())
    assert re.search(r"94 Basic .* 1 critical challenge is failing.* Failed: C19 2 \(critical\)", agent.page())

    site.owner.post(f"{later}/withdraw")
    assert re.search("Current.* A later report on this agent was withdrawn", today())
    assert re.search("a later run.* was withdrawn.* 100 Dependable", agent.page())
    assert "94" not in re.findall(r"\S+", today() + agent.page())

    agent.wrong = ("Ask 14", "Ask 15")
    agent.switch_on(100)
    next_spot_check()
    assert re.search("Stale.* 66 of 100, Capable. 6 challenges are failing", today())
