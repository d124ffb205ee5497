import html
import re
from urllib.parse import urlsplit

from sqlalchemy import delete, func, select

from app.models import OneTimeLink, PolicyVersion, Workspace
from app.models.accounts import SignIn
from app.models.notifications import Channel
from app.models.tokens import ApiToken
from tests.site import OWNER, words
from tests.workspaces.team import form_token

POLICY = 'Refund <within> "30" days.\n\nNever in cash.'
OWN_PAGE = {"Origin": "http://localhost"}


def sign_in_on(page, client, **typed):
    """Fills in the page's form with its hidden fields, and sends it on after a 307, as a browser would."""
    hidden = re.findall(r'<input type="hidden" name="([^"]+)" value="([^"]*)"', page.text)
    form = {name: html.unescape(value) for name, value in hidden} | {"email": OWNER["email"]} | typed
    address = html.unescape(re.search(r'<form class="card"[^>]* action="([^"]+)"', page.text)[1])
    answer = client.post(address, data=form)
    if answer.status_code != 307:
        return answer
    return client.post(answer.location, data=form, headers=OWN_PAGE, follow_redirects=True)


def test_a_link_to_the_sign_in_page_sends_no_form(site):
    client = site.stranger().client
    answer = sign_in_on(client.get("/sign-in?next=/agents/fixture&resend=1"), client, password=OWNER["password"])
    assert (answer.status_code, answer.location) == (302, "/agents/fixture")


def test_a_form_sent_after_the_sign_in_ended_is_kept_and_saved_in_its_own_workspace(team):
    team.workspace("Client")
    client = team.owner.client
    form = {"csrf_token": form_token(team.owner.get("/")), "name": "Client & Sons", "link_days": 7, "retention_days": 9}
    client.delete_cookie("proofdesk")

    for foreign in ({"Origin": "https://other.example"}, {"Sec-Fetch-Site": "cross-site"}, {"Origin": "null"}):
        assert client.post("/settings/general", data=form, headers=foreign).location == "/sign-in"
    page = client.post("/settings/general", data=form, headers=OWN_PAGE)
    assert (page.status_code, "Client & Sons" in words(page)) == (401, True)
    page = sign_in_on(page, client, password="a mistake")
    assert "do not match" in words(page)
    assert "a mistake" not in page.text
    assert "The settings are saved" in words(sign_in_on(page, client, password=OWNER["password"]))
    assert team.query(select(Workspace.name).order_by(Workspace.id)) == [("",), ("Client & Sons",)]


def test_an_open_page_stays_as_it_is_and_works_again_after_a_sign_in_in_another_tab(team):
    team.owner.post("/agents/fixture")
    client, form = team.owner.client, {"csrf_token": form_token(team.owner.get("/")), "text": POLICY}
    team.query(delete(SignIn))

    typing = client.post("/agents/1/policy/preview", data=form, headers=OWN_PAGE | {"HX-Request": "true"})
    assert (typing.status_code, typing.headers.get("HX-Refresh")) == (401, None)
    team.owner.post("/sign-in", OWNER)
    for unproved in ({}, {"Origin": "https://other.example"}, OWN_PAGE | {"Sec-Fetch-Site": "same-site"}):
        assert client.post("/agents/1/policy/edit", data=form, headers=unproved).status_code == 400
    assert client.post("/agents/1/policy/edit", data=form, headers=OWN_PAGE).status_code == 302
    assert team.one(select(PolicyVersion.text).filter_by(number=2)).strip() == POLICY


def test_reloading_a_page_that_shows_a_new_secret_changes_nothing(site, team, serve):
    team.person("viewer")
    hook = serve({})
    channel = {"kind": "webhook", "name": "Hook", "url": hook.url, "events": "run.stopped", "allow_host": hook.host}
    stored = select(func.count(ApiToken.id)), select(OneTimeLink.token_sha256), select(Channel.destination)
    for path, form in [
        ("/settings/tokens", {"name": "Pipeline", "role": "viewer"}),
        ("/settings/members", {"invitee": "Kim", "role": "viewer"}),
        (f"{team.member_path('viewer')}/reset", {}),
        ("/settings/notifications/new", channel),
        ("/settings/notifications/1/secret", {}),
    ]:
        sent = site.owner.post(path, form, follow=False)
        assert sent.status_code == 302, path
        with site.owner.client.session_transaction() as cookie:
            carried = str(dict(cookie)) + sent.location
        secret = re.search(r'id="secret"[^>]* value="([^"]+)"', site.owner.get(sent.location).text)[1]
        before = list(map(team.query, stored))
        assert secret.rpartition("/")[2] not in carried + site.owner.get(sent.location).text
        assert list(map(team.query, stored)) == before


def test_a_tab_keeps_its_workspace_whatever_another_tab_does(team):
    def click(page, text):
        link = re.search(rf'href="([^"]+)"[^>]*>\s*{text}', page.text)[1]
        return team.owner.client.get(link, headers={"Referer": page.request.url}, follow_redirects=True)

    before_there_were_two = team.owner.get("/")
    client = team.workspace("Client")
    second = team.switch(client)
    for tab, workspace in [(before_there_were_two, 1), (second, client)]:
        for text in ("Guide", "Settings", "Members"):
            with team.owner.client.session_transaction() as cookie:
                cookie["workspace"] = client + 1 - workspace
            tab = click(tab, text)
            assert form_token(tab).endswith(f"~{workspace}"), text
        assert "aria-current" in re.search(r"<a[^>]*>Members", tab.text)[0]
    # A link that names a workspace opens no other in its place.
    team.switch(1)
    assert team.person("admin").get(f"/settings/members?{urlsplit(second.request.url).query}").status_code == 403
