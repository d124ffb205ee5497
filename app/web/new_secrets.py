"""Shows a new secret once, after a redirect, so that reloading the page neither makes another nor ends this one."""

from dataclasses import dataclass

from flask import Blueprint, flash, get_flashed_messages, redirect, url_for
from flask.typing import ResponseReturnValue
from pydantic import TypeAdapter

from app.models.keys import keys

bp = Blueprint("new_secrets", __name__)


@dataclass
class NewSecret:
    title: str
    value: str
    advice: str


_AS_JSON = TypeAdapter(NewSecret)


def show_once(secret: NewSecret, endpoint: str) -> ResponseReturnValue:
    # Encrypted, since it travels in the cookie.
    flash(keys().credentials.encrypt(_AS_JSON.dump_json(secret)).decode(), "secret")
    return redirect(url_for(endpoint))


@bp.app_template_global()
def new_secrets() -> list[NewSecret]:
    carried = get_flashed_messages(category_filter=["secret"])
    return [_AS_JSON.validate_json(keys().credentials.decrypt(str(each))) for each in carried]
