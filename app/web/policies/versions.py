from typing import Any

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.core import limits
from app.core.errors import InputError
from app.core.policies.diff import diff
from app.core.policies.policy_file import DOCUMENT_SUFFIXES
from app.core.policies.sections import Sections, natural_order
from app.core.text import clean, count, shorten
from app.models import Agent, PolicyVersion
from app.services.archive import archived_policies
from app.services.policies.sources import SourceFile, checked_address, read_sources
from app.services.policies.versions import latest_policy, policy_versions, save_policy
from app.services.workspaces.hosts import allowed_hosts
from app.web.access import member, requires
from app.web.errors import error_page
from app.web.forms import text_in
from app.web.rendering import if_refused, page

bp = Blueprint("policies", __name__, url_prefix="/agents/<int:agent_id>/policy")


@bp.get("")
@bp.get("/<int:number>")
@requires("viewer")
def show(agent: Agent, number: int | None = None) -> ResponseReturnValue:
    """Read a version or, with `?against=`, what changed in it."""
    versions = policy_versions(agent)
    if not versions and member().at_least("member"):
        return redirect(url_for(".edit", agent_id=agent.id))
    if number and number not in versions and number < max(versions, default=0):
        return error_page(410, f"Version {number} was erased", "The policy's page lists the versions that are kept.")
    version = versions.get(number or max(versions, default=0)) or abort(404)
    against = versions.get(request.args.get("against", 0, type=int))
    changes = against and {
        "Policy": diff(against.text, version.text),
        "Reference material": diff(against.reference, version.reference),
    }
    archived = archived_policies(agent)
    return page(
        "policies/show.html",
        versions={number: each for number, each in versions.items() if number not in archived or each is version},
        archived=archived,
        version=version,
        against=against,
        changes=changes,
    )


@bp.route("/edit", methods=["GET", "POST"])
@requires("member")
def edit(agent: Agent) -> ResponseReturnValue:
    latest = latest_policy(agent)
    if request.method == "GET":
        form = {"text": latest.text, "reference": latest.reference} if latest else {}
        return _editor(latest, form)
    text, reference = request.form.get("text", ""), request.form.get("reference", "")
    with if_refused(lambda: _editor(latest, request.form.to_dict() | {"based_on": ""})):
        version = save_policy(agent, text, reference, member().user.name, request.form.get("based_on", type=int))
    flash(
        "Nothing had changed, so there is no new version."
        if version is latest
        else f"Saved as version {version.number}."
    )
    if version.number == 1:
        return redirect(url_for("agents.show", agent_id=agent.id))
    return redirect(url_for(".show", agent_id=agent.id, number=version.number, against=version.number - 1))


@bp.post("/upload")
@requires("member")
def upload(agent: Agent) -> ResponseReturnValue:
    """Fill the editor from files. Nothing is saved."""
    field = "reference" if request.values.get("into") == "reference" else "text"
    with if_refused(lambda: _editor(latest_policy(agent), request.form.to_dict())):
        chosen = [file for file in request.files.getlist(f"{field}_file") if file.filename]
        if not chosen:
            raise InputError("Choose a file first.", f"{field}_file")
        files = [SourceFile(shorten(clean(file.filename or ""), 80), file.read()) for file in chosen]
        files.sort(key=lambda file: natural_order(file.name))
        return _filled(agent, field, read_sources(files), files[0].name if len(files) == 1 else "", "file")


@bp.post("/fetch")
@requires("member")
def fetch(agent: Agent) -> ResponseReturnValue:
    """Fill the editor from a help centre. Nothing is saved."""
    # Enter in an address field does not say which of the two it was.
    into = request.args.get("into") or ("text" if text_in(request.form, "text_address") else "reference")
    field = "reference" if into == "reference" else "text"
    with if_refused(lambda: _editor(latest_policy(agent), request.form.to_dict())):
        if not (typed := text_in(request.form, f"{field}_address")):
            raise InputError("Type the help centre's address first.", f"{field}_address")
        address = checked_address(typed if "://" in typed else f"https://{typed}")
        sections = read_sources([address], allowed_hosts(agent.workspace_id))
        return _filled(agent, field, sections, shorten(typed, 80), "page")


def _filled(agent: Agent, field: str, sections: Sections, source: str, noun: str) -> ResponseReturnValue:
    if not sections.texts:
        raise InputError(" ".join([*sections.gaps, *sections.notes]))
    amount = count(len(sections.texts), noun)
    if source and len(sections.texts) > 1:
        source = f"{amount} in {source}"
    form = request.form.to_dict() | {field: sections.text}
    return _editor(latest_policy(agent), form, filled=field, source=source or amount, sections=sections)


@bp.post("/preview")
@requires("member")
def preview(agent: Agent) -> ResponseReturnValue:
    return page("policies/edit.html", "preview", draft=_previewed(request.form.get("text", "")))


def _editor(latest: PolicyVersion | None, form: dict[str, str], **context: Any) -> ResponseReturnValue:
    draft = _previewed(form.get("text", ""))
    suffixes = (*DOCUMENT_SUFFIXES, ".zip")
    return page("policies/edit.html", form=form, latest=latest, suffixes=suffixes, draft=draft, **context)


def _previewed(text: str) -> str:
    return text[: limits.POLICY_CHARACTERS]
