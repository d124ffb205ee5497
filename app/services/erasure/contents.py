"""Works out all that goes with an erasure. It only reads, and the confirmation page and `erase` both use it."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Select, func, select

from app.core.clock import now
from app.core.policies.passages import unmarked, wording_of
from app.core.privacy.redaction import words_of
from app.core.reports.seal import fingerprint
from app.core.scenarios.scenario import CLAUSE_CHECK, COPY_PREFIX, ID_PREFIX
from app.core.suites.suite import stored_form
from app.models import Agent, Link, PolicyVersion, Report, Run, StoredScenario, StoredSuite, db
from app.models.base import Owned, OwnedRow
from app.models.calibrations import Calibration
from app.models.coverage import AgentSuite, Citation
from app.models.diagnoses import Diagnosis
from app.models.directory import DirectoryEntry
from app.models.reports import TranscriptLink, VendorReply
from app.models.runs import IS_LEAD, LEAD_ID, OwnFinding, PinnedBaseline
from app.models.schedules import Schedule, schedules_with
from app.models.suites import Draft, DraftScenario
from app.services.archive import agent_title, require_own, suite_title
from app.services.policies.versions import policy_versions
from app.services.suites.agent_suites import suite_name
from app.services.suites.drafts import find_draft
from app.services.suites.published import as_written, versions_of


@dataclass
class Erasure:
    workspace_id: int
    title: str
    # What a person types to confirm it.
    name: str
    agent: Agent | None = None
    policies: list[PolicyVersion] = field(default_factory=list)
    # If the newest policy goes: the newest that stays, whose text is saved again.
    reinstated: PolicyVersion | None = None
    whole_suites: list[str] = field(default_factory=list)
    # The agent's own suites that other agents use.
    shared_suites: list[str] = field(default_factory=list)
    versions: list[StoredSuite] = field(default_factory=list)
    # The ids of all else that goes, by table.
    rows: defaultdict[type[Owned], set[int]] = field(default_factory=lambda: defaultdict(set))
    # A run of several suites is several rows, and counts once.
    whole_runs: int = 0

    def add(self, table: type[Owned], *which: ColumnElement[bool]) -> None:
        self.rows[table].update(
            db.session.scalars(select(table.id).filter_by(workspace_id=self.workspace_id).where(*which))
        )

    def query(self, table: type[OwnedRow]) -> Select[OwnedRow]:
        return select(table).where(table.id.in_(self.rows[table])).order_by(table.id.desc())

    @property
    def counts(self) -> dict[str, int]:
        return {table.__tablename__: len(ids) for table, ids in self.rows.items()} | {"runs": self.whole_runs}

    @property
    def sha256(self) -> str:
        """A confirmation carries it, so that it covers only what its page showed."""
        rows = sorted((table.__tablename__, sorted(ids)) for table, ids in self.rows.items() if ids)
        named = [each.id for each in self.policies], [each.id for each in self.versions], self.whole_suites
        return fingerprint(json.dumps([rows, named]).encode())


def of_agent(agent: Agent) -> Erasure:
    erasure = Erasure(agent.workspace_id, agent_title(agent), agent.name, agent, [*policy_versions(agent).values()])
    for name in db.session.scalars(
        select(AgentSuite.name).filter_by(agent_id=agent.id).order_by(AgentSuite.name)
    ).all():
        ids = [version.id for version in versions_of(agent.workspace_id, name)]
        ran = select(Run.id).where(Run.suite_id.in_(ids), Run.agent_id != agent.id).limit(1)
        if db.session.scalar(ran) or any(each.agent_id != agent.id for each in schedules_with(agent.workspace_id, ids)):
            erasure.shared_suites.append(name)
        else:
            _add_suite(erasure, name)
    for table in (Schedule, Citation):
        erasure.add(table, table.agent_id == agent.id)
    return _with_runs(erasure)


def of_suite(suite: StoredSuite) -> Erasure:
    require_own(suite)
    erasure = Erasure(suite.workspace_id, suite_title(suite.name), suite.name)
    _add_suite(erasure, suite.name)
    _add_copies(erasure, suite.name)
    return _with_runs(erasure)


def of_suite_versions(suite: StoredSuite, also: Collection[int]) -> Erasure:
    """With the draft's copies of scenarios that no other version has."""
    require_own(suite)
    chosen = [each for each in versions_of(suite.workspace_id, suite.name) if each.version in (suite.version, *also)]
    title = _several(len(chosen), suite_title(suite.name, suite.version))
    erasure = Erasure(suite.workspace_id, title, suite.name, versions=chosen)
    if draft := find_draft(suite.workspace_id, suite.name):
        bodies = {stored_form(scenario) for each in chosen for scenario in as_written(each)[1]}
        kept = select(StoredScenario.body).where(StoredScenario.suite_id.in_(_kept_versions(erasure, suite.name)))
        rows = select(DraftScenario.id, DraftScenario.body).filter_by(draft_id=draft.id)
        unpublished = db.session.execute(rows.where(DraftScenario.body.not_in(kept)))
        erasure.rows[DraftScenario] = {row_id for row_id, body in unpublished if body in bodies}
    _add_citations_left_over(erasure, suite.name)
    _add_copies(erasure, suite.name)
    return _with_runs(erasure)


