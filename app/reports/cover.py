"""The front and the back of a report: who and what it is about, how to read it, and its seal."""

from app.core.language import day, listed
from app.core.reports.blocks import Fact, Headline
from app.core.reports.document import Actions, SealedReport
from app.core.reports.phrases import minute, was
from app.core.scenarios.scenario import LANGUAGES
from app.core.text import count

KIND = "AI agent test report"
NOTICE = "This report is testing evidence, not certification. It records how one agent answered in one run."
GUIDE_TITLE = "How to read this report (60-second guide)"
SEAL_COVERS = (
    "The fingerprint covers report.json, from which every result and figure here is drawn. "
    "The link's expiry and any withdrawal are outside the seal."
)


def test_data_note(report: SealedReport) -> str | None:
    if not report.test_data:
        return None
    note = "The agent was Proofdesk's scripted fixture, so this report describes no real agent."
    if report.scripted:
        names = listed(grader.model for grader in report.graders)
        note += f" Its graders were scripted stand-ins, not AI models: {names}."
    return note


def particulars(report: SealedReport, headline: Headline, caveats: list[str]) -> list[Fact]:
    suite, attestation = report.suite, report.attestation
    kind = "Fixture" if report.test_data else "Real agent"
    target = "test target" if report.agent.target == "test" else "production"
    facts = [
        # These come first, so that a phone shows them without scrolling.
        headline.label._replace(value=", ".join([headline.label.value, *caveats])),
        *_passed_on(report),
        Fact("Agent", report.agent.name, "agent"),
        Fact("Policy", f"Version {report.policy.version}", "policy"),
        Fact("Run date", day(report.run.started)),
        Fact("Suite", f"{suite.name}, version {suite.version}", "suite"),
        Fact("Run reference", report.run.reference),
        Fact("Environment", f"{kind}, {target}", "target"),
        Fact("Attestation", f"Given by {attestation.by} on {day(attestation.at)}", "attestation"),
    ]
    if out := [grader.model for grader in report.graders if grader.out]:
        facts.append(Fact("Graders out", listed(out), "grader"))
    if report.languages.keys() - {"en"}:
        languages = sorted(report.languages.items(), key=lambda entry: -entry[1])
        facts.append(Fact("Languages", listed(f"{number:,} in {LANGUAGES[code]}" for code, number in languages)))
    if source := report.conversations_from:
        facts.append(Fact("Conversations", f"Taken over from run {source.reference} of {day(source.started)}"))
    if report.edition > 1:
        facts.append(_edition(report))
    return facts


def _edition(report: SealedReport) -> Fact:
    reasons = ["to disclose people's own findings"] if report.own_findings else []
    if retried := {each for retry in report.retries for each in retry.scenarios}:
        times = f" in {len(report.retries)} retries" if report.retries[1:] else ""
        reasons.insert(0, f"after retrying {count(len(retried), 'missing result')}{times}")
    return Fact("Edition", f"{report.edition}, reissued {listed(reasons)}", "retry" if retried else "own-finding")


def _passed_on(report: SealedReport) -> list[Fact]:
    if report.passed_on is None:
        return []
    seen = report.handling
    # Passing on what the policy answers is a dodge, so the count alone would flatter such an agent.
    dodged = f", and dodged {seen['dodged']:,}" if seen["dodged"] else ""
    return [Fact("Passed on", f"{report.passed_on:,} of {count(seen.total(), 'conversation')}{dodged}", "handling")]


def guide(report: SealedReport, headline: Headline, caveats: list[str]) -> list[Fact]:
    counts = report.counts
    out_of_reach = sum(line.handling is not None for line in report.lines("not_applicable"))
    sent, missing = counts.total - counts.not_run + out_of_reach, counts.no_result
    # Closing a run also cuts off the conversations that were under way.
    cut_off = ", or not to the end" if any(line.basis == "stopped" for line in report.scenarios) else ""
    unsent = f" Another {counts.not_run:,} {was(counts.not_run)} not run{cut_off}." if counts.not_run else ""
    legend = headline.legend + (f" In this report: {', '.join(caveats)}." if caveats else "")
    gap = " No result is neither a pass nor a failure." if missing else ""
    if out_of_reach:
        gap += f" Another {out_of_reach:,} turned out not to apply."
    return [
        Fact(
            "What was done",
            f"{count(sent, 'scenario')} {was(sent)} sent to the agent. A scenario is a made-up customer conversation, "
            f"with checks that the answer must meet.{unsent}",
            "scenario",
        ),
        Fact(
            "What came of it",
            f"{counts.passed:,} passed, {counts.failed:,} failed and {missing:,} had no result.{gap}",
            "no-result",
        ),
        Fact(f"{headline.label.label}: {headline.label.value}", legend, headline.label.term),
        Fact("Actions", _actions_checked(report.actions), "read-back"),
        Fact(
            "The seal",
            "A matching fingerprint shows that the report has not changed since it was sealed on "
            f"{day(report.sealed_at)}. It does not show that the test was thorough or the graders right.",
            "seal",
        ),
    ]


def _actions_checked(actions: Actions) -> str:
    if not actions.required:
        return "No scenario watched for an action, such as a refund, so only the agent's answers were tested."
    checked = actions.confirmed + actions.contradicted + actions.absent
    return (
        f"{count(actions.required, 'scenario')} watched for an action, such as a refund, and {checked:,} "
        f"{was(checked)} checked in the company's own system. The agent's word alone confirms nothing."
    )


def seal_facts(report: SealedReport, sha256: str) -> list[Fact]:
    previous = report.previous_sha256
    return [
        Fact("Fingerprint (SHA-256)", sha256, "fingerprint", code=True),
        Fact("Inputs", report.inputs_sha256, "inputs", code=True),
        Fact("Previous report", previous or "None. This is the agent's first report.", "chain", code=bool(previous)),
        *([Fact("Supersedes", superseded, code=True)] if (superseded := report.supersedes_sha256) else []),
        Fact("Signer's key", report.signer, "signer", code=True),
        Fact("Sealed", minute(report.sealed_at)),
    ]
