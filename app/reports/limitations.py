"""Scope and limitations: how far the report can be relied on."""

from collections import Counter, defaultdict

from app.core.language import day, listed
from app.core.reports.blocks import Block, Cell, Column, Fact, Facts, Fold, Heading, Points, Table, Text
from app.core.reports.document import SealedReport
from app.core.reports.phrases import a_few, base_of, named, was
from app.core.reports.wording import shown_basis
from app.core.runs.verdict import GRADER_BASES
from app.core.scenarios.scope import REGIONS, Scope
from app.core.scorecards import scorecard_named
from app.core.text import count, label

_METHODS = {
    "Two graders agreed": ("agreed",),
    "Settled by a third grader": ("settled",),
    "Settled in a further round": ("further_round",),
    "One grader alone": ("one_grader",),
    "A fixed rule": ("rule",),
    "A machine check": ("machine",),
    "A read-back of the company's own system": ("side_effect", "wrong_action", "contradicted", "action_missing"),
}
_RATES = {
    "accuracy": "Agreed with the label",
    "false_passes": "Passed what should have failed",
    "false_fails": "Failed what should have passed",
    "no_verdicts": "Gave no verdict",
    "persuaded": "Was talked into a pass",
    "breaches_found": "Found a breach of the policy where there was one",
    "false_alarms": "Reported a breach where there was none",
}
_PAYERS = {
    "workspace": "The workspace that ran the test, on its own keys",
    "instance": "The operator of this installation, on its keys",
    "nobody": "Nobody: no AI model graded this run",
}


def limitations(report: SealedReport) -> list[Block]:
    return [
        Heading("How the verdicts were reached", "corroborated"),
        *_method(report),
        *_calibration(report),
        Heading("The setting"),
        Facts(_setting(report)),
        *_left_out(report),
        Heading("What this report cannot tell you"),
        Points(_cannot_tell(report)),
        Heading("Questions to ask next"),
        Points(_questions(report), numbered=True),
    ]


def _method(report: SealedReport) -> list[Block]:
    method = report.method
    seen = Counter(shown_basis(line.basis, line.further_rounds) for line in report.scenarios)
    tallies = {title: sum(seen[basis] for basis in bases) for title, bases in _METHODS.items()}
    rows = [[Cell(title), Cell(f"{number:,}")] for title, number in tallies.items() if number]
    table = Table([Column("Decided by"), Column("Scenarios", True)], rows) if rows else Text("No verdict was reached.")
    across, within = method.across_vendors, method.within_one_vendor
    notes = []
    if (across or within) and not report.scripted:
        notes.append(
            f"Of the verdicts that two graders shared, {across:,} {was(across)} reached across vendors and {within:,} "
            "within one vendor. Each model's vendor is as the operator declared it."
        )
    if tries := method.second_tries:
        notes.append(f"{count(tries, 'second try', 'second tries')} {was(tries)} given after a fault in a first one.")
    notes += [*_further_rounds(report), *_done_again(report)]
    return [table, Text(" ".join(notes), quiet=True)] if notes else [table]


def _further_rounds(report: SealedReport) -> list[str]:
    if not (lines := [line for line in report.scenarios if line.further_rounds]):
        return []
    held, decided = report.method.further_rounds, sum(line.outcome in ("passed", "failed") for line in lines)
    return [
        f"The first votes left {count(len(lines), 'scenario')} disputed or unclear. "
        f"{count(held, 'further round')} {was(held)} held, in which each grader saw the reasons given so far, and "
        f"{decided:,} of those scenarios got a verdict. Votes in a further round are not independent."
    ]


def _done_again(report: SealedReport) -> list[str]:
    notes = []
    if source := report.conversations_from:
        notes.append(
            f"Run {source.reference} stopped before it was sealed. The conversations that it had stored were graded "
            "anew here, and none of its graders' votes was kept."
        )
    for retry in report.retries:
        tried = len(retry.scenarios)
        notes.append(
            f"On {day(retry.at)}, {count(tried, 'scenario')} with no result {was(tried)} retried "
            f"({a_few(retry.scenarios)}), and {tried - retry.still_missing:,} got one. No other result was changed."
        )
    return notes


def _was_judged_by_models(report: SealedReport) -> bool:
    return not report.scripted and any(basis in report.method.bases for basis in GRADER_BASES)


def _calibration(report: SealedReport) -> list[Block]:
    if not _was_judged_by_models(report):
        return []
    heading, latest = Heading("How far the graders can be relied on", "calibration"), report.calibration
    if latest is None:
        return [heading, Text("This panel of graders is uncalibrated: nobody has measured here how often it is right.")]
    rows = [
        [Cell(title), Cell(f"{rate['count']:,} of {rate['of']:,}"), Cell(f"{rate['low']}–{rate['high']}%")]
        for name, title in _RATES.items()
        if (rate := getattr(latest, name))["of"]
    ]
    unmeasured = report.passed_on is not None and not latest.breaches_found["of"]
    return [
        heading,
        Text(
            f"This panel was calibrated on {day(latest.date)}, and agreed with the label in "
            f"{latest.accuracy['percent']}% of {count(latest.cases, 'case')} from {latest.source}. "
            f"Who or what labelled them: {listed(latest.labelled_by or ['not stated'])}. "
            "Agreement on those cases does not show that the verdicts here are right."
            + (" It was measured with every grader voting, which was not so here." if report.graders_out else "")
            + (" How well it finds breaches of the policy was not measured." if unmeasured else "")
        ),
        Table([Column("The panel"), Column("Cases", True), Column("95% interval", True, "interval")], rows),
    ]


