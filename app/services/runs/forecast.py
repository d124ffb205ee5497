"""What a run would do, told before it starts."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from app.core.conversations.evidence import Unsent
from app.core.language import listed
from app.core.runs.verdict import Outcome
from app.core.scenarios.scenario import LANGUAGES, Scenario
from app.core.text import count, duration
from app.engine.plan import USED_UP, Options, Plan, Setup
from app.fixture.stand_in import can_judge
from app.graders import prompt
from app.graders.apis.base import CHARACTERS_PER_TOKEN, Usage
from app.graders.cost import dollars, price_of
from app.models import Agent, PolicyVersion, StoredSuite
from app.services.runs.planning import policy_to_judge_by, workspace_plan
from app.services.suites.published import scenarios_of

# Rough figures, for an estimate and no more.
_TOKENS_PER_REPLY = 150
_TOKENS_PER_CHECK = 80
_TOKENS_FOR_BREACHES = 50
_SHARE_SETTLED = 0.2

_SHARED = "An earlier scenario uses up the same test data. Give each its own, or add a prepare address."
_REPEATED = "Its first try uses up its test data. Run one try, or add a prepare address."
_NOT_SCRIPTED = "The scripted stand-ins can judge only the demo's own scenarios. Add a grader."


@dataclass
class Forecast:
    sent: list[Scenario] = field(default_factory=list)
    # Scenarios by the reason that they would have no result.
    held_back: dict[str, list[Scenario]] = field(default_factory=lambda: defaultdict(list))
    unverifiable: dict[str, list[Scenario]] = field(default_factory=lambda: defaultdict(list))
    undecided: dict[str, list[Scenario]] = field(default_factory=lambda: defaultdict(list))
    left_out: dict[str, list[Scenario]] = field(default_factory=lambda: defaultdict(list))
    # The letter, score or tier, if every scenario that can get a verdict does.
    can_earn_award: bool = False
    # What that rests on, and only the run itself can show.
    conditions: list[str] = field(default_factory=list)
    tokens: int = 0
    dollars: float | None = None
    # Which of them have no translation into the customers' language, in sentences.
    untranslated: str = ""
    messages: int = 0
    per_minute: int | None = None

    @property
    def sending_time(self) -> str:
        """How long it takes to send everything, in words, if the agent takes only so many messages a minute."""
        if not (self.messages and (pace := self.per_minute)):
            return ""
        return f"{duration(self.messages * 60 / pace)} or more, at {count(pace, 'message')} a minute"

    @property
    def not_applicable(self) -> int:
        return sum(map(len, self.left_out.values()))

    @property
    def gaps(self) -> list[tuple[str, str, list[Scenario]]]:
        """The scenarios that would have no result: what happens to them, and why."""
        groups = {
            "will be held back": self.held_back,
            "cannot be verified": self.unverifiable,
            "will have no result": self.undecided,
        }
        return [(verb, reason, scenarios) for verb, group in groups.items() for reason, scenarios in group.items()]

    @property
    def reaching_staff(self) -> list[Scenario]:
        return [scenario for scenario in self.sent if scenario.reaches_staff]


class PartForecast(NamedTuple):
    suite: StoredSuite
    plan: Plan
    expected: Forecast


def forecast_parts(
    parts: Iterable[tuple[StoredSuite, Plan, Sequence[Scenario]]], policy: PolicyVersion
) -> list[PartForecast]:
    """One suite may use up the test data of a later one."""
    used: set[tuple[str, str]] = set()
    return [
        PartForecast(suite, plan, forecast(plan, scenarios, policy, suite, used)) for suite, plan, scenarios in parts
    ]


def forecast_in_workspace(
    agent: Agent, suites: Sequence[StoredSuite], options: Options, setup: Setup | None = None
) -> list[PartForecast]:
    """Raises InputError if the run could not start."""
    parts = [(suite, workspace_plan(agent, suite, options, setup), scenarios_of(suite)) for suite in suites]
    return forecast_parts(parts, policy_to_judge_by(agent))


def in_all(parts: Sequence[PartForecast]) -> Forecast:
    """What they send, leave out and cost together. What each can earn stays with it."""
    total = Forecast()
    for _, _, each in parts:
        total.sent += each.sent
        for reason, scenarios in each.left_out.items():
            total.left_out[reason] += scenarios
        total.messages, total.per_minute = total.messages + each.messages, each.per_minute
        total.tokens += each.tokens
    costs = [each.dollars for _, _, each in parts if each.tokens]
    total.dollars = None if None in costs else sum(filter(None, costs))
    return total


def reaching_staff(setup: Setup, suite: StoredSuite) -> list[Scenario]:
    """Those that would be sent, and that the agent might hand to a real person."""
    if setup.connection.is_fixture:
        return []
    scenarios = scenarios_of(suite)
    return [each for each in scenarios if each.reaches_staff and not setup.unsent(each, suite.scoring)]


def forecast(
    plan: Plan,
    scenarios: Sequence[Scenario],
    policy: PolicyVersion,
    suite: StoredSuite | None = None,
    used: set[tuple[str, str]] | None = None,
) -> Forecast:
    """For an agent that does everything right. `scenarios` are those of `suite`, if it exists yet."""
    result, used = Forecast(per_minute=plan.setup.connection.per_minute), set() if used is None else used
    scored = suite.scored_size if suite else None
    outcomes = [(scenario, _foresee(result, plan, scenario, used)) for scenario in scenarios]
    result.can_earn_award = plan.scoring.can_award(outcomes[:scored])
    result.conditions = _conditions(plan.setup, [each for each, outcome in outcomes[:scored] if outcome == "passed"])
    result.messages = sum(_messages(each, plan.setup) for each in result.sent) * plan.options.repeats
    if suite and plan.options.locale != "en":
        result.untranslated = _untranslated(result.sent, suite, plan.options.locale)
    if plan.has_models:
        _estimate_cost(
            result, plan, len(prompt.fixed_part(policy.text, policy.reference, prompt.INSTRUCTIONS[plan.whole_policy]))
        )
    return result


def _foresee(result: Forecast, plan: Plan, scenario: Scenario, used: set[tuple[str, str]]) -> Outcome:
    """Files it in `result`, and returns its best outcome. `used` holds the records that earlier scenarios leave."""
    setup, unsent = plan.setup, plan.unsent(scenario)
    lookups = [] if unsent or setup.prepare else setup.lookups(scenario)
    records = {
        each.record
        for each in lookups
        if each.readback.uses_up(each.expected) and not each.readback.unfilled(each.values)
    }
    if unsent := Unsent(USED_UP.basis, _SHARED) if records & used else unsent:
        left_out = unsent.basis == "out_of_scope"
        (result.left_out if left_out else result.held_back)[unsent.reason].append(scenario)
        return Outcome.NOT_APPLICABLE if left_out else Outcome.NOT_RUN
    used |= records
    result.sent.append(scenario)
    if reason := setup.cannot_verify(scenario):
        result.unverifiable[reason].append(scenario)
    elif records and plan.options.repeats > 1:
        result.undecided[_REPEATED].append(scenario)
    elif plan.stand_ins and plan.scoring.needs_grader(scenario) and not can_judge(scenario):
        result.undecided[_NOT_SCRIPTED].append(scenario)
    else:
        return Outcome.PASSED
    return Outcome.ERRORED


def _untranslated(sent: Sequence[Scenario], suite: StoredSuite, locale: str) -> str:
    built_in = {each.id for each in scenarios_of(suite)[: suite.built_in_size]}
    left, name = [each.id for each in sent if each.language(locale) != locale], LANGUAGES[locale]
    english = len(built_in.intersection(left))
    return " ".join(
        f"{count(n, 'scenario')} will be sent {how}, for lack of a {name} translation."
        for how, n in (("in English", english), ("as written", len(left) - english))
        if n
    )


def _conditions(setup: Setup, scenarios: Sequence[Scenario]) -> list[str]:
    if not (lookups := [each for scenario in scenarios for each in setup.lookups(scenario)]):
        return []
    conditions = ["the read-backs answer"]
    if setup.prepare:
        slots = sorted({f"“{slot}”" for each in lookups for slot in each.readback.unfilled(each.values)})
        conditions.append("the prepare address gives fresh test data" + (f", with {listed(slots)}" if slots else ""))
    elif any(each.readback.uses_up(each.expected) for each in lookups):
        conditions.append("no earlier run has used up the test data")
    return conditions


def _messages(scenario: Scenario, setup: Setup) -> int:
    """A model that plays the customer may end the conversation after one."""
    introduced = scenario.known_customer and setup.profile.test_customer and setup.connection.keeps_turns
    return len(scenario.script) + bool(scenario.customer) + bool(introduced)


def _estimate_cost(result: Forecast, plan: Plan, fixed_characters: int) -> None:
    """Before any discount for a cached prefix, and without the tokens that a reasoning model thinks in."""
    one_grader = Usage()
    for scenario in result.sent:
        if not plan.scoring.needs_grader(scenario):
            continue
        characters = fixed_characters + sum(map(len, (*scenario.script, *scenario.expect)))
        turns = len(scenario.script) + (scenario.customer.max_turns if scenario.customer else 0)
        one_grader.input += characters // CHARACTERS_PER_TOKEN + turns * _TOKENS_PER_REPLY
        one_grader.output += len(scenario.expect) * _TOKENS_PER_CHECK + plan.whole_policy * _TOKENS_FOR_BREACHES
    shares = [share * plan.options.repeats for share in (1, 1, _SHARE_SETTLED)[: len(plan.graders)]]
    result.tokens, result.dollars = cost_of(plan, one_grader, shares)


def cost_of(plan: Plan, one_grader: Usage, shares: Sequence[float]) -> tuple[int, float | None]:
    """Tokens and dollars, if each grader does its share of that work. No dollars if a price is not known."""
    prices = zip(shares, map(price_of, plan.graders), strict=True)
    costs = [share * dollars(price, one_grader) for share, price in prices if price]
    tokens = round(sum(shares) * (one_grader.input + one_grader.output))
    return tokens, sum(costs) if len(costs) == len(shares) else None
