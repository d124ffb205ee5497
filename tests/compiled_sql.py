"""Each test has a database engine of its own, and would spend a third of its time compiling the same SQL again."""

from sqlalchemy import Engine, event
from sqlalchemy.engine.default import DefaultDialect


def share_between_engines():
    compiled = {}
    event.listen(Engine, "engine_connect", lambda connection: connection.execution_options(compiled_cache=compiled))
    # A statement's key in the cache holds the engine's dialect, and those of one kind compile alike.
    DefaultDialect.__eq__ = lambda self, other: type(self) is type(other)
    DefaultDialect.__hash__ = lambda self: hash(type(self))
