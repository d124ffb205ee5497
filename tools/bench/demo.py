"""How soon `proofdesk demo` has a report to show, from an empty data folder."""

import time
from collections.abc import Iterator
from statistics import median

from tools.bench.bench import Bench
from tools.bench.figures import Figure, at_most
from tools.bench.server import client, cpu_seconds, launched
from tools.bench.store import require

_SECONDS = 5


def measure(bench: Bench) -> Iterator[Figure]:
    seconds, cpu = map(median, zip(*(_once(bench) for _ in range(bench.rounds)), strict=True))
    yield at_most("proofdesk demo prints its report link", seconds, _SECONDS, " s", f"CPU {cpu:.2f} s")


def _once(bench: Bench) -> tuple[float, float]:
    with bench.folder() as folder:
        started = time.perf_counter()
        with launched("demo", folder, bench.port, "The sealed report:") as (pid, link):
            taken = time.perf_counter() - started, cpu_seconds(pid)
            with client() as browser:
                require("/r/" in link and browser.get(link).is_success, "The demo's link opens no report.")
    return taken
