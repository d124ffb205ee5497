"""The seal: canonical bytes, their fingerprint, and a signature."""

import base64
import hashlib
from typing import Any

import rfc8785
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey


def canonical(document: Any) -> bytes:
    return rfc8785.dumps(document)


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Signer:
    """This installation's Ed25519 key."""

    def __init__(self, seed: bytes) -> None:
        self._key = Ed25519PrivateKey.from_private_bytes(seed)
        self.public_key = self._key.public_key().public_bytes_raw()
        self.fingerprint = fingerprint(self.public_key)

    def sign(self, sealed: bytes) -> bytes:
        """The bytes of `report.json.sig`."""
        return canonical(
            {
                "algorithm": "Ed25519",
                "fingerprint": fingerprint(sealed),
                "public_key": base64.b64encode(self.public_key).decode(),
                "signature": base64.b64encode(self._key.sign(sealed)).decode(),
            }
        )
