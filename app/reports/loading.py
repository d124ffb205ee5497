"""Loads a report, and checks it against its signature. Every failure is raised, so none can be overlooked."""

import base64
import json
from collections.abc import Collection
from typing import Any, NamedTuple

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from app.core.reports.document import FORMAT, SealedReport
from app.core.reports.parts import Parts, separated, together
from app.core.reports.seal import canonical, fingerprint
from app.core.scorecards import scorecard_named
from app.reports.upgrade import upgraded


class NotVerified(Exception):
    """The message says why, and what to try next."""


class Changed(NotVerified):
    """The report or its signature is not as it was sealed."""


class UnknownSigner(NotVerified):
    """No trusted key vouches for the report."""


class Unreadable(NotVerified):
    """It is not a report, or not one of a format that this version knows."""


class Verified(NamedTuple):
    # Of several suites, all of them together.
    report: SealedReport
    body: bytes
    signature: bytes
    sha256: str
    # One for each suite.
    parts: Parts


def load_report(copy: bytes, signature: bytes | None, trusted: Collection[str]) -> Verified:
    """The only way from bytes to a report. `trusted` holds key fingerprints.

    Withdrawal and later editions are outside the seal, and are not checked.
    """
    # 1. Someone has signed it.
    if signature is None:
        raise UnknownSigner("It has no signature, so nobody vouches for it. Put its report.json.sig beside it.")
    claimed, public_key, signed = _read_signature(signature)

    # 2. Its content is what that key signed.
    try:
        sealed = copy if fingerprint(copy) == claimed else sealed_bytes(copy)
    except ValueError as error:
        raise Changed(f"It {error}. Ask for a fresh copy.") from None
    if fingerprint(sealed) != claimed:
        raise Changed("Its content is not what was sealed, or the signature is another report's. Ask for a fresh copy.")
    try:
        public_key.verify(signed, sealed)
    except InvalidSignature:
        raise Changed("The signature was not made for this content. Ask for a fresh copy.") from None

    # 3. The key is trusted. Anyone can change a report and sign it again, so steps 1 and 2 alone prove nothing.
    signer = fingerprint(public_key.public_bytes_raw())
    if signer not in trusted:
        raise UnknownSigner(
            f"It is signed by a key that is not known here ({signer}). Anyone can sign a file, so get the key's "
            "fingerprint from the issuer, not from this report, and pass it with --key."
        )

    # 4. It is a report that this version can read, and it names that key as its own.
    report = together(parts := _parsed(sealed))
    if report.signer != signer:
        raise Changed("It was signed again, with another key than the one that it names. Ask for a fresh copy.")
    return Verified(report, sealed, signature, claimed, parts)


def _parsed(sealed: bytes) -> Parts:
    try:
        data = json.loads(sealed)
        if data["format"] not in range(1, FORMAT + 1):
            raise Unreadable("It is in a report format that this version does not know. Upgrade Proofdesk to check it.")
        first, *later = (
            scorecard_named(part["suite"]["scorecard"]).report_type.model_validate(upgraded(part))
            for part in separated(data)
        )
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise Unreadable("It is signed, but is not a Proofdesk report that this version can read.") from None
    return (first, *later)


def sealed_bytes(copy: bytes) -> bytes:
    """The bytes that were sealed, if an editor has done no more than lay the file out or encode it differently.

    Raises ValueError with the end of a sentence. app/static/verify.js reads a copy by the same rules.
    """
    try:
        return canonical(json.loads(copy, object_pairs_hook=_unique, parse_int=_whole, parse_float=_whole))
    except _Hidden:
        raise
    except (ValueError, RecursionError):
        raise ValueError("is not the valid JSON that a report is") from None


class _Hidden(ValueError):
    """Parsing drops all but the last of a repeated key and rounds numbers, so either could hide a change."""


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(members := dict(pairs)) < len(pairs):
        raise _Hidden("gives a key twice, which no sealed report does")
    return members


def _whole(written: str) -> int:
    if written == "-0" or not written.removeprefix("-").isdigit():
        raise _Hidden("writes a number as no sealed report does")
    return int(written)


def _read_signature(signature: bytes) -> tuple[str, Ed25519PublicKey, bytes]:
    try:
        fields = json.loads(sealed_bytes(signature))
        if fields["algorithm"] != "Ed25519":
            raise ValueError
        key, signed = (base64.b64decode(fields[name], validate=True) for name in ("public_key", "signature"))
        return fields["fingerprint"], Ed25519PublicKey.from_public_bytes(key), signed
    except (ValueError, TypeError, KeyError):
        raise Changed("Its signature file is damaged, or is not an Ed25519 one. Ask for a fresh copy.") from None
