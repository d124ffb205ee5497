"""A very large audit, beside a flat-out test run. Memory includes the masking process's."""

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

        def rate(seconds: float) -> str:
            return f"{size / seconds:,.0f} a second, to {flat_out:,.0f} in a run of {scenarios:,} scenarios"

        store.stand_ins.reset()
        started = time.monotonic()
        cost = run_command(store.folder, "audit", export, "--run-file", file, "--out", out, exits=(0, 1))
        name, note = f"{size:,} conversations by command", f"from file to report, {rate(time.monotonic() - started)}"
        _require_whole(size)
        yield at_most(f"{name}: memory", cost.megabytes, _MEGABYTES, " MB", note)
        share = store.stand_ins.calls["graders"] / (2 * size)
        yield at_most(f"{name}: requests, against two graders reading all", share, _MOST_REQUESTS, "x")

        with serving(store, bench.port) as server, export.open("rb") as opened, ThreadPoolExecutor(1) as sender:
            send = partial(server.post, "/api/v1/audits", 201, {"file": opened}, agent=agent.id)
            earlier, reading = last_run().id, sender.submit(_seconds, send)
            waits, peak = _watched(server, reading.done)
            ratio, note = size / reading.result() / flat_out, rate(reading.result())
            yield Figure("By API: read, masked and stored, against a run", f"{ratio:.2f}x", "≥ 1x", ratio >= 1, note)
            yield at_most("By API: a page meanwhile, p95", p95(waits), BUSY_MILLISECONDS, " ms")
            wait_for("the audit to be sealed", lambda: last_run().id != earlier)
            _require_whole(size)
            yield at_most("By API: memory", max(peak, megabytes_with_children(server.pid)), _MEGABYTES, " MB")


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
