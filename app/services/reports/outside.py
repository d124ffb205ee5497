"""What a report's page shows besides its sealed bytes, as it stands now."""

from app.core.reports.blocks import Fact
from app.core.reports.document import SealedReport
from app.core.reports.phrases import minute
from app.core.scorecards.trust.figures import TrustFigures, TrustReport
from app.models import Report, Run, db
from app.reports.page import Outside
from app.services.reports.links import is_superseded
from app.services.reports.measurements import proof_of, standing_of
from app.services.reports.vendor_replies import replies_to


def outside_of(report: Report, sealed: SealedReport) -> Outside:
    standing = _standing(report, sealed.trust) if isinstance(sealed, TrustReport) else []
    replies = [(reply.author, reply.text, reply.created_at) for reply in replies_to(report.run_id)]
    timestamped = report.timestamp_reply is not None
    return Outside(superseded=is_superseded(report), timestamped=timestamped, standing=standing, replies=replies)


def _standing(report: Report, card: TrustFigures) -> list[Fact]:
    run = db.session.get_one(Run, report.run_id)
    proof = proof_of(run)
    assert proof
    changed = " The agent's connection has changed since." if proof.connection_changed else ""
    status = f"{proof.status}. Last measured on {minute(proof.measured_at)}.{changed}"
    facts = [Fact("Proof status", status, "proof-status")]
    if standing := standing_of(run, card):
        place, peers = standing
        rank = "The only agent" if peers == 1 else f"Number {place:,} of the {peers:,} agents"
        facts.append(
            Fact("Standing", f"{rank} of the {card.strongest_class} class in the issuer's workspace.", "trust-class")
        )
    return facts
