"""The pages. A view parses, authorises, calls one function and renders."""

from flask import Flask
from htmx_flask import Htmx

from app.core import limits
from app.services.installation import open_installation
from app.settings import Settings
from app.web import (
    access,
    accounts,
    agents,
    errors,
    graders,
    home,
    policies,
    readbacks,
    rendering,
    results,
    runs,
    starting,
    test_data,
)

_AREAS = (accounts, home, agents, policies, test_data, readbacks, graders, starting, runs, results)


def create_app(settings: Settings) -> Flask:
    """Starts no thread: the entry point starts the job runner."""
    app = open_installation(settings)
    app.config.update(MAX_CONTENT_LENGTH=limits.FILE_BYTES, MAX_FORM_MEMORY_SIZE=limits.FILE_BYTES)
    Htmx(app)
    access.install(app)
    rendering.install(app)
    errors.install(app)
    for area in _AREAS:
        app.register_blueprint(area.bp)
    return app
