import re

import pytest

from tests.operations.store import rows
from tests.site import OWNER

PUBLIC = "https://desk.example"
FORWARDED = {"X-Forwarded-For": "203.0.113.9", "X-Forwarded-Proto": "https", "X-Forwarded-Host": "desk.example"}


@pytest.fixture
def configured(request, data, monkeypatch):
    def site(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(f"PROOFDESK_{name.upper()}", value)
        return request.getfixturevalue("site")

    return site


def sign_in(site, headers, peer="127.0.0.1", **form):
    client = site.app.test_client(use_cookies=False)
    client.environ_base["REMOTE_ADDR"] = peer
    page = client.get("/sign-in", headers=headers)
    token = re.search(r'name="csrf_token" value="([^"]+)"', page.text)[1]
    headers = {"Cookie": page.headers["Set-Cookie"].partition(";")[0], "Referer": f"{PUBLIC}/sign-in"} | headers
    return client.post("/sign-in", data=OWNER | {"csrf_token": token} | form, headers=headers)


def last_address():
    return rows("SELECT address FROM audit_entries ORDER BY id DESC LIMIT 1")[0][0]


def secured(response):
    assert response.status_code == 302
    return "; Secure" in response.headers["Set-Cookie"], "Strict-Transport-Security" in response.headers


def test_forwarded_headers_count_for_nothing_until_the_proxy_is_trusted(configured, caplog):
    site = configured(trusted_proxies="10.0.0.0/8")

    assert (secured(sign_in(site, FORWARDED)), last_address()) == ((False, False), "127.0.0.1")
    assert caplog.text.count("add it to PROOFDESK_TRUSTED_PROXIES") == 1
    assert (secured(sign_in(site, FORWARDED, "10.1.1.1")), last_address()) == ((True, True), "203.0.113.9")


def test_the_visitor_is_the_nearest_address_that_is_no_proxy(configured):
    site = configured(trusted_proxies="127.0.0.1,10.0.0.0/8")
    for hops, visitor in {
        "192.0.2.1, 203.0.113.9, 10.1.1.1": "203.0.113.9",
        "203.0.113.9:4711": "203.0.113.9",
        "[2001:db8::1]:4711": "2001:db8::1",
        "2001:db8::1": "2001:db8::1",
        "192.0.2.1, unknown": "127.0.0.1",
        "": "127.0.0.1",
    }.items():
        sign_in(site, FORWARDED | {"X-Forwarded-For": hops})
        assert last_address() == visitor


def test_each_visitor_has_a_rate_limit_of_their_own(configured):
    site = configured(trusted_proxies="127.0.0.1")
    for n in range(20):
        sign_in(site, FORWARDED | {"X-Forwarded-For": f"192.0.2.{n}, 203.0.113.9"}, email=f"{n}@example.com")

    assert sign_in(site, FORWARDED).status_code == 429
    assert sign_in(site, FORWARDED | {"X-Forwarded-For": "203.0.113.10"}).status_code == 302


@pytest.mark.parametrize(
    ("settings", "headers"),
    [
        ({"trusted_proxies": "127.0.0.1"}, FORWARDED),
        ({"base_url": PUBLIC}, {"Host": "desk.example"}),
        ({"base_url": PUBLIC, "trusted_proxies": "127.0.0.1"}, {"X-Forwarded-For": "203.0.113.9"}),
    ],
)
def test_under_https_a_form_must_come_from_our_own_pages(configured, settings, headers):
    site = configured(**settings)

    assert secured(sign_in(site, headers)) == (True, True)
    assert sign_in(site, headers | {"Referer": "https://elsewhere.example/"}).status_code == 400


def test_links_to_copy_start_at_the_public_address_however_one_came_in(configured):
    site = configured(base_url=PUBLIC)
    run = site.run_fixture()
    invitation = site.owner.post("/settings/members", {"role": "viewer", "invitee": "A client"})

    assert f"{PUBLIC}{site.report_path(run)}" in site.owner.get(run).text
    assert f"{PUBLIC}/" in invitation.text
