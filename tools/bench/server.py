"""The real `proofdesk` in a process of its own, and the ways to ask things of it."""

import os
import re
import resource
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple
from uuid import uuid4

import click
import httpx
from sqlalchemy import event

from app.models import db
from app.services.workspaces import accounts
from tools.bench.figures import p95
from tools.bench.store import PATIENCE_SECONDS, Store, require

PROOFDESK = (sys.executable, "-m", "jobs")


class Address(NamedTuple):
    # The same on every store, which the path is not.
    name: str
    path: str
    public: bool = False


class Timing(NamedTuple):
    """In milliseconds. The first request is apart from the rest, since it compiles templates and fills caches."""

    p95: float
    first: float
    cpu: float

    @property
    def note(self) -> str:
        return f"server CPU {self.cpu:.1f} ms a request; the first took {self.first:,.0f} ms"


class Cost(NamedTuple):
    cpu: float
    megabytes: int
    # Of those, what the process did not hold before.
    added: int


def environment(folder: Path) -> dict[str, str]:
    ours = {name: value for name, value in os.environ.items() if not name.startswith(("PROOFDESK_", "DATABASE_URL"))}
    return ours | {"PROOFDESK_DATA": str(folder), "PROOFDESK_LOG_LEVEL": "warning"}


def cpu_seconds(pid: int) -> float:
    """From Linux's CPU clock for that process, which counts all its threads and is finer than /proc."""
    return time.clock_gettime(~pid << 3 | 2)


def peak_megabytes(pid: int) -> int:
    """0 once the process has ended."""
    found = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) // 1024 if found else 0


def children(pid: int) -> Iterator[int]:
    for thread in Path(f"/proc/{pid}/task").iterdir():
        with suppress(OSError):
            yield from map(int, (thread / "children").read_text().split())


def megabytes_with_children(pid: int) -> int:
    """The sum of each one's peak, so memory that they share is counted more than once."""
    total = peak_megabytes(pid)
    for child in children(pid):
        with suppress(OSError):
            # For a moment after its start, a child is still its parent's program and reports its parent's memory.
            if Path(f"/proc/{child}/cmdline").read_bytes() != Path(f"/proc/{pid}/cmdline").read_bytes():
                total += peak_megabytes(child)
    return total


def run_command(folder: Path, *arguments: object, exits: tuple[int, ...] = (0,), **settings: str) -> Cost:
    """Of the whole process, its start included."""
    before, peak = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), 0
    words, deadline = [*PROOFDESK, *map(str, arguments)], time.monotonic() + PATIENCE_SECONDS
    with TemporaryFile("w+") as said:
        process = subprocess.Popen(words, env=environment(folder) | settings, stdout=said, stderr=said)
        # The peak that `getrusage` gives would include this process's own, from before the fork.
        while process.poll() is None:
            peak = max(peak, megabytes_with_children(process.pid))
            if time.monotonic() > deadline:
                process.kill()
            time.sleep(0.02)
        said.seek(0)
        require(process.returncode in exits, f"proofdesk {words[3]} exited {process.returncode}:\n{said.read()}")
    return Cost(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, peak, peak)


@contextmanager
def launched(command: str, folder: Path, port: int, awaited: str, **settings: str) -> Iterator[tuple[int, str]]:
    """Its pid, and the address that it prints after the `awaited` words."""
    arguments = [*PROOFDESK, command, "--port", str(port)]
    with subprocess.Popen(arguments, env=environment(folder) | settings, stdout=subprocess.PIPE, text=True) as process:
        watchdog = threading.Timer(PATIENCE_SECONDS, process.kill)
        watchdog.start()
        try:
            said = next((line for line in process.stdout or () if awaited in line), None)
            watchdog.cancel()
            if said is None:
                raise click.ClickException(f"proofdesk {command} ended without saying “{awaited}”.")
            yield process.pid, said.partition(awaited)[2].split()[0]
        finally:
            watchdog.cancel()
            process.terminate()
            try:
                process.wait(15)
            except subprocess.TimeoutExpired:
                process.kill()


def client(url: str = "") -> httpx.Client:
    return httpx.Client(base_url=url, trust_env=False, follow_redirects=True, timeout=PATIENCE_SECONDS)


