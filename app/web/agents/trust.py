from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from app.core.runs.chart import score_chart
from app.core.scorecards.trust.dimensions import DIMENSIONS, MEANINGS
from app.core.scorecards.trust.failures import Failures
from app.core.scorecards.trust.radar import radar_of
from app.core.scorecards.trust.scoring import CRITICAL_CAP
from app.models import Agent
from app.services.reports.measurements import measurements_of, standing_of, trust_of, withdrawn_since
from app.services.runs.scope_changes import left_out_fingerprints
from app.services.schedules import spot_checks
from app.web.access import member, requires
from app.web.forms import labelled, typed
from app.web.rendering import done, if_refused, page

bp = Blueprint("trust", __name__, url_prefix="/agents/<int:agent_id>/trust")

_MEASUREMENTS_DRAWN = 40


@bp.get("")
@requires("viewer")
def show(agent: Agent) -> ResponseReturnValue:
    return _page(agent)


@bp.post("/continuous")
@requires("member")
def switch_on(agent: Agent) -> ResponseReturnValue:
    with if_refused(lambda: _page(agent)), labelled({"daily_cap": "The daily request cap"}):
        spot_checks.switch_on(agent, spot_checks.Limits.parse(typed(request.form, "daily_cap")), member().user.name)
    return done("Continuous verification is on.", ".show", agent_id=agent.id)


@bp.post("/continuous/off")
@requires("member")
def switch_off(agent: Agent) -> ResponseReturnValue:
    spot_checks.switch_off(agent)
    return done("Continuous verification is off.", ".show", agent_id=agent.id)


def _page(agent: Agent) -> ResponseReturnValue:
    trust = trust_of(agent)
    withdrawn = withdrawn_since(agent, trust.run if trust else None)
    if trust is None:
        return page("agents/trust.html", trust=None, withdrawn=withdrawn)
    measurements = measurements_of(agent, _MEASUREMENTS_DRAWN)
    verification = spot_checks.verification_of(agent)
    drawn = [each for each in reversed(measurements) if each.drawn]
    points = [(each.measured_at, str(each.composite), bool(each.tier)) for each in drawn]
    scopes = left_out_fingerprints(each.sealed_run_id for each in drawn)
    return page(
        "agents/trust.html",
        trust=trust,
        withdrawn=withdrawn,
        failures=Failures(trust.figures, trust.failed),
        meanings=MEANINGS,
        critical_cap=CRITICAL_CAP,
        dimensions=DIMENSIONS,
        standing=standing_of(trust.run, trust.figures),
        radar_chart=radar_of(trust.figures),
        measurements=measurements,
        chart=score_chart(points, [scopes[each.sealed_run_id] for each in drawn]),
        round=spot_checks.round_for(agent, trust.run),
        verification=verification,
        cap=verification.daily_cap if verification else spot_checks.DEFAULT_CAP,
        spent=verification and spot_checks.requests_today(verification),
    )
