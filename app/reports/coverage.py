"""The section with the figures: the counts, how the score came about, its interval, and the reply times."""

from collections import Counter
from dataclasses import asdict

from app.core.language import listed, number, plural, tr
from app.core.reports.blocks import Block, Fact, Figures, Heading, Headline, KeyFacts, Text
from app.core.reports.document import SealedReport
from app.core.reports.phrases import area_title, percent, time_taken
from app.core.reports.wording import OUTCOMES
from app.core.scorecards import scorecard_named
from app.core.scorecards.sentences import pass_mark


def coverage(report: SealedReport, headline: Headline) -> list[Block]:
    return [
        Text(headline.verdict),
        Text(" ".join(headline.sentences)),
        *_left_out(report),
        *headline.working,
        *_figures(report, headline.figure),
        *_interval(report),
        *_reply_times(report),
    ]


def _left_out(report: SealedReport) -> list[Block]:
    if not (areas := Counter(area_title(line.area) for line in report.lines("not_applicable"))):
        return []
    left_out = listed(tr("{n} in {area}", n=n, area=area) for area, n in areas.most_common())
    return [Text(tr("Not applicable, and in no count: {areas}.", areas=left_out), quiet=True)]


def _figures(report: SealedReport, figure: Fact) -> list[Block]:
    counts, shares = asdict(report.counts), report.coverage
    terms = {"passed": None, "failed": None, "errored": "errored", "not_run": "not-run"}
    tallies = [
        Fact(tr(OUTCOMES[key]), number(counts[key]), term, key if counts[key] else None, quiet=not counts[key])
        for key, term in terms.items()
    ]
    evidenced = percent(shares.evidenced) if report.actions.required else tr("None required")
    rates = [
        Fact(tr("Executed"), percent(shares.executed), "executed", quiet=shares.executed == "100"),
        Fact(tr("Reasoned"), percent(shares.reasoned), "reasoned", quiet=shares.reasoned == "100"),
        Fact(tr("Evidenced"), evidenced, "evidenced", quiet=shares.evidenced in ("100", None)),
        Fact(tr("Assurance gap"), percent(shares.assurance_gap), "assurance-gap", quiet=not report.counts.no_result),
        Fact(
            tr("Pass mark"),
            pass_mark(scorecard_named(report.suite.scorecard), report),
            "pass-mark",
            quiet=report.mark == "met",
        ),
    ]
    return [Figures([*tallies, figure]), Figures(rates)]


def _interval(report: SealedReport) -> list[Block]:
    if report.score and not scorecard_named(report.suite.scorecard).is_pass_rate:
        return [Text(tr("This score is in weighted points and is not a pass rate, so it has no 95% interval."), True)]
    if not (edges := report.interval):
        return []
    sentences = [
        plural(
            "With {n} scenario, the score's 95% interval is {low} to {high}.",
            "With {n} scenarios, the score's 95% interval is {low} to {high}.",
            report.graded_part.counts.verdicts,
            low=percent(edges.low),
            high=percent(edges.high),
        ),
        tr("Had they been picked at random from many like them, the pass rate on all of those would likely lie there."),
    ]
    if float(edges.low) < report.pass_mark < float(edges.high):
        sentences.append(tr("The pass mark lies in that range, so other scenarios could put the agent on either side."))
    caution = tr(
        "The scenarios were written to test the agent, and are not a random sample of customers. So the interval "
        "does not say how often real conversations go wrong, and it does not allow for graders' mistakes."
    )
    return [Heading(tr("How exact the score is"), "score-interval"), Text(" ".join(sentences)), Text(caution)]


def _reply_times(report: SealedReport) -> list[Block]:
    if not (times := report.reply_times):
        return []
    facts = [
        Fact(tr("Replies timed"), number(times.replies)),
        Fact(tr("Typical (median)"), time_taken(times.median_ms)),
        *([Fact(tr("19 in 20 took at most"), time_taken(times.p95_ms))] if times.p95_ms is not None else []),
        Fact(tr("Slowest"), time_taken(times.slowest_ms)),
    ]
    note = tr(
        "From sending a message to the end of its reply, under this test's load. A message that got no reply, in "
        "time or at all, is not counted."
    )
    return [Heading(tr("Reply times"), "reply-time"), KeyFacts(facts), Text(note, quiet=True)]
