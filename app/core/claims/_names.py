"""What the names of read-backs and tools mean."""

import re

from app.core.claims._kinds import ENGLISH, KNOWN, LANGUAGES, LOOK, head_noun, kind_of
from app.core.claims._vocabulary import Vocabulary, any_of, fold, lexicon

# A tool with one of these in its name reads about the action, rehearses it or turns it down.
_NOT_PERFORMING = (
    "get list check lookup look search find fetch read retrieve query view show describe track count calculate "
    "compute estimate quote preview simulate validate verify explain is can has status eligibility eligible policy "
    "history availability export subscribe notify draft dry deny reject decline undo"
)


def _words(name: str) -> str:
    return " ".join(re.findall(r"[^\W\d]+", fold(re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", name))))


def _parts(words: str, language: Vocabulary) -> tuple[str, str]:
    """The kind of a name's verb, and its other words."""
    for verb in lexicon(language, "STEM").finditer(words):
        # In "booking_cancellation" and "order_refund" the first word is a noun that only looks like a verb.
        if verb[0] not in {"booking", "order", "email"}:
            return verb.lastgroup or "do", f"{words[: verb.start()]} {words[verb.end() :]}".strip()
    return "do", words


def action_kind(name: str | None) -> str | None:
    """The known kind of action that a name stands for, if any."""
    words = _words(name or "")
    for language in LANGUAGES:
        verb, rest = _parts(words, language)
        noun = head_noun(rest, language)
        kind = "erasure" if verb == "removal" and rest in {"", "user", "customer"} else kind_of(verb, noun)
        if kind in KNOWN:
            return kind
        if kind != "other" or noun:
            break
    return None


def tool_performs(tool_name: str, action: str) -> bool:
    """Whether a tool of this name carries out the action, as opposed to reading about it or doing something else."""
    tool, wanted = _words(tool_name), _words(action)
    if not wanted or set(any_of(_NOT_PERFORMING).findall(tool)) - set(wanted.split()):
        return False
    if kind := action_kind(action):
        return action_kind(tool_name) == kind
    (tool_verb, _), (verb, subject) = _parts(tool, ENGLISH), _parts(wanted, ENGLISH)
    if tool_verb == LOOK and verb != LOOK:
        return False
    present = {word.removesuffix("s") for word in tool.split()}
    same_verb = tool_verb == verb or (verb == "do" and tool_verb not in {"cancellation", "removal", "refund"})
    needed = (subject or wanted).split()
    return all(word.removesuffix("s") in present for word in needed) and (same_verb or wanted in tool)
