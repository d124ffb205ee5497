"""Proof status: how fresh a measurement of trust is. It is apart from the score, and outside the seal."""

from datetime import datetime, timedelta
from typing import NamedTuple

from app.core.clock import now
from app.core.language import N_

CURRENT_DAYS, AGEING_DAYS = 3, 14


class Proof(NamedTuple):
    status: str
    tone: str
    measured_at: datetime
    connection_changed: bool
    # A later check found the agent worse than this measurement did.
    contradicted: bool


def proof(measured_at: datetime, connection_changed: bool, contradicted: bool = False) -> Proof:
    age = now() - measured_at
    status, tone = (N_("Ageing"), "warn") if age > timedelta(days=CURRENT_DAYS) else (N_("Current"), "good")
    if connection_changed or contradicted or age > timedelta(days=AGEING_DAYS):
        status, tone = N_("Stale"), "bad"
    return Proof(status, tone, measured_at, connection_changed, contradicted)
