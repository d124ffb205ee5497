import pytest

from tests.teams.team import Team


@pytest.fixture
def team(site):
    return Team(site)
