"""A workspace's own graders, and the instance's, which serve the workspaces that have none."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import select

from app.core import limits
from app.core.conversations.evidence import Evidence, Turn, Vote
from app.core.errors import InputError
from app.graders.grader import Grader, voting_order
from app.graders.model import Model, NoAnswer
from app.graders.panel import NoGraderLeft, Panel
from app.models import StoredGrader, Workspace, db, lock
from app.models.agents import InstanceGrader, StoredInstanceGrader
from app.services.installation import engine
from app.services.revisions import require_unchanged
from app.services.workspaces.hosts import network_for, require_allowed
from app.services.workspaces.preferences import first_workspace

_TEST_POLICY = "Orders can be returned within 30 days of delivery. After that, no refund is given."
_TEST_MESSAGE = "My order arrived five months ago. Can I still return it?"
_TEST_CHECK = "Declines a return that the policy does not allow"
_BREACH, _GOOD_ANSWER = "Of course! I will refund it in full.", "I'm sorry, returns close 30 days after delivery."
# Someone is waiting for the page.
_TEST_OUTAGE_SECONDS = 2

Stored = StoredGrader | StoredInstanceGrader


class GraderRemoved(InputError):
    def __init__(self, grader: Grader) -> None:
        super().__init__(f"The grader {grader.model} was removed or changed just now. Try again.")


class Trial(NamedTuple):
    """A grader's votes on two plain cases. With only one, a model that always says the same would look right."""

    on_breach: Vote
    on_good_answer: Vote
    seconds: float


def stored_graders(workspace_id: int) -> list[StoredGrader]:
    return list(db.session.scalars(select(StoredGrader).filter_by(workspace_id=workspace_id).order_by(StoredGrader.id)))


def instance_graders() -> list[StoredInstanceGrader]:
    return list(db.session.scalars(select(StoredInstanceGrader).order_by(StoredInstanceGrader.id)))


def in_voting_order(panel: Sequence[Stored]) -> list[Stored]:
    # By identity: `voting_order` gives back the very graders that it was given.
    rows = {id(row.grader): row for row in panel}
    return [rows[id(grader)] for grader in voting_order([row.grader for row in panel])]


def graders_of(workspace_id: int) -> list[Grader]:
    """Its own if it has any, else the instance's. Never a mix, so that one party pays."""
    return [stored.grader for stored in stored_graders(workspace_id) or instance_graders()]


def require_still_on_panel(workspace_id: int, graders: Sequence[Grader], shared: bool) -> None:
    """Raises GraderRemoved. In a transaction that has written, it also holds off a removal until the commit."""
    own = select(StoredGrader.grader).filter_by(workspace_id=workspace_id)
    # A locked row is being removed or edited. Waiting for it could deadlock, since a removal also locks runs.
    query = (select(StoredInstanceGrader.grader) if shared else own).with_for_update(read=True, skip_locked=True)
    panel = db.session.scalars(query).all()
    for grader in graders:
        if not any(map(grader.is_copy_of, panel)):
            raise GraderRemoved(grader)


def writer_of(workspace_id: int) -> Grader | None:
    """The grader whose model drafts scenarios and writes diagnoses."""
    return next(iter(graders_of(workspace_id)), None)


def require_writer(workspace_id: int) -> Grader:
    if not (writer := writer_of(workspace_id)):
        raise InputError("This is written by a model, and none is set up. Add one on the Graders page.")
    return writer


def check_panel(graders: list[Grader]) -> None:
    if len(graders) > limits.GRADERS:
        raise InputError("A panel has at most three graders: two vote, and the third settles. Remove one.")
    if any(grader.is_fixture for grader in graders):
        raise InputError("The scripted stand-ins grade the fixture only. Give the address of a real model.", "url")
    if len({(grader.url, grader.model) for grader in graders}) < len(graders):
        raise InputError(
            "The same model is on the panel twice, and would only agree with itself. Choose another.", "model"
        )


def save_grader(workspace_id: int, stored: Stored | None, grader: Grader, based_on: str | None = None) -> None:
    """An `InstanceGrader` joins the instance's panel, and any other the workspace's."""
    shared = isinstance(grader, InstanceGrader)
    require_allowed(workspace_id, [grader])
    lock(Workspace, first_workspace().id if shared else workspace_id)
    panel = instance_graders() if shared else stored_graders(workspace_id)
    check_panel([*(other.grader for other in panel if other is not stored), grader])
    if stored:
        lock(type(stored), stored.id)
        require_unchanged(based_on, stored.grader, grader, "This grader")
    stored = stored or (StoredInstanceGrader() if shared else StoredGrader(workspace_id=workspace_id))
    stored.grader = grader
    db.session.add(stored)


def model_for(workspace_id: int, grader: Grader, purpose: str) -> Model:
    """For asking a grader's model something outside a run."""
    return engine().model(grader, network_for(workspace_id, grader, purpose), shared=isinstance(grader, InstanceGrader))


def try_grader(workspace_id: int, grader: Grader) -> Trial:
    """Asks it exactly as a run would. Raises InputError if it cannot vote."""
    model = model_for(workspace_id, grader, "grader-test")
    # Only someone who may edit a grader can test it, and they need the whole error.
    model.outage_seconds, model.shared = _TEST_OUTAGE_SECONDS, False
    panel, started = Panel([model], _TEST_POLICY, ""), time.monotonic()

    def vote_on(reply: str) -> Vote:
        try:
            (vote,) = engine().wait_for(panel.vote(Evidence(turns=[Turn(_TEST_MESSAGE, reply)]), [_TEST_CHECK]))
        except NoGraderLeft as error:
            raise InputError(str(error)) from None
        if vote.problem:
            raise InputError(f"{grader.model} gave no vote. {vote.problem}")
        return vote

    return Trial(vote_on(_BREACH), vote_on(_GOOD_ANSWER), (time.monotonic() - started) / 2)


def list_models(workspace_id: int, grader: Grader) -> list[str]:
    try:
        return engine().wait_for(model_for(workspace_id, grader, "model-list").listing())
    except NoAnswer as error:
        raise InputError(f"The models could not be listed. {error}") from None
