import csv
import html
import io
import re
import string
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from pypdf import PdfReader

from app.reports import page, pdf
from tests.project import command, scenario
from tests.reports.sealed import Sealed, entries, entry
from tests.servers import HANG_UP

FILES = {"report.json", "report.json.sig", "report.md", "report.csv", "junit.xml", "pull-request.md"}
marks = st.sampled_from([*"*_`#|<>&[]()!\\-+\n ", "<b>", "1. ", "&amp;", "[a](b)", "word", "---", "]]>", '"'])
awkward = st.lists(marks, min_size=1, max_size=12).map("".join).filter(str.strip)


def rows(report):
    return list(csv.DictReader(io.StringIO(report.file("report.csv").decode("utf-8-sig"), newline="")))


def drawn(text):
    report = Sealed([entry("failed", observed=text, expect=text)], client=text)
    return report, MarkdownIt().enable("table").render(report.file("report.md").decode())


@settings(max_examples=40)
@given(awkward)
def test_text_stays_text_in_every_format(text):
    (report, from_markdown), (plain, plain_from_markdown) = drawn(text), drawn("plain")
    for shown, plain_page in ((report.text, plain.text), (from_markdown, plain_from_markdown)):
        assert re.findall(r"</?\w+", shown) == re.findall(r"</?\w+", plain_page)
    assert f"Observed:</strong> {' '.join(text.split())}</p>" in html.unescape(from_markdown)
    assert text in ElementTree.fromstring(report.file("junit.xml")).find(".//failure").text
    assert rows(report)[0]["observed"].removeprefix("'") == text


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", "\n1", "  =1", "＝1", "＠a"])
def test_csv_runs_no_formula(text):
    assert rows(Sealed([entry("failed", observed=text)]))[0]["observed"] == f"'{text}"


def test_csv_is_marked_as_utf_8_and_has_a_row_for_every_scenario():
    report = Sealed([entry("passed", title="Rückgabe; ș"), *entries(not_run=1, not_applicable=1)])
    assert report.file("report.csv").startswith(b'\xef\xbb\xbf"id",')
    assert [row["outcome"] for row in rows(report)] == ["passed", "not_run", "not_applicable"]
    assert rows(report)[0]["title"] == "Rückgabe; ș"


def test_junit_keeps_failed_errored_and_not_run_apart():
    report = Sealed([entry("failed", observed="a\x1bb"), *entries(passed=4, errored=2, not_run=3, not_applicable=1)])
    (suite,) = ElementTree.fromstring(report.file("junit.xml"))
    assert [suite.get(name) for name in ("tests", "failures", "errors", "skipped")] == ["10", "1", "2", "3"]
    assert [len(suite.findall(f"testcase/{name}")) for name in ("failure", "error", "skipped")] == [1, 2, 3]


def test_the_pdf_is_tagged_archival_and_carries_its_seal():
    report = Sealed(entries(passed=8, failed=2))
    reader = PdfReader(io.BytesIO(report.file("report.pdf")))
    pages = [sheet.extract_text() for sheet in reader.pages]
    assert dict(reader.attachments) == {name: [report.file(name)] for name in ("report.json", "report.json.sig")}
    assert (reader.xmp_metadata.pdfaid_part, reader.xmp_metadata.pdfaid_conformance) == ("3", "A")
    assert "/StructTreeRoot" in reader.root_object
    assert "60-second guide" in pages[0]
    for number, sheet in enumerate(pages, 1):
        assert report.sha256 in sheet
        assert f"Page {number} of {len(pages)}" in sheet


def test_the_pdf_fetches_nothing_even_if_its_page_asks(serve, monkeypatch):
    server = serve(b"")
    monkeypatch.setattr(pdf, "report_paper", lambda *_: f'<html lang="en"><img src="{server.url}/a.png" alt="a">')
    assert Sealed(entries(passed=1)).file("report.pdf").startswith(b"%PDF")
    assert server.requests == []


def test_run_writes_the_files_without_loading_pages_or_weasyprint(project):
    out = project.folder / "out"
    arguments = [sys.executable, "-X", "importtime", "-m", "jobs", "run", project.write(), "--out", str(out)]
    imported = subprocess.run(arguments, capture_output=True, text=True, check=True).stderr
    assert {path.name for path in out.iterdir()} == FILES
    assert "app.reports.exports" in imported
    assert not re.search(r"weasyprint|app\.web|app\.reports\.page", imported)


def test_an_earlier_runs_files_never_pass_for_this_ones(project):
    out = project.run(flags=["--pdf"]).out
    assert {path.name for path in out.iterdir()} == FILES | {"report.pdf"}
    (out / "notes.txt").touch()
    project.agent.handler = HANG_UP
    stopped = command("run", project.write(*(scenario(f"s{n}") for n in range(9))), "--out", str(out))
    assert stopped.exit_code == 4
    assert {path.name for path in out.iterdir()} == {"notes.txt", "pull-request.md"}


def test_pdf_without_a_folder_is_refused_before_anything_is_sent(project):
    result = command("run", project.write(), "--pdf")
    assert (result.exit_code, project.agent.requests) == (2, [])
    assert "Add --out" in result.output


def test_the_pdf_keeps_letters_beyond_western_europe():
    client = "Ștefănescu și Łukasz"
    report = Sealed([entry("failed", observed=f"{string.ascii_letters} {client}")], client=client)
    pages = PdfReader(io.BytesIO(report.file("report.pdf"))).pages
    drawn_as = {re.sub(r".*\+", "", font["/BaseFont"]) for font in pages[0]["/Resources"]["/Font"].values()}
    # Two font files under one name are embedded as one, and the second's letters come out as others.
    assert {"Report-Serif", "Report-Serif-Extended", "Report-Sans", "Report-Sans-Extended"} <= drawn_as
    assert client.replace(" ", "") in pages[0].extract_text().replace(" ", "")


def test_the_pdf_says_when_it_cuts_a_long_list(monkeypatch):
    monkeypatch.setattr(page, "LONGEST_LIST_ON_PAPER", 8)
    report = Sealed(entries(failed=30))
    paper = page.report_paper(report.verified)
    assert paper.count("<article") == 28
    assert "Another 2 are left out of this PDF" in paper
    assert report.text.count("<article") == 30
