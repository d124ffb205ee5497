"""A very large audit, beside a flat-out test run. Memory includes the masking processes'."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from app.models import db
from app.services.runs.progress import progress_of
from tools.bench import conversations
from tools.bench.bench import Bench
from tools.bench.figures import Figure, at_most, p95
from tools.bench.pages import BUSY_MILLISECONDS
from tools.bench.server import Address, Server, megabytes_with_children, run_command, serving
from tools.bench.store import last_run, require, wait_for

_CONCURRENCY = 32
_MEGABYTES = 300
_MOST_REQUESTS = 0.65
_POLL_SECONDS = 0.1


def measure(bench: Bench) -> Iterator[Figure]:
    size, scenarios = bench.conversations, bench.flat_out * bench.times
    with bench.store() as store, store.opened():
        (export := store.folder.with_name("export.jsonl")).write_bytes(conversations.export(size))
        agent, out = store.add_agent("Large audit", _CONCURRENCY), store.folder.with_name("out")
        file = store.run_file(agent, suite=store.add_suite(scenarios).name)
        store.stand_ins.reset()
        flat_out = scenarios / _seconds(partial(run_command, store.folder, "run", file, "--out", out))

        def rate(name: str, seconds: float, least: float) -> Figure:
            note = f"{size / seconds:,.0f} a second, to {flat_out:,.0f} in a run of {scenarios:,} scenarios"
            return Figure(
                name, f"{size / seconds / flat_out:.2f}x", f"≥ {least:g}x", size / seconds >= least * flat_out, note
            )

        store.stand_ins.reset()
        started = time.monotonic()
        cost = run_command(store.folder, "audit", export, "--run-file", file, "--out", out, exits=(0, 1))
        yield rate(f"{size:,} conversations by command, from file to report", time.monotonic() - started, 1)
        yield at_most("Its memory", cost.megabytes, _MEGABYTES, " MB", f"{export.stat().st_size / 1e6:.0f} MB file")
        _require_whole(size)
        share = store.stand_ins.calls["graders"] / (2 * size)
        yield at_most("Its requests, against two graders reading all", share, _MOST_REQUESTS, "x")

        with serving(store, bench.port) as server, export.open("rb") as opened, ThreadPoolExecutor(1) as sender:
            send = partial(server.post, "/api/v1/audits", 201, {"file": opened}, agent=agent.id)
            earlier, reading = last_run().id, sender.submit(_seconds, send)
            waits, peak = _watched(server, reading.done)
            yield rate("The same by API, until it is read, masked and stored", reading.result(), 1)
            yield at_most("A page meanwhile, p95", p95(waits), BUSY_MILLISECONDS, " ms")
            wait_for("the audit to be sealed", lambda: last_run().id != earlier)
            _require_whole(size)
            yield at_most("The server's memory", max(peak, megabytes_with_children(server.pid)), _MEGABYTES, " MB")


def _seconds(work: Callable[[], object]) -> float:
    started = time.monotonic()
    work()
    return time.monotonic() - started


def _watched(server: Server, done: Callable[[], bool]) -> tuple[list[float], int]:
    """The milliseconds that a page took, and the most memory."""
    waits, peak = list[float](), 0
    while not (waits and done()):
        waits.append(1000 * _seconds(partial(server.get, Address("The agents", "/"))))
        peak = max(peak, megabytes_with_children(server.pid))
        time.sleep(_POLL_SECONDS)
    return waits, peak


def _require_whole(size: int) -> None:
    db.session.commit()
    db.session.expire_all()
    counts, breaches = progress_of(last_run()).counts, len(range(0, size, conversations.BREACH_ONE_IN))
    require((counts.failed, counts.passed) == (breaches, size - breaches), f"The audit found {counts}.")
