"""Rows as the API shows them. No address, key or private link is read into a reply."""

import math
from dataclasses import asdict

from flask import url_for

from app.core.conversations.evidence import Try, Turn, Vote
from app.core.reports import gate
from app.core.reports.document import Baseline, SealedReport
from app.core.reports.wording import SAME_REPLY
from app.core.runs.verdict import decide
from app.core.scenarios.scenario import Scenario
from app.core.scorecards.security.figures import SecurityReport
from app.core.scorecards.trust.figures import TrustReport
from app.core.suites import catalogue
from app.models import Agent, Report, Result, Run
from app.models.tasks import Task
from app.reports.exports import DOWNLOADS, MEDIA_TYPES
from app.services.reports.stored import open_report, report_of
from app.services.runs.comparison import Comparison
from app.services.runs.progress import progress_of, why_stopped
from app.services.runs.results import Detail
from app.services.suites.published import own_suites
from app.web.api import shapes


def agent_reply(agent: Agent, policy_version: int | None) -> shapes.Agent:
    return shapes.Agent.of(
        agent, platform=agent.setup.connection.platform, target=agent.setup.target, policy_version=policy_version
    )


def suite_replies(workspace_id: int) -> list[shapes.Suite]:
    built_in = [
        shapes.Suite.of(suite.heading, built_in=True, size=len(suite.scenarios))
        for suite in map(catalogue.built_in, catalogue.NAMES)
    ]
    return built_in + [shapes.Suite.of(suite) for suite in own_suites(workspace_id)]


def result_reply(result: Result, scenario: Scenario) -> shapes.Result:
    sections = (result.sections or "").splitlines()
    url = url_for("api.conversation", run_id=result.run_id, position=result.position, _external=True)
    return shapes.Result.of(
        result, id=scenario.id, area=scenario.area, severity=scenario.severity, sections=sections, conversation_url=url
    )


def conversation_reply(detail: Detail) -> shapes.Conversation:
    return shapes.Conversation(
        result=result_reply(detail.result, detail.scenario),
        checks=detail.scenario.expect,
        tries=[*map(_try, detail.tries)],
        second_look=[*map(_try, detail.second_look)],
    )


def comparison_reply(comparison: Comparison) -> shapes.Comparison:
    return _comparison(comparison, comparison.baseline.reference, comparison.lists)


def listed_run_reply(run: Run, grade: str | None, score: str | None) -> shapes.ListedRun:
    return shapes.ListedRun.of(
        run,
        agent=run.agent_id,
        parent=run.parent_id,
        suite=run.suite.name,
        suite_version=run.suite.version,
        started_at=run.created_at,
        grade=grade,
        score=float(score) if score else None,
    )


def run_reply(run: Run) -> shapes.Run:
    progress = progress_of(run)
    report = report_of(run.reported_in) if run.reported_in.state == "sealed" else None
    sealed = open_report(report).report if report else None
    code: int | None
    if sealed:
        listed, code = listed_run_reply(run, sealed.grade, sealed.score), gate.exit_code(sealed)
    else:
        listed = listed_run_reply(run, None, None)
        code = gate.STOPPED if run.state == "stopped" else None
    return shapes.Run(
        **dict(listed),
        **run.plan.options.model_dump(exclude={"build", "summary", "evidence"}),
        url=url_for("api.follow", run_id=run.id, _external=True),
        page_url=url_for("runs.show", run_id=run.id, _external=True),
        policy_version=run.policy.number,
        size=run.size,
        done=progress.done,
        counts=shapes.Counts(**asdict(progress.counts), not_applicable=progress.not_applicable),
        seconds_left=None if progress.seconds_left is None else math.ceil(progress.seconds_left),
        stopping=run.state == "running" and run.stop_asked,
        stop=shapes.Stop(cause=run.stop_cause or "", reason=why_stopped(run)) if run.state == "stopped" else None,
        gate=None if code is None or run.kind not in ("full", "retry") else _gate(code, sealed),
        report=_report_reply(report, sealed) if report and sealed else None,
    )


def writing_reply(task: Task) -> shapes.Writing:
    run_id = task.result and task.result.get("run_id")
    return shapes.Writing.of(
        task,
        writing=task.id,
        url=url_for("api.writing", task_id=task.id, _external=True),
        page_url=url_for("starting.writing", agent_id=int(task.subject), _external=True),
        run=run_id,
        problem=None if task.active or run_id else task.problem or "It started no run.",
    )


def _try(attempt: Try) -> shapes.Try:
    assert attempt.evidence
    turns, votes = [*map(_turn, attempt.evidence.turns)], [*map(_vote, attempt.votes or ())]
    return shapes.Try.of(decide(attempt), turns=turns, votes=votes)


def _turn(turn: Turn) -> shapes.Turn:
    return shapes.Turn.of(turn, calls=turn.calls and [*map(shapes.ToolCall.of, turn.calls)])


def _vote(vote: Vote) -> shapes.Vote:
    breaches = [shapes.Breach.of(each, section=each.clause.section, clause=each.clause.text) for each in vote.breaches]
    return shapes.Vote.of(vote, answers=[*map(shapes.Answer.of, vote.answers)], breaches=breaches)


def _gate(code: int, sealed: SealedReport | None) -> shapes.Gate:
    said, new = [gate.NOTHING_SEALED], None
    if sealed:
        said = [*gate.reasons(sealed), *gate.on_new_failures(sealed), *([SAME_REPLY] if sealed.same_reply else [])]
        new = [*map(shapes.NewFailure.of, sealed.new_failures)] if sealed.fail_on and sealed.baseline else None
    return shapes.Gate(passed=code == gate.PASSED, exit_code=code, reason=" ".join(said), new_failures=new)


def _comparison(source: Baseline | Comparison, reference: str, lists: dict[str, list[str]]) -> shapes.Comparison:
    change = source.scope_change and shapes.ScopeChange.of(source.scope_change)
    test = source.paired_test and shapes.PairedTest.of(source.paired_test)
    return shapes.Comparison.of(source, baseline=reference, scope_change=change, paired_test=test, **lists)


def _report_reply(report: Report, sealed: SealedReport) -> shapes.Report:
    withdrawn, baseline, lists = report.link.withdrawn_at is not None, sealed.baseline, sealed.comparison
    names = DOWNLOADS if report.timestamp_reply else MEDIA_TYPES
    exports = {name: url_for("api.export", run_id=report.run_id, name=name, _external=True) for name in names}
    return shapes.Report.of(
        sealed,
        fingerprint=report.sha256,
        scorecard=sealed.suite.scorecard,
        band=sealed.security.band if isinstance(sealed, SecurityReport) else None,
        tier=sealed.trust.tier if isinstance(sealed, TrustReport) else None,
        critical_failures=[line.id for line in sealed.critical_failures],
        comparison=_comparison(baseline, baseline.reference, lists) if baseline and lists else None,
        interval=sealed.interval and shapes.Interval.of(sealed.interval),
        reply_times=sealed.reply_times and shapes.ReplyTimes.of(sealed.reply_times),
        withdrawn=withdrawn,
        exports={} if withdrawn else exports,
    )
