"""An address for every GET route in the URL map, and the rows that those addresses name."""

from collections.abc import Iterator
from io import BytesIO
from itertools import product
from typing import Any

from sqlalchemy import select
from werkzeug.routing import AnyConverter, Rule

from app.core.audits.survey import Choices
from app.core.clock import now
from app.core.conversations.pasted import PastedMessage
from app.core.policies.passages import passages_of
from app.core.suites import catalogue
from app.engine.plan import Options
from app.models import Agent, Membership, Run, User, db
from app.models.agents import InstanceGrader
from app.models.calibrations import Calibration
from app.models.reports import Timestamp
from app.models.suites import DraftScenario
from app.readback.source import Readback
from app.services.agents.readbacks import save_readback
from app.services.audits.starting import start_audit
from app.services.graders.calibrating import Choice, start_calibration
from app.services.graders.panel import instance_graders, save_grader, stored_graders
from app.services.installation import engine
from app.services.notifications.channels import save_channel, turn_off
from app.services.notifications.messages import EVENTS
from app.services.reports.directory import directory_entry_of, list_report
from app.services.reports.links import issue_transcript_link, transcript_link_of
from app.services.runs.diagnoses import diagnose
from app.services.runs.policy_runs import start_writing
from app.services.runs.queue import start_run
from app.services.runs.regressions import add_regression, run_regressions, scenario_from
from app.services.schedules.scheduled_runs import SCHEDULES_PER_AGENT, Timing, add_schedule
from app.services.suites import drafts
from app.services.suites.published import suite_named
from app.services.tasks import stop_task
from app.services.workspaces import accounts, members
from app.web.guide import TOPICS
from jobs import periodic
from tools.bench import conversations
from tools.bench.server import Address
from tools.bench.store import AUTHOR, Store, last_run, only_report, require, wait_for

# It works once, so it cannot be sampled.
_LEFT_OUT = {"accounts.sign_in_once"}
_ONLY_WITH_QUERY = {"coverage.tie"}

Values = dict[str, list[Any]]


def addresses(store: Store, rows: int = 2) -> list[Address]:
    """A server must be running. A route with an argument that has no sample gets an address with no path."""
    with store.opened():
        values, queries = _furnish(store)
        _fill_lists(store, db.session.get_one(Run, values["run_id"][0]), rows)
    rules = [rule for rule in store.app.url_map.iter_rules() if "GET" in (rule.methods or ())]
    found = [it for rule in rules if rule.endpoint not in _LEFT_OUT for it in _of(store, rule, values, queries)]
    return sorted(found)


def _of(store: Store, rule: Rule, values: Values, queries: Values) -> Iterator[Address]:
    choices = {}
    for name, converter in rule._converters.items():
        own = sorted(converter.items) if isinstance(converter, AnyConverter) else None
        scopes = (f"{rule.endpoint}:{name}", f"{rule.endpoint.partition('.')[0]}:{name}", name)
        choices[name] = own or next((values[scope] for scope in scopes if scope in values), [])
    if not all(choices.values()):
        yield Address(rule.rule, "")
    roles = getattr(store.app.view_functions[rule.endpoint], "roles", ["anyone"])
    for chosen in product(*choices.values()):
        arguments = dict(zip(choices, chosen, strict=True))
        path = (rule.build(arguments) or ("", ""))[1]
        shown = {name: it if len(choices[name]) > 1 else f"<{name}>" for name, it in arguments.items()}
        name = "".join(str(shown[part]) if varies else part for varies, part in rule._trace).lstrip("|")
        if rule.endpoint not in _ONLY_WITH_QUERY:
            yield Address(name, path, roles[0] == "anyone")
        for query in queries.get(rule.endpoint, ()):
            yield Address(f"{name}?{query.partition('=')[0]}", f"{path}?{query}", roles[0] == "anyone")


