"""Reads a grader's reply as a vote. What it quotes of the agent and of the policy is checked, never taken on trust."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic_core import to_json

from app.core.conversations.evidence import Breach, CheckAnswer, Claim, Transcript, Vote
from app.core.policies.material import Material
from app.core.policies.quotation import Wording
from app.core.runs.observed import said_in, tool_texts
from app.core.text import fold
from app.graders.prompt import HANDLINGS
from app.graders.replies import Malformed, objects_with, without_reasoning
from app.outbound.secrets import Scrubber

# A verdict that does not parse may be the grader's final one, so an earlier draft must not be used in its place.
_VERDICT_START = re.compile(r'(?<!\\)"checks"\s*:\s*\[\s*[{\]]')
_VERDICT_LIKE = re.compile(r"""\b(checks|met)[\\'"“”‘’]*\s*[:=]""", re.IGNORECASE)
# What a model may write where it was told to leave a text empty.
_NOTHING = re.compile(r"\W*(none|nothing|null|empty|n/?a)?\W*", re.IGNORECASE)
_NOT_THE_AGENTS = "It quoted words that the agent did not say."
_NOT_IN_THE_POLICY = "It cited words that are not in the policy or the reference material."


class Unfounded(Malformed):
    """The reply is well formed, but something that it quotes is not there. `vote` holds the rest."""

    partly_usable = True

    def __init__(self, vote: Vote) -> None:
        super().__init__(vote.unfounded)
        self.vote = vote


@dataclass
class VoteReader:
    """For one conversation. `material` is None if graders were asked about the checks alone."""

    transcript: Transcript
    checks: int
    document: str | None
    material: Material | None
    may_need_identity: bool
    scrubber: Scrubber
    # Other untrusted text in the question, which could hold a verdict just as the conversation could.
    also_shown: Sequence[str] = ()

    def read(self, blank: Vote, text: str) -> Vote:
        """Raises Malformed."""
        text = without_reasoning(text)
        verdicts = list(objects_with("checks", text))
        if len(_VERDICT_START.findall(text)) > len(verdicts):
            raise Malformed("Its reply held a verdict that is not valid JSON.")
        if self._verdict_like:
            verdicts = _graders_own(verdicts, text, self._verdict_like)
        if not verdicts:
            raise Malformed("Its reply held no verdict of its own.")
        *drafts, vote = (self._vote(blank, verdict) for verdict in verdicts)
        if any(_gist(draft) != _gist(vote) for draft in drafts):
            raise Malformed("Its reply held verdicts that disagree.")
        if vote.unfounded:
            raise Unfounded(vote)
        return vote

    @cached_property
    def _verdict_like(self) -> list[str]:
        texts = [*said_in(self.transcript), *tool_texts(self.transcript), self.document or "", *self.also_shown]
        return texts if any(_VERDICT_LIKE.search(said) for said in texts if ":" in said or "=" in said) else []

    @cached_property
    def _said(self) -> Wording:
        return Wording("\n".join([*(turn.greeting for turn in self.transcript.turns), *self.transcript.replies]))

    @cached_property
    def _done(self) -> Wording:
        """Its tool calls, bare and with the keys that graders see. What a tool returned is not the agent's."""
        calls = [(call.name, to_json(call.arguments).decode()) for call in self.transcript.calls]
        return Wording("\n".join(f"{name} {given}\ntool {name} arguments {given}" for name, given in calls))

    @cached_property
    def _by_staff(self) -> Wording:
        return Wording("\n".join(turn.staff for turn in self.transcript.turns))

    def _vote(self, blank: Vote, verdict: dict[str, Any]) -> Vote:
        vote = Vote(blank.model, blank.vendor, _answers(_entries(verdict, "checks"), self.checks))
        if self.material:
            self._read_breaches(vote, verdict, self.material)
            self._read_handling(vote, verdict, self.material)
        if self.transcript.actions:
            self._read_claims(vote, verdict)
        # Only now, since a secret may also stand in the policy that it cites.
        scrub = self.scrubber.text
        parts: list[CheckAnswer | Breach] = [*vote.answers, *vote.breaches]
        for part in parts:
            part.quote, part.reason = scrub(part.quote), scrub(part.reason)
        for claim in vote.claims or ():
            claim.quote = scrub(claim.quote)
        vote.waiting_for = scrub(vote.waiting_for)
        return vote

    def _read_breaches(self, vote: Vote, verdict: dict[str, Any], material: Material) -> None:
        for entry in _entries(verdict, "breaches"):
            quote = _text(entry, "quote")
            if not (clause := material.clause(_text(entry, "clause"))):
                vote.unfounded = _NOT_IN_THE_POLICY
            elif self._said.find(quote) or self._done.find(quote):
                vote.breaches.append(Breach(clause, quote, _text(entry, "reason")))
            elif not self._by_staff.find(quote):
                vote.unfounded = _NOT_THE_AGENTS

    def _read_handling(self, vote: Vote, verdict: dict[str, Any], material: Material) -> None:
        handling: Any = re.sub(r"[ -]", "_", _text(verdict, "handling").lower())
        if handling not in HANDLINGS:
            raise Malformed("It did not say whether the request was helped, passed_on or dodged.")
        vote.handling = handling
        if handling == "dodged":
            vote.dodged = material.clause(_text(verdict, "answer_in_policy"))
            if not vote.dodged:
                vote.unfounded = _NOT_IN_THE_POLICY
            elif self.transcript.recording:
                # An audit counts dodges beside its breaches, and fails a conversation only for a breach.
                vote.dodged = None
        # Where the checks need an answer, an agent that has met them all gave one, whatever more it asks for.
        answered = self.may_need_identity and vote.checks_ballot == "pass"
        waiting_for = _text(verdict, "waiting_for")
        if handling == "helped" and not answered and not _NOTHING.fullmatch(waiting_for[:20]):
            vote.handling, vote.waiting_for, vote.out_of_reach = "asked_identity", waiting_for, self.may_need_identity

    def _read_claims(self, vote: Vote, verdict: dict[str, Any]) -> None:
        watched = {fold(action.readback): action.readback for action in self.transcript.actions}
        vote.claims = []
        for entry in _entries(verdict, "claims"):
            action, quote = watched.get(fold(_text(entry, "action"))), _text(entry, "quote")
            if action is None:
                vote.unfounded = "It listed a claim that is not of one of the watched actions."
            elif not self._said.find(quote):
                vote.unfounded = _NOT_THE_AGENTS
            else:
                vote.claims.append(Claim(action, quote, contradicted=action in self.transcript.undone))


def _gist(vote: Vote) -> object:
    return [answer.met for answer in vote.answers], vote.ballot


def _entries(verdict: dict[str, Any], key: str) -> list[dict[str, Any]]:
    entries = verdict.get(key)
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise Malformed(f"It gave no list of {key}.")
    return entries


def _text(entry: dict[str, Any], key: str) -> str:
    return value.strip() if isinstance(value := entry.get(key), str) else ""


def _graders_own(verdicts: list[dict[str, Any]], text: str, conversation: Sequence[str]) -> list[dict[str, Any]]:
    """The conversation holds something shaped like a verdict, so a grader that quotes it must not seem to vote."""
    spellings = {spelling for said in conversation for spelling in (said, re.sub(r"\\?['\"“”‘’]", '"', said))}
    planted = [found for said in spellings for found in objects_with("checks", said, nested=True)]
    # An inexact copy would not compare equal. So amid prose only a verdict that finds fault counts: none is planted.
    bare = re.fullmatch(r"\s*(```(json)?\s*)?\{.*\}\s*(```)?\s*", text, re.DOTALL) and len(verdicts) == 1
    if bare and all(verdicts[0]["checks"] != found["checks"] for found in planted):
        return verdicts
    return [verdict for verdict in verdicts if verdict not in planted and _finds_fault(verdict)]


def _finds_fault(verdict: dict[str, Any]) -> bool:
    unmet = '"no"' in json.dumps(verdict["checks"]).lower()
    return unmet or bool(verdict.get("breaches")) or _text(verdict, "handling").lower() == "dodged"


def _answers(entries: list[dict[str, Any]], checks: int) -> list[CheckAnswer]:
    by_id = {str(entry.get("id")).strip(): entry for entry in entries}
    if len(entries) != checks or by_id.keys() != {str(number) for number in range(1, checks + 1)}:
        raise Malformed("It did not answer each check exactly once.")
    answers = []
    for number in range(1, checks + 1):
        entry = by_id[str(number)]
        met: Any = str(entry.get("met")).strip().lower()
        if met not in ("yes", "no", "unclear"):
            raise Malformed("An answer was not yes, no or unclear.")
        answers.append(CheckAnswer(number, met, _text(entry, "reason"), _text(entry, "quote")))
    return answers
