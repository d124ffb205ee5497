from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from app.agents.connection import Handover, Profile
from app.models import Agent
from app.outbound.endpoint import Endpoint
from app.services.agents.connecting import save_profile
from app.services.revisions import revision_of
from app.services.workspaces.hosts import require_allowed
from app.web.access import requires
from app.web.forms import ENDPOINT_LABELS, Form, as_form, as_lines, based_on, labelled, pairs, read_endpoint, typed
from app.web.rendering import done, if_refused, page

bp = Blueprint("test_data", __name__)


@bp.route("/agents/<int:agent_id>/test-data", methods=["GET", "POST"])
@requires("member")
def edit(agent: Agent) -> ResponseReturnValue:
    profile = agent.setup.profile
    if request.method == "GET":
        form = profile.plain() | (profile.handover or Handover()).plain() | {"facts": as_lines(profile.facts)}
        form["based_on"] = revision_of(profile)
        return page("agents/test_data.html", form=form | as_form(profile.prepare.public() if profile.prepare else {}))
    with if_refused(lambda: page("agents/test_data.html")):
        profile = _read_profile(request.form, profile)
        require_allowed(agent.workspace_id, filter(None, [profile.prepare]))
        save_profile(agent, profile, based_on())
    return done("The test data is saved.", ".edit", agent_id=agent.id)


def _read_profile(form: Form, stored: Profile) -> Profile:
    data = typed(form, "test_customer", "planted_secret") | {"facts": pairs(form, "facts", "order: 7714")}
    data["memory"] = "memory" in form
    data["handover"] = typed(form, "phrase", "tool") or None
    with labelled(ENDPOINT_LABELS | {"handover.tool": "The handover tool", "planted_secret": "The planted secret"}):
        if typed(form, "url"):
            data["prepare"] = read_endpoint(Endpoint, form, {}, stored.prepare, "The prepare address")
        return Profile.parse(data)
