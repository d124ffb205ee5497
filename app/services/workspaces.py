from sqlalchemy import select

from app.models import Workspace, db


def first_workspace() -> Workspace:
    """The one that the commands work in, made when it is first needed."""
    workspace = db.session.scalar(select(Workspace).order_by(Workspace.id).limit(1))
    if workspace is None:
        workspace = Workspace()
        db.session.add(workspace)
        db.session.commit()
    return workspace
