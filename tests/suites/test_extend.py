import json

import pytest

from app.core.errors import InputError
from app.core.scenarios.scenario import Scenario
from app.core.suites import catalogue
from app.core.suites.suite import SuiteHeading
from app.services.suites import published
from app.services.suites.published import find_suite, scenarios_of
from tests.project import scenario
from tests.site import words
from tests.suites.pages import bring_in, exported, publish, start, write

QUICK = [entry.id for entry in catalogue.built_in("quick").scenarios]


def run_file(project, **heading):
    (project.folder / "suite.json").write_text(json.dumps({"name": "ours", "scenarios": [scenario()]} | heading))
    return project.run()


@pytest.mark.parametrize("base", ["quick", "quick@1"])
def test_a_suite_file_runs_the_built_in_scenarios_and_then_its_own(project, base):
    assert list(run_file(project, extends=base).lines) == [*QUICK, "one"]


@pytest.mark.parametrize(
    ("heading", "complaint"),
    [
        ({"extends": "quick@9"}, "Extend “quick@1”"),
        ({"extends": "theirs"}, "Only a built-in suite can be extended"),
        ({"extends": "quick", "scorecard": "trust"}, "has its scorecard"),
        ({"extends": "quick", "scenarios": [scenario(QUICK[0])]}, "is also used by the built-in suite “quick”"),
    ],
)
def test_a_faulty_extension_is_refused_before_anything_is_sent(project, heading, complaint):
    ran = run_file(project, **heading)
    assert (ran.code, project.agent.requests) == (2, [])
    assert complaint in " ".join(ran.output.split())


@pytest.mark.parametrize(("own", "apart"), [(5, True), (6, False)])
def test_up_to_five_of_its_own_leave_it_graded_on_the_built_in_part(site, own, apart):
    written = [scenario(f"own-{number}") for number in range(own)]
    page = words(site.owner.get(publish(site, bring_in(site, "ours.json", json.dumps(written), extends="quick"))))
    assert ("graded on the built-in part" in page, "graded as a whole" in page) == (apart, not apart)
    with site.app.app_context():
        suite = find_suite(1, "ours")
        assert (suite.extends, suite.own_size, suite.graded_on_built_in) == ("quick@1", own, apart)
        assert [entry.id for entry in scenarios_of(suite)[: suite.built_in_size]] == QUICK


def test_on_the_page_ids_cannot_clash_and_later_versions_still_extend(site):
    draft = start(site, extends="quick")
    assert "also used by the built-in suite" in words(write(site, draft, QUICK[0]))
    write(site, draft)
    draft = site.owner.post(f"{publish(site, draft)}/versions").request.path
    write(site, draft, "two")
    file = exported(site, publish(site, draft))
    assert (file["extends"], [entry["id"] for entry in file["scenarios"]]) == ("quick@1", ["one", "two"])


def test_a_draft_cannot_start_extending_a_suite_whose_id_it_uses(site):
    write(site, draft := start(site), QUICK[0])
    assert "also used by the built-in suite" in words(site.owner.post(f"{draft}/details", {"extends": "quick"}))


def test_a_stored_version_stays_on_its_base_when_a_newer_one_comes_out(site):
    def ours(base):
        return catalogue.assemble(SuiteHeading(name="ours", version=1, extends=base), [Scenario.parse(scenario())])

    with site.app.app_context():
        stored = published.publish(1, ours("support@1"))
        assert published.publish(1, ours("support")) is stored
        with pytest.raises(InputError, match="already stored"):
            published.publish(1, ours("support@2"))
