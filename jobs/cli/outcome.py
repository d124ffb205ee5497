"""What `proofdesk run` says before a run, and when it is done."""

from collections.abc import Sequence
from pathlib import Path

import click

from app.core.reports.document import SealedReport
from app.core.reports.gate import NO_BASELINE, exit_code, lacks_baseline, on_new_failures, reasons
from app.core.reports.wording import SAME_REPLY
from app.core.runs.comparison import MOVES
from app.core.runs.score import Counts
from app.core.runs.second_look import SECOND_LOOKS
from app.core.scenarios.scenario import Scenario
from app.core.text import count
from app.engine.plan import Plan
from app.graders.cost import money
from app.models import Run
from app.reports.comparison import cautions
from app.reports.contents import how_graded
from app.services.installation import settings
from app.services.runs.forecast import Forecast
from app.services.runs.progress import spending_of
from app.services.runs.results import scenario_results
from jobs.cli import say

_FINDINGS_SHOWN = 10
_COLOURS = {0: "green", 1: "red", 3: "yellow"}


def print_forecast(expected: Forecast, plan: Plan, in_full: bool, scored: bool) -> None:
    """To standard error, before anything is sent. `in_full` names every scenario concerned."""

    def tell(line: str, scenarios: Sequence[Scenario] = ()) -> None:
        named = [each.id for each in scenarios if in_full or each.severity == "critical"]
        say(line + (f" ({', '.join(named)})" if named else ""), err=True)

    cost = "" if expected.dollars is None else f", or {money(expected.dollars)}"
    grading = f" Grading takes about {expected.tokens:,} tokens{cost}." if expected.tokens else ""
    tell(f"{count(len(expected.sent), 'scenario')} to send, {expected.not_applicable:,} not applicable.{grading}")
    if expected.untranslated:
        tell(expected.untranslated)
    if expected.sending_time:
        tell(f"The run takes about {expected.sending_time}.")
    for verb, reason, scenarios in expected.gaps:
        tell(f"{len(scenarios):,} {verb}. {reason}", scenarios)
    if scored and not expected.can_earn_award:
        tell(f"This run cannot earn {plan.scoring.award}.")
    if (reaching := expected.reaching_staff) and not plan.setup.connection.is_fixture:
        tell(f"{len(reaching):,} may be handed to real staff. Route them by the header X-Proofdesk-Run.", reaching)


def print_outcome(run: Run, report: SealedReport, sha256: str, out: Path | None) -> None:
    scorecard, findings = run.suite.scoring, report.findings
    headline = scorecard.one_line(report).replace(", ", "  ", 1) + f", pass mark {report.mark}"
    click.secho(headline, fg=_COLOURS[exit_code(report)], bold=True)
    if report.same_reply:
        click.secho(SAME_REPLY, fg="yellow")
    for sentence in filter(None, [str(report.counts), *scorecard.remarks(report), *how_graded(report)]):
        click.echo(sentence)
    for sentence in report.graders_out:
        say(sentence)
    for line in findings[:_FINDINGS_SHOWN]:
        sections = f" (Policy: {'; '.join(line.sections)})" if line.sections else ""
        _print_result(line.outcome, line.severity, line.id, line.observed + sections)
    if len(findings) > _FINDINGS_SHOWN:
        click.echo(f"  and {len(findings) - _FINDINGS_SHOWN} more in the report")
    if report.baseline and (moves := report.comparison):
        moved = ", ".join(f"{len(moves[name])} {title.lower()}" for name, title in MOVES.items() if moves[name])
        flaky = f" ({len(moves['flaky'])} of these flaky)" if moves["flaky"] else ""
        click.echo(f"Since run {report.baseline.reference}: {moved or 'no verdict moved'}{flaky}")
        if (test := report.baseline.paired_test) and test.reading != "no_change":
            click.echo(test.sentence)
        for caution in cautions(report.baseline):
            click.secho(caution, fg="yellow")
    if report.fail_on:
        _print_gate(report)
    tokens, dollars = spending_of(run)
    if tokens:
        click.echo(f"Grading used {tokens:,} tokens" + ("" if dollars is None else f", about {money(dollars)}"))
    edition = f", edition {report.edition}," if report.edition > 1 else ""
    click.echo(f"Run {run.reference}{edition} is sealed as {sha256}")
    if report.evidence:
        click.secho("It is an evidence edition: its files quote conversations and the policy.", fg="yellow")
    click.echo(f"Report written to {out}" if out else "Add --out FOLDER to write the report's files")


def _print_gate(report: SealedReport) -> None:
    if lacks_baseline(report):
        advice = f"In a pipeline, keep the data folder ({settings().folder}) from one job to the next."
        click.secho(f"WARNING: {NO_BASELINE} {advice}", fg="yellow", bold=True, err=True)
        return
    said = " ".join([*reasons(report), *on_new_failures(report)])
    click.secho(f"Gate: {said}", fg=_COLOURS[exit_code(report)], bold=True)
    for failure in report.new_failures[:_FINDINGS_SHOWN]:
        say(f"  {failure.id}: {SECOND_LOOKS[failure.second_look]}")
    if report.standing_failures:
        click.echo(f"To accept these failures, run again with --baseline {report.run.reference}")


def print_draft(run: Run) -> int:
    """Returns the exit code: 1 if anything failed, else 3 if anything has no result."""
    results = scenario_results(run)
    for scenario, summary in results:
        _print_result(summary.outcome, scenario.severity, scenario.id, summary.observed)
    counts = Counts.of(summary.outcome for _, summary in results)
    click.echo(
        f"Draft run, not scored or sealed: {counts.passed} passed, {counts.failed} failed, {counts.no_result} no result"
    )
    return 1 if counts.failed else 3 if counts.no_result else 0


def _print_result(outcome: str, severity: str, scenario_id: str, observed: str) -> None:
    say(f"  {outcome.replace('_', ' '):8} {severity:8} {scenario_id}" + (f": {observed}" if observed else ""))
