"""Our own YAML and table readers, on generated input and past their limits."""

import csv
import io
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.core import limits
from app.core.errors import InputError
from app.core.files import as_yaml, parse_json, parse_yaml
from app.core.scenarios.scenario import Scenario
from app.core.suites.suite import CheckedScenarios, SuiteHeading
from app.core.suites.suite_file import read_suite
from app.core.suites.suite_table import as_csv, csv_table
from app.core.suites.table_reading import Notes, read_tables

AWKWARD = [
    "no",
    "007",
    "1.50",
    "null",
    "~",
    "<<",
    "1e5",
    "'",
    '"',
    "=",
    "-",
    ",",
    ";",
    ": ",
    " #",
    "\n",
    "\r",
    "\t",
    " ",
]
characters = st.characters(codec="utf-8", exclude_characters="\0")
anything = st.lists(st.sampled_from(AWKWARD) | st.text(characters, max_size=3), max_size=4).map("".join)
text = anything.filter(str.strip)
several = st.lists(text, min_size=1, max_size=3)
fewer = settings(max_examples=60)


def trees(leaves):
    return st.recursive(leaves, lambda inner: st.lists(inner) | st.dictionaries(anything, inner), max_leaves=6)


json_values = trees(anything | st.none() | st.booleans() | st.integers(-(10**20), 10**20) | st.floats(-1e299, 1e299))
scenarios = st.fixed_dictionaries(
    {"id": text.map("a{}".format), "say": several, "expect": several},
    optional={
        "title": text.map("{}z".format),
        "needs": several.map(lambda names: [f"{name}z" for name in names]),
        "rules": st.lists(
            st.builds(lambda kind, words: {kind: words}, st.sampled_from(["must_say", "must_not_say"]), text)
        ),
        "irreversible": st.booleans(),
        "tool_results": st.dictionaries(anything, json_values, max_size=2),
    },
).map(Scenario.parse)


def table(source):
    entries = read_tables([csv_table(source, "t.csv")], "t.csv", {}, Notes()).entries
    return CheckedScenarios.of(SuiteHeading(name="t"), entries, "t.csv").valid_scenarios("t.csv")


@fewer
@given(trees(anything))
def test_yaml_text_reads_back_as_it_was_written(data):
    assert parse_yaml(as_yaml({"value": data}), "t") == {"value": data}


@fewer
@given(json_values)
def test_yaml_keeps_types_where_a_value_is_sent_on_as_json(data):
    assert parse_yaml(as_yaml({"body": data}), "t") == {"body": data}


@pytest.mark.parametrize("word", ["no", "007", "1.50", "2027-01-02", "12:30", "true", "0x1F"])
def test_yaml_guesses_no_types(word):
    assert parse_yaml(f"say: {word}", "t") == {"say": word}


@fewer
@given(scenarios)
def test_any_scenario_survives_csv(scenario):
    assert table(as_csv([scenario])) == [scenario]


@fewer
@given(text, st.sampled_from(",;\t|"), st.sampled_from(["\n", "\r\n"]), st.permutations(range(3)), st.integers(0, 3))
def test_a_table_reads_the_same_however_it_was_saved(words, separator, ending, order, titles):
    say = "Hi {} bye".format(words.replace("\r", ""))
    rows = [[row[at] for at in order] for row in ([" ID", "Say ", "EXPECT"], ["", "", ""], ["one", say, "A\nB"])]
    csv.writer(file := io.StringIO(), delimiter=separator, lineterminator=ending).writerows([["Tests"]] * titles + rows)
    assert table(file.getvalue()) == [Scenario(id="one", say=[say], expect=["A", "B"])]


PIECES = [
    *AWKWARD,
    "id",
    "say",
    "expect",
    "rules",
    "more",
    "scenarios:",
    "- ",
    "[",
    "]",
    "{",
    "}",
    "&a ",
    "*a",
    "\\u",
    "\0",
]


@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_rubbish_is_a_suite_or_a_clear_refusal_and_never_a_crash(rubbish):
    for name, opening in {
        "t.yaml": "- id: a\n  say: b\n  expect: c\n  ",
        "t.json": "",
        "t.csv": "id,say,expect,more\na,b,c,",
    }.items():
        with suppress(InputError):
            assert read_suite((opening + rubbish).encode(), name).scenarios


def test_turns_follow_their_numbers_and_not_the_order_of_columns():
    assert table("id,say 2,say 10,say,expect\na,second,last,first,x")[0].say == ("first", "second", "last")


@pytest.mark.parametrize("parse", [parse_yaml, parse_json])
def test_deep_nesting_is_refused(parse):
    assert parse("[" * limits.NESTING + "]" * limits.NESTING, "t")
    for depth in (limits.NESTING + 2, 1_000_000):
        with pytest.raises(InputError, match=r"nested more than|nesting depth"):
            parse("[" * depth + "]" * depth, "t")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("a:\n\tb: c", "not tabs"),
        ("```yaml\na: b\n```", "``` lines"),
        ("a:\xa0b\nc: d", "no-break"),
        ("a: b: c", "quotes"),
    ],
)
def test_broken_yaml_is_refused_with_its_likely_cause(source, cause):
    with pytest.raises(InputError, match=cause):
        parse_yaml(source, "t")


def test_only_an_unquoted_merge_key_merges():
    assert parse_yaml("a: &a {x: y}\nb: {<<: *a}\nc: {'<<': *a}", "t") == {
        "a": {"x": "y"},
        "b": {"x": "y"},
        "c": {"<<": {"x": "y"}},
    }


def test_aliases_that_multiply_are_refused():
    lines = ["a0: &a0 words", *(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 30))]
    assert parse_yaml("\n".join(lines[:2]), "t")["a1"] == ["words"] * 9
    with pytest.raises(InputError, match="aliases expand too far"):
        parse_yaml("\n".join(lines), "t")


@pytest.mark.parametrize(
    ("name", "opening", "line"), [("t.csv", "id,say,expect\n", "a,b,c\n"), ("t.yaml", "", "- a\n")]
)
def test_too_many_scenarios_are_refused_before_any_is_checked(name, opening, line, monkeypatch):
    monkeypatch.setattr(limits, "SCENARIOS", 100)
    with pytest.raises(InputError, match="more than 100 scenarios"):
        read_suite((opening + line * 101).encode(), name)


def test_too_large_a_file_is_refused(project):
    (project.folder / "suite.json").write_bytes(bytes(limits.FILE_BYTES + 1))
    ran = project.run()
    assert (ran.code, "larger than 20 MB" in ran.output) == (2, True)
