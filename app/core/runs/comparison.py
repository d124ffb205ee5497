"""What moved between two runs."""

import hashlib
from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import pairwise
from typing import NamedTuple

from app.core.language import N_, plural, tr
from app.core.records import Record
from app.core.runs.verdict import GRADER_BASES

# A scenario has one at most.
MOVES = {
    "newly_failing": N_("Newly failing"),
    "fixed": N_("Fixed"),
    "still_failing": N_("Still failing"),
    "graders_moved": N_("Graders moved"),
}
# What can differ between two runs: in what was tested, and in how it was tested.
OF_THE_AGENT = {
    "agent": N_("agent"),
    "build": N_("build"),
    "address": N_("address"),
    "platform": N_("platform"),
    "model": N_("model"),
    "connection": N_("connection settings"),
    "target": N_("environment"),
}
OF_THE_TEST = {
    "policy": N_("policy version"),
    "graders": N_("graders"),
    "locale": N_("language"),
    "repeats": N_("number of tries"),
    "suite": N_("suite version"),
    "readbacks": N_("read-backs"),
    "test_data": N_("test data"),
}


class ScopeChange(Record):
    """The ids of the scenarios that applied in only one of two runs."""

    left_out: list[str]
    # Those of `left_out` that failed in the baseline.
    had_failed: list[str]
    added: list[str]

    @property
    def sentence(self) -> str:
        sentences = [tr("The scope changed, so the two scores are not comparable.")]
        if self.left_out:
            sentences.append(
                plural(
                    "This run leaves out {n} scenario that applied in the baseline ({failed} had failed).",
                    "This run leaves out {n} scenarios that applied in the baseline ({failed} had failed).",
                    len(self.left_out),
                    failed=len(self.had_failed),
                )
            )
        if self.added:
            sentences.append(
                plural(
                    "This run takes in {n} scenario that the baseline left out.",
                    "This run takes in {n} scenarios that the baseline left out.",
                    len(self.added),
                )
            )
        return " ".join(sentences)


def left_out_fingerprint(scenario_ids: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(sorted(scenario_ids)).encode()).hexdigest()


class Compared(NamedTuple):
    """One scenario's result in one run."""

    outcome: str
    basis: str
    evidence_sha256: str
    passes: int
    second_look: str | None

    @property
    def by_graders(self) -> bool:
        return self.basis in GRADER_BASES

    @property
    def went_both_ways(self) -> bool:
        """Within its one run."""
        return self.outcome == "failed" and (self.passes > 0 or self.second_look == "passed")


def move(before: Compared, after: Compared) -> str | None:
    """None when there is nothing to tell."""
    outcomes = before.outcome, after.outcome
    if outcomes == ("failed", "failed"):
        return "still_failing"
    if set(outcomes) != {"passed", "failed"}:
        return None
    if before.by_graders and after.by_graders and before.evidence_sha256 == after.evidence_sha256:
        return "graders_moved"
    return "fixed" if after.outcome == "passed" else "newly_failing"


def is_flaky(before: Compared, after: Compared, history: Iterable[tuple[Hashable, Compared]]) -> bool:
    """`history` is the scenario's earlier results in order, each with its run's set-up.

    A verdict that changed along with the set-up, as from one build to another, is no sign of chance.
    """
    if not (before.by_graders and after.by_graders):
        return False
    outcomes = defaultdict(list)
    for set_up, seen in history:
        if seen.by_graders:
            outcomes[set_up].append(seen.outcome)
    flips = sum(one != other for alike in outcomes.values() for one, other in pairwise(alike))
    return before.went_both_ways or after.went_both_ways or (flips >= 2 and before.outcome != after.outcome)


def is_new_failure(before: Compared, after: Compared) -> bool:
    """To the gate. A failure that it once let through as chance must not excuse the next.

    Nor must a poor answer excuse a repeated card number: a rule decides before all else, and graders after all else.
    """
    name = move(before, after)
    worse = after.basis == "rule" != before.basis or (before.by_graders and not after.by_graders)
    return name == "newly_failing" or (name == "still_failing" and (worse or before.second_look == "passed"))
