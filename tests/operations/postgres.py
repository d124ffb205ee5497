"""A real PostgreSQL server for the tests, on a socket in a folder of its own."""

import itertools
import os
import pwd
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg
from sqlalchemy import make_url

from tests.servers import until

# Nothing here has to outlive the tests.
_QUICK = ("fsync=off", "synchronous_commit=off", "full_page_writes=off", "autovacuum=off", "wal_level=minimal")


class Postgres:
    """Its databases belong to a role with no special powers, as a hosted one would."""

    def __init__(self, folder):
        self._folder, self._numbers = folder, itertools.count()
        self._admin = until(self._connect)
        self._admin.execute("CREATE ROLE proofdesk LOGIN")

    def create(self, copy_of=None, encoding="UTF8"):
        name, template = f"test{next(self._numbers)}", make_url(copy_of).database if copy_of else "template0"
        self._admin.execute(f"CREATE DATABASE {name} OWNER proofdesk TEMPLATE {template} ENCODING {encoding}")
        return f"postgres://proofdesk@/{name}?host={self._folder}"

    def drop(self, url):
        self._admin.execute(f"DROP DATABASE IF EXISTS {make_url(url).database} WITH (FORCE)")

    def _connect(self):
        try:
            return psycopg.connect(host=self._folder, user="admin", dbname="postgres", autocommit=True)
        except psycopg.OperationalError:
            return None


@contextmanager
def running_postgres():
    # Debian keeps the server's programs off the PATH.
    programs = Path(shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"))).parent
    with tempfile.TemporaryDirectory(prefix="proofdesk-postgres-") as folder:
        how = {"cwd": folder, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            os.chown(folder, nobody.pw_uid, nobody.pw_gid)
            how |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        initdb = [programs / "initdb", "data", "--username=admin", "--auth=trust", "--no-locale", "--no-sync"]
        subprocess.run([*initdb, "--encoding=UTF8"], check=True, **how)
        options = (*_QUICK, "max_wal_senders=0", "listen_addresses=", f"unix_socket_directories={folder}")
        command = [programs / "postgres", "-D", "data", *(f"--{option}" for option in options)]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL, **how) as process:
            try:
                yield Postgres(folder)
            finally:
                process.send_signal(signal.SIGQUIT)
