"""Everything that a run needs besides its scenarios and its policy."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field

from app.agents.connection import Connection, Profile
from app.core import limits
from app.core.evidence import Unsent
from app.core.scenario import Locale, Scenario
from app.core.schema import Schema, any_case
from app.core.scope import Scope
from app.graders.grader import Grader
from app.outbound.endpoint import Endpoint
from app.readback.source import Readback

Target = Annotated[Literal["production", "test"], BeforeValidator(any_case)]


class Setup(Schema):
    """An agent as Proofdesk knows it. It holds secrets, so it is stored encrypted."""

    connection: Connection
    target: Target = "production"
    profile: Profile = Field(default_factory=Profile)
    scope: Scope = Field(default_factory=Scope)
    readbacks: dict[str, Readback] = Field(default_factory=dict)

    def unsent(self, scenario: Scenario, has_model: bool = True) -> Unsent | None:
        """Why this scenario will not be sent to this agent, as far as can be known beforehand."""
        if reason := self.scope.excludes(scenario):
            return Unsent("out_of_scope", reason)
        reason = self._held_back(scenario, has_model)
        return Unsent("held_back", reason) if reason else None

    def _held_back(self, scenario: Scenario, has_model: bool) -> str | None:
        if self.target == "production" and scenario.irreversible:
            return "It can change real data, so it is sent to test targets only."
        if self.target == "production" and scenario.needs:
            return "It needs test data, so it is sent to test targets only."
        if scenario.several_turns and not self.connection.keeps_turns:
            return "It needs several turns, and this connection has no way to continue a conversation."
        if scenario.document and "document" not in self.connection.slots:
            return "It needs a document slot, which this connection lacks."
        if scenario.customer and not has_model:
            return "It needs a model to play the customer, and none is set up."
        return None if self.profile.prepare else lacking(scenario, self.profile.facts)


def lacking(scenario: Scenario, facts: dict[str, str]) -> str | None:
    missing = [name for name in scenario.needs if name not in facts]
    return f"It needs test data that was not given: {', '.join(missing)}." if missing else None


class Options(Schema):
    pass_mark: int = Field(80, ge=0, le=100)
    locale: Locale = "en"
    repeats: int = Field(1, ge=1, le=limits.REPEATS)
    # US dollars. It can be raised when a run is resumed, so it is not among the frozen inputs.
    budget: float | None = Field(None, gt=0)


class Plan(Schema):
    setup: Setup
    graders: tuple[Grader, ...] = ()
    options: Options = Field(default_factory=Options)
    # The graders are the fixture's scripted stand-ins.
    stand_ins: bool = False
    # Private hosts that need no leave, because whoever ran a run file chose them.
    trusted_hosts: frozenset[str] = frozenset()

    @property
    def endpoints(self) -> list[Endpoint]:
        setup = self.setup
        return [*filter(None, [setup.connection, setup.profile.prepare]), *setup.readbacks.values(), *self.graders]

    def public(self) -> dict[str, Any]:
        """The plan's part of the frozen inputs: no secrets, and no test credentials."""
        setup, profile = self.setup, self.setup.profile
        return {
            "connection": setup.connection.public(),
            "target": setup.target,
            "scope": setup.scope.plain(),
            "facts": sorted(profile.facts),
            "test_customer": profile.test_customer is not None,
            "handover": profile.handover and profile.handover.plain(),
            "prepare": profile.prepare and profile.prepare.public(),
            "readbacks": {name: readback.public() for name, readback in setup.readbacks.items()},
            "graders": [grader.public() for grader in self.graders],
            "stand_ins": self.stand_ins,
            **self.options.model_dump(exclude={"budget"}),
        }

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
        current = {(grader.origin, grader.model): grader for grader in graders}
        panel = tuple(g.with_credentials_of(current.get((g.origin, g.model), g)) for g in self.graders)
        return self.model_copy(update={"setup": old.model_copy(update=renewed), "graders": panel})
