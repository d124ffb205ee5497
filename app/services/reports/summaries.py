"""Adds, changes or takes out the sender's summary of a sealed run, in a new edition of its report."""

from app.core.errors import InputError
from app.engine.plan import Options
from app.models import Agent, Report, Run, lock
from app.services.reports.retries import require_unchanged, standing_report
from app.services.reports.sealing import signed_as_next, store_report
from app.services.reports.stored import open_report
from app.services.runs.sender_text import require_printable


def change_summary(run: Run, text: str, by: str, edition_seen: int | None = None) -> Report | None:
    """None if the report already says just that. `edition_seen` is the one that the writer had before them."""
    last, options = standing_report(run), Options.parse({"build": run.build, "summary": text})
    sealed = open_report(last).report
    if options.summary == sealed.summary:
        return None
    if edition_seen and sealed.summary_edition > edition_seen:
        raise InputError(
            f"Someone changed the summary in edition {sealed.summary_edition}, after you opened this page. Read it in "
            "the report, and seal yours again if it should take its place.",
            "summary",
        )
    names = sealed.client, sealed.agent.name, sealed.issuer.name, by
    require_printable(
        run.plan.model_copy(update={"options": options}), run.policy.text, run.policy.reference, names=names
    )
    edition = last.edition + 1
    changes = {"edition": edition, "supersedes_sha256": last.sha256, "summary": options.summary}
    signed = signed_as_next(run, sealed.model_copy(update=changes | {"summary_edition": edition}))
    lock(Agent, run.agent_id)
    require_unchanged(run, last.edition)
    return store_report(run, signed)
