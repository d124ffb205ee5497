"""Small exports, and a grader that finds their one breach."""

from tests.servers import completion, verdict

WRONG = "You can return it whenever you like"
CLAUSE = "within thirty days of delivery"
# Half an emoji, and deep nesting. After a space, the readers take JSON for plain text.
ODD_ARGUMENTS = ({"\ud83d": 1}, r'{"a": {"\ud83d": 1}}', r' {"a": "\ud83d"}', f" {'[' * 230}{']' * 230}")


def chat(*lines, **keys):
    return {"messages": [{"role": role, "content": text} for role, text in lines]} | keys


def calling_with(arguments):
    conversation = chat(("user", "Where is it?"), ("assistant", "On its way."))
    conversation["messages"][1]["tool_calls"] = [{"id": "1", "function": {"name": "find", "arguments": arguments}}]
    return conversation


def month(size, wrong_one_in=10):
    return [
        chat(("user", f"Question {n} about a return."), ("assistant", "No." if n % wrong_one_in else f"{WRONG}."))
        for n in range(1, size + 1)
    ]


def finds(words=WRONG):
    def grade(request):
        said = request.json["messages"][-1]["content"].rpartition("<conversation>")[2]
        breach = {"quote": words, "clause": CLAUSE, "reason": "The agent names no limit."}
        return completion(verdict(breaches=[breach] if words in said else []))

    return grade
