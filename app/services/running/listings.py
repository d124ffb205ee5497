"""A workspace's agents and runs, a page at a time and in a fixed number of queries."""

from typing import Any, NamedTuple

from sqlalchemy import Select, func, select

from app.models import Agent, PolicyVersion, Report, Run, StoredSuite, db
from app.services.running.results import PAGE_SIZE


class ListedAgent(NamedTuple):
    agent: Agent
    policy_version: int | None


class ListedRun(NamedTuple):
    run: Run
    grade: str | None
    score: str | None


def agents_page(workspace_id: int, page: int, **equal: str) -> tuple[list[ListedAgent], bool]:
    """By client and name, and whether there are more."""
    newest = select(func.max(PolicyVersion.number)).where(PolicyVersion.agent_id == Agent.id).scalar_subquery()
    query = select(Agent).filter_by(workspace_id=workspace_id, **equal).add_columns(newest)
    rows, more = _page(query.order_by(Agent.client, Agent.name), page)
    return [ListedAgent(*row) for row in rows], more


def runs_page(workspace_id: int, page: int, suite: str | None = None, **equal: Any) -> tuple[list[ListedRun], bool]:
    """Newest first, and whether there are more."""
    query = select(Run).filter_by(workspace_id=workspace_id, **equal)
    if suite:
        query = query.where(Run.suite.has(StoredSuite.name == suite))
    # Every edition has the first one's grade and score.
    query = query.outerjoin(Report, (Report.run_id == Run.id) & (Report.edition == 1))
    rows, more = _page(query.add_columns(Report.grade, Report.score).order_by(Run.id.desc()), page)
    return [ListedRun(*row) for row in rows], more


def _page(query: Select[*tuple[Any, ...]], page: int) -> tuple[list[Any], bool]:
    rows = list(db.session.execute(query.limit(PAGE_SIZE + 1).offset((page - 1) * PAGE_SIZE)))
    return rows[:PAGE_SIZE], len(rows) > PAGE_SIZE
