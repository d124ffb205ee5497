"""The seal: canonical bytes, their fingerprint, and a signature."""

import base64
import hashlib
import re
from typing import Any

import rfc8785
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from app.core.text import fold

# With what comes along when one is copied from a report or from the output of sha256sum.
_PASTED = re.compile(r"(?:sha-?256:?)?([0-9a-f]{64})(?:\*?report.*)?")


def canonical(document: Any) -> bytes:
    return rfc8785.dumps(document)


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def pasted_fingerprint(text: str) -> str | None:
    """In any case and with any spacing. None if the text is not a fingerprint."""
    found = _PASTED.fullmatch(fold(text[:1000]).replace(" ", ""))
    return found[1] if found else None


class Signer:
    """This installation's Ed25519 key."""

    def __init__(self, seed: bytes) -> None:
        self._key = Ed25519PrivateKey.from_private_bytes(seed)
        self.public_key = self._key.public_key().public_bytes_raw()
        self.fingerprint = fingerprint(self.public_key)

    def signature_of(self, data: bytes) -> bytes:
        return self._key.sign(data)

    def sign(self, sealed: bytes) -> bytes:
        """The bytes of `report.json.sig`."""
        return canonical(
            {
                "algorithm": "Ed25519",
                "fingerprint": fingerprint(sealed),
                "public_key": base64.b64encode(self.public_key).decode(),
                "signature": base64.b64encode(self.signature_of(sealed)).decode(),
            }
        )
