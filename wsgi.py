"""The web app with its jobs started, for any WSGI server. Run it as one process with several threads."""

from app.settings import Settings
from app.web import create_app
from jobs.runner import Runner

app = create_app(Settings())
Runner(app).start()
