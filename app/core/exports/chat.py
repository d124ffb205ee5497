"""Lists of messages: OpenAI's, Anthropic's, GenAI parts, tau-bench's, tau2's and others of the same build."""

import json
import re
from collections.abc import Iterable
from typing import Any

from app.core.conversations.evidence import ToolCall
from app.core.conversations.pasted import role_of
from app.core.exports.recorded import Message, Recorded, Unreadable
from app.core.exports.speakers import labelled
from app.core.exports.values import ATTACHMENT, first, moment, plain, unpacked
from app.core.language import N_

WHO = ("role", "speaker", "sender", "author", "from", "type")
_NO_AUTHOR = N_("Its message {it} does not say who wrote it.")
_WORDS = ("content", "text", "message", "body", "parts", "value")
_LISTS = ("messages", "traj", "conversation", "conversations", "turns", "transcript", "history", "dialogue", "chat")
_TIMES = ("started_at", "created_at", "createdAt", "start_time", "timestamp", "created", "time", "date")
_CALLS = {"tool_use", "server_tool_use", "mcp_tool_use", "tool_call", "function_call", "custom_tool_call"}
_RESULTS = {"tool_result", "mcp_tool_result", "tool_call_response", "function_call_output", "custom_tool_call_output"}
_TEXTS = {None, "text", "input_text", "output_text", "refusal"}
_ATTACHED = re.compile("image|audio|file|document|blob|uri")
# What tau's simulated customer writes to end the conversation.
_END_MARK = re.compile("###(STOP|TRANSFER|OUT-OF-SCOPE)###")
_HANDOVER_TOOL = re.compile("(transfer|escalate|hand_?(off|over))_to_(a_)?(human|live_agent)")


def is_message(item: Any) -> bool:
    if isinstance(item, list):
        return len(item) == 2 and isinstance(item[0], str) and isinstance(item[1], str)
    return isinstance(item, dict) and (
        (bool(first(item, *WHO)) and ("role" in item or not item.keys().isdisjoint(_WORDS))) or _is_exchange(item)
    )


def _is_exchange(item: dict[str, Any]) -> bool:
    """Such as {"user": "Hi", "assistant": "Hello"}."""
    return bool(item) and all(isinstance(text, str) and key.isalpha() and role_of(key) for key, text in item.items())


def list_in(record: Any, depth: int = 3) -> list[Any] | None:
    """The record's messages, under whatever key."""
    if isinstance(record, list):
        return record if any(map(is_message, record[:3])) else None
    if not isinstance(record, dict) or not depth:
        return None
    for key in _LISTS:
        if isinstance(found := unpacked(record.get(key)), list):
            return found
    # One message's parts look like messages too.
    values = (value for key, value in record.items() if key not in ("content", "parts") or not first(record, *WHO))
    return next(filter(None, (list_in(value, depth - 1) for value in values)), None)


def format_of(record: Any) -> str | None:
    if (items := list_in(record)) is None:
        return None
    keys = record if isinstance(record, dict) else {}
    if "traj" in keys:
        return "tau-bench"
    if "termination_reason" in keys:
        return "tau2"
    return N_("OpenAI or Anthropic messages") if items or "messages" in keys else None


def read(record: Any) -> Recorded:
    items = list_in(record) or []
    about = record if isinstance(record, dict) else {}
    messages = messages_in([*items, *replies_in(about.get("response") or {"choices": about.get("choices")})])
    for action in about.get("actions") or ():
        if isinstance(action, dict) and "after_turn" in action:
            _add_action(action, messages)
    name = first(about, "conversation_id", "conversationId", "session_id", "thread_id", "id")
    if not name and "task_id" in about:
        name = f"task {about['task_id']}, trial {about.get('trial', 0)}"
    written = (first(each, *_TIMES) for each in [about, *items[:2]] if isinstance(each, dict))
    times = map(moment, filter(None, written))
    return Recorded(str(name or ""), next(filter(None, times), None), messages, calls_for_staff(messages))


def _add_action(action: dict[str, Any], messages: list[Message]) -> None:
    """A call that is listed beside the messages, with the index of the one that it followed."""
    call = ToolCall(str(action["name"]), action.get("arguments"), "executed" if action.get("ok", True) else "failed")
    spoken = [at for at, message in enumerate(messages) if message.text]
    agent = next((each.speaker for each in messages if role_of(each.speaker) == "agent"), "assistant")
    at = [*spoken, len(messages)][min(action["after_turn"] + 1, len(spoken))]
    call.result = action.get("error")
    messages.insert(at, labelled(agent, ""))
    messages[at].calls.append(call)


