"""The suite that is written from an agent's own policy: what it holds, and what is still to be written for it.

It lives in the draft of an ordinary suite, where people read and approve it. A run publishes all of that draft.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Row, delete, select, update

from app.core.errors import InputError
from app.core.policies.passages import Passage
from app.core.reports.seal import fingerprint
from app.core.scenarios.scenario import ID_PREFIX, Scenario
from app.core.suites import catalogue
from app.core.suites.suite import SuiteHeading
from app.engine.plan import Setup
from app.graders.drafting import AgentFacts, Drafted
from app.models import Agent, PolicyVersion, StoredSuite, Workspace, db, lock
from app.models.coverage import AgentSuite, Citation, SkippedPassage
from app.models.suites import Draft, DraftScenario
from app.services.archive import require_unarchived, require_unarchived_suite
from app.services.policies.coverage import citation_of
from app.services.suites import drafts
from app.services.suites.agent_suites import claim_suite_name, suite_name
from app.services.suites.published import as_published, as_written, find_suite

POLICY_SUITE = "policy"
_DESCRIPTION = "Written by models from the agent's own policy."
# A passage, or the name of a read-back.
Subject = Passage | str


class PolicySuite(NamedTuple):
    heading: SuiteHeading
    # Without those that are outdated.
    scenarios: list[Scenario]
    # The ids of those that were written for a passage that the policy no longer has.
    outdated: set[str]
    unwritten: list[Subject]
    # All was tried and no scenario is left, so all is to be tried again.
    exhausted: bool = False

    @property
    def up_to_date(self) -> bool:
        return not (self.outdated or self.unwritten)


def is_policy_suite(workspace_id: int, reference: object) -> bool:
    """A workspace's own suite of that name comes first."""
    return reference == POLICY_SUITE and find_suite(workspace_id, POLICY_SUITE) is None


def require_writable(agent: Agent) -> None:
    """Before a model is paid for scenarios that could not be run."""
    require_unarchived(agent)
    require_unarchived_suite(agent.workspace_id, suite_name(agent, "policy") or "")


def agent_facts(setup: Setup) -> AgentFacts:
    profile, facts = setup.profile, dict[str, str]()
    if setup.target == "test":
        slots = [slot for readback in setup.readbacks.values() for slot in readback.slots]
        facts = profile.facts | (dict.fromkeys(slots, "") if profile.prepare else {})
    actions = {name: each.slots for name, each in setup.readbacks.items() if facts and facts.keys() >= set(each.slots)}
    connection = setup.connection
    return AgentFacts(connection.keeps_turns, connection.shows_every_tool, bool(profile.test_customer), facts, actions)


def policy_suite_of(agent: Agent | None, policy: PolicyVersion, setup: Setup) -> PolicySuite:
    """How it stands against this version of the policy. `agent` is None for one that is not stored yet."""
    passages = policy.material.passages
    agent_id, name = (agent.id, suite_name(agent, "policy")) if agent else (None, None)
    citations = citations_in(agent_id, name)
    skipped = set(db.session.scalars(select(SkippedPassage.passage_key).filter_by(agent_id=agent_id)))
    keys = {passage.key for passage in passages}
    heading, stored = _contents(agent, name) if agent and name else (SuiteHeading(name=POLICY_SUITE), [])
    outdated = outdated_ids(citations, policy).intersection(each.id for each in stored)
    actions = {name: f"{ID_PREFIX}{name}-" for name in agent_facts(setup).actions}
    # An action's scenarios are written together, so they are replaced together.
    changed = tuple(prefix for prefix in actions.values() if any(each.startswith(prefix) for each in outdated))
    outdated |= {each.id for each in stored if each.id.startswith(changed)}
    # So is one that watches a read-back which has since been renamed or removed.
    written = (each for each in stored if each.id.startswith(ID_PREFIX))
    outdated |= {each.id for each in written if any(seen.readback not in setup.readbacks for seen, _ in each.watched)}
    scenarios = [each for each in stored if each.id not in outdated]

    # A citation outlives its scenario, so one that a person removed is not written again.
    current = {each.scenario_id for each in citations if each.passage_key in keys} - outdated
    of_passages = [each for each in citations if not each.scenario_id.startswith(tuple(actions.values()))]
    cited = {(each.passage_key, each.section) for each in of_passages}
    # The same sentence under another heading is another rule.
    places = {(passage.key, passage.section): passage for passage in passages}
    unwritten: list[Subject] = [passage for place, passage in places.items() if place not in cited]
    unwritten += [name for name, prefix in actions.items() if not any(each.startswith(prefix) for each in current)]
    unwritten = [each for each in unwritten if _key(each, policy) not in skipped]
    if not (scenarios or unwritten):
        return PolicySuite(heading, [], outdated, [*places.values(), *actions], exhausted=True)
    return PolicySuite(heading, scenarios, outdated, unwritten)


