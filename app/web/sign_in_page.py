"""The sign-in page. It carries a form that arrived after its sender's sign-in had ended, to be sent on afterwards."""

from flask import Response, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.outbound.secrets import named_like_a_credential
from app.services.workspaces.accounts import needs_setup
from app.web.form_tokens import csrf, form_token, from_own_page
from app.web.rendering import page
from app.web.routing import is_reading


def ask_to_sign_in() -> ResponseReturnValue:
    if "HX-Request" in request.headers:
        # The page stays as it is, with what was typed, and app.js says what to do.
        return Response(status=401)
    # Another site's form must not be sent on, in the name of whoever signs in.
    keep = not is_reading() and from_own_page() is not False and _unsent_fields()
    back = request.full_path.rstrip("?") if keep or (is_reading() and request.path != "/") else None
    if keep:
        return sign_in_page(url_for("accounts.sign_in", next=back, resend=1), 401)
    return redirect(url_for("accounts.sign_in", next=back))


def sign_in_page(address: str, status: int | None = None) -> Response:
    unsent = _unsent_fields()
    html, usual = page(
        "workspaces/accounts/sign_in.html",
        address=address,
        token=form_token(csrf.workspace()),
        needs_setup=needs_setup(),
        unsent=unsent,
        texts=[value for name, value in unsent if " " in value and not named_like_a_credential(name)],
        files=[file.filename for _, file in request.files.items(multi=True) if file.filename],
    )
    return make_response(html, status or usual)


def _unsent_fields() -> list[tuple[str, str]]:
    """All but this page's own fields, and an account's password, which no page repeats.

    The form is sent on with this page's fields in it, so no other form for a signed-in person has one named `email`.
    """
    fields = request.form.items(multi=True)
    return [(n, value) for n, value in fields if n not in ("csrf_token", "email") and "password" not in n.split("_")]
