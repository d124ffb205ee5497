"""Carries an erasure out, in one transaction."""

from collections.abc import Callable

from sqlalchemy import delete, insert, select, update

from app.core.errors import InputError
from app.models import Agent, Link, PolicyVersion, Report, Run, StoredSuite, Workspace, db, delete_rows, lock
from app.models.coverage import AgentSuite
from app.models.notifications import Delivery
from app.models.removals import ArchiveEntry, ErasedReport, ErasedRun, ErasedVersion
from app.models.reports import ReportPdf
from app.models.runs import ACTIVE_STATES, IS_LEAD, OwnFinding
from app.models.suites import Draft, DraftScenario
from app.models.tables import delete_with_dependants
from app.models.tasks import Task
from app.services.erasure.contents import Erasure
from app.services.graders.calibrating import TASK as CALIBRATION
from app.services.policies.reading import READING
from app.services.policies.versions import latest_policy
from app.services.runs.history import address_fingerprint
from app.services.runs.policy_runs import WRITING
from app.services.suites.agent_suites import suite_name
from app.services.suites.drafts import find_draft
from app.services.suites.published import versions_of
from app.services.tasks import DRAWING
from app.services.workspaces.erasure import erasing, require_confirmation

_WORK = {WRITING: "Scenarios are being written from the policy", CALIBRATION: "The graders are being measured"}


def erase(work_out: Callable[[], Erasure], confirmation: str, shown_sha256: str, by: str) -> Erasure:
    """Raises InputError unless what would go is still what the confirmation page showed."""
    erasure = work_out()
    require_confirmation(confirmation, erasure.name)
    lock(Workspace, erasure.workspace_id)
    for agent_id in sorted(_agent_ids(erasure)):
        lock(Agent, agent_id)
    # Again, now that nothing can be added to it.
    erasure = work_out()
    if run := run_under_way(erasure):
        raise InputError(f"Nothing was erased. Run {run.reference} is under way: stop it, or let it finish.")
    # A drawing is simply dropped. The download that waits for it starts another, if its report stays.
    if task := next((each for each in _tasks(erasure) if each.active and each.kind != DRAWING), None):
        work = _WORK.get(task.kind, "A diagnosis is being written")
        raise InputError(f"Nothing was erased. {work}. Try again when that has ended.")
    if erasure.sha256 != shown_sha256:
        raise InputError("Nothing was erased. What would go has changed since you opened this page, so read it again.")
    with erasing(erasure.workspace_id):
        _remember(erasure)
        _delete_traces(erasure)
        _clear_policies(erasure, by)
        _clear_suites(erasure)
        for table, ids in erasure.rows.items():
            delete_with_dependants(table, table.id.in_(ids))
        delete_with_dependants(StoredSuite, StoredSuite.id.in_([each.id for each in erasure.versions]))
        delete_with_dependants(PolicyVersion, PolicyVersion.id.in_([each.id for each in erasure.policies]))
        if erasure.agent:
            delete_with_dependants(Agent, Agent.id == erasure.agent.id)
    return erasure


def run_under_way(erasure: Erasure) -> Run | None:
    """Of any agent that loses something: a run that stays may be comparing itself with one that goes."""
    active = select(Run).where(Run.agent_id.in_(_agent_ids(erasure)), Run.state.in_(ACTIVE_STATES))
    return db.session.scalar(active.order_by(Run.id).limit(1))


def _agent_ids(erasure: Erasure) -> set[int]:
    names = {*erasure.whole_suites, *(each.name for each in erasure.versions)}
    owners = select(AgentSuite.agent_id).filter_by(workspace_id=erasure.workspace_id).where(AgentSuite.name.in_(names))
    return {
        *db.session.scalars(erasure.query(Run).with_only_columns(Run.agent_id)),
        *db.session.scalars(owners),
        *(each.agent_id for each in erasure.policies),
        *([erasure.agent.id] if erasure.agent else []),
    }


def _tasks(erasure: Erasure) -> list[Task]:
    """Those that have read what goes, or may be reading it. Why one failed can quote it."""
    agents = _agent_ids(erasure)
    runs = set(map(str, db.session.scalars(select(Run.id).where(Run.agent_id.in_(agents)))))

    def concerned(task: Task) -> bool:
        if task.kind == READING:
            # Its result is a policy's text, and nothing says whose.
            return bool(erasure.policies) and not task.active
        if task.kind == CALIBRATION:
            return bool(erasure.rows[OwnFinding])
        return task.subject in map(str, agents) if task.kind == WRITING else task.subject.partition("/")[0] in runs

    return list(filter(concerned, db.session.scalars(select(Task).filter_by(workspace_id=erasure.workspace_id))))


