"""Starting, stopping and resuming runs. The database is the queue: a job picks up whatever is queued here."""

import json
import secrets
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from blinker import Signal
from flask import current_app
from sqlalchemy import update

from app.core.errors import InputError
from app.core.fresh import new_seed
from app.core.seal import fingerprint
from app.engine.plan import Options, Plan, Setup
from app.fixture.address import stand_ins
from app.graders import prompt
from app.graders.cost import price_of
from app.graders.grader import Grader, seated
from app.models import Agent, PolicyVersion, Run, StoredSuite, db
from app.services.graders import check_panel, graders_of
from app.services.hosts import require_allowed
from app.services.policies import latest_policy
from app.services.suites import scenarios_of

# Sent, with the app, when there is something for the job runner to pick up.
queued = Signal()

_REFERENCE_SIGNS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"


class Attestation(NamedTuple):
    by: str
    at: datetime


def make_plan(setup: Setup, graders: list[Grader], options: Options) -> Plan:
    """Raises InputError if a run on it could not do what was asked."""
    check_panel(graders)
    if not graders and setup.connection.is_fixture:
        return Plan(setup=setup, graders=stand_ins(), options=options, stand_ins=True)
    if options.budget and (unpriced := next((grader for grader in graders if not price_of(grader)), None)):
        raise InputError(
            f"The price of {unpriced.model} is not known, so a budget cannot be kept. Give that grader its price "
            "(0 for a local model), or leave the budget out.",
            "budget",
        )
    return Plan(setup=setup, graders=seated(graders), options=options)


def for_suite(plan: Plan, suite: StoredSuite) -> Plan:
    """The plan with the suite's scorecard, and with graders only if it needs them. Raises InputError if it has none."""
    plan = plan.model_copy(update={"scorecard": suite.scorecard, "seed": plan.seed or new_seed()})
    if not any(scenario.needs_grader(suite.scorecard) for scenario in scenarios_of(suite)):
        return plan.model_copy(update={"graders": (), "stand_ins": False})
    if not plan.graders:
        raise InputError(
            "This suite is judged by graders, and none is set up. Add at least one model as a grader, or run the "
            "security suite, which needs none."
        )
    return plan


def start_run(agent: Agent, suite: StoredSuite, options: Options, started_by: str) -> Run:
    """A run of an agent as it is set up in its workspace."""
    policy = latest_policy(agent)
    if policy is None:
        raise InputError("This agent has no policy yet. Write one first: graders judge against it.")
    plan = for_suite(make_plan(agent.setup, graders_of(agent.workspace_id), options), suite)
    require_allowed(agent.workspace_id, plan.endpoints)
    return queue_run(agent, suite, policy, plan, started_by)


def queue_run(
    agent: Agent,
    suite: StoredSuite,
    policy: PolicyVersion,
    plan: Plan,
    started_by: str,
    attestation: Attestation | None = None,
    **columns: Any,
) -> Run:
    """Freezes and fingerprints the inputs."""
    plan = for_suite(plan, suite)
    if all(plan.setup.scope.excludes(scenario) for scenario in scenarios_of(suite) if not scenario.control):
        raise InputError(
            f"No scenario of “{suite.name}” applies to this agent. Widen its scope, or pick another suite."
        )
    inputs = plan.public() | {"suite": suite.sha256, "policy": policy.sha256, "grader_prompt": prompt.SHA256}
    attestation = attestation or Attestation(agent.attested_by, agent.attested_at)
    positions = columns.get("positions")
    run = Run(
        workspace_id=agent.workspace_id,
        agent=agent,
        suite=suite,
        policy=policy,
        reference="-".join("".join(secrets.choice(_REFERENCE_SIGNS) for _ in range(5)) for _ in range(2)),
        size=len(positions) if positions else suite.size,
        origin=fingerprint(plan.setup.connection.origin.encode()),
        inputs=inputs,
        inputs_sha256=fingerprint(json.dumps(inputs, sort_keys=True).encode()),
        plan=plan,
        started_by=started_by,
        attested_by=attestation.by,
        attested_at=attestation.at,
        paid_by="nobody" if plan.stand_ins or not plan.graders else "workspace",
        **columns,
    )
    db.session.add(run)
    _commit_and_signal()
    return run


def try_alone(run: Run, position: int, started_by: str) -> Run:
    """One scenario again, graded as the run was, against the agent as it is connected now."""
    plan = run.plan.with_credentials_of(run.agent.setup, graders_of(run.workspace_id))
    if plan.stand_ins and not run.agent.setup.connection.is_fixture:
        raise InputError("This run tested the fixture, and the agent has another address now. Start a new run.")
    plan = plan.model_copy(update={"setup": run.agent.setup, "options": Options(locale=plan.options.locale)})
    require_allowed(run.workspace_id, plan.endpoints, plan.trusted_hosts)
    return queue_run(
        run.agent, run.suite, run.policy, plan, started_by, kind="alone", parent_id=run.id, positions=[position]
    )


def stop_run(run: Run) -> None:
    _move(run, "queued", state="stopped", stop_cause="asked", stop_reason="It was stopped by hand.")
    _move(run, "running", stop_asked=True)
    db.session.commit()


def resume_run(run: Run, setup: Setup, graders: Sequence[Grader], budget: float | None, **columns: Any) -> None:
    """On its frozen inputs. Only keys that were renewed since, and the budget, are taken from the arguments."""
    plan = run.plan.with_credentials_of(setup, graders)
    if setup.target == "production" and plan.setup.target == "test":
        raise InputError("This run was for a test target, and the agent is now marked as production. Start a new run.")
    plan = plan.model_copy(update={"options": plan.options.model_copy(update={"budget": budget})})
    require_allowed(run.workspace_id, plan.endpoints, plan.trusted_hosts)
    _requeue(run, plan=plan, **columns)


def close_run(run: Run) -> None:
    """Seals what there is, as INCOMPLETE."""
    if run.stop_cause == "unreachable":
        raise InputError("The agent was unreachable, so there is nothing to report. Resume the run once it answers.")
    _requeue(run, closing=True)


def _requeue(run: Run, **columns: Any) -> None:
    if not _move(run, "stopped", state="queued", stop_asked=False, stop_cause=None, stop_reason=None, **columns):
        raise InputError("This run is not stopped any more. Reload the page to see where it stands.")
    _commit_and_signal()


def _move(run: Run, only_if: str, /, **columns: Any) -> bool:
    moved = update(Run).where(Run.id == run.id, Run.state == only_if).values(**columns).returning(Run.id)
    return db.session.scalar(moved) is not None


def _commit_and_signal() -> None:
    db.session.commit()
    queued.send(current_app._get_current_object())  # type: ignore[attr-defined]
