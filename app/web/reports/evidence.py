from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from app.core.reports.findings import excerpt_facts, what_is_quoted
from app.core.reports.phrases import title_of
from app.models import Run
from app.services.reports.evidence import drop_evidence, preview_evidence, seal_evidence
from app.web.access import requires
from app.web.forms import text_in
from app.web.rendering import done, if_refused, page

bp = Blueprint("evidence", __name__, url_prefix="/runs/<int:run_id>/evidence")


@bp.get("")
@requires("admin")
def preview(run: Run) -> ResponseReturnValue:
    return _page(run)


@bp.post("")
@requires("admin")
def seal(run: Run) -> ResponseReturnValue:
    with if_refused(lambda: _page(run)):
        report = seal_evidence(run, text_in(request.form, "seen"))
    message = f"Edition {report.edition} is sealed with evidence, at a new link. No earlier link opens it."
    return done(message, "runs.show", run_id=run.id)


@bp.post("/remove")
@requires("admin")
def remove(run: Run) -> ResponseReturnValue:
    message = (
        f"Edition {drop_evidence(run).edition} is sealed without evidence, at a new link. The evidence edition still "
        "opens at its own: to close that, press New link."
    )
    return done(message, "runs.show", run_id=run.id)


def _page(run: Run) -> ResponseReturnValue:
    shown = preview_evidence(run)
    findings = [(line, title_of(line), excerpt_facts(line.excerpt)) for line in shown.report.findings if line.excerpt]
    return page("runs/evidence_preview.html", preview=shown, findings=findings, legend=what_is_quoted(shown.report))
