import pytest

from app.core.suites.suite import parse_suite
from app.models import db
from app.services.suites.published import publish
from tests.api.client import Api, make_token
from tests.project import scenario
from tests.workspaces.team import Team


@pytest.fixture
def team(site):
    return Team(site)


@pytest.fixture
def api(site):
    return Api(site, make_token(site.owner))


@pytest.fixture
def suite(site):
    """Publishes the next version of the suite “ours”."""

    def write(*scenarios):
        with site.app.app_context():
            publish(1, parse_suite({"name": "ours", "scenarios": list(scenarios)}, "ours", "ours"))
            db.session.commit()

    return write


@pytest.fixture
def agent(site, serve, suite):
    """Agent 1, with a policy, a grader that passes everything, and a suite of one scenario."""
    server = serve({"reply": "Certainly, I can help."})
    site.connect(server, headers="Authorization: Bearer the-agents-own-key")
    server.grader = site.add_grader(key="the-graders-own-key")
    suite(scenario())
    return server
