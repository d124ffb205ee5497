"""Turns a finished run into a sealed report.

Building and signing a large report takes seconds, so they only read. `store_report` then makes the one short write.
"""

import base64
import re
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import desc, select, union_all, update

from app.core.clock import now
from app.core.errors import InputError
from app.core.privacy.redaction import Redactor
from app.core.reports import document
from app.core.reports.document import Cover, SealedReport
from app.core.reports.gate import PASSED, exit_code
from app.core.reports.seal import canonical, fingerprint
from app.core.scorecards import scorecard_named
from app.graders.status import from_stored
from app.models import Agent, Report, Run, Workspace, db, lock
from app.models.keys import keys
from app.models.removals import ErasedReport
from app.outbound.secrets import MARK
from app.reports.building import build_report
from app.services.graders.calibrations import calibration_for
from app.services.policies.coverage import tested_in
from app.services.reports.excerpts import excerpts_for
from app.services.reports.links import link_for_edition
from app.services.reports.stored import open_report, report_of
from app.services.reports.timestamps import first_timestamp
from app.services.runs.comparison import baseline_for, compare
from app.services.runs.findings import findings_of, undisclosed_findings
from app.services.runs.history import earlier_runs, sealed_scores
from app.services.runs.new_failures import new_failures
from app.services.runs.results import scenario_results
from app.services.runs.scope_changes import left_out_fingerprints

_TREND = 12


class Signed(NamedTuple):
    report: SealedReport
    body: bytes
    signature: bytes


def prepare_report(run: Run, finished_at: datetime) -> Signed:
    report = built_report(run, finished_at)
    return signed_as_next(run, report.with_excerpts(excerpts_for(run, report)) if run.plan.options.evidence else report)


def built_report(run: Run, finished_at: datetime) -> SealedReport:
    redactor = run.redactor()
    cover = _cover(run, finished_at, redactor)
    return build_report(cover, scenario_results(run), None if run.suite.built_in else redactor)


def store_report(run: Run, signed: Signed) -> Report:
    # Raising the count also makes two sealings of one agent take turns.
    raised = update(Agent).filter_by(id=run.agent_id).values(reports_sealed=Agent.reports_sealed + 1)
    if db.session.scalar(raised.returning(Agent.reports_sealed)) != signed.report.chain_position:
        # Another of the agent's reports was sealed meanwhile, and is now the predecessor.
        signed = signed_as_next(run, signed.report)
    sealed = signed.report
    if sealed.baseline:
        run.baseline_id = db.session.scalar(select(Report.run_id).filter_by(sha256=sealed.baseline.sha256))
    run.passed_gate = exit_code(sealed) == PASSED if sealed.fail_on else None
    report = Report(
        workspace_id=run.workspace_id,
        agent_id=run.agent_id,
        run_id=run.id,
        position=sealed.chain_position,
        edition=sealed.edition,
        sha256=fingerprint(signed.body),
        grade=sealed.grade,
        score=sealed.score,
        caveat=", ".join(scorecard_named(sealed.suite.scorecard).caveats(sealed)) or None,
        body=signed.body,
        signature=signed.signature,
        link=link_for_edition(run),
        timestamp=first_timestamp(run.workspace_id),
    )
    db.session.add(report)
    return report


def reissue(run: Run) -> Report:
    """A new edition that discloses people's own findings. Its results are those of the last, untouched."""
    last, findings = _reissuable(run), findings_of(run)
    sealed, ids = open_report(last).report, {each.id for each in findings}
    disclosed = [
        document.DisclosedFinding(
            id=sealed.scenarios[each.position].id,
            outcome=each.outcome,
            reason=each.reason,
            by=each.author,
            at=each.created_at,
        )
        for each in findings
    ]
    edition = {"edition": last.edition + 1, "supersedes_sha256": last.sha256, "own_findings": disclosed}
    signed = signed_as_next(run, sealed.model_copy(update=edition))
    lock(Agent, run.agent_id)
    if _reissuable(run) is not last:
        raise InputError("Someone has just reissued this report. Reload the page to see the new edition.")
    if not ids <= {each.id for each in findings_of(run)}:
        raise InputError("Someone has just corrected or withdrawn a finding. Read them again, and then reissue.")
    for finding in findings:
        finding.disclosed_in = finding.disclosed_in or signed.report.edition
    return store_report(run, signed)


def _reissuable(run: Run) -> Report:
    last = report_of(run)
    if last is None or last.link.withdrawn_at:
        raise InputError("A report that was withdrawn, or never sealed, cannot be reissued.")
    if not undisclosed_findings(run.id):
        raise InputError("The report already discloses every finding, so there is nothing to reissue.")
    return last


