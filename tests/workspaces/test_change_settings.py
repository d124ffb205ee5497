import base64
import io
import random

from PIL import Image
from sqlalchemy import select

from app.models import AllowedHost, Workspace
from tests.site import words

SETTINGS = {"name": "Agency", "link_days": "7", "retention_days": "90"}


def picture(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def upload(team, data):
    return team.owner.post("/settings/general", SETTINGS | {"logo": (io.BytesIO(data), "logo.png")})


def test_the_name_and_a_small_logo_are_sealed_into_new_reports(site, team):
    noise = Image.frombytes("RGB", (900, 400), random.Random(1).randbytes(900 * 400 * 3))
    upload(team, picture(noise, "JPEG", comment=b"taken at home"))
    issuer = site.report(site.run_fixture())["issuer"]
    logo = base64.b64decode(issuer["logo"])
    assert (issuer["name"], Image.open(io.BytesIO(logo)).format) == ("Agency", "PNG")
    assert len(logo) <= 30_000
    assert b"taken at home" not in logo
    assert team.query(select(Workspace.link_days, Workspace.retention_days)) == [(7, 90)]
    team.owner.post("/settings/general/logo/remove")
    assert team.one(select(Workspace.logo)) is None


def test_a_logo_that_cannot_be_used_is_refused_with_the_reason(team):
    whole = picture(Image.effect_noise((200, 200), 50))
    for data, reason in [
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a whole PNG"),
        (whole[: len(whole) // 2], "not a whole PNG"),
        (picture(Image.new("1", (6000, 6000))), "25 megapixels"),
    ]:
        assert reason in words(upload(team, data))
    assert team.one(select(Workspace.logo)) is None


def test_a_wrong_period_is_named_and_what_was_typed_is_kept(team):
    for days, complaint in {"0": "at least 1", "": "a whole number", "99999": "at most 3650"}.items():
        response = team.owner.post("/settings/general", SETTINGS | {"retention_days": days})
        assert f"The retention period must be {complaint}" in words(response)
        assert 'value="Agency"' in response.text


def test_only_the_instances_owner_allows_a_private_host_and_an_admin_can_remove_it(site, team):
    admin, server = team.person("admin"), site.add_grader()
    assert server.host in words(admin.get("/settings/general"))
    admin.post(f"/settings/general/hosts/{team.one(select(AllowedHost.id))}/remove")
    form = {"url": f"{server.url}/v1", "model": "judge", "vendor": "any"}
    assert "once the instance's owner has allowed it" in words(admin.post("/graders/new/test", form))
    assert admin.post("/graders/new/test", form | {"allow_host": server.host}).status_code == 403
    assert not server.requests


def test_the_instances_owner_allows_a_private_host_ahead_of_its_use(site, team, serve):
    agent = serve({"reply": "Hello"})
    team.workspace("Client")
    for typed in ("localhost", "two words:80", "localhost:99999", ""):
        refused = site.owner.post("/settings/general/hosts", {"host": typed})
        assert ("a name and a port" in words(refused), f'value="{typed}"' in refused.text) == (True, True)
    assert f"{agent.host} is allowed." in words(site.owner.post("/settings/general/hosts", {"host": f"{agent.url}/x"}))
    assert "is allowed already" in words(site.owner.post("/settings/general/hosts", {"host": agent.host}))
    form = site.connection_form(agent, allow_host="")
    assert site.owner.post("/agents/new", form).status_code == 200
    team.switch(1)
    assert "private network" in words(site.owner.post("/agents/new", form))