def _remember(erasure: Erasure) -> None:
    ours = {"workspace_id": erasure.workspace_id}
    columns = Report.agent_id, Report.position, Report.sha256, Link.token_sha256, ReportPdf.sha256.label("pdf_sha256")
    reports = erasure.query(Report).with_only_columns(*columns).join(Report.link)
    reports = reports.outerjoin(ReportPdf, ReportPdf.report_id == Report.id)
    full = erasure.query(Run).filter_by(kind="full").where(IS_LEAD)
    runs = full.with_only_columns(Run.agent_id, Run.created_at, Run.origin, Run.client, Run.inputs)
    for table, rows in {
        ErasedReport: [dict(row) for row in db.session.execute(reports).mappings()],
        ErasedRun: [
            {
                "agent_id": agent_id,
                "created_at": at,
                "origin": origin,
                "address_sha256": address_fingerprint(client, inputs),
            }
            for agent_id, at, origin, client, inputs in db.session.execute(runs)
        ],
        ErasedVersion: [{"suite_name": each.name, "version": each.version} for each in erasure.versions],
    }.items():
        if rows:
            db.session.execute(insert(table), [row | ours for row in rows])


def _delete_traces(erasure: Erasure) -> None:
    """Tasks and notifications, which name what they are about without a foreign key."""
    db.session.execute(delete(Task).where(Task.id.in_([task.id for task in _tasks(erasure)])))
    versions = [{"name": each.name, "version": each.version} for each in erasure.versions]
    sent = select(Delivery.id, Delivery.message["data"]).filter_by(workspace_id=erasure.workspace_id)
    about = [
        delivery_id
        for delivery_id, data in db.session.execute(sent)
        if data.get("run", {}).get("id") in erasure.rows[Run]
        or any(each in versions for each in (data.get("suite"), *(part["suite"] for part in data.get("parts", ()))))
        or (erasure.agent and data.get("agent", {}).get("id") == erasure.agent.id)
    ]
    db.session.execute(delete(Delivery).where(Delivery.id.in_(about)))


def _clear_policies(erasure: Erasure, by: str) -> None:
    if not erasure.policies:
        return
    agent = db.session.get_one(Agent, erasure.policies[0].agent_id)
    # Saved as the next version, so that no number ever stands for two texts of a policy that goes on.
    if (kept := erasure.reinstated) and (newest := latest_policy(agent)):
        texts = {"text": kept.text, "reference": kept.reference, "sha256": kept.sha256}
        db.session.add(PolicyVersion(**agent.foreign_keys, number=newest.number + 1, author=by, **texts))
    draft = find_draft(agent.workspace_id, suite_name(agent, "policy") or "")
    for policy in erasure.policies:
        delete_rows(ArchiveEntry, agent_id=agent.id, version=policy.number)
        # A note repeats the scenario's first quote, also after it has been tied to another passage.
        written = DraftScenario.origin.contains(f" from version {policy.number} of the policy")
        db.session.execute(update(DraftScenario).filter_by(draft_id=draft and draft.id).where(written).values(note=""))


def _clear_suites(erasure: Erasure) -> None:
    """What refers to a suite by its name."""
    ours = {"workspace_id": erasure.workspace_id}
    for version in erasure.versions:
        delete_rows(ArchiveEntry, suite_name=version.name, version=version.version, **ours)
    for name in {each.name for each in erasure.versions}:
        kept = [each for each in versions_of(erasure.workspace_id, name) if each not in erasure.versions]
        gone = {each.description for each in erasure.versions} - {each.description for each in kept}
        copied = update(Draft).filter_by(name=name, **ours).where(Draft.description.in_(gone))
        db.session.execute(copied.values(description=""))
        if not kept:
            delete_rows(ArchiveEntry, suite_name=name, **ours)
    for name in erasure.whole_suites:
        delete_rows(ErasedVersion, suite_name=name, **ours)
        delete_rows(AgentSuite, name=name, **ours)
