"""The installation's one secret, generated on first start, and the keys derived from it."""

import base64
import hmac
import os
import secrets
from pathlib import Path

from cryptography.fernet import Fernet
from flask import current_app

from app.core.reports.seal import Signer

KEY_FILE = "secret.key"


class Keys:
    def __init__(self, folder: Path) -> None:
        secret = (folder / KEY_FILE).read_bytes().strip()

        def derived(purpose: bytes) -> bytes:
            return hmac.digest(secret, purpose, "sha256")

        self.sessions = derived(b"sessions")
        self.credentials = Fernet(base64.urlsafe_b64encode(derived(b"credentials")))
        self.revisions = derived(b"revisions")
        self.signer = Signer(derived(b"signing"))


def generate_key(folder: Path) -> None:
    write_key(folder, secrets.token_hex(32).encode())


def write_key(folder: Path, secret: bytes) -> None:
    """Written atomically, and synced to disk before any database depends on it."""
    draft = folder / f"{KEY_FILE}.new"
    draft.touch(mode=0o600)
    with draft.open("wb") as file:
        file.write(secret)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(folder / KEY_FILE)


def keys() -> Keys:
    found: Keys = current_app.extensions["keys"]
    return found