def signed_as_next(run: Run, report: SealedReport) -> Signed:
    """As the next in its agent's chain, in which an erased report keeps its place."""
    chain = union_all(*(select(t.position, t.sha256).filter_by(agent_id=run.agent_id) for t in (Report, ErasedReport)))
    position, previous = db.session.execute(chain.order_by(desc("position")).limit(1)).first() or (0, None)
    report = report.model_copy(update={"chain_position": position + 1, "previous_sha256": previous, "sealed_at": now()})
    body = canonical(report.plain())
    return Signed(report, body, keys().signer.sign(body))


def _cover(run: Run, finished_at: datetime, redactor: Redactor) -> Cover:
    inputs, suite, workspace = run.inputs, run.suite, db.session.get_one(Workspace, run.workspace_id)
    # From the address as frozen, in which a host that was read from the environment is already masked.
    found = re.match(r"https?://(\[[^]]*:[^]]*]|[^/:?#]+)", inputs.connection.url, re.IGNORECASE)
    host = found[1] if found and MARK not in found[1] else None
    original = run.original
    source = original.parent
    return Cover(
        client=run.client,
        issuer=document.Issuer(name=workspace.name, logo=workspace.logo and base64.b64encode(workspace.logo)),
        agent=document.TestedAgent(name=run.agent_name, host=host, target=inputs.target),
        build=run.build,
        summary=run.plan.options.summary,
        attestation=document.Attestation(by=run.attested_by, at=run.attested_at),
        run=document.RunDates(reference=original.reference, started=original.created_at, finished=finished_at),
        conversations_from=source and document.SourceRun(reference=source.reference, started=source.created_at),
        policy=document.PolicyUsed(version=run.policy.number, sha256=run.policy.sha256),
        policy_coverage=tested_in(run, redactor) if run.plan.whole_policy else None,
        suite=document.SuiteUsed.model_validate(suite, from_attributes=True),
        extension=document.Extends.model_validate(suite, from_attributes=True) if suite.extends else None,
        scope=inputs.scope,
        locale=inputs.locale,
        language=inputs.language,
        pass_mark=inputs.pass_mark,
        repeats=inputs.repeats,
        graders=_graders(run),
        calibration=None if inputs.stand_ins else calibration_for(run.workspace_id, run.plan.graders),
        paid_by=run.paid_by,
        earlier_runs=earlier_runs(original),
        test_data=run.plan.setup.connection.is_fixture,
        control_problem=run.control_problem,
        inputs_sha256=run.inputs_sha256,
        **_compared(run),
        fail_on=inputs.fail_on,
        trend=_trend(original),
        signer=keys().signer.fingerprint,
        edition=1,
        supersedes_sha256=None,
        own_findings=[],
        # Signing settles these three.
        sealed_at=finished_at,
        chain_position=0,
        previous_sha256=None,
    )


def _graders(run: Run) -> list[document.GraderUsed]:
    return [
        document.GraderUsed(
            model=grader.model,
            vendor=grader.vendor,
            scripted=run.inputs.stand_ins,
            voted=status.answered,
            out=status.out,
        )
        for grader, (_, status) in zip(run.inputs.graders, map(from_stored, run.usage), strict=True)
    ]


def _trend(run: Run) -> list[document.TrendPoint]:
    reports = sealed_scores(run.agent_id, run.suite.name, _TREND - 1)
    scopes = left_out_fingerprints(each.run_id for each in reports)
    return [
        document.TrendPoint(sealed_at=r.run_finished_at, score=r.score, grade=r.grade, left_out_sha256=scopes[r.run_id])
        for r in reports
        if r.run_id < run.id and not r.link.withdrawn_at
    ]


def _compared(run: Run) -> dict[str, Any]:
    """The fields of the cover that rest on the baseline."""
    baseline = baseline_for(run)
    if not (baseline and (before := report_of(baseline))):
        return {"baseline": None, "comparison": None}
    comparison, withdrawn = compare(run, baseline), before.link.withdrawn_at is not None
    described = document.Baseline(
        reference=baseline.reference,
        sealed_at=before.created_at,
        sha256=before.sha256,
        agent=None if baseline.agent_id == run.agent_id else baseline.agent_name,
        build=baseline.build,
        differences=comparison.differences,
        agent_differences=comparison.agent_differences,
        paired_test=comparison.paired_test,
        scope_change=comparison.scope_change,
        from_earlier_runs=comparison.from_earlier_runs,
        # What its sender withdrew is not published again by the next report.
        withdrawn=withdrawn,
        grade=None if withdrawn else before.grade,
        score=None if withdrawn else before.score,
    )
    failures = new_failures(run, comparison) if run.inputs.fail_on else ()
    new = [document.NewFailure(id=each.moved.scenario_id, second_look=each.second_look) for each in failures]
    return {"baseline": described, "comparison": comparison.lists, "new_failures": new}
