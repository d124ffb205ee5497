"""The suites that a run is asked to cover."""

from collections import Counter
from collections.abc import Sequence

from app.core import limits
from app.core.errors import InputError
from app.core.suites.suite import Suite
from app.models import Agent, StoredSuite
from app.services.policies.policy_suite import POLICY_SUITE, is_policy_suite
from app.services.suites.agent_suites import suite_name
from app.services.suites.published import as_published, suite_named

# In the order given. None stands for the policy suite, which may have to be written first.
Chosen = Sequence[StoredSuite | None]


class BadChoice(InputError):
    def __init__(self, message: str) -> None:
        super().__init__(message, "suite")


def chosen_suites(workspace_id: int, agent: Agent | None, given: Sequence[Suite | str]) -> Chosen:
    """It writes nothing, so a suite may be unsaved. `agent` is None for one that is not stored yet."""
    if not 0 < len(given) <= limits.SUITES_PER_RUN:
        raise BadChoice(f"Choose at least one suite, and at most {limits.SUITES_PER_RUN}.")
    suites = [_stored(workspace_id, each) for each in given]
    policy_name = (agent and suite_name(agent, "policy")) or POLICY_SUITE
    ((name, times),) = Counter(suite.name if suite else policy_name for suite in suites).most_common(1)
    if times > 1:
        name = POLICY_SUITE if name == policy_name else name
        raise BadChoice(f"The suite “{name}” is chosen more than once. A run takes each suite once, in one version.")
    return suites


def _stored(workspace_id: int, given: Suite | str) -> StoredSuite | None:
    if isinstance(given, Suite):
        return as_published(workspace_id, given)
    return None if is_policy_suite(workspace_id, given) else suite_named(workspace_id, given)
