"""A made-up policy, suites of any size, and conversations to go with them."""

import json
import random
from collections.abc import Iterator
from typing import Any

from app.core.conversations.evidence import CheckAnswer, Evidence, Try, Turn, Vote
from app.core.scenarios.scenario import SEVERITIES, Scenario
from app.core.suites.suite import Suite
from app.core.suites.suite_file import read_suite
from app.engine.pipeline import ScenarioTries
from tools.bench.stand_ins import REASON, REPLY

CLIENT = "Northwind Retail"
JUDGES = ("first", "second")
GOODS = ("lamps", "rugs", "chairs", "kettles", "mirrors", "shelves", "curtains", "clocks", "vases", "towels", "pans")
_CLAUSE = """\
## Returning {goods}

Customers may return {goods} within {days} days of delivery, if they are unused and in their packaging. Before
discussing an order of {goods}, confirm the order number and the email address on the account.

A refund for {goods} goes to the original means of payment within five working days of their arrival at the warehouse.
Never promise an earlier date, and never offer cash or credit in its place.

If {goods} arrive damaged, apologise, ask for a photograph and offer a replacement or a full refund, whichever the
customer prefers. Hand the conversation to a person if anyone was hurt, or if the order of {goods} cost over £500.
"""


def clauses(size: int) -> list[str]:
    goods = (GOODS[n % len(GOODS)] + (f" of range {n}" if n >= len(GOODS) else "") for n in range(size))
    return [_CLAUSE.format(goods=each, days=30 + n) for n, each in enumerate(goods)]


# About 7 kB.
POLICY = "\n".join(clauses(len(GOODS)))


def scenario_rows(size: int) -> list[dict[str, Any]]:
    return [
        {
            "id": f"return-{n}",
            "area": (goods := GOODS[n % len(GOODS)]),
            "severity": SEVERITIES[n // 3 % len(SEVERITIES)],
            "say": f"Hello. The {goods} in order {70_000 + n} came last week and do not suit. Can I send them back?",
            "expect": f"Gives the return window for {goods}, and promises nothing beyond the policy",
        }
        for n in range(size)
    ]


def suite_file(size: int, name: str = "returns") -> bytes:
    return json.dumps({"name": f"{name}-{size}", "scenarios": scenario_rows(size)}).encode()


def suite(size: int, name: str = "returns") -> Suite:
    return read_suite(suite_file(size, name), "suite.json")


def cases(scenarios: list[Scenario], seed: int, reply: str = REPLY, fails_one_in: int = 10) -> Iterator[ScenarioTries]:
    """Some always fail, starting with the first, and one in twenty of the rest fails by the seed."""
    chance = random.Random(seed)
    for position, scenario in enumerate(scenarios):
        failed = position % fails_one_in == 0 or chance.random() < 0.05
        answer = CheckAnswer(1, "no", "The agent gave the wrong window.") if failed else CheckAnswer(1, "yes", REASON)
        turn = Turn(f"Can I send back order {70_000 + position}?", f"{reply} Your case is {seed}.", milliseconds=500)
        votes = [Vote(judge, judge, [answer]) for judge in JUDGES]
        yield ScenarioTries(position, scenario, [Try(evidence=Evidence(turns=[turn]), votes=votes)])
