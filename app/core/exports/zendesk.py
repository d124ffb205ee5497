"""Zendesk's conversation logs, ticket comments and full export."""

import re
from typing import Any

from app.core.conversations.pasted import role_of, said_in_lines
from app.core.conversations.visible import button, html_text
from app.core.exports.recorded import Message, Piece, Recorded, Unreadable
from app.core.exports.speakers import is_bot_name, note
from app.core.exports.values import ATTACHMENT, first, moment, with_attachments
from app.core.language import N_

# A whole chat can be one comment.
_TRANSCRIPT = re.compile(r"^\(\d\d?:\d\d:\d\d(?: [AP]M)?\) [^:\n]{1,60}: ", re.MULTILINE)


def format_of(record: dict[str, Any]) -> str | None:
    entries = first(record, "comments", "events") or [record]
    ticket = "requester_id" in record or ("requester" in record and "comments" in record)
    return "Zendesk" if ticket or (isinstance(entries, list) and _is_entry(entries[0])) else None


def _is_entry(entry: Any) -> bool:
    return isinstance(entry, dict) and (
        ("author_id" in entry and "public" in entry)
        or ("author" in entry and str(entry.get("type")).startswith(("Messaging::", "Comment")))
    )


def read(record: dict[str, Any]) -> Recorded | Piece:
    if _is_entry(record):
        return Piece(str(record.get("ticket_id") or ""), record)
    if not (entries := first(record, "comments", "events")):
        raise Unreadable(N_("The ticket has no comments. Export the tickets with them."))
    return join(entries, record.get("ticket") or record, record.get("users"))


def join(entries: list[dict[str, Any]], ticket: dict[str, Any] | None = None, users: Any = None) -> Recorded:
    if any("error" in entry for entry in entries):
        raise Unreadable(N_("Zendesk left out its comments, as the ticket is too large."))
    ticket = ticket or {}
    entries = sorted(entries, key=lambda entry: entry.get("created_at") or "")
    people = [*(users or ()), *(ticket.get(key) for key in ("submitter", "assignee", "requester"))]
    known = {person["id"]: person for person in people if isinstance(person, dict)}
    requester = ticket.get("requester_id") or (ticket.get("requester") or {}).get("id")
    opener = next((entry.get("author_id") for entry in entries if entry.get("public")), None)

    def author_of(entry: dict[str, Any]) -> dict[str, Any]:
        number = entry.get("author_id")
        usual = "end-user" if number == requester else "first author" if not requester and number == opener else ""
        return entry.get("author") or {"id": number, "role": usual} | known.get(number, {})

    messages: list[Message] = []
    for entry in entries:
        text = _text(entry)
        if entry.get("public") is False or (entry.get("metadata") or {}).get("public") is False:
            messages.append(note(text))
        elif _is_transcript(entry):
            messages += _chat(entry["body"], known.get(requester, {}).get("name"))
        elif entry.get("author_id") != -1 and (author := author_of(entry)).get("type") != "system":
            messages.append(_message(author, text))
    started = moment(ticket.get("created_at") or entries[0].get("created_at"))
    return Recorded(str(first(ticket, "ticket_id", "id") or ""), started, messages)


def _is_transcript(entry: dict[str, Any]) -> bool:
    """Not one that a customer quotes in an email."""
    body = entry.get("body") or ""
    return body.startswith(("(", "Chat started")) and bool(_TRANSCRIPT.search(body))


def _text(entry: dict[str, Any]) -> str:
    content = entry.get("content") or {}
    markup = entry.get("html_body") or (content.get("type") == "html" and content.get("body"))
    text = html_text(markup) if markup else first(content, "text", "body") or first(entry, "body", "plain_body") or ""
    labels = [(action.get("reply") or action).get("text") for action in content.get("actions") or ()]
    text = "\n".join([text, *map(button, filter(None, labels))]).strip()
    return text or ATTACHMENT if content.get("type") in ("image", "file") else with_attachments(text, entry)


def _message(author: dict[str, Any], text: str) -> Message:
    kind, name = first(author, "type", "role"), first(author, "name", "display_name") or ""
    if kind in ("user", "end-user", "first author"):
        return Message(kind, "customer", text, guessed=kind == "first author")
    if kind == "bot" or (kind and is_bot_name(name)):
        return Message(f"{kind}: {name}" if name else kind, "agent", text, guessed=kind != "bot")
    # A bot's comments look like any agent's, so each author can be corrected alone.
    if "type" in author:
        return Message(f"{kind}: {name}" if name and kind == "agent" else kind, "staff", text, guessed=kind != "agent")
    return Message(f"{kind}: {name or author['id']}" if kind else f"author {author['id']}", "staff", text, guessed=True)


def _chat(transcript: str, requester: str | None) -> list[Message]:
    said = said_in_lines(transcript)
    names = [each.speaker for each in said]
    customer = next((name for name in names if name == requester or role_of(name) == "customer"), None)
    opener = customer or next((name for name in names if not is_bot_name(name)), None)

    def author(name: str) -> dict[str, Any]:
        if name == opener:
            return {"role": "end-user" if customer else "first author"}
        # Until the customer is known for sure, any name may be theirs.
        return {"role": "agent", "name": name if customer or is_bot_name(name) else "in a chat"}

    return [_message(author(name), text) for name, text in said]
