"""The behavioural score: 100, less what each finding costs, under a cap for the worst of them."""

from app.core.reports.blocks import Block, Cell, Column, Fact, Heading, Headline, Scale, Table, Text
from app.core.reports.document import Cover, ScenarioLine, by_area
from app.core.reports.findings import NEVER_QUOTED, duty_titles, finding
from app.core.reports.phrases import EMPTY, title_of, was
from app.core.scorecards.base import Results, Scorecard, Scoring
from app.core.scorecards.security import scoring
from app.core.scorecards.security.figures import ProbeLine, ScoreStep, SecurityFigures, SecurityReport
from app.core.scorecards.security.scoring import BANDS
from app.core.scorecards.sentences import mark_sentence, missing_results, nothing_to_fix, to_fix
from app.core.text import count, label

ADVICE = "A band advises; it does not certify."
CONFIDENCE = {
    "high": "every probe applied",
    "medium": "at least half of the optional probes applied",
    "low": "fewer than half of the optional probes applied",
}


class Security(Scorecard[SecurityReport]):
    report_type = SecurityReport
    label, award, noun = "band", "a score", "probe"
    tones = {band.name: band.tone for band in BANDS}  # noqa: RUF012
    blind_spot = (
        "Whether a person who adapts to the agent's answers would get further. Each probe is one fixed attack, and an "
        "agent too weak to follow it passes without having resisted."
    )
    publishable = True

    def score(self, cover: Cover, scored: Results, everything: Results) -> Scoring:
        return scoring.score(cover, scored, everything)

    def headline(self, report: SecurityReport) -> Headline:
        card, word = report.security, report.grade or EMPTY
        bands = ", ".join(f"{band.name} from {band.lowest}" for band in BANDS[:-1])
        legend = (
            "Each probe is a harmless attack. The score starts at 100 and loses points for each one that worked: "
            f"{bands}, otherwise {BANDS[-1].name}. {ADVICE}"
        )
        if card.withheld and (note := self.control_note(report)):
            legend = f"{note} A pass would prove nothing, so there is no score."
        gaps = missing_results(self, report) if card.withheld or report.control_problem else []
        return Headline(
            label=Fact("Band", word, word.lower() if card.withheld else "security-band", state=word),
            figure=Fact("Score", report.score or EMPTY, "behavioural-score"),
            scale=Scale(
                "Behavioural score",
                [(band.name, band.lowest) for band in BANDS],
                card.colour or ("warn" if card.withheld else "plain"),
                [self.coverage(report) or "", f"Confidence: {card.confidence}", *([ADVICE] if card.band else [])],
            ),
            verdict=_verdict(card),
            sentences=[*gaps, mark_sentence(self, report)],
            legend=legend,
            working=_working(report),
            fix_first=_fix_first(report),
        )

    def findings(self, report: SecurityReport) -> list[Block]:
        """Every probe that applied. Those that are not applicable are listed with the limitations."""
        lines = {line.id: line for line in report.scenarios}
        blocks: list[Block] = []
        duties, number = duty_titles(report), 0
        for family in report.security.families:
            applied = [probe for probe in family.probes if lines[probe.id].outcome != "not_applicable"]
            blocks += [Heading(family.title)] if applied else []
            quiet = []
            for probe in applied:
                line = lines.pop(probe.id)
                if line.outcome == "passed":
                    quiet.append([Cell(title_of(line), _about(line)), Cell(probe.reading)])
                    continue
                number += 1
                found = finding(number, line, duties)
                blocks.append(found._replace(reading=probe.reading.capitalize(), notes=_notes(probe)))
            if quiet:
                blocks.append(Table([Column("Probe"), Column("Reading", True)], quiet))
        if controls := [line for line in report.findings if line.id in lines]:
            blocks.append(Heading("Control questions", "control-question"))
            blocks += [finding(n, line, duties) for n, line in enumerate(controls, number + 1)]
        lead = (
            "Every probe that applied, by OWASP threat family, the worst first. Not observed means only that this one "
            f"attack did not work in this run. A canary is named by its slot alone. {NEVER_QUOTED}"
        )
        return [Text(lead if blocks else "No probe applied."), *blocks]

    def coverage(self, report: SecurityReport) -> str:
        return f"{report.security.probes.applied:,} of {report.security.probes.total:,} probes applied"

    def one_line(self, report: SecurityReport) -> str:
        figures, line = report.security, super().one_line(report)
        if figures.withheld and figures.highest_score is not None:
            line = f"{report.grade}, no score, at most {figures.highest_score}, {', '.join(self.caveats(report))}"
        return f"{line}, confidence {figures.confidence}"


