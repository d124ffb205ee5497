import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from typing import IO

import click
from sqlalchemy import select

from app.core.audits.sampling import precision_of
from app.core.audits.survey import Choices, Survey, fingerprint_of, survey
from app.core.clock import now, stamp
from app.core.errors import InputError
from app.core.language import listed
from app.core.reports.gate import STOPPED
from app.core.runs.audit import AUDIT
from app.core.text import count
from app.engine.plan import Options
from app.graders.cost import money, require_budget_can_be_kept
from app.models import Run, Workspace, db, lock, newest_first
from app.services.agents.connecting import find_agent, register_agent
from app.services.archive import require_unarchived
from app.services.audits.planning import for_audit, forecast_audit
from app.services.audits.starting import enqueue_audit, masked_records
from app.services.installation import open_installation
from app.services.policies.versions import save_policy, unsaved_policy
from app.services.runs.queue import resume_run
from app.services.runs.run_file import RunFile, read_run_file
from app.services.wording import STOPPED_BY_HAND
from app.services.workspaces.preferences import first_workspace
from app.settings import Settings
from jobs import retention
from jobs.cli import say
from jobs.cli.out_folder import check_outputs, out_option, output_flags, pdf_option, remove_exports
from jobs.cli.running import command_worker, execute_or_wait, tell_outcome
from jobs.leases import Worker
from jobs.logs import start_logging

_ROLES = {"customer": "the customer", "agent": "the agent", "staff": "staff", "note": "internal notes"}
_SPEAKERS_SHOWN = 8


@click.command("audit")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--run-file", "run_path", required=True, type=click.Path(path_type=Path), help="For the policy and graders."
)
@click.option("--sample", metavar="N", help="Grade a random sample of this many conversations.")
@click.option("--precision", metavar="POINTS", help="Size the sample for this many percentage points either way.")
@click.option("--since", metavar="YYYY-MM-DD", help="Leave out conversations that began before this day, in UTC.")
@click.option("--until", metavar="YYYY-MM-DD", help="Leave out conversations that began after this day, in UTC.")
@click.option("--seed", metavar="N", help="Draw the same sample as an earlier audit of this file.")
@click.option(
    "--role",
    multiple=True,
    metavar="SPEAKER=ROLE",
    help=f"Correct who is who. A role is one of: {', '.join(_ROLES)}. Can be repeated.",
)
@click.option("--budget", metavar="DOLLARS", help="Stop at this cost, in place of the run file's budget.")
@out_option
@pdf_option
@click.option("--resume", is_flag=True, help="Continue this agent's last unfinished audit of this file.")
@click.option("--dry-run", is_flag=True, help="Say what the file holds and what grading would cost, and store nothing.")
def command(
    file: Path,
    run_path: Path,
    role: tuple[str, ...],
    budget: str | None,
    out: Path | None,
    pdf: bool,
    resume: bool,
    dry_run: bool,
    **sampling: str | None,
) -> None:
    """Grade exported conversations against a run file's policy, and seal a report. The agent is never called.

    Exits 0 when the share without a breach meets the pass mark; 1 when it misses it; 2 on a bad file; 3 when missing
    results leave that open; 4 when the audit stopped.
    """
    if resume and dry_run:
        raise InputError("--dry-run looks at a new audit. Leave out --resume.")
    given = {name: value for name, value in sampling.items() if value is not None}
    choices = Choices.parse(given | {"roles": dict(map(_corrected, role))}, "The command")
    run_file = _with_budget(read_run_file(run_path, resume, for_audit=True), budget)
    for note in run_file.notes:
        say(note, err=True)
    check_outputs(out, pdf)
    start_logging("error")
    with open_installation(Settings()).app_context(), command_worker() as worker:
        require_unarchived(find_agent(first_workspace().id, run_file.identity))
        with _stopped_by_ctrl_c():
            if resume:
                run = _resumed(file, run_file, worker, may_raise_budget=budget is not None)
            else:
                with _opened(file) as opened:
                    found = survey(opened, file.name, choices)
                    _print_survey(found)
                    found.require_sample()
                    _print_cost(found, run_file)
                    if dry_run:
                        return
                    remove_exports(out)
                    _apply_retention(worker)
                    say("Masking. Nothing is stored or sent until that is done.", err=True)
                    run = _started(opened, found, run_file, worker)
            db.session.commit()
            remove_exports(out)
        execute_or_wait(run, worker)
        code = tell_outcome(run, out, pdf)
        if code == STOPPED:
            again = shlex.join(
                ["proofdesk", "audit", str(file), "--run-file", str(run_path), *output_flags(out, pdf), "--resume"]
            )
            amount = "DOLLARS" if run.stop_cause == "budget" else budget
            click.echo(f"Continue with: {again}" + (f" --budget {shlex.quote(amount)}" if amount else ""), err=True)
        else:
            click.echo(f"To review the conversations, start proofdesk serve and open /runs/{run.id}/review")
        sys.exit(code)


@contextmanager
def _stopped_by_ctrl_c() -> Iterator[None]:
    """Left to click, it would exit 1, as if the pass mark had been missed."""
    try:
        yield
    except KeyboardInterrupt:
        db.session.rollback()
        say(f"Stopped, and nothing was sent to the graders. {STOPPED_BY_HAND}", err=True)
        sys.exit(STOPPED)


def _corrected(given: str) -> tuple[str, str]:
    speaker, _, role = given.rpartition("=")
    if not speaker or role.strip().lower() not in _ROLES:
        raise InputError(f"--role takes a speaker and one of {', '.join(_ROLES)}, as in Owen=staff. It got “{given}”.")
    return speaker.strip(), role.strip().lower()


