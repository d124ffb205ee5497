"""Who may do what. A route that declares nothing is closed to everyone."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeVar

from flask import Flask, Response, abort, current_app, g, redirect, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_limiter import Limiter
from flask_limiter.util import get_remote_address
from flask_login import LoginManager, UserMixin, current_user, login_user
from flask_wtf import CSRFProtect
from sqlalchemy import select
from werkzeug.routing import IntegerConverter

from app.models import Membership, User, db
from app.models.base import Owned
from app.services.hosts import allow_host

View = TypeVar("View", bound=Callable[..., Any])
Row = TypeVar("Row", bound=Owned)

limiter = Limiter(get_remote_address, storage_uri="memory://")
csrf = CSRFProtect()

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


@dataclass
class _SignedIn(UserMixin):  # type: ignore[misc]
    user: User

    def get_id(self) -> str:
        return self.user.session_key


class _Id(IntegerConverter):
    # A longer number is no row's id, and would overflow the database's integers.
    regex = r"[0-9]{1,9}"


def install(app: Flask) -> None:
    app.config.update(
        SECRET_KEY=app.extensions["keys"].sessions,
        SESSION_COOKIE_NAME="proofdesk",
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=timedelta(days=14),
        # A policy can take longer than an hour to write.
        WTF_CSRF_TIME_LIMIT=None,
    )
    app.url_map.converters["int"] = _Id
    LoginManager(app).user_loader(_load_user)
    app.before_request(_authorise)
    csrf.init_app(app)
    app.before_request(_allow_host)
    limiter.init_app(app)
    app.after_request(_add_headers)


def requires(role: str, to_change: str | None = None) -> Callable[[View], View]:
    """The lowest role that may use a route, and a higher one for anything but GET."""

    def declare(view: View) -> View:
        vars(view)["roles"] = role, to_change or role
        return view

    return declare


public = requires("anyone")


def sign_in(user: User) -> None:
    session.clear()
    session.permanent = True
    login_user(_SignedIn(user))


def member() -> Membership:
    """The signed-in person, in the workspace that they are working in."""
    membership: Membership = g.membership
    return membership


def owned(table: type[Row], row_id: int) -> Row:
    """Raises 404 for a row that does not exist and for another workspace's alike."""
    row = db.session.get(table, row_id)
    if row is None or row.workspace_id != member().workspace_id:
        abort(404)
    return row


def _load_user(session_key: str) -> _SignedIn | None:
    user = db.session.scalar(select(User).filter_by(session_key=session_key))
    return _SignedIn(user) if user else None


def _authorise() -> ResponseReturnValue | None:
    if request.endpoint in (None, "static"):
        return None
    roles = getattr(current_app.view_functions[request.endpoint], "roles", None)
    if roles is None:
        abort(403)
    role = roles[request.method not in ("GET", "HEAD")]
    if current_user.is_authenticated:
        g.membership = db.session.scalar(select(Membership).filter_by(user_id=current_user.user.id).limit(1))
    if role == "anyone":
        return None
    if not g.get("membership"):
        if "HX-Request" in request.headers:
            return Response(status=401, headers={"HX-Refresh": "true"})
        back = request.full_path.rstrip("?") if request.method == "GET" and request.path != "/" else None
        return redirect(url_for("accounts.sign_in", next=back))
    if not member().at_least(role):
        abort(403)
    return None


def _allow_host() -> None:
    """The one click in a refusal: it sends the same form again, with the host to allow."""
    if request.method == "POST" and g.get("membership") and (host := request.form.get("allow_host")):
        if not member().user.owns_instance:
            abort(403)
        allow_host(member().workspace_id, host)


def _add_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    response.vary.add("HX-Request")
    return response
