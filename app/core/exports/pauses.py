"""Lets the server's other threads work while an export is read."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

_T = TypeVar("_T")
_SECONDS_BETWEEN, _SECONDS_OF_PAUSE = 0.002, 0.00001


def with_pauses(items: Iterable[_T]) -> Iterator[_T]:
    """Python makes a busy thread give way only if it has held the interpreter lock for 5 ms on end. One that reads a
    file drops the lock more often than that, and takes it back at once, so every page would wait until it was done.
    """
    due = 0.0
    for item in items:
        if time.monotonic() > due:
            time.sleep(_SECONDS_OF_PAUSE)
            due = time.monotonic() + _SECONDS_BETWEEN
        yield item
