import base64
import io
import subprocess
from datetime import timedelta
from zipfile import ZipFile

import pytest
from sqlalchemy import select, update

from app.core.clock import now
from app.core.errors import InputError
from app.models.reports import Timestamp
from app.reports.timestamps import query_for
from app.settings import Settings
from jobs import periodic
from tests.api.client import Api, make_token
from tests.project import command
from tests.removal.test_erase import erase
from tests.reports.sealed import change
from tests.servers import HANG_UP, Reply
from tests.site import words
from tests.workspaces.team import Team

CONFIG = """[tsa]
default_tsa = ours
[ours]
serial = serial
signer_digest = sha256
default_policy = 1.2.3.4
"""


class Authority:
    """`openssl ts`, with a root of its own."""

    def __init__(self, folder):
        self.folder, self.root = folder, folder / "root.pem"
        new = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
        for name in ("root", "other"):
            self.openssl(f"{new} -subj /CN={name} -keyout {name}.key -out {name}.pem")
        self.openssl(
            f"{new} -subj /CN=Stamps -keyout stamps.key -out stamps.pem -CA root.pem -CAkey root.key "
            "-addext extendedKeyUsage=critical,timeStamping"
        )

    def openssl(self, arguments):
        return subprocess.run(["openssl", *arguments.split()], cwd=self.folder, capture_output=True, check=True).stdout

    def reply(self, query, digests="sha256"):
        (self.folder / "ts.cnf").write_text(f"{CONFIG}digests = {digests}\n")
        (self.folder / "query").write_bytes(query)
        # With the chain, the certificates are not in DER's order, as with many public authorities.
        return self.openssl(
            "ts -reply -config ts.cnf -queryfile query -signer stamps.pem -inkey stamps.key -chain root.pem"
        )


@pytest.fixture(scope="module")
def authority(tmp_path_factory):
    return Authority(tmp_path_factory.mktemp("authority"))


@pytest.fixture(autouse=True)
def server(authority, serve, monkeypatch):
    server = serve(lambda request: authority.reply(request.body))
    monkeypatch.setenv("PROOFDESK_TIMESTAMP_URL", f"http://ours:s3cret@{server.host}/tsr")
    # The tests call the job themselves.
    monkeypatch.delitem(periodic.EVERY_SECONDS, periodic.timestamp)
    return server


def verify(*arguments):
    result = command("verify", *map(str, arguments))
    return result.exit_code, " ".join(result.output.split())


def test_a_run_writes_a_timestamp_that_openssl_and_verify_accept(project, authority, server, monkeypatch):
    out = project.run().out
    report, stamp, trusting = out / "report.json", out / "report.json.tsr", f"--authority={authority.root}"
    assert b"OK" in authority.openssl(f"ts -verify -data {report} -in {stamp} -CAfile root.pem")
    (request,) = server.requests
    assert request.headers["content-type"] == "application/timestamp-query"
    assert request.headers["authorization"] == f"Basic {base64.b64encode(b'ours:s3cret').decode()}"

    for given in (report, out):
        code, output = verify(given)
        assert (code, "said to be by Stamps" in output, "does not prove its time" in output) == (0, True, True)
        code, output = verify(given, trusting)
        assert (code, "Z, by Stamps" in output, "proves that the report existed" in output) == (0, True, True)
    assert verify(report, f"--authority={authority.folder / 'other.pem'}")[0] == 3
    assert verify(report, f"--authority={report}")[0] == verify(report, "--authority=nowhere.pem")[0] == 2

    genuine = stamp.read_bytes()
    year = genuine.index(b"\x18\x0f20") + 2
    backdated = genuine[:year] + b"19" + genuine[year + 2 :]
    bad_signature = genuine[:-1] + bytes([genuine[-1] ^ 1])
    for spoilt in (authority.reply(query_for("ab" * 32)), backdated, bad_signature, genuine[:-1], b""):
        stamp.write_bytes(spoilt)
        assert verify(report)[0] == verify(report, trusting)[0] == 1
    stamp.unlink()
    assert (verify(report)[0], verify(report, trusting)[0]) == (0, 3)

    stamp.write_bytes(genuine)
    monkeypatch.delenv("PROOFDESK_TIMESTAMP_URL")
    assert command("run", project.write(), "--out", str(out)).exit_code == 0
    assert (stamp.exists(), len(server.requests)) == (False, 1)


def test_an_outage_delays_only_the_timestamp(site, shared, authority, server):
    def ask_again(handler, due=True):
        server.handler = handler
        if due:
            change(site, update(Timestamp).where(Timestamp.reply.is_(None)).values(due_at=now() - timedelta(seconds=1)))
        with site.app.app_context():
            periodic.timestamp()

    working, server.handler = server.handler, HANG_UP
    ran, api = shared.run().ran, Api(site, make_token(site.owner))
    address, name = f"{shared.link}/report.json.tsr", "report.json.tsr"
    assert (ran.code, "no timestamp yet" in ran.output, (ran.out / name).exists()) == (0, True, False)
    assert "s3cret" not in ran.output + shared.card
    assert "has not given this report its timestamp yet" in words(shared.open(address))
    assert api.get(f"/runs/1/exports/{name}").json["error"]["code"] == "no_timestamp"
    assert name not in shared.open(shared.link).text + api.get("/runs/1").text

    ask_again(working, due=False)
    assert len(server.requests) == 1
    for handler, problem in [
        (Reply(status=503), "answered with status 503"),
        (b"<html>", "not with an RFC 3161 timestamp of this report"),
        (authority.reply(query_for("ab" * 32)), "not with an RFC 3161 timestamp of this report"),
        (lambda request: authority.reply(request.body, "sha512"), "refused: “Message digest algorithm is not"),
    ]:
        ask_again(handler)
        assert problem in shared.card
        assert shared.open(address).status_code == 404

    ask_again(working)
    (ran.out / name).write_bytes(stamp := shared.open(address).data)
    assert verify(ran.out / "report.json", f"--authority={authority.root}")[0] == 0
    assert all(name in each.text for each in (shared.open(shared.link), site.owner.get("/runs/1"), api.get("/runs/1")))
    assert "not come yet" not in shared.card
    exported = ZipFile(io.BytesIO(site.owner.post("/settings/data/export").data))
    assert exported.read(f"reports/{ran.report['run']['reference']}/edition-1/{name}") == stamp

    server.handler = HANG_UP
    shared.project.run()
    site.owner.post("/runs/2/withdraw")
    asked = len(server.requests)
    ask_again(working)
    assert len(server.requests) == asked

    shared.press("withdraw")
    assert shared.open(address).status_code == 410
    erase(site, "/agents/1/erase", "Helpdesk bot")
    assert Team(site).query(select(Timestamp.id)) == []


@pytest.mark.parametrize("url", ["stamps.example", "https://ours:s3cret@", "http://stamps.example:port"])
def test_a_bad_address_is_refused_at_the_start_and_not_repeated(url):
    with pytest.raises(InputError, match="PROOFDESK_TIMESTAMP_URL") as refused:
        Settings(timestamp_url=url)
    assert "s3cret" not in str(refused.value)
