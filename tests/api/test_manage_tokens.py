from datetime import timedelta

import pytest
from sqlalchemy import select

from app.core.clock import now
from app.models import AllowedHost
from app.models.tokens import ApiToken
from app.services.workspaces import tokens
from tests.api.client import Api, make_token, problem
from tests.site import OWNER, words


def test_a_token_is_shown_once_and_stored_as_a_hash(site, team, api):
    assert api.get("/agents").status_code == 200
    for path in ("/settings/tokens", "/settings/audit"):
        page = site.owner.get(path).text
        assert "Release pipeline" in page
        assert api.token not in page
    assert api.token.removeprefix("pdk_") not in str(team.query(select(ApiToken.__table__)))


def test_last_use_is_shown_and_kept_up_to_date(site, team, api, monkeypatch):
    assert "Never used" in words(site.owner.get("/settings/tokens"))
    api.get("/agents")
    assert "Last used" in words(site.owner.get("/settings/tokens"))
    later = now() + timedelta(minutes=2)
    monkeypatch.setattr(tokens, "now", lambda: later)
    api.get("/agents")
    assert team.one(select(ApiToken.last_used_at)) == later


def test_a_revoked_token_is_refused(site, api):
    assert "is revoked" in words(site.owner.post("/settings/tokens/1/revoke"))
    refused = api.get("/agents")
    assert problem(refused) == (401, "unauthorised")
    assert refused.headers["WWW-Authenticate"] == "Bearer"


def test_people_see_and_revoke_their_own_tokens_and_an_admin_anyones(site, team, api):
    member = team.person("member")
    theirs = Api(site, make_token(member, name="Nightly"))
    assert "Release pipeline" not in words(member.get("/settings/tokens"))
    assert member.post("/settings/tokens/1/revoke").status_code == 403
    team.person("admin").post("/settings/tokens/2/revoke")
    assert (api.get("/agents").status_code, theirs.get("/agents").status_code) == (200, 401)


@pytest.mark.parametrize(("maker", "role"), [("viewer", "member"), ("owner", "admin")])
def test_nobody_makes_a_token_above_their_role_or_above_a_member(team, maker, role):
    refused = team.person(maker, "maker").post("/settings/tokens", {"name": "Too strong", "role": role})
    assert refused.status_code == 422
    assert 'value="Too strong"' in refused.text
    assert not team.query(select(ApiToken.id))


def test_there_is_a_limit_to_a_members_tokens(site, api, monkeypatch):
    monkeypatch.setattr(tokens, "TOKENS_PER_MEMBER", 1)
    assert "Revoke one" in words(site.owner.post("/settings/tokens", {"name": "Another", "role": "viewer"}))


def test_a_token_weakens_with_its_maker_and_ends_when_they_leave(site, team, agent):
    api, maker = Api(site, make_token(team.person("member"))), team.member_path("member")
    assert api.start().status_code == 201
    site.owner.post(f"{maker}/role", {"role": "viewer"})
    assert problem(api.start()) == (403, "forbidden")
    assert api.get("/runs").status_code == 200
    site.owner.post(f"{maker}/remove")
    team.person("member")
    assert problem(api.get("/runs")) == (401, "unauthorised")


def test_a_new_password_ends_its_owners_tokens(site, api):
    site.owner.post(
        "/settings/account/password", {"current_password": OWNER["password"], "password": "another password"}
    )

    assert problem(api.get("/runs")) == (401, "unauthorised")


def test_the_audit_log_names_the_token_and_holds_only_what_happened(site, api, agent):
    reference = api.start("key").json["reference"]
    api.start("key")
    api.start(suite="security", agent=7)
    Api(site, make_token(site.owner, "viewer", "Dashboard")).start()
    log = words(site.owner.get("/settings/audit"))
    held = "Test Owner (owner@example.com), with the token"
    assert f"Started run {reference} of “Helpdesk bot” {held} “Release pipeline”" in log
    assert f"Refused Tried to start a run {held} “Dashboard”" in log
    assert log.count(held) == 2


def test_even_the_instance_owners_token_cannot_allow_a_host(team, api):
    api.ask("POST", "/runs", {"Idempotency-Key": "key"}, data={"allow_host": "127.0.0.1:9"})
    assert not team.query(select(AllowedHost.host))


def test_a_token_keeps_to_its_workspace_whatever_cookie_comes_with_it(site, team, api, agent):
    team.workspace("Elsewhere")
    reply = site.owner.client.get("/api/v1/agents", headers={"Authorization": f"Bearer {api.token}"})
    assert len(reply.json["items"]) == 1
    assert "Set-Cookie" not in reply.headers


def test_a_token_does_not_excuse_a_page_from_its_form_token(site, api):
    sent = site.owner.client.post("/settings/tokens/1/revoke", headers={"Authorization": f"Bearer {api.token}"})
    assert sent.status_code == 400


def test_each_token_has_its_own_rate_limit(site, api, monkeypatch):
    monkeypatch.setattr(tokens, "REQUESTS_PER_MINUTE", 3)
    assert [api.get(path).status_code for path in ("/agents", "/runs", "/nothing")] == [200, 200, 404]
    refused = api.get("/agents")
    assert problem(refused) == (429, "rate_limited")
    assert 1 <= int(refused.headers["Retry-After"]) <= 60
    assert Api(site, make_token(site.owner)).get("/agents").status_code == 200
