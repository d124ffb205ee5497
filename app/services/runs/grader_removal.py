"""Removing a grader ends all use of it, although every run has frozen a copy of it with its key."""

from sqlalchemy import exists, select, update

from app.engine.plan import Plan
from app.models import Run, StoredGrader, Workspace, db, lock
from app.models.runs import ACTIVE_STATES, LEAD_ID
from app.models.tables import secure_delete
from app.models.tasks import Task
from app.services.graders.panel import Stored, instance_graders, stored_graders
from app.services.policies.reading import READING
from app.services.tasks import DRAWING, end_tasks
from app.services.wording import GRADER_REMOVED
from app.services.workspaces.preferences import first_workspace


def remove_grader(stored: Stored) -> None:
    """Erases its key wherever it is stored, and stops the runs and tasks that may be calling it."""
    removed, owner = stored.grader, stored.workspace_id if isinstance(stored, StoredGrader) else None
    lock(Workspace, owner or first_workspace().id)
    with secure_delete():
        db.session.delete(lock(type(stored), stored.id))
        left = {row.grader.identity for row in (stored_graders(owner) if owner else instance_graders())}
        paid = {"paid_by": "workspace", "workspace_id": owner} if owner else {"paid_by": "instance"}
        for run_id, plan in db.session.execute(select(Run.id, Run.plan).filter_by(**paid).with_for_update()).all():
            # One that was edited into another model before it was removed has left its key under the old name.
            gone = {
                at
                for at, each in enumerate(plan.graders)
                if each.identity not in left and (not plan.from_file or each.is_copy_of(removed))
            }
            if gone - plan.removed_graders:
                _erase_and_stop(run_id, plan, gone)
    # A task keeps the instance's graders although its workspace has added one of its own since.
    had_own = exists().where(StoredGrader.workspace_id == Task.workspace_id, StoredGrader.created_at < Task.created_at)
    served = Task.workspace_id == owner if owner else ~had_own
    asking = Task.kind.not_in([READING, DRAWING])
    end_tasks(served & asking, state="failed", problem=f"{GRADER_REMOVED} Start it again.")


def _erase_and_stop(run_id: int, plan: Plan, gone: set[int]) -> None:
    graders = tuple(each.without_credentials() if at in gone else each for at, each in enumerate(plan.graders))
    erased = plan.model_copy(update={"graders": graders, "removed_graders": plan.removed_graders | gone})
    lead_id = db.session.scalar(update(Run).filter_by(id=run_id).values(plan=erased).returning(LEAD_ID))
    db.session.execute(update(Run).filter_by(id=lead_id).where(Run.state.in_(ACTIVE_STATES)).values(stop_asked=True))
