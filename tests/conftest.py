import shutil
import signal

import pytest
from argon2 import PasswordHasher
from hypothesis import settings

from app.services import accounts
from app.services.installation import open_installation
from app.settings import Settings
from tests.project import Project
from tests.servers import Server
from tests.site import OWNER, Site

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("migrated")
    with (app := open_installation(Settings(data=folder, database_url=None))).app_context():
        app.extensions["sqlalchemy"].engine.dispose()
    return folder


@pytest.fixture
def data(tmp_path, migrated, monkeypatch):
    """An installation's data folder, for this test alone."""
    folder = shutil.copytree(migrated, tmp_path / "data")
    monkeypatch.setenv("PROOFDESK_DATA", str(folder))
    monkeypatch.delenv("DATABASE_URL", raising=False)
    return folder


@pytest.fixture
def serve():
    servers = []

    def start(handler, port=0):
        servers.append(Server(handler, port))
        return servers[-1]

    yield start
    for server in servers:
        server.close()


@pytest.fixture
def project(tmp_path, data, serve):
    # The command takes these signals over, which pytest needs back.
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    yield Project(tmp_path, serve)
    for number, handler in handlers.items():
        signal.signal(number, handler)


@pytest.fixture
def new_site(data, serve, monkeypatch):
    """Before anyone has an account."""
    # Real argon2, at a cost that hundreds of tests can afford.
    monkeypatch.setattr(accounts, "_hasher", PasswordHasher(time_cost=1, memory_cost=64, parallelism=1))
    site = Site(Settings(), serve)
    yield site
    site.close()


@pytest.fixture
def site(new_site):
    """With its owner signed in."""
    new_site.owner.post(new_site.setup_path, OWNER)
    return new_site
