import io
import json

import pytest
from pypdf import PdfWriter

from app.core.reports.seal import Signer
from app.reports.exports import pdf_renderer
from app.reports.loading import load_report
from app.reports.page import report_paper
from app.reports.pdf_signature import MARK, signed_pdf
from tests.project import command
from tests.reports.sealed import SAMPLES, SIGNER, Sealed, entries

NAMES = ("report.json", "report.json.sig")
FORMAT_1 = [(SAMPLES / "format-1" / name).read_bytes() for name in NAMES]
FORMAT_1_KEY = json.loads(FORMAT_1[0])["signer"]
STRANGER = Signer(b"2" * 32)


@pytest.fixture(scope="module")
def report():
    return Sealed(entries(passed=1))


@pytest.fixture(scope="module")
def pdf(report):
    return report.file("report.pdf")


@pytest.fixture
def verify(tmp_path, monkeypatch):
    """On a computer with no installation."""
    monkeypatch.setenv("PROOFDESK_DATA", str(tmp_path / "none"))

    def check(contents, keys=(SIGNER.fingerprint, FORMAT_1_KEY, STRANGER.fingerprint)):
        (tmp_path / "copy.pdf").write_bytes(contents)
        result = command("verify", str(tmp_path / "copy.pdf"), *(f"--key={key}" for key in keys))
        return result.exit_code, result.output

    return check


def saved(writer):
    writer.write(file := io.BytesIO())
    return file.getvalue()


def other_pages(*attachments):
    writer = PdfWriter()
    writer.add_blank_page(100, 100)
    for name, contents in attachments:
        writer.add_attachment(name, contents)
    return saved(writer)


def test_the_pdf_holds_as_it_is_and_with_no_byte_changed_added_or_removed(pdf, verify):
    code, output = verify(pdf)
    assert (code, "Every byte of this PDF" in output, "1 passed, 0 failed" in output) == (0, True, True)
    assert verify(pdf, keys=[])[0] == 3

    line, end = pdf.index(MARK), pdf.rindex(b"\nstartxref")
    for at in (0, 11, len(pdf) // 2, line, line + 5, line + 30, end - 1, end, end + 12, len(pdf) - 1):
        changed = pdf[:at] + bytes([pdf[at] ^ 1]) + pdf[at + 1 :]
        for spoilt in (changed, pdf[:at] + b" " + pdf[at:], pdf[:at] + pdf[at + 1 :]):
            assert verify(spoilt)[0] == 1, at
    without = pdf[:line] + pdf[end:]
    capitals = pdf[: line + len(MARK)] + pdf[line + len(MARK) : end].upper() + pdf[end:]
    moved = without[:8] + pdf[line:end] + without[8:]
    for spoilt in (pdf + b"\n", pdf[:end] + pdf[line:], without, capitals, moved, signed_pdf(without, STRANGER)):
        assert verify(spoilt)[0] == 1
    assert verify(saved(PdfWriter(clone_from=io.BytesIO(pdf))))[0] == 1


def test_other_pages_do_not_pass_with_a_reports_attachments(report, pdf, verify):
    forged = other_pages(*((name, report.file(name)) for name in NAMES))
    code, output = verify(forged)
    assert (code, "lacks the signature" in output, "grade" in output) == (1, True, False)
    line, at = pdf[pdf.index(MARK) : pdf.rindex(b"\nstartxref")], forged.rindex(b"\nstartxref")
    assert verify(forged[:at] + line + forged[at:])[0] == 1


def test_a_pdf_from_before_they_were_signed_is_checked_by_its_attachments_and_says_so(verify):
    genuine, signature = zip(NAMES, FORMAT_1, strict=True)
    code, output = verify(other_pages(genuine, signature))
    assert (code, "visible pages were not checked" in output, "Every byte" in output) == (0, True, False)

    changed = "report.json", genuine[1].replace(b'"errored":0', b'"errored":1', 1)
    assert verify(other_pages(changed, signature))[0] == verify(other_pages(genuine, changed, signature))[0] == 1
    assert verify(other_pages(genuine))[0] == 3
    assert verify(other_pages())[0] == verify(b"%PDF-1.7 and no more")[0] == 2

    # Today's PDF of that old report, with its signature taken out.
    assert verify(pdf_renderer()(load_report(*FORMAT_1, {FORMAT_1_KEY}), None))[0] == 1


def test_the_pdf_gives_the_seal_checks_address_only_if_there_is_a_public_one(report):
    address = "https://proofdesk.example/verify"
    paper = report_paper(report.verified, "https://proofdesk.example")
    assert f'<a href="{address}?fingerprint={report.sha256}">{address}</a>' in paper
    paper = report_paper(report.verified, None)
    assert ("ask its issuer for the address" in paper, "/verify?" in paper) == (True, False)
    assert report.text.count(f'<a href="/verify?fingerprint={report.sha256}">Check the seal</a>') == 2
