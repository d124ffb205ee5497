import csv
import hashlib
import json
import re
from xml.etree import ElementTree

from tests.project import command
from tests.site import words
from tests.upgrade.store import BEHIND_A_LOGIN_WALL, LINKS, SHARED, WITHDRAWN, released_file

SEALED_FILES = ("report.json", "report.json.sig")


def download(site, link, name):
    response = site.stranger().get(f"{link}/{name}")
    assert response.status_code == 200, (link, name)
    return response.data


def markdown_figures(file):
    """The numbers in each row of its tables, whatever the order of its sections, and its fingerprints."""
    text = file.decode()
    rows = [re.findall(r"\| ([+−]?\d[\d.%–]*(?: of \d+)?) (?=\|)", line) for line in text.splitlines()]
    return sorted(filter(None, rows)), set(re.findall(r"[0-9a-f]{64}", text))


def csv_figures(file):
    columns = ("id", "severity", "outcome", "basis", "action", "tries", "tries_passed", "run")
    return [[row[column] for column in columns] for row in csv.DictReader(file.decode("utf-8-sig").splitlines())]


def junit_figures(file):
    counted = ("name", "value", "type", "tests", "failures", "errors", "skipped")
    return [(element.tag, *map(element.get, counted)) for element in ElementTree.fromstring(file).iter()]


def test_each_link_opens_as_it_did(site):
    for report, link in SHARED.items():
        page = site.stranger().get(link)
        assert page.status_code == 200, report
        assert hashlib.sha256(released_file(report, "report.json")).hexdigest() in page.text
        assert "against the same host, for any client" in words(page)
        assert ("Superseded" in words(page)) == (report == "run-4-edition-1")
    assert site.stranger().get(LINKS[WITHDRAWN]).status_code == 410

    listed = re.search(r'href="(/directory/\w+)"', site.stranger().get("/directory").text)[1]
    assert download(site, listed, "report.json") == released_file("run-7-edition-1", "report.json")


def test_the_sealed_files_are_the_released_ones_and_their_chains_verify(site, api, tmp_path):
    for report, link in SHARED.items():
        (folder := tmp_path / "copies" / report).mkdir(parents=True)
        for name in SEALED_FILES:
            (folder / name).write_bytes(download(site, link, name))
            assert (folder / name).read_bytes() == released_file(report, name)
    for name in SEALED_FILES:
        assert api.get(f"/runs/4/exports/{name}").data == released_file("run-4-edition-2", name)

    checked = command("verify", str(tmp_path / "copies"))
    assert checked.exit_code == 0, checked.output
    assert sorted(re.findall(r"whole up to report (\d+)", checked.output)) == ["1", "2", "7"]


def test_the_exports_give_the_released_figures(site):
    readers = {"report.md": markdown_figures, "report.csv": csv_figures, "junit.xml": junit_figures}
    for report, link in SHARED.items():
        for name, figures in readers.items():
            file = download(site, link, name)
            if report not in BEHIND_A_LOGIN_WALL:
                assert figures(file) == figures(released_file(report, name)), (report, name)


def test_a_report_from_behind_a_login_wall_shows_what_was_sealed_and_what_that_is_worth(site):
    for report in BEHIND_A_LOGIN_WALL:
        sealed = json.loads(released_file(report, "report.json"))
        rows = csv_figures(download(site, LINKS[report], "report.csv"))
        assert [row[2] for row in rows] == [line["outcome"] for line in sealed["scenarios"]]
        assert "A pass would prove nothing" in words(site.stranger().get(LINKS[report]))


def test_a_pdf_of_each_scorecard_carries_the_released_seal(site, tmp_path):
    for report in ("run-4-edition-2", "run-7-edition-1", "run-8-edition-1"):
        (file := tmp_path / f"{report}.pdf").write_bytes(download(site, LINKS[report], "report.pdf"))

        checked = command("verify", str(file))
        assert checked.exit_code == 0, checked.output
        assert "Every byte of this PDF" in checked.output
        assert hashlib.sha256(released_file(report, "report.json")).hexdigest() in checked.output


def test_a_released_report_of_each_scorecard_is_reissued_with_its_results_unchanged(site):
    for run, edition, block in ((4, 2, "comparison"), (7, 1, "security"), (8, 1, "trust")):
        report, path = f"run-{run}-edition-{edition}", f"/runs/{run}"
        site.owner.post(f"{path}/results/0/findings", {"outcome": "failed", "reason": "It left out the deadline."})
        site.owner.post(f"{path}/reissue")

        body = released_file(report, "report.json")
        old, new = json.loads(body), site.report(path)
        assert (new["edition"], new["supersedes_sha256"]) == (edition + 1, hashlib.sha256(body).hexdigest())
        for key in ("counts", "grade", "score", "inputs_sha256", block):
            assert new[key] == old[key], (report, key)
        assert [line["outcome"] for line in new["scenarios"]] == [line["outcome"] for line in old["scenarios"]]
        assert len(new["own_findings"]) == len(old.get("own_findings", [])) + 1
        assert "It left out the deadline." in words(site.stranger().get(site.report_path(path)))
        assert "Superseded" in words(site.stranger().get(LINKS[report]))
