"""A suite: scenarios under a name and a version."""

import hashlib
import json
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from app.core import limits
from app.core.errors import InputError
from app.core.scenario import Scenario
from app.core.schema import Name, Schema, any_case


class Heading(Schema):
    name: Name
    version: int | None = Field(None, ge=1, le=1_000_000)
    scorecard: Annotated[Literal["grade", "security", "trust"], BeforeValidator(any_case)] = "grade"
    description: str = ""


@dataclass(frozen=True)
class Suite:
    heading: Heading
    scenarios: list[Scenario]
    built_in: bool = False

    @cached_property
    def stored_scenarios(self) -> list[str]:
        return [json.dumps(scenario.plain(), sort_keys=True) for scenario in self.scenarios]

    @cached_property
    def sha256(self) -> str:
        """Covers all that decides a result, and neither the name nor the version."""
        return hashlib.sha256("\n".join([self.heading.scorecard, *self.stored_scenarios]).encode()).hexdigest()


def parse_suite(data: Any, source: str, default_name: str, built_in: bool = False) -> Suite:
    if isinstance(data, list):
        data = {"scenarios": data}
    if not isinstance(data, dict):
        raise InputError(f"{source} is not a suite. It needs a “name” and a list of “scenarios”.")
    heading = Heading.parse({"name": default_name} | {k: v for k, v in data.items() if k != "scenarios"}, source)
    entries = data.get("scenarios")
    if not isinstance(entries, list) or not entries:
        raise InputError(f"{source} has no scenarios. List them under “scenarios”, each with id, say and expect.")
    if len(entries) > limits.SCENARIOS:
        raise InputError(f"{source} has more than {limits.SCENARIOS:,} scenarios. Split it into several suites.")

    scenarios = [Scenario.parse(entry, _place(source, number, entry)) for number, entry in enumerate(entries, 1)]
    scenario_id, uses = Counter(scenario.id for scenario in scenarios).most_common(1)[0]
    if uses > 1:
        raise InputError(f"{source} uses the id “{scenario_id}” {uses} times. Give each scenario its own id.")
    return Suite(heading, scenarios, built_in)


def _place(source: str, number: int, entry: Any) -> str:
    named = isinstance(entry, dict) and entry.get("id")
    return f"{source}, scenario {number}" + (f" ({named})" if named else "")
