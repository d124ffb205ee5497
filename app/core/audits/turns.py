"""A recorded conversation as masked turns, which is all of it that is ever stored or sent to a grader."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any

from app.core.conversations.evidence import Evidence, Recording, ToolCall, Turn
from app.core.conversations.visible import visible_text
from app.core.exports.recorded import Message, Recorded
from app.core.files import too_deep
from app.core.text import cleaned

# Some systems name a conversation by the customer's phone number or user name, so only these shapes are kept.
_PLAIN_ID = re.compile(
    r"""
    (?: (?i: [a-z]{1,3} | case | chat | conv | conversation | line | record | session | task | thread | ticket
        | trace ) [ _:/-]? )?
    \#?
    (?: \d{1,8} | \d{14,20}  # Shorter or longer than a phone number.
      | (?i: [0-9a-f]{8} (?: -[0-9a-f]{4} ){3} -[0-9a-f]{12} | (?=\d*[a-f]) [0-9a-f]{12,64} )
      | (?= (?: [A-Za-z]*+ \d++ ){3} ) [A-Za-z0-9]{12,64}  # A random token.
    )
    """,
    re.ASCII | re.VERBOSE,
)


def agent_spoke(conversation: Recorded) -> bool:
    return any(each.role == "agent" and (each.text.strip() or each.calls) for each in conversation.messages)


def characters_in(conversation: Recorded) -> int:
    """About as many as graders would read."""
    messages = [each for each in conversation.messages if each.role != "note"]
    calls = (len(str(call.arguments)) + len(call.result or "") for each in messages for call in each.calls)
    return sum(len(each.text) for each in messages) + sum(calls)


def as_evidence(conversation: Recorded, drawn: bool, policy: str = "") -> Evidence:
    """The company's words and contact details in the `policy` are not masked."""
    began, name = conversation.started_at, conversation.id
    recording = Recording(name if _PLAIN_ID.fullmatch(name) else "", began.date() if began else None, drawn)
    turns = _turns(_masked([each for each in conversation.messages if each.role != "note"], policy, recording.began_on))
    return Evidence(turns=turns, handed_over=conversation.handed_over, recording=recording)


def _masked(messages: Sequence[Message], policy: str, day: date | None) -> Iterator[Message]:
    """All at once, so that a person has one stand-in throughout. Arguments go as JSON, since keys tell of values."""
    # Its patterns are slow to compile, and a test run never needs them.
    from app.core.privacy.masking import masked

    texts: list[str] = []
    by_customer: list[bool] = []
    for each in messages:
        own = [text for call in each.calls for text in (_as_json(call.arguments), call.result or "")]
        texts += [visible_text(each.text) if each.role == "agent" else each.text, *own]
        by_customer += [each.role == "customer", *[False] * len(own)]
    safe = iter(masked(texts, by_customer, policy, day))
    for each in messages:
        text, calls = next(safe), []
        for call in each.calls:
            arguments, result = _from_json(next(safe)), next(safe)
            calls.append(ToolCall(call.name, arguments, call.state, None if call.result is None else result))
        yield Message(each.speaker, each.role, text, calls)


def _as_json(arguments: Any) -> str:
    return arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)


def _from_json(text: str) -> Any:
    """Arguments that came as text may be JSON that the readers have neither measured nor cleaned."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return text
    return text if too_deep(data) else cleaned(data)


def _turns(messages: Iterator[Message]) -> list[Turn]:
    """A turn holds the customer, staff, tool calls and the reply, in that order. What comes late opens another."""
    turns = [Turn("")]
    for each in messages:
        text, turn = each.text.strip(), turns[-1]
        calls = each.calls if each.role == "agent" else []
        answered = turn.reply is not None or turn.calls is not None
        late = {"customer": text and (answered or turn.staff), "staff": text and answered}
        if late.get(each.role, calls and turn.reply):
            turns.append(turn := Turn(""))
        if calls:
            turn.calls = [*(turn.calls or ()), *calls]
        if not text:
            continue
        if each.role == "customer":
            turn.message = _joined(turn.message, text)
        elif each.role == "staff":
            turn.staff = _joined(turn.staff, text)
        else:
            turn.reply = _joined(turn.reply, text)
    return turns


def _joined(before: str | None, text: str) -> str:
    return f"{before}\n\n{text}" if before else text
