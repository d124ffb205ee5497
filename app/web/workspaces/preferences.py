import base64

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.models import AllowedHost, db, newest_first
from app.models.accounts import AuditEntry
from app.services.paging import fetch_page
from app.services.workspaces import hosts
from app.services.workspaces.logos import logo_from
from app.services.workspaces.preferences import Preferences, save_preferences
from app.web.access import member, requires
from app.web.audit_trail import note
from app.web.forms import labelled, page_number, typed
from app.web.rendering import done, if_refused, page

bp = Blueprint("settings", __name__, url_prefix="/settings")

_LABELS = {"name": "The name", "link_days": "The life of a link", "retention_days": "The retention period"}


@bp.get("")
@requires("viewer")
def index() -> ResponseReturnValue:
    return redirect(url_for(".workspace" if member().at_least("admin") else "profile.index"))


@bp.route("/general", methods=["GET", "POST"])
@requires("admin")
def workspace() -> ResponseReturnValue:
    if request.method == "GET":
        return _page()
    with if_refused(_page):
        with labelled(_LABELS):
            # A blank period is a mistake to point out: the default in its place could erase conversations.
            chosen = Preferences.parse(dict.fromkeys(_LABELS, "") | typed(request.form, *_LABELS))
        logo = logo_from(upload.stream) if (upload := request.files.get("logo")) else None
        save_preferences(member().workspace, chosen)
    note(f"Saved the settings: links last {chosen.link_days} days, conversations {chosen.retention_days}")
    if not logo:
        return done("The settings are saved.", ".workspace")
    member().workspace.logo = logo
    note("Changed the logo")
    return done("The settings are saved. Reports sealed from now on carry the logo.", ".workspace")


@bp.post("/general/logo/remove")
@requires("admin")
def remove_logo() -> ResponseReturnValue:
    member().workspace.logo = None
    note("Removed the logo")
    return done("The logo is removed. Reports that are already sealed keep it.", ".workspace")


@bp.post("/general/hosts/<int:host_id>/remove")
@requires("admin")
def remove_host(host: AllowedHost) -> ResponseReturnValue:
    db.session.delete(host)
    note(f"Stopped allowing the private host {host.host}")
    return done(f"{host.host} is no longer allowed.", ".workspace")


@bp.get("/audit")
@requires("admin")
def audit() -> ResponseReturnValue:
    entries, more = fetch_page(newest_first(AuditEntry, workspace_id=member().workspace_id), page_number(), size=50)
    return page("workspaces/settings/audit.html", entries=entries, more=more)


def _page() -> ResponseReturnValue:
    current = member().workspace
    return page(
        "workspaces/settings/workspace.html",
        form={name: getattr(current, name) for name in _LABELS} | request.form.to_dict(),
        logo=current.logo and base64.b64encode(current.logo).decode(),
        hosts=hosts.listed_hosts(current.id),
    )
