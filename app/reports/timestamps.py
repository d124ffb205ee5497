"""RFC 3161: the query for a report's timestamp, and the check of a reply. Slow to import, so import it when needed."""

import asyncio
import hashlib
import logging
import warnings
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from asn1crypto import core, tsp, x509

from app.core.errors import InputError
from app.reports.loading import Changed

# pyHanko imports kinds of key that the cryptography package is retiring.
with warnings.catch_warnings(action="ignore"):
    from pyhanko.keys import load_certs_from_pemder_data
    from pyhanko.sign.validation.generic_cms import validate_tst_signed_data
    from pyhanko_certvalidator import ValidationContext

# It logs a traceback for each authority that is not trusted.
logging.getLogger("pyhanko").setLevel(logging.CRITICAL)


class Stamped(NamedTuple):
    at: datetime
    # As its own certificate names it, which means nothing unless it is trusted.
    authority: str
    trusted: bool


def query_for(sha256: str) -> bytes:
    """It has no nonce: a reply is bound to the fingerprint, and nobody could ask about that before the seal."""
    imprint = {"hash_algorithm": {"algorithm": "sha256"}, "hashed_message": bytes.fromhex(sha256)}
    query: bytes = tsp.TimeStampReq({"version": 1, "message_imprint": imprint, "cert_req": True}).dump()
    return query


def refusal_in(reply: bytes) -> str | None:
    """The authority's words, if the reply is a refusal."""
    try:
        # Read alone, because asn1crypto rejects a whole reply that has no token.
        status = tsp.PKIStatusInfo.load(core.Sequence.load(reply).contents).native
    except (ValueError, TypeError, KeyError):
        return None
    if str(status["status"]).startswith("granted"):
        return None
    return " ".join(status["status_string"] or sorted(map(str, status["fail_info"] or [status["status"]])))


def check_timestamp(reply: bytes, sealed: bytes, roots: Sequence[x509.Certificate] = ()) -> Stamped:
    """Raises Changed unless it is a signed timestamp of `sealed`. It fetches nothing, so revocation is not checked."""
    try:
        signed = tsp.TimeStampResp.load(reply, strict=True)["time_stamp_token"]["content"]
        at = signed["encap_content_info"]["content"].parsed["gen_time"].native
        # As of that time, so that a stamp outlasts its authority's certificate.
        context = ValidationContext(trust_roots=list(roots), moment=at)
        status = asyncio.run(validate_tst_signed_data(signed, context, lambda name: hashlib.new(name, sealed).digest()))
        names = status["signing_cert"].subject.native
    # A damaged reply can make the parser raise nearly anything.
    except Exception:
        raise Changed("Its timestamp is damaged, or is not an RFC 3161 reply. Ask for a fresh copy.") from None
    if not (status["intact"] and status["valid"]):
        raise Changed("Its timestamp was changed, or is another report's. Ask for a fresh copy.")
    authority = names.get("common_name") or names.get("organization_name") or "an unnamed authority"
    return Stamped(at, str(authority), trusted=status["trust_problem_indic"] is None)


def certificates_in(path: Path) -> list[x509.Certificate]:
    try:
        certificates = list(load_certs_from_pemder_data(path.read_bytes()))
        # They are parsed only as they are read.
        if certificates and all(each.subject.native for each in certificates):
            return certificates
    except (OSError, ValueError, TypeError):
        pass
    raise InputError(
        f"No certificate can be read from {path}. --authority takes a PEM or DER file with the timestamp authority's "
        "root certificate."
    )
