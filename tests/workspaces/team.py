"""People and workspaces, made as an owner would make them, and a store with a row in every table."""

import io
import re
import secrets
from datetime import datetime
from types import SimpleNamespace
from zipfile import ZipFile

from sqlalchemy import JSON, func, insert, select

from app.core.clock import now
from app.models import Membership, User, Workspace, db
from app.models.base import Encrypted, Typed
from app.models.directory import Listing
from app.models.tables import workspace_tables
from jobs.runner import Runner
from tests.reports.sealed import suite

PASSWORD = "a long enough password"


def link_in(response):
    return re.search(r'id="secret"[^>]* value="http://[^/]+([^"]+)"', response.text)[1]


def form_token(response):
    return re.search(r'name="csrf_token" value="([^"]+)"', response.text)[1]


LISTING = Listing(
    **dict.fromkeys(["client", "agent", "issuer", "grade", "score", "applied", "confidence"], "made-up"),
    suite=suite("security"),
    sealed_at=now(),
    test_data=False,
)


class Team:
    def __init__(self, site):
        self.site, self.owner = site, site.owner

    def query(self, statement):
        with self.site.app.app_context():
            result = db.session.connection().execute(statement)
            rows = result.all() if result.returns_rows else None
            db.session.commit()
            return rows

    def one(self, statement):
        return self.query(statement)[0][0]

    def workspace(self, name):
        """Creates it, which takes the owner there."""
        assert self.owner.post("/settings/workspaces", {"name": name}).status_code == 200
        return self.one(select(Workspace.id).filter_by(name=name))

    def switch(self, workspace_id, person=None):
        return (person or self.owner).post("/settings/workspaces/switch", {"to": workspace_id})

    def invitation(self, role, by=None):
        return link_in((by or self.owner).post("/settings/members", {"invitee": "A colleague", "role": role}))

    def person(self, role, name=None):
        """Someone new in the owner's current workspace, signed in."""
        name, visitor = name or role, self.site.stranger()
        joined = visitor.post(
            self.invitation(role), {"name": name, "email": f"{name}@example.com", "password": PASSWORD}
        )
        assert joined.request.path == "/"
        return visitor

    def signed_in(self, name, password=PASSWORD):
        visitor = self.site.stranger()
        visitor.post("/sign-in", {"email": f"{name}@example.com", "password": password})
        return visitor

    def member_path(self, name, workspace_id=1):
        found = select(Membership.id).filter_by(workspace_id=workspace_id).join(User)
        return f"/settings/members/{self.one(found.where(User.email == f'{name}@example.com'))}"

    def counts(self, workspace_id):
        return {table.name: self._count(table, workspace_id) for table in workspace_tables()}

    def _count(self, table, workspace_id):
        return self.one(select(func.count()).where(table.c.workspace_id == workspace_id))

    def fill(self, workspace_id):
        """A sealed run in the owner's current workspace, and a made-up row in every table that this leaves empty."""
        self.site.runner.stop()
        self.site.runner = Runner(self.site.app)
        self.site.runner.start()
        self.run_path = self.site.run_fixture()
        # Jobs would take the made-up rows for work to do.
        self.site.runner.stop()
        self.site.runner = SimpleNamespace(stop=lambda: None)
        self.site.add_grader()
        self.invitation("viewer")
        self.site.owner.post(f"/agents/{self.newest(db.metadata.tables['agents'].c.id, workspace_id)}/policy/coverage")
        for table in workspace_tables():
            if not self._count(table, workspace_id):
                needed = [
                    c for c in table.c if not c.nullable and c.default is None and c is not table.autoincrement_column
                ]
                self.query(insert(table).values({c: self._made_up(c, workspace_id) for c in needed}))

    def newest(self, column, workspace_id):
        ours = [column.table.c.workspace_id == workspace_id] if "workspace_id" in column.table.c else []
        return self.one(select(func.max(column)).where(*ours))

    def _made_up(self, column, workspace_id):
        if column.name == "workspace_id":
            return workspace_id
        for key in column.foreign_keys:
            return self.newest(key.column, workspace_id)
        if isinstance(column.type, Encrypted):
            return column.type.schema.model_construct() if column.type.schema else "made-up"
        if isinstance(column.type, Typed):
            return LISTING
        if isinstance(column.type, JSON):
            return {}
        kind = getattr(column.type, "impl", column.type).python_type
        return {str: secrets.token_hex(8), datetime: now().replace(year=now().year + 1, day=1)}.get(kind) or kind()


def is_signed_in(visitor):
    return visitor.get("/", follow=False).status_code == 200


def exported(team):
    archive = ZipFile(io.BytesIO(team.owner.post("/settings/data/export").data))
    return {name: archive.read(name) for name in archive.namelist()}
