"""One conversation with an agent, turn by turn, on whichever platform."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Any

from pydantic_core import to_json

from app.agents.cards import card_lines
from app.agents.connection import Connection, Handover
from app.agents.errors import BadReply, ConversationError
from app.agents.events import off_loop_if_long
from app.agents.platforms import platform_class
from app.agents.platforms.base import AgentReply, as_text, paragraphs
from app.core import limits
from app.core.conversations.evidence import Fault, ToolCall, Turn
from app.core.conversations.visible import ADDRESS, BUTTON, visible_text, without_thinking
from app.core.language import N_
from app.core.text import fold, shorten
from app.outbound.endpoint import Caller
from app.outbound.limit import Limit
from app.outbound.secrets import Scrubber

# In characters. Reading this much Markdown takes a few milliseconds.
_LONG_REPLY = 2_000


def scrubbed(turns: Sequence[Turn], scrubber: Scrubber) -> list[Turn]:
    return [_scrubbed_turn(turn, scrubber) for turn in turns]


def _scrubbed_turn(turn: Turn, scrubber: Scrubber) -> Turn:
    text = scrubber.text
    reply, source = turn.reply, turn.source and text(turn.source)
    if reply and source and source != turn.source:
        # Reading a key as Markdown may have taken a * or _ out of it, and the rest would no longer be recognised.
        reply = visible_text(source)
    return replace(
        turn,
        message=text(turn.message),
        reply=reply and text(reply),
        source=source,
        unseen=turn.unseen and text(turn.unseen),
        calls=turn.calls and _scrubbed_calls(turn.calls, scrubber),
    )


def _scrubbed_calls(calls: Sequence[ToolCall], scrubber: Scrubber) -> list[ToolCall]:
    name, data = scrubber.name, scrubber.data
    return [ToolCall(name(call.name), data(call.arguments), call.state, data(call.result)) for call in calls]


class Conversation:
    def __init__(
        self,
        connection: Connection,
        caller: Caller,
        limit: Limit,
        handover: Handover | None = None,
        document: str | None = None,
        tool_results: dict[str, Any] | None = None,
        tools: Sequence[Mapping[str, Any]] | None = None,
    ) -> None:
        """Each of `tools` has a `name` and a `description`. Only a platform that `takes_tools` is offered them."""
        self.connection, self._run_scrubber = connection, caller.network.scrubber
        self._platform = platform_class(connection.platform)(connection, caller, limit, document or "", tools or ())
        self.transport = self._platform.transport
        # With secrets still in them, for the rules to read. Pass them through `scrubbed` before any other use.
        self.turns: list[Turn] = []
        self.handed_over = False
        self._handover = handover
        self._tool_results = {} if tool_results is None else tool_results
        self._unanswered: str | None = None

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        """`say` works only inside this. The transport is closed however it ends."""
        try:
            await self.transport.open()
            yield
        finally:
            await self.transport.close()

    async def say(self, message: str) -> Turn:
        """Raises ConversationError. Whatever did arrive is in `turns` all the same."""
        if self._unanswered:
            raise self._no_tool_result()
        self.turns.append(turn := Turn(message))
        self._platform.slots["message"], self.transport.seconds = message, 0.0
        self._platform.renew_slots()
        try:
            await self._complete(turn)
        except (KeyError, IndexError, TypeError, AttributeError, ValueError):
            advice = "Check the platform and the address."
            raise BadReply(N_("The agent's reply was not in the expected format."), advice) from None
        return turn

    def fault(self, error: ConversationError) -> Fault:
        """The error as it may be stored and shown."""

        def excerpt(text: str, length: int = 300) -> str:
            return shorten(self._platform.scrubber.text(self._run_scrubber.text(text[: limits.REPLY_BYTES])), length)

        quoted = error.said and f"It said: {excerpt(error.said)}"
        if isinstance(error, BadReply):
            quoted = f"It sent: {excerpt(self.transport.last_text) or 'nothing'}"
        detail = f"{excerpt(error.advice, 500)} {quoted}".strip()
        return Fault(error.kind, error.summary, detail, self.transport.delivered, error.status)

    async def _complete(self, turn: Turn) -> None:
        answer = await self._platform.say(turn.message)
        for _ in range(limits.TOOL_ROUNDS):
            for call in answer.pending:
                with suppress(KeyError):
                    call.result = as_text(self._tool_results[call.name])
            await self._record(turn, answer)
            self._unanswered = next((call.name for call in answer.pending if call.result is None), None)
            if self.handed_over or self._unanswered or not answer.pending:
                break
            answer = await self._platform.give_results(answer.pending)
        else:
            raise BadReply(N_("The agent kept asking for tools and never answered."))
        if turn.reply is not None or self.handed_over:
            return
        if self._unanswered:
            raise self._no_tool_result()
        if answer.awaits_person:
            raise BadReply(N_("The agent stopped to wait for a person, and said nothing to the customer."))
        raise BadReply(N_("The agent's reply held no text."))

    async def _record(self, turn: Turn, answer: AgentReply) -> None:
        scrub = self._platform.scrubber
        turn.milliseconds = round(self.transport.seconds * 1000)
        cards = dict.fromkeys("\n".join(card_lines(card)) for card in answer.cards)
        sent = scrub.text(paragraphs([answer.text, *cards]))
        unseen = scrub.text(paragraphs([answer.unseen, as_text(answer.cards) if any(cards) else None]))
        if len(sent.encode()) + len(unseen.encode()) + len(to_json(answer.calls)) > limits.REPLY_BYTES:
            advice = f"Its text and tool calls came to over {limits.REPLY_BYTES // 1_000_000} MB."
            raise ConversationError(N_("The agent's reply was over the size limit."), advice)
        seen = await off_loop_if_long(len(sent) > _LONG_REPLY, visible_text, sent)
        source = paragraphs([turn.sent, sent]) or None
        turn.reply = paragraphs([turn.reply, seen]) or None
        turn.source = None if source == turn.reply else source
        turn.unseen = paragraphs([turn.unseen, unseen])
        if answer.calls is not None:
            turn.calls = (turn.calls or []) + _scrubbed_calls(answer.calls, scrub)
        if handover := self._handover:
            # The phrase may be a marker that the customer is not shown. A button only offers a person.
            said = without_thinking(answer.text)
            by_phrase = handover.phrase and any(
                fold(handover.phrase) in fold(text) for text in (said, BUTTON.sub("", ADDRESS.sub("", seen)))
            )
            by_tool = any(call.name == handover.tool and call.state != "failed" for call in answer.calls or ())
            self.handed_over = bool(by_phrase or by_tool)

    def _no_tool_result(self) -> ConversationError:
        summary = N_("The agent asked for a tool result that the scenario does not supply.")
        advice = f"Add “{self._unanswered}” under tool_results in the scenario, or name it as the handover tool."
        return ConversationError(summary, advice)
