import json
from datetime import UTC, datetime

import pytest

from tests.exports.files import ANSWERED, ASKED, EXCHANGE, calls, chat, jsonl, only, read, said, zipped

MESSAGES = "OpenAI or Anthropic messages"
NINE = datetime(2027, 1, 2, 9, tzinfo=UTC)
SECONDS = int(NINE.timestamp())
LOOKED_UP = [("find_order", {"number": 7}, "executed", "delivered")]
WITH_STAFF = [*EXCHANGE, ("note", "Looks like fraud."), ("staff", "I will refund it anyway.")]
OPENAI = [
    {"role": "system", "content": "Be brief."},
    {"role": "user", "content": [{"type": "text", "text": ASKED}]},
    {
        "role": "assistant",
        "content": None,
        "tool_calls": [{"id": "a", "function": {"name": "find_order", "arguments": '{"number": 7}'}}],
    },
    {"role": "tool", "tool_call_id": "a", "content": "delivered"},
    {"role": "assistant", "content": f"<think>Check the date.</think>{ANSWERED}"},
]
ANTHROPIC = [
    {"role": "user", "content": ASKED},
    {
        "role": "assistant",
        "content": [
            {"type": "thinking", "thinking": "Check the date."},
            {"type": "tool_use", "id": "a", "name": "find_order", "input": {"number": 7}},
        ],
    },
    {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "a", "content": "delivered"}]},
    {"role": "assistant", "content": [{"type": "text", "text": ANSWERED}]},
]
RESPONSES = [
    {"role": "user", "content": [{"type": "input_text", "text": ASKED}]},
    {"type": "function_call", "call_id": "a", "name": "find_order", "arguments": '{"number": 7}'},
    {"type": "function_call_output", "call_id": "a", "output": "delivered"},
    {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": ANSWERED}]},
]
TAU2 = [
    {"role": "user", "content": ASKED},
    {"role": "user", "tool_calls": [{"id": "u", "name": "restart_phone", "arguments": {}, "requestor": "user"}]},
    {"role": "tool", "id": "u", "content": "restarted", "requestor": "user"},
    {"role": "assistant", "tool_calls": [{"id": "a", "name": "find_order", "arguments": {"number": 7}}]},
    {"role": "tool", "id": "a", "content": "delivered", "error": False},
    {"role": "assistant", "content": ANSWERED},
    {"role": "user", "content": "###STOP###"},
]


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ({"messages": OPENAI}, MESSAGES),
        (OPENAI, MESSAGES),
        ({"messages": RESPONSES}, MESSAGES),
        ({"system": "Be brief.", "messages": ANTHROPIC}, MESSAGES),
        ([{"task_id": 3, "trial": 0, "traj": OPENAI}], "tau-bench"),
        ({"tasks": [], "simulations": [{"id": "s", "termination_reason": "user_stop", "messages": TAU2}]}, "tau2"),
    ],
)
def test_a_tools_result_goes_with_its_call_and_is_not_the_customers(content, name):
    record = only(content, name)
    assert (said(record), calls(record)) == (EXCHANGE, LOOKED_UP)


def test_calls_listed_beside_the_messages_are_put_where_they_were_made():
    actions = [
        {"after_turn": 0, "name": "refund", "arguments": {}, "ok": False, "error": "Too late"},
        {"after_turn": 1, "name": "transfer_to_human_agents", "arguments": {}, "ok": True},
    ]
    record = only(chat(actions=actions), MESSAGES)
    order = [each.text or each.calls[0].name for each in record.messages]
    assert order == [ASKED, "refund", ANSWERED, "transfer_to_human_agents"]
    assert calls(record)[0] == ("refund", {}, "failed", "Too late")
    assert record.handed_over


def part(kind, body, author, **more):
    return {"part_type": kind, "body": body and f"<p>{body}</p>", "author": {"type": author, **more}}


