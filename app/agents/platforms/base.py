import re
import uuid
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar, NamedTuple

from pydantic_core import to_json

from app.agents.errors import BadReply, ReportedError
from app.agents.events import Events
from app.agents.settings import ConnectionSettings
from app.agents.slots import Slots
from app.agents.transports.http import HttpRequest, HttpTransport
from app.core.conversations.evidence import ToolCall
from app.core.language import N_
from app.outbound.endpoint import Caller
from app.outbound.http import parse_reply
from app.outbound.limit import Limit
from app.outbound.secrets import Scrubber


class AgentReply(NamedTuple):
    text: str
    # None when this reply does not show tool activity, which is not the same as showing none.
    calls: list[ToolCall] | None = None
    # Calls that the agent waits for us to answer. They are also in `calls`.
    pending: Sequence[ToolCall] = ()
    # It has paused for an approval that only a person can give.
    awaits_person: bool = False
    # Buttons and cards, in any shape that `card_lines` reads.
    cards: Sequence[Any] = ()
    # Words of the agent's that a chat window leaves out, such as reasoning. Never an echo of what it was given.
    unseen: str = ""


class Platform(ABC):
    """One conversation in one platform's wire format.

    A reply of an unexpected shape may simply raise a lookup, type, attribute or value error: the conversation
    reports that as a bad reply. Anything else that goes wrong is raised as a ConversationError.
    """

    shows_tools: ClassVar[bool] = False
    # Whether it shows only the calls that it hands back, and none that it runs on its own server.
    hides_own_tools: ClassVar[bool] = False
    # Whether the caller may offer the agent tools of its own.
    takes_tools: ClassVar[bool] = False
    # An address to show in the form, and a sentence on anything else that the platform needs.
    example_url: ClassVar[str] = "https://agent.example.com/chat"
    hint: ClassVar[str] = ""
    # Matches a stream's last event, for servers that leave the stream open after it.
    last_event: ClassVar[re.Pattern[bytes] | None] = None

    def __init__(
        self,
        connection: ConnectionSettings,
        caller: Caller,
        limit: Limit,
        document: str,
        tools: Sequence[Mapping[str, Any]],
    ) -> None:
        self.connection, self._tools = connection, tools
        self.transport = HttpTransport(caller, limit)
        self.conversation_id = new_id()
        self.slots = Slots(conversation_id=self.conversation_id, document=document)
        # The messages so far, in the platform's format, if it has to be sent them again.
        self.history: list[dict[str, Any]] = []
        # For keys that the agent issues for this one conversation.
        self.scrubber = Scrubber()
        self.begin()

    def begin(self) -> None:  # noqa: B027
        """Set up what the platform remembers from turn to turn."""

    @abstractmethod
    async def say(self, message: str) -> AgentReply: ...

    async def give_results(self, calls: Sequence[ToolCall]) -> AgentReply:
        """Answer the pending calls; each now has its `result`."""
        raise BadReply(N_("The agent asked for a tool result, which this platform has no way to give."))

    @property
    def url(self) -> str:
        return self.slots.in_url(self.connection.url)

    async def exchange(
        self, body: Any, url: str | None = None, method: str = "POST", headers: dict[str, str] | None = None
    ) -> Events:
        """Send one request and receive its reply. `headers` have lower-case names."""
        headers = self.slots.in_headers(self.connection.headers) | (headers or {})
        await self.transport.send(HttpRequest(method, url or self.url, body, headers, self.last_event))
        # One turn may take several requests.
        self.renew_slots()
        reply = await self.transport.receive()
        self.raise_errors(reply)
        return reply

    def renew_slots(self) -> None:
        if self.connection.has_fresh_slots:
            self.slots.renew()

    def request(self, **fields: Any) -> dict[str, Any]:
        """The platform's own fields, less those that are None, over the extra ones from the connection."""
        extra: dict[str, Any] = self.slots.in_body(self.connection.body) or {}
        return extra | {name: value for name, value in fields.items() if value is not None}

    def tools(self, formatted: Callable[[dict[str, Any]], Any] = dict) -> list[Any] | None:
        """The connection's own tools, then the offered ones in the platform's format. None if there are none."""
        own = self.request().get("tools") or []
        taken = {tool.get("function", tool).get("name") for tool in own}
        any_arguments = {"type": "object", "properties": {}, "additionalProperties": True}
        offered = [{"description": "", "parameters": any_arguments, **tool} for tool in self._tools]
        return [*own, *(formatted(tool) for tool in offered if tool["name"] not in taken)] or None

    def raise_errors(self, reply: Events) -> None:
        """Checks every reply for an error inside a 200: an event of that name or type, or an `error` key."""
        for data, name in reply.items:
            if name == "error":
                raise ReportedError(data)
        for item in reply.objects:
            if item.get("error") or "error" in (item.get("type"), item.get("event")):
                raise ReportedError(item)

    def calls_if_known(self, calls: list[ToolCall]) -> list[ToolCall] | None:
        """For a platform that lists only some tool activity: an empty list counts only if the connection says so."""
        return calls if calls or self.connection.tool_calls_optional else None


class MessagesPlatform(Platform):
    """Takes both the customer's words and tool results as messages, by default in OpenAI's format."""

    async def say(self, message: str) -> AgentReply:
        return await self.respond([{"role": "user", "content": message}])

    async def give_results(self, calls: Sequence[ToolCall]) -> AgentReply:
        return await self.respond([{"role": "tool", "tool_call_id": c.id, "content": c.result} for c in calls])

    @abstractmethod
    async def respond(self, new: list[dict[str, Any]]) -> AgentReply: ...


def new_id() -> str:
    return str(uuid.uuid4())


def paragraphs(texts: Iterable[str | None]) -> str:
    """Several messages as one reply."""
    return "\n\n".join(text for text in texts if text and text.strip())


def ran(name: str, arguments: Any, result: Any, failed: Any = False) -> ToolCall:
    """A call that the agent made on its own side. A result that holds an error is a failure too."""
    inner = arguments_of(result)
    failed = failed or (isinstance(inner, dict) and inner.get("error"))
    text = None if result is None else as_text(result)
    return ToolCall(name, arguments_of(arguments), "failed" if failed else "executed", text)


def requested(name: str, arguments: Any, call_id: str | None = None) -> ToolCall:
    return ToolCall(name, arguments_of(arguments), "requested", id=call_id or "")


def arguments_of(value: Any) -> Any:
    """Tool arguments, which many platforms send as JSON inside a string."""
    if isinstance(value, str):
        with suppress(ValueError):
            return parse_reply(value or "{}")
    return {} if value is None else value


def as_text(value: Any) -> str:
    """A tool's result, whatever its type."""
    return value if isinstance(value, str) else to_json(value).decode()
