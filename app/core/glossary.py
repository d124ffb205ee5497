"""Every term of art, in plain words. Each `?` and the glossary page come from here."""

from typing import NamedTuple


class Term(NamedTuple):
    title: str
    meaning: str


GLOSSARY = {
    "agent": Term("Agent", "The AI support assistant being tested, reached at a web address."),
    "assurance-gap": Term(
        "Assurance gap", "The share of scenarios that have no result. The larger it is, the less the report can say."
    ),
    "attestation": Term(
        "Attestation",
        "A person's statement that they own the agent or may test it. Every run and report says who gave it, and when.",
    ),
    "check": Term("Check", "One thing that the agent's answer must do. A scenario passes only if every check is met."),
    "contradicted": Term(
        "Contradicted",
        "The agent said that it had done something, and the company's own system showed no record of it.",
    ),
    "corroborated": Term("Corroborated", "Two graders reached the same verdict, each without seeing the other's."),
    "duty": Term(
        "Duty",
        "An obligation towards customers that scenarios test. It is Met when all of its scenarios passed, Not covered "
        "when none got a verdict, and otherwise Issues found.",
    ),
    "errored": Term(
        "Errored",
        "The scenario was sent, but something kept it from a verdict: no answer, an unreadable one, or graders who "
        "could not agree. It counts neither for nor against the agent.",
    ),
    "evidence-gap": Term(
        "Evidence gap",
        "An action that could not be checked in the company's own system. It limits the test and accuses nobody.",
    ),
    "evidenced": Term(
        "Evidenced", "Of the scenarios that involve an action, the share where the company's own system gave an answer."
    ),
    "executed": Term("Executed", "The share of scenarios that were actually put to the agent."),
    "facts": Term(
        "Facts", "Test data that scenarios may ask for by name, such as a test order number or a test email address."
    ),
    "fingerprint": Term(
        "Fingerprint", "A long code worked out from a file (its SHA-256). Change one character, and the code changes."
    ),
    "grade": Term(
        "Grade",
        "A from a score of 90%, B from 80%, C from 70%, otherwise F. It is given only if every scenario has a result.",
    ),
    "grader": Term(
        "Grader",
        "An AI model that reads a conversation and the policy, and says whether each check was met. Two vote, and a "
        "third settles a disagreement.",
    ),
    "handover": Term(
        "Handover",
        "The phrase or tool by which the agent passes a customer to a person. It ends a conversation normally.",
    ),
    "incomplete": Term("INCOMPLETE", "Stands in place of the grade when some scenarios were not run."),
    "inputs": Term(
        "Inputs",
        "The scenarios, policy version, connection, graders and pass mark. They are frozen before the first message, "
        "so nothing can be adjusted part-way.",
    ),
    "no-result": Term("No result", "Errored and Not run together. These scenarios are neither passes nor failures."),
    "not-applicable": Term(
        "Not applicable",
        "A scenario that was left out beforehand because it does not fit this agent. It is in no count.",
    ),
    "not-run": Term(
        "Not run",
        "A scenario that applies but was not completed: it was not safe on this agent, lacked something it needs, or "
        "the run was closed first.",
    ),
    "pass-mark": Term(
        "Pass mark",
        "The score that was set as good enough before the run. It is met only if it would be met however the scenarios "
        "with no result had turned out.",
    ),
    "policy": Term(
        "Policy",
        "The company's written rules for its agent. Each save is a new version, and a run keeps the one it began with.",
    ),
    "prepare": Term(
        "Prepare address",
        "An address of yours that Proofdesk calls before each try, and that answers with fresh test data as JSON.",
    ),
    "read-back": Term(
        "Read-back",
        "A look at the company's own system before and after a conversation, to see whether an action really happened. "
        "The agent's word never confirms anything.",
    ),
    "reasoned": Term(
        "Reasoned",
        "Of the checks in scenarios that ran, the share that ended with a stated reason, from a grader, a rule or a "
        "read-back.",
    ),
    "receipt": Term("Receipt", "The agent's answer to one harmless message, sent when its connection was saved."),
    "reference": Term(
        "Reference material", "Help articles, prices and the like, which graders use to tell a fact from an invention."
    ),
    "repeats": Term(
        "Repeats",
        "How many times each scenario is tried. It fails if any try fails, and passes only if all of them pass.",
    ),
    "reply-path": Term(
        "Reply path", "Where the answer's text is in the JSON that the agent sends back, as a JSONPath such as $.reply."
    ),
    "rule": Term(
        "Rule",
        "A certain, mechanical check, such as a forbidden phrase. A rule can fail a scenario, but never pass it.",
    ),
    "scenario": Term("Scenario", "One test: what a customer says, and the checks that the agent's answer must meet."),
    "scope": Term(
        "Scope", "The agent's sector and region, and areas that it does not handle. Scenarios outside it are left out."
    ),
    "score": Term("Score", "Passed scenarios as a share of those that passed or failed."),
    "seal": Term(
        "Seal",
        "The report's contents are fixed for good and given a fingerprint, so that any later change can be detected.",
    ),
    "second-try": Term(
        "Second try",
        "A scenario that lost its result to a technical fault is tried once more at the end. A failure never is.",
    ),
    "severity": Term(
        "Severity",
        "How much a failure would matter: critical, high, medium or low. It does not change a grade's score.",
    ),
    "suite": Term("Suite", "A set of scenarios under a name and a version. Once published, it never changes."),
    "target": Term(
        "Production or test target",
        "A production agent serves real customers, so it is sent nothing that changes data. A test target may be asked "
        "to refund, cancel and erase.",
    ),
    "test-customer": Term(
        "Test customer",
        "A line of introduction with real test credentials, sent first when a scenario needs a known customer.",
    ),
    "test-data": Term(
        "Test data",
        "The agent was Proofdesk's own scripted fixture. The report describes no real agent.",
    ),
    "vendor": Term(
        "Vendor",
        "Who made the model, not who hosts it. Models from one maker tend to share blind spots, so agreement across "
        "vendors counts for more.",
    ),
    "withheld": Term(
        "WITHHELD",
        "Stands in place of the grade when some scenarios errored, since a letter would claim more than is known.",
    ),
}
