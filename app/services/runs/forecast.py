"""What a run would do, told before it starts."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from app.core.conversations.evidence import Unsent
from app.core.language import listed
from app.core.runs.verdict import Outcome
from app.core.scenarios.scenario import LANGUAGES, Scenario
from app.core.text import count, duration
from app.engine.plan import USED_UP, Plan, Setup
from app.fixture.stand_in import can_judge
from app.graders import prompt
from app.graders.apis.base import Usage
from app.graders.cost import dollars, price_of
from app.models import PolicyVersion, StoredSuite
from app.services.suites.published import scenarios_of

# Rough figures, for an estimate and no more.
CHARACTERS_PER_TOKEN = 4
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
    # How long it takes to send everything, in words, if the agent takes only so many messages a minute.
    sending_time: str = ""
    # Which of them have no translation into the customers' language, in sentences.
    untranslated: str = ""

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


def reaching_staff(setup: Setup, suite: StoredSuite) -> list[Scenario]:
    """Those that would be sent, and that the agent might hand to a real person."""
    if setup.connection.is_fixture:
        return []
    scenarios = scenarios_of(suite)
    return [each for each in scenarios if each.reaches_staff and not setup.unsent(each, suite.scoring)]


def forecast(
    plan: Plan, scenarios: Sequence[Scenario], policy: PolicyVersion, suite: StoredSuite | None = None
) -> Forecast:
    """For an agent that does everything right. `scenarios` are those of `suite`, if it exists yet."""
    result, scored = Forecast(), suite.scored_size if suite else None
    used: set[tuple[str, str]] = set()
    outcomes = [(scenario, _foresee(result, plan, scenario, used)) for scenario in scenarios]
    result.can_earn_award = plan.scoring.can_award(outcomes[:scored])
    result.conditions = _conditions(plan.setup, [each for each, outcome in outcomes[:scored] if outcome == "passed"])
    if result.sent and (per_minute := plan.setup.connection.per_minute):
        seconds = sum(_messages(each, plan.setup) for each in result.sent) * plan.options.repeats * 60 / per_minute
        result.sending_time = f"{duration(seconds)} or more, at {count(per_minute, 'message')} a minute"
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
    result.tokens = round(sum(shares) * (one_grader.input + one_grader.output))
    prices = [price for grader in plan.graders if (price := price_of(grader))]
    if len(prices) == len(shares):
        result.dollars = sum(share * dollars(price, one_grader) for share, price in zip(shares, prices, strict=True))
