"""The work of each kind of task. See app.services.tasks."""

from typing import Any

from app.engine.plan import Options
from app.models import Agent, PolicyVersion, Report, Run, db
from app.models.tasks import Task
from app.reports.pdf_process import draw_in_process
from app.services.graders.calibrating import Choice, calibrate
from app.services.graders.panel import graders_of
from app.services.installation import settings
from app.services.policies.drafting import write_policy_suite
from app.services.policies.reading import READING, read_help_centre
from app.services.reports.pdfs import keep_pdf, stored_pdf
from app.services.reports.stored import open_report
from app.services.runs.diagnoses import diagnose
from app.services.runs.policy_runs import run_when_written, writing_plan
from app.services.tasks import DRAWING
from jobs.task_runner import TaskRunner


def _calibrate(task: Task, runner: TaskRunner) -> None:
    graders, choice = graders_of(task.workspace_id), Choice.parse(task.arguments)
    calibrate(task.workspace_id, graders, choice, task.started_by, runner.wait_for, runner.report)


def _diagnose(task: Task, runner: TaskRunner) -> None:
    failed_in = db.session.get_one(Run, task.arguments["run_id"])
    db.session.add(diagnose(failed_in, task.arguments["position"], runner.wait_for))


def _draft(task: Task, runner: TaskRunner) -> dict[str, Any]:
    """Writes the policy suite, and starts a run of it if the task has a scope for one."""
    arguments, policy = task.arguments, db.session.get_one(PolicyVersion, task.arguments["policy_id"])
    agent, options = db.session.get_one(Agent, policy.agent_id), Options.parse(arguments["options"])
    only = next((each for each in policy.material.passages if each.start == arguments["only"]), None)
    for step in write_policy_suite(agent, policy, writing_plan(agent, options), runner.wait_for, runner.report, only):
        written = step
        db.session.commit()
    run = run_when_written(agent, policy, task, written.dollars) if "scope" in arguments else None
    return written.model_dump() | {"run_id": run and run.id}


def _draw(task: Task, runner: TaskRunner) -> None:
    report = db.session.get_one(Report, task.arguments["report_id"])
    if not stored_pdf(report):
        keep_pdf(report, runner.wait_for(draw_in_process(open_report(report), settings().base_url)))


def _read(task: Task, runner: TaskRunner) -> object:
    return read_help_centre(task, runner.keep_alive)


KINDS = {"calibration": _calibrate, "diagnosis": _diagnose, "drafting": _draft, DRAWING: _draw, READING: _read}
