"""The ways in which `proofdesk run` goes on with an earlier run."""

import click

from app.core.clock import stamp
from app.core.errors import InputError
from app.models import Run, db, newest_first
from app.services.agents.connecting import find_agent
from app.services.policies.policy_suite import is_policy_suite
from app.services.reports.retries import retry_missing, unfinished_retry
from app.services.runs.changes import changes_to
from app.services.runs.comparison import last_sealed_run
from app.services.runs.queue import regraded_as, resume_run
from app.services.runs.regrading import can_regrade, regrade
from app.services.runs.run_file import RunFile, changes_since
from app.services.suites.agent_suites import suite_name
from app.services.workspaces.preferences import first_workspace
from jobs.cli import say
from jobs.leases import Worker

_REGRADE = "Use --regrade in place of --resume to grade its stored conversations with the file's graders, as a new run."


def _resumed(run_file: RunFile, worker: Worker) -> Run:
    run, plan = _last_unfinished(run_file, worker, "--resume"), run_file.plan
    _require_same_build(run, run_file)
    changes = changes_to(run, plan.setup, plan.graders if plan.has_models else ())
    if changes.blocking:
        why = "It was sent to another address than the file's." if changes.address else changes
        offer = f" {_REGRADE}" if can_regrade(run, plan.setup) else ""
        raise InputError(
            f"Run {run.reference} cannot be resumed. {why}{offer} Start a new run by leaving --resume out."
        )
    _announce("Resuming", run, run_file)
    if changes.added and can_regrade(run, plan.setup):
        say(f"{changes} {_REGRADE}", err=True)
    if run.state == "stopped":
        resume_run(run, plan.setup, plan.graders, plan.options.budget, **worker.lease())
    return run


def _regraded(run_file: RunFile, worker: Worker) -> Run:
    run, plan = _last_unfinished(run_file, worker, "--regrade"), run_file.plan
    _require_same_build(run, run_file)
    graders, by = plan.graders if plan.has_models else (), run_file.attested_by
    new = regrade(run, plan.setup, graders, plan.options.budget, by, plan.trusted_hosts, **worker.lease())
    rest = "The address has changed, so nothing is sent." if new.plan.sends_nothing else "Only the rest is sent."
    click.echo(f"Grading the stored conversations of run {run.reference} on its policy and suite. {rest}", err=True)
    # Against the new run, which has taken up the file's graders.
    _say_changes(new, run_file)
    return new


def _retried(run_file: RunFile, worker: Worker) -> Run:
    workspace_id, plan, suite = first_workspace().id, run_file.plan, run_file.suite
    agent, name = find_agent(workspace_id, run_file.identity), suite if isinstance(suite, str) else suite.heading.name
    if agent and is_policy_suite(workspace_id, suite):
        name = suite_name(agent, "policy") or name
    run = last_sealed_run(agent.id, name.partition("@")[0]) if agent else None
    if run is None:
        raise InputError(
            f"{run_file.identity.name} has no sealed run of “{name}” to retry. Leave --retry-missing out to start one."
        )
    _require_same_build(run, run_file)
    if unfinished := unfinished_retry(run):
        worker.stop_if_abandoned(unfinished)
    retry = retry_missing(run, plan.setup, plan.graders, plan.options.budget, run_file.attested_by, **worker.lease())
    _announce("Retrying the missing results of", run, run_file)
    return retry


def _last_unfinished(run_file: RunFile, worker: Worker, option: str) -> Run:
    agent = find_agent(first_workspace().id, run_file.identity)
    unfinished = newest_first(Run, agent_id=agent and agent.id, kind="full").where(Run.state != "sealed")
    run = next((each for each in db.session.scalars(unfinished).all() if not regraded_as(each)), None)
    if run is None:
        raise InputError(
            f"{run_file.identity.name} has no unfinished run to {option[2:]}. Leave {option} out to start one."
        )
    worker.stop_if_abandoned(run)
    return run


def _require_same_build(run: Run, run_file: RunFile) -> None:
    if run.build and (build := run_file.plan.options.build) and build != run.build:
        raise InputError(
            f"Run {run.reference} tested build {run.build}, and the file names {build}. One report never mixes two "
            "builds, so start a new run."
        )


def _announce(doing: str, run: Run, run_file: RunFile) -> None:
    click.echo(f"{doing} run {run.reference}, begun at {stamp(run.created_at)}.", err=True)
    _say_changes(run, run_file)


def _say_changes(run: Run, run_file: RunFile) -> None:
    if changes := changes_since(run, run_file):
        click.echo(f"Changes to {' and '.join(changes)} since then are not taken up.", err=True)
    if run_file.plan.setup.scope != run.plan.setup.scope:
        click.echo("No action or irreversible scenario that the file's scope leaves out is sent, though.", err=True)


WAYS = {"--resume": _resumed, "--regrade": _regraded, "--retry-missing": _retried}
