"""The plan of an audit, and what it would cost."""

from typing import NamedTuple

from app.core.audits.sampling import DRAWN_ONE_IN
from app.core.audits.survey import Survey
from app.core.errors import InputError
from app.core.runs.audit import AUDIT, unlisted
from app.engine.plan import Options, Plan
from app.graders import prompt
from app.graders.apis.base import CHARACTERS_PER_TOKEN, Usage
from app.models import Agent, PolicyVersion
from app.services.archive import require_unarchived
from app.services.graders.panel import graders_of
from app.services.runs.forecast import cost_of
from app.services.runs.planning import check_sender_text, for_scenarios, make_plan
from app.services.workspaces.hosts import require_allowed

# Rough figures, for an estimate and no more.
_TOKENS_PER_VOTE, _TOKENS_OF_NOTES = 80, 120
_SHARE_FLAGGED, _SHARE_SETTLED = 0.1, 0.03


class AuditForecast(NamedTuple):
    requests: int
    tokens: int
    # None if a grader's price is not known.
    dollars: float | None
    # Those who will read the masked conversations. Empty for the scripted stand-ins.
    vendors: list[str]


def for_audit(plan: Plan) -> Plan:
    """Raises InputError if it has fewer than two graders."""
    if len(plan.graders) < 2:
        has = "only one is" if plan.graders else "none is"
        raise InputError(f"An audit counts a breach only when two graders find it, and {has} set up. Add a grader.")
    options = plan.options.model_copy(update={"repeats": 1, "fail_on": None})
    return for_scenarios(plan.model_copy(update={"options": options, "sends_nothing": True}), AUDIT, [unlisted()])


def workspace_audit_plan(agent: Agent, options: Options, by: str) -> Plan:
    """With the workspace's graders. It looks hosts up, so call it before any write. Raises InputError."""
    require_unarchived(agent)
    plan = for_audit(make_plan(agent.setup, graders_of(agent.workspace_id), options))
    check_sender_text(agent, plan, by)
    require_allowed(agent.workspace_id, plan.endpoints)
    return plan


def forecast_audit(plan: Plan, policy: PolicyVersion, found: Survey) -> AuditForecast:
    """If one conversation in ten is flagged, and before any discount for a cached prefix."""
    terms = found.terms
    shares = (1, _SHARE_FLAGGED + (1 - _SHARE_FLAGGED) / DRAWN_ONE_IN, _SHARE_SETTLED)[: len(plan.graders)]
    requests = round(terms.sample * sum(shares))
    if not (plan.has_models and terms.sample):
        return AuditForecast(requests, 0, None, [])
    fixed = len(prompt.fixed_part(policy.text, policy.reference, prompt.INSTRUCTIONS[True]))
    each = (fixed + found.characters // terms.eligible) // CHARACTERS_PER_TOKEN + _TOKENS_OF_NOTES
    one_grader = Usage(input=each * terms.sample, output=_TOKENS_PER_VOTE * terms.sample)
    vendors = list(dict.fromkeys(grader.vendor for grader in plan.graders))
    return AuditForecast(requests, *cost_of(plan, one_grader, shares), vendors)
