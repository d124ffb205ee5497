import io

from flask import Blueprint, abort, flash, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug.utils import secure_filename

from app.core.files import as_yaml
from app.core.scenarios.scenario import Scenario
from app.core.suites import catalogue
from app.core.suites.suite import EXTENSION_SCENARIOS
from app.core.suites.suite_file import EXPORTS, write_suite
from app.models import StoredSuite
from app.services.suites import drafts
from app.services.suites.browsing import suite_listing
from app.services.suites.published import as_written, find_suite, own_suites, saved, suite_named, versions_of
from app.web.access import member, requires
from app.web.forms import page_number, typed
from app.web.rendering import page

bp = Blueprint("suites", __name__, url_prefix="/suites")

# The keys that a scenario's page puts into words. It shows any other as it is written.
_IN_WORDS = {
    *("id", "title", "say", "expect", "area", "duty", "severity", "statute", "examples", "translations", "customer"),
    *("action", "no_action", "irreversible", "needs", "known_customer", "sectors", "regions", "reaches_staff"),
}


@bp.app_template_filter()
def other_keys(scenario: Scenario) -> str:
    others = {key: value for key, value in scenario.plain().items() if key not in _IN_WORDS}
    return as_yaml(others) if others else ""


bp.add_app_template_global(catalogue.duty_title)
bp.record_once(lambda state: state.app.jinja_env.globals.update(extension_limit=EXTENSION_SCENARIOS))


@bp.get("")
@requires("viewer")
def index() -> ResponseReturnValue:
    return page(
        "suites/index.html",
        built_ins=[catalogue.built_in(name) for name in catalogue.NAMES],
        own=own_suites(member().workspace_id),
        drafts=drafts.drafts_of(member().workspace_id),
    )


@bp.get("/built-in/<name>")
@requires("viewer")
def built_in(name: str) -> ResponseReturnValue:
    if name not in catalogue.NAMES:
        abort(404)
    return _show(saved(suite_named(member().workspace_id, name)))


@bp.get("/<int:suite_id>")
@requires("viewer")
def show(suite: StoredSuite) -> ResponseReturnValue:
    return _show(suite)


@bp.get("/<int:suite_id>/export.<any(yaml, json, csv):kind>")
@requires("viewer")
def export(suite: StoredSuite, kind: str) -> ResponseReturnValue:
    # Imported again, a CSV file gives its own name to the suite.
    name = f"{secure_filename(suite.name) or 'suite'}.{kind}"
    return send_file(
        io.BytesIO(write_suite(*as_written(suite), kind)), EXPORTS[kind], as_attachment=True, download_name=name
    )


@bp.post("/<int:suite_id>/versions")
@requires("member")
def new_version(suite: StoredSuite) -> ResponseReturnValue:
    draft, newest = drafts.start_version(suite), find_suite(suite.workspace_id, suite.name)
    if newest and newest is not suite:
        flash(
            f"This draft starts from version {newest.version}, the newest. Any scenario of version {suite.version} "
            "that has since been changed or removed is proposed as it was then: approve it to go back to that."
        )
    return redirect(url_for("drafts.show", draft_id=draft.id))


def _show(suite: StoredSuite) -> ResponseReturnValue:
    asked = typed(request.args, "show", "area")
    listing = suite_listing(suite, asked.get("show", ""), asked.get("area", ""), page_number())
    return page(
        "suites/show.html",
        suite=suite,
        listing=listing,
        versions=[] if suite.built_in else versions_of(suite.workspace_id, suite.name),
        in_use=[other for other in own_suites(suite.workspace_id) if other.name == suite.name],
        draft=drafts.find_draft(suite.workspace_id, suite.name),
    )
