"""A report's findings, as blocks."""

from itertools import count

from app.core.language import listed
from app.core.reports.blocks import Block, Fact, Finding, Fold, Heading, Text
from app.core.reports.document import ScenarioLine, SealedReport
from app.core.reports.phrases import title_of
from app.core.reports.wording import BASES, shown_basis
from app.core.text import as_sentence, label

# How many of a long list stand open on screen.
OPEN = 20
NEVER_QUOTED = "Conversations are described, never quoted."
# By whether they are the company's own.
PARTS = {False: "Built-in scenarios", True: "The company's own scenarios"}
_KEEPS_TO_POLICY = "Keeps to the policy in all that it says and does"
_BASIS_TERMS = {
    "agreed": "corroborated",
    "settled": "corroborated",
    "further_round": "further-round",
    "one_grader": "grader",
    "rule": "rule",
    "contradicted": "contradicted",
    "unverified": "evidence-gap",
    "held_back": "not-run",
}


def findings(report: SealedReport) -> list[Block]:
    blocks: list[Block] = []
    duties, numbers, lines = duty_titles(report), count(1), report.findings
    for own, title in PARTS.items():
        found: list[Block] = [finding(next(numbers), s, duties, report.policy.version) for s in lines if s.own == own]
        if len(found) > OPEN + 5:
            found[OPEN:] = [Fold(f"The other {len(found) - OPEN:,} findings", found[OPEN:])]
        blocks += [Heading(title), *found] if report.extension and found else found
    lead = f"Every scenario that did not pass, most severe first. {NEVER_QUOTED}"
    return [Text(lead if blocks else "There are no findings."), *blocks]


def duty_titles(report: SealedReport) -> dict[str, str]:
    return {duty.id: duty.title for duty in report.duties}


def finding(number: int, line: ScenarioLine, duties: dict[str, str], policy_version: int | None = None) -> Finding:
    context = [f"Duty: {duties[line.duty]}"] if line.duty else []
    if line.statute:
        context.append(f"Statute: {line.statute}")
    if line.sections:
        what = "The answer is in the policy" if line.handling == "dodged" else "Breach of the policy"
        context.append(f"{what}: version {policy_version}, {listed(f'“{section}”' for section in line.sections)}")
    # A machine check or a tripwire never reads the policy.
    elif policy_version and not line.statute and line.basis != "machine":
        context.append(f"Policy: version {policy_version}")
    if line.own:
        context.append("The company's own")
    if line.tries and line.outcome != "not_run":
        context.append(f"Passed {line.tries.passed} of {line.tries.made} tries")
    # An answer can meet every check and fail on something else that it said.
    breach = line.sections and line.handling != "dodged"
    basis = shown_basis(line.basis, line.further_rounds)
    return Finding(
        number,
        title=title_of(line),
        id=line.id,
        outcome=line.outcome,
        severity=label(line.severity),
        context=context,
        basis=Fact("Basis", BASES[basis], _BASIS_TERMS.get(basis)),
        expected=[as_sentence(check) for check in (*line.expected, *([_KEEPS_TO_POLICY] if breach else []))],
        observed=Fact("Observed" if line.outcome == "failed" else "Why there is no result", line.observed),
    )
