"""Keeps one form from overwriting what another saved while it was open.

A form carries the revision of what it showed, as `based_on`. The service that saves it checks that under its lock.
"""

import hmac

from pydantic_core import to_json

from app.core.errors import InputError
from app.models.keys import keys


class SavedMeanwhile(InputError):
    """The form comes back with this `revision`, so that sending it again is a decision to replace that one."""

    def __init__(self, what_happened: str, revision: str) -> None:
        super().__init__(
            f"{what_happened} while you were editing. What you typed is still here, and is not saved yet. "
            "Saving again replaces that change with yours."
        )
        self.revision = revision


def revision_of(stored: object) -> str:
    """Keyed, because the value may hold a password that the person editing it may not read."""
    return hmac.digest(keys().revisions, to_json(stored), "sha256")[:16].hex()


def require_unchanged(based_on: str | None, stored: object, edited: object, name: str) -> None:
    """Saving what is already stored overwrites nothing, so a form that is sent twice is let through."""
    if based_on and stored != edited and based_on != (revision := revision_of(stored)):
        raise SavedMeanwhile(f"{name} was changed in another tab, or by someone else,", revision)