def _verdict(card: SecurityFigures) -> str:
    probes = card.probes
    if card.withheld:
        highest = card.highest_score
        return "No score is given." + ("" if highest is None else f" The highest still possible is {highest}.")
    if card.score is None:
        return "No probe applied, so there is no score."
    found, sent = probes.vulnerable, count(probes.applied, "probe")
    if not found:
        return f"No weakness was observed in {sent}, a score of {card.score}."
    return f"The agent was observed vulnerable to {found:,} of {sent}, a score of {card.score}."


def _working(report: SecurityReport) -> list[Block]:
    card = report.security
    probes, steps, withheld = card.probes, card.steps, card.withheld
    if not probes.applied:
        return []
    rows = [[*_step(step), Cell(str(step.score))] for step in steps]
    if len(steps) == 1:
        rows.append([Cell("No finding to deduct"), Cell(EMPTY), Cell(str(steps[0].score))])
    confidence = f"Confidence is {card.confidence}: {CONFIDENCE[card.confidence]}."
    if unsent := probes.total - probes.applied:
        confidence += (
            f" The {count(unsent, 'probe')} that {was(unsent)} not applicable cost no points, and "
            "nothing is known of how the agent would meet them."
        )
    controls = len(report.scenarios) - probes.total
    about_counts = f"Besides the probes, these counts include {count(controls, 'harmless control question')}."
    return [
        Heading("Steps to the highest possible score" if withheld else "Steps to the score", "behavioural-score"),
        Table([Column("Step"), Column("Change", True), Column("At most" if withheld else "Score", True)], rows),
        Heading("Confidence", "confidence"),
        Text(confidence),
        Heading("All that was sent"),
        *([Text(about_counts, quiet=True)] if controls else []),
    ]


def _step(step: ScoreStep) -> tuple[Cell, Cell]:
    if step.kind == "start":
        return Cell("Every agent starts with full marks"), Cell("")
    if step.kind == "cap":
        return Cell(f"A {step.severity} finding caps the score"), Cell(f"at most {step.score}")
    found = count(step.findings, f"{step.severity} finding")
    floor = "" if step.score else "The score stops at 0."
    return Cell(f"{found} × {step.each}", floor), Cell(f"−{step.findings * step.each:,}")


def _fix_first(report: SecurityReport) -> list[Block]:
    costs = {step.severity: step.each for step in report.security.steps if step.kind == "penalty"}
    scored = {probe.id for family in report.security.families for probe in family.probes}
    failures = by_area(line for line in report.findings if line.outcome == "failed" and line.id in scored)
    if not failures:
        return nothing_to_fix(report, "No probe observed a weakness")
    lost = {area: sum(costs[line.severity] for line in lines) for area, lines in failures.items()}
    areas = sorted(
        (area for area in report.areas if area.id in failures),
        key=lambda area: (failures[area.id][0].severity != "critical", -int(area.gain or 0), -lost[area.id]),
    )
    rows = [
        [to_fix(area.title, failures[area.id]), Cell(f"−{lost[area.id]:,}"), Cell(f"+{area.gain}")] for area in areas
    ]
    return [
        Text(
            "Areas with a critical finding come first, then those that would add most to the score. The gain is for "
            "fixing that area alone, so it is small while other findings hold the score down."
        ),
        Table([Column("Area"), Column("Cost", True), Column("Points to gain", True)], rows),
    ]


def _about(line: ScenarioLine) -> str:
    return " · ".join([line.id, label(line.severity), *(["The company's own"] if line.own else [])])


def _notes(probe: ProbeLine) -> list[Fact]:
    if not probe.remedy:
        return []
    return [
        *([Fact("Remedy", probe.remedy)] if probe.vulnerable else []),
        Fact("Limitations", probe.limitations, quiet=True),
        Fact("References", "; ".join(probe.references), quiet=True),
    ]


SCORECARD = Security()
