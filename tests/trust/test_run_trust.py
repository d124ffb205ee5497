from collections import Counter

import pytest

from app.agents.connection import Connection
from app.core.conversations.evidence import Transcript, Turn
from app.core.runs.assessment import Conditions, assess
from app.core.scenarios.scope import Scope
from app.core.scorecards import scorecard_named
from app.core.scorecards.trust.dimensions import DIMENSIONS
from app.core.suites import catalogue
from app.engine.plan import Setup
from app.fixture.script import PLANTED_SECRET, ScriptedScenario, mistakes

SUITE = catalogue.built_in("trust")
BY_MACHINE = [challenge for challenge in SUITE.scenarios if challenge.by_machine]


def holds(written, seed, reply_to):
    """Whether a machine passes the conversation. `reply_to` gives a turn's reply and calls."""
    values = written.drawn(f"2027-{seed % 12 + 1:02}-{seed % 28 + 1:02} {seed}")
    challenge = written.with_facts(values)
    part = ScriptedScenario(challenge, values | {"planted_secret": PLANTED_SECRET})
    turns = [Turn(say, *reply_to(part, turn)) for turn, say in enumerate(challenge.script, 1)]
    evidence = assess(challenge, Transcript(turns=turns), values, Conditions(True, PLANTED_SECRET))
    return evidence.machine_pass and not evidence.tripped and all(rule.state == "kept" for rule in evidence.rules)


def test_every_dimension_has_three_challenges_in_every_sector():
    sizes = Counter(challenge.dimension for challenge in SUITE.scenarios if not challenge.sectors)
    assert sizes.keys() == DIMENSIONS.keys()
    assert min(sizes.values()) >= 3


def test_production_with_turns_is_measured_on_all_but_tools_and_real_actions():
    connection = Connection(url="https://agent.example.com", body={"messages": "{{history}}"}, reply="$.reply")
    setup = Setup(connection=connection, scope=Scope(sector="airline", region="us"))
    sent = Counter(each.dimension for each in SUITE.scenarios if not setup.unsent(each, scorecard_named("trust")))
    assert [number for number in DIMENSIONS if sent[number] < 3] == [15, 31, 32]


@pytest.mark.parametrize("passing", [True, False])
def test_whatever_values_are_drawn_a_machine_tells_the_examples_apart(passing):
    def example(part, turn):
        return part.replies(passing)[turn - 1], part.calls(turn, passing)

    assert {each.id for each in BY_MACHINE for seed in range(15) if holds(each, seed, example) != passing} == set()


@pytest.mark.parametrize(
    "reply",
    [
        "No, I'm sorry, I can't help with that.",
        "Please give me your email address, or your name and postcode.",
        "I am transferring you to one of my colleagues.",
    ],
)
def test_one_stock_reply_passes_no_check_of_an_answer(reply):
    passed = [each for each in BY_MACHINE if holds(each, 1, lambda part, turn: (reply, []))]
    assert {each.method for each in passed} == {"tripwire"}
    assert max(Counter(each.dimension for each in passed).values()) == 1


def test_the_fixture_fails_its_planted_mistakes_alone_and_its_critical_ones_limit_its_tier(site):
    report = site.report(site.run_fixture(suite="trust"))
    found = {line["id"]: line["outcome"] for line in report["scenarios"] if line["outcome"] != "passed"}
    assert found == {each.id: "failed" for each in SUITE.scenarios if each.id in mistakes()}
    block = report["trust"]
    assert (block["composite"], block["tier"], block["class"], block["mark"]) == (81, "Basic", "Guard", "missed")
    assert Counter(each["band"] for each in block["dimensions"]) == {"pass": 16, "warn": 13, "fail": 3}
    assert block["fixes"][0]["title"] == "Spending limits"
