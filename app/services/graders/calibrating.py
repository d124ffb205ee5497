"""Runs a panel on labelled conversations, for the page and the command alike."""

from collections import Counter
from collections.abc import Callable, Coroutine, Sequence
from functools import cache
from typing import Any, Literal

from pydantic import Field

from app.core.errors import InputError
from app.core.language import N_
from app.core.schema import Schema
from app.core.suites import catalogue
from app.fixture import address as fixture
from app.graders.calibration import CalibrationResult, measure
from app.graders.cases import MOST_CASES, LabelledCase, breach_cases, examples_of, read_cases, sampled
from app.graders.cost import require_budget_can_be_kept
from app.graders.grader import Grader, voting_order
from app.models import db
from app.models.calibrations import Calibration
from app.outbound.guard import Access
from app.services.graders.calibrations import panel_fingerprint
from app.services.graders.finding_cases import finding_cases
from app.services.graders.panel import graders_of, model_for
from app.services.installation import engine
from app.services.tasks import start_task
from app.services.workspaces.hosts import require_allowed

TASK = "calibration"
_LABELLERS_NAMED = 5
_LABELLER = N_("a language model")


class Choice(Schema):
    """Which conversations to measure on, and the most US dollars that it may cost."""

    source: Literal["examples", "findings", "file"] = "examples"
    sample: int | None = Field(None, ge=2, le=MOST_CASES)
    budget: float | None = Field(None, gt=0)
    file_name: str | None = None
    file_text: str = ""


@cache
def built_in_cases() -> list[LabelledCase]:
    """Those that apply to the fixture's shop, since they are judged against its policy."""
    policy, scope = fixture.POLICY.read_text(encoding="utf-8"), fixture.setup().scope
    return [
        case
        for scenario in catalogue.built_in("support").scenarios
        if not scope.excludes(scenario)
        for case in examples_of(scenario, policy, _LABELLER)
    ] + breach_cases(policy, _LABELLER)


def cases_for(workspace_id: int, choice: Choice) -> list[LabelledCase]:
    """Raises InputError if there are none."""
    if choice.source == "examples":
        cases = built_in_cases()
    elif choice.source == "findings":
        cases = finding_cases(workspace_id)
    elif choice.file_name:
        cases = read_cases(choice.file_text, choice.file_name)
    else:
        raise InputError("No file was chosen. Choose a JSONL file of labelled conversations.", "file")
    return sampled(cases, choice.sample)


def start_calibration(workspace_id: int, choice: Choice, started_by: str) -> None:
    """Refuses now, while someone is there to read why, whatever the task would refuse."""
    _require_panel(workspace_id, graders_of(workspace_id), choice, frozenset())
    cases_for(workspace_id, choice)
    start_task(workspace_id, TASK, "", started_by, **choice.plain())


def calibrate(
    workspace_id: int,
    graders: Sequence[Grader],
    choice: Choice,
    started_by: str,
    wait_for: Callable[[Coroutine[Any, Any, CalibrationResult]], CalibrationResult],
    progress: Callable[[int, int], None],
    trusted: Access = frozenset(),
) -> Calibration:
    """Measures the panel and stores the result. `trusted` are a run file's hosts. Raises InputError."""
    _require_panel(workspace_id, graders, choice, trusted)
    cases = cases_for(workspace_id, choice)
    models = [
        engine().model(grader, engine().network(trusted, TASK)) if trusted else model_for(workspace_id, grader, TASK)
        for grader in voting_order(graders)
    ]
    figures, problems = wait_for(measure(models, cases, progress, choice.budget))
    labellers = [name for name, _ in Counter(case.labelled_by for case in cases).most_common()]
    calibration = Calibration(
        workspace_id=workspace_id,
        panel_sha256=panel_fingerprint(graders),
        started_by=started_by,
        source=choice.source,
        file_name=choice.file_name,
        cases=len(cases),
        labelled_by=labellers[:_LABELLERS_NAMED] + ([N_("others")] if labellers[_LABELLERS_NAMED:] else []),
        figures=figures,
        problems=problems,
    )
    db.session.add(calibration)
    return calibration


def _require_panel(workspace_id: int, graders: Sequence[Grader], choice: Choice, trusted: Access) -> None:
    if not graders:
        raise InputError(
            "There is no grader to measure. Add a model on the Graders page, or under “graders” in a run file."
        )
    require_budget_can_be_kept(graders, choice.budget)
    require_allowed(workspace_id, graders, trusted)
