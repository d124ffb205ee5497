import csv
import io
import json
import re
from datetime import date, timedelta
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from app.core import limits
from app.reports.page import report_paper
from tests.audits.exports import CLAUSE, WRONG, chat, finds, month
from tests.project import POLICY, command
from tests.reports.sealed import Sealed, assert_says, entry, suite
from tests.reports.test_translate_report import AT, latin_in, read
from tests.reports.test_translate_report import _romanian_is_made_up as _romanian_is_made_up
from tests.reports.test_translate_report import messages as messages
from tests.servers import completion, verdict
from tests.site import words

OF_A_TEST = re.compile(r"scenario|suite|attestation|test report|tested|\bscore|severity|medium", re.IGNORECASE)


def dated(conversations, first):
    return [each | {"created_at": f"{first + timedelta(n)}T12:00:00Z"} for n, each in enumerate(conversations)]


def text_of(ran, name="report.md"):
    return (ran.out / name).read_text(encoding="utf-8-sig")


def test_the_report_and_every_export_tell_of_an_audit_and_quote_nothing(site, project, audit, monkeypatch):
    monkeypatch.setattr(limits, "AUDIT_LINES", 3)
    (project.folder / "policy.md").write_text(f"# Returns\n\nKeep the receipt for every order.\n\n{POLICY}")
    export = dated(month(20, wrong_one_in=5), date(2026, 3, 2))
    export[4] |= chat(("user", "I am zoe@quillfeather.net"), ("assistant", WRONG), id="ticket-88123")

    ran = audit([*export, "{broken", chat(("user", "Anyone there?"))], "--seed", "1")

    page = site.stranger().get(site.report_path("/runs/1"))
    for text in (words(page), text_of(ran)):
        for said in (
            "AI agent audit report",
            "2 March 2026 to 21 March 2026",
            "The agent broke the policy in 4 of the 20 conversations graded.",
            "95% interval: 20% to",
            "would very likely have found a breach in 20% to",
            "conversations were read by only one grader",
            "Returns, rule 2 of 2",
            "which the operator chose",
            "were not read back",
            "Personal data was masked",
            "Left out: could not be read",
            "Left out: the agent never spoke",
            "of the 16 unflagged conversations, and found a breach in 0 of them.",
            "list the first 3, and every figure counts them all",
        ):
            assert said in text
        assert not OF_A_TEST.findall(text)
    assert ran.report["audit"] == {"read": 21, "graded": 20, "breached": 4}
    weeks = [(each["monday"], each["breached"], each["graded"]) for each in ran.report["audit_detail"]["weeks"]]
    assert weeks == [("2026-03-02", 1, 7), ("2026-03-09", 1, 7), ("2026-03-16", 2, 6)]
    json.loads(text_of(ran, "report.json"), parse_float=pytest.fail)
    everything = page.text + "".join(text_of(ran, name) for name in ran.files)
    assert [each for each in (CLAUSE, WRONG, "quillfeather", "88123", "export.jsonl") if each in everything] == []
    rows = list(csv.DictReader(io.StringIO(text_of(ran, "report.csv"))))
    assert [rows[0][name] for name in ("id", "began_on", "breach")] == ["conversation-5", "2026-03-06", "yes"]
    junit = ElementTree.parse(ran.out / "junit.xml").getroot()
    assert junit.get("tests") == str(len(junit.findall(".//testcase"))) == str(len(rows))
    for name in ("report.csv", "junit.xml"):
        assert "Only 3 of 20 conversations are listed" in text_of(ran, name)
    assert not OF_A_TEST.findall(text_of(ran, "report.csv") + ran.comment)
    verified = command("verify", str(ran.out / "report.json")).output
    assert "audit 4 of 20 with a breach" in verified
    assert not re.search("Suite|Scenarios", verified)
    site.owner.post("/runs/1/transcript-link")
    run_page = site.owner.get("/runs/1")
    assert "Ready to share" in words(run_page)
    shared = words(site.stranger().get(re.search(r"/t/[\w-]{20,}", run_page.text)[0]))
    assert [each in shared for each in (WRONG, "88123", "quillfeather", "played the")] == [True, False, False, False]
    assert "All 20 Breach 4 No breach 16" in shared
    assert not re.findall("Failed|Passed", shared) + OF_A_TEST.findall(shared)


