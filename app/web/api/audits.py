"""The calls that take an export. Once started, an audit is followed, stopped and resumed as any run is."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from app.core.audits.survey import Choices, fingerprint_of, survey
from app.engine.plan import Options
from app.models import Run
from app.services.audits.planning import forecast_audit, workspace_audit_plan
from app.services.audits.preview import example_from
from app.services.audits.starting import start_audit
from app.services.runs.planning import policy_to_judge_by
from app.services.runs.queue import KeyReused, start_once
from app.web.access import member, requires
from app.web.api import parameters, replies, shapes
from app.web.api.common import PREFIX, agent_with, answer_start, require_admin_token_for, started_by
from app.web.api.errors import refused_as
from app.web.api.operations import Operation
from app.web.large_uploads import uploaded_export

bp = Blueprint("api_audits", __name__, url_prefix=f"{PREFIX}/audits")

_NO_AGENT = {404: "The workspace has no such agent."}
_CANNOT = "The agent is archived or has no policy, there are not two graders, or the file cannot be audited."


@bp.post("/preview")
@requires("member")
@Operation(shapes.AuditPreview, form=parameters.Audit, statuses=_NO_AGENT | {409: _CANNOT})
def preview_audit(form: parameters.Audit) -> shapes.AuditPreview:
    """Preview an audit: what the file holds, who is who, one masked conversation and the cost.

    Nothing is stored, and no grader is asked.
    """
    agent, (choices, options), (file, name) = agent_with(form.agent), _settings(form), uploaded_export()
    with refused_as(409, "cannot_start"):
        plan, policy = workspace_audit_plan(agent, options, started_by()), policy_to_judge_by(agent)
        found = survey(file, name, choices)
        example = example_from(file, found, agent) if found.terms.eligible else None
    return replies.preview_reply(found, example, forecast_audit(plan, policy, found))


@bp.post("")
@requires("member")
@Operation(
    shapes.Run,
    form=parameters.Audit,
    keyed=True,
    statuses=_NO_AGENT
    | {
        200: "The audit that this key started earlier, as it stands now.",
        201: "The audit is queued.",
        409: f"The key was used with another request. Or: {_CANNOT}",
    },
)
def audit(form: parameters.Audit, key: str) -> ResponseReturnValue:
    """Start an audit of an export, on the agent's newest policy and the workspace's graders.

    The reply is a run of the kind `audit`, and comes once the conversations have been masked. The file is not kept,
    and the agent is never called. The same key with the same file and fields always gives the same audit.
    """
    agent, (choices, options), (file, name) = agent_with(form.agent), _settings(form), uploaded_export()
    require_admin_token_for(options.evidence)
    request = fingerprint_of(file) + form.model_dump_json(exclude_unset=True)

    def prepare() -> Run:
        with refused_as(409, "cannot_start"):
            return start_audit(agent, file, name, choices, options, started_by(), key)

    with refused_as(409, "key_reused", KeyReused):
        run, is_new = start_once(member().workspace_id, key, request, prepare)
    return answer_start(run, is_new)


def _settings(form: parameters.Audit) -> tuple[Choices, Options]:
    choices, options = (form.model_dump(include=set(each.model_fields)) for each in (Choices, Options))
    return Choices.parse(choices, "The form"), Options.parse(options, "The form")
