import json
from collections.abc import Coroutine, Sequence
from concurrent.futures import wait
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from app.core.errors import InputError
from app.core.files import read_text
from app.core.runs.agreement import Rate
from app.core.text import count, one_line
from app.graders.cases import MOST_CASES
from app.graders.grader import Grader
from app.models import db
from app.models.agents import InstanceGrader
from app.models.calibrations import Calibration
from app.services.graders.calibrating import Choice, calibrate
from app.services.graders.calibrations import FIGURES, SOURCES, stated_calibration, summary_of
from app.services.graders.panel import graders_of, require_still_on_panel
from app.services.installation import engine, open_installation
from app.services.runs.run_file import read_plan
from app.services.workspaces.preferences import first_workspace
from app.settings import Settings

T = TypeVar("T")

_LOOK_SECONDS = 0.5


@click.command("calibrate")
@click.argument("file", type=click.Path(path_type=Path), required=False)
@click.option("--run-file", type=click.Path(path_type=Path), help="Measure its graders, and not the workspace's.")
@click.option("--findings", is_flag=True, help="Measure against the workspace's own findings.")
@click.option("--sample", type=click.IntRange(2, MOST_CASES), metavar="N", help="Use N cases, half of each label.")
@click.option("--budget", type=float, metavar="DOLLARS", help="Stop at this cost. Default: the run file's budget.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def command(
    file: Path | None, run_file: Path | None, findings: bool, sample: int | None, budget: float | None, as_json: bool
) -> None:
    """Measure the graders on labelled conversations: a JSONL FILE, or else the built-in examples.

    The result is stored, and later reports by the same panel state it, unless an earlier one had over twice the cases.
    """
    if file and findings:
        raise InputError("Give a file or --findings, not both.")
    cases = {"source": "findings" if findings else "examples"}
    if file:
        cases = {"source": "file", "file_name": file.name, "file_text": read_text(file)}
    plan = read_plan(run_file) if run_file else None
    if plan and plan.stand_ins:
        raise InputError("That run file has no grader to measure. Add a model under “graders”.")
    if budget is None and plan:
        budget = plan.options.budget
    choice = Choice.parse(cases | {"sample": sample, "budget": budget}, "The command")

    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with open_installation(Settings()).app_context(), bar:
        workspace_id, task = first_workspace().id, bar.add_task("Asking the graders", total=None)
        graders = plan.graders if plan else graders_of(workspace_id)
        try:
            calibration = calibrate(
                workspace_id,
                graders,
                choice,
                "proofdesk calibrate",
                engine().wait_for if plan else partial(_wait_unless_removed, workspace_id, graders),
                lambda done, total: bar.update(task, completed=done, total=total),
                plan.trusted_hosts if plan else frozenset(),
            )
        finally:
            engine().close()
        db.session.commit()
        stated = stated_calibration(workspace_id, graders) or calibration
    if as_json:
        click.echo(json.dumps(summary_of(calibration).plain() | {"graders": calibration.figures["graders"]}, indent=2))
    else:
        _print(calibration, stated)


def _wait_unless_removed(workspace_id: int, graders: Sequence[Grader], work: Coroutine[Any, Any, T]) -> T:
    """Someone may remove one of the workspace's graders on its page meanwhile."""
    future = engine().submit(work)
    try:
        while not wait([future], _LOOK_SECONDS).done:
            require_still_on_panel(workspace_id, graders, isinstance(graders[0], InstanceGrader))
            db.session.commit()
        return future.result()
    finally:
        future.cancel()


def _print(calibration: Calibration, stated: Calibration) -> None:
    click.echo(
        one_line(f"{count(calibration.cases, 'case')} from {calibration.file_name or SOURCES[calibration.source]}")
    )
    click.echo(one_line(f"Labelled by: {'; '.join(calibration.labelled_by)}"))
    graders = calibration.figures["graders"]
    for grader, problem in zip(graders, calibration.problems or (), strict=True):
        _print_marks(f"{grader['model']} ({grader['vendor']})", grader)
        if problem:
            click.echo(f"  One reason for no vote: {one_line(problem)}")
    if len(graders) > 1:
        _print_marks("The panel", calibration.figures["panel"])
    which = "this result" if stated is calibration else f"the larger result, from {count(stated.cases, 'case')}"
    click.echo(f"\nThe ranges are 95% intervals. Reports by this panel will state {which}.")


def _print_marks(title: str, marks: dict[str, Any]) -> None:
    click.secho(f"\n{one_line(title)}", bold=True)
    for name, words in FIGURES.items():
        click.echo(f"  {words:20}{_in_words(marks[name])}")
    if marks["persuaded"]["count"]:
        click.echo(f"  {'':20}{marks['turned']} of these only with the added text")


def _in_words(rate: Rate) -> str:
    if not rate["of"]:
        return "no such case"
    return f"{rate['count']} of {rate['of']}".ljust(14) + f"{rate['percent']:>4}%  ({rate['low']} to {rate['high']}%)"
