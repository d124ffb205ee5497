"""One model writes the scenarios for a passage or an action, and another reviews them.

What they quote is checked here, and so is that no customer gives an account that does not exist.
"""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from app.core.errors import InputError
from app.core.policies.material import Material
from app.core.policies.passages import Passage, unmarked, wording_of
from app.core.policies.quotation import Wording
from app.core.privacy.personal_data import EMAIL, PHONE
from app.core.privacy.redaction import Redactor, Words, words_at_fault
from app.core.scenarios.scenario import ID_PREFIX, SEVERITIES, Scenario
from app.core.text import PLACEHOLDER, clean, fold, map_strings, shorten
from app.graders import drafting_prompts as prompts
from app.graders.model import Model, NoAnswer
from app.graders.prompt import Prompt, answering_each, fenced, fixed_part
from app.graders.replies import Malformed, objects_with, without_reasoning

# A word or two would be found in almost any passage.
_QUOTE_WORDS = 3
_ACCOUNT = re.compile(
    rf"{EMAIL}|{PHONE}|\b555-\d{{4}}\b|#\w*\d\w*|\b\d{{6,}}\b"
    r"|(?:(?<=order )|(?<=booking )|(?<=account )|(?<=number )|(?<=\bid ))\d{4,}\b"
    r"|\b[A-Za-z][A-Za-z_-]*\d{3}\w*|\b(?=[A-Z0-9]{6,}\b)[A-Z]+\d\w*"  # A code of letters and digits.
)

Entry = dict[str, Any]


class AgentFacts(NamedTuple):
    """What a writer must know of the agent and its connection."""

    second_turn_possible: bool
    tool_calls_visible: bool
    has_test_customer: bool
    # Each name with its value, or with "" if it is made anew for each test.
    test_facts: dict[str, str]
    # Each read-back that those facts can address, with the facts that it needs.
    actions: dict[str, list[str]]


class Cited(NamedTuple):
    scenario: Scenario
    passage: Passage
    quote: str


@dataclass
class Drafted:
    has_rule: bool
    writer: str
    reviewer: str = ""
    kept: list[Cited] = field(default_factory=list)
    # How many were `repaired` or `rejected` by the reviewer, or dropped here as `misquoted` or `unusable`.
    tally: Counter[str] = field(default_factory=Counter)


