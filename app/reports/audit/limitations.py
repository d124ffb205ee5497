"""How far an audit's report can be relied on."""

from app.core.language import N_, tr
from app.core.reports.blocks import Block, Fact, Facts, Heading, Points
from app.core.scorecards.audit.figures import AuditReport
from app.reports.limitations import graders_used, translation
from app.reports.method import calibration

_PAYERS = {
    "workspace": N_("The workspace that ran the audit, on its own keys"),
    "instance": N_("The operator of this installation, on its keys"),
    "nobody": N_("Nobody: no AI model graded this audit"),
}


def limitations(report: AuditReport) -> list[Block]:
    return [
        Facts(_setting(report)),
        *calibration(report),
        Heading(tr("What this report cannot tell you")),
        Points(_cannot_tell(report)),
        Heading(tr("Questions to ask next")),
        Points(_questions(report), numbered=True),
    ]


def _setting(report: AuditReport) -> list[Fact]:
    terms = report.terms
    masked = tr(
        "Personal data was masked before anything was stored or read by a grader. Masking is automatic, so it can "
        "miss some, and it can hide a detail that a verdict needed."
    )
    who = [tr("Only the agent's words and actions were judged, and not what staff wrote or internal notes.")]
    if terms.roles_corrected:
        who.append(tr("Speakers whose role the operator set: {n}.", n=terms.roles_corrected))
    earlier = tr(
        "Of this agent: {n}. Of this same file: {same}. Unsealed and withdrawn ones are counted.",
        n=report.earlier_runs,
        same=report.earlier_audits_of_file,
    )
    return [
        Fact(tr("Graders"), graders_used(report)),
        Fact(tr("Who paid for grading"), tr(_PAYERS[report.paid_by])),
        Fact(tr("The file's format"), ", ".join(map(tr, terms.format.split(", ")))),
        Fact(tr("The file's fingerprint"), terms.file_sha256, "fingerprint", code=True),
        Fact(tr("Personal data"), masked),
        Fact(tr("Who was judged"), " ".join(who)),
        *translation(),
        Fact(tr("Earlier audits"), earlier if report.earlier_runs else tr("None")),
    ]


def _cannot_tell(report: AuditReport) -> list[str]:
    graders = tr("Whether every verdict is right. Graders are AI models, and two can make the same mistake.")
    return [
        tr("What happened in conversations that are not in the file, or how the agent behaves today."),
        tr(
            "Whether the agent did what it said it had done. Claimed actions, such as refunds, were not read back "
            "from the company's systems."
        ),
        tr(
            "Whether this policy was in force at the time. Every conversation was held to version {version}.",
            version=str(report.policy.version),
        ),
        tr("How serious each breach was. A small slip and a costly one each count once."),
        tr("What AI graders would find. Scripts stood in for them.") if report.scripted else graders,
        tr("Whether the company meets the law, or whether its policy is a good one. This is not legal advice."),
    ]


def _questions(report: AuditReport) -> list[str]:
    questions = [tr("How was the file exported, and was anything filtered out of it?")]
    if report.audit.breached:
        questions.append(tr("Has a person read the breaches, and do any of those customers need to be contacted?"))
        questions.append(tr("Who will fix the rules most often broken, and when is the next audit?"))
    if report.counts.no_result:
        questions.append(tr("Has a person read the conversations with no result?"))
    if report.earlier_audits_of_file:
        questions.append(tr("Why was this file audited again, and what was found before?"))
    return questions
