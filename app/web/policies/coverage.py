from contextlib import suppress
from functools import lru_cache

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from app.core.errors import InputError
from app.core.policies.passages import Passage
from app.engine.plan import Options
from app.models import Agent, PolicyVersion
from app.models.coverage import Citation
from app.services.paging import page_of
from app.services.policies import coverage
from app.services.policies.policy_suite import policy_suite_of
from app.services.policies.versions import latest_policy
from app.services.runs.policy_runs import forecast_writing, latest_writing, start_writing, writing_plan
from app.services.suites.agent_suites import suite_name
from app.services.suites.drafts import find_draft
from app.services.tasks import stop_task
from app.web.access import member, owned, requires
from app.web.forms import page_number, typed
from app.web.rendering import done, if_refused, markdown_html, page

bp = Blueprint("coverage", __name__, url_prefix="/agents/<int:agent_id>/policy/coverage")

_PAGE_SIZE = 120
_VIEWS = {"gaps": ("untested", "changed"), "proposed": ("proposed",), "tested": ("tested",)}


@bp.app_template_filter()
@lru_cache(maxsize=1024)
def passage_html(text: str) -> Markup:
    """With a cache of its own, since a page has many passages."""
    return markdown_html.__wrapped__(text)


@bp.route("", methods=["GET", "POST"])
@requires("viewer", to_change="member")
def show(agent: Agent) -> ResponseReturnValue:
    """Posting starts the writing, for one passage or for all that the policy suite lacks."""
    policy = latest_policy(agent)
    if request.method == "GET" or policy is None:
        return _show(agent, policy)
    with if_refused(lambda: _show(agent, policy)):
        only = _chosen(policy) if "passage" in request.values else None
        start_writing(agent, member().user.name, only)
    return _back(agent)


@bp.get("/progress")
@requires("viewer")
def progress(agent: Agent) -> ResponseReturnValue:
    task = latest_writing(agent)
    if task and task.active:
        return page("policies/drafting.html", task=task)
    return "", {"HX-Refresh": "true"}


@bp.post("/stop")
@requires("member")
def stop(agent: Agent) -> ResponseReturnValue:
    if task := latest_writing(agent):
        stop_task(task)
    return _back(agent)


@bp.route("/tie", methods=["GET", "POST"])
@requires("member")
def tie(agent: Agent) -> ResponseReturnValue:
    if (policy := latest_policy(agent)) is None:
        return _back(agent)
    names, fields = coverage.suite_names(agent.workspace_id), typed(request.values, "suite", "scenario", "find")
    name = fields.get("suite", names[0])
    with if_refused(lambda: _show(agent, policy)):
        passage = _chosen(policy)
        if request.method == "POST":
            coverage.tie(agent, policy, passage, name, fields.get("scenario", ""))
            return done("The scenario is tied to the passage.", ".show", agent_id=agent.id)
    choices = coverage.find_candidates(agent.workspace_id, name, fields.get("find", ""))
    return page(
        "policies/tie.html",
        form=fields | {"suite": name},
        passage=passage,
        names=names,
        choices=choices[:_PAGE_SIZE],
        found=len(choices),
    )


@bp.post("/citations/<int:citation_id>/remove")
@requires("member")
def untie(agent: Agent, citation_id: int) -> ResponseReturnValue:
    coverage.untie(agent, owned(Citation, citation_id).id)
    return done("The scenario is untied from the passage, and stays in its suite.", ".show", agent_id=agent.id)


def _chosen(policy: PolicyVersion) -> Passage:
    return coverage.passage_at(policy, request.values.get("at", type=int), request.values.get("passage"))


def _back(agent: Agent) -> ResponseReturnValue:
    return redirect(url_for(".show", agent_id=agent.id))


def _show(agent: Agent, policy: PolicyVersion | None) -> ResponseReturnValue:
    if policy is None:
        return page("policies/coverage.html", policy=None)
    # The task first: if it ends in between, its scenarios are then not missed.
    task, covered = latest_writing(agent), coverage.coverage_of(policy)
    view = request.args.get("show", "")
    entries = covered.entries
    if view in _VIEWS:
        entries = [entry for entry in entries if not entry.passage.level and entry.state in _VIEWS[view]]
    entries, more = page_of(entries, page_number(), _PAGE_SIZE)
    name, suite = suite_name(agent, "policy"), policy_suite_of(agent, policy, agent.setup)
    plan = to_write = None
    with suppress(InputError):
        plan = writing_plan(agent, Options())
        to_write = forecast_writing(suite, policy, plan, and_run=False) if suite.unwritten else None
    return page(
        "policies/coverage.html",
        policy=policy,
        task=task,
        coverage=covered,
        view=view if view in _VIEWS else "",
        entries=entries,
        more=more,
        draft=name and find_draft(agent.workspace_id, name),
        models=plan and [grader.model for grader in plan.graders[:2]],
        to_write=to_write,
    )