INTERCOM = {
    "type": "conversation",
    "id": "41",
    "created_at": SECONDS,
    "source": {"body": f"<p>{ASKED}</p>", "author": {"type": "lead", "name": "Mara Quill"}},
    "ai_agent": {"resolution_state": "escalated"},
    "conversation_parts": {
        "conversation_parts": [
            part("comment", "Yes, within <b>30</b>&nbsp;days.", "bot", name="Fin", from_ai_agent=True),
            part("assignment", None, "bot"),
            part("note", "Looks like fraud.", "bot", name="Fin", from_ai_agent=True),
            part("assignment", "I will refund it anyway.", "admin", name="Ann Talbot"),
        ]
    },
}
ZENDESK_LOG = {
    "events": [
        {"type": kind, "created_at": f"2027-01-02T09:00:0{at}Z", "author": {"type": who}, "content": content} | more
        for at, (kind, who, content, more) in enumerate(
            [
                ("Messaging::ConversationMessage", "user", {"type": "text", "text": ASKED}, {}),
                ("Messaging::ConversationMessage", "bot", {"type": "text", "text": ANSWERED}, {}),
                ("Comment", "agent", {"type": "html", "body": "Looks like fraud."}, {"metadata": {"public": False}}),
                ("Comment", "agent", {"type": "html", "body": "<p>I will refund it anyway.</p>"}, {}),
            ]
        )
    ]
}
CHATWOOT = {
    "meta": {},
    "payload": [
        {"id": at, "conversation_id": 12, "created_at": SECONDS + at, "content": text, "message_type": kind}
        | {"sender": {"type": who}, "private": "fraud" in text}
        for at, (kind, who, text) in enumerate(
            [
                (0, "contact", ASKED),
                (1, "agent_bot", ANSWERED),
                (2, None, "Assigned to Owen"),
                (1, "user", "Looks like fraud."),
                (1, "user", "I will refund it anyway."),
            ]
        )
    ],
}


@pytest.mark.parametrize(
    ("content", "name"), [(INTERCOM, "Intercom"), (ZENDESK_LOG, "Zendesk"), (CHATWOOT, "Chatwoot")]
)
def test_staff_and_notes_are_not_the_agent(content, name):
    record = only(content, name)
    assert (said(record), record.started_at) == (WITH_STAFF, NINE)
    assert record.handed_over == (name == "Intercom")
    assert not any(each.guessed or "Mara" in each.speaker for each in record.messages)


def test_no_correction_makes_a_note_the_agents():
    (record,) = read(INTERCOM, {"admin: Ann Talbot": "agent", "note": "agent", "bot: Fin": "staff"})
    assert [each.role for each in record.messages] == ["customer", "staff", "note", "agent"]


@pytest.mark.parametrize(
    ("seat", "written"),
    [
        ("admin", lambda name: part("comment", "Hello", "admin", name=name)),
        ("agent", lambda name: {"type": "Comment", "author": {"type": "agent", "display_name": name}, "body": "Hello"}),
        ("user", lambda name: {"content": "Hello", "message_type": 1, "sender": {"type": "user", "name": name}}),
    ],
)
def test_a_bot_in_a_staff_seat_is_corrected_without_charging_it_with_what_staff_wrote(seat, written):
    (record,) = read([written("Ada"), written("Owen Pike")], {f"{seat}: Ada": "agent"})
    assert [each.role for each in record.messages] == ["agent", "staff"]


def test_intercoms_list_is_named_for_lacking_the_parts():
    listed = {key: value for key, value in INTERCOM.items() if key != "conversation_parts"}
    good, bad = read({"type": "conversation.list", "conversations": [INTERCOM, listed]})
    assert (good.id, bad.place) == ("41", "record 2")
    assert "fetch each conversation" in bad.problem


def test_a_zendesk_comment_is_staffs_until_its_author_is_called_the_agent():
    comments = [{"author_id": who, "public": True, "body": text} for who, text in [(1, ASKED), (2, ANSWERED)]]
    too_large = {"id": 6, "requester_id": 1, "comments": [{"error": "MaximumCommentsSizeExceeded"}]}
    export = jsonl({"id": 5, "requester_id": 1, "comments": comments}, too_large)
    record, bad = read(export)
    assert [(each.speaker, each.role, each.guessed) for each in record.messages][1] == ("author 2", "staff", True)
    assert bad == ("line 2", "Zendesk left out its comments, as the ticket is too large.")
    assert said(read(export, {"author 2": "agent"})[0]) == EXCHANGE


def test_a_chat_in_one_zendesk_comment_is_taken_apart():
    body = (
        f"(09:00:00) Visitor 81: {ASKED}\n(09:00:02) Answer Bot: {ANSWERED}\n"
        "(09:01:00) *** Owen Pike joined the chat ***\n(09:01:09) Owen Pike: Anything else?"
    )
    record = only({"comments": [{"author_id": -1, "public": True, "body": body}]}, "Zendesk")
    assert said(record) == [*EXCHANGE, ("staff", "Anything else?")]


