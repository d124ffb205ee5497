"""Records what trust runs and pulls measured, and starts the pulls that are due."""

from app.services.reporting.trust import record_measurements
from app.services.running.pulls import start_due_pulls

EVERY_SECONDS = 10


def run() -> None:
    record_measurements()
    start_due_pulls()
