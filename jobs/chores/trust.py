"""Records what trust runs and pulls measured, and starts the pulls that are due."""

from app.services.pulls import start_due_pulls
from app.services.trust import record_measurements

EVERY_SECONDS = 10


def run() -> None:
    record_measurements()
    start_due_pulls()