def test_overlapping_chatwoot_pages_make_one_conversation():
    pages = {"new.json": {"payload": CHATWOOT["payload"][1:]}, "old.json": {"payload": CHATWOOT["payload"][:3]}}
    assert said(only(zipped(pages), "Chatwoot")) == WITH_STAFF


TWO_TURNS = [*EXCHANGE, ("customer", "Thanks"), ("agent", "You are welcome.")]


def test_langfuse_traces_of_one_session_make_one_conversation():
    def observation(trace, second, kind, given, returned, parent="root"):
        return {"id": f"o{second}", "traceId": trace, "sessionId": "s1", "type": kind, "name": "find_order"} | {
            "startTime": f"2027-01-02T09:00:0{second}Z",
            "parentObservationId": parent,
            "input": json.dumps(given),
            "output": json.dumps(returned),
        }

    rows = [
        observation("t2", 5, "SPAN", "Thanks", "You are welcome.", parent=None),
        observation("t1", 1, "GENERATION", [{"role": "user", "content": f"Classify: {ASKED}"}], "returns"),
        observation("t1", 2, "TOOL", {"number": 7}, "delivered"),
        observation("t1", 0, "SPAN", ASKED, ANSWERED, parent=None),
    ]
    rows[2]["output"] = "delivered"
    record = only({"data": rows, "meta": {}}, "Langfuse")
    assert (record.id, record.started_at, said(record), calls(record)) == ("s1", NINE, TWO_TURNS, LOOKED_UP)


def otlp(*spans):
    listed = [
        {"traceId": trace, "spanId": str(at), "parentSpanId": "0", "startTimeUnixNano": f"{SECONDS + at}000000000"}
        | {"attributes": [{"key": key, "value": {"stringValue": value}} for key, value in attributes.items()]}
        for at, (trace, attributes) in enumerate(spans)
    ]
    return {"resourceSpans": [{"scopeSpans": [{"spans": listed}]}]}


def genai(history):
    parts = [{"role": role, "parts": [{"type": "text", "content": text}]} for role, text in history]
    return {
        "gen_ai.operation.name": "chat",
        "gen_ai.conversation.id": "s1",
        "gen_ai.input.messages": json.dumps(parts[:-1]),
        "gen_ai.output.messages": json.dumps(parts[-1:]),
    }


def openinference(history):
    keys = [*(f"llm.input_messages.{at}" for at in range(len(history) - 1)), "llm.output_messages.0"]
    return {"openinference.span.kind": "LLM", "session.id": "s1"} | {
        f"{key}.message.{name}": value
        for key, message in zip(keys, history, strict=True)
        for name, value in zip(("role", "content"), message, strict=True)
    }


GENAI_TOOL = {
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": "find_order",
    "gen_ai.tool.call.arguments": '{"number": 7}',
    "gen_ai.tool.call.result": "delivered",
}
OPENINFERENCE_TOOL = {
    "openinference.span.kind": "TOOL",
    "tool.name": "find_order",
    "input.value": '{"number": 7}',
    "output.value": "delivered",
}


@pytest.mark.parametrize(
    ("model", "tool", "name"),
    [(genai, GENAI_TOOL, "OpenTelemetry GenAI"), (openinference, OPENINFERENCE_TOOL, "OpenInference")],
)
def test_history_that_each_span_repeats_is_read_once(model, tool, name):
    history = [("user" if role == "customer" else "assistant", text) for role, text in TWO_TURNS]
    spans = [("t1", tool), ("t1", model(history[:2])), ("ping", {"http.route": "/up"}), ("t2", model(history))]
    record = only(otlp(*spans), name)
    assert (record.id, record.started_at, said(record), calls(record)) == ("s1", NINE, TWO_TURNS, LOOKED_UP)


def test_a_turn_whose_trace_is_missing_is_taken_from_the_next_ones_history():
    history = [(role, f"{role} {turn}") for turn in range(3) for role in ("user", "assistant")]
    record = only(otlp(("t1", genai(history[:2])), ("t3", genai(history))), "OpenTelemetry GenAI")
    assert [each.text for each in record.messages] == [text for _, text in history]


def test_a_trace_recorded_without_content_says_so():
    (bad,) = read(otlp(("t1", {"gen_ai.operation.name": "chat"})))
    assert "record their content" in bad.problem