def of_policy_versions(agent: Agent, number: int, also: Collection[int]) -> Erasure:
    versions = list(policy_versions(agent).values())
    chosen = [each for each in versions if each.number in (number, *also)]
    kept = [each for each in versions if each not in chosen]
    erasure = Erasure(
        agent.workspace_id, _several(len(chosen), agent_title(agent, number)), agent.name, policies=chosen
    )
    erasure.reinstated = kept[0] if kept and versions[0] in chosen else None
    # The wording that an approval put into a version belongs to the diagnosis of the version before.
    before = [each.id for each in versions if each.number + 1 in (number, *also)]
    erasure.add(Diagnosis, Diagnosis.policy_version_id.in_(before), Diagnosis.decision == "approved")
    citations = db.session.scalars(select(Citation).filter_by(agent_id=agent.id).order_by(Citation.id)).all()
    if quoting := _only_quoting(citations, chosen, kept):
        erasure.rows[Citation] = {each.id for each in quoting}
        if name := suite_name(agent, "policy"):
            _add_written_scenarios(erasure, name, [each for each in citations if each.suite_name == name])
    _add_regressions_quoting(erasure, agent, kept)
    return _with_runs(erasure)


def other_holders(erasure: Erasure) -> Sequence[Agent]:
    """Other agents with the very same policy, as a copy of an agent has."""
    same = select(PolicyVersion.agent_id).where(
        PolicyVersion.sha256.in_([each.sha256 for each in erasure.policies]),
        PolicyVersion.agent_id.not_in({each.agent_id for each in erasure.policies}),
    )
    return db.session.scalars(
        select(Agent).filter_by(workspace_id=erasure.workspace_id).where(Agent.id.in_(same))
    ).all()


def _several(versions: int, title: str) -> str:
    return title if versions == 1 else f"{versions} versions of {title.partition(' of ')[2]}"


def _add_suite(erasure: Erasure, name: str) -> None:
    erasure.whole_suites.append(name)
    erasure.versions += versions_of(erasure.workspace_id, name)
    erasure.add(Draft, Draft.name == name)
    erasure.add(DraftScenario, DraftScenario.draft_id.in_(erasure.rows[Draft]))
    erasure.add(Citation, Citation.suite_name == name)


def _kept_versions(erasure: Erasure, name: str) -> list[int]:
    return [each.id for each in versions_of(erasure.workspace_id, name) if each not in erasure.versions]


def _scenarios(suite_ids: list[int]) -> list[dict[str, Any]]:
    bodies = select(StoredScenario.body).where(StoredScenario.suite_id.in_(suite_ids)).distinct()
    return [json.loads(body) for body in db.session.scalars(bodies)]


