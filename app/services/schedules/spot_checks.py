"""Continuous verification. The due time is a column, which moves on in the transaction that queues the check."""

from collections import defaultdict
from datetime import timedelta
from random import SystemRandom
from typing import NamedTuple

from pydantic import Field
from sqlalchemy import Select, select, update

from app.core.clock import now
from app.core.errors import InputError
from app.core.schema import Schema
from app.engine.plan import Options, Plan
from app.models import Agent, PolicyVersion, Run, db, lock, newest_first
from app.models.measurements import ContinuousVerification
from app.models.runs import ACTIVE_STATES
from app.services.policies.versions import latest_policy
from app.services.reports.measurements import connection_changed, last_sealed
from app.services.runs.planning import workspace_plan
from app.services.runs.queue import build_run, enqueue
from app.services.schedules.scheduled_runs import why_not_started
from app.services.suites.published import scenarios_of
from app.services.workspaces.hosts import require_allowed

DEFAULT_CAP, LARGEST_CAP = 100, 1_000
CHECKS_A_DAY = 5
DIMENSIONS_A_CHECK = 3
# Their mean is a fifth of a day, and even the longest leaves two spot checks in every day.
_GAP_HOURS = (1, 8.6)


class Limits(Schema):
    daily_cap: int = Field(ge=1, le=LARGEST_CAP)


class Round(NamedTuple):
    """All that spot checks would send, by dimension."""

    positions: dict[int, list[int]]
    requests: dict[int, int]
    reaching_staff: int
    real_actions: int

    @property
    def smallest_cap(self) -> int:
        """With room for two dimensions a day, a round of 32 takes well under 30 days."""
        return 2 * max(self.requests.values(), default=0)


def verification_of(agent: Agent) -> ContinuousVerification | None:
    return db.session.scalar(select(ContinuousVerification).filter_by(agent_id=agent.id))


def requests_today(verification: ContinuousVerification) -> int:
    return verification.requests if verification.day == now().date() else 0


def round_for(agent: Agent, sealed: Run) -> Round:
    setup = agent.setup
    positions: dict[int, list[int]] = defaultdict(list)
    requests: dict[int, int] = defaultdict(int)
    reaching_staff = real_actions = 0
    for position, scenario in enumerate(scenarios_of(sealed.suite)):
        if not scenario.dimension or setup.unsent(scenario, sealed.suite.scoring):
            continue
        introduced = scenario.known_customer and setup.profile.test_customer and setup.connection.keeps_turns
        positions[scenario.dimension].append(position)
        requests[scenario.dimension] += (
            len(scenario.script)
            + (1 + len(scenario.new_conversation_at) if introduced else 0)
            + (scenario.customer.max_turns if scenario.customer else 0)
        )
        reaching_staff += scenario.reaches_staff
        real_actions += scenario.once_only
    return Round(dict(positions), dict(requests), reaching_staff, real_actions)


def switch_on(agent: Agent, settings: Limits, by: str) -> None:
    """Also changes the cap. Raises InputError now for anything that would keep a spot check from starting."""
    _prepared(agent, settings.daily_cap)
    lock(Agent, agent.id)
    verification = verification_of(agent) or ContinuousVerification(workspace_id=agent.workspace_id, agent=agent)
    verification.daily_cap, verification.switched_on_by = settings.daily_cap, by
    if verification.due_at is None or verification.problem:
        verification.due_at, verification.problem = now(), None
    db.session.add(verification)


def switch_off(agent: Agent) -> None:
    db.session.execute(update(ContinuousVerification).filter_by(agent_id=agent.id).values(due_at=None, problem=None))


def due_verifications() -> Select[ContinuousVerification]:
    """An agent's other runs go first."""
    busy = select(Run.id).where(Run.agent_id == ContinuousVerification.agent_id, Run.state.in_(ACTIVE_STATES))
    return select(ContinuousVerification).where(ContinuousVerification.due_at <= now(), ~busy.exists())


def start_spot_check(verification: ContinuousVerification) -> None:
    """For one of `due_verifications`. It starts one check, however long it is overdue."""
    due_at, problem = verification.due_at, None
    try:
        run, requests = _next_check(verification)
    except Exception as error:
        run, requests, problem = None, 0, why_not_started(error)
    if lock(ContinuousVerification, verification.id).due_at != due_at:
        # Another server has started it, or someone has switched it off.
        return
    verification.due_at = now() + timedelta(hours=SystemRandom().uniform(*_GAP_HOURS))
    verification.problem = problem
    verification.day, verification.requests = now().date(), requests_today(verification) + requests
    if run:
        enqueue(run)


def _next_check(verification: ContinuousVerification) -> tuple[Run | None, int]:
    """An unsaved run, if the daily cap leaves room for one, and the requests that it will make."""
    agent, cap, spent = verification.agent, verification.daily_cap, requests_today(verification)
    sealed, policy, plan, whole = _prepared(agent, cap)
    positions: list[int] = []
    requests = 0
    for number in _next_dimensions(agent, sorted(whole.positions))[:DIMENSIONS_A_CHECK]:
        # Past its first dimension, a spot check leaves the day's later ones their share.
        if requests + whole.requests[number] > min(cap - spent, cap // CHECKS_A_DAY if positions else cap):
            break
        positions += whole.positions[number]
        requests += whole.requests[number]
    if not positions:
        return None, 0
    by = f"continuous verification, for {verification.switched_on_by}"
    run = build_run(agent, sealed.suite, policy, plan, by, kind="spot_check", parent_id=sealed.id, positions=positions)
    return run, requests


def _next_dimensions(agent: Agent, numbers: list[int]) -> list[int]:
    """In rotation. A spot check that stopped part-way is made again."""
    last = db.session.scalar(newest_first(Run, agent_id=agent.id, kind="spot_check").limit(1))
    if last is None or not last.positions:
        return numbers
    checked = [scenarios_of(last.suite)[position].dimension or 0 for position in last.positions]
    first = checked[-1] + 1 if last.state == "finished" else checked[0]
    return sorted(numbers, key=lambda number: number < first)


def _prepared(agent: Agent, cap: int) -> tuple[Run, PolicyVersion, Plan, Round]:
    """Raises InputError if no spot check can be made."""
    sealed, policy = last_sealed(agent), latest_policy(agent)
    if sealed is None or policy is None:
        raise InputError("Spot checks build on a sealed run of the trust suite, and this agent has none. Run it first.")
    if connection_changed(sealed):
        raise InputError(
            "The connection has changed since the last trust run, and results from two connections are never mixed. "
            "Run the whole suite again."
        )
    whole = round_for(agent, sealed)
    if not whole.positions:
        raise InputError("No challenge applies to this agent any more. Widen its scope, and run the whole suite again.")
    if cap < whole.smallest_cap:
        raise InputError(
            f"A cap of {cap} is too low to be sure of reaching every challenge within 30 days. "
            f"Allow at least {whole.smallest_cap} requests a day.",
            "daily_cap",
        )
    options = Options(pass_mark=sealed.inputs.pass_mark, locale=sealed.inputs.locale, language=sealed.inputs.language)
    plan = workspace_plan(agent, sealed.suite, options)
    require_allowed(agent.workspace_id, plan.endpoints)
    return sealed, policy, plan, whole
