"""A run's frozen plan beside its agent and its graders as they are today."""

from collections.abc import Sequence
from typing import NamedTuple

from app.core.errors import InputError
from app.core.language import listed
from app.engine.plan import Plan, Setup
from app.graders.grader import Grader
from app.models import Run
from app.models.agents import InstanceGrader
from app.services.graders.panel import graders_of
from app.services.runs.planning import for_suite, make_plan


class Changes(NamedTuple):
    # Models' names.
    gone: list[str]
    added: list[str]
    address: bool

    @property
    def blocking(self) -> bool:
        """The run cannot go on as it began."""
        return bool(self.gone or self.address)

    def __str__(self) -> str:
        sentences = ["The agent's address has changed since this run began."] if self.address else []
        moves = [f"{listed(self.gone)} left the panel"] if self.gone else []
        moves += [f"{listed(self.added)} joined the panel"] if self.added else []
        if moves:
            sentences.append(f"The graders have changed since this run began: {', and '.join(moves)}.")
        return " ".join(sentences)


def todays_graders(run: Run) -> list[Grader]:
    """For a page or the API: the workspace's. A run file's graders were never among those, so it keeps its own."""
    plan, graders = run.part_with_graders.plan, graders_of(run.workspace_id)
    if plan.from_file and plan.has_models and not plan.removed_graders:
        return list(plan.with_credentials_of(plan.setup, _same_payer(plan, graders)).graders)
    return graders


def changes_to(run: Run, setup: Setup, graders: Sequence[Grader]) -> Changes:
    """A renewed key is no change."""
    plan, frozen = run.plan, run.plan.setup.connection
    then, now = {each.identity for each in plan.graders}, {each.identity for each in _same_payer(plan, graders)}
    return Changes(
        gone=[each.model for each in plan.graders if plan.has_models and each.identity not in now],
        added=[each.model for each in graders if plan.graders and each.identity not in then & now],
        address=not plan.sends_nothing and frozen.with_credentials_of(setup.connection).url != setup.connection.url,
    )


def renewed_plan(run: Run, setup: Setup, graders: Sequence[Grader], sends: bool = True) -> Plan:
    """Its frozen plan with today's keys. Raises InputError if that would call a grader or an address that is gone."""
    changes = changes_to(run, setup, graders)
    if changes.gone or (sends and changes.address):
        raise InputError(f"{changes} It cannot go on as it began. Start a new run.")
    if sends:
        require_same_target(run.plan, setup)
    today = {"removed_graders": frozenset(), "later_scope": run.plan.todays_scope(setup)}
    return run.plan.with_credentials_of(setup, graders).model_copy(update=today)


def require_same_target(plan: Plan, setup: Setup) -> None:
    if setup.target == "production" and plan.setup.target == "test" and not plan.sends_nothing:
        raise InputError("This run was for a test target, and the agent is now marked as production. Start a new run.")


def plan_with_panel(run: Run, setup: Setup, graders: Sequence[Grader], budget: float | None) -> Plan:
    """For a new run with this one's options and fresh values, graded by `graders`."""
    frozen = run.plan
    plan = make_plan(setup, list(graders), frozen.options.model_copy(update={"budget": budget}))
    kept = {name: getattr(frozen, name) for name in ("seed", "trusted_hosts", "one_off_sector")}
    return for_suite(plan.model_copy(update=kept), run.suite)


def _same_payer(plan: Plan, graders: Sequence[Grader]) -> list[Grader]:
    """The report says who paid, so keys never pass between a workspace and the instance."""
    return [grader for grader in graders if isinstance(grader, InstanceGrader) == plan.shared_graders]
