"""Queues an audit with all its masked conversations, in one transaction."""

import json
from collections.abc import Iterable
from contextlib import AbstractContextManager
from itertools import islice
from typing import IO, Any

from sqlalchemy import insert, select

from app.core.audits.survey import Choices, Survey, read_sample, survey
from app.core.runs.audit import AUDIT, AuditTerms, id_at, unlisted
from app.core.scenarios.scenario import SEVERITIES
from app.engine.plan import Options, Plan
from app.models import Agent, PolicyVersion, Result, Run, Workspace, db, lock
from app.models.base import digest
from app.models.runs import ACTIVE_STATES
from app.models.tokens import IdempotencyKey
from app.services.archive import require_unarchived
from app.services.audits.masking import masked
from app.services.audits.planning import workspace_audit_plan
from app.services.runs.planning import policy_to_judge_by
from app.services.runs.queue import enqueue, frozen_run
from app.services.suites.published import audit_suite

_BATCH_ROWS = 100


def start_audit(
    agent: Agent,
    file: IO[bytes],
    name: str,
    choices: Choices,
    options: Options,
    by: str,
    key: str | None = None,
) -> Run:
    """For a page or the API, before any write. A double click or a second tab gets the audit under way.

    With the API's `key`, only another request that has used that key counts as the same.
    """
    plan, policy = workspace_audit_plan(agent, options, by), policy_to_judge_by(agent)
    if choices.roles:
        plan = plan.model_copy(update={"roles_sha256": digest(json.dumps(choices.roles, sort_keys=True))})
    found = survey(file, name, choices)
    with masked_records(file, found, company_text(agent.client, policy)) as records:
        lock(Workspace, agent.workspace_id)
        earlier = _started_with(agent.workspace_id, key) if key else _under_way(agent, policy, plan, found)
        return earlier or enqueue_audit(agent, policy, plan, found.terms, records, by)


def _started_with(workspace_id: int, key: str) -> Run | None:
    used = db.session.scalar(select(IdempotencyKey).filter_by(workspace_id=workspace_id, key_sha256=digest(key)))
    return used.run if used else None


def _under_way(agent: Agent, policy: PolicyVersion, plan: Plan, found: Survey) -> Run | None:
    def chosen(plan: Plan) -> tuple[object, ...]:
        return (
            plan.options,
            [grader.identity for grader in plan.graders],
            plan.roles_sha256,
        )

    active = select(Run).filter_by(agent_id=agent.id, kind=AUDIT, policy=policy, stop_asked=False, closing=False)
    for other in db.session.scalars(active.where(Run.state.in_(ACTIVE_STATES))).all():
        same_sample = found.terms.grades_same_as(other.inputs.audit, "seed" in found.choices.model_fields_set)
        if same_sample and chosen(other.plan) == chosen(plan):
            return other
    return None


def company_text(client: str, policy: PolicyVersion | None) -> str:
    """The words and contact details in it are not masked."""
    return f"{client}\n{policy.text}\n{policy.reference}" if policy else client


def masked_records(file: IO[bytes], found: Survey, company: str) -> AbstractContextManager[Iterable[bytes]]:
    found.require_sample()
    characters = found.characters * found.terms.sample // found.terms.eligible
    return masked(read_sample(file, found), characters, company)


def enqueue_audit(
    agent: Agent,
    policy: PolicyVersion,
    plan: Plan,
    terms: AuditTerms,
    records: Iterable[bytes],
    started_by: str,
    **columns: Any,
) -> Run:
    """`plan` is from `for_audit`, and `records` from `masked_records`."""
    suite = audit_suite(agent.workspace_id)
    require_unarchived(agent)
    run = enqueue(frozen_run(agent, suite, policy, plan, started_by, terms, kind=AUDIT, size=terms.sample, **columns))
    same = {
        "run_id": run.id,
        "workspace_id": run.workspace_id,
        "severity_rank": SEVERITIES.index(unlisted().severity),
        "owed_second_try": False,
    }
    rows = (same | {"position": at, "scenario_id": id_at(at), "record": each} for at, each in enumerate(records))
    while batch := list(islice(rows, _BATCH_ROWS)):
        db.session.connection().execute(insert(Result), batch)
    return run
