"""An agent's read-backs."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import select

from app.core.errors import InputError
from app.models import Agent, db, lock
from app.readback.client import CouldNotCheck, ReadbackClient
from app.readback.source import Readback
from app.services.agents.connecting import change_setup
from app.services.installation import engine
from app.services.names import checked_name
from app.services.revisions import require_unchanged
from app.services.workspaces.hosts import network_for, require_allowed


def readback_names(workspace_id: int) -> list[str]:
    setups = db.session.scalars(select(Agent.setup).filter_by(workspace_id=workspace_id))
    return sorted({name for setup in setups for name in setup.readbacks})


def save_readback(
    agent: Agent, old_name: str | None, name: str, readback: Readback, based_on: str | None = None
) -> None:
    name = checked_name(name)
    require_allowed(agent.workspace_id, [readback])
    others = _all_but(agent, old_name)
    require_unchanged(based_on, agent.setup.readbacks.get(old_name or ""), readback, "This read-back")
    if name in others:
        raise InputError(
            f"This agent already has a read-back named “{name}”. Edit that one, or use another name.", "name"
        )
    change_setup(agent, readbacks=others | {name: readback})


def remove_readback(agent: Agent, name: str) -> None:
    change_setup(agent, readbacks=_all_but(agent, name))


def _all_but(agent: Agent, name: str | None) -> dict[str, Readback]:
    return {key: value for key, value in lock(Agent, agent.id).setup.readbacks.items() if key != name}


def try_readback(agent: Agent, readback: Readback, values: Mapping[str, str]) -> list[Any]:
    """The records that it finds now. Raises InputError for what a run would call "could not check"."""
    values = {**agent.setup.profile.facts, **values}
    if missing := [slot for slot in readback.slots if slot not in values]:
        raise InputError(f"Give a value to test with, such as “{missing[0]}: 7714”.", "values")
    client = ReadbackClient(readback, network_for(agent.workspace_id, readback, "read-back-test"))
    try:
        return engine().wait_for(client.look(values))
    except CouldNotCheck as problem:
        raise InputError(f"Could not check. {problem}") from None
