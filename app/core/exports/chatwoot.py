"""Chatwoot's messages, from its API or its webhooks."""

from typing import Any

from app.core.conversations.visible import button
from app.core.exports.recorded import Message, Piece, Recorded
from app.core.exports.speakers import is_bot_name, note
from app.core.exports.values import first, moment, plain, with_attachments

_TYPES = {0: "incoming", 1: "outgoing", 2: "activity", 3: "template"}


def format_of(record: dict[str, Any]) -> str | None:
    messages = record.get("messages")
    one = messages[0] if messages and isinstance(messages, list) else record
    kind = one.get("message_type") if isinstance(one, dict) and "content" in one else None
    own = kind in (*_TYPES, *_TYPES.values()) and not isinstance(one.get("sender"), str) and "role" not in one
    return "Chatwoot" if own else None


def read(record: dict[str, Any]) -> Recorded | Piece:
    if "message_type" in record:
        return Piece(str(record.get("conversation_id") or (record.get("conversation") or {}).get("id") or ""), record)
    found = join(record["messages"])
    found.id = str(record.get("id") or "")
    return found


def join(entries: list[dict[str, Any]]) -> Recorded:
    # Pages come newest first and can overlap, and a webhook sends a message again when it changes.
    if all(isinstance(entry.get("id"), int) for entry in entries):
        entries = [entry for _, entry in sorted({entry["id"]: entry for entry in entries}.items())]
    return Recorded("", moment(entries[0].get("created_at")), list(filter(None, map(_message, entries))))


def _message(entry: dict[str, Any]) -> Message | None:
    kind = _TYPES.get(entry["message_type"], entry["message_type"])
    attributes, sender = entry.get("content_attributes") or {}, entry.get("sender") or {}
    if kind == "activity" or attributes.get("deleted"):
        return None
    labels = filter(None, (first(item, "title", "label") for item in attributes.get("items") or ()))
    text = with_attachments("\n".join([plain(entry.get("content") or ""), *map(button, labels)]).strip(), entry)
    who, name = str(sender.get("type") or entry.get("sender_type") or kind).lower(), sender.get("name") or ""
    if entry.get("private"):
        return note(text)
    if kind == "incoming":
        return Message("contact", "customer", text)
    if "bot" in who or "captain" in who:
        return Message(who, "agent", text)
    if is_bot_name(name):
        return Message(f"{who}: {name}", "agent", text, guessed=True)
    # A bot may write with a user's token, so each can be corrected alone.
    speaker = f"{who}: {name}" if name and who == "user" else who
    # With no sender it is a greeting or an automation's reply.
    return Message(speaker, "staff", text, guessed=who != "user")
