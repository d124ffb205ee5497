"""The policy suite as people read it: in the policy's order, each scenario beside the rule that it tests."""

import json
from typing import Any, NamedTuple

from sqlalchemy import select

from app.models import PolicyVersion, db
from app.models.suites import Draft, DraftScenario
from app.services.policies.policy_suite import agent_of, citations_in, outdated_ids
from app.services.policies.versions import latest_policy
from app.services.suites.drafts import find_draft, unread_ids

_UNTIED = "Tied to no passage"


class ToReview(NamedTuple):
    row_id: int
    approved: bool
    origin: str
    section: str
    quote: str
    body: str

    @property
    def scenario(self) -> Any:
        """As it is stored. Validating hundreds of them would be most of the page's time."""
        return json.loads(self.body)


def review_of(draft: Draft, policy: PolicyVersion) -> tuple[list[ToReview], int]:
    """Also how many are left out, because their passages have changed."""
    citations = citations_in(policy.agent_id, draft.name)
    outdated, passages = outdated_ids(citations, policy), policy.material.outline
    places: dict[object, int] = {}
    for at, passage in enumerate(passages):
        places.setdefault(passage.key, at)
        places.setdefault((passage.key, passage.section), at)
    cited = {
        scenario_id: (places.get((key, section), places[key]), quote)
        for scenario_id, key, section, quote in citations
        if key in places
    }
    row = DraftScenario
    query = select(row.scenario_id, row.id, row.approved, row.origin, row.body).filter_by(draft_id=draft.id)
    rows = db.session.execute(query.order_by(row.id)).all()
    found = []
    for scenario_id, row_id, approved, origin, body in rows:
        if scenario_id not in outdated:
            at, quote = cited.get(scenario_id, (len(passages), ""))
            found.append(
                (at, ToReview(row_id, approved, origin, passages[at].section if quote else _UNTIED, quote, body))
            )
    return [each for _, each in sorted(found)], len(rows) - len(found)


def left_out_of_review(draft: Draft) -> set[str]:
    """What its page does not show, and Approve all must therefore leave alone."""
    if (agent := agent_of(draft)) and (policy := latest_policy(agent)):
        return outdated_ids(citations_in(agent.id, draft.name), policy)
    return set()


def draft_to_review(workspace_id: int, name: str) -> Draft | None:
    """That suite's draft, if it holds scenarios that a model wrote and nobody has approved."""
    draft = find_draft(workspace_id, name)
    waiting = select(DraftScenario.id).filter_by(draft_id=draft and draft.id, approved=False)
    unread = DraftScenario.scenario_id.in_(unread_ids(workspace_id, name))
    return draft if db.session.scalar(waiting.where(unread).limit(1)) else None