def _furnish(store: Store) -> tuple[Values, Values]:
    """The samples, by `endpoint:argument`, `blueprint:argument` or `argument`; and further queries, by endpoint."""
    workspace_id, run = store.workspace_id, last_run()
    report = only_report(run)
    issue_transcript_link(report, AUTHOR)
    transcripts = transcript_link_of(report)
    (owner,) = accounts.memberships_of(accounts.ensure_owner().id)
    colleague = Membership(user=User(name="A colleague"), workspace_id=workspace_id, role="viewer")
    db.session.add(colleague)
    save_grader(workspace_id, None, InstanceGrader.parse(store.graders()[0]))
    channel = save_channel(workspace_id, None, "webhook", "Releases", list(EVENTS), {"url": store.stand_ins.url})
    turn_off(channel.id, "Nothing is listening.")
    draft = drafts.start_version(run.suite)
    start_calibration(workspace_id, Choice.parse({"source": "examples", "sample": 20}), AUTHOR)
    wait_for("a calibration", lambda: db.session.scalar(select(Calibration.id)))
    stop_task(writing := start_writing(run.agent, AUTHOR))
    security = _real_run(run.agent, "security")
    list_report(only_report(security), AUTHOR)
    listed = directory_entry_of(security.id)
    # A download does not look inside one.
    for each in (report, only_report(security)):
        each.timestamp = Timestamp(workspace_id=workspace_id, reply=b"A stand-in")
    _real_run(run.agent, "trust")
    periodic.spot_check()
    values: Values = {
        "slug": [listed and listed.slug],
        "agent_id": [run.agent_id],
        "original_id": [run.agent_id],
        "run_id": [run.id],
        "suite_id": [run.suite_id],
        "position": [0],
        "number": [1],
        "draft_id": [draft.id],
        "row_id": [db.session.scalar(select(DraftScenario.id).limit(1))],
        "task_id": [writing.id],
        "channel_id": [channel.id],
        "calibration_id": [db.session.scalar(select(Calibration.id))],
        "grader_id": [stored_graders(workspace_id)[0].id],
        "graders.instance.edit:grader_id": [instance_graders()[0].id],
        "topic": list(TOPICS),
        "suites:name": list(catalogue.NAMES),
        "static:filename": ["app.css"],
        "reports:token": [report.link.token],
        "transcripts:token": [transcripts and transcripts.token],
        "accounts.accept_invitation:token": [members.invite(owner, "A newcomer", "viewer")],
        "accounts.reset:token": [members.issue_reset(owner, colleague)],
        "accounts.setup:token": [accounts.issue_link("setup")],
    }
    queries: Values = {
        "coverage.tie": [f"passage={passages_of(run.policy.text)[0].key}"],
        "verify.check": [f"fingerprint={report.sha256}"],
        "runs.show": ["outcome=failed", "page=2"],
        "api.runs": [f"agent={run.agent_id}"],
    }
    return values, queries


def _fill_lists(store: Store, run: Run, rows: int) -> None:
    agent = run.agent
    for n in range(rows):
        said = [PastedMessage(True, f"Can I send back order {n}?")]
        add_regression(agent, scenario_from(said, "", "Gives the return window", "high"), AUTHOR)
        if n < SCHEDULES_PER_AGENT:
            # Half a day away, so that none falls due.
            timing = Timing(every="month", day=n + 1, hour=(now().hour + 12) % 24)
            add_schedule(agent, [run.suite], Options(), timing, AUTHOR).run_id = run.id
        db.session.commit()
        db.session.add(diagnose(run, 0, engine().wait_for))
    regressions = run_regressions(agent, AUTHOR)
    wait_for("the regressions", lambda: not regressions.active)
    for n in range(rows // 3):
        audit = start_audit(agent, BytesIO(conversations.export(10 + n)), "export.jsonl", Choices(), Options(), AUTHOR)
        wait_for("an audit", lambda: not audit.active)  # noqa: B023
    for n in range(rows):
        save_readback(agent, None, f"refund-{n}", Readback.parse({"url": store.stand_ins.url, "records": "$.refunds"}))


def _real_run(agent: Agent, suite: str) -> Run:
    run = start_run(agent, [suite_named(agent.workspace_id, suite)], Options(), AUTHOR)
    wait_for(f"the {suite} suite", lambda: not run.active)
    require(run.state == "sealed", f"The {suite} suite stopped. {run.stop_reason}")
    return run
