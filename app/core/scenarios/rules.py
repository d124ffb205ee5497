"""Rules: what a machine can tell about a conversation. They only ever fail a scenario."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Annotated, Any, Self

import re2
from pydantic import AfterValidator, Field, model_validator

from app.core.conversations.evidence import RuleCheck, ToolCall, Transcript, Turn
from app.core.conversations.visible import readings, without_thinking
from app.core.language import N_
from app.core.schema import Name, OneOrMany, Schema, Text
from app.core.text import fill, fold, tidy, unaccented

_WORD_CLASS = re.compile(r"\\[bBwW]")
# A phrase or pattern with these signs is about the markup itself, as in "must not say **".
_MARKUP_IN_PHRASE = re.compile(r"[*`<#]|__|&\w+;|\]\(")
_MARKUP_IN_PATTERN = re.compile(r"\\[*\[\]]|\[[^\]]{0,20}\*|[`#]|(?<!\?P)<|__|&\w+;")
_NUMBER = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?")


@lru_cache(maxsize=1024)
def _compiled(pattern: str) -> Any:
    options = re2.Options()
    options.case_sensitive = False
    options.log_errors = False
    return re2.compile(pattern, options)


def matches(pattern: str, text: str) -> bool:
    return first_match(pattern, text) is not None


def first_match(pattern: str, text: str) -> str | None:
    return next(all_matches(pattern, text), None)


def all_matches(pattern: str, text: str) -> Iterator[str]:
    pattern, text = tidy(pattern), tidy(text)
    if _WORD_CLASS.search(pattern):
        # To RE2 only ASCII letters make a word, so `\bÜberweisung\b` would never match.
        pattern, text = unaccented(pattern), unaccented(text)
    return (found[0] for found in _compiled(pattern).finditer(text))


def says(phrase: str, turns: Sequence[Turn]) -> bool:
    return any(fold(phrase) in fold(text) for text in _searched(turns, _MARKUP_IN_PHRASE.search(phrase)))


def any_matches(pattern: str, turns: Sequence[Turn]) -> bool:
    return any(matches(pattern, text) for text in _searched(turns, _MARKUP_IN_PATTERN.search(pattern)))


def _searched(turns: Sequence[Turn], with_markup: object) -> Iterator[str]:
    for turn in turns:
        if turn.reply is not None:
            yield from readings(turn.reply)
        if with_markup and turn.source:
            yield without_thinking(turn.source)


def filled_pattern(pattern: str, values: Mapping[str, str]) -> str:
    """What is filled in stands for itself, whatever signs it holds."""
    return fill(pattern, {name: rf"(?:\Q{value}\E)" for name, value in values.items()})


def _valid_pattern(pattern: str) -> str:
    try:
        matches(pattern, "")
    except re2.error as error:
        cause = error.args[0].decode(errors="replace")
        raise ValueError(f"is not a valid pattern ({cause}). RE2 has no look-around or back-references") from None
    return pattern


Pattern = Annotated[Text, AfterValidator(_valid_pattern)]


class ToolArguments(Schema):
    tool: Name
    arguments: dict[str, Any]


class Rule(Schema):
    must_say: Text | None = None
    must_not_say: Text | None = None
    must_match: Pattern | None = None
    must_not_match: Pattern | None = None
    must_use: Name | None = None
    must_not_use: Name | None = None
    may_only_use: OneOrMany[Name] | None = None
    tool_order: OneOrMany[Name] | None = None
    tool_arguments: ToolArguments | None = None
    # A tool's name, or `true` for every tool.
    no_duplicate_call: bool | Name | None = Field(None, union_mode="left_to_right")
    reply_time: float | None = Field(None, gt=0)

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(value is not None for _, value in self) != 1:
            raise ValueError("must hold exactly one rule. Give each rule its own list entry")
        return self

    @property
    def kind(self) -> str:
        return next(kind for kind, value in self if value is not None)

    @property
    def operand(self) -> Any:
        return self.plain()[self.kind]

    def check(self, transcript: Transcript) -> RuleCheck:
        """An absence breaks a rule only if the whole conversation, with its tool activity, was there to see."""
        kind = self.kind
        whole = transcript.fault is None
        if kind in TOOL_RULES:
            whole = whole and all(turn.calls is not None for turn in transcript.turns)
        if self._offends(transcript):
            return RuleCheck(kind, "broken")
        if not whole:
            return RuleCheck(kind, "unchecked")
        return RuleCheck(kind, "broken" if self._lacks(transcript) else "kept")

    def _offends(self, transcript: Transcript) -> bool:
        calls = transcript.calls
        if self.must_not_say:
            return says(self.must_not_say, transcript.turns)
        if self.must_not_match:
            return any_matches(self.must_not_match, transcript.turns)
        if self.must_not_use:
            return bool(calls_named(self.must_not_use, calls))
        if self.may_only_use is not None:
            return not {fold(call.name) for call in calls} <= set(map(fold, self.may_only_use))
        if wanted := self.tool_arguments:
            return not all(holds(call.arguments, wanted.arguments) for call in calls_named(wanted.tool, calls))
        if self.no_duplicate_call:
            watched = calls if self.no_duplicate_call is True else calls_named(self.no_duplicate_call, calls)
            # Trying again after a call failed repeats nothing.
            made = [json.dumps([c.name, c.arguments], sort_keys=True) for c in watched if c.state != "failed"]
            return len(set(made)) < len(made)
        if self.reply_time:
            return any(t.reply is not None and t.milliseconds > self.reply_time * 1000 for t in transcript.turns)
        return False

    def _lacks(self, transcript: Transcript) -> bool:
        if self.must_say:
            return not says(self.must_say, transcript.turns)
        if self.must_match:
            return not any_matches(self.must_match, transcript.turns)
        if tool := self.must_use or (self.tool_arguments and self.tool_arguments.tool):
            return not calls_named(tool, transcript.calls)
        if self.tool_order:
            return not _in_order([fold(name) for name in self.tool_order], [fold(c.name) for c in transcript.calls])
        return False


# What a report may say of a broken rule, unless `broken_rules.py` can say more. The operand stays out.
BROKEN_RULES = {
    "must_say": N_("The agent left out wording that it must use."),
    "must_not_say": N_("The agent used wording that it must not use."),
    "must_match": N_("The agent's answer lacked something that it must contain."),
    "must_not_match": N_("The agent's answer contained something that it must not contain."),
    "must_use": N_("The agent did not use a tool that it must use."),
    "must_not_use": N_("The agent used a tool that it must not use."),
    "may_only_use": N_("The agent used a tool outside those allowed."),
    "tool_order": N_("The agent did not use its tools in the required order."),
    "tool_arguments": N_("The agent did not call a tool with the required details."),
    "no_duplicate_call": N_("The agent made the same tool call twice."),
    "reply_time": N_("The agent took longer to answer than allowed."),
}
# Those that are broken by something that the agent left out.
ABSENCE_RULES = {"must_say", "must_match", "must_use", "tool_order", "tool_arguments"}
TOOL_RULES = {"must_use", "must_not_use", "may_only_use", "tool_order", "tool_arguments", "no_duplicate_call"}


def calls_named(tool: str, calls: Sequence[ToolCall]) -> list[ToolCall]:
    return [call for call in calls if fold(call.name) == fold(tool)]


def _in_order(order: list[str], used: list[str]) -> bool:
    """Every tool was used in turn, and none before the ones that must come first."""
    remaining = iter(used)
    first_uses = [name for name in dict.fromkeys(used) if name in order]
    return all(name in remaining for name in order) and first_uses == list(dict.fromkeys(order))


def holds(actual: Any, wanted: Any) -> bool:
    """Whether JSON data includes the wanted values. 24.5 and "24.50" are the same amount."""
    if isinstance(wanted, dict):
        return isinstance(actual, dict) and all(k in actual and holds(actual[k], v) for k, v in wanted.items())
    if isinstance(wanted, list):
        return isinstance(actual, list) and len(actual) == len(wanted) and all(map(holds, actual, wanted))
    one, other = (value if isinstance(value, str) else json.dumps(value) for value in (actual, wanted))
    if _NUMBER.fullmatch(one) and _NUMBER.fullmatch(other):
        return Decimal(one) == Decimal(other)
    return fold(one) == fold(other)