def calls_for_staff(messages: list[Message]) -> bool:
    return any(_HANDOVER_TOOL.match(call.name) and call.state != "failed" for each in messages for call in each.calls)


def replies_in(output: Any) -> list[Any]:
    """The messages in what a model or an application returned."""
    if isinstance(output, dict):
        if choices := output.get("choices"):
            return [choices[0]["message"]]
        if "role" in output:
            return [output]
        inner = first(output, "output", "messages", "answer", "response", "reply", "result", "completion", *_WORDS)
        return replies_in(inner)
    if isinstance(output, list) and any(isinstance(each, dict) and "role" in each for each in output):
        return output
    return [{"role": "assistant", "content": output}] if output and isinstance(output, str | list) else []


def messages_in(items: Iterable[Any]) -> list[Message]:
    """Each tool's result is put with its call. Raises Unreadable."""
    messages: list[Message] = []
    waiting: list[ToolCall] = []
    for number, item in enumerate(items, 1):
        if isinstance(item, list) and is_message(item):
            messages.append(labelled(*item))
        elif not isinstance(item, dict):
            raise Unreadable(_NO_AUTHOR.format(it=number))
        elif who := first(item, *WHO):
            who = first(who, "role", "type", "name") if isinstance(who, dict) else who
            if who in ("tool", "function") and not first(item, "parts") and item.get("requestor") != "user":
                _answer(item, waiting)
            elif who not in ("reasoning", "tool") or "parts" in item:
                messages.append(_message(str(who), item, waiting))
        elif _is_exchange(item):
            messages += [labelled(*said) for said in item.items()]
        else:
            raise Unreadable(_NO_AUTHOR.format(it=number))
    return [message for message in messages if message.text or message.calls]


def _message(who: str, item: dict[str, Any], waiting: list[ToolCall]) -> Message:
    # OpenAI's Responses list calls and results among the messages.
    content = [item] if who in _CALLS or who in _RESULTS else first(item, *_WORDS, "refusal")
    message = labelled("assistant" if who in _CALLS else who, "")
    calls = [*(item.get("tool_calls") or ()), *filter(None, [item.get("function_call")])]
    # In tau2 the customer has tools too.
    message.calls = [_call(call, waiting) for call in calls if call.get("requestor") != "user"]
    texts = []
    for part in content if isinstance(content, list) else [content]:
        if not isinstance(part, dict):
            texts.append("" if part is None else str(part))
        elif (kind := part.get("type")) in _TEXTS:
            texts.append("" if part.get("thought") else _text_of(first(part, *_WORDS, "refusal")))
        elif kind in _CALLS:
            message.calls.append(_call(part, waiting))
        elif kind in _RESULTS:
            _answer(part, waiting)
        elif _ATTACHED.search(str(kind)):
            texts.append(ATTACHMENT)
    message.text = plain(_END_MARK.sub("", "\n".join(filter(None, texts)))).strip()
    if item.get("private") is True or item.get("internal") is True or item.get("public") is False:
        message.speaker, message.role = "note", "note"
    return message


def _text_of(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join(filter(None, map(_text_of, value)))
    if isinstance(value, dict):
        return _text_of(first(value, *_WORDS))
    return "" if value is None else str(value)


def _call(given: dict[str, Any], waiting: list[ToolCall]) -> ToolCall:
    named = given.get("function") or given
    arguments = unpacked(first(named, "arguments", "input", "args") or {})
    waiting.append(ToolCall(str(named["name"]), arguments, id=str(first(given, "call_id", "id") or "")))
    return waiting[-1]


def _answer(given: dict[str, Any], waiting: list[ToolCall]) -> None:
    name = first(given, "tool_call_id", "tool_use_id", "call_id", "id")
    for at, call in enumerate(waiting):
        if not name or not call.id or call.id == name:
            failed = bool(first(given, "is_error", "error"))
            set_result(waiting.pop(at), first(given, "content", "output", "response", "result", "text"), failed)
            return


def set_result(call: ToolCall, result: Any, failed: bool) -> None:
    if isinstance(result, list) and all(isinstance(part, dict) and part.get("type") == "text" for part in result):
        result = _text_of(result)
    call.result = result if isinstance(result, str | None) else json.dumps(result, ensure_ascii=False)
    if failed or (call.result or "").startswith("Error:"):
        call.state = "failed"
