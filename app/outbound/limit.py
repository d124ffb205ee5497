import asyncio
import time
from collections import deque


class Limit:
    """So many at once, first come first served. It halves when the other side is busy, and then creeps back."""

    def __init__(self, ceiling: int) -> None:
        self.ceiling = ceiling
        self._allowed = float(ceiling)
        self._busy = 0
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._lowered_until = 0.0

    def lower(self, for_seconds: float) -> None:
        # All the requests in flight are turned away together, and that is one signal, not many.
        if time.monotonic() >= self._lowered_until:
            self._allowed = max(1.0, self._allowed / 2)
            self._lowered_until = time.monotonic() + for_seconds

    async def __aenter__(self) -> None:
        if not self._waiting and self._has_room():
            self._busy += 1
            return
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        self._admit()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                await self.__aexit__()
            raise

    async def __aexit__(self, *_: object) -> None:
        self._busy -= 1
        if self._allowed < self.ceiling and time.monotonic() >= self._lowered_until:
            self._allowed += 1 / self._allowed
        self._admit()

    def _has_room(self) -> bool:
        return self._busy < min(int(self._allowed), self.ceiling)

    def _admit(self) -> None:
        while self._waiting and self._has_room():
            turn = self._waiting.popleft()
            if not turn.cancelled():
                self._busy += 1
                turn.set_result(None)
