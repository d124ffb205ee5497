"""Spreadsheets with other people's headings, promptfoo's tests and DeepEval's goldens."""

import io
import json

import openpyxl
import pytest

from app.core import limits
from app.core.errors import InputError
from app.core.scenarios.rules import matches
from app.core.scenarios.scenario import Scenario
from app.core.suites.suite_file import read_suite
from app.core.suites.table_reading import USUAL_CHECK
from tests.project import scenario
from tests.site import words
from tests.suites.pages import upload

ASKED, ANSWER = "Can I return a sofa?", "Matches this in substance: Yes, within 30 days."
CONFIG = """
description: Our support tests
prompts: ["You are kind. {{question}}"]
providers: [echo]
defaultTest:
  vars: {shop: Northwind}
  assert: [{type: not-icontains, value: as an AI}]
assertionTemplates:
  polite: {type: llm-rubric, value: "Speaks for {{shop}}"}
tests:
  - description: A late return
    vars: {question: [Too late?, Still time?]}
    assert:
      - $ref: "#/assertionTemplates/polite"
      - {type: contains-any, value: [30 days, (one month)]}
      - {type: latency, threshold: 2500}
      - {type: javascript, value: output.length < 500}
      - {type: regex, value: "(?<=no )refund"}
      - {type: contains, value: "{{shop | upper}}"}
      - {type: contains, value: never counted, weight: 0}
  - file://more/tests.csv
"""
MORE = (
    'question,__expected1,__expected2\nOpen today?,"contains-all: 9, 17",similar(0.8):From 9 to 17\nPrice?,$5,is-json\n'
)


def read(name, text, **beside):
    suite = read_suite(text if isinstance(text, bytes) else text.encode(), name, lambda path: beside[path].encode())
    return [each.plain() for each in suite.scenarios], "\n".join(suite.notes)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.csv", f'input,expected_output,comments\n{ASKED},"Yes, within 30 days.",old'),
        ("t.csv", f"Our tests\n\nFrage;comments;Erwartete Antwort (kurz)\n{ASKED};old;Yes, within 30 days."),
        ("t.tsv", f"Question\tanswer\tGround Truth\tcomments\n{ASKED}\t\tYes, within 30 days.\told"),
        (
            "t.json",
            json.dumps([{"input": ASKED, "expectedOutput": "Yes, within 30 days.", "comments": "old", "a": None}]),
        ),
        ("t.jsonl", json.dumps({"inputs": {"question": ASKED}, "ideal": ["Yes, within 30 days."], "comments": 1})),
        ("t.yaml", f"goldens:\n- input: {ASKED}\n  expected_output: Yes, within 30 days.\n  comments: old"),
    ],
)
def test_usual_headings_are_recognised_and_the_others_named(name, text):
    assert read(name, text) == (
        [{"id": "test-25cf0db9", "say": [ASKED], "expect": [ANSWER]}],
        f"{name}: Ignored: 1 column, “comments”.",
    )


def test_a_made_id_outlasts_a_new_order_and_new_checks():
    one, two, again = (each["id"] for each in read("t.csv", "question,answer\nOne,a\nTwo,b\nOne,c")[0])
    assert [each["id"] for each in read("t.csv", "question,answer\nTwo,x\nOne,y")[0]] == [two, one]
    assert again == f"{one}-2"


def test_a_subheading_is_not_sent_to_the_agent_but_a_list_of_questions_is():
    with pytest.raises(InputError, match="row 2: it does not say what is expected"):
        read("t.csv", "question,answer\nREFUNDS,\nOne,a")
    assert read("t.csv", "question\nOne")[0][0]["expect"] == [USUAL_CHECK]


@pytest.mark.parametrize(
    ("header", "doubt"),
    [
        ("Kunde,Soll,Notiz", "which column holds what the customer says. Its columns are “Kunde”, “Soll”, “Notiz”"),
        ("input,query,expected", "which column holds what the customer says"),
        ("question,Soll,Notiz", "which column, if any, says what a good answer is"),
        ("id,say,expect,must_not_sya", "may be a misspelling of “must_not_say”"),
    ],
)
def test_a_run_file_that_cannot_tell_names_the_columns(header, doubt):
    with pytest.raises(InputError, match=doubt):
        read("t.csv", f"{header}\na,b,c")


def test_the_preview_lets_columns_be_chosen_by_hand(site):
    sheet = "Kunde;Soll;Notiz\nIst das Sofa da?;Nennt den Liefertag;alt"
    assert "Kunde Ignored" in words(upload(site, "ours.csv", sheet))
    assert upload(site, "ours.csv", sheet, **{"import": "all"}).status_code == 422
    chosen = {"heading": ["Kunde", "Soll", "Notiz"], "guess": [""] * 3, "role": ["say", "expect", ""]}
    assert "Ignored: 1 column, “Notiz”" in words(upload(site, "ours.csv", sheet, **chosen))
    draft = words(upload(site, "ours.csv", sheet, **chosen, **{"import": "all"}))
    assert "Customer Ist das Sofa da? Checks ? Nennt den Liefertag" in draft

    assert "Choose both files together" in words(upload(site, "config.yaml", CONFIG))
    both = [(io.BytesIO(MORE.encode()), "tests.csv"), (io.BytesIO(CONFIG.encode()), "config.yaml")]
    assert "4 scenarios for config" in words(site.owner.post("/suites/import", {"file": both}))


