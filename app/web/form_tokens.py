"""The token in every form. It guards against forgery, and says which workspace the form was opened in."""

from typing import Any

from flask import Flask, g, request
from flask_wtf.csrf import CSRFProtect, generate_csrf

_WORKSPACE_MARK = "~"


class _Csrf(CSRFProtect):  # type: ignore[misc]
    def protect(self, *arguments: Any, **options: Any) -> None:
        # A browser never adds a bearer token by itself, so no other site can make it send one.
        # A page from before the last sign-in has an outdated token, so the browser's word counts in its place.
        if not (g.get("token") or (from_own_page() and self._get_csrf_token())):
            super().protect(*arguments, **options)

    def _get_csrf_token(self) -> str:
        return self._sent()[0]

    def workspace(self) -> str:
        return self._sent()[2]

    def _sent(self) -> tuple[str, str, str]:
        sent: str = super()._get_csrf_token() or ""
        return sent.partition(_WORKSPACE_MARK)


csrf = _Csrf()


def install(app: Flask) -> None:
    # A policy can take longer than an hour to write.
    app.config["WTF_CSRF_TIME_LIMIT"] = None
    csrf.init_app(app)
    app.jinja_env.globals["csrf_token"] = form_token
    app.context_processor(lambda: {"csrf_token": form_token})


def form_token(workspace: str | None = None) -> str:
    current = g.membership.workspace_id if g.get("membership") else ""
    return f"{generate_csrf()}{_WORKSPACE_MARK}{workspace or current}"


def from_own_page() -> bool | None:
    """By headers that no page can set. None from a client that sends neither, which is no browser."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site == "same-origin"
    # Over plain HTTP, browsers send only this one.
    return request.origin == request.host_url.rstrip("/") if request.origin else None
