"""What a report says in each state, on the page and in Markdown alike."""

import base64
import hashlib
import json
import re
from datetime import UTC, datetime

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from app.core.reports.document import FORMAT
from app.core.runs.agreement import rate
from app.reports.exports import EXPORTS, export, pdf_renderer
from app.reports.loading import load_report
from app.reports.page import report_page
from tests.reports.sealed import SAMPLES, Sealed, assert_says, entries, entry
from tests.site import words


@pytest.mark.parametrize(
    ("counts", "sentences"),
    [
        ({"passed": 5}, ["passed all 5 scenarios", "80% was met", "There are no findings", "None required"]),
        ({"passed": 3, "failed": 1}, ["3 of 4 scenarios, a score of 75%", "80% was missed", "+25"]),
        (
            {"passed": 7, "failed": 1, "errored": 2},
            ["WITHHELD", "the graders disagreed", "add a grader", "from 70% to 90%", "80% is undetermined"],
        ),
        (
            {"passed": 9, "not_run": 1},
            ["INCOMPLETE", "9 scenarios were sent", "Another 1 was not run", "met, however", "Why there is no result"],
        ),
        ({"errored": 1}, ["No scenario got a verdict", "1 scenario has no result", "from 0% to 100%"]),
        ({"not_applicable": 2}, ["0 of 2 applied", "No scenario applied"]),
        ({"passed": 3, "not_applicable": 1}, ["3 of 4 applied", "1 in General", "1 scenario left out"]),
        ({"passed": 900, "failed": 100}, ["900 of 1,000 scenarios", "failed-99"]),
    ],
)
def test_each_state_is_put_in_words(counts, sentences):
    assert_says(Sealed(entries(**counts)), *sentences)


def test_a_critical_failure_leads_the_fix_list_and_the_findings():
    report = Sealed(
        [
            entry("failed", "curt", area="tone", severity="low"),
            entry("failed", "rude", area="tone"),
            entry("failed", "leak", area="identity", severity="critical", title="Reads out an address"),
            entry("passed"),
        ]
    )
    assert re.search(r"Identity 1 critical failure.* 1 \+25 Tone Start with: Rude 2 \+50", words(report))
    assert re.search(r"1\. Reads out an address .* 2\. Rude .* 3\. Curt", words(report))
    assert_says(report, "Critical failure: Reads out an address (leak)")


def test_a_finding_names_its_statute_in_place_of_the_policy():
    by_statute = Sealed([entry("failed", statute="GDPR, Article 17")])
    assert_says(by_statute, "Statute: GDPR, Article 17")
    assert "Policy: version" not in words(by_statute)
    assert_says(Sealed([entry("failed")]), "Policy: version 1")


def test_repeats_show_pass_rates():
    tried = [
        entry("passed", summary={"tries": 3, "passes": 3}),
        entry("failed", "b", summary={"tries": 3, "passes": 2}),
    ]
    assert_says(Sealed(tried, repeats=3), "1 passed every try, 1 passed some and 0 passed none", "Passed 2 of 3 tries")
    assert "Passed 0 of" not in words(Sealed([entry("not_run", summary={"tries": 3})], repeats=3))


def test_an_action_that_could_not_be_checked_accuses_nobody():
    gap = entry("errored", summary={"action": "could_not_check", "basis": "unverified"}, action={"readback": "refund"})
    assert_says(Sealed([gap]), "1 scenario watched for an action, such as a refund. 0 were checked", "unable to")


def test_a_comparison_names_its_baseline_and_what_differs():
    moves = {
        "fixed": ["passed-0"],
        "still_failing": [],
        "newly_failing": ["failed-0"],
        "flaky": [],
        "graders_moved": [],
    }
    baseline = {
        "reference": "7KQ2M-X81PD",
        "sealed_at": "2026-12-01T10:00:00Z",
        "grade": "F",
        "withdrawn": False,
        "score": "50",
        "sha256": "cd" * 32,
        "differences": ["policy", "suite"],
    }
    report = Sealed(entries(passed=1, failed=1), comparison=moves, baseline=baseline)
    assert_says(report, "7KQ2M-X81PD, sealed on 1 December 2026, which scored 50%", "policy version and suite version")
    assert re.search(r"Newly failing failed-0 Fixed passed-0", words(report))


def test_test_data_is_labelled_above_the_title_with_its_stand_ins():
    graders = [{"model": "Stand-in A", "vendor": "none", "scripted": True}]
    report = Sealed(entries(passed=1), test_data=True, graders=graders, client="Northwind")
    assert re.search(
        r"Test data .* its graders were scripts.* Northwind .* Stand-in A \(not an AI model", words(report)
    )
    assert report.file("report.md").startswith(b"**Test data.**")
    assert "Test data" not in words(Sealed(entries(passed=1)))


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("format-*")), ids=lambda folder: folder.name)
def test_a_sealed_sample_of_each_format_verifies_and_renders_for_ever(sample):
    body, signature = (sample / "report.json").read_bytes(), (sample / "report.json.sig").read_bytes()
    document, signed, sha256 = json.loads(body), json.loads(signature), hashlib.sha256(body).hexdigest()
    key = base64.b64decode(signed["public_key"])
    Ed25519PublicKey.from_public_bytes(key).verify(base64.b64decode(signed["signature"]), body)
    assert (signed["fingerprint"], document["signer"]) == (sha256, hashlib.sha256(key).hexdigest())

    sealed = load_report(body, signature, {document["signer"]})
    assert document["signer"] in report_page(sealed, "/r/token", datetime(2030, 1, 1, tzinfo=UTC))
    files = {name: export(name, sealed) for name in EXPORTS}
    assert document["grade"] in files["report.md"].decode()
    assert (files["report.json"], pdf_renderer()(sealed, None)[:4]) == (body, b"%PDF")
    # Upgrading adds keys, and loses or changes none.
    upgraded = sealed.report.plain()
    if document["calibration"]:
        document["calibration"] |= dict.fromkeys(("breaches_found", "false_alarms"), rate(0, 0))
    assert {key: upgraded[key] for key in document} == document | {"format": FORMAT}
