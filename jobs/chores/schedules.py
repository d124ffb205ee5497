"""Starts the runs whose schedules are due."""

from app.services.running.schedules import tend_schedules

EVERY_SECONDS = 10


def run() -> None:
    tend_schedules()
