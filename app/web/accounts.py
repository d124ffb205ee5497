from flask import Blueprint, Response, flash, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from app.core.errors import InputError
from app.models import User, db
from app.services import accounts
from app.web import access
from app.web.access import limiter, member, public, requires
from app.web.errors import error_page
from app.web.forms import typed
from app.web.rendering import page

bp = Blueprint("accounts", __name__)


def _failed(response: Response) -> bool:
    return response.status_code >= 400


def _account_tried() -> str:
    return f"account {request.form.get('email', '').strip().lower()[:320]}"


@bp.route("/setup/<token>", methods=["GET", "POST"])
@public
def setup(token: str) -> ResponseReturnValue:
    """Create the owner's account, from the link in the console."""
    ticket = accounts.find_ticket("setup", token)
    if ticket is None or not accounts.needs_setup():
        return _spent_link()
    if request.method == "GET":
        return page("accounts/setup.html")
    if not accounts.spend_ticket(ticket):
        return _spent_link()
    return _finish(accounts.ensure_owner())


@bp.route("/account/finish", methods=["GET", "POST"])
@requires("owner")
def finish() -> ResponseReturnValue:
    """Give the owner that the demo created a name and a password."""
    if member().user.password_hash:
        return redirect(url_for("home.index"))
    return page("accounts/setup.html") if request.method == "GET" else _finish(member().user)


@bp.route("/sign-in", methods=["GET", "POST"])
@public
@limiter.limit("20 per 10 minutes", methods=["POST"], deduct_when=_failed)
@limiter.limit("8 per 10 minutes", key_func=_account_tried, methods=["POST"], deduct_when=_failed)
def sign_in() -> ResponseReturnValue:
    if request.method == "GET":
        return page("accounts/sign_in.html", needs_setup=accounts.needs_setup())
    try:
        user = accounts.authenticate(typed(request.form, "email").get("email", ""), request.form.get("password", ""))
    except InputError as error:
        return page("accounts/sign_in.html", error=error)
    access.sign_in(user)
    back = request.args.get("next", "")
    ours = back.startswith("/") and back[1:2] not in "/\\" and back.isprintable()
    return redirect(back if ours else url_for("home.index"))


@bp.get("/sign-in/<token>")
@public
def sign_in_once(token: str) -> ResponseReturnValue:
    """Sign in as the owner, from the link that the demo prints."""
    ticket = accounts.find_ticket("sign-in", token)
    if ticket is None or not accounts.spend_ticket(ticket):
        return _spent_link()
    owner = accounts.ensure_owner()
    db.session.commit()
    access.sign_in(owner)
    return redirect(url_for("home.index"))


@bp.post("/sign-out")
@requires("viewer")
def sign_out() -> ResponseReturnValue:
    session.clear()
    return redirect(url_for(".sign_in"))


def _finish(user: User) -> ResponseReturnValue:
    given = typed(request.form, "name", "email")
    try:
        accounts.set_credentials(user, given.get("name", ""), given.get("email", ""), request.form.get("password", ""))
    except InputError as error:
        db.session.rollback()
        return page("accounts/setup.html", error=error)
    access.sign_in(user)
    flash("Your account is ready.")
    return redirect(url_for("home.index"))


def _spent_link() -> ResponseReturnValue:
    advice = "It works once, within a day. Sign in with your password, or restart Proofdesk to have a new link printed."
    return error_page(404, "This link has been used or has expired", advice)
