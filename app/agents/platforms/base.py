from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar, NamedTuple

from pydantic_core import to_json

from app.agents.line import Line
from app.core.evidence import ToolCall
from app.outbound.door import parse_reply


class Answer(NamedTuple):
    text: str
    # None when this reply does not show tool activity, which is not the same as showing none.
    calls: list[ToolCall] | None = None
    # Calls that the agent waits for us to answer. They are also in `calls`.
    handed_back: Sequence[ToolCall] = ()


class Platform(ABC):
    """One conversation in one platform's wire format.

    A reply of an unexpected shape may simply raise KeyError, IndexError, TypeError or AttributeError: the conversation
    reports that as a bad reply. Anything else that goes wrong is raised as one of the line's errors.
    """

    shows_tools: ClassVar[bool] = False
    # Whether the caller may offer the agent tools of its own.
    takes_tools: ClassVar[bool] = False
    # An address to show in the form, and a sentence on anything else that the platform needs.
    example_url: ClassVar[str] = "https://agent.example.com/chat"
    hint: ClassVar[str] = ""

    def __init__(self, line: Line, tools: Sequence[Mapping[str, Any]]) -> None:
        self.line, self.connection, self._tools = line, line.connection, tools
        self.begin()

    def begin(self) -> None:  # noqa: B027
        """Set up what the platform remembers from turn to turn."""

    @abstractmethod
    async def say(self, message: str) -> Answer: ...

    async def give_results(self, calls: Sequence[ToolCall]) -> Answer:
        """Answer the calls that were handed back; each now has its `result`."""
        raise self.line.bad_reply("The agent asked for a tool result, which this platform has no way to give.")

    def request(self, **fields: Any) -> dict[str, Any]:
        """The platform's own fields, less those that are None, over the extra ones from the connection."""
        extra: dict[str, Any] = self.line.body() or {}
        return extra | {name: value for name, value in fields.items() if value is not None}

    def tools(self, spelled: Callable[[dict[str, Any]], Any] = dict) -> list[Any] | None:
        """The connection's own tools, then the offered ones as the platform spells them. None if there are none."""
        own = self.request().get("tools") or []
        taken = {tool.get("function", tool).get("name") for tool in own}
        any_arguments = {"type": "object", "properties": {}, "additionalProperties": True}
        offered = [{"description": "", "parameters": any_arguments, **tool} for tool in self._tools]
        return [*own, *(spelled(tool) for tool in offered if tool["name"] not in taken)] or None


def arguments_of(value: Any) -> Any:
    """Tool arguments, which many platforms send as JSON inside a string."""
    if isinstance(value, str):
        with suppress(ValueError):
            return parse_reply(value or "{}")
    return {} if value is None else value


def as_text(value: Any) -> str:
    """A tool's result, whatever its type."""
    return value if isinstance(value, str) else to_json(value).decode()
