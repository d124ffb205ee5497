"""Intercom's conversations, and their parts alone."""

from typing import Any

from app.core.conversations.evidence import ToolCall
from app.core.conversations.visible import button, html_text
from app.core.exports.recorded import Message, Piece, Recorded, Unreadable
from app.core.exports.speakers import is_bot_name, note
from app.core.exports.values import moment, with_attachments
from app.core.language import N_

_CUSTOMERS = ("user", "lead", "contact", "visitor")


def format_of(record: dict[str, Any]) -> str | None:
    whole = "conversation_parts" in record or (record.get("type") == "conversation" and "source" in record)
    part = isinstance(record.get("author"), dict) and ("part_type" in record or "body" in record)
    return "Intercom" if whole or (part and "type" in record["author"] and "public" not in record) else None


def read(record: dict[str, Any]) -> Recorded | Piece:
    if "author" in record:
        return Piece(str(record.get("conversation_id") or ""), record)
    if (parts := record.get("conversation_parts")) is None:
        raise Unreadable(
            N_("It has no conversation parts. Intercom's list leaves them out, so fetch each conversation.")
        )
    if isinstance(parts, dict):
        if parts.get("total_count", 0) > len(parts["conversation_parts"]) >= 500:
            raise Unreadable(N_("Intercom gave only its latest 500 parts."))
        parts = parts["conversation_parts"]
    found = join([record["source"], *parts] if record.get("source") else parts)
    found.id, found.started_at = str(record.get("id") or ""), moment(record.get("created_at"))
    found.handed_over = (record.get("ai_agent") or {}).get("resolution_state") in ("escalated", "procedure_handoff")
    return found


def join(parts: list[dict[str, Any]]) -> Recorded:
    messages = []
    for part in parts:
        kind = part.get("part_type") or ""
        options = (part.get("metadata") or {}).get("quick_reply_options") or ()
        text = "\n".join([html_text(part.get("body") or ""), *(button(option["text"]) for option in options)]).strip()
        text = with_attachments(text, part)
        if "note" in kind:
            messages.append(note(text))
        elif kind == "custom_action_finished":
            action = part["event_details"]["action"]
            worked = action.get("result") == "success"
            messages.append(_message(part["author"], ""))
            messages[-1].calls.append(ToolCall(action["name"], {}, "executed" if worked else "failed"))
        elif text:
            messages.append(_message(part["author"], text))
    return Recorded("", moment(parts[0].get("created_at")) if parts else None, messages)


def _message(author: dict[str, Any], text: str) -> Message:
    kind, name = author["type"], author.get("name") or ""
    if kind in _CUSTOMERS:
        return Message(kind, "customer", text)
    is_ai = bool(author.get("from_ai_agent") or author.get("is_ai_answer"))
    # Another company's bot writes from a teammate's seat.
    if kind == "bot" or is_ai or is_bot_name(name):
        return Message(f"{kind}: {name}" if name else kind, "agent", text, guessed=not is_ai and name != "Fin")
    # By name, so that such a bot can be corrected alone.
    speaker = f"{kind}: {name}" if name and kind == "admin" else kind
    return Message(speaker, "staff", text, guessed=kind not in ("admin", "team"))
