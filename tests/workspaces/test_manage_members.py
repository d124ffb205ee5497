from sqlalchemy import func, select

from app.models import Membership, OneTimeLink, User
from tests.site import OWNER, words
from tests.workspaces.team import PASSWORD, is_signed_in

NEWCOMER = {"name": "Newcomer", "email": "new@example.com", "password": PASSWORD}


def role_of(team, name, workspace_id=1):
    return team.one(select(Membership.role).filter_by(id=int(team.member_path(name, workspace_id).split("/")[-1])))


def test_an_invitation_works_once_and_gives_its_role(site, team):
    link, newcomer = team.invitation("viewer"), site.stranger()
    taken = newcomer.post(link, NEWCOMER | {"email": OWNER["email"]})
    assert "has an account already" in words(taken)
    assert 'value="Newcomer"' in taken.text
    assert "You have joined" in words(newcomer.post(link, NEWCOMER | {"role": "owner"}))
    assert role_of(team, "new") == "viewer"
    assert site.stranger().post(link, NEWCOMER | {"email": "late@example.com"}).status_code == 404


def test_an_invitation_changes_nothing_for_someone_who_is_in_already(team):
    viewer = team.person("viewer")
    assert "in this workspace already" in words(viewer.post(team.invitation("admin")))
    assert role_of(team, "viewer") == "viewer"


def test_a_withdrawn_invitation_is_dead(site, team):
    link = team.invitation("member")
    team.owner.post(f"/settings/members/invitations/{team.one(select(OneTimeLink.id))}/withdraw")
    assert site.stranger().get(link).status_code == 404


def test_nobody_raises_anyone_above_themselves_or_touches_someone_higher(team):
    admin, _, _ = team.person("admin"), team.person("viewer"), team.person("owner", "partner")
    for path, form in [
        ("/settings/members", {"invitee": "Me again", "role": "owner"}),
        (f"{team.member_path('admin')}/role", {"role": "owner"}),
        (f"{team.member_path('viewer')}/role", {"role": "owner"}),
        (f"{team.member_path('viewer')}/role", {"role": "instance"}),
        (f"{team.member_path('partner')}/role", {"role": "viewer"}),
        (f"{team.member_path('partner')}/remove", {}),
    ]:
        assert admin.post(path, form).status_code == 422
    admin.post(f"{team.member_path('viewer')}/role", {"role": "admin"})
    assert [role_of(team, name) for name in ("admin", "viewer", "partner")] == ["admin", "admin", "owner"]


def test_the_last_owner_stays(team):
    client = team.workspace("Client")
    partner = team.person("owner", "partner")
    assert partner.post(f"{team.member_path('owner', client)}/remove").status_code == 422
    assert team.owner.post(f"{team.member_path('owner', client)}/remove").status_code == 200
    for deed in ("remove", "role"):
        refused = partner.post(f"{team.member_path('partner', client)}/{deed}", {"role": "admin"})
        assert "keeps its last owner" in words(refused)


def test_the_instances_owner_cannot_be_locked_out(team):
    for person in (team.person("owner", "partner"), team.owner):
        assert "stays an owner" in words(person.post(f"{team.member_path('owner')}/remove"))


def test_someone_lowered_or_removed_cannot_return_by_their_own_invitation(site, team):
    links = [team.invitation("admin", by=team.person("admin", name)) for name in ("lowered", "removed")]
    team.owner.post(f"{team.member_path('lowered')}/role", {"role": "viewer"})
    team.owner.post(f"{team.member_path('removed')}/remove")
    assert [site.stranger().get(link).status_code for link in links] == [404, 404]


def test_an_account_goes_with_its_last_membership(team):
    removed, leaving = team.person("member"), team.person("admin")
    team.owner.post(f"{team.member_path('member')}/remove")
    leaving.post(f"{team.member_path('admin')}/remove")
    assert (is_signed_in(removed), is_signed_in(leaving)) == (False, False)
    assert team.one(select(func.count(User.id))) == 1


def test_anyone_but_the_last_owner_can_leave(team):
    leave, viewer = "/settings/workspaces/leave", team.person("viewer")
    team.workspace("Client")
    viewer.post(team.invitation("viewer"))
    assert "keeps its last owner" in words(team.owner.post(leave))
    assert "You have left Client." in words(viewer.post(leave))
    assert "Left the workspace" in words(team.owner.get("/settings/audit"))
    assert "your account is deleted" in words(viewer.post(leave))
    assert team.one(select(func.count(User.id))) == 1
