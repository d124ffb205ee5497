from typing import Any

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.core import limits
from app.core.errors import InputError
from app.graders.grader import Grader, seated
from app.graders.presets import PRESETS
from app.models import StoredGrader
from app.services import graders
from app.web.access import member, owned, requires
from app.web.forms import ENDPOINT_LABELS, as_form, labelled, read_endpoint, typed
from app.web.rendering import page

bp = Blueprint("graders", __name__, url_prefix="/graders")

_LABELS = ENDPOINT_LABELS | {
    "api": "The kind of API",
    "model": "The model",
    "vendor": "The vendor",
    "key": "The key",
    "concurrency": "The number of requests at once",
    "price.input": "The price of input",
    "price.output": "The price of output",
}


@bp.get("")
@requires("viewer")
def index() -> ResponseReturnValue:
    stored = {id(row.grader): row for row in graders.stored_graders(member().workspace_id)}
    panel = [stored[id(grader)] for grader in seated([row.grader for row in stored.values()])]
    return page("graders/index.html", panel=panel, full=len(panel) >= limits.GRADERS)


@bp.route("/new", methods=["GET", "POST"])
@bp.route("/<int:grader_id>", methods=["GET", "POST"])
@requires("admin")
def edit(grader_id: int | None = None) -> ResponseReturnValue:
    stored = _stored(grader_id)
    if request.method == "GET":
        settings = stored.grader.public() if stored else {}
        prices = {f"price.{name}": value for name, value in settings.get("price", {}).items()}
        return _form(stored, form=as_form(settings | prices))
    try:
        graders.save_grader(member().workspace_id, stored, _read(stored))
    except InputError as error:
        return _form(stored, error=error)
    flash("The grader is saved.")
    return redirect(url_for(".index"))


@bp.post("/new/test")
@bp.post("/<int:grader_id>/test")
@requires("admin")
def trial(grader_id: int | None = None) -> ResponseReturnValue:
    stored = _stored(grader_id)
    try:
        return _form(stored, trial=graders.try_grader(member().workspace_id, _read(stored)))
    except InputError as error:
        return _form(stored, error=error)


@bp.post("/new/models")
@bp.post("/<int:grader_id>/models")
@requires("admin")
def models(grader_id: int | None = None) -> ResponseReturnValue:
    stored = _stored(grader_id)
    try:
        listed = graders.list_models(member().workspace_id, _read(stored, model="any", vendor="any"))
    except InputError as error:
        return _form(stored, "model", error=error)
    return _form(stored, "model", models=listed)


@bp.post("/<int:grader_id>/remove")
@requires("admin")
def remove(grader_id: int) -> ResponseReturnValue:
    graders.remove_grader(owned(StoredGrader, grader_id))
    flash("The grader is removed.")
    return redirect(url_for(".index"))


def _stored(grader_id: int | None) -> StoredGrader | None:
    return None if grader_id is None else owned(StoredGrader, grader_id)


def _read(stored: StoredGrader | None, **unneeded: str) -> Grader:
    own = typed(request.form, "api", "model", "vendor", "key", "concurrency") | unneeded
    prices = typed(request.form, "price.input", "price.output", "price.cached")
    own["price"] = {name.partition(".")[2]: value for name, value in prices.items()} or None
    with labelled(_LABELS):
        return read_endpoint(Grader, request.form, own, stored.grader if stored else None, "The grader")


def _form(stored: StoredGrader | None, block: str = "feedback", **context: Any) -> ResponseReturnValue:
    return page("graders/edit.html", block, grader_id=stored and stored.id, presets=PRESETS, **context)
