"""The owner's account, passwords, and links that work once."""

import re
import secrets
from datetime import timedelta
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import delete, select

from app.core.clock import now
from app.core.errors import InputError
from app.models import Membership, Ticket, User, db
from app.models.base import digest
from app.services.workspaces import first_workspace

SHORTEST_PASSWORD = 10
_TICKET_LIFE = timedelta(days=1)
_hasher = PasswordHasher()


def owner() -> User | None:
    return db.session.scalar(select(User).where(User.owns_instance))


def needs_setup() -> bool:
    user = owner()
    return user is None or user.password_hash is None


def ensure_owner() -> User:
    """The instance's owner, without a password at first if there is none yet."""
    if user := owner():
        return user
    user = User(name="The owner", owns_instance=True)
    db.session.add(Membership(user=user, workspace=first_workspace(), role="owner"))
    db.session.flush()
    return user


def set_credentials(user: User, name: str, email: str, password: str) -> None:
    name, email = name.strip(), email.strip().lower()
    if not 0 < len(name) <= 200:
        raise InputError("Enter your name. Reports show it as the person who authorised a test.", "name")
    if not re.fullmatch(r"[^@\s]{1,100}@[^@\s]{1,200}", email):
        raise InputError("Enter an email address, such as you@example.com. You will sign in with it.", "email")
    if len(password) < SHORTEST_PASSWORD:
        raise InputError(f"Choose a password of at least {SHORTEST_PASSWORD} characters.", "password")
    user.name, user.email, user.password_hash = name, email, _hasher.hash(password)
    db.session.commit()


def authenticate(email: str, password: str) -> User:
    user = db.session.scalar(select(User).where(User.email == email.strip().lower()))
    try:
        # An unknown address takes as long as a wrong password, so that timing does not tell them apart.
        _hasher.verify((user and user.password_hash) or _decoy_hash(), password)
    except VerificationError:
        user = None
    if user is None:
        raise InputError("That email address and password do not match an account. Check both and try again.")
    return user


@cache
def _decoy_hash() -> str:
    return _hasher.hash(secrets.token_hex())


def issue_ticket(purpose: str) -> str:
    """The token of a one-time link. It replaces any earlier one for the same purpose."""
    token, workspace = secrets.token_urlsafe(24), first_workspace()
    db.session.execute(delete(Ticket).where(Ticket.purpose == purpose))
    db.session.add(
        Ticket(workspace_id=workspace.id, purpose=purpose, token_sha256=digest(token), expires_at=now() + _TICKET_LIFE)
    )
    db.session.commit()
    return token


def find_ticket(purpose: str, token: str) -> Ticket | None:
    valid = Ticket.purpose == purpose, Ticket.token_sha256 == digest(token), Ticket.expires_at > now()
    return db.session.scalar(select(Ticket).where(*valid))


def spend_ticket(ticket: Ticket) -> bool:
    """False if someone else spent it first. It stays unspent unless the caller commits."""
    return db.session.scalar(delete(Ticket).where(Ticket.id == ticket.id).returning(Ticket.id)) is not None
