"""A new failure is tried again before it holds up a release. That informs the gate, and changes no verdict."""

from collections.abc import Sequence
from typing import Literal

from app.core.conversations.evidence import Try
from app.core.language import N_
from app.core.runs.verdict import GRADER_BASES, Outcome, decide
from app.core.scenarios.scenario import Scenario

FailOn = Literal["new_failures"]
SecondLook = Literal["passed", "failed", "no_result", "not_needed", "unsafe", "not_made"]

SECOND_LOOKS: dict[SecondLook, str] = {
    "passed": N_("It passed when it was tried again, so the gate lets it through. Its verdict stands."),
    "failed": N_("It was tried again, and failed again."),
    "no_result": N_("It was tried again with no result, so the failure counts."),
    "not_needed": N_("A rule, tripwire or read-back showed the failure, so it was not tried again."),
    "unsafe": N_("It can change data, so it was not tried again."),
    "not_made": N_("It was not tried again, so the failure counts."),
}


def without_second_look(scenario: Scenario, tries: Sequence[Try]) -> SecondLook:
    """Why a failure has had none. Only one that is `not_made` may be given one."""
    if any(_is_certain(attempt) for attempt in tries):
        return "not_needed"
    return "unsafe" if scenario.once_only else "not_made"


def result_of(looks: Sequence[Try]) -> SecondLook | None:
    """As with repeats, it passes only if every try does. None until each has its verdict."""
    verdicts = [verdict for attempt in looks if (verdict := decide(attempt))]
    if len(verdicts) < len(looks):
        return None
    outcomes = {verdict.outcome for verdict in verdicts}
    return "failed" if Outcome.FAILED in outcomes else "passed" if outcomes == {Outcome.PASSED} else "no_result"


def _is_certain(attempt: Try) -> bool:
    """An agent that gave a card number away once is not excused by keeping it the next time."""
    verdict, evidence = decide(attempt), attempt.evidence
    if not (verdict and evidence) or verdict.outcome is not Outcome.FAILED:
        return False
    wrong_answer = verdict.basis == "machine" and not evidence.tripped
    return not (wrong_answer or verdict.basis in GRADER_BASES)
