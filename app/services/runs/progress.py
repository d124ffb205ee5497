"""Where a run stands, and what it has cost."""

from typing import NamedTuple

from sqlalchemy import func, select

from app.core.clock import now
from app.core.runs.grader_faults import GRADER_FAULTS, dropped_out
from app.core.runs.score import Counts
from app.graders.cost import dollars, price_of
from app.graders.status import from_stored
from app.models import Result, Run, db
from app.services.wording import CRASHED, GRADER_REMOVED, STOPPED_BY_HAND

_STOPS = {
    "asked": STOPPED_BY_HAND,
    "budget": "Grading reached the budget.",
    "crash": CRASHED,
    "graders": "No grader was able to vote.",
    "grader_removed": GRADER_REMOVED,
    "store": "The database could not be written to.",
    "unreachable": "The agent was unreachable, or kept giving errors.",
}


class Progress(NamedTuple):
    counts: Counts
    not_applicable: int
    size: int
    seconds_left: float | None

    @property
    def done(self) -> int:
        return self.counts.total + self.not_applicable

    def of(self, outcome: str) -> int:
        number: int = getattr(self if outcome == "not_applicable" else self.counts, outcome)
        return number


class Spending(NamedTuple):
    tokens: int
    # None when the price of a grader that was used is not known.
    dollars: float | None


def progress_of(run: Run) -> Progress:
    query = select(Result.outcome, func.count()).filter_by(run_id=run.id).group_by(Result.outcome)
    seen = {outcome: number for outcome, number in db.session.execute(query) if outcome}
    not_applicable = seen.pop("not_applicable", 0)
    counts = Counts.of(seen)
    done = counts.total + not_applicable
    seconds_left = None
    if run.state == "running" and run.claimed_at and done > run.done_when_claimed:
        pace = (now() - run.claimed_at).total_seconds() / (done - run.done_when_claimed)
        seconds_left = pace * (run.size - done)
    return Progress(counts, not_applicable, run.size, seconds_left)


def why_stopped(run: Run) -> str:
    """In fixed words. A run's own reason may quote the agent or a grader, so it stays on the run's page."""
    return _STOPS.get(run.stop_cause or "", "Its page says why.")


def waiting_for(run: Run) -> list[str]:
    """A sentence for the agent, and for each grader, whose trouble the run is waiting out."""
    if run.state != "running":
        return []
    graders = [
        f"Waiting for the grader {run.inputs.graders[at].model}: {GRADER_FAULTS[fault]}. It is being asked again."
        for at, (_, status) in enumerate(map(from_stored, run.usage))
        if (fault := status.waiting)
    ]
    return [run.stop_reason, *graders] if run.stop_reason else graders


def graders_out(run: Run) -> list[str]:
    """A sentence for each grader that the run has given up on."""
    return [
        dropped_out(run.inputs.graders[at].model, status.out, status.answered)
        for at, (_, status) in enumerate(map(from_stored, run.usage))
        if status.out
    ]


def spending_of(run: Run) -> Spending:
    used = [(grader, from_stored(usage)[0]) for grader, usage in zip(run.plan.graders, run.usage, strict=False)]
    tokens = sum(usage.input + usage.output for _, usage in used)
    asked = [(price_of(grader), usage) for grader, usage in used if usage.input]
    costs = [dollars(price, usage) for price, usage in asked if price]
    return Spending(tokens, sum(costs) if costs and len(costs) == len(asked) else None)
