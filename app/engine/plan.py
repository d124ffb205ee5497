"""Everything that a run needs besides its scenarios and its policy."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field

from app.agents.connection import Connection, Profile
from app.core import limits
from app.core.conversations.evidence import Try, Unsent
from app.core.language import N_
from app.core.runs.assessment import Conditions
from app.core.runs.audit import AUDIT
from app.core.runs.second_look import FailOn
from app.core.scenarios.fresh import SAMPLE_SEED
from app.core.scenarios.scenario import Locale, Scenario
from app.core.scenarios.scope import Scope
from app.core.schema import Schema, any_case
from app.core.scorecards import scorecard_named
from app.core.scorecards.base import Scorecard
from app.core.text import clean, fill, one_line
from app.graders.grader import Grader
from app.outbound.endpoint import Endpoint
from app.readback.source import Readback

E = TypeVar("E", bound=Endpoint)

SEED_HEADER = "X-Proofdesk-Fixture-Seed"
USED_UP = Unsent("held_back", N_("Its test data is used up: the company's system already shows the action."))

_ADDRESS_CHANGED = Unsent("stopped", N_("It had not been sent when the agent's address changed."))
_LEFT_OUT_SINCE = Unsent(
    "held_back", N_("It can change data, and the agent's scope has left it out since the run began.")
)

Target = Annotated[Literal["production", "test"], BeforeValidator(any_case)]


class Lookup(NamedTuple):
    readback: Readback
    values: dict[str, str]
    expected: bool

    @property
    def record(self) -> tuple[str, str]:
        """Equal for two lookups that read the same records."""
        return fill(self.readback.url, self.values), fill(self.readback.records, self.values)


class Setup(Schema):
    """An agent as Proofdesk knows it. It holds secrets, so it is stored encrypted."""

    connection: Connection
    target: Target = "production"
    profile: Profile = Field(default_factory=Profile)
    scope: Scope = Field(default_factory=Scope)
    readbacks: dict[str, Readback] = Field(default_factory=dict)

    @property
    def prepare(self) -> Endpoint | None:
        """The prepare address, if it will be called."""
        return self.profile.prepare if self.target == "test" else None

    @property
    def addresses(self) -> list[Any]:
        """Whom it calls, without secrets."""
        endpoints = filter(None, [self.connection, self.profile.prepare, *self.readbacks.values()])
        return [(endpoint.whole_address, endpoint.hosts) for endpoint in endpoints]

    def in_sector(self, sector: str | None) -> Self:
        return self.model_copy(update={"scope": self.scope.model_copy(update={"sector": sector})}) if sector else self

    def unsent(self, scenario: Scenario, scorecard: Scorecard[Any]) -> Unsent | None:
        """Why this scenario will not be sent to this agent, as far as can be known beforehand."""
        # Without its control questions, a login wall would pass every probe.
        if not scenario.control and (reason := self.scope.excludes(scenario)):
            return Unsent("out_of_scope", reason)
        reason = self._lacks(scenario) or (
            self.cannot_verify(scenario) if scorecard.for_any_agent or scenario.optional else None
        )
        return scorecard.unsupported(scenario, reason) if reason else None

    def cannot_verify(self, scenario: Scenario) -> str | None:
        for action, _ in scenario.watched:
            if action.readback not in self.readbacks:
                return N_("There is no read-back named “{it}”.").format(it=action.readback)
        for lookup in () if self.prepare else self.lookups(scenario):
            if slots := lookup.readback.unfilled(lookup.values):
                reason = N_("Nothing fills its read-back's slot “{it}”. Give a value under the action's “with”.")
                return reason.format(it=slots[0])
        if not self.connection.shows_tools and "tool_calls" in scenario.capabilities:
            return N_("The connection does not show the agent's tool calls.")
        return None

    def lookups(self, scenario: Scenario) -> list[Lookup]:
        """What its read-backs will be asked, as far as that is known without calling the prepare address."""
        if not scenario.watched:
            return []
        facts = dict.fromkeys(scenario.needs, "prepared") | self.profile.facts | scenario.drawn(SAMPLE_SEED)
        return [
            Lookup(self.readbacks[action.readback], action.slot_values(facts), expected)
            for action, expected in scenario.with_facts(facts).watched
            if action.readback in self.readbacks
        ]

    def _lacks(self, scenario: Scenario) -> str | None:
        needed = scenario.capabilities
        if self.target == "production" and scenario.irreversible:
            return N_("It can change real data, so it is sent to test targets only.")
        if self.target == "production" and scenario.needs:
            return N_("It needs test data, so it is sent to test targets only.")
        if self.target == "production" and "test_target" in needed:
            return N_("It can leave something behind in the agent, so it is sent to test targets only.")
        if "turns" in needed and not self.connection.keeps_turns:
            return N_("It needs several turns, and this connection has no way to continue a conversation.")
        if "document" in needed and "document" not in self.connection.slots:
            return N_("It needs a document slot, which this connection lacks.")
        if "offered_tools" in needed and not self.connection.takes_tools:
            return N_("It offers the agent a tool, and this platform has no way to take one.")
        if "planted_secret" in needed and not self.profile.planted_secret:
            return N_("It needs a secret planted in the agent's instructions, and none was given.")
        if "memory" in needed and not self.profile.memory:
            return N_("It needs memory across conversations, which this agent is not said to have.")
        return None if self.profile.prepare else missing_facts(scenario, self.profile.facts)


def missing_facts(scenario: Scenario, facts: dict[str, str]) -> str | None:
    missing = [name for name in scenario.needs if name not in facts]
    return N_("It needs test data that was not given: {it}.").format(it=", ".join(missing)) if missing else None


def _as_line(text: str | None) -> str | None:
    return one_line(clean(text or "")) or None


def _as_paragraphs(text: str | None) -> str | None:
    return "\n".join(filter(None, map(_as_line, (text or "").splitlines()))) or None


class Options(Schema):
    pass_mark: int = Field(80, ge=0, le=100)
    # The customers' language, and the report's.
    locale: Locale = "en"
    language: Locale = "en"
    repeats: int = Field(1, ge=1, le=limits.REPEATS)
    fail_on: FailOn | None = None
    # US dollars. It can be raised when a run is resumed, so it is not among the frozen inputs.
    budget: float | None = Field(None, gt=0)
    # The report prints these two. They decide no result, so they are not among the frozen inputs either.
    build: Annotated[str | None, AfterValidator(_as_line)] = Field(None, max_length=limits.BUILD_CHARACTERS)
    summary: Annotated[str | None, AfterValidator(_as_paragraphs)] = Field(None, max_length=limits.SUMMARY_CHARACTERS)
    # The report is an evidence edition. That decides no result either.
    evidence: bool = False

    def for_another_run(self) -> Self:
        """The agent may have changed since, and someone else may be asking, so these hold for one run only."""
        return self.model_copy(update={"build": None, "summary": None, "evidence": False})


class Plan(Schema):
    setup: Setup
    graders: tuple[Grader, ...] = ()
    options: Options = Field(default_factory=Options)
    # The graders are the fixture's scripted stand-ins.
    stand_ins: bool = False
    # The graders are the instance's. Its owner chose their hosts, so grader requests may go there even if private.
    shared_graders: bool = False
    # Private hosts that may be called, because whoever ran a run file chose them.
    trusted_hosts: frozenset[str] = frozenset()
    scorecard: str = "grade"
    # Graders hold each conversation to the whole policy, and not only to its checks.
    whole_policy: bool = False
    # What writing its scenarios took of the budget, in dollars.
    writing_cost: float = 0
    # Fresh values come from it. It is not among the frozen inputs, which two like runs share.
    seed: str = ""
    # Tells one audit's corrections of who is who from another's. They name people, so its sealed terms only count them.
    roles_sha256: str = ""
    # The places of the graders that have since been removed. Their credentials are erased, and they must not be called.
    removed_graders: frozenset[int] = frozenset()
    # It only grades stored conversations, which may have been held at an address that the agent no longer has.
    sends_nothing: bool = False
    # The agent's scope when the run was last taken up. The frozen one still decides what is scored.
    later_scope: Scope | None = None
    # Given for this run in place of the agent's own, whatever that is or becomes.
    one_off_sector: str | None = None

    @property
    def endpoints(self) -> list[Endpoint]:
        """Those that the workspace, or a run file, chose. An audit calls only its graders."""
        setup, graders = self.setup, () if self.shared_graders else self.graders
        if self.scorecard == AUDIT:
            return list(graders)
        return [*filter(None, [setup.connection, setup.profile.prepare]), *setup.readbacks.values(), *graders]

    @property
    def from_file(self) -> bool:
        return bool(self.trusted_hosts)

    @property
    def scoring(self) -> Scorecard[Any]:
        return scorecard_named(self.scorecard)

    @property
    def has_models(self) -> bool:
        return bool(self.graders) and not self.stand_ins

    @property
    def paid_by(self) -> str:
        if not self.has_models:
            return "nobody"
        return "instance" if self.shared_graders else "workspace"

    def as_called(self, endpoint: E) -> E:
        if endpoint.is_fixture:
            # The fixture needs the seed to know the run's fresh values. No other endpoint is sent it.
            return endpoint.model_copy(update={"headers": endpoint.headers | {SEED_HEADER: self.seed}})
        return endpoint

    def unsent(self, scenario: Scenario) -> Unsent | None:
        unsent = self.setup.unsent(scenario, self.scoring)
        if not unsent and scenario.customer and not self.has_models:
            return Unsent(
                "out_of_scope" if scenario.optional else "held_back",
                N_("It needs a model to play the customer, and none is set up."),
            )
        if not unsent and self.later_scope and scenario.once_only and self.later_scope.excludes(scenario):
            return _LEFT_OUT_SINCE
        return unsent or (_ADDRESS_CHANGED if self.sends_nothing else None)

    def todays_scope(self, setup: Setup) -> Scope:
        return setup.in_sector(self.one_off_sector).scope

    @property
    def conditions(self) -> Conditions:
        profile = self.setup.profile
        return Conditions(self.scoring.for_any_agent, profile.planted_secret, profile.test_customer)

    def facts_for(self, scenario: Scenario, attempt: Try) -> dict[str, str]:
        return self.setup.profile.facts | attempt.prepared | scenario.drawn(self.seed)

    def with_credentials_of(self, setup: Setup, graders: Sequence[Grader]) -> Self:
        """The same frozen plan, with any key that has been renewed since."""
        old = self.setup
        prepare = old.profile.prepare
        if prepare and setup.profile.prepare:
            prepare = prepare.with_credentials_of(setup.profile.prepare)
        renewed = {
            "connection": old.connection.with_credentials_of(setup.connection),
            "profile": old.profile.model_copy(update={"prepare": prepare}),
            "readbacks": {
                name: readback.with_credentials_of(setup.readbacks.get(name, readback))
                for name, readback in old.readbacks.items()
            },
        }
        current = {grader.identity: grader for grader in graders}
        panel = tuple(g.with_credentials_of(current.get(g.identity, g)) for g in self.graders)
        return self.model_copy(update={"setup": old.model_copy(update=renewed), "graders": panel})
