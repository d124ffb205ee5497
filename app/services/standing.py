"""How each agent stands, and its next step."""

from typing import Literal, NamedTuple

from sqlalchemy import func, select

from app.models import Agent, PolicyVersion, Report, Run, db
from app.services.graders import graders_of

Step = Literal["policy", "security", "run", "watch", "resume", "rerun", "results", "share"]


class Standing(NamedTuple):
    agent: Agent
    policy: PolicyVersion | None
    run: Run | None
    report: Report | None
    step: Step


def standings(workspace_id: int, only: Agent | None = None) -> list[Standing]:
    """In a fixed number of queries, however many agents and runs there are."""

    def latest(table: type[PolicyVersion | Run | Report], **where: str | int) -> list[int]:
        newest = select(func.max(table.id)).filter_by(**where).where(table.agent_id == Agent.id).scalar_subquery()
        return list(db.session.scalars(select(newest).select_from(Agent).where(*chosen)))

    chosen = [Agent.workspace_id == workspace_id, *([Agent.id == only.id] if only else [])]
    agents = db.session.scalars(select(Agent).where(*chosen).order_by(Agent.client, Agent.name)).all()
    policies = {
        policy.agent_id: policy
        for policy in db.session.scalars(select(PolicyVersion).where(PolicyVersion.id.in_(latest(PolicyVersion))))
    }
    runs = {run.agent_id: run for run in db.session.scalars(select(Run).where(Run.id.in_(latest(Run, kind="full"))))}
    reports = {
        r.agent_id: r for r in db.session.scalars(select(Report).where(Report.id.in_(latest(Report, edition=1))))
    }
    has_graders = bool(graders_of(workspace_id))
    return [
        Standing(agent, *found, _step(*found, has_graders or agent.setup.connection.is_fixture))
        for agent in agents
        for found in [(policies.get(agent.id), runs.get(agent.id), reports.get(agent.id))]
    ]


def _step(policy: PolicyVersion | None, run: Run | None, report: Report | None, can_grade: bool) -> Step:
    if policy is None:
        return "policy"
    if run is None:
        return "run" if can_grade else "security"
    if run.state != "sealed":
        return "watch" if run.active else "resume"
    if run.policy_version_id != policy.id:
        return "rerun"
    return "share" if report and report.grade == "A" and report.score == "100" else "results"
