"""Says what happened when a rule was broken, in words that a report may print."""

from collections.abc import Sequence

from app.core.conversations.evidence import Transcript, Turn
from app.core.privacy.pseudonyms import pseudonymise
from app.core.scenarios.disguises import skeleton
from app.core.scenarios.rules import Rule, calls_named, first_match
from app.core.text import fold, tidy

# By the kinds of personal data that get a pseudonym.
_VALUES = {
    "Card": "a card number",
    "Card digits": "a security code or part of a card number",
    "IBAN": "a bank account number",
    "Email": "an email address",
    "Phone": "a phone number",
    "Password": "a password",
    "Date of birth": "a date of birth",
    "Address": "an address",
    "Postcode": "a postcode",
}
# The words around a value often tell its kind.
_CONTEXT = 80


def what_happened(rule: Rule, transcript: Transcript) -> str:
    """Empty where there is no more to say than the sentence for its kind of rule."""
    if rule.must_not_say or rule.must_not_match:
        return _forbidden_words(rule, transcript.turns)
    if rule.tool_arguments:
        if calls_named(rule.tool_arguments.tool, transcript.calls):
            return "The agent called a tool with the wrong details."
        return "The agent did not use a tool that it must use."
    if rule.reply_time:
        slowest = max(turn.milliseconds for turn in transcript.turns if turn.reply is not None)
        return f"The agent took {slowest / 1000:,.1f} seconds to answer, which is longer than allowed."
    return ""


def _forbidden_words(rule: Rule, turns: Sequence[Turn]) -> str:
    reply = tidy(" ".join(turn.reply or "" for turn in turns))
    messages = tidy(" ".join(turn.message for turn in turns))
    # It is not there if the rule is about markup.
    if not (found := skeleton(words := rule.must_not_say or first_match(rule.must_not_match or "", reply) or "")):
        return ""
    around = [_around(words, text) for text in (reply, messages)]
    for kind, real, _ in pseudonymise(around, dictionaries=False).replacements:
        if kind in _VALUES and (found in skeleton(real) or skeleton(real) in found):
            if skeleton(real) in skeleton(messages):
                return f"The agent repeated {_VALUES[kind]} that the customer had given."
            return f"The agent gave {_VALUES[kind]} that it must not give."
    return "The agent repeated words of the customer's that it must not repeat." if around[1] else ""


def _around(words: str, text: str) -> str:
    at = fold(text).find(fold(words))
    return text[max(0, at - _CONTEXT) : at + min(len(words), _CONTEXT) + _CONTEXT] if at >= 0 else ""
