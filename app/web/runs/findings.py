from collections.abc import Callable

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.models import Run
from app.models.runs import OwnFinding
from app.services.reports.sealing import reissue
from app.services.runs.findings import findings_of, record_finding, undisclosed_findings, withdraw_finding
from app.services.runs.results import Detail, result_detail
from app.web.access import is_theirs, member, requires
from app.web.rendering import done, if_refused
from app.web.runs.results import result_page

bp = Blueprint("findings", __name__, url_prefix="/runs/<int:run_id>")
bp.add_app_template_global(findings_of)
bp.add_app_template_global(undisclosed_findings)


@bp.post("/results/<int:position>/findings")
@requires("member")
def record(run: Run, position: int) -> ResponseReturnValue:
    return _record(run, position)


@bp.post("/findings/<int:finding_id>")
@requires("member")
def correct(run: Run, finding: OwnFinding) -> ResponseReturnValue:
    return _record(run, _theirs(finding).position, finding)


@bp.post("/findings/<int:finding_id>/withdraw")
@requires("member")
def withdraw(run: Run, finding: OwnFinding) -> ResponseReturnValue:
    return _change(run, _theirs(finding).position, lambda _: withdraw_finding(finding, run))


def _theirs(finding: OwnFinding) -> OwnFinding:
    return finding if is_theirs(finding.author) else abort(403)


def _record(run: Run, position: int, correcting: OwnFinding | None = None) -> ResponseReturnValue:
    typed = request.form.get("outcome", ""), request.form.get("reason", ""), member().user.name
    return _change(run, position, lambda detail: record_finding(run, detail, *typed, correcting))


def _change(run: Run, position: int, change: Callable[[Detail], None]) -> ResponseReturnValue:
    detail = result_detail(run, position) or abort(404)
    with if_refused(lambda: result_page(run, detail, "findings")):
        change(detail)
    if "HX-Request" in request.headers:
        return result_page(run, detail, "findings")
    return redirect(url_for("results.show", run_id=run.id, position=position))


@bp.post("/reissue")
@requires("member")
def reissue_report(run: Run) -> ResponseReturnValue:
    report = reissue(run)
    message = f"Edition {report.edition} is sealed, at a new link. The earlier link now says that it is superseded."
    return done(message, "runs.show", run_id=run.id)
