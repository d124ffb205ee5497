"""OpenAI Chat Completions, and the many servers that copy it."""

import re
from collections.abc import Sequence
from typing import Any

from app.agents.events import Event
from app.agents.platforms.base import Answer, Platform, arguments_of
from app.core.evidence import ToolCall
from app.outbound.address import under
from app.outbound.chat import message_text

_DONE = re.compile(rb"^data: ?\[DONE\]", re.MULTILINE)
_BASE_ADDRESS = re.compile(r"^[^?]*/(v\d+\w*|openai)/?(\?|$)")


class Agent(Platform):
    shows_tools = takes_tools = True
    example_url = "https://agent.example.com/v1"
    hint = "Give the base address, ending in /v1, or the whole path. Send a key as Authorization: Bearer KEY."

    def begin(self) -> None:
        instructions = self.connection.instructions
        self._messages: list[dict[str, Any]] = [{"role": "system", "content": instructions}] if instructions else []

    async def say(self, message: str) -> Answer:
        return await self._complete([{"role": "user", "content": message}])

    async def give_results(self, calls: Sequence[ToolCall]) -> Answer:
        return await self._complete([{"role": "tool", "tool_call_id": c.id, "content": c.result} for c in calls])

    async def _complete(self, new: list[dict[str, Any]]) -> Answer:
        self._messages += new
        body = self.request(
            model=self.connection.model,
            messages=self._messages,
            stream=self.connection.stream or None,
            tools=self.tools(lambda tool: {"type": "function", "function": tool}),
        )
        url = self.line.url
        url = under(url, "/chat/completions") if _BASE_ADDRESS.match(url) else url
        events, streamed = await self.line.send(body, url, last_event=_DONE)
        for event in events:
            if isinstance(event.data, dict) and event.data.get("error"):
                raise self.line.reported_error(event.data["error"])

        choice = self._joined(events) if streamed else events[0].data["choices"][0]
        if choice.get("finish_reason") not in ("stop", "tool_calls", "function_call", None):
            raise self.line.bad_reply(
                "The agent's reply ended before it was complete.", f"It stopped for “{choice['finish_reason']:.40}”."
            )
        message = choice["message"]
        text = message_text(message) or message.get("refusal") or ""
        requested = message.get("tool_calls") or []
        self._messages.append({"role": "assistant", "content": text} | ({"tool_calls": requested} if requested else {}))
        calls = [
            ToolCall(
                c["function"]["name"], arguments_of(c["function"].get("arguments")), "requested", id=c.get("id", "")
            )
            for c in requested
        ]
        return Answer(text, calls, calls)

    def _joined(self, events: list[Event]) -> dict[str, Any]:
        text, finish_reason = [], None
        calls: dict[int, dict[str, Any]] = {}
        for event in events:
            for choice in event.data.get("choices") or () if isinstance(event.data, dict) else ():
                delta = choice.get("delta") or {}
                text.append(delta.get("content") or delta.get("refusal") or "")
                finish_reason = choice.get("finish_reason") or finish_reason
                for piece in delta.get("tool_calls") or ():
                    blank = {"id": "", "type": "function", "function": {"name": "", "arguments": ""}}
                    call = calls.setdefault(piece.get("index", len(calls)), blank)
                    call["id"] = piece.get("id") or call["id"]
                    function = piece.get("function") or {}
                    call["function"]["name"] = function.get("name") or call["function"]["name"]
                    call["function"]["arguments"] += function.get("arguments") or ""
        if not finish_reason and events[-1].data != "[DONE]":
            raise self.line.cut_short()
        return {"finish_reason": finish_reason, "message": {"content": "".join(text), "tool_calls": [*calls.values()]}}
