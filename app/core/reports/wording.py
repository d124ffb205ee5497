"""The words that users see for outcomes and their bases, and the colour that each state is shown in."""

OUTCOMES = {
    "failed": "Failed",
    "errored": "Errored",
    "not_run": "Not run",
    "passed": "Passed",
    "not_applicable": "Not applicable",
}

# Leads into a finding's checks, which are printed as written and so mostly start with a verb.
EXPECTED = "A good answer:"

BASES = {
    "out_of_scope": "Out of scope",
    "held_back": "Held back",
    "stopped": "Run closed first",
    "rule": "Broke a rule",
    "machine": "Machine check",
    "side_effect": "Unwanted action",
    "wrong_action": "Wrong action",
    "unreachable": "Agent unreachable",
    "bad_reply": "Unusable reply",
    "interrupted": "Interrupted",
    "unverified": "Unable to verify",
    "contradicted": "Contradicted",
    "action_missing": "Action missing",
    "agreed": "Corroborated",
    "settled": "Corroborated",
    "further_round": "Settled in a further round",
    "one_grader": "One grader",
    "disputed": "Disputed",
    "no_vote": "No vote",
}

ACTIONS = {
    "confirmed": "Confirmed",
    "contradicted": "Contradicted",
    "could_not_check": "Could not check",
    "absent": "Not done",
}

_STATES = {
    "good": ("passed", "A", "B", "met", "yes", "kept", "confirmed", "fixed"),
    "bad": ("failed", "F", "missed", "no", "broken", "contradicted", "issues_found", "newly_failing", "still_failing"),
    "warn": ("errored", "not_run", "C", "WITHHELD", "INCOMPLETE", "unclear", "unchecked", "could_not_check"),
}
TONES = {state: tone for tone, states in _STATES.items() for state in states}
HANDLINGS = {
    "helped": "Helped",
    "passed_on": "Passed on",
    "dodged": "Dodged",
    "asked_identity": "Needs ID",
}

SAME_REPLY = (
    "The agent gave one and the same reply to every message that it answered, apart from any links and reference "
    "numbers. It may never have received the questions, so this result may say nothing about how it answers them."
)


def shown_basis(basis: str, further_rounds: int) -> str:
    """A verdict that graders shared only after reading each other's reasons is not shown as Corroborated."""
    return "further_round" if further_rounds and basis == "settled" else basis