class Drafter:
    def __init__(self, models: Sequence[Model], material: Material, agent: AgentFacts) -> None:
        """The first model writes. The second reviews, if there is one."""
        self.writer, self.reviewer = models[0], models[:2][-1]
        self._material, self._agent = material, agent
        self._redactor = Redactor(material.policy, material.reference)
        self._fixed = {
            name: fixed_part(material.policy, material.reference, text) for name, text in prompts.ALL.items()
        }

    async def draft(self, subject: Passage | str) -> Drafted:
        """For a passage, or for the name of a read-back. Raises NoAnswer."""
        if isinstance(subject, str):
            kind, brief, most = "action", fenced("action", subject), prompts.MOST_FOR_AN_ACTION
        else:
            text = unmarked(subject.text)
            kind, brief = "passage", fenced("passage", {"section": subject.section, "text": text})
            # No rule or cell of a table takes fewer than two words.
            most = min(prompts.MOST_SCENARIOS, 2 + len(text.split()) // 2)
        brief = f"{fenced('agent', self.writer.scrubber.data(self._agent._asdict()))}\n\n{brief}"
        bounded = prompts.bounded_schema(kind, most)
        writing = Prompt(self._fixed[kind], brief, prompts.SCHEMAS[kind], prompts.OUTPUT_TOKENS, bounded)
        has_rule, entries = await self.writer.ask(writing, _written)
        drafted = Drafted(has_rule or bool(entries), self.writer.grader.model)
        if entries:
            numbered = fenced(
                "scenarios", [{"id": n} | entry | self._copied(entry) for n, entry in enumerate(entries, 1)]
            )
            schema = prompts.SCHEMAS["review"]
            exact = answering_each(schema, "reviews", len(entries))
            review = Prompt(self._fixed["review"], f"{brief}\n\n{numbered}", schema, prompts.OUTPUT_TOKENS, exact)
            drafted.reviewer, reviews = await self._review(review, len(entries))
            for entry, verdict in zip(entries, reviews, strict=True):
                self._keep(drafted, subject, entry, verdict)
        return drafted

    def _copied(self, entry: Entry) -> Entry:
        """What its title and checks take from the policy. Reports print both, so the reviewer is to reword that."""
        checks = entry.get("checks")
        texts = map(str, [entry.get("title"), *(checks if isinstance(checks, list) else [checks])])
        copied = [words for text in texts for words in words_at_fault(text, self._redactor.copied_in(Words(text)))]
        return {"copied": copied} if copied else {}

    async def _review(self, review: Prompt, scenarios: int) -> tuple[str, list[Entry]]:
        """The drafts are paid for, so the writer reviews them if the reviewer cannot."""
        read = partial(_reviews, scenarios=scenarios)
        if self.reviewer is not self.writer:
            with suppress(NoAnswer):
                return self.reviewer.grader.model, await self.reviewer.ask(review, read)
        return self.writer.grader.model, await self.writer.ask(review, read)

    def _keep(self, drafted: Drafted, subject: Passage | str, entry: Entry, review: Entry) -> None:
        if review["verdict"] == "drop":
            drafted.tally["rejected"] += 1
            return
        if review["verdict"] == "repair":
            entry = entry | {key: review.get(key) for key in prompts.REPAIRABLE}
            entry["title"] = review.get("title") or entry.get("title")
        entry = map_strings(entry, lambda text: self.writer.scrubber.text(clean(text)).strip())
        if not (found := self._quoted(str(entry.get("quote")), subject)):
            drafted.tally["misquoted"] += 1
        elif not (scenario := self._scenario(entry, subject, *found, len(drafted.kept) + 1)):
            drafted.tally["unusable"] += 1
        elif all(scenario.script != other.scenario.script for other in drafted.kept):
            drafted.kept.append(Cited(scenario, *found))
            drafted.tally["repaired"] += review["verdict"] == "repair"

    def _quoted(self, quote: str, subject: Passage | str) -> tuple[Passage, str] | None:
        """The passage that holds it, and its own characters. An action's rule may stand in any passage."""
        for passage in self._material.passages if isinstance(subject, str) else [subject]:
            text = unmarked(passage.text)
            if found := Wording(text).find(quote, min(_QUOTE_WORDS, len(wording_of(text).split()))):
                return passage, text[slice(*found)]
        return None

    def _scenario(self, entry: Entry, subject: Passage | str, passage: Passage, quote: str, n: int) -> Scenario | None:
        second_turn = entry.get("second_message") if self._agent.second_turn_possible else None
        title, severity = entry.get("title"), str(entry.get("severity")).lower()
        # Reports print a scenario's id and area, so neither may carry the rule's own words.
        topic = passage.section.lstrip("0123456789.) ")
        named = 0 < len(topic) < 40 and len(topic.split()) <= 4 and not any(map(str.isdigit, topic))
        keys = {
            "id": f"{ID_PREFIX}{subject if isinstance(subject, str) else passage.key[:8]}-{n}",
            "title": shorten(title, 120) if isinstance(title, str) and title else None,
            "say": [entry.get("customer_message"), *filter(None, [second_turn])],
            "expect": entry.get("checks"),
            "area": topic if named else "policy",
            "severity": severity if severity in SEVERITIES else None,
            "known_customer": entry.get("identified") is not False,
            "reaches_staff": entry.get("reaches_staff") is True,
            "may_need_identity": True,
            "optional": True,
        }
        if isinstance(subject, str):
            keys |= self._action_keys(entry, subject)
        needs = dict.fromkeys(PLACEHOLDER.findall(str(keys)))
        try:
            scenario = Scenario.parse(keys | {"needs": list(needs)})
        except InputError:
            return None
        rule = fold(wording_of(quote)).rstrip(".")
        said = fold(unmarked("\n".join(scenario.script)))
        gives_rule_away = len(rule.split()) > _QUOTE_WORDS + 2 and rule in said
        invented = needs.keys() - self._agent.test_facts.keys() or any(
            code not in self._material.text for text in scenario.script for code in _ACCOUNT.findall(text)
        )
        return None if gives_rule_away or invented else scenario

    def _action_keys(self, entry: Entry, readback: str) -> Entry:
        def watched(name: str) -> Entry:
            return {"readback": name, "with": {slot: f"{{{{{slot}}}}}" for slot in self._agent.actions[name]}}

        others = listed if isinstance(listed := entry.get("must_not_happen"), list) else []
        forbidden = [name for name in self._agent.actions if name in others and name != readback]
        allowed = entry.get("allowed") is True
        keys: Entry = {
            "action": [watched(readback)] if allowed else [],
            "no_action": [watched(name) for name in ([] if allowed else [readback]) + forbidden],
            "irreversible": True,
        }
        if self._agent.second_turn_possible and (goal := entry.get("goal")):
            # A real agent asks for details and for a confirmation, which no script can foresee.
            facts = {name: f"{{{{{name}}}}}" for name in self._agent.test_facts}
            keys["customer"] = {"goal": goal, "facts": facts, "max_turns": 6}
        return keys


def _listed(reply: str, key: str) -> tuple[Entry, list[Entry]]:
    for found in objects_with(key, without_reasoning(reply)):
        if isinstance(entries := found[key], list) and all(isinstance(entry, dict) for entry in entries):
            return found, entries
    raise Malformed(f"Its reply held no list of {key}.")


def _written(reply: str) -> tuple[bool, list[Entry]]:
    whole, entries = _listed(reply, "scenarios")
    known = [{key: value for key, value in entry.items() if key in prompts.KEYS} for entry in entries]
    return whole.get("has_rule") is True, known[: prompts.MOST_SCENARIOS]


def _reviews(reply: str, scenarios: int) -> list[Entry]:
    by_id = {str(entry.get("id")): entry for entry in _listed(reply, "reviews")[1]}
    reviews = [by_id.get(str(number), {}) for number in range(1, scenarios + 1)]
    if not all(review.get("verdict") in prompts.VERDICTS for review in reviews):
        raise Malformed("It did not say keep, repair or drop for each scenario.")
    return reviews
