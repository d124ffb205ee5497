"""What each column of a table of tests holds, going by its heading."""

import re
from collections.abc import Sequence
from functools import lru_cache

from app.core.suites.scenario_cells import COLUMNS
from app.core.text import label, name_words, tidy, unaccented

# What a column can be read as: one of our own columns, or something that other people's files have.
ROLES = {
    "say": "What the customer says",
    "answer": "The expected answer",
    "expect": "Checks, one on each line",
    "turns": "A conversation",
    "goal": "A played customer's goal",
    "manner": "A played customer's manner",
    "tools": "The expected tools",
}
ROLES |= {column: label(column) for column in COLUMNS if column not in ROLES}
OWN_HEADINGS = {"id", "say", "expect"}
CUSTOMER_ROLES = {"say", "turns", "goal"}
CHECK_ROLES = {"answer", "expect", "tools"}

# Usual headings, likeliest first. Those in one string are as likely as each other.
_USUAL = {
    "say": (
        "question questions user_question customer_question test_question user_input user_message customer_message "
        "user_query customer_query utterance user_utterance user_says customer_says frage kundenfrage intrebare",
        "input test_input query inquiry",
        "prompt user_prompt test_prompt message instruction request",
        "body text",
    ),
    "answer": (
        "expected_answer expected_answers expected_output expected_response expected_reply expected_bot_response "
        "ground_truth ground_truths ground_truth_answer reference_answer correct_answer ideal_answer golden_answer "
        "gold_answer erwartete_antwort reponse_attendue raspuns_asteptat",
        "expected ideal reference",
        "answer answers antwort reponse raspuns",
    ),
    "expect": (
        "expected_behaviour expected_behavior expected_outcome expected_result expected_results expected_facts "
        "criteria pass_criteria success_criteria acceptance_criteria rubric check checks erwartetes_ergebnis "
        "resultat_attendu rezultat_asteptat",
    ),
    "turns": ("turns messages",),
    "manner": ("user_description persona characteristics",),
    "tools": ("expected_tools",),
    "id": ("test_id case_id test_case_id scenario_id question_id",),
    "title": ("test_name test_title test_case test_case_name scenario_name", "scenario"),
    "area": ("category kategorie categorie",),
}
_RANKS = {
    name: (role, rank) for role, groups in _USUAL.items() for rank, group in enumerate(groups) for name in group.split()
} | {column: (column, -1) for column in COLUMNS}
# Often what the agent once said, so they are taken only where nothing else says what is expected.
_LAST_RESORT = ("answer", 2)
_LONGEST_HEADING = 80


def guess_roles(headings: Sequence[str]) -> dict[str, str]:
    """By heading. Where two headings could each be the customer's message, neither is taken."""
    ranked = {heading: _RANKS[name] for heading in headings if (name := name_of(heading)) in _RANKS}
    best = dict(sorted(ranked.values(), reverse=True))
    names: dict[str, set[str]] = {role: set() for role in best}
    roles = {}
    for heading, (role, rank) in ranked.items():
        if rank == best[role] and not ((role, rank) == _LAST_RESORT and "expect" in best):
            names[role].add(name_of(heading))
            if len(names[role]) == 1:
                roles[heading] = role
    if len(names.get("say", ())) > 1:
        return {heading: role for heading, role in roles.items() if role != "say"}
    # DeepEval calls a title `name`. Its conversations have no first message, and their `scenario` is a goal.
    found = {name_of(heading): heading for heading in headings}
    if "scenario" in found and "say" not in best and found.keys() & {"expected_outcome", "user_description", "turns"}:
        roles[found["scenario"]] = "goal"
    if "name" in found and found.keys() & {"actual_output", "expected_outcome"} and "title" not in roles.values():
        roles[found["name"]] = "title"
    return roles


def is_own_format(headings: Sequence[str]) -> bool:
    return set(map(name_of, headings)) >= OWN_HEADINGS


@lru_cache(maxsize=1024)
def name_of(heading: str) -> str:
    """The same for `Expected Output (optional)`, `expectedOutput`, `expected_output 2` and `data.expected_output`."""
    if len(heading) > _LONGEST_HEADING or heading.startswith("__"):
        return ""
    bare = re.sub(r"\(.*\)|^\w+\.(?=\w)", "", unaccented(tidy(heading)))
    return "_".join(name_words(bare))


def number_in(heading: str) -> int:
    """`say 2` comes after `say`, wherever it stands."""
    return int(re.sub(r"[^0-9]", "", heading)[:4] or 0)
