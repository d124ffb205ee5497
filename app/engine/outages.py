"""Tells an agent that fails on some messages from one that fails on all, and holds a run while the latter lasts."""

import asyncio
from collections.abc import Awaitable, Callable
from http import HTTPStatus

from app.core.conversations.evidence import Fault

CHECK_WAITS = (1.0, 2.0, 4.0, 8.0, 15.0, 15.0, 15.0)
_ERRORS_IN_A_ROW = 3


class AgentDown(Exception):
    """The run must stop. The message says why, and may quote the agent."""


class OutageWatch:
    """`check` sends the agent a harmless message, and returns what went wrong with it."""

    def __init__(self, check: Callable[[], Awaitable[Fault | None]]) -> None:
        self._check = check
        # What the test message last met, while an outage is being waited out.
        self.waiting_out: Fault | None = None
        self._answered = self._in_doubt = False
        self._errored: set[str] = set()
        self._checking = asyncio.Lock()
        self._outages = 0
        self._down = ""

    def note(self, scenario_id: str, fault: Fault | None, second_try: bool, once_only: bool) -> None:
        """How a conversation ended."""
        if fault is None:
            self._answered = True
            self._errored.clear()
        elif fault.kind in ("unreachable", "bad_reply"):
            self._errored.add(scenario_id)
            # The error of a second try would be sealed, and so would a run of actions that had nothing but errors.
            final = second_try or (once_only and not self._answered)
            self._in_doubt |= final or fault.status == HTTPStatus.UNAUTHORIZED or len(self._errored) >= _ERRORS_IN_A_ROW

    async def wait(self) -> int:
        """Returns once the agent is not in doubt, with the number of outages so far. Raises AgentDown."""
        if self._in_doubt:
            async with self._checking:
                if self._in_doubt and not self._down:
                    await self._wait_for_answer()
                if self._down:
                    raise AgentDown(self._down)
        return self._outages

    async def _wait_for_answer(self) -> None:
        now = asyncio.get_running_loop().time
        # An agent that has not answered yet is most likely set up wrongly, which no wait would mend.
        started, waits = now(), list(CHECK_WAITS) if self._answered else []
        while fault := await self._check():
            if not waits or fault.status == HTTPStatus.UNAUTHORIZED or now() - started > sum(CHECK_WAITS):
                what = "was unreachable" if fault.kind == "unreachable" else "kept giving errors"
                self._down = f"The agent {what}, even for a harmless test message. {fault.summary} {fault.detail}"
                return
            self.waiting_out = fault
            await asyncio.sleep(waits.pop(0))
        self._outages += self.waiting_out is not None
        self._answered, self._in_doubt, self.waiting_out = True, False, None
        self._errored.clear()