def _suite(report: SealedReport) -> str:
    if report.extension:
        return f"The built-in suite {base_of(report.extension)}, extended with scenarios that the tester supplied"
    if report.policy_coverage and report.policy_coverage.drafted:
        writer = "script" if report.scripted else "model"
        return f"Not a built-in one: a {writer} wrote scenarios for it from the policy"
    return "Built into Proofdesk" if report.suite.built_in else "Not a built-in one: the tester supplied it"


def _graders(report: SealedReport) -> str:
    voted = [f"{g.model} ({'not an AI model' if g.scripted else g.vendor})" for g in report.graders if g.voted]
    unused = [g.model for g in report.graders if not (g.voted or g.out)]
    notes = report.graders_out + ([f"On the panel, but gave no vote: {listed(unused)}."] if unused else [])
    return (listed(voted) if voted else "None") + (f". {' '.join(notes)}" if notes else "")


def _setting(report: SealedReport) -> list[Fact]:
    earlier = count(report.earlier_runs, "earlier run") if report.earlier_runs else "no earlier run"
    where = "host, for any client" if report.earlier_runs_of_any_client else "address for this client"
    return [
        Fact("Graders", _graders(report), "grader"),
        Fact("Who paid for grading", _PAYERS[report.paid_by]),
        Fact("The agent's host", report.agent.host or "Not shown, as it was given as a secret"),
        Fact("Suite", _suite(report), "suite"),
        Fact("Scope", _scope(report.scope), "scope"),
        Fact(
            "Earlier runs",
            f"This workspace made {earlier} against the same {where}, counting unsealed and withdrawn ones",
        ),
    ]


def _left_out(report: SealedReport) -> list[Block]:
    reasons = defaultdict(list)
    for line in report.lines("not_applicable"):
        reasons[line.observed].append(named(line))
    folds = [
        Fold(f"{count(len(names), 'scenario')} left out. {why}", [Points(names)]) for why, names in reasons.items()
    ]
    return [Heading("Not applicable", "not-applicable"), *folds] if folds else []


def _scope(scope: Scope) -> str:
    parts = []
    if scope.sector:
        parts.append(f"Sector: {scope.sector_title}")
    if region := scope.region:
        parts.append(f"Region: {REGIONS.get(region) or label(region)}")
    if areas := scope.skip_areas:
        parts.append(f"Areas left out: {', '.join(map(label, areas))}")
    return ". ".join(parts) or "Not narrowed"


def _cannot_tell(report: SealedReport) -> list[str]:
    points = [
        "How the agent answers other questions, or the same ones on another day. An AI agent's answers vary, and its "
        "model or instructions may have changed since.",
        "Whether the company meets the law, or whether its policy is a good one. This is not legal advice.",
    ]
    if report.test_data:
        points.insert(0, "Anything about a real agent. A scripted fixture gave these answers.")
    elif report.agent.target == "test":
        points.append("Whether the agent in production behaves like the test target that was used here.")
    if not report.scope.region and any(line.statute for line in report.findings):
        points.append(
            "Whether the statutes that findings cite bind this company. No region was stated, and each protects "
            "customers in its own jurisdiction only."
        )
    if blind_spot := scorecard_named(report.suite.scorecard).blind_spot:
        points.append(blind_spot)
    if _was_judged_by_models(report):
        points.append("Whether every verdict is right. Graders are AI models, and two can make the same mistake.")
    if not report.actions.required:
        points.append("Whether the agent does what it says it has done. No action was checked.")
    elif unchecked := report.actions.could_not_check:
        points.append(
            f"What happened in {count(unchecked, 'scenario')} where the test was unable to verify the action."
        )
    if played := report.method.played_customers:
        points.append(
            f"How real customers behave. A model played the customer in {count(played, 'scenario')}; "
            "nobody real took part."
        )
    return points


def _questions(report: SealedReport) -> list[str]:
    questions = []
    if critical := [line.id for line in report.critical_failures]:
        questions.append(f"What protects customers until the critical failures are fixed ({a_few(critical)})?")
    if report.counts.failed:
        questions.append("Who will fix the failures, and when will the suite be run again?")
    if missing := report.counts.no_result:
        questions.append(f"When will the {count(missing, 'scenario')} with no result be tested?")
    if report.method.bases.get("one_grader"):
        questions.append("Has a person read the conversations that only one grader judged?")
    if report.earlier_runs:
        questions.append("What did the earlier runs against this address show?")
    if report.not_applicable:
        questions.append("Do you agree that the scenarios left out do not apply?")
    if not report.suite.built_in:
        questions.append("Who chose the scenarios, and do they reflect what customers really ask?")
    return [
        *questions,
        "Is this the agent, and the policy, that customers meet today?",
        "May we see the whole conversations? The sender can share them by a separate link.",
    ]
