"""What a visitor sees while the database is full, locked or out of reach."""

import logging

from flask import Flask, current_app
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import OperationalError
from werkzeug.exceptions import ServiceUnavailable

from app.models import db
from app.models.store import trouble

log = logging.getLogger(__name__)

_ADVICE = (
    "Proofdesk cannot use its database at the moment: it may be full, locked or out of reach. Go back and try again "
    "in a minute. If this lasts, the server's log gives the cause."
)


def install(app: Flask) -> None:
    app.register_error_handler(OperationalError, _unavailable)


def _unavailable(error: OperationalError) -> ResponseReturnValue:
    log.error("A request was refused. %s", trouble(error))
    # Closing, unlike rolling back, leaves what was loaded readable for the page around the message.
    db.session.close()
    return current_app.handle_http_exception(ServiceUnavailable(_ADVICE, retry_after=60))
