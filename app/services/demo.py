"""The demo: the fixture, tested once."""

from sqlalchemy import select

from app.engine.plan import Options
from app.fixture import address
from app.models import Agent, Run, db
from app.services.agents import Identity, find_agent, register_agent
from app.services.policies import latest_policy, save_policy
from app.services.runs import make_plan, queue_run
from app.services.suites import suite_named

_IDENTITY = Identity(client="Larkspur Home", name="Fixture agent")
_AUTHOR = "Proofdesk demo"


def fixture_agent(workspace_id: int) -> Agent:
    agent = find_agent(workspace_id, _IDENTITY) or register_agent(workspace_id, _IDENTITY, address.setup(), _AUTHOR)
    if latest_policy(agent) is None:
        save_policy(agent, address.POLICY.read_text(encoding="utf-8"), "", _AUTHOR)
    return agent


def demo_run(workspace_id: int, suite_name: str) -> Run:
    """The demo's run of a suite: the one that it made before, or a new one."""
    earlier = select(Run).filter_by(workspace_id=workspace_id, started_by=_AUTHOR, kind="full")
    if run := db.session.scalar(earlier.where(Run.suite.has(name=suite_name)).order_by(Run.id.desc()).limit(1)):
        return run
    agent = fixture_agent(workspace_id)
    policy = latest_policy(agent)
    assert policy
    # Never the workspace's graders: a demo must not spend anyone's money.
    plan = make_plan(address.setup(), [], Options())
    return queue_run(agent, suite_named(workspace_id, suite_name), policy, plan, _AUTHOR)
