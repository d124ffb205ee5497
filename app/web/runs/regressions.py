from collections import Counter
from collections.abc import Sequence
from typing import Any

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.core.conversations.pasted import PastedMessage, WhoIsTheCustomer
from app.core.text import trimmed
from app.models import Agent
from app.services.paging import page_of
from app.services.runs import regressions
from app.services.runs.regressions import PAGE_SIZE, Review
from app.web.access import member, requires
from app.web.forms import labelled, page_number, text_in
from app.web.rendering import done, if_refused, page

bp = Blueprint("regressions", __name__, url_prefix="/agents/<int:agent_id>/regressions")

_LABELS = {"title": "The title", "expect": "What should have happened", "say": "The conversation"}


@bp.get("")
@requires("viewer")
def index(agent: Agent) -> ResponseReturnValue:
    return _index(agent)


@bp.post("")
@requires("member")
def paste(agent: Agent) -> ResponseReturnValue:
    """Show the conversation with its personal data replaced. Nothing is stored."""
    form = request.form
    pasted, customer, expect = form.get("conversation", ""), form.get("customer"), text_in(form, "expect")
    with if_refused(lambda: _index(agent)):
        try:
            return _review(regressions.review_pasted(agent, pasted, customer, expect))
        except WhoIsTheCustomer as question:
            return _index(agent, speakers=question.speakers, question=question)


@bp.post("/approve")
@requires("member")
def approve(agent: Agent) -> ResponseReturnValue:
    form = request.form
    edited = _edited()
    messages = edited.messages
    with if_refused(lambda: _review(edited)):
        with labelled(_LABELS):
            scenario = regressions.scenario_from(messages, edited.title, edited.expect, _severity())
        again = regressions.review(agent, messages, edited.title, edited.expect, [])
        if "replace" in form:
            return _review(again)
        # Only the values that the page listed are test data. Any typed since then are asked about in their turn.
        found = [each.real for each in again.replacements]
        if not set(found) <= set(form.getlist("found") if "as_typed" in form else ()):
            return _review(edited._replace(doubts=again.doubts), found)
        regressions.add_regression(agent, scenario, member().user.name)
    return done("It is now a scenario in this agent's regressions suite.", ".index", agent_id=agent.id)


@bp.post("/replace")
@requires("member")
def replace(agent: Agent) -> ResponseReturnValue:
    """Show the review again, with one of its doubts replaced. Nothing is stored."""
    edited, personal = _edited(), text_in(request.form, "personal")
    with if_refused(lambda: _review(edited)):
        return _review(regressions.review(agent, edited.messages, edited.title, edited.expect, [], personal))


@bp.post("/run")
@requires("member")
def run(agent: Agent) -> ResponseReturnValue:
    with if_refused(lambda: _index(agent)):
        started = regressions.run_regressions(agent, member().user.name)
    return redirect(url_for("runs.show", run_id=started.id))


@bp.post("/remove")
@requires("member")
def remove(agent: Agent) -> ResponseReturnValue:
    with if_refused(lambda: _index(agent)):
        regressions.remove_regression(agent, text_in(request.form, "scenario"))
    return done("It is left out of the suite from now on.", ".index", agent_id=agent.id)


def _edited() -> Review:
    form = request.form
    sides = zip(form.getlist("side"), form.getlist("message"), strict=False)
    messages = [PastedMessage(side == "customer", trimmed(text)) for side, text in sides]
    return Review(messages, text_in(form, "title"), text_in(form, "expect"), [], [])


def _severity() -> str:
    return text_in(request.form, "severity") or "high"


def _index(agent: Agent, **context: Any) -> ResponseReturnValue:
    suite = regressions.regressions_suite(agent)
    found = regressions.regressions_of(agent, suite) if suite else []
    shown, more = page_of(found, page_number(), PAGE_SIZE)
    return page(
        "runs/regressions/index.html",
        suite=suite,
        counts=Counter(each.state for each in found),
        regressions=shown,
        more=more,
        **context,
    )


def _review(review: Review, found: Sequence[str] = ()) -> ResponseReturnValue:
    form = {"title": review.title, "expect": review.expect, "severity": _severity()}
    return page("runs/regressions/review.html", form=form, review=review, found=found)
