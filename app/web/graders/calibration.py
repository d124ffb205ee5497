from typing import Any

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.core.text import clean, decode, shorten
from app.models import newest_first
from app.models.calibrations import Calibration
from app.models.tasks import Task
from app.services.graders import calibrations
from app.services.graders.calibrating import TASK, Choice, built_in_cases, start_calibration
from app.services.graders.finding_cases import usable_findings
from app.services.graders.panel import graders_of
from app.services.paging import fetch_page
from app.services.tasks import latest_task, stop_task
from app.web.access import is_theirs, member, requires
from app.web.forms import labelled, page_number, typed
from app.web.rendering import done, if_refused, page

bp = Blueprint("calibration", __name__, url_prefix="/graders/calibration")

_USUAL = {"source": "examples", "sample": "60"}


@bp.route("", methods=["GET", "POST"])
@requires("viewer", to_change="member")
def index() -> ResponseReturnValue:
    if request.method == "GET":
        return _page(form=_USUAL)
    with if_refused(_page):
        start_calibration(member().workspace_id, _choice(), member().user.name)
    return redirect(url_for(".index"))


@bp.get("/<int:calibration_id>")
@requires("viewer")
def show(calibration: Calibration) -> ResponseReturnValue:
    return _page(shown=calibration, form=_USUAL)


@bp.post("/<int:calibration_id>/remove")
@requires("member")
def remove(calibration: Calibration) -> ResponseReturnValue:
    if not is_theirs(calibration.started_by):
        abort(403)
    calibrations.remove_calibration(calibration)
    return done("The result is removed. Reports that are already sealed keep what they state.", ".index")


@bp.get("/progress")
@requires("viewer")
def progress() -> ResponseReturnValue:
    """Polled by the page, which is loaded afresh once the task has ended."""
    task = _task()
    if task and task.active:
        return page("graders/calibration/progress.html", task=task)
    return "", {"HX-Redirect": url_for(".index")}


@bp.post("/stop")
@requires("member")
def stop() -> ResponseReturnValue:
    if task := _task():
        stop_task(task)
    return redirect(url_for(".index"))


def _task() -> Task | None:
    return latest_task(member().workspace_id, TASK, "")


def _choice() -> Choice:
    chosen = typed(request.form, "source", "sample", "budget")
    if chosen.get("source") == "file" and (file := request.files.get("file")):
        name = shorten(clean(file.filename or ""), 100)
        chosen |= {"file_name": name, "file_text": decode(file.read(), name)}
    with labelled({"sample": "The number of cases", "source": "The source", "budget": "The budget"}):
        return Choice.parse(chosen)


def _page(shown: Calibration | None = None, **context: Any) -> ResponseReturnValue:
    workspace_id, task = member().workspace_id, _task()
    graders = graders_of(workspace_id)
    latest = calibrations.latest_calibration(workspace_id, graders)
    history, more = fetch_page(newest_first(Calibration, workspace_id=workspace_id), page_number(), size=10)
    return page(
        "graders/calibration/index.html",
        graders=graders,
        task=task,
        latest=latest,
        stated=calibrations.stated_calibration(workspace_id, graders),
        shown=shown or latest,
        history=history,
        more=more,
        titles=calibrations.FIGURES,
        sources=calibrations.SOURCES,
        examples=len(built_in_cases()),
        findings=usable_findings(workspace_id),
        **context,
    )