class Server:
    def __init__(self, store: Store, pid: int, url: str, owner: httpx.Client, stranger: httpx.Client) -> None:
        self.store, self.url, self.pid, self._owner, self._stranger = store, url, pid, owner, stranger
        self._tokens = cycle(store.tokens)
        with store.opened():
            token = accounts.issue_link("sign-in")
        owner.get(f"/sign-in/{token}").raise_for_status()
        self._form_token = re.findall(r'name="csrf_token" value="([^"]+)"', owner.get("/sign-in").text)[0]

    def cpu(self) -> float:
        return cpu_seconds(self.pid)

    def cost_of(self, work: Callable[[], object]) -> Cost:
        # Linux then counts the peak afresh, from what the process holds now.
        Path(f"/proc/{self.pid}/clear_refs").write_text("5")
        before, held = self.cpu(), peak_megabytes(self.pid)
        work()
        return Cost(self.cpu() - before, peak := peak_megabytes(self.pid), peak - held)

    def get(self, address: Address) -> httpx.Response:
        response = (self._stranger if address.public else self._owner).get(address.path, headers=self._headers(address))
        require(response.is_success, f"{address.name} answered {response.status_code}.")
        require(not response.history or response.url.path != "/sign-in", f"{address.name} asked for a sign-in.")
        return response

    def time(self, address: Address, samples: int) -> Timing:
        first = self._milliseconds(address)
        cpu = self.cpu()
        times = [self._milliseconds(address) for _ in range(samples)]
        return Timing(p95(times), first, (self.cpu() - cpu) * 1000 / samples)

    def queries(self, address: Address) -> list[str]:
        """The statements of a second request. They are watched in this process, on the same code and store."""
        statements: list[str] = []
        browser = self.store.app.test_client()
        if not address.public:
            browser.set_cookie("proofdesk", self._owner.cookies["proofdesk"])
        # One token for both, since only its first use in a minute is written down.
        headers = self._headers(address)
        browser.get(address.path, headers=headers, follow_redirects=True)
        with self.store.opened():
            engine = db.engine

        def note(_connection: object, _cursor: object, statement: str, *_: object) -> None:
            statements.append(statement)

        event.listen(engine, "before_cursor_execute", note)
        try:
            response = browser.get(address.path, headers=headers, follow_redirects=True)
        finally:
            event.remove(engine, "before_cursor_execute", note)
        require(response.status_code < 300, f"{address.name} answered {response.status_code}.")
        require(not response.history or response.request.path != "/sign-in", f"{address.name} asked for a sign-in.")
        return statements

    def post(self, path: str, status: int = 302, files: Any = None, **fields: Any) -> httpx.Response:
        """A form, or a call of the API. A redirect is not followed."""
        if path.startswith("/api/"):
            headers = self._bearer() | {"Idempotency-Key": str(uuid4())}
            body: dict[str, Any] = {"data": fields, "files": files} if files else {"json": fields}
            reply = self._stranger.post(path, headers=headers, **body)
        else:
            fields["csrf_token"] = self._form_token
            reply = self._owner.post(path, data=fields, files=files, follow_redirects=False)
        why = re.findall(r'role="alert">\s*<p>[^<]*|^{.*', reply.text)
        require(reply.status_code == status, f"{path} answered {reply.status_code}, not {status}.\n{why}")
        return reply

    def start_from_api(self, agent_id: int, suite: str) -> int:
        return int(self.post("/api/v1/runs", 201, agent=agent_id, suite=suite).json()["id"])

    def start_from_page(self, agent_id: int, suite: str) -> int:
        return int(self.post(f"/agents/{agent_id}/runs/new", suite=suite).headers["location"].rpartition("/")[2])

    def _milliseconds(self, address: Address) -> float:
        started = time.perf_counter()
        self.get(address)
        return (time.perf_counter() - started) * 1000

    def _bearer(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {next(self._tokens)}"}

    def _headers(self, address: Address) -> dict[str, str]:
        if address.path.startswith("/api/"):
            return self._bearer()
        return {"HX-Request": "true"} if address.path.endswith("/progress") else {}


@contextmanager
def serving(store: Store, port: int, **settings: str) -> Iterator[Server]:
    store.stand_ins.reset()
    with (
        launched("serve", store.folder, port, "Proofdesk is at", **settings) as (pid, url),
        client(url) as owner,
        client(url) as stranger,
    ):
        yield Server(store, pid, url, owner, stranger)
