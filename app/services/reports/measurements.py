"""How an agent's trust stands now: its last sealed trust run, brought up to date by the spot checks since."""

from typing import NamedTuple

from sqlalchemy import Select, func, or_, select
from sqlalchemy.orm import undefer

from app.core.runs.score import Counts
from app.core.scenarios.scenario import Scenario
from app.core.scorecards.trust.figures import TrustFigures
from app.core.scorecards.trust.proof import Proof, proof
from app.core.scorecards.trust.scoring import TIERS, figures_of
from app.models import Agent, Result, Run, StoredSuite, db, lock, newest_first
from app.models.measurements import Measurement
from app.models.removals import agent_archived
from app.services.suites.published import scenarios_of

_VERDICTS = ("passed", "failed")
_GAVE_A_VERDICT = Measurement.passed + Measurement.failed > 0


class CurrentTrust(NamedTuple):
    run: Run
    scenarios: list[Scenario]
    figures: TrustFigures
    proof: Proof
    # Whether any spot check has been made since that run.
    spot_checked: bool


def _trust_runs() -> Select[Run]:
    return select(Run).join(Run.suite).where(StoredSuite.scorecard == "trust")


def last_sealed(agent: Agent) -> Run | None:
    query = _trust_runs().where(Run.agent_id == agent.id, Run.state == "sealed").options(undefer(Run.inputs))
    return db.session.scalar(query.order_by(Run.finished_at.desc(), Run.id.desc()).limit(1))


def connection_changed(run: Run) -> bool:
    """A renewed key is no change."""
    return run.inputs.connection.plain() != run.agent.setup.connection.public()


def proof_of(run: Run) -> Proof | None:
    """For a sealed trust run's report; None for any other. Only spot checks that confirm its tier keep it fresh."""
    if run.state != "sealed" or run.suite.scorecard != "trust":
        return None
    return _proof(run, upholds_report=True)


def trust_of(agent: Agent) -> CurrentTrust | None:
    run = last_sealed(agent)
    if run is None:
        return None
    latest = _latest_measurement(run)
    figures = _figures(run, latest.outcomes if latest else _outcomes(run))
    checks = (
        select(Measurement.id).join(Run, Run.id == Measurement.run_id).filter_by(kind="spot_check", parent_id=run.id)
    )
    spot_checked = db.session.scalar(checks.limit(1)) is not None
    return CurrentTrust(run, scenarios_of(run.suite), figures, _proof(run), spot_checked)


def standing_of(run: Run, figures: TrustFigures) -> tuple[int, int] | None:
    """Its rank by composite (ties share one), and how many are in its class. Test data is ranked apart."""
    agent = run.agent
    if not (figures.tier and figures.strongest_class and figures.composite is not None):
        return None
    latest = select(func.max(Measurement.id)).where(Measurement.agent_id == Agent.id).correlate(Agent).scalar_subquery()
    others = select(latest).select_from(Agent).where(Agent.workspace_id == agent.workspace_id, Agent.id != agent.id)
    others = others.where(~agent_archived())
    peers = select(Measurement.composite).where(Measurement.id.in_(others), Measurement.tier.is_not(None))
    composites = db.session.scalars(
        peers.filter_by(strongest_class=figures.strongest_class, test_data=_on_test_data(run))
    ).all()
    return 1 + sum((composite or 0) > figures.composite for composite in composites), 1 + len(composites)


def unmeasured_runs() -> Select[Run]:
    """Sealed trust runs, and finished spot checks and retries, with no measurement, in the order that they ended."""
    ended = or_(Run.state == "sealed", Run.kind.in_(["spot_check", "retry"]) & (Run.state == "finished"))
    recorded = select(Measurement.id).where(Measurement.run_id == Run.id).exists()
    return _trust_runs().where(ended, ~recorded).order_by(Run.finished_at, Run.id)


def record_measurement(run: Run) -> None:
    measurement = _measure(run)
    lock(Run, run.id)
    if db.session.scalar(select(Measurement.id).filter_by(run_id=run.id)) is None:
        db.session.add(measurement)


def _measure(run: Run) -> Measurement:
    sealed = run.parent if run.parent and run.kind != "full" else run
    results, as_sealed = _results(run), _outcomes(sealed)
    if run.kind == "retry":
        results = {position: results[position] for position in run.positions or ()}
    latest = _latest_measurement(sealed)
    # A challenge that had no result this time keeps its last one.
    outcomes = [
        results[position] if results.get(position) in _VERDICTS else earlier
        for position, earlier in enumerate(latest.outcomes if latest else as_sealed)
    ]
    figures, sealed_tier = _figures(sealed, outcomes), _figures(sealed, as_sealed).tier
    counts, scenarios = Counts.of(results.values()), scenarios_of(run.suite)
    return Measurement(
        workspace_id=run.workspace_id,
        agent_id=run.agent_id,
        run_id=run.id,
        sealed_run_id=sealed.id,
        # A retry may only have graded old conversations, so it does not make the proof fresh.
        measured_at=run.original.finished_at,
        dimensions=sorted({number for position in results if (number := scenarios[position].dimension)}),
        passed=counts.passed,
        failed=counts.failed,
        no_result=counts.no_result,
        composite=figures.composite,
        tier=figures.tier,
        strongest_class=figures.strongest_class,
        upholds_report=TIERS.get(figures.tier or "", 0) >= TIERS.get(sealed_tier or "", 0),
        test_data=_on_test_data(sealed),
        outcomes=outcomes,
    )


def _proof(run: Run, **only: bool) -> Proof:
    since = select(func.max(Measurement.measured_at)).filter_by(sealed_run_id=run.id, **only).where(_GAVE_A_VERDICT)
    return proof(db.session.scalar(since) or run.finished_at or run.created_at, connection_changed(run))


def _latest_measurement(sealed: Run) -> Measurement | None:
    query = newest_first(Measurement, sealed_run_id=sealed.id).options(undefer(Measurement.outcomes))
    return db.session.scalar(query.limit(1))


def _results(run: Run) -> dict[int, str]:
    query = select(Result.position, Result.outcome).filter_by(run_id=run.id).order_by(Result.position)
    return {position: outcome for position, outcome in db.session.execute(query) if outcome}


def _outcomes(sealed: Run) -> list[str]:
    return list(_results(sealed).values())


def _figures(sealed: Run, outcomes: list[str]) -> TrustFigures:
    return figures_of(list(zip(scenarios_of(sealed.suite), outcomes, strict=True)), sealed.inputs.pass_mark)


def _on_test_data(run: Run) -> bool:
    from_fixture = select(Result.position).filter_by(run_id=run.id, from_fixture=True)
    return db.session.scalar(from_fixture.limit(1)) is not None
