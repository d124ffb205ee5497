"""What a report's page shows besides its sealed bytes, as it stands now."""

from collections.abc import Iterator

from app.core.language import plural, tr
from app.core.reports.blocks import Fact
from app.core.reports.document import SealedReport
from app.core.reports.phrases import minute
from app.core.scorecards.trust.dimensions import MEANINGS
from app.core.scorecards.trust.figures import TrustReport
from app.models import Report, Run, db
from app.reports.page import Outside
from app.services.reports.links import is_superseded
from app.services.reports.measurements import CurrentTrust, proof_of, standing_of, trust_of, withdrawn_since
from app.services.reports.vendor_replies import replies_to


def outside_of(report: Report, sealed: SealedReport) -> Outside:
    standing = list(_today(report, sealed)) if isinstance(sealed, TrustReport) else []
    replies = [(reply.author, reply.text, reply.created_at) for reply in replies_to(report.run_id)]
    timestamped = report.timestamp_reply is not None
    return Outside(superseded=is_superseded(report), timestamped=timestamped, standing=standing, replies=replies)


def _today(report: Report, sealed: TrustReport) -> Iterator[Fact]:
    run = db.session.get_one(Run, report.run_id)
    if not (latest := trust_of(run.agent, run.suite.name)):
        # It was withdrawn while this page was being drawn.
        return
    proof = proof_of(run, latest)
    status = [tr("{status}. Last measured on {moment}.", status=tr(proof.status), moment=minute(proof.measured_at))]
    if proof.contradicted:
        status.append(tr("Later checks found the agent worse than this report does."))
    if proof.connection_changed:
        status.append(tr("The agent's connection has changed since."))
    if withdrawn_since(run.agent, run, run.suite.name):
        status.append(tr("A later report on this agent was withdrawn, and its results are left out here."))
    yield Fact(tr("Proof status"), " ".join(status), "proof-status")

    card = latest.figures
    if latest.run is not run or latest.spot_checked:
        moment = minute(latest.proof.measured_at)
        yield Fact(tr("Latest result"), " ".join([*_result(latest), tr("As of {moment}.", moment=moment)]), "composite")
    elif sealed.trust.critical_failures is None and (card.composite, card.tier) != (
        sealed.trust.composite,
        sealed.trust.tier,
    ):
        yield Fact(tr("By today's rules"), " ".join(_result(latest)), "composite")

    if card.strongest_class and (standing := standing_of(latest.run, card)):
        place, peers = standing
        name, meaning = tr(card.strongest_class), tr(MEANINGS[card.strongest_class])
        rank = tr("The only agent of that class in the issuer's workspace.")
        if peers > 1:
            rank = tr("Number {place} of {all} agents of that class in the issuer's workspace.", place=place, all=peers)
        own = tr("Its strongest class is {name}: {meaning}.", name=name, meaning=meaning)
        yield Fact(tr("Standing"), f"{own} {rank}", "trust-class")


def _result(latest: CurrentTrust) -> Iterator[str]:
    card = latest.figures
    if card.tier:
        yield tr("{composite} of 100, {tier}.", composite=card.composite, tier=tr(card.tier))
    else:
        yield tr("No tier.") if card.composite is None else tr("{n} of 100, with no tier.", n=card.composite)
    if failed := len(latest.failed):
        yield plural("{n} challenge is failing.", "{n} challenges are failing.", failed)
    if card.critical_failures:
        yield plural("{n} failure is critical.", "{n} failures are critical.", card.critical_failures)
