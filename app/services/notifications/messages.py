"""What a notification says. Nothing else is sent: no conversation, error detail or report link."""

from dataclasses import asdict
from typing import Any, NamedTuple

from app.core.clock import now, stamp
from app.core.reports.document import SealedReport
from app.core.reports.gate import PASSED, exit_code
from app.core.reports.wording import SAME_REPLY
from app.core.scorecards import scorecard_named
from app.core.text import count, shorten
from app.models import Agent, Run, StoredSuite
from app.models.schedules import Schedule
from app.services.installation import settings
from app.services.reports.stored import open_report, report_of
from app.services.runs.progress import why_stopped

FINISHED, STOPPED, NEWLY_FAILING, STALLED = "run.finished", "run.stopped", "run.newly_failing", "schedule.stalled"
NEEDS_ATTENTION, TEST = "run.needs_attention", "channel.test"
EVENTS = {
    FINISHED: "A run ends",
    NEWLY_FAILING: "A run has a new failure",
    NEEDS_ATTENTION: "A run needs attention",
    STOPPED: "A run stops",
    STALLED: "A schedule stalls",
}
_SCENARIOS_NAMED = 10


class Notification(NamedTuple):
    """People are sent the title and the lines; programs are sent the data."""

    event: str
    at: str
    title: str
    lines: list[str]
    url: str | None
    data: dict[str, Any]


def about_run(run: Run) -> list[Notification]:
    """For a run that is stopped or sealed. The most important message comes first."""
    path, name = f"/runs/{run.id}", _named(run.agent)
    about = f"Run {run.reference} of the suite {run.suite.name}, version {run.suite.version}."
    data = _subject(run.agent, run.suite) | {"run": {"id": run.id, "reference": run.reference}}
    if run.state == "stopped":
        why = why_stopped(run)
        lines = [f"{why} Nothing is sealed.", about]
        return [_message(STOPPED, f"{name}: a run stopped", lines, path, data | {"cause": run.stop_cause})]

    report = report_of(run)
    assert report
    sealed = open_report(report).report
    counts = sealed.counts
    new = (sealed.comparison or {}).get("newly_failing", [])
    rescoped = sealed.baseline.scope_change if sealed.baseline else None
    data |= {
        "grade": report.grade,
        "score": report.score,
        "counts": asdict(counts),
        "mark": sealed.mark,
        "critical_failures": len(sealed.critical_failures),
        "test_data": sealed.test_data,
        "same_reply": sealed.same_reply,
        "scope_changed": rescoped is not None,
        "newly_failing": {"count": len(new), "scenarios": new[:_SCENARIOS_NAMED]},
    }
    tally = f"{counts.passed:,} passed, {counts.failed:,} failed"
    if no_result := counts.no_result:
        tally += f", {no_result:,} with no result"
    lines = [f"{tally}. Score: {report.figure}." if report.figure else f"{tally}."]
    lines += filter(None, [SAME_REPLY if sealed.same_reply else None, rescoped.sentence if rescoped else None])
    if new:
        more = f" and {len(new) - _SCENARIOS_NAMED:,} more" if len(new) > _SCENARIOS_NAMED else ""
        lines.append(f"Newly failing: {', '.join(shorten(each, 80) for each in new[:_SCENARIOS_NAMED])}{more}.")
    lines.append(about + (" This is test data." if sealed.test_data else ""))
    graded = f" ({report.grade})" if report.grade else ""
    titles = {
        NEWLY_FAILING: count(len(new), "new failure") if new else None,
        NEEDS_ATTENTION: _why_attention(sealed),
        FINISHED: "a run ended",
    }
    return [_message(event, f"{name}: {title}{graded}", lines, path, data) for event, title in titles.items() if title]


def _why_attention(report: SealedReport) -> str | None:
    """Whatever would hold up a release, and also a missing result that the score leaves out."""
    if report.mark == "missed":
        return "a run missed its pass mark"
    if critical := len(report.critical_failures):
        return f"a run has {count(critical, 'critical failure')}"
    if new := len(report.standing_failures):
        return f"a run failed its gate on {count(new, 'new failure')}"
    if missing := report.counts.no_result:
        return f"a run has {count(missing, 'scenario')} with no result"
    return None if exit_code(report) == PASSED else f"a run earned no {scorecard_named(report.suite.scorecard).label}"


def about_schedule(schedule: Schedule, paused: bool) -> Notification:
    what = "a schedule has paused itself" if paused else "a scheduled run could not start"
    then = "It starts no more runs until it is resumed." if paused else "It tries again when it is next due."
    suite = schedule.suite
    return _message(
        STALLED,
        f"{_named(schedule.agent)}: {what}",
        [f"The schedule is for the suite {suite.name}, version {suite.version}. Its page says what went wrong.", then],
        f"/agents/{schedule.agent_id}/schedule",
        _subject(schedule.agent, suite) | {"schedule": {"id": schedule.id, "paused": paused}},
    )


def test_message() -> Notification:
    return _message(TEST, "A test from Proofdesk", ["This channel works."], "/settings/notifications", {})


def _message(event: str, title: str, lines: list[str], path: str, data: dict[str, Any]) -> Notification:
    base = settings().base_url
    return Notification(event, stamp(now()), title, lines, base and base + path, data)


def _subject(agent: Agent, suite: StoredSuite) -> dict[str, Any]:
    return {
        "agent": {"id": agent.id, "client": agent.client, "name": agent.name},
        "suite": {"name": suite.name, "version": suite.version},
    }


def _named(agent: Agent) -> str:
    return f"{shorten(agent.client, 60)} · {shorten(agent.name, 60)}"
