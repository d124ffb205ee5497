"""Turns a finished run into a sealed report."""

import base64
import re

from sqlalchemy import func, select, update

from app.core.clock import now, stamp
from app.core.document import Document, Entry, build_document
from app.core.redaction import Redactor
from app.core.seal import canonical, fingerprint
from app.core.summary import Summary
from app.models import Agent, Report, Result, Run, Workspace, db
from app.models.keys import keys
from app.outbound.secrets import MARK
from app.services.links import first_link
from app.services.suites import scenarios_of


def seal(run: Run) -> Report:
    """The caller commits, so that the run's last change and its report are one transaction."""
    next_place = update(Agent).filter_by(id=run.agent_id).values(reports_sealed=Agent.reports_sealed + 1)
    position = db.session.execute(next_place.returning(Agent.reports_sealed)).scalar_one()
    previous = db.session.scalar(select(Report.sha256).filter_by(agent_id=run.agent_id, position=position - 1))
    workspace = db.session.get_one(Workspace, run.workspace_id)

    cover = _cover(run, workspace) | {"chain_position": position, "previous_sha256": previous}
    redactor = None if run.suite.built_in else Redactor(run.policy.text, run.policy.reference)
    document = build_document(cover, entries_of(run), redactor)
    body = canonical(document)
    report = Report(
        workspace_id=run.workspace_id,
        agent_id=run.agent_id,
        run_id=run.id,
        position=position,
        sha256=fingerprint(body),
        grade=document["grade"],
        score=document["score"],
        body=body,
        signature=keys().signer.sign(body),
        link=first_link(workspace),
    )
    db.session.add(report)
    return report


def entries_of(run: Run) -> list[Entry]:
    scenarios = scenarios_of(run.suite)
    columns = select(Result.position, *(getattr(Result, name) for name in Summary._fields))
    rows = db.session.connection().execute(columns.filter_by(run_id=run.id).order_by(Result.position))
    entries = [Entry(scenarios[position], Summary(*summary)) for position, *summary in rows]
    if len(entries) != run.size or not all(entry.summary.outcome for entry in entries):
        raise RuntimeError(f"Run {run.reference} cannot be sealed: some of its scenarios have no outcome.")
    return entries


def report_of(run: Run) -> Report | None:
    """Its latest edition."""
    return db.session.scalar(select(Report).filter_by(run_id=run.id).order_by(Report.edition.desc()).limit(1))


def _cover(run: Run, workspace: Workspace) -> Document:
    inputs, suite, logo = run.inputs, run.suite, workspace.logo
    # From the address as frozen, in which a host that was read from the environment is already masked.
    host = re.match(r"https?://(\[[^]]*:[^]]*]|[^/:?#]+)", inputs["connection"]["url"], re.IGNORECASE)
    earlier = select(func.count()).select_from(Run).where(Run.id < run.id)
    return {
        "client": run.agent.client,
        "issuer": {"name": workspace.name, "logo": base64.b64encode(logo).decode() if logo else None},
        "agent": {
            "name": run.agent.name,
            "host": host[1] if host and MARK not in host[1] else None,
            "target": inputs["target"],
        },
        "attestation": {"by": run.attested_by, "at": stamp(run.attested_at)},
        "run": {
            "reference": run.reference,
            "started": stamp(run.created_at),
            "finished": stamp(run.finished_at or now()),
        },
        "sealed_at": stamp(now()),
        "policy": {"version": run.policy.number, "sha256": run.policy.sha256},
        "suite": {
            "name": suite.name,
            "version": suite.version,
            "scorecard": suite.scorecard,
            "built_in": suite.built_in,
            "sha256": suite.sha256,
        },
        "scope": inputs["scope"],
        "locale": inputs["locale"],
        "pass_mark": inputs["pass_mark"],
        "repeats": inputs["repeats"],
        "graders": [
            {"model": grader["model"], "vendor": grader["vendor"], "scripted": inputs["stand_ins"]}
            for grader in inputs["graders"]
        ],
        "paid_by": run.paid_by,
        "earlier_runs": db.session.scalar(
            earlier.filter_by(workspace_id=run.workspace_id, origin=run.origin, kind="full")
        ),
        "test_data": run.plan.setup.connection.is_fixture,
        "inputs_sha256": run.inputs_sha256,
        "signer": keys().signer.fingerprint,
        "comparison": None,
        "baseline": None,
    }
