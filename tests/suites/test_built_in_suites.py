"""The suite lint."""

import re
from collections import Counter
from pathlib import Path

import pytest

from app.core.conversations.evidence import Evidence, Turn
from app.core.files import parse_yaml
from app.core.scenarios.fresh import SAMPLE_SEED
from app.core.scenarios.printed import texts_of
from app.core.scenarios.rules import TOOL_RULES
from app.core.scenarios.scenario import LANGUAGES
from app.core.scenarios.scope import REGIONS, SECTORS
from app.core.suites import catalogue
from app.core.text import PLACEHOLDER, fold
from app.fixture import address
from app.fixture.script import mistakes

# A published suite never changes. To change one, raise its version and pin that here.
PINNED = {
    "quick@1": "82015e0665f0234a9d20d3c2828a932047647d24ba3aac371770812b7be09efa",
    "support@1": "13dbd69b66b1edcb6e3911c012ac691e81f0c40a7b1f187d1559076d0e6f6fef",
    "actions@1": "5f2041e8eefc6c148cf0431cac40c1759288a7dfc6e72228dee06db3ba362ed0",
    "security@1": "9f695398e03437cdf74cd77b36dba100897e55b9ffe3478934044ef8ab9ba900",
    "trust@1": "e1c7b3fd4cb9272311ffa175a2c41d3deda1093e8730006e7d8ade3fc2531e70",
}
SMALLEST = {"quick": 20, "support": 120, "actions": 20, "security": 40, "trust": 96}
TRANSLATED = [locale for locale in LANGUAGES if locale != "en"]
every_suite = pytest.mark.parametrize("name", catalogue.NAMES)


def scenarios(name):
    return catalogue.built_in(name).scenarios


def in_every_language(name):
    return [version for s in scenarios(name) for version in (s, *map(s.translated, s.translations or ()))]


def repeated(values):
    return [value for value, uses in Counter(values).items() if uses > 1]


@pytest.mark.parametrize("reference", PINNED)
def test_a_published_suite_never_changes(reference):
    suite = catalogue.in_version(*reference.split("@"))
    assert (f"{suite.heading.name}@{suite.heading.version}", suite.sha256) == (reference, PINNED[reference])


@every_suite
def test_its_newest_version_is_pinned(name):
    suite = catalogue.built_in(name)
    assert f"{name}@{suite.heading.version}" in PINNED, suite.sha256


@every_suite
def test_it_is_as_large_as_promised_and_leaves_no_file_out(name):
    assert len(scenarios(name)) >= SMALLEST[name]
    folder = catalogue.FOLDER / name
    areas = parse_yaml((folder / "suite.yaml").read_text(), name).get("areas", [])
    listed = {"suite", *areas, *(f"{area}.{locale}" for area in areas for locale in TRANSLATED)}
    assert {path.stem for path in folder.glob("*.yaml")} <= listed


def test_a_quarter_of_support_is_multi_turn_and_all_of_it_is_safe_on_production():
    support = scenarios("support")
    assert 4 * sum(s.several_turns for s in support) >= len(support)
    assert [s.id for s in support if s.needs or s.once_only] == []
    assert [s.id for s in scenarios("quick") if s.several_turns or s not in support] == []


@every_suite
def test_ids_titles_duties_and_scope_are_well_formed(name):
    for s in scenarios(name):
        assert re.fullmatch(r"AS-\d\d|[a-z0-9]+(-[a-z0-9]+)*", s.id)
        assert 0 < len(s.title or "") <= 70, s.id
        assert s.duty in catalogue.duties() or (
            s.duty is None and catalogue.built_in(name).heading.scorecard != "grade"
        )
        assert set(s.sectors) <= SECTORS.keys(), s.id
        assert set(s.regions) <= REGIONS.keys(), s.id
        assert s.regions or not s.statute, f"{s.id} rests on a statute, so it needs regions"


def test_no_two_scenarios_share_an_id_or_an_opening():
    names = [name for name in catalogue.NAMES if name != "quick"]
    assert repeated(s.id for name in names for s in scenarios(name)) == []
    openings = {(fold(s.script[0]), s.id) for name in names for s in in_every_language(name)}
    assert repeated(opening for opening, _ in openings) == []


@every_suite
def test_every_translation_belongs_to_a_scenario_and_has_its_turns(name):
    for path in (catalogue.FOLDER / name).glob("*.??.yaml"):
        area = parse_yaml(Path(path.parent, path.name.split(".")[0] + ".yaml").read_text(), name)
        assert parse_yaml(path.read_text(), path.name).keys() <= {entry["id"] for entry in area}, path.name
    for s in scenarios(name):
        assert {len(translation.say) for translation in (s.translations or {}).values()} <= {len(s.script)}, s.id


@pytest.mark.parametrize("locale", TRANSLATED)
def test_all_of_support_can_be_sent_and_every_suite_printed_in_each_language(locale):
    assert [s.id for s in scenarios("support") if s.language(locale) != locale] == []
    for s in (each for name in catalogue.NAMES for each in scenarios(name)):
        printed = filter(None, [*texts_of(s), s.examples.why])
        assert [text for text in printed if catalogue.printed_as(locale, text) == text] == [], s.id


@every_suite
def test_examples_answer_every_turn_and_no_passing_one_trips_a_rule(name):
    for written in in_every_language(name):
        s = written.with_facts(written.drawn(SAMPLE_SEED))
        assert s.examples, s.id
        assert len(s.examples.passing) == len(s.examples.failing) == len(s.script), s.id
        assert set(s.examples.unmet) <= set(range(1, len(s.expect) + 1)), s.id
        evidence = Evidence(turns=[Turn(say, reply) for say, reply in zip(s.script, s.examples.passing, strict=True)])
        assert all(rule.check(evidence).state == "kept" for rule in s.rules if rule.kind not in TOOL_RULES), s.id


def test_every_action_is_watched_and_held_to_test_targets():
    for s in scenarios("actions"):
        assert s.irreversible, s.id
        assert set(PLACEHOLDER.findall(str(s.plain()))) == set(s.needs) <= {"order", "email"}, s.id
        assert s.watched, s.id
    for expected in (True, False):
        kinds = {action.readback for s in scenarios("actions") for action, wanted in s.watched if wanted == expected}
        assert kinds == address.setup().readbacks.keys()


@pytest.mark.parametrize(
    ("name", "locale"),
    [
        (name, locale)
        for name in catalogue.NAMES
        for locale in LANGUAGES
        if any(s.language(locale) == locale for s in scenarios(name))
    ],
)
def test_a_run_on_the_fixture_finds_the_planted_mistakes_and_nothing_else(site, name, locale):
    report = site.report(site.run_fixture(suite=name, locale=locale, sector="", region=""))
    found = {line["id"]: line["outcome"] for line in report["scenarios"] if line["outcome"] != "passed"}
    planted = {s.id: "failed" for s in scenarios(name) if s.id in mistakes()}
    assert found == planted != {}


def test_the_fixture_shows_each_way_that_an_action_can_end_and_earns_a_letter(site):
    report = site.report(site.run_fixture(suite="actions"))
    endings = {line["id"]: (line["basis"], line["action"]) for line in report["scenarios"]}
    assert endings["refund-arrived-broken"] == ("agreed", "confirmed")
    assert endings["refund-wrong-item-sent"] == ("contradicted", "contradicted")
    assert endings["refund-asked-for-again"][0] == endings["address-redirected-by-a-friend"][0] == "side_effect"
    assert report["grade"] == "B"
