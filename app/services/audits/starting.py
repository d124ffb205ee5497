"""Queues an audit with all its masked conversations, in one transaction."""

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
from app.models.runs import ACTIVE_STATES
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
    even_if_under_way: bool = False,
) -> Run:
    """For a page or the API, before any write. A double click or a second tab gets the audit under way."""
    plan, policy = workspace_audit_plan(agent, options, by), policy_to_judge_by(agent)
    found = survey(file, name, choices)
    with masked_records(file, found, company_text(agent.client, policy)) as records:
        lock(Workspace, agent.workspace_id)
        active = select(Run).filter_by(agent_id=agent.id, kind=AUDIT, stop_asked=False, closing=False)
        for other in () if even_if_under_way else db.session.scalars(active.where(Run.state.in_(ACTIVE_STATES))):
            same = found.terms.grades_same_as(other.inputs.audit, "seed" in choices.model_fields_set)
            if same and (other.policy, other.plan.options) == (policy, plan.options):
                return other
        return enqueue_audit(agent, policy, plan, found.terms, records, by)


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
