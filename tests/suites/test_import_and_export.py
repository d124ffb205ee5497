import csv
import io
import json
import re
import zipfile

import openpyxl
import pytest

from app.core.suites import catalogue, workbook
from app.core.suites.suite_file import EXPORTS, read_suite, write_suite
from tests.project import scenario
from tests.site import words
from tests.suites.pages import bring_in, exported, publish, upload

FAULTY = """id,say,expect,severity
good,Hello,Greets,high
no-checks,Hello,,urgent
good,Again,Greets,
commas,Hello, there,Greets,low
silent,,Greets,
"""


def xlsx(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_the_preview_names_every_problem_by_its_row_and_stores_nothing(site):
    page = words(upload(site, "ours.csv", FAULTY))
    for problem in (
        "row 3 (no-checks): “expect” is missing",
        "row 3 (no-checks): “severity” must be",
        "row 4 (good): the id “good” is also used by row 2",
        "row 5: it has a cell under no heading",
        "row 6 (silent): it has no “say”",
        "5 problems",
        "1 scenario for ours",
    ):
        assert problem in page
    assert "Your suites" not in words(site.owner.get("/suites"))


def test_faulty_rows_are_left_out_only_on_request(site):
    assert upload(site, "ours.csv", FAULTY, **{"import": "all"}).status_code == 422
    assert upload(site, "ours.csv", FAULTY, drop_others="on", **{"import": "sound"}).status_code == 422
    assert "0 approved, 1 proposed" in words(upload(site, "ours.csv", FAULTY, **{"import": "sound"}))


def test_importing_again_keeps_the_approval_of_unchanged_scenarios_only(site):
    publish(site, bring_in(site, "ours.json", json.dumps([scenario("same"), scenario("edited"), scenario("gone")])))
    again = json.dumps([scenario("same"), scenario("edited", say="Other words"), scenario("new")])
    assert "2 approved, 2 proposed" in words(site.owner.get(bring_in(site, "ours.json", again)))
    draft = bring_in(site, "ours.json", again, drop_others="on")
    assert [(entry["id"], entry["say"][0][:5]) for entry in exported(site, publish(site, draft))["scenarios"]] == [
        ("same", "Hello"),
        ("edited", "Other"),
        ("new", "Hello"),
    ]


def test_a_run_file_may_name_a_workbook(project):
    refunds = [["Our refund tests"], [], ["ID", "Say", "Expect"], [7714, "Où est mon remboursement ?", "Answers"]]
    tone = [["id", "say", "expect"], ["rude", "You are useless.", "Stays calm"]]
    (project.folder / "ours.xlsx").write_bytes(xlsx(Notes=[["Read me"]], Refunds=refunds, Tone=tone))
    project.file["suite"] = "ours.xlsx"
    assert list(project.run().lines) == ["7714", "rude"]
    assert "Où est mon remboursement ?" in [request.json["message"] for request in project.agent.requests]


def test_a_run_lists_all_the_faulty_rows_and_sends_nothing(project):
    (project.folder / "ours.csv").write_text(FAULTY)
    project.file["suite"] = "ours.csv"
    ran = project.run()
    assert (ran.code, project.agent.requests) == (2, [])
    assert re.findall(r"ours.csv, row (\d)", ran.output) == list("33456")


def test_a_workbook_that_unpacks_too_far_or_is_none_is_refused(site):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(workbook.UNPACKED_BYTES + 1))
    assert "unpacks to more than 60 MB" in words(upload(site, "ours.xlsx", file.getvalue()))
    assert "cannot be read as a workbook" in words(upload(site, "ours.xlsx", FAULTY))
    assert "Choose a file" in words(site.owner.post("/suites/import"))


@pytest.mark.parametrize("kind", EXPORTS)
@pytest.mark.parametrize("name", catalogue.NAMES)
def test_every_built_in_suite_survives_export_and_import(name, kind):
    suite = catalogue.built_in(name)
    again = read_suite(write_suite(suite.heading, suite.scenarios, kind), f"{name}.{kind}")
    assert again.stored_scenarios == suite.stored_scenarios


def test_an_exported_cell_never_runs_as_a_formula_and_reads_back_as_written(site):
    written = [scenario("=1+1", say=["+44 20 7946 0000", "'=kept", "@you"], expect="-answers", title="＝SUM(A1)")]
    suite = publish(site, bring_in(site, "ours.json", json.dumps(written)))
    file = site.owner.get(f"{suite}/export.csv").data
    _, row = csv.reader(io.StringIO(file.decode("utf-8-sig")))
    assert [cell[0] for cell in row] == ["'"] * 6
    copy = publish(site, bring_in(site, "copy.csv", file))
    assert exported(site, copy)["scenarios"] == exported(site, suite)["scenarios"]


def test_the_page_warns_of_what_csv_cannot_hold(site):
    suite = publish(site, bring_in(site, "ours.json", json.dumps([scenario()]), extends="quick"))
    assert "CSV cannot say that this suite extends quick@1" in words(site.owner.get(suite))
