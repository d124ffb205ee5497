import hashlib
import re
from datetime import timedelta

import pytest
from sqlalchemy import text, update

from app.core.clock import now
from app.models import Link, Workspace
from app.reports.exports import MEDIA_TYPES
from tests.operations.tampering import allow_tampering
from tests.reports.sealed import change, logo
from tests.site import words


def addresses(path):
    return [path, *(f"{path}/{name}" for name in MEDIA_TYPES)]


def test_a_stranger_gets_the_page_and_every_download_privately(site):
    change(site, update(Workspace).values(name="Harbour Assurance", logo=logo()))
    path = site.report_path(site.run_fixture())
    change(site, update(Workspace).values(name="Renamed", logo=None))
    page, sealed, *others = [site.stranger().get(address) for address in addresses(path)]

    assert hashlib.sha256(sealed.data).hexdigest() in words(page)
    assert "Prepared by Harbour Assurance" in words(page)
    assert 'src="data:image/png;base64,iVBOR' in page.text
    for_readers = set(addresses(path)[1:]) - {f"{path}/pull-request.md"}
    assert for_readers < set(re.findall(r'href="([^"]+)"', page.text))
    for response in (page, sealed, *others):
        assert response.status_code == 200
        assert response.headers["Cache-Control"] == "no-store"
        assert response.headers["Referrer-Policy"] == "no-referrer"
        assert "noindex" in response.headers["X-Robots-Tag"]
        assert "Set-Cookie" not in response.headers


@pytest.mark.parametrize(
    ("statement", "status", "message"),
    [
        (update(Link).values(withdrawn_at=now()), 410, "was withdrawn"),
        (update(Link).values(expires_at=now() - timedelta(seconds=1)), 410, "has expired"),
        (update(Link).values(token_sha256="another"), 404, "No report here"),
        (text("UPDATE reports SET body = :body").bindparams(body=b'{"grade":"A"}'), 409, "no longer matches its seal"),
    ],
)
def test_a_closed_link_stops_the_page_and_every_download_at_once(site, statement, status, message):
    path = site.report_path(site.run_fixture())
    client = site.stranger().get(f"{path}/report.json").json["client"]
    with site.app.app_context():
        allow_tampering("reports")
    change(site, statement)
    for address in addresses(path):
        response = site.stranger().get(address)
        assert response.status_code == status
        assert message in words(response)
        assert client not in response.text
        assert response.headers["Cache-Control"] == "no-store"
