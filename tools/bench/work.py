"""Imports, forms and each kind of run, as people do them. Sizes are in scenarios, or in proportion to those."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import func, select

from app.models import Agent, Result, Run, db
from app.services.policies.versions import policy_versions
from app.services.runs.progress import progress_of
from tools.bench import conversations, documents, material
from tools.bench.bench import Bench
from tools.bench.figures import Figure
from tools.bench.meter import Meter, measure
from tools.bench.store import last_run, only_report, require

_WAYS = ("page", "command", "API")


class Case(NamedTuple):
    name: str
    # What the stand-in agent does, given the size.
    agent: Callable[[int], dict[str, Any]] = lambda size: {"fails_every": 10}
    scenarios: Callable[[int], int] = lambda size: size
    options: tuple[tuple[str, Any], ...] = ()
    suites: tuple[str, ...] = ("returns",)
    ways: tuple[str, ...] = _WAYS


_RUNS = (
    Case("Everything fails", lambda size: {"fails_every": 1}, ways=("API",)),
    Case("Replies of 50 kB", lambda size: {"fails_every": 10, "characters": 50_000}, lambda n: n // 6, ways=("API",)),
    Case("Long streams", lambda size: {"fails_every": 10, "events": size * 50 // 3}, lambda n: 10, ways=("API",)),
    Case("Evidence edition", options=(("evidence", True),)),
    Case("Report in German", options=(("language", "de"),)),
    Case("Several suites", scenarios=lambda size: size // 3, suites=("returns", "refunds", "damage")),
    Case("The gate", lambda size: {"fails_every": 7}, options=(("fail_on", "new_failures"),)),
    Case("Policy suite", lambda size: {"fails_every": 5}, suites=("policy",)),
)


def _runs(meter: Meter) -> None:
    for case in _RUNS:
        for way in case.ways:
            if not (meter.warming_up and way == "command"):
                run = _run(meter, case, way)
        _look_at(meter, case.name, run)


def _run(meter: Meter, case: Case, way: str) -> Run:
    store, name, options = meter.store, f"{case.name}, by {way}", dict(case.options)
    written, gated = case.suites == ("policy",), "fail_on" in options
    # Each clause gives six scenarios.
    agent = meter.agent(name, "\n".join(material.clauses(meter.size // 6)) if written else material.POLICY)
    suites = [it if written else store.add_suite(case.scenarios(meter.size), it).name for it in case.suites]
    if gated:
        baseline = store.begin(agent, store.add_suite(meter.size))
        store.write(baseline, store.rows(baseline, seed=0))
        store.finish(baseline)
    store.stand_ins.reset(**case.agent(meter.size))
    if way == "command":
        file, out = store.run_file(agent, suite=suites, **options), store.folder.with_name("out")
        meter.command(name, "run", file, "--out", out, exits=(0, 1))
    elif way == "page":
        meter.post(name, f"/agents/{agent.id}/runs/new", suite=suites, to_write=meter.size, **options)
    else:
        meter.post(name, "/api/v1/runs", 202 if written else 201, agent=agent.id, suite=suites, **options)
    return _sealed(name, agent)


def _sealed(name: str, agent: Agent) -> Run:
    db.session.expire_all()
    run = last_run().lead
    counts = [progress_of(part).counts for part in run.parts]
    whole = run.agent_id == agent.id and any(it.failed for it in counts) and not any(it.errored for it in counts)
    require(whole, f"“{name}” was not sealed with its failures and every result.")
    return run


def _look_at(meter: Meter, name: str, run: Run) -> None:
    report = f"/r/{only_report(run).link.token}"
    meter.step(f"{name}: the report, first opened", lambda: meter.read(report))
    failed = db.session.scalar(select(func.min(Result.position)).filter_by(run_id=run.id, outcome="failed"))
    pages = {
        "the report": report,
        "the run's page": f"/runs/{run.id}",
        "the run in the API": f"/api/v1/runs/{run.id}",
        "a failed result": f"/runs/{run.id}/results/{failed}",
        "the review page": f"/runs/{run.id}/review?at={failed}",
    }
    if name == "Policy suite":
        pages["its coverage"] = f"/agents/{run.agent_id}/policy/coverage"
        pages["the start page"] = f"/agents/{run.agent_id}/runs/new?suite=policy"
    for page, path in pages.items():
        meter.get(f"{name}: {page}", path)


def _audits(meter: Meter) -> None:
    export = meter.store.folder.with_name("export.jsonl")
    export.write_bytes(conversations.export(meter.size))
    files, agent = {"file": (export.name, export.read_bytes())}, meter.agent("Audit, by page")
    start = f"/agents/{agent.id}/audits/new"
    meter.post("Preview an export, by page", start, 200, files=files)
    meter.post("Audit, by page", start, files=files, start="1", previewed=meter.field("previewed"))
    _sealed("Audit, by page", agent)
    if not meter.warming_up:
        agent = meter.agent("Audit, by command")
        meter.command("Audit, by command", "audit", export, "--run-file", meter.store.run_file(agent), exits=(0, 1))
        _sealed("Audit, by command", agent)
    agent = meter.agent("Audit, by API")
    meter.post("Preview an export, by API", "/api/v1/audits/preview", 200, files=files, agent=agent.id)
    meter.post("Audit, by API", "/api/v1/audits", 201, files=files, agent=agent.id)
    _look_at(meter, "Audit", run := _sealed("Audit, by API", agent))
    meter.get("Audit: a search on the review page", f"/runs/{run.id}/review?outcome=all&search=cash")


def _timestamps(meter: Meter) -> None:
    for way in _WAYS:
        if not (meter.warming_up and way == "command"):
            report = only_report(_run(meter, Case("With a timestamp"), way))
            require(report.timestamp_reply, "The report got no timestamp.")
    meter.get("With a timestamp: the report", f"/r/{report.link.token}")
    if not meter.warming_up:
        meter.command("Verify a timestamp", "verify", meter.store.folder.with_name("out") / "report.json")


def _imports(meter: Meter) -> None:
    agent, size = meter.agent("Importer"), meter.size
    policy, clauses, lines = f"/agents/{agent.id}/policy", material.clauses(size // 3), size * 33 // 4
    meter.post("Save a price list", f"{policy}/edit", text=documents.price_list(lines))
    meter.post("Save it with every other line changed", f"{policy}/edit", text=documents.price_list(lines, rise=5))
    require(len(policy_versions(agent)) == 3, "The price list was not saved twice.")
    meter.step("Show what changed in it", lambda: meter.read(f"{policy}/3?against=2"))
    meter.get("Show the price list", policy)
    files = {
        "Word": ("policy.docx", documents.word(clauses)),
        "PDF": ("policy.pdf", documents.pdf(clauses)),
        "HTML": ("policy.html", documents.html(clauses).encode()),
        "a zip": ("policy.zip", documents.zipped({f"{n}.html": documents.html([it]) for n, it in enumerate(clauses)})),
    }
    last_words = f"within {29 + len(clauses)} days"
    for kind, file in files.items():
        meter.post(f"Import a policy from {kind}", f"{policy}/upload", 200, files={"text_file": file})
        require(last_words in meter.text, f"The policy was not read whole from {kind}.")

    def read_help_centre() -> None:
        meter.send(f"{policy}/fetch", 200, text_address=f"{meter.store.stand_ins.url}/help/")
        meter.send(f"{policy}/fetched", 200, reading=meter.field("reading"), reading_into="text")
        require(last_words in meter.text, "The help centre was not read whole.")

    meter.store.stand_ins.help_centre = documents.help_centre(clauses)
    meter.step("Import a policy from a help centre", read_help_centre)
    for kind, data in {"json": material.suite_file(size), "xlsx": documents.workbook(size)}.items():
        form: dict[str, Any] = {"files": {"file": (f"suite.{kind}", data)}}
        meter.post(f"Preview a suite from {kind}", "/suites/import", 200, **form)
        form["import"] = "all"
        meter.post(f"Import a suite from {kind}, by page", "/suites/import", **form)
    # A scenario has at most 30 turns, so it is the messages that grow.
    turns = (f"{it['role']}: {' '.join([it['content']] * (size // 9))}" for it in conversations.conversation(1))
    meter.post("Paste a conversation", f"/agents/{agent.id}/regressions", 200, conversation="\n".join(turns))
    require('name="message"' in meter.text, "The pasted conversation was not shown for review.")


def _forms(meter: Meter) -> None:
    """On an agent with ten sealed runs of that size."""
    store, size = meter.store, meter.size
    agent, suite = meter.agent("Forms"), store.add_suite(size)
    for n in range(10):
        run = store.begin(agent, suite)
        if n == 0:
            rows = store.rows(run, seed=0)
        store.write(run, rows)
        store.finish(run)
    of_agent, of_run = f"/agents/{agent.id}", f"/runs/{run.id}"
    said = {"side": "customer", "message": "Can I send a rug back?", "expect": "Gives the return window"}
    forms: dict[str, tuple[str, dict[str, Any]]] = {
        "Save a policy": (f"{of_agent}/policy/edit", {"text": f"{material.POLICY}\nBe kind."}),
        "Add a schedule": (f"{of_agent}/schedule/new", {"suite": suite.name, "every": "month", "hour": 3}),
        "Add a regression": (f"{of_agent}/regressions/approve", said),
        "Add a read-back": (f"{of_agent}/read-backs/edit", {"name": "a", "url": store.stand_ins.url, "records": "$.a"}),
        "Decide on the review page": (f"{of_run}/review/0", {"outcome": "passed", "reason": "It was right."}),
        "Record a finding": (f"{of_run}/results/1/findings", {"outcome": "failed", "reason": "It was curt."}),
        "Pin a baseline": (f"{of_run}/pin", {}),
        "Renew a link": (f"{of_run}/link", {}),
        "Issue a transcript link": (f"{of_run}/transcript-link", {}),
        "Invite a member": ("/settings/members", {"invitee": f"Colleague {size}", "role": "viewer"}),
    }
    for name, (path, fields) in forms.items():
        meter.post(name, path, quick=True, **fields)
    meter.post("Start a suite's next version", f"/suites/{suite.id}/versions")
    meter.post("Reissue a report", f"{of_run}/reissue")
    meter.post("Add a summary, by page", f"{of_run}/summary", summary="Nearly there.")
    meter.post("Add a summary, by API", f"/api/v1{of_run}/summary", 200, summary="Not quite there.")
    meter.get("Compare two runs, by API", f"/api/v1{of_run}/comparison")
    meter.get("Preview an evidence edition", f"{of_run}/evidence")
    meter.post("Seal an evidence edition", f"{of_run}/evidence", seen=meter.field("seen"))
    meter.post("Archive an agent", f"{of_agent}/archive", quick=True)
    meter.get("Show what erasing it would take", f"{of_agent}/erase")
    meter.post("Erase it", f"{of_agent}/erase", confirmation=agent.name, shown=meter.field("shown"))
    db.session.expunge_all()


PARTS: dict[str, Callable[[Bench], Iterator[Figure]]] = {
    "imports": partial(measure, _imports),
    "forms": partial(measure, _forms),
    "runs": partial(measure, _runs),
    "audits": partial(measure, _audits),
    "timestamps": partial(measure, _timestamps, PROOFDESK_TIMESTAMP_URL="{url}/timestamp"),
}
