import pytest

from tests.workspaces.team import Team


@pytest.fixture
def team(site):
    return Team(site)
