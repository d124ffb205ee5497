from flask import Blueprint, abort
from flask.typing import ResponseReturnValue

from app.models import Report, Run, delete_rows
from app.models.directory import DirectoryEntry
from app.models.reports import VendorReply
from app.services.reports import directory, links, vendor_replies
from app.services.reports.stored import report_of
from app.web.access import member, requires
from app.web.rendering import done

bp = Blueprint("sharing", __name__, url_prefix="/runs/<int:run_id>")
bp.add_app_template_global(links.earlier_links)
bp.add_app_template_global(links.transcript_link_of)
bp.add_app_template_global(directory.directory_entry_of)
bp.add_app_template_global(vendor_replies.replies_to)


@bp.post("/link")
@requires("member")
def renew(run: Run) -> ResponseReturnValue:
    links.renew_link(report := _report(run))
    said = ["The report has a new link. The old one no longer opens."]
    if report.edition > 1:
        said.append("Nor do those that were sent for earlier editions.")
    if links.transcript_link_of(report):
        said.append("The transcript link is separate, and still opens.")
    if directory.directory_entry_of(run.id):
        said.append("The report is still public in the directory.")
    return done(" ".join(said), "runs.show", run_id=run.id)


@bp.post("/withdraw")
@requires("admin")
def withdraw(run: Run) -> ResponseReturnValue:
    links.withdraw(_report(run))
    return done("The report is withdrawn.", "runs.show", run_id=run.id)


@bp.post("/transcript-link")
@requires("admin")
def issue_transcripts(run: Run) -> ResponseReturnValue:
    links.issue_transcript_link(_report(run), member().user.name)
    return done("The transcript link is on. Read it through before you send it.", "runs.show", run_id=run.id)


@bp.post("/transcript-link/revoke")
@requires("admin")
def revoke_transcripts(run: Run) -> ResponseReturnValue:
    links.revoke_transcript_link(_report(run))
    return done("The transcript link is revoked.", "runs.show", run_id=run.id)


@bp.post("/directory")
@requires("admin")
def list_publicly(run: Run) -> ResponseReturnValue:
    directory.list_report(_report(run), member().user.name)
    return done("The report is in the directory, and is now public.", "runs.show", run_id=run.id)


@bp.post("/directory/remove")
@requires("admin")
def unlist(run: Run) -> ResponseReturnValue:
    delete_rows(DirectoryEntry, run_id=run.id)
    return done("The report is no longer in the directory.", "runs.show", run_id=run.id)


@bp.post("/vendor-replies/remove")
@requires("admin")
def remove_replies(run: Run) -> ResponseReturnValue:
    delete_rows(VendorReply, run_id=run.lead.id)
    return done("The vendor replies are removed.", "runs.show", run_id=run.id)


def _report(run: Run) -> Report:
    return report_of(run) or abort(404)
