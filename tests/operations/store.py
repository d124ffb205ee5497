"""The test's own store, seen from outside the program under test."""

from contextlib import contextmanager

from sqlalchemy import text

from app.models import db
from app.services.installation import open_installation
from app.settings import Settings


@contextmanager
def opened(**settings):
    with open_installation(Settings(**settings)).app_context():
        try:
            yield db.session
        finally:
            db.session.close()
            db.engine.dispose()


def rows(query, **settings):
    with opened(**settings) as session:
        return [tuple(row) for row in session.execute(text(query))]
