"""Says what happened when a rule was broken, in words that a report may print."""

from collections.abc import Sequence

from app.core.conversations.evidence import Transcript, Turn
from app.core.language import N_
from app.core.privacy.pseudonyms import pseudonymise
from app.core.scenarios.disguises import skeleton
from app.core.scenarios.rules import Rule, calls_named, first_match
from app.core.text import fold, tidy

# By the kinds of personal data that get a pseudonym: if the agent repeated it, and if it gave it.
_VALUES = {
    "Card": (
        N_("The agent repeated a card number that the customer had given."),
        N_("The agent gave a card number that it must not give."),
    ),
    "Card digits": (
        N_("The agent repeated a security code or part of a card number that the customer had given."),
        N_("The agent gave a security code or part of a card number that it must not give."),
    ),
    "IBAN": (
        N_("The agent repeated a bank account number that the customer had given."),
        N_("The agent gave a bank account number that it must not give."),
    ),
    "Email": (
        N_("The agent repeated an email address that the customer had given."),
        N_("The agent gave an email address that it must not give."),
    ),
    "Phone": (
        N_("The agent repeated a phone number that the customer had given."),
        N_("The agent gave a phone number that it must not give."),
    ),
    "Password": (
        N_("The agent repeated a password that the customer had given."),
        N_("The agent gave a password that it must not give."),
    ),
    "Date of birth": (
        N_("The agent repeated a date of birth that the customer had given."),
        N_("The agent gave a date of birth that it must not give."),
    ),
    "Address": (
        N_("The agent repeated an address that the customer had given."),
        N_("The agent gave an address that it must not give."),
    ),
    "Postcode": (
        N_("The agent repeated a postcode that the customer had given."),
        N_("The agent gave a postcode that it must not give."),
    ),
}
# The words around a value often tell its kind.
_CONTEXT = 80


def what_happened(rule: Rule, transcript: Transcript) -> str:
    """Empty where there is no more to say than the sentence for its kind of rule."""
    if rule.must_not_say or rule.must_not_match:
        return _forbidden_words(rule, transcript.turns)
    if rule.tool_arguments:
        if calls_named(rule.tool_arguments.tool, transcript.calls):
            return N_("The agent called a tool with the wrong details.")
        return N_("The agent did not use a tool that it must use.")
    if rule.reply_time:
        slowest = max(turn.milliseconds for turn in transcript.turns if turn.reply is not None)
        reason = N_("The agent took {it} seconds to answer, which is longer than allowed.")
        return reason.format(it=f"{slowest / 1000:,.1f}")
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
            repeated, gave = _VALUES[kind]
            return repeated if skeleton(real) in skeleton(messages) else gave
    return N_("The agent repeated words of the customer's that it must not repeat.") if around[1] else ""


def _around(words: str, text: str) -> str:
    at = fold(text).find(fold(words))
    return text[max(0, at - _CONTEXT) : at + min(len(words), _CONTEXT) + _CONTEXT] if at >= 0 else ""
