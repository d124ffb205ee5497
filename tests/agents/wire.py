"""Each platform's wire format, as a server on it would write it."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise

from sqlalchemy import select

from app.models import db
from app.models.runs import Result, tries_in
from app.services.installation import open_installation
from app.settings import Settings
from tests.servers import Reply, completion, sse

ORDER = {"order": 7714}
ARGUMENTS = json.dumps(ORDER)


def ndjson(*lines):
    return (json.dumps(line, ensure_ascii=False).encode() + b"\n" for line in lines)


def stream(*events):
    return b"".join(sse(*events))


def lines(*items):
    return b"".join(ndjson(*items))


def awkward(body):
    """With CRLF line ends, in pieces that split them and every character of more than two bytes."""
    body = body.replace(b"\n", b"\r\n")
    cuts = [0, *(n + 1 for n, byte in enumerate(body) if byte == 13 or byte >= 0xC0), len(body)]
    return Reply(iter([body[start:end] for start, end in pairwise(cuts) if start < end]))


def chunk(finish_reason=None, **delta):
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]}


def output_message(text):
    return {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}


def response(*output, id="resp-1", status="completed", **more):
    return {"id": id, "status": status, "error": None, "output": output} | more


def claude(*content, stop_reason="end_turn"):
    blocks = [{"type": "text", "text": block} if isinstance(block, str) else block for block in content]
    return {"type": "message", "content": blocks, "stop_reason": stop_reason}


def claude_block(index, block, *deltas):
    start = {"type": "content_block_start", "index": index, "content_block": block}
    return [start, *({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)]


def claude_end(stop_reason="end_turn"):
    return [{"type": "message_delta", "delta": {"stop_reason": stop_reason}}, {"type": "message_stop"}]


def node(kind, content=None, name="agent"):
    return {"type": kind, "metadata": {"nodeId": name, "runIndex": 0}} | ({"content": content} if content else {})


def dify(event, id="c-1", **fields):
    return {"event": event, "conversation_id": id} | fields


def flow(event, data="[DONE]"):
    return {"event": event, "data": data}


def trace(text):
    return {"type": "text", "payload": {"message": text}}


def delta(text, kind="text"):
    return {"type": f"{kind}-delta", "id": "0", "delta": text}


def state(*messages, **more):
    earlier = [{"type": "human", "content": "Hi"}, {"type": "ai", "content": "An earlier answer."}]
    return {"messages": [*earlier, {"type": "human", "content": "And?"}, *messages]} | more


def ai(content, **more):
    return {"type": "ai", "content": content} | more


def rpc(**result):
    return {"jsonrpc": "2.0", "id": 1, "result": result}


def task(state, text=None, context="ctx-1", **more):
    message = {"message": {"role": "ROLE_AGENT", "parts": [{"text": text}]}} if text else {}
    return {"id": "t-1", "contextId": context, "status": {"state": f"TASK_STATE_{state}"} | message} | more


def artifact(text):
    return {"artifactId": "a", "parts": [{"text": text}]}


def words(text, id="m", **more):
    return {"type": "TEXT_MESSAGE_CONTENT", "messageId": id, "delta": text} | more


FINISHED = {"type": "RUN_FINISHED"}


@dataclass
class Wire:
    path: str
    # Each takes the text and an id for the server to issue.
    plain: Callable
    # Its last piece marks the end, if the format has such a mark.
    streamed: Callable
    # From a request: the customer's message, and what ties it to its conversation.
    heard: Callable
    thread: Callable
    settings: dict = field(default_factory=dict)


def _first_message(request):
    return str(request.json["messages"][0])


def _last_message(request):
    return request.json["messages"][-1]["content"]


WIRES = {
    "json": Wire(
        "/",
        lambda text, id: {"reply": text},
        lambda text, id: [*sse({"reply": text[:5]}, {"reply": text[5:]}, {"done": True})],
        lambda request: request.json["message"],
        lambda request: request.json["session"],
        {"body": {"message": "{{message}}", "session": "{{conversation_id}}"}, "reply": "$.reply"},
    ),
    "openai": Wire(
        "/v1/chat/completions",
        lambda text, id: completion(text),
        lambda text, id: [
            *sse(chunk(reasoning_content="Hmm."), chunk(content=text[:5]), chunk(content=text[5:])),
            stream(chunk("stop"), {"choices": [], "usage": {}}, "[DONE]"),
        ],
        _last_message,
        _first_message,
    ),
    "openai-responses": Wire(
        "/v1/responses",
        lambda text, id: response({"type": "reasoning", "summary": []}, output_message(text), id=id),
        lambda text, id: [
            *sse({"type": "response.output_text.delta", "delta": text}),
            *sse({"type": "response.completed", "response": response(output_message(text), id=id)}),
        ],
        lambda request: request.json["input"],
        lambda request: request.json.get("previous_response_id"),
    ),
    "anthropic": Wire(
        "/v1/messages",
        lambda text, id: claude({"type": "thinking", "thinking": "Hmm."}, text[:5], text[5:]),
        lambda text, id: [
            *sse(*claude_block(0, {"type": "thinking"}, {"type": "thinking_delta", "thinking": "Hmm."})),
            *sse(("ping", {"type": "ping"})),
            *sse(*claude_block(1, {"type": "text", "text": ""}, {"type": "text_delta", "text": text}), *claude_end()),
        ],
        _last_message,
        _first_message,
    ),
    "rasa": Wire(
        "/webhooks/rest/webhook",
        lambda text, id: [{"image": "logo.png"}, {"text": text}],
        lambda text, id: [*ndjson({"image": "logo.png"}, {"text": text})],
        lambda request: request.json["message"],
        lambda request: request.json["sender"],
    ),
    "n8n": Wire(
        "/",
        lambda text, id: {"output": text},
        lambda text, id: [*ndjson(node("begin"), node("item", text[:5]), node("item", text[5:]), node("end"))],
        lambda request: request.json["chatInput"],
        lambda request: request.json["sessionId"],
    ),
    "dify": Wire(
        "/v1/chat-messages",
        lambda text, id: dify("message", id, answer=text),
        lambda text, id: [
            b"event: ping\n\n",
            *sse(dify("message", id, answer=text[:5]), dify("message", id, answer=text[5:]), dify("message_end", id)),
        ],
        lambda request: request.json["query"],
        lambda request: request.json["conversation_id"],
    ),
    "flowise": Wire(
        "/api/v1/prediction/helpdesk",
        lambda text, id: {"text": text},
        lambda text, id: [
            b":heartbeat\n\n",
            *(
                b"message:\ndata:%s\n" % line
                for line in ndjson(flow("start", text[:5]), flow("thinking", "Hmm."), flow("token", text), flow("end"))
            ),
        ],
        lambda request: request.json["question"],
        lambda request: request.json["chatId"],
    ),
    "voiceflow": Wire(
        "/v4/interact",
        lambda text, id: {"traces": [{"type": "debug", "payload": {"message": "Hmm."}}, trace(text)]},
        lambda text, id: [*sse(("trace", trace(text)), ("end", {}))],
        lambda request: request.json["action"]["payload"],
        lambda request: request.headers["authorization"],
    ),
    "vercel": Wire(
        "/api/chat",
        lambda text, id: b'0:%s\nd:{"finishReason":"stop"}\n' % json.dumps(text).encode(),
        lambda text, id: [
            *sse({"type": "start"}, delta("Hmm.", "reasoning"), delta(text[:5]), delta(text[5:])),
            stream({"type": "finish"}, "[DONE]"),
        ],
        lambda request: request.json["messages"][-1]["parts"][0]["text"],
        lambda request: request.json["id"] + _first_message(request),
    ),
    "langgraph": Wire(
        "/threads/",
        lambda text, id: state(ai([{"type": "thinking", "thinking": "Hmm."}, {"type": "text", "text": text}])),
        lambda text, id: [*sse(("metadata", {"run_id": "r"}), ("values", state()), ("values", state(ai(text))))],
        lambda request: request.json["input"]["messages"][0]["content"],
        lambda request: request.path,
    ),
    "a2a": Wire(
        "/",
        lambda text, id: rpc(task=task("COMPLETED", context=id, artifacts=[artifact(text)])),
        lambda text, id: [
            *sse(rpc(task=task("WORKING", "Hmm.", id)), rpc(artifactUpdate={"artifact": artifact("A draft")})),
            *sse(rpc(artifactUpdate={"artifact": artifact(text[:5])})),
            *sse(rpc(artifactUpdate={"artifact": artifact(text[5:]), "append": True})),
            *sse(rpc(statusUpdate=task("COMPLETED", context=id))),
        ],
        lambda request: request.json["params"]["message"]["parts"][0]["text"],
        lambda request: request.json["params"]["message"].get("contextId"),
    ),
    "ag-ui": Wire(
        "/",
        lambda text, id: [words(text), FINISHED],
        lambda text, id: [
            *sse({"type": "REASONING_MESSAGE_CONTENT", "delta": "Hmm."}, words("Hmm.", "s", subagentRunId="sub")),
            *sse(words(text[:5]), {"type": "TEXT_MESSAGE_CHUNK", "delta": text[5:]}, FINISHED),
        ],
        _last_message,
        lambda request: request.json["threadId"] + _first_message(request),
    ),
}


def connect(project, platform, answer, /, **settings):
    """Points the project at the platform's base address. Returns a list that gains each request that is a turn."""
    turns = []

    def handle(request):
        if request.method == "GET":
            return Reply(status=404)
        if request.path.endswith("/session"):
            return {"sessionKey": f"key-of-{request.json['userID']}"}
        if request.json.get("action") == {"type": "launch"}:
            return {"traces": [trace("Welcome!")]}
        turns.append(request)
        return answer(request) if callable(answer) else answer

    project.agent.handler = handle
    base = {"platform": platform, "url": project.agent.url, "model": "helpdesk", "body": None, "reply": None}
    project.connect(**base | WIRES[platform].settings | settings)
    return turns


def evidence():
    """What the newest run stored of its first scenario."""
    with (app := open_installation(Settings())).app_context():
        record = db.session.scalar(select(Result.record).order_by(Result.run_id.desc(), Result.position))
        db.session.remove()
        app.extensions["sqlalchemy"].engine.dispose()
    return tries_in(record)[0].evidence
