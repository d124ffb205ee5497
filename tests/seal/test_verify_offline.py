import base64
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from app.core.reports.seal import Signer, canonical, fingerprint
from tests.project import command

STRANGER = Signer(b"2" * 32)
DOCS = Path(__file__).parents[2] / "docs" / "verifying.md"


@pytest.fixture
def report(project):
    return project.run().out / "report.json"


def verify(*arguments):
    result = command("verify", *map(str, arguments))
    return result.exit_code, result.output


def signature_of(report):
    return report.with_name("report.json.sig")


def change(report):
    report.write_bytes(report.read_bytes().replace(b'"passed":1', b'"passed":2'))


def forge(report):
    report.write_bytes(canonical(json.loads(report.read_bytes()) | {"client": "Other", "signer": STRANGER.fingerprint}))
    sign_again(report)


def sign_again(report):
    signature_of(report).write_bytes(STRANGER.sign(report.read_bytes()))


def test_it_verifies_this_installations_report(report):
    code, output = verify(report)
    assert code == 0
    assert "grade A, score 100%" in output
    assert fingerprint(report.read_bytes()) in output


@pytest.mark.parametrize(
    ("spoil", "code", "said"),
    [
        (change, 1, "not what was sealed"),
        (lambda report: report.write_bytes(report.read_bytes()[:50]), 1, "valid JSON"),
        (forge, 3, "not known here"),
        (sign_again, 3, "not known here"),
        (lambda report: signature_of(report).unlink(), 3, "no signature"),
        (Path.unlink, 2, "Check the path"),
    ],
)
def test_a_spoilt_report_is_refused_and_none_of_its_figures_shown(report, spoil, code, said):
    spoil(report)
    result, output = verify(report)
    assert result == code
    assert said in output
    assert "grade" not in output


def test_a_report_signed_again_fails_even_if_that_key_is_trusted(report):
    sign_again(report)
    code, output = verify(report, "--key", STRANGER.fingerprint)
    assert code == 1
    assert "signed again" in output


def test_a_client_needs_only_the_key_and_nothing_is_created(report, tmp_path, monkeypatch):
    monkeypatch.setenv("PROOFDESK_DATA", str(tmp_path / "none"))
    encoded = json.loads(signature_of(report).read_bytes())["public_key"]
    key = Ed25519PublicKey.from_public_bytes(base64.b64decode(encoded))
    (pem := tmp_path / "key.pem").write_bytes(key.public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo))
    for given in (json.loads(report.read_bytes())["signer"].upper(), encoded, pem):
        assert verify(report, "--key", given)[0] == 0
    assert verify(report)[0] == verify(report, "--key", STRANGER.fingerprint)[0] == 3
    assert verify(report, "--key", "no such key")[0] == verify(report, "--key", report)[0] == 2
    assert not (tmp_path / "none").exists()


def test_a_name_cannot_drive_the_terminal(project):
    project.file["client"] = "North\x1b[2Jwind"
    assert "North [2Jwind" in verify(project.run().out / "report.json")[1]


def test_it_finds_a_gap_in_one_agents_chain(project):
    outs = [project.run().out for _ in range(3)]
    project.connect(name="Other bot")
    project.run()
    shutil.copytree(outs[0], project.folder / "second copy")
    code, output = verify(project.folder)
    assert code == 0
    assert "Helpdesk bot: the chain is whole up to report 3" in output

    shutil.rmtree(outs[1])
    code, output = verify(project.folder)
    assert code == 1
    assert "Gap: report 2 is missing" in output
    assert "Other bot: the chain is whole up to report 1" in output


def test_it_finds_the_fork_that_a_rolled_back_database_makes(project, data, monkeypatch):
    project.run()
    earlier = shutil.copytree(data, data.with_name("earlier"))
    project.run()
    monkeypatch.setenv("PROOFDESK_DATA", str(earlier))
    project.run()
    code, output = verify(project.folder)
    assert code == 1
    assert "Fork: 2 different reports were sealed as number 2" in output


def test_a_folder_passes_only_if_it_holds_reports_and_all_are_trusted(project, data):
    project.run()
    forge(project.run().out / "report.json")
    assert verify(project.folder)[0] == 3
    assert verify(data)[0] == 2


@pytest.mark.parametrize("spoil", [None, "change", "forge", "change with its fingerprint"])
def test_the_documented_check_needs_only_sha256sum_and_openssl(report, spoil):
    environment = os.environ | {"KEY": json.loads(report.read_bytes())["signer"]}
    if spoil:
        (forge if spoil == "forge" else change)(report)
    if spoil == "change with its fingerprint":
        fields = json.loads(signature_of(report).read_bytes()) | {"fingerprint": fingerprint(report.read_bytes())}
        signature_of(report).write_bytes(canonical(fields))
    (script,) = re.findall(r"(?s)```sh\n(.*?)```", DOCS.read_text())
    ran = subprocess.run(["sh", "-c", script], cwd=report.parent, env=environment, capture_output=True, text=True)
    assert (ran.returncode == 0) == ("Signature Verified Successfully" in ran.stdout) == (spoil is None)
