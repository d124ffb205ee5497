"""An agent's policy. Saving makes the next version; none is ever edited."""

import json

from sqlalchemy import Select, select

from app.core import limits
from app.core.errors import InputError
from app.core.reports.seal import fingerprint
from app.core.text import tidy, trimmed
from app.models import Agent, PolicyVersion, db, lock
from app.services.revisions import SavedMeanwhile


def policy_versions(agent: Agent) -> dict[int, PolicyVersion]:
    """By number, newest first."""
    return {version.number: version for version in db.session.scalars(_newest_first(agent))}


def latest_policy(agent: Agent) -> PolicyVersion | None:
    return db.session.scalar(_newest_first(agent).limit(1))


def _newest_first(agent: Agent) -> Select[PolicyVersion]:
    return select(PolicyVersion).filter_by(agent_id=agent.id).order_by(PolicyVersion.number.desc())


def checked_policy(text: str, reference: str = "") -> tuple[str, str]:
    """The texts as they would be stored. Raises InputError."""
    text, reference = (trimmed(part) for part in (text, reference))
    if len(text) + len(reference) > limits.POLICY_CHARACTERS:
        raise InputError(
            f"The policy and its reference material are over {limits.POLICY_CHARACTERS:,} characters together. "
            "Graders read all of it for every scenario, so keep only what a support agent needs.",
            "text",
        )
    if not tidy(text):
        raise InputError(
            "The policy is empty. Write or paste the rules that the agent must follow: graders judge against them.",
            "text",
        )
    return text, reference


def unsaved_policy(text: str, reference: str) -> PolicyVersion:
    """To plan with. The texts have been through `checked_policy`."""
    return PolicyVersion(text=text, reference=reference, sha256=fingerprint(json.dumps([text, reference]).encode()))


def save_policy(agent: Agent, text: str, reference: str, author: str, based_on: int | None = None) -> PolicyVersion:
    """Unchanged text makes no new version. With `based_on`, refuses to replace a version saved since that one."""
    text, reference = checked_policy(text, reference)
    sha256 = unsaved_policy(text, reference).sha256
    latest = latest_policy(lock(Agent, agent.id))
    if latest and latest.sha256 == sha256:
        return latest
    number = latest.number if latest else 0
    if latest and based_on not in (None, number):
        raise SavedMeanwhile(f"{latest.author} saved version {number}", str(number))
    version = PolicyVersion(
        **agent.foreign_keys, number=number + 1, author=author, sha256=sha256, text=text, reference=reference
    )
    db.session.add(version)
    return version