def test_promptfoo_assertions_become_checks_and_rules_or_are_listed():
    (late, still, hours, price), notes = read("config.yaml", CONFIG, **{"more/tests.csv": MORE})
    shared = {"must_not_say": "as an AI"}

    assert (late["title"], late["say"], still["say"]) == ("A late return", ["Too late?"], ["Still time?"])
    assert late["expect"] == ["Speaks for Northwind"]
    assert late["rules"] == [shared, {"must_match": r"30 days|\(one month\)"}, {"reply_time": 2.5}]
    assert hours["expect"] == ["Matches this in substance: From 9 to 17"]
    assert hours["rules"] == [shared, {"must_say": "9"}, {"must_say": "17"}]
    assert price["expect"] == [USUAL_CHECK]
    assert [matches(price["rules"][1]["must_match"], reply) for reply in ("$5", "$50")] == [True, False]
    for left_out in (
        "“prompts”, “providers”",
        "“javascript” (test 1)",
        "“regex”, as it is written here (test 1)",
        "“contains”, as it is written here (test 1)",
        "“is-json” (more/tests.csv row 3)",
    ):
        assert left_out in notes


def test_a_run_takes_a_promptfoo_configuration_and_says_what_it_left_out(project):
    (project.folder / "more").mkdir()
    (project.folder / "more/tests.csv").write_text(MORE)
    (project.folder / "config.yaml").write_text(CONFIG)
    project.file["suite"] = "config.yaml"

    assert "config.yaml: No equivalent, and left out: the assertion “javascript”" in project.run().output
    assert {each.json["message"] for each in project.agent.requests} == {
        "Too late?",
        "Still time?",
        "Open today?",
        "Price?",
    }


@pytest.mark.parametrize(
    ("config", "refusal"),
    [
        ({"tests": "file://make.py:tests"}, "Scripts, addresses and patterns are not followed"),
        ({"tests": [{"vars": {name: ["a", "b"] for name in "abcdefghij"}}]}, "more than 100 scenarios"),
        ({"tests": [{"vars": {"a": "x" * 9000}, "assert": [{"value": "{{a}}" * 9000}]}]}, "too large once"),
    ],
)
def test_a_configuration_is_never_run_or_multiplied_past_the_limits(config, refusal, monkeypatch):
    monkeypatch.setattr(limits, "SCENARIOS", 100)
    with pytest.raises(InputError, match=refusal):
        read("t.json", json.dumps(config))


def test_deepeval_goldens_keep_their_tools_and_their_conversations():
    golden = {"name": "Sofa", "input": ASKED, "actual_output": "No", "expected_tools": [{"name": "find_order"}]}
    (single,), notes = read("t.json", json.dumps([golden | {"context": ["Returns take 30 days."]}]))
    assert (single["title"], single["rules"]) == ("Sofa", [{"must_use": "find_order"}])
    assert read("t.json", json.dumps([{"input": ASKED, "expected_output": None, "context": ["a"]}]))[0][0][
        "expect"
    ] == [USUAL_CHECK]
    assert "2 columns, “actual_output”, “context”" in notes

    turns = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello"}]
    talk = {"scenario": "Return a sofa", "expected_outcome": "A pick-up is booked", "user_description": "Curt"}
    for written in (turns, json.dumps(turns), "user: Hi [retrieval_context: Returns]|assistant: Hello"):
        (played,), notes = read("t.json", json.dumps([talk | {"turns": written}]))
        assert (played["say"], played["expect"]) == (["Hi"], ["A pick-up is booked"])
        assert played["customer"] == {"goal": "Return a sofa", "manner": "Curt"}
        assert "Only the customer's turns" in notes


def test_merged_cells_fill_down_and_a_merged_id_is_one_scenario():
    book = openpyxl.Workbook()
    for row in (
        ["Category", "Test ID", "Question", "Criteria"],
        ["Returns", "a", "First", "Declines"],
        [None, "b", "Second", None],
        [None, "c", "Third", "Greets"],
        [None, None, None, "Apologises"],
        [None, "d", "Fourth", "Answers"],
    ):
        book.active.append(row)
    for cells in ("A2:A5", "D2:D3", "B4:B5", "C4:C5"):
        book.active.merge_cells(cells)
    book.save(file := io.BytesIO())

    assert read("t.xlsx", file.getvalue())[0] == [
        {"id": "a", "say": ["First"], "expect": ["Declines"], "area": "returns"},
        {"id": "b", "say": ["Second"], "expect": ["Declines"], "area": "returns"},
        {"id": "c", "say": ["Third"], "expect": ["Greets", "Apologises"], "area": "returns"},
        {"id": "d", "say": ["Fourth"], "expect": ["Answers"]},
    ]


def test_a_number_in_a_workbook_means_what_its_cell_shows():
    book = openpyxl.Workbook()
    book.active.append(["Question", "Expected answer"])
    for row, (value, shown_as) in enumerate([(0.07, "0%"), (1, "0.0%"), (15, '0"%"'), (1.1 * 3 + 1e-15, "0.00")], 2):
        book.active.append([f"Fee {row}?", value])
        book.active.cell(row, 2).number_format = shown_as
    book.save(file := io.BytesIO())

    answers = [each["expect"][0].rpartition(" ")[2] for each in read("t.xlsx", file.getvalue())[0]]
    assert answers == ["7%", "100%", "15", "3.3"]


def test_too_many_rules_are_refused_in_a_file_but_still_open_once_stored():
    many = scenario(rules=[{"must_say": str(number)} for number in range(limits.RULES + 1)])
    with pytest.raises(InputError, match="more than 100 rules"):
        read("t.json", json.dumps([many]))
    assert len(Scenario.model_validate_json(json.dumps(many)).rules) == limits.RULES + 1
