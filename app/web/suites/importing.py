from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.core.errors import InputError
from app.core.suites import catalogue
from app.core.suites.columns import ROLES
from app.core.suites.suite_file import SUFFIXES
from app.core.text import clean, count
from app.services.suites import importing
from app.web.access import member, requires
from app.web.forms import labelled, typed
from app.web.rendering import if_refused, page

bp = Blueprint("importing", __name__, url_prefix="/suites/import")


@bp.route("", methods=["GET", "POST"])
@requires("member")
def upload() -> ResponseReturnValue:
    if request.method == "GET":
        return _form(form=request.args)
    workspace_id, form, preview = member().workspace_id, request.form, None
    with if_refused(lambda: _form(preview=preview)):
        files = {clean(file.filename): file.read() for file in request.files.getlist("file") if file.filename}
        if not files:
            raise InputError("Choose a file to import.", "file")
        with labelled({"name": "The name"}):
            chosen = typed(form, "name", "extends")
            preview = importing.preview(workspace_id, files, chosen, _roles())
        if "import" not in form:
            return _form(preview=preview)
        draft = importing.import_scenarios(workspace_id, preview, form["import"] == "sound", "drop_others" in form)
    flash(f"Imported {count(len(preview.reading.scenarios), 'scenario')}. Approve those that you want, then publish.")
    address = url_for("drafts.show", draft_id=draft.id)
    # The form is sent by htmx, so that the chosen file is still there after a refusal.
    return ("", {"HX-Redirect": address}) if "HX-Request" in request.headers else redirect(address)


def _roles() -> dict[str, str]:
    """Only those that were changed, so that another file's columns are guessed afresh."""
    rows = zip(*map(request.form.getlist, ("heading", "guess", "role")), strict=False)
    return {heading: role for heading, guess, role in rows if role != guess and role in ("", *ROLES)}


def _form(**context: object) -> ResponseReturnValue:
    return page("suites/import.html", "preview", suffixes=SUFFIXES, bases=catalogue.NAMES, roles=ROLES, **context)
