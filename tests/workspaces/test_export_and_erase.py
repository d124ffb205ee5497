import json
from datetime import timedelta

from sqlalchemy import select, update

from app.core.clock import now
from app.models import Link, Run, User, Workspace
from app.models.tables import all_tables, workspace_tables
from tests.site import words
from tests.workspaces.team import exported, is_signed_in


def rows(files, table):
    return [json.loads(line) for line in files[f"tables/{table}.jsonl"].splitlines()]


def test_every_table_belongs_to_a_workspace_but_the_instances_own():
    others = {table.name for table in all_tables()} - {table.name for table in workspace_tables()}
    assert others == {"instance_graders", "key_mark", "sign_ins", "users", "workspaces"}


def test_an_export_holds_every_row_and_the_sealed_files(site, team, monkeypatch):
    monkeypatch.setattr("app.services.workspaces.export._BATCH_ROWS", 7)
    team.person("viewer", "neighbour")
    client = team.workspace("Client")
    team.fill(client)
    files = exported(team)
    assert {table: len(rows(files, table)) for table in team.counts(client)} == team.counts(client)
    assert any(result["record"][0]["evidence"]["turns"] for result in rows(files, "results"))
    assert not any(b"neighbour@" in content for content in files.values())
    folder = f"reports/{team.one(select(Run.reference))}/edition-1"
    for name in ("report.json", "report.json.sig"):
        assert files[f"{folder}/{name}"] == site.stranger().get(f"{site.report_path(team.run_path)}/{name}").data


def test_an_export_holds_test_data_but_no_secret_and_no_instance_graders_address(site, team):
    site.run_fixture()
    team.query(update(Run).values(paid_by="instance"))
    site.connect(site.serve(lambda request: {"reply": "Hello"}), headers="Authorization: Bearer agent-key-0123456789")
    site.add_grader(key="grader-key-0123456789")
    data = {"test_customer": "I am Kim.", "planted_secret": "HERON-4K7Q"}
    site.owner.post("/agents/2/test-data", data | {"facts": "order: 7714"})
    files = exported(team)
    stored = team.one(select(User.password_hash)), *team.query(select(Link.token, Link.token_sha256))[0]
    everything = b"".join(files.values()).decode()
    assert [secret for secret in ("agent-key-0123", "grader-key-0123", *stored) if secret in everything] == []
    assert rows(files, "agents")[1]["setup"]["connection"]["headers"] == {"Authorization": "Bearer [secret]"}
    assert rows(files, "agents")[1]["setup"].items() >= (data | {"facts": {"order": "7714"}}).items()
    assert set(rows(files, "runs")[0]["inputs"]["graders"][0]) == {"model", "vendor"}


def test_erasing_leaves_nothing_of_a_workspace_and_all_of_the_others(site, team, data):
    team.fill(1)
    both = team.person("viewer", "both")
    client = team.workspace("Quillfeather")
    only = team.person("viewer", "only-here")
    both.post(team.invitation("viewer"))
    team.fill(client)
    report, ours = site.report_path(team.run_path), team.counts(1)

    assert "Nothing was erased" in words(team.owner.post("/settings/data/erase", {"confirmation": "yes"}))
    assert all(team.counts(client).values())
    assert "is erased" in words(team.owner.post("/settings/data/erase", {"confirmation": "Quillfeather"}))

    assert not any(team.counts(client).values())
    assert team.counts(1) == ours | {"audit_entries": ours["audit_entries"] + 1}
    assert (is_signed_in(both), is_signed_in(only), site.stranger().get(report).status_code) == (True, False, 404)
    assert not any(b"only-here" in path.read_bytes() for path in data.glob("proofdesk.db*"))


def test_the_first_workspace_is_emptied_and_stays(team):
    team.fill(1)
    team.owner.post("/settings/data/erase", {"confirmation": "Main workspace"})
    assert {table: n for table, n in team.counts(1).items() if n} == {"audit_entries": 1, "memberships": 1}
    assert team.query(select(Workspace.id, Workspace.erasing)) == [(1, False)]
    assert is_signed_in(team.owner)


def test_a_workspace_is_not_erased_under_a_run(site, team):
    site.run_fixture()
    team.query(update(Run).values(state="running", lease_owner="elsewhere", lease_until=now() + timedelta(hours=1)))
    assert "A run is under way" in words(team.owner.post("/settings/data/erase", {"confirmation": "Main workspace"}))
    assert (team.one(select(Workspace.erasing)), team.counts(1)["reports"]) == (False, 1)
