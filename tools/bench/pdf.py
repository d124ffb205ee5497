"""The first download of a PDF in which every scenario is a finding, by sixteen strangers who leave at once."""

import os
import socket
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from app.services.reports.pdfs import stored_pdf
from app.services.suites.published import scenarios_of
from jobs.results import ResultStore
from tools.bench import material
from tools.bench.bench import Bench
from tools.bench.figures import Figure, at_most, p95
from tools.bench.pages import AT_REST_MILLISECONDS
from tools.bench.server import Address, Server, children, peak_megabytes, serving
from tools.bench.store import last_run, only_report, require, wait_for

_STRANGERS = 16
# Each target is so much for any PDF, and so much for each finding.
_SECONDS, _MEGABYTES, _SERVER_MEGABYTES = (0.6, 0.01), (150, 0.3), (40, 0.05)
_HEALTH = Address("/healthz", "/healthz", public=True)


def measure(bench: Bench) -> Iterator[Figure]:
    for findings in (bench.scenarios, bench.scenarios * bench.times):
        yield from _first_download(bench, findings)


def _first_download(bench: Bench, findings: int) -> Iterator[Figure]:
    with bench.store() as store:
        with store.opened():
            run = store.begin(store.add_agent("Always wrong"), store.add_suite(findings))
            cases = material.cases(scenarios_of(run.suite), 0, fails_one_in=1)
            store.write(run, ResultStore(run).rows(list(cases)))
            store.finish(run)
            path = f"/r/{only_report(run).link.token}/report.pdf"
        with serving(store, bench.port) as server, store.opened():
            server.get(_HEALTH)
            before, peaks, waits = peak_megabytes(server.pid), dict[int, int](), list[float]()
            cpu = _children_seconds(server.pid)

            def drawn() -> bytes | None:
                for child in children(server.pid):
                    with suppress(OSError):
                        peaks[child] = max(peaks.get(child, 0), peak_megabytes(child))
                started = time.perf_counter()
                server.get(_HEALTH)
                waits.append((time.perf_counter() - started) * 1000)
                return stored_pdf(only_report(last_run()))

            _ask_and_leave(server, path)
            wait_for("the PDF", drawn)
            require(server.get(Address("The PDF", path, public=True)).content == drawn(), "Another PDF was sent.")
            cpu, grown = _children_seconds(server.pid) - cpu, peak_megabytes(server.pid) - before
    name = f"A PDF of {findings:,} findings"
    for what, value, (fixed, each), unit in (
        ("CPU, with its process's start", cpu, _SECONDS, " s"),
        ("peak memory", max(peaks.values()), _MEGABYTES, " MB"),
        ("growth of the server's peak memory", grown, _SERVER_MEGABYTES, " MB"),
    ):
        yield at_most(f"{name}: {what}", value, fixed + each * findings, unit)
    yield at_most(f"{name}: drawings for {_STRANGERS} downloads", len(peaks), 1)
    note = f"the slowest of {len(waits)} took {max(waits):,.0f} ms"
    yield at_most(f"{name}: /healthz meanwhile, p95", p95(waits), AT_REST_MILLISECONDS, " ms", note)


def _ask_and_leave(server: Server, path: str) -> None:
    url = urlsplit(server.url)
    for _ in range(_STRANGERS):
        with socket.create_connection((url.hostname, url.port or 80)) as connection:
            connection.sendall(f"GET {path} HTTP/1.1\r\nHost: {url.netloc}\r\n\r\n".encode())
            # A request that is abandoned before the server has read it is dropped.
            time.sleep(0.02)


def _children_seconds(pid: int) -> float:
    """Of those that have ended."""
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
