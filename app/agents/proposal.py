"""Turns a pasted request into a connection's settings, by finding where its message and its conversation id go."""

import re
from collections.abc import Iterator
from typing import Any

from app.agents.curl import parse_curl
from app.core.errors import InputError

_MESSAGE_KEY = re.compile(r"message|msg|text|query|question|input|prompt|content|utterance", re.I)
_CONVERSATION_KEY = re.compile(r"(session|conversation|thread|chat|dialog(ue)?)[_-]?(id|key|uuid)?|sender", re.I)
_NOT_A_MESSAGE = re.compile(r"id$|type$|system|token|key$|url$|agent$", re.I)
_HISTORY_KEY = re.compile(r"history|^messages$", re.I)


def settings_from_curl(command: str) -> dict[str, Any]:
    """Everything but the reply path, which only the agent's answer can show. Raises InputError."""
    request = parse_curl(command)
    body = request.body
    if request.method != "POST" or not isinstance(body, dict | list):
        raise InputError("That request sends no JSON. Copy the POST request that carries a chat message.")
    settings: dict[str, Any] = {"url": request.url, "headers": dict(request.headers)}
    if isinstance(body, dict) and (known := _known_platform(request.url, body)):
        return settings | known

    places = list(_places(body))
    for parent, key in places:
        if _CONVERSATION_KEY.fullmatch(str(key)) and not isinstance(parent[key], dict | list | bool):
            parent[key] = "{{conversation_id}}"
    histories = [(parent, key) for parent, key in places if _is_history(key, parent[key])]
    ends_with_message = any(parent[key] and parent[key][-1]["role"] == "user" for parent, key in histories)
    for parent, key in histories:
        parent[key] = "{{history}}"
    texts = [(parent, key) for parent, key in _places(body) if _could_be_message(key, parent[key])]
    named = [(parent, key) for parent, key in texts if _MESSAGE_KEY.search(str(key))]
    if named or (texts and not ends_with_message):
        parent, key = max(named or texts, key=lambda place: len(place[0][place[1]].split()))
        parent[key] = "{{message}}"
    elif not histories:
        raise InputError("That request holds no text that could be a customer's message. Copy one that does.")

    # Cookies copied from a browser may be its sign-in, which has to stay, or its one chat, which must not be shared.
    for name, value in request.headers.items():
        if _CONVERSATION_KEY.fullmatch(name.lower().removeprefix("x-")):
            settings["headers"][name] = "{{conversation_id}}"
        elif name.lower() == "cookie":
            kept = [c for c in value.split(";") if not re.match(r"\s*\w*(conversation|thread|chat)\w*=", c, re.I)]
            settings["headers"][name] = ";".join(kept).strip()
            settings["cookies"] = len(kept) <= value.count(";")
    return settings | {"platform": "json", "body": body}


def _known_platform(url: str, body: dict[str, Any]) -> dict[str, Any] | None:
    if not url.partition("?")[0].endswith("/chat/completions") or not _is_history("messages", body.get("messages")):
        return None
    system = [line.get("content") for line in body["messages"] if line["role"] in ("system", "developer")]
    return {
        "platform": "openai",
        "model": body.get("model"),
        "stream": bool(body.get("stream")),
        "instructions": "\n\n".join(text for text in system if isinstance(text, str)) or None,
        "body": {key: value for key, value in body.items() if key not in ("model", "messages", "stream")} or None,
    }


def _places(data: Any) -> Iterator[tuple[Any, Any]]:
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from _places(data[key])


def _is_history(key: Any, value: Any) -> bool:
    if not isinstance(value, list):
        return False
    lines = all(isinstance(line, dict) and {"role", "content"} <= line.keys() for line in value)
    return lines and (bool(value) or bool(_HISTORY_KEY.search(str(key))))


def _could_be_message(key: Any, value: Any) -> bool:
    return isinstance(value, str) and bool(value.strip()) and "{{" not in value and not _NOT_A_MESSAGE.search(str(key))
