import secrets
from datetime import datetime

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.core.clock import now
from app.models.base import Base, Owned

ROLES = ("viewer", "member", "admin", "owner")


class Workspace(Base):
    __tablename__ = "workspaces"

    id: Mapped[int] = mapped_column(primary_key=True)
    created_at: Mapped[datetime] = mapped_column(default=now)
    name: Mapped[str] = mapped_column(default="")
    logo: Mapped[bytes | None] = mapped_column(deferred=True)
    link_days: Mapped[int] = mapped_column(default=30)


class User(Base):
    __tablename__ = "users"

    id: Mapped[int] = mapped_column(primary_key=True)
    created_at: Mapped[datetime] = mapped_column(default=now)
    name: Mapped[str]
    # The owner that the demo creates has neither until they finish their account.
    email: Mapped[str | None] = mapped_column(unique=True)
    password_hash: Mapped[str | None]
    # Sessions carry this and not the id, so that replacing it ends them all.
    session_key: Mapped[str] = mapped_column(unique=True, default=lambda: secrets.token_urlsafe(24))
    owns_instance: Mapped[bool] = mapped_column(default=False)


class Membership(Owned):
    __tablename__ = "memberships"
    __table_args__ = (UniqueConstraint("user_id", "workspace_id"),)

    user_id: Mapped[int] = mapped_column(ForeignKey("users.id"))
    role: Mapped[str]

    user: Mapped[User] = relationship(lazy="joined")
    workspace: Mapped[Workspace] = relationship(lazy="joined")

    def at_least(self, role: str) -> bool:
        return ROLES.index(self.role) >= ROLES.index(role)


class Ticket(Owned):
    """A link that works once."""

    __tablename__ = "tickets"

    purpose: Mapped[str]
    token_sha256: Mapped[str] = mapped_column(unique=True)
    expires_at: Mapped[datetime]


class AllowedHost(Owned):
    """A loopback or private `host:port` that the instance's owner lets this workspace call."""

    __tablename__ = "allowed_hosts"
    __table_args__ = (UniqueConstraint("workspace_id", "host"),)

    host: Mapped[str]
