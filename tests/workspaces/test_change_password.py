import re

from tests.api.client import make_token
from tests.project import command
from tests.site import OWNER, words
from tests.workspaces.team import PASSWORD, is_signed_in, link_in

NEW = "another good password"


def test_a_change_needs_the_current_password_and_signs_other_browsers_out(team):
    person, laptop = team.person("viewer"), team.signed_in("viewer")
    refused = person.post("/settings/account/password", {"current_password": "wrong", "password": NEW})
    assert "not your current password" in words(refused)
    assert is_signed_in(laptop)
    person.post("/settings/account/password", {"current_password": PASSWORD, "password": NEW})
    browsers = person, laptop, team.signed_in("viewer"), team.signed_in("viewer", NEW)
    assert [is_signed_in(it) for it in browsers] == [True, False, False, True]


def test_an_admins_reset_link_works_once(site, team):
    admin, person = team.person("admin"), team.person("member")
    link, browser = link_in(admin.post(f"{team.member_path('member')}/reset")), site.stranger()
    assert "at least 10" in words(browser.post(link, {"password": "short"}))
    browser.post(link, {"password": NEW})
    assert [is_signed_in(it) for it in (browser, person, team.signed_in("member", NEW))] == [True, False, True]
    assert site.stranger().post(link, {"password": PASSWORD}).status_code == 404


def test_a_reset_lifts_the_pause_and_names_the_tokens_that_it_ends(site, team):
    make_token(team.person("member"), name="Nightly")
    browser, old = site.stranger(), {"email": "member@example.com", "password": "forgotten"}
    assert [browser.post("/sign-in", old).status_code for _ in range(21)] == [422] * 8 + [429] * 13
    link = link_in(issued := team.owner.post(f"{team.member_path('member')}/reset"))
    assert "revokes their API tokens" in words(issued)
    assert "revokes the API token “Nightly”" in words(browser.get(link))
    assert "revoked the API token “Nightly”" in words(browser.post(link, {"password": NEW}))
    assert is_signed_in(team.signed_in("member", NEW))


def test_a_new_address_needs_the_password_and_is_the_one_to_sign_in_with(team):
    person = team.person("viewer")
    for address, password, said in [
        ("kim@example.com", "wrong", "not your current password"),
        ("kim", PASSWORD, "Enter an email address"),
        (OWNER["email"].upper(), PASSWORD, "has an account already"),
    ]:
        refused = person.post("/settings/account/email", {"new_email": address, "confirm_password": password})
        assert (said in words(refused), f'value="{address}"' in refused.text) == (True, True)
    person.post("/settings/account/email", {"new_email": " Kim@Example.com", "confirm_password": PASSWORD})
    assert [is_signed_in(it) for it in (person, team.signed_in("kim"), team.signed_in("viewer"))] == [True, True, False]
    assert "Changed their email address from viewer@example.com" in words(team.owner.get("/settings/audit"))


def test_no_reset_link_is_made_for_an_account_that_reaches_further(team):
    admin, partner, shared = team.person("admin"), team.person("owner", "partner"), team.person("viewer")
    team.workspace("Another client")
    shared.post(team.invitation("viewer"))
    for issuer, name in [(admin, "viewer"), (admin, "partner"), (admin, "owner"), (partner, "owner"), (admin, "admin")]:
        response = issuer.post(f"{team.member_path(name)}/reset")
        assert (response.status_code, "/reset/" in response.text) == (422, False)
    team.switch(1)
    assert link_in(team.owner.post(f"{team.member_path('viewer')}/reset"))


def test_a_reset_link_dies_when_its_account_comes_to_reach_further(site, team):
    admin, joining, _ = team.person("admin"), team.person("viewer", "joining"), team.person("viewer", "rising")
    links = [link_in(admin.post(f"{team.member_path(name)}/reset")) for name in ("joining", "rising")]
    assert [site.stranger().get(link).status_code for link in links] == [200, 200]
    team.owner.post(f"{team.member_path('rising')}/role", {"role": "owner"})
    team.workspace("Another client")
    joining.post(team.invitation("viewer"))
    assert [site.stranger().post(link, {"password": NEW}).status_code for link in links] == [404, 404]


def test_the_command_resets_any_account(site, team):
    link = re.search(r"/reset/\S+", command("reset-password", OWNER["email"].upper()).output)[0]
    site.stranger().post(link, {"password": NEW})
    assert not is_signed_in(site.owner)
    assert "The command line" in words(team.signed_in("owner", NEW).get("/settings/audit"))
    unknown = command("reset-password", "nobody@example.com")
    assert (unknown.exit_code, "No account has" in unknown.output) == (2, True)
