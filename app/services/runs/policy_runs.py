"""Runs of the policy suite, which is first written or brought up to date."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from app.core.errors import InputError
from app.core.policies.passages import Passage
from app.core.scenarios.scenario import Scenario
from app.core.scenarios.scope import Scope
from app.core.text import count
from app.engine.plan import Options, Plan
from app.graders import drafting_prompts, prompt
from app.graders.apis.base import CHARACTERS_PER_TOKEN, Usage
from app.graders.cost import dollars, money, price_of
from app.models import Agent, PolicyVersion, Run, StoredSuite
from app.models.tasks import Task
from app.services.agents.connecting import require_connected
from app.services.graders.panel import graders_of
from app.services.policies.policy_suite import (
    POLICY_SUITE,
    PolicySuite,
    policy_suite_of,
    require_writable,
    suite_to_run,
)
from app.services.runs.chosen_suites import Chosen, chosen_suites
from app.services.runs.forecast import Forecast, PartForecast, forecast, in_all
from app.services.runs.planning import check_sender_text, for_scenarios, make_plan, policy_to_judge_by
from app.services.runs.queue import prepare_run, start_once, start_run
from app.services.tasks import latest_task, start_task
from app.services.workspaces.hosts import require_allowed

WRITING = "drafting"
# Rough figures, for an estimate and no more.
_SCENARIOS_PER_PASSAGE = 4
_TOKENS_PER_SCENARIO = 170
_TYPICAL = {"id": "typical", "say": "x" * 220, "expect": ["x" * 100] * 2}


class WritingForecast(NamedTuple):
    """What writing the missing scenarios and then running the whole suite would take."""

    passages: int
    actions: int
    scenarios: int
    tokens: int
    # None if a price is not known.
    dollars: float | None

    @property
    def subjects(self) -> str:
        named = [
            count(number, noun) for number, noun in ((self.passages, "passage"), (self.actions, "action")) if number
        ]
        return " and ".join(named)


def writing_plan(agent: Agent, options: Options) -> Plan:
    """Raises InputError if there is no model to write with."""
    require_connected(agent)
    return require_graders(make_plan(agent.setup, graders_of(agent.workspace_id), options))


def require_graders(plan: Plan) -> Plan:
    if not plan.graders:
        raise InputError("The policy suite is written and judged by graders, and none is set up. Add at least one.")
    return plan


def forecast_writing(
    suite: PolicySuite, policy: PolicyVersion, plan: Plan, and_run: bool = True, others: Sequence[PartForecast] = ()
) -> WritingForecast:
    """Before any discount for a cached prefix. `others` are the other suites of the run, which count too."""
    asked, besides = len(suite.unwritten), in_all(others)
    scenarios = [*suite.scenarios, *[Scenario.parse(_TYPICAL)] * (asked * _SCENARIOS_PER_PASSAGE)]
    grading = forecast(for_scenarios(plan, "grade", scenarios), scenarios, policy) if and_run else Forecast(dollars=0)
    actions = sum(isinstance(subject, str) for subject in suite.unwritten)
    size = asked - actions, actions, len(scenarios) + len(besides.sent)
    if not plan.has_models:
        return WritingForecast(*size, 0, None)
    fixed = (
        len(prompt.fixed_part(policy.text, policy.reference, drafting_prompts.ALL["passage"])) // CHARACTERS_PER_TOKEN
    )
    drafts = _SCENARIOS_PER_PASSAGE * _TOKENS_PER_SCENARIO
    writing, review = Usage(asked * fixed, asked * drafts), Usage(asked * (fixed + drafts), asked * drafts // 3)
    tokens = grading.tokens + besides.tokens + sum(usage.input + usage.output for usage in (writing, review))
    writer, reviewer = price_of(plan.graders[0]), price_of(plan.graders[:2][-1])
    if not (writer and reviewer and grading.dollars is not None):
        return WritingForecast(*size, tokens, None)
    cost = grading.dollars + (besides.dollars or 0) + dollars(writer, writing) + dollars(reviewer, review)
    return WritingForecast(*size, tokens, cost)


def after_writing(plan: Plan, spent: float | None) -> Plan:
    """One budget covers the writing and the run. Raises InputError if nothing is left of it."""
    if spent and (budget := plan.options.budget) and spent >= budget:
        raise InputError(f"Writing the scenarios cost {money(spent)}, which leaves nothing of the budget for the run.")
    return plan.model_copy(update={"writing_cost": spent or 0})


def charge_writing(run: Run, spent: float | None) -> None:
    for part in run.parts:
        part.plan = after_writing(part.plan, spent)


def latest_writing(agent: Agent) -> Task | None:
    return latest_task(agent.workspace_id, WRITING, str(agent.id))


def current_suite(agent: Agent) -> PolicySuite:
    return policy_suite_of(agent, policy_to_judge_by(agent), agent.setup)


def suites_if_written(agent: Agent, chosen: Chosen) -> list[StoredSuite]:
    """Empty while the policy suite is among them and is still to be written, or is being written."""
    if all(chosen):
        return [each for each in chosen if each]
    task, suite = latest_writing(agent), current_suite(agent)
    ready = suite.up_to_date and not (task and task.active)
    return [each or suite_to_run(agent, suite) for each in chosen] if ready else []


def start_writing(
    agent: Agent,
    started_by: str,
    only: Passage | None = None,
    then_run: tuple[Sequence[str], Options, Scope] | None = None,
    budget: float | None = None,
    idempotency: tuple[str, str] | None = None,
) -> Task:
    """Refuses now, while someone is there to read why, what the task would refuse.

    `budget` is for writing with no run after it. `idempotency` is the key and the request that the run is started with.
    """
    require_writable(agent)
    names, options, scope = then_run or ((), Options(budget=budget), None)
    policy, plan = policy_to_judge_by(agent), writing_plan(agent, options)
    check_sender_text(agent, plan, started_by)
    require_allowed(agent.workspace_id, plan.endpoints if then_run else [] if plan.shared_graders else plan.graders)
    arguments: dict[str, Any] = {"policy_id": policy.id, "only": only and only.start, "options": options.plain()}
    if scope:
        if others := [each for each in chosen_suites(agent.workspace_id, agent, names) if each]:
            prepare_run(agent, others, options, started_by, agent.setup.model_copy(update={"scope": scope}))
        arguments |= {"suites": list(names), "scope": scope.plain(), "idempotency": list(idempotency or ())}
    task = start_task(agent.workspace_id, WRITING, str(agent.id), started_by, **arguments)
    if then_run and task.arguments != arguments:
        raise InputError(
            f"The policy suite is already being written, at the request of {task.started_by}, and not for this run. "
            "Start this one when that has ended."
        )
    return task


def run_when_written(agent: Agent, policy: PolicyVersion, task: Task, spent: float | None) -> Run:
    """The run that `start_writing` was asked for. Raises InputError."""
    if policy_to_judge_by(agent) is not policy:
        raise InputError("The policy was changed while its scenarios were being written.")
    arguments = task.arguments
    chosen = chosen_suites(agent.workspace_id, agent, arguments.get("suites", [POLICY_SUITE]))
    suites = [each or suite_to_run(agent, current_suite(agent)) for each in chosen]
    options = Options.parse(arguments["options"])
    scope, by = Scope.parse(arguments["scope"]), task.started_by
    if arguments["idempotency"]:
        # Of the API's scope only the sector is given, and for this run only.
        key, request = arguments["idempotency"]
        prepare = partial(prepare_run, agent, suites, options, by, one_off_sector=scope.sector)
        run = start_once(agent.workspace_id, key, request, prepare)[0]
    else:
        run = start_run(agent, suites, options, by, scope)
    charge_writing(run, spent)
    return run
