"""One report link, opened by many clients at once while runs go on."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx

from tools.bench.bench import Bench
from tools.bench.figures import Figure, at_most, p95
from tools.bench.pages import start_paced, still_going
from tools.bench.server import Address, client, serving
from tools.bench.store import last_run, only_report

_RUNS = 10
_VISITS = 10


def measure(bench: Bench) -> Iterator[Figure]:
    with bench.store() as store, ExitStack() as stack:
        with store.opened():
            store.fill(bench.agents, bench.runs, bench.scenarios)
            path = f"/r/{only_report(last_run()).link.token}"
        server = stack.enter_context(serving(store, bench.port))
        page = server.get(Address("The report", path, public=True)).content
        browsers = [stack.enter_context(client(server.url)) for _ in range(bench.clients)]
        runs = start_paced(server, _RUNS)

        def visit(browser: httpx.Client) -> tuple[bool, float]:
            started = time.perf_counter()
            try:
                right = browser.get(path).content == page
            except httpx.HTTPError:
                right = False
            return right, time.perf_counter() - started

        cpu, calls = server.cpu(), store.stand_ins.calls.total()
        with ThreadPoolExecutor(bench.clients) as pool:
            visits = [it for some in pool.map(lambda it: [visit(it) for _ in range(_VISITS)], browsers) for it in some]
        cpu, calls = server.cpu() - cpu, store.stand_ins.calls.total() - calls
        going = still_going(server, runs)
    name = f"One report link, {bench.clients} clients"
    note = f"{len(visits)} requests, p95 {p95([seconds for _, seconds in visits]):.2f} s, server CPU {cpu:.1f} s"
    yield at_most(f"{name}: errors", sum(not right for right, _ in visits), 0, note=note)
    note = f"they made {calls:,} calls meanwhile"
    yield Figure(f"{name}: runs that went on", str(going), str(_RUNS), going == _RUNS and calls > 0, note)
