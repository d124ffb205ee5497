import hashlib
import json
import secrets
from datetime import UTC, datetime
from typing import Any, TypeVar

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import JSON, DateTime, ForeignKey, MetaData, Select, Table, Text, TypeDecorator, delete, select
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, registry

from app.core.clock import now
from app.core.records import Record
from app.core.schema import Schema
from app.models.keys import keys


class Moment(TypeDecorator[datetime]):
    """Always UTC, also on SQLite, which keeps no time zone."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Any) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Any) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Encrypted(TypeDecorator[Any]):
    """A value that holds credentials: an instance of `schema`, or plain JSON data without one."""

    impl = Text
    cache_ok = True

    def __init__(self, schema: type[Schema] | None = None) -> None:
        super().__init__()
        self.schema = schema

    def process_bind_param(self, value: Any, dialect: Any) -> str | None:
        if value is None:
            return None
        return keys().credentials.encrypt(json.dumps(value.plain() if self.schema else value).encode()).decode()

    def process_result_value(self, value: str | None, dialect: Any) -> Any:
        if value is None:
            return None
        data = json.loads(keys().credentials.decrypt(value))
        return self.schema.model_validate(data) if self.schema else data


class Typed(TypeDecorator[Any]):
    """A record, stored as JSON."""

    impl = JSON(none_as_null=True)
    cache_ok = True

    def __init__(self, record: type[Record]) -> None:
        super().__init__()
        self.record = record

    def process_bind_param(self, value: Any, dialect: Any) -> Any:
        return value and value.plain()

    def process_result_value(self, value: Any, dialect: Any) -> Any:
        return None if value is None else self.record.model_validate(value)


class Base(DeclarativeBase):
    # Named constraints can be altered by later migrations, on SQLite too.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    registry = registry(metadata=metadata, type_annotation_map={datetime: Moment, str: Text})


class Owned(Base):
    """A row of one workspace."""

    __abstract__ = True

    @classmethod
    def __table_cls__(cls, *arguments: Any, **options: Any) -> Table:
        # SQLite would give a deleted row's id to the next, and a page left open would then act on the wrong row.
        return Table(*arguments, sqlite_autoincrement=True, **options)

    id: Mapped[int] = mapped_column(primary_key=True, sort_order=-3)
    workspace_id: Mapped[int] = mapped_column(ForeignKey("workspaces.id"), index=True, sort_order=-2)
    created_at: Mapped[datetime] = mapped_column(default=now, sort_order=-1)


OwnedRow = TypeVar("OwnedRow", bound=Owned)


def newest_first(table: type[OwnedRow], **equal: Any) -> Select[OwnedRow]:
    return select(table).filter_by(**equal).order_by(table.id.desc())


def delete_rows(table: type[Base], **equal: Any) -> None:
    """It is no error if someone else has just deleted them."""
    db.session.execute(delete(table).filter_by(**equal))


def new_token() -> str:
    """For a link or a cookie: 32 characters, the shortest that the log masks in a path."""
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    """What is stored of a token, so that a copy of the database opens nothing."""
    return hashlib.sha256(token.encode()).hexdigest()


db = SQLAlchemy(metadata=Base.metadata, session_options={"expire_on_commit": False})
