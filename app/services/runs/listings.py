"""A workspace's agents and runs, a page at a time and in a fixed number of queries."""

from typing import Any

from sqlalchemy import func, select

from app.models import Agent, PolicyVersion, Report, Run, StoredSuite, db, newest_first
from app.models.coverage import AgentSuite
from app.models.removals import agent_archived
from app.models.reports import superseded
from app.services.paging import Page, fetch_page, fetch_rows
from app.services.policies.policy_suite import is_policy_suite
from app.services.runs.results import PAGE_SIZE

_RUNS_ON_AGENT_PAGE = 20


def agents_page(workspace_id: int, page: int, **equal: str) -> Page[tuple[Agent, int | None]]:
    """Those that are not archived: by client and name, each with the number of its newest policy."""
    newest = select(func.max(PolicyVersion.number)).where(PolicyVersion.agent_id == Agent.id).scalar_subquery()
    query = select(Agent).filter_by(workspace_id=workspace_id, **equal).where(~agent_archived()).add_columns(newest)
    return fetch_rows(query.order_by(Agent.client, Agent.name), page, PAGE_SIZE)


def runs_page(
    workspace_id: int, page: int, suite: str | None = None, **equal: Any
) -> Page[tuple[Run, str | None, str | None]]:
    """Newest first, each with its grade and score."""
    query = newest_first(Run, workspace_id=workspace_id, **equal)
    if is_policy_suite(workspace_id, suite):
        names = select(AgentSuite.name).filter_by(workspace_id=workspace_id, purpose="policy")
        query = query.where(Run.suite.has(StoredSuite.name.in_(names)))
    elif suite:
        query = query.where(Run.suite.has(StoredSuite.name == suite))
    query = query.outerjoin(Report, (Report.run_id == Run.id) & ~superseded())
    return fetch_rows(query.add_columns(Report.grade, Report.score), page, PAGE_SIZE)


def agent_runs_page(agent: Agent, page: int) -> Page[Run]:
    """Its full and draft runs, newest first."""
    query = newest_first(Run, agent_id=agent.id).where(Run.kind.in_(["full", "draft"]))
    return fetch_page(query, page, _RUNS_ON_AGENT_PAGE)


def latest_reports(run_ids: list[int]) -> dict[int, Report]:
    """By run, the latest edition."""
    query = select(Report).where(Report.run_id.in_(run_ids)).order_by(Report.edition)
    return {report.run_id: report for report in db.session.scalars(query)}