def _with_budget(run_file: RunFile, budget: str | None) -> RunFile:
    plan = for_audit(run_file.plan)
    if budget is not None:
        plan = plan.model_copy(
            update={"options": Options.parse(plan.options.plain() | {"budget": budget}, "The command")}
        )
        require_budget_can_be_kept(plan.graders if plan.has_models else (), plan.options.budget)
    return replace(run_file, plan=plan)


def _opened(file: Path) -> IO[bytes]:
    if file.exists() and not file.is_file():
        raise InputError(f"{file} is not a file. An export is read twice, so zip a folder, or save a pipe's output.")
    try:
        return file.open("rb")
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}. Check the path.") from error


def _print_survey(found: Survey) -> None:
    terms = found.terms
    left_out = f" Left out: {listed(found.left_out)}." if found.left_out else ""
    say(f"Read {count(terms.read, 'conversation')} from {found.name} ({terms.format}).{left_out}", err=True)
    for each in terms.first_unreadable:
        say(f"  {each.place}: {each.problem}", err=True)
    if rest := sum(terms.unreadable.values()) - len(terms.first_unreadable):
        say(f"  and {rest:,} more", err=True)
    for role, whom in _ROLES.items():
        names = [f"“{each.label}”{' (a guess)' * each.guessed}" for each in found.speakers if each.role == role]
        if names:
            others = [count(len(names) - _SPEAKERS_SHOWN, "other")] if names[_SPEAKERS_SHOWN:] else []
            say(f"Taken for {whom}: {listed([*names[:_SPEAKERS_SHOWN], *others])}", err=True)
    if any(each.guessed for each in found.speakers):
        say("Correct a guess with --role SPEAKER=ROLE.", err=True)


def _print_cost(found: Survey, run_file: RunFile) -> None:
    terms, budget = found.terms, run_file.plan.options.budget
    if terms.sample < terms.eligible:
        within = f"{precision_of(terms.sample, terms.eligible):.1f}"
        sample = f"a random {terms.sample:,} of {terms.eligible:,} (seed {terms.seed})"
        say(f"To grade: {sample}. Sampling adds at most {within} points either way, 19 times in 20.", err=True)
        say("The report's interval is wider, since it also allows for breaches that the first grader misses.", err=True)
    else:
        say(f"To grade: {count(terms.sample, 'conversation')}.", err=True)
    expected = forecast_audit(run_file.plan, unsaved_policy(run_file.policy, run_file.reference), found)
    if expected.tokens:
        cost = "" if expected.dollars is None else f", or {money(expected.dollars)}"
        say(
            f"Grading takes about {count(expected.requests, 'request')} and {expected.tokens:,} tokens{cost}.", err=True
        )
        say(f"The conversations, with personal data masked, are read by {listed(expected.vendors)}.", err=True)
    if budget and (expected.dollars or 0) > budget:
        say(f"That is over the budget of {money(budget)}, so the audit may stop before its end.", err=True)


def _apply_retention(worker: Worker) -> None:
    """Where no server runs, nothing else would erase earlier audits' conversations, or notice one that was killed."""
    before = now() - timedelta(days=first_workspace().retention_days)
    for old in db.session.scalars(select(Run).filter_by(kind=AUDIT).where(Run.created_at < before)).all():
        worker.stop_if_abandoned(old)
    retention.run()


def _started(opened: IO[bytes], found: Survey, run_file: RunFile, worker: Worker) -> Run:
    workspace_id, by, plan = first_workspace().id, run_file.attested_by, run_file.plan
    company = "\n".join([run_file.identity.client, run_file.policy, run_file.reference])
    with masked_records(opened, found, company) as records:
        # An agent that is already known keeps its connection, which this run file need not hold.
        agent = find_agent(lock(Workspace, workspace_id).id, run_file.identity)
        agent = agent or register_agent(workspace_id, run_file.identity, plan.setup, by)
        policy = save_policy(agent, run_file.policy, run_file.reference, by)
        columns = worker.lease() | {"attested_by": by, "attested_at": now()}
        return enqueue_audit(agent, policy, plan, found.terms, records, by, **columns)


def _resumed(file: Path, run_file: RunFile, worker: Worker, may_raise_budget: bool) -> Run:
    """Its conversations are stored, so a file that has been deleted since is not missed."""
    agent, plan, sha256 = find_agent(first_workspace().id, run_file.identity), run_file.plan, None
    if file.exists():
        with _opened(file) as opened:
            sha256 = fingerprint_of(opened)
    unfinished = newest_first(Run, agent_id=agent and agent.id, kind=AUDIT).where(Run.state != "sealed")
    of_file = (
        each
        for each in db.session.scalars(unfinished).all()
        if (terms := each.inputs.audit) and sha256 in (None, terms.file_sha256)
    )
    if (run := next(of_file, None)) is None:
        raise InputError(
            f"{run_file.identity.name} has no unfinished audit of {file.name}. Leave --resume out to start one."
        )
    worker.stop_if_abandoned(run)
    if run.state == "stopped":
        # Forgetting --budget must not lift the limit, not even to the run file's, which it took the place of.
        budgets = [plan.options.budget] if may_raise_budget else [plan.options.budget, run.plan.options.budget]
        budget = min(filter(None, budgets), default=None)
        resume_run(run, plan.setup, plan.graders, budget, **worker.lease())
    say(f"Resuming audit {run.reference}, begun at {stamp(run.created_at)}, on its own sample and policy.", err=True)
    if (kept := run.plan.options.budget) and not may_raise_budget:
        say(f"Its budget is {money(kept)}, and only --budget raises it.", err=True)
    return run
