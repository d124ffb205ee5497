"""An audit's report in the order that it is read, with its first screen, particulars and guide."""

from datetime import date

from app.core.language import N_, day, plural, tr
from app.core.reports.blocks import Block, Fact, Heading, KeyFacts, Rating, Section, Text
from app.core.reports.phrases import percent
from app.core.scorecards.audit import SCORECARD, sentences
from app.core.scorecards.audit.figures import AuditReport
from app.reports import cover
from app.reports.audit import breaches, limitations, over_time, working
from app.reports.own_findings import own_findings, reviewed

KIND = N_("AI agent audit report")
NOTICE = N_(
    "This report is evidence, not certification. It covers the conversations in one file, which the operator chose. "
    "Actions that the agent claimed were not read back from the company's systems."
)
_RULES_AT_FIRST = 3


def answer(report: AuditReport) -> list[Block]:
    headline, interval = SCORECARD.headline(report), sentences.interval(report)
    rating = Rating(
        headline.label,
        Fact("", interval, "audit-interval") if interval else None,
        caveats=[],
        verdict=headline.verdict,
        remarks=[Text(sentences.mark(report), state="missed" if report.mark == "missed" else None)],
        scale=None,
        counts=report.counts,
        pass_mark=report.pass_mark,
        key=(tr("No breach found"), tr("Breach")),
    )
    notes = [
        sentences.interval_in_words(report),
        sentences.no_result(report),
        sentences.change(report),
        reviewed(report),
    ]
    blocks: list[Block] = [rating, KeyFacts(_key_facts(report)), *(Text(" ".join(each)) for each in notes if each)]
    if report.broken_rules:
        blocks += [Heading(tr("Broken most often")), breaches.rules_table(report, _RULES_AT_FIRST, with_words=False)]
    return blocks


def _key_facts(report: AuditReport) -> list[Fact]:
    terms, handling = report.terms, report.audit_detail.handling
    taken = plural("The only {n}", "All {n}", terms.sample)
    if report.counts.not_run:
        taken = tr("{n} of {all}", n=terms.sample - report.counts.not_run, all=terms.eligible)
    elif terms.sample < terms.eligible:
        taken = tr("A random {n} of {all}", n=terms.sample, all=terms.eligible)
    left_out = terms.read - terms.eligible + sum(terms.unreadable.values())
    facts = [
        Fact(tr("Conversations audited"), taken),
        Fact(tr("Left out or unreadable"), tr("{n}", n=left_out), quiet=not left_out),
    ]
    for name in ("passed_on", "dodged") if handling else ():
        share = percent(breaches.handled_share(report, name))
        facts.append(Fact(tr(breaches.HANDLINGS[name]), share, "audit-handling", quiet=not handling.get(name)))
    return facts


def sections(report: AuditReport) -> list[Section]:
    return [
        Section("rules", tr("Rules most often broken"), breaches.rules(report)),
        Section("weeks", tr("Week by week"), over_time.weeks(report)),
        Section("comparison", tr("Since the last audit"), over_time.since_last(report)),
        Section("handling", tr("Handovers and dodges"), breaches.handling(report)),
        Section("findings", tr("The breaches"), [*breaches.examples(report), *own_findings(report)]),
        Section("working", tr("How the share was worked out"), working.working(report)),
        Section("limitations", tr("Scope and limitations"), limitations.limitations(report)),
    ]


def dates(report: AuditReport) -> str:
    """For the line under the client's name."""
    first, last = report.terms.first_day, report.terms.last_day
    return over_time.period(first, last) if first else _audited_on(report.run.started)


def _audited_on(moment: date) -> str:
    return tr("audited on {day}", day=day(moment))


def particulars(report: AuditReport) -> list[Fact]:
    return [
        Fact(tr("Agent"), report.agent.name),
        *([Fact(tr("Build"), report.build)] if report.build else []),
        Fact(tr("Policy"), tr("Version {version}", version=str(report.policy.version)), "policy"),
        Fact(tr("Audit date"), day(report.run.started)),
        Fact(tr("Audit reference"), report.run.reference),
        *cover.graders_out(report),
        *cover.edition(report),
    ]


def guide(report: AuditReport) -> list[Fact]:
    counts, terms, headline = report.counts, report.terms, SCORECARD.headline(report)
    done = plural(
        "The operator, who ran this audit, chose a file of the agent's past conversations. Graders compared {n} of "
        "them with the written policy.",
        "The operator, who ran this audit, chose a file of the agent's past conversations. Graders compared {n} of "
        "them with the written policy.",
        counts.total - counts.not_run,
    )
    who = tr("Here the graders were scripts.") if report.scripted else tr("Graders are AI models.")
    drawn = [tr("The conversations were drawn at random.")] if terms.sample < terms.eligible else []
    came = tr(
        "With a breach: {failed}. With none found: {passed}. With no result: {missing}.",
        failed=counts.failed,
        passed=counts.passed,
        missing=counts.no_result,
    )
    interval = tr(
        "Where the share would very likely lie if two graders had read every conversation that could be audited. It "
        "does not allow for mistakes that both would make."
    )
    seal = tr(
        "A matching fingerprint shows that the report has not changed since it was sealed on {day}. It does not show "
        "that the file was complete or the graders right.",
        day=day(report.sealed_at),
    )
    return [
        Fact(tr("What was done"), " ".join([done, *drawn, who, tr("Personal data was masked first.")])),
        Fact(tr("What came of it"), f"{came} {headline.legend}"),
        *([Fact(tr("95% interval"), interval)] if report.audit_detail.interval else []),
        Fact(tr("Actions"), tr("If the agent said that it had done something, such as a refund, nobody checked.")),
        Fact(tr("The seal"), seal, "seal"),
    ]
