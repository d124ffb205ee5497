"""Any JSON over HTTP: the connection gives the request body, and paths into the reply."""

from typing import Any

from app.agents.events import Event, Events
from app.agents.platforms.base import Answer, Platform, arguments_of, as_text
from app.agents.reply_paths import reply_paths
from app.core.evidence import ToolCall
from app.core.paths import find

NO_TEXT = "There was no text at the reply path."


class Agent(Platform):
    def begin(self) -> None:
        self._history: list[dict[str, str]] = []
        if self.connection.conversation_id:
            self.line.slots["conversation_id"] = None

    async def say(self, message: str) -> Answer:
        connection, line = self.connection, self.line
        said = {"role": "user", "content": message}
        # With a {{message}} of its own, the history is what came before it.
        line.slots["history"] = self._history if "message" in connection.slots else [*self._history, said]
        if self._history and connection.conversation_id and line.slots["conversation_id"] is None:
            raise line.bad_reply("The agent gave no conversation id to go on with.", "Check the conversation id path.")

        reply = await line.send(line.body())
        events = reply.items
        self._raise_errors(events)
        if connection.stream_end and not any(_found(connection.stream_end, events)):
            raise line.cut_short()
        if connection.conversation_id and (ids := _found(connection.conversation_id, events)):
            line.slots["conversation_id"] = ids[-1] or line.slots["conversation_id"]

        calls = self._calls(events)
        text = text_at(connection.reply or "$", reply)
        if not text.strip() and not calls:
            found = reply_paths(events)
            advice = f"There is text at {', '.join(found[:3])}: try that as the reply path." if found else ""
            raise line.bad_reply(NO_TEXT, f"{connection.reply} finds no text. {advice}")
        self._history += [said, {"role": "assistant", "content": text}]
        return Answer(text, calls)

    def _raise_errors(self, events: list[Event]) -> None:
        for data, name in events:
            fields = data if isinstance(data, dict) else {}
            flagged = name == "error" or "error" in (fields.get("type"), fields.get("event"), fields.get("status"))
            if flagged or fields.get("error") or fields.get("errors") or fields.get("success") is False:
                raise self.line.reported_error(data)

    def _calls(self, events: list[Event]) -> list[ToolCall] | None:
        if not self.connection.tool_calls:
            return None
        found = _found(self.connection.tool_calls.removesuffix("[*]"), events)
        if not found and not self.connection.tool_calls_optional:
            return None
        return [_call(call) for item in found if item for call in (item if isinstance(item, list) else [item])]


def text_at(path: str, reply: Events) -> str:
    """A stream's pieces run together. Several messages in one reply stay apart."""
    pieces = [piece for piece in _found(path, reply.items) if isinstance(piece, str)]
    return ("" if reply.streamed else "\n\n").join(pieces)


def _found(path: str, events: list[Event]) -> list[Any]:
    return [value for event in events if event.data != "[DONE]" for value in find(path, event.data)]


def _call(call: Any) -> ToolCall:
    if isinstance(call, str):
        return ToolCall(call, {})
    function = call.get("function") or call
    result = call.get("error") or call.get("result", call.get("output"))
    made = ToolCall(function["name"], arguments_of(function.get("arguments", function.get("args"))))
    made.result = None if result is None else as_text(result)
    inner_error = isinstance(result, dict) and result.get("error")
    if call.get("error") or inner_error or call.get("ok") is False or call.get("status") in ("error", "failed"):
        made.state = "failed"
    elif call.get("status") in ("pending", "requested"):
        made.state = "requested"
    return made