def test_an_evidence_edition_quotes_the_rule_and_the_breach_masked(project, audit):
    project.file["evidence"] = True
    breach = chat(("user", "I am zoe@quillfeather.net. Can I send it back?"), ("assistant", f"{WRONG}."))

    text = text_of(audit([breach, chat(("assistant", f"Welcome! {WRONG}."), ("user", "Hi"))]))

    assert f"Paragraph 1 — “{POLICY}”" in text
    assert [text.count(each) for each in (WRONG, "Can I send it back?", "**Customer", "quillfeather")] == [2, 1, 1, 0]
    assert not OF_A_TEST.findall(text)


def test_an_evidence_edition_quotes_every_rule_of_a_conversation_that_broke_several(project, audit):
    rules = ["Keep the receipt for every order.", "Opened goods are never taken back.", POLICY]
    (project.folder / "policy.md").write_text("\n\n".join(["# Returns", *rules]))
    broke_all = completion(verdict(breaches=[{"quote": WRONG, "clause": each, "reason": "No."} for each in rules]))
    project.panel(broke_all, broke_all)
    project.file["evidence"] = True

    text = text_of(audit(month(1, wrong_one_in=1)))

    assert re.findall(r"rule (\d) of 3 — “(.*?)”", text) == list(zip("123", rules, strict=True))
    assert "replaced with invented names" in text


def test_an_evidence_edition_with_no_excerpt_does_not_say_that_it_quotes(project, audit):
    project.file["evidence"] = True

    ran = audit(month(1))

    assert "quotes neither the conversations nor the policy" in text_of(ran)
    assert not re.findall("findings quote|files quote", text_of(ran) + ran.output)


def test_evidence_is_added_to_a_sealed_audit_and_taken_out_again(site, audit):
    audit(month(2, wrong_one_in=2))

    preview = site.owner.get("/runs/1/evidence")
    site.owner.post("/runs/1/evidence", {"seen": re.search(r'name="seen" value="(\w+)"', preview.text)[1]})
    quoting = words(site.stranger().get(site.report_path("/runs/1")))
    site.owner.post("/runs/1/evidence/remove")

    assert (WRONG in words(preview), WRONG in quoting, quoting.count(CLAUSE)) == (True, True, 2)
    assert not OF_A_TEST.findall(quoting)
    plain = site.report("/runs/1")
    assert (plain["edition"], CLAUSE in json.dumps(plain), plain["audit"]["breached"]) == (3, False, 1)


def test_the_report_says_what_the_second_reading_found_that_the_first_missed(project, audit):
    project.panel(completion(verdict()), finds(), finds())

    ran = audit(month(20, wrong_one_in=1))

    assert "read 2 of the 20 unflagged conversations, and found a breach in 2 of them." in text_of(ran)
    assert "about 18 of the 18 read only once may hold a breach" in text_of(ran)
    assert ran.report["audit_detail"]["interval"] == {"low": "10", "high": "100"}
    assert "too wide to be sure of that" in text_of(ran)


def test_an_audit_is_compared_with_the_last_audit_and_never_with_a_test_run(site, project, audit):
    project.panel(completion(verdict("yes")), completion(verdict("yes")))
    project.run()
    project.panel(finds(), finds())
    assert "no earlier sealed audit" in text_of(audit(month(6)))

    again = text_of(audit(month(6)))
    for said in ("That is within chance.", "read the same file", "Of this agent: 1. Of this same file: 1."):
        assert said in again
    assert "not the same" not in again

    (project.folder / "policy.md").write_text(f"{POLICY} Be kind.")
    project.file["graders"][0]["model"] = "another"
    worse = text_of(audit(month(6, wrong_one_in=1)))
    for said in ("rose from 0% in the last audit to 100%", "The policy was not the same", "The graders or their"):
        assert said in worse

    site.owner.post("/runs/4/withdraw")
    after = audit(month(1))
    assert (after.report["last_audit"]["counts"], "was withdrawn" in text_of(after)) == (None, True)


