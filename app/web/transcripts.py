from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from app.core.wording import OUTCOMES
from app.reports.page import closed_page
from app.services.progress import progress_of
from app.services.results import PAGE_SIZE
from app.services.transcripts import shared_run, transcript_page
from app.web.access import public
from app.web.forms import page_number
from app.web.rendering import page
from app.web.reports import keep_private

bp = Blueprint("transcripts", __name__)
bp.after_request(keep_private)


@bp.get("/t/<token>")
@public
def show(token: str) -> ResponseReturnValue:
    run = shared_run(token)
    if run is None:
        advice = "It has expired or was revoked, or it was not copied whole. Ask its sender for a new one."
        return closed_page("This transcript link does not open", advice, request.script_root), 404
    outcome = request.args.get("outcome") if request.args.get("outcome") in OUTCOMES else None
    number, progress = page_number(), progress_of(run)
    return page(
        "transcripts/show.html",
        # A member who opens it sees just what the client will.
        member=None,
        run=run,
        progress=progress,
        details=transcript_page(run, outcome, number),
        outcome=outcome,
        number=number,
        more=(progress.of(outcome) if outcome else progress.done) > number * PAGE_SIZE,
    )
