"""Accounts, passwords, sessions, and links that work once."""

import re
import secrets
from datetime import timedelta
from functools import cache
from typing import Any, NamedTuple

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import ColumnElement, delete, select

from app.core.clock import now
from app.core.errors import InputError
from app.core.language import listed
from app.models import Membership, OneTimeLink, User, Workspace, db, delete_rows, lock
from app.models.accounts import SignIn
from app.models.base import digest, new_token
from app.models.tokens import ApiToken
from app.services.workspaces.preferences import first_workspace

SHORTEST_PASSWORD = 10
SESSION_LIFE = timedelta(days=14)
_LINK_LIFE = timedelta(days=1)
_TOKENS_NAMED = 5
_hasher = PasswordHasher()


class Credentials(NamedTuple):
    name: str
    email: str
    password_hash: str


def owner() -> User | None:
    return db.session.scalar(select(User).where(User.owns_instance))


def needs_setup() -> bool:
    user = owner()
    return user is None or user.password_hash is None


def ensure_owner() -> User:
    """The instance's owner, without a password at first if there is none yet."""
    workspace = lock(Workspace, first_workspace().id)
    if user := owner():
        return user
    user = User(name="The owner", owns_instance=True)
    db.session.add(Membership(user=user, workspace=workspace, role="owner"))
    db.session.flush()
    return user


def user_with(email: str) -> User | None:
    return db.session.scalar(select(User).where(User.email == email.strip().lower()))


def memberships_of(user_id: int) -> list[Membership]:
    return list(db.session.scalars(select(Membership).filter_by(user_id=user_id).order_by(Membership.id)))


def checked_user_name(name: str) -> str:
    if not 0 < len(name := " ".join(name.split())) <= 200:
        raise InputError("Enter your name. Reports show it as the person who authorised a test.", "name")
    return name


def checked_credentials(name: str, email: str, password: str) -> Credentials:
    return Credentials(checked_user_name(name), _checked_email(email, "email"), hash_password(password))


def _checked_email(email: str, field: str) -> str:
    if not re.fullmatch(r"[^@\s]{1,100}@[^@\s]{1,200}", email := email.strip().lower()):
        raise InputError("Enter an email address, such as you@example.com. You will sign in with it.", field)
    return email


def hash_password(password: str) -> str:
    """Slow on purpose, so call it before any write."""
    if len(password) < SHORTEST_PASSWORD:
        raise InputError(f"Choose a password of at least {SHORTEST_PASSWORD} characters.", "password")
    return _hasher.hash(password)


def set_credentials(user: User, credentials: Credentials) -> None:
    _set_email(user, credentials.email, "email")
    user.name = credentials.name
    db.session.add(user)
    set_password(user, credentials.password_hash)


def change_email(user: User, email: str, password: str) -> None:
    email = _checked_email(email, "new_email")
    _require_password(user, password, "confirm_password")
    _set_email(user, email, "new_email")


def _set_email(user: User, email: str, field: str) -> None:
    # Accounts belong to the instance, which the first workspace stands for.
    lock(Workspace, first_workspace().id)
    if user_with(email) not in (None, user):
        raise InputError("That email address has an account already. Sign in with it, or use another.", field)
    user.email = email


def set_password(user: User, password_hash: str) -> None:
    """Whoever knew the old password, or holds a reset link, is shut out with it."""
    user.password_hash = password_hash
    db.session.flush()
    delete_rows(OneTimeLink, user_id=user.id)
    # Whoever had the account could have made an API token with it.
    db.session.execute(delete(ApiToken).where(_made_by(user)))
    delete_rows(SignIn, user_id=user.id)


def tokens_at_stake(user: User) -> str:
    """The API tokens that a new password revokes, in words. Empty if there are none."""
    names = [f"“{name}”" for name in db.session.scalars(select(ApiToken.name).where(_made_by(user)))]
    if len(names) > _TOKENS_NAMED:
        return f"your {len(names)} API tokens"
    return f"the API {'token' if len(names) == 1 else 'tokens'} {listed(names)}" if names else ""


def _made_by(user: User) -> ColumnElement[bool]:
    return ApiToken.membership_id.in_(select(Membership.id).filter_by(user_id=user.id))


def change_password(user: User, current: str, password: str) -> None:
    _require_password(user, current, "current_password")
    set_password(user, hash_password(password))


def _require_password(user: User, password: str, field: str) -> None:
    if not _matches(user, password):
        raise InputError("That is not your current password. Type it again.", field)


def authenticate(email: str, password: str) -> User:
    user = user_with(email)
    if not _matches(user, password) or user is None:
        raise InputError("That email address and password do not match an account. Check both and try again.")
    return user


def _matches(user: User | None, password: str) -> bool:
    try:
        # An unknown address takes as long as a wrong password, so that timing does not tell them apart.
        return _hasher.verify((user and user.password_hash) or _decoy_hash(), password)
    except VerificationError:
        return False


@cache
def _decoy_hash() -> str:
    return _hasher.hash(secrets.token_hex())


def start_session(user: User) -> str:
    """The token for the browser's cookie."""
    token = new_token()
    db.session.add(SignIn(token_sha256=digest(token), user_id=user.id, expires_at=now() + SESSION_LIFE))
    return token


def session_user(token: str) -> User | None:
    valid = SignIn.token_sha256 == digest(token), SignIn.expires_at > now()
    return db.session.scalar(select(User).join(SignIn).where(*valid))


def end_session(token: str) -> None:
    delete_rows(SignIn, token_sha256=digest(token))


def issue_link(purpose: str, user_id: int | None = None, **columns: Any) -> str:
    """The token of a one-time link. It replaces any earlier one for the same purpose and account."""
    first = lock(Workspace, first_workspace().id)
    delete_rows(OneTimeLink, purpose=purpose, user_id=user_id)
    return add_link(purpose, _LINK_LIFE, user_id=user_id, **{"workspace_id": first.id} | columns)


def add_link(purpose: str, life: timedelta, **columns: Any) -> str:
    token = new_token()
    db.session.add(OneTimeLink(purpose=purpose, token_sha256=digest(token), expires_at=now() + life, **columns))
    return token


def find_link(purpose: str, token: str) -> OneTimeLink | None:
    valid = OneTimeLink.purpose == purpose, OneTimeLink.token_sha256 == digest(token), OneTimeLink.expires_at > now()
    return db.session.scalar(select(OneTimeLink).where(*valid))


def spend_link(link_id: int) -> None:
    """Raises InputError if someone else has just used it."""
    if db.session.scalar(delete(OneTimeLink).filter_by(id=link_id).returning(OneTimeLink.id)) is None:
        raise InputError("This link has just been used or withdrawn. Ask for a new one.")
