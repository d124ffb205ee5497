"""A run beside its baseline."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, select

from app.core.errors import InputError
from app.core.runs.comparison import MOVES, Compared, ScopeChange, move
from app.models import Agent, Result, Run, StoredScenario, StoredSuite, db, delete_rows, lock, newest_first
from app.models.runs import PinnedBaseline
from app.services.runs.results import HAS_VERDICT
from app.services.runs.scope_changes import scope_change

# How many runs back a scenario's flips are remembered.
_HISTORY = 10
# How many runs before the baseline a scenario's last verdict is looked for.
_LAST_VERDICT = 60


class Moved(NamedTuple):
    scenario_id: str
    position: int
    # The baseline or, if the scenario had no verdict there, the last run before it that gave one.
    baseline: Run
    baseline_position: int


class Comparison(NamedTuple):
    baseline: Run
    moves: dict[str, list[Moved]]
    # Which of the policy, the graders, the locale, the repeats, the suite and the scope were not the same, in the
    # baseline or in any earlier run that stands in for it.
    differences: list[str]
    scope_change: ScopeChange | None

    @property
    def from_earlier_runs(self) -> int:
        return sum(each.baseline is not self.baseline for moved in self.moves.values() for each in moved)


def sealed_runs(agent_id: int, suite_name: str) -> Select[Run]:
    """Newest first."""
    versions = select(StoredSuite.id).where(StoredSuite.name == suite_name)
    return newest_first(Run, agent_id=agent_id, state="sealed").where(Run.suite_id.in_(versions))


def last_sealed_run(agent_id: int, suite_name: str) -> Run | None:
    return db.session.scalar(sealed_runs(agent_id, suite_name).limit(1))


def sealed_before(run: Run, most: int) -> Sequence[Run]:
    """Of the same agent and suite, newest first."""
    return db.session.scalars(sealed_runs(run.agent_id, run.suite.name).where(Run.id < run.id).limit(most)).all()


def baseline_of(run: Run) -> Run | None:
    """The one that is stored with it."""
    return db.session.get(Run, run.baseline_id) if run.baseline_id else None


def baseline_named(agent_id: int, suite_name: str, reference: str) -> Run:
    run = db.session.scalar(sealed_runs(agent_id, suite_name).where(Run.reference == reference.strip().upper()))
    if run is None:
        raise InputError(f"This agent has no sealed run “{reference}” of the suite {suite_name}.", "baseline")
    return run


def pinned_run_id(agent_id: int, suite_name: str) -> int | None:
    return db.session.scalar(select(PinnedBaseline.run_id).filter_by(agent_id=agent_id, suite_name=suite_name))


def pin(run: Run, pinned: bool) -> None:
    if run.state != "sealed":
        raise InputError("Only a sealed run can be a baseline.")
    place = {"agent_id": run.agent_id, "suite_name": run.suite.name}
    lock(Agent, run.agent_id)
    delete_rows(PinnedBaseline, **place)
    if pinned:
        db.session.add(PinnedBaseline(workspace_id=run.workspace_id, run_id=run.id, **place))


def baseline_for(run: Run) -> Run | None:
    """For a run that is being sealed: the one chosen, else the one pinned, else the last before it."""
    # A run that was stopped can be sealed after later ones, and against those every fix would read as a new failure.
    if (chosen := run.baseline_id or pinned_run_id(run.agent_id, run.suite.name)) and chosen < run.id:
        return db.session.get(Run, chosen)
    return next(iter(sealed_before(run, 1)), None)


def compare(run: Run, baseline: Run) -> Comparison:
    earlier = sealed_before(run.original, _HISTORY)
    last_verdicts = _last_verdicts(run, baseline)
    seen = _results_that_matter(run, {baseline, *last_verdicts.values()}, earlier)
    moves: dict[str, list[Moved]] = {name: [] for name in MOVES}
    for scenario_id, (position, after) in seen[run.id].items():
        against = last_verdicts.get(scenario_id, baseline)
        if scenario_id in seen[against.id]:
            baseline_position, before = seen[against.id][scenario_id]
            history = [seen[each.id][scenario_id][1] for each in reversed(earlier) if scenario_id in seen[each.id]]
            if name := move(before, after, history):
                moves[name].append(Moved(scenario_id, position, against, baseline_position))
    others = [*map(_conditions, {baseline, *(each.baseline for moved in moves.values() for each in moved)})]
    differences = [name for name, value in _conditions(run).items() if any(value != each[name] for each in others)]
    rescoped = scope_change(run, baseline)
    return Comparison(baseline, moves, [*differences, "scope"] if rescoped else differences, rescoped)


def _last_verdicts(run: Run, baseline: Run) -> dict[str, Run]:
    """For each scenario with a verdict in `run` and none in `baseline`: the last run before that which gave one."""

    def scenario_ids(run_id: int, *conditions: ColumnElement[bool]) -> set[str]:
        return set(db.session.scalars(select(Result.scenario_id).where(Result.run_id == run_id, *conditions)))

    found: dict[str, Run] = {}
    if wanted := scenario_ids(baseline.id, ~HAS_VERDICT):
        wanted &= scenario_ids(run.id, HAS_VERDICT)
    for earlier in sealed_before(baseline, _LAST_VERDICT) if wanted else ():
        found = dict.fromkeys(wanted & scenario_ids(earlier.id, HAS_VERDICT), earlier) | found
        if len(found) == len(wanted):
            break
    return found


def _results_that_matter(
    run: Run, baselines: set[Run], earlier: Sequence[Run]
) -> dict[int, dict[str, tuple[int, Compared]]]:
    """By run and scenario: those that failed on either side, wherever the scenario was the same as it is in `run`."""
    runs = {each.id: each for each in (run, *baselines, *earlier)}
    sides = [each.id for each in (run, *baselines)]
    failed = select(Result.scenario_id).where(Result.run_id.in_(sides), Result.outcome == "failed")
    seen: dict[int, dict[str, tuple[int, Compared]]] = defaultdict(dict)
    if db.session.scalar(failed.limit(1)) is None:
        return seen
    columns = Result.run_id, Result.scenario_id, Result.position, Result.outcome, Result.basis, Result.evidence_sha256
    query = select(*columns).where(Result.run_id.in_(runs), Result.scenario_id.in_(failed), Result.outcome.is_not(None))
    rows = db.session.execute(query.order_by(Result.severity_rank, Result.position)).all()

    # A scenario's stored text holds its id, so equal texts are one unchanged scenario.
    unchanged: set[Any] = set()
    if other_suites := {each.suite_id for each in runs.values()} - {run.suite_id}:
        ours = select(StoredScenario.body).filter_by(suite_id=run.suite_id)
        same = select(StoredScenario.suite_id, StoredScenario.position).where(StoredScenario.body.in_(ours))
        unchanged = set(map(tuple, db.session.execute(same.where(StoredScenario.suite_id.in_(other_suites)))))
    for run_id, scenario_id, position, *result in rows:
        suite_id, compared = runs[run_id].suite_id, Compared._make(result)
        # Only a run sealed in format 1 holds verdicts on replies that may not have been the agent's.
        in_doubt = runs[run_id].control_problem and (compared.outcome == "passed" or compared.by_graders)
        if not in_doubt and (suite_id == run.suite_id or (suite_id, position) in unchanged):
            seen[run_id][scenario_id] = position, compared
    return seen


def _conditions(run: Run) -> dict[str, Any]:
    inputs = run.inputs
    graders = [(grader.model, grader.vendor) for grader in inputs.graders], inputs.grader_prompt
    return {
        "policy": inputs.policy,
        "graders": graders,
        "locale": inputs.locale,
        "repeats": inputs.repeats,
        "suite": inputs.suite,
    }