def _scenario_ids(suite_ids: list[int]) -> set[str]:
    return {each["id"] for each in _scenarios(suite_ids)}


def _add_citations_left_over(erasure: Erasure, name: str) -> None:
    """Of the scenarios that will be in no version and no draft. The policy suite then writes them anew."""
    cited = select(Citation.scenario_id).filter_by(workspace_id=erasure.workspace_id, suite_name=name)
    draft = find_draft(erasure.workspace_id, name)
    drafted = select(DraftScenario.scenario_id).filter_by(draft_id=draft and draft.id)
    drafted = drafted.where(DraftScenario.id.not_in(erasure.rows[DraftScenario]))
    if ids := set(db.session.scalars(cited.where(Citation.scenario_id.not_in(drafted)))):
        ids &= _scenario_ids([each.id for each in erasure.versions]) - _scenario_ids(_kept_versions(erasure, name))
        erasure.add(Citation, Citation.suite_name == name, Citation.scenario_id.in_(ids))


def _only_quoting(
    citations: Sequence[Citation], erased: list[PolicyVersion], kept: list[PolicyVersion]
) -> list[Citation]:
    """Those that quote an erased version, at a passage that no kept version has."""
    found = list(citations)
    for policy in kept:
        places = {(passage.key, passage.section) for passage in policy.material.outline} if found else set()
        found = [each for each in found if (each.passage_key, each.section) not in places]
    # One that was dropped as outdated has lost its key, and is known by its quote alone.
    passages = {passage.key: passage for policy in erased for passage in policy.material.outline} if found else {}
    wording = "\n".join(wording_of(passage.text) for passage in passages.values())
    return [each for each in found if each.passage_key in passages or wording_of(each.quote) in wording]


def _add_written_scenarios(erasure: Erasure, name: str, citations: list[Citation]) -> None:
    """What a model wrote for an erased passage may repeat it, so it goes, with each version that has it."""
    going: set[str] = set()
    # An id can be given again, to a scenario for another passage. Versions from then on hold that one.
    rewritten: dict[str, datetime] = {}
    for each in citations:
        if each.id in erasure.rows[Citation] and each.scenario_id.startswith(ID_PREFIX):
            going.add(each.scenario_id)
            rewritten.pop(each.scenario_id, None)
        elif each.scenario_id in going:
            rewritten.setdefault(each.scenario_id, each.created_at)
    for version in versions_of(erasure.workspace_id, name) if going else ():
        if any(version.created_at < rewritten.get(each, now()) for each in going & _scenario_ids([version.id])):
            erasure.versions.append(version)
    if draft := find_draft(erasure.workspace_id, name):
        unreplaced = DraftScenario.scenario_id.in_(going - rewritten.keys())
        erasure.add(DraftScenario, DraftScenario.draft_id == draft.id, unreplaced)
    _add_citations_left_over(erasure, name)


def _add_copies(erasure: Erasure, name: str) -> None:
    """The regressions that a review copied from scenarios which no version of this suite will have."""

    @cache
    def going() -> set[str]:
        erased, kept = [each.id for each in erasure.versions if each.name == name], _kept_versions(erasure, name)
        return {*map(_script, _scenarios(erased))} - {*map(_script, _scenarios(kept))}

    names = select(AgentSuite.name).filter_by(workspace_id=erasure.workspace_id, purpose="regressions")
    for regressions in set(db.session.scalars(names)) - {name}:
        _add_holders(erasure, regressions, lambda each: each["id"].startswith(COPY_PREFIX) and _script(each) in going())


def _script(scenario: dict[str, Any]) -> str:
    return json.dumps([scenario.get("say"), scenario.get("customer")])