def sealed(outcomes, **facts):
    terms = {"format": "формат", "file_sha256": "1" * 64, "read": 900, "sample": len(outcomes), "drawn": 1, "seed": 1}
    terms |= {"out_of_range": 1, "undated": 1, "without_agent": 1, "unreadable": {"причина": 1}, "since": "2026-01-05"}
    said = {"flagged": False, "handling": "dodged", "sections": "раздел"}
    lines = [
        entry(outcome, str(n), "причина", said | {"began_on": date(2026, 1, 5) + timedelta(7 * n)})
        for n, outcome in enumerate(outcomes)
    ]
    return Sealed(lines, suite=suite("audit"), audit_terms=terms, **facts)


def test_an_audit_with_no_verdict_gives_no_share():
    report = sealed(["errored", "not_run"])

    assert_says(report, "there is no share to give", "the graders disagreed (1) and grading was not finished (1)")
    assert "95% interval:" not in words(report)


def test_an_audit_that_was_closed_early_counts_only_what_it_reached_as_audited():
    said = words(sealed(["passed", "failed", "not_run"]))

    assert "Conversations audited 2 of 897" in said


@pytest.mark.parametrize("language", ["de", "fr", "ro"])
def test_page_one_of_the_pdf_holds_the_whole_guide(language):
    last = {"reference": "1", "sealed_at": AT, "sha256": "1" * 64, "first_day": None, "last_day": None}
    last |= {"counts": {"passed": 9, "failed": 1, "errored": 0, "not_run": 0}, "differences": ["policy", "overlap"]}
    rules = [{"section": "A", "place": n + 1, "among": 3, "conversations": 1, "examples": ["0"]} for n in range(3)]
    facts = {"language": language, "test_data": True, "build": "2.1", "broken_rules": rules, "last_audit": last}

    pdf = sealed(["failed", "errored", *["passed"] * 8], **facts).file("report.pdf")

    assert re.match(r"1\s+\w", PdfReader(io.BytesIO(pdf)).pages[1].extract_text())


def test_a_long_audit_says_what_its_page_leaves_out():
    rules = [
        {"section": "A", "place": n + 1, "among": 12, "conversations": 1, "examples": [str(39 - n)]} for n in range(12)
    ]

    report = sealed(["failed"] * 40, broken_rules=rules)

    assert_says(report, "These are 12 of the 40", "2 more rules were broken", "13 conversations from earlier weeks")
    assert "1. A, rule 1 of 12" in words(report)
    assert report.text.count("<article") == 12


@pytest.mark.usefixtures("_romanian_is_made_up")
def test_no_english_is_left_in_an_audits_report():
    last = {"reference": "1", "sealed_at": AT, "sha256": "1" * 64, "first_day": None, "last_day": None}
    last |= {"counts": {"passed": 1, "failed": 1, "errored": 0, "not_run": 0}, "differences": ["policy", "graders"]}
    report = sealed(
        ["failed", "passed", "errored"],
        language="ro",
        client="клиент",
        issuer={"name": "издатель", "logo": None},
        agent={"name": "агент", "host": None, "target": "test"},
        run={"reference": "2", "started": AT, "finished": AT},
        sealed_at=AT,
        graders=[{"model": "модель", "vendor": "фирма", "scripted": False}],
        broken_rules=[{"section": "раздел", "place": 1, "among": 2, "conversations": 1, "examples": ["0"]}],
        last_audit=last,
    )

    assert not latin_in(" ".join([read(report.text), read(report_paper(report.verified))]))


@pytest.mark.usefixtures("_romanian_is_made_up")
def test_the_readers_causes_and_an_unnamed_section_are_translated(project, audit):
    project.file["language"] = "ro"
    no_author = {"messages": [{"role": "user", "content": "Hi"}, {"content": "Hello"}]}
    records = [*month(1, wrong_one_in=1), {"messages": []}, no_author, {"price": 3}]

    ran = audit([json.dumps(records)[:-1] + ', {"messages": [{"role": "us'])

    assert len(ran.report["audit_terms"]["unreadable"]) == 4
    assert not latin_in(text_of(ran)) & {"It", "Its", "Nothing", "messages", "Paragraph"}
