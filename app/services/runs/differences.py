"""What was not the same in two runs, apart from the agent's answers."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from app.core.scenarios.scenario import LANGUAGES
from app.core.text import label
from app.models import Run

# Those of a connection that are told by their value, and one that changes no answer.
_NOT_OTHER_SETTINGS = ("url", "platform", "model", "concurrency")


class Difference(NamedTuple):
    # A key of `OF_THE_AGENT` or `OF_THE_TEST`.
    name: str
    # For the workspace. They are equal where the values are too long to show.
    before: str
    after: str


@dataclass(frozen=True)
class _Value:
    compared: object
    shown: str = field(default="", compare=False)


def _text(shown: str) -> _Value:
    return _Value(shown, shown)


def differences(run: Run, others: Iterable[Run]) -> list[Difference]:
    """Each from the first of `others` in which it is not as in `run`."""
    ours, theirs = _set_up(run), [*map(_set_up, others)]
    unlike = {name: next((each[name] for each in theirs if each[name] != value), None) for name, value in ours.items()}
    return [Difference(name, before.shown, ours[name].shown) for name, before in unlike.items() if before]


def _set_up(run: Run) -> dict[str, _Value]:
    inputs = run.inputs
    connection = inputs.connection.plain()
    graders = [(grader.model, grader.vendor) for grader in inputs.graders]
    return {
        "agent": _Value(run.agent_id, f"{run.agent.client} · {run.agent.name}"),
        "build": _text(run.build or "Not stated"),
        "address": _text(inputs.connection.url),
        "platform": _text(connection.get("platform", "json")),
        "model": _text(connection.get("model", "Not stated")),
        "connection": _Value({key: value for key, value in connection.items() if key not in _NOT_OTHER_SETTINGS}),
        "target": _text(label(inputs.target)),
        "policy": _Value(inputs.policy, f"Version {run.policy.number}"),
        "graders": _Value((graders, inputs.grader_prompt), ", ".join(model for model, _ in graders) or "None"),
        "locale": _text(LANGUAGES[inputs.locale]),
        "repeats": _text(str(inputs.repeats)),
        "suite": _Value(inputs.suite, f"Version {run.suite.version}"),
        "readbacks": _Value(inputs.readbacks, ", ".join(sorted(inputs.readbacks)) or "None"),
        "test_data": _Value(inputs.model_extra),
    }