def _add_regressions_quoting(erasure: Erasure, agent: Agent, kept: list[PolicyVersion]) -> None:
    """Those with a check in words that only an erased version of the policy has.

    Words alone are compared, since a check can start or end in the middle of the policy's Markdown.
    """

    @cache
    def words_in(policy: PolicyVersion) -> str:
        return " ".join(words_of(unmarked(policy.material.text)))

    @cache
    def going(check: str) -> bool:
        def has_it(policy: PolicyVersion) -> bool:
            return " ".join(words_of(check.removeprefix(CLAUSE_CHECK))) in words_in(policy)

        return check.startswith(CLAUSE_CHECK) and any(map(has_it, erasure.policies)) and not any(map(has_it, kept))

    if name := suite_name(agent, "regressions"):
        _add_holders(erasure, name, lambda each: any(map(going, each["expect"])))


def _add_holders(erasure: Erasure, name: str, goes: Callable[[dict[str, Any]], bool]) -> None:
    """Each version of the suite that has such a scenario, and the draft's copy of it."""
    going = cache(lambda body: goes(json.loads(body)))
    versions = versions_of(erasure.workspace_id, name)
    held = StoredScenario.suite_id.in_([version.id for version in versions])
    bodies = list(filter(going, db.session.scalars(select(StoredScenario.body).where(held).distinct()).all()))
    holders = set(db.session.scalars(select(StoredScenario.suite_id).where(held, StoredScenario.body.in_(bodies))))
    erasure.versions += [version for version in versions if version.id in holders]
    if draft := find_draft(erasure.workspace_id, name):
        rows = db.session.execute(select(DraftScenario.id, DraftScenario.body).filter_by(draft_id=draft.id))
        erasure.rows[DraftScenario].update(row_id for row_id, body in rows if going(body))


def _with_runs(erasure: Erasure) -> Erasure:
    """A run's conversations repeat its scenarios, and its graders quote its policy."""
    add, rows = erasure.add, erasure.rows
    policies, versions = [each.id for each in erasure.policies], [each.id for each in erasure.versions]
    add(Run, Run.policy_version_id.in_(policies) | Run.suite_id.in_(versions))
    # One report holds the results of all the parts of a run.
    leads = set(db.session.scalars(select(LEAD_ID).where(Run.id.in_(rows[Run]))))
    add(Run, LEAD_ID.in_(leads))
    # A spot check takes the newest policy, and means nothing without the run that it builds on.
    add(Run, Run.parent_id.in_(rows[Run]))
    erasure.whole_runs = len(db.session.scalars(erasure.query(Run).where(IS_LEAD).with_only_columns(Run.id)).all())
    for table in (Report, DirectoryEntry, VendorReply, OwnFinding, PinnedBaseline, Diagnosis):
        add(table, table.run_id.in_(rows[Run]))
    add(Diagnosis, Diagnosis.policy_version_id.in_(policies))
    add(Link, Link.report_id.in_(rows[Report]), Link.withdrawn_at.is_(None), Link.expires_at > now())
    add(TranscriptLink, TranscriptLink.run_id.in_(rows[Run]), TranscriptLink.expires_at > now())
    rows[Schedule].update(each.id for each in schedules_with(erasure.workspace_id, versions))
    _add_calibrations(erasure)
    return erasure


def _add_calibrations(erasure: Erasure) -> None:
    """One on the workspace's findings names the scenarios that it missed, and may quote what a grader said of them."""
    measured = select(Calibration).filter_by(workspace_id=erasure.workspace_id, source="findings")
    if calibrations := db.session.scalars(measured).all():
        since = db.session.scalar(
            erasure.query(OwnFinding).with_only_columns(func.min(OwnFinding.created_at)).order_by(None)
        )
        references = db.session.scalars(erasure.query(Run).with_only_columns(Run.reference)).all()
        for each in calibrations:
            # The finding that it was measured on may have been withdrawn since.
            misses = str(each.figures["misses"])
            if (since and since < each.created_at) or any(reference in misses for reference in references):
                erasure.rows[Calibration].add(each.id)
