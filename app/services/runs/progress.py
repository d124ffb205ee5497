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
    seconds_left: float | None = None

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


def progress_of(part: Run) -> Progress:
    """Of one suite. Only the whole run has a time left."""
    query = select(Result.outcome, func.count()).filter_by(run_id=part.id).group_by(Result.outcome)
    seen = {outcome: number for outcome, number in db.session.execute(query) if outcome}
    return Progress(Counts.of(seen), seen.get("not_applicable", 0), part.size)


def progress_of_all(run: Run) -> tuple[Progress, dict[Run, Progress]]:
    """Of the whole run, and of each of its parts."""
    run, parts = run.lead, {part: progress_of(part) for part in run.parts}
    counts, not_applicable, sizes, _ = zip(*parts.values(), strict=True)
    whole = Progress(Counts.total_of(counts), sum(not_applicable), sum(sizes))
    if run.state == "running" and run.claimed_at and whole.done > run.done_when_claimed:
        pace = (now() - run.claimed_at).total_seconds() / (whole.done - run.done_when_claimed)
        whole = whole._replace(seconds_left=pace * (whole.size - whole.done))
    return whole, parts


def why_stopped(run: Run) -> str:
    """In fixed words. A run's own reason may quote the agent or a grader, so it stays on the run's page."""
    return _STOPS.get(run.stop_cause or "", "Its page says why.")


def waiting_for(run: Run) -> list[str]:
    """A sentence for the agent, and for each grader, whose trouble the run is waiting out."""
    if run.lead.state != "running":
        return []
    graders = [
        f"Waiting for the grader {part.inputs.graders[at].model}: {GRADER_FAULTS[fault]}. It is being asked again."
        for part in run.parts
        for at, (_, status) in enumerate(map(from_stored, part.usage))
        if (fault := status.waiting)
    ]
    return [*filter(None, [run.lead.stop_reason]), *graders]


def graders_out(*parts: Run) -> list[str]:
    """A sentence for each grader that they have given up on."""
    sentences = (
        dropped_out(part.inputs.graders[at].model, status.out, status.answered)
        for part in parts
        for at, (_, status) in enumerate(map(from_stored, part.usage))
        if status.out
    )
    return list(dict.fromkeys(sentences))


def spending_of(*parts: Run) -> Spending:
    stored = (each for part in parts for each in zip(part.plan.graders, part.usage, strict=False))
    used = [(grader, from_stored(usage)[0]) for grader, usage in stored]
    tokens = sum(usage.input + usage.output for _, usage in used)
    asked = [(price_of(grader), usage) for grader, usage in used if usage.input]
    costs = [dollars(price, usage) for price, usage in asked if price]
    return Spending(tokens, sum(costs) if costs and len(costs) == len(asked) else None)