def citations_in(agent_id: int | None, name: str | None) -> Sequence[Row[str, str, str, str]]:
    columns = Citation.scenario_id, Citation.passage_key, Citation.section, Citation.quote
    return db.session.execute(select(*columns).filter_by(agent_id=agent_id, suite_name=name)).all()


def outdated_ids(citations: Sequence[Row[str, str, str, str]], policy: PolicyVersion) -> set[str]:
    """The scenarios that a model wrote for words that the policy no longer has, or has under another heading."""
    places = {(passage.key, passage.section) for passage in policy.material.passages}
    written = {each.scenario_id for each in citations if each.scenario_id.startswith(ID_PREFIX)}
    return written - {each.scenario_id for each in citations if (each.passage_key, each.section) in places}


def agent_of(draft: Draft) -> Agent | None:
    """The agent whose policy suite it is, if it is one."""
    owner = select(AgentSuite.agent_id).filter_by(workspace_id=draft.workspace_id, purpose="policy", name=draft.name)
    return db.session.scalar(select(Agent).where(Agent.id.in_(owner)))


def suite_to_run(agent: Agent, suite: PolicySuite) -> StoredSuite:
    """Its scenarios, read or not, as a version that is stored with the first run of it. Raises InputError."""
    if not suite.scenarios:
        raise InputError(
            "The policy suite has no scenario: the models found no rule to test, or all that they wrote was dropped. "
            "Check that the policy states the agent's rules, or make a stronger model the first grader."
        )
    return as_published(agent.workspace_id, catalogue.assemble(suite.heading, suite.scenarios))


def remove_outdated(agent: Agent, outdated: Collection[str]) -> None:
    """From the draft. Published versions keep them, so their citations stay, tied to no passage."""
    if outdated and (name := suite_name(agent, "policy")):
        in_draft = delete(DraftScenario).filter_by(draft_id=drafts.open_draft(agent.workspace_id, name).id)
        db.session.execute(in_draft.where(DraftScenario.scenario_id.in_(outdated)))
        cited = update(Citation).filter_by(agent_id=agent.id, suite_name=name)
        db.session.execute(cited.where(Citation.scenario_id.in_(outdated)).values(passage_key=""))


def start_over(agent: Agent) -> None:
    """Empties it, so that the next run writes all of it anew."""
    lock(Workspace, agent.workspace_id)
    if name := suite_name(agent, "policy"):
        db.session.execute(delete(DraftScenario).filter_by(draft_id=drafts.open_draft(agent.workspace_id, name).id))
        db.session.execute(update(Citation).filter_by(agent_id=agent.id, suite_name=name).values(passage_key=""))
    db.session.execute(delete(SkippedPassage).filter_by(agent_id=agent.id))


def store_drafts(agent: Agent, policy: PolicyVersion, answers: list[tuple[Subject, Drafted]]) -> None:
    """Proposes the drafts, each with the quote that ties it to its passage."""
    for subject, drafted in answers:
        # A draft that was merely garbled says nothing about its passage, which is tried again next time.
        if not (drafted.kept or drafted.tally["misquoted"] or drafted.tally["unusable"]):
            key = _key(subject, policy)
            db.session.add(SkippedPassage(**agent.foreign_keys, passage_key=key, has_rule=drafted.has_rule))
    if kept := [cited for _, drafted in answers for cited in drafted.kept]:
        name = claim_suite_name(agent, "policy")
        draft = drafts.open_draft(agent.workspace_id, name)
        draft.description = draft.description or _DESCRIPTION
        proposals = [
            drafts.ProposedScenario(
                each.scenario,
                f"Written by {drafted.writer} from version {policy.number} of the policy, "
                f"and checked by {drafted.reviewer}",
                f"The policy says: “{each.quote}”",
            )
            for _, drafted in answers
            for each in drafted.kept
        ]
        for cited, row in zip(kept, drafts.propose(agent.workspace_id, name, proposals), strict=True):
            db.session.add(citation_of(agent, cited.passage, name, row.scenario_id, cited.quote, unread=True))


def _key(subject: Subject, policy: PolicyVersion) -> str:
    """An action's rule may stand anywhere, so each version of the policy is asked about it."""
    return fingerprint(f"{subject} {policy.sha256}".encode())[:16] if isinstance(subject, str) else subject.key


def _contents(agent: Agent, name: str) -> tuple[SuiteHeading, list[Scenario]]:
    if draft := drafts.find_draft(agent.workspace_id, name):
        return drafts.heading_of(draft), drafts.scenarios_in(draft)
    if newest := find_suite(agent.workspace_id, name):
        return drafts.heading_of(newest), as_written(newest)[1]
    return SuiteHeading(name=name), []
