"""The signature of a PDF as a whole: one comment line, which signs every other byte of the file.

It stands just before the last three lines. There it moves no object, and the file is still PDF/A.
"""

import re

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from app.core.reports.seal import Signer, fingerprint
from app.reports.loading import Changed

MARK = b"\n%Proofdesk-Signature "
# A signed PDF names this as its creator, which an unsigned one never did.
CREATOR = "Proofdesk"

# Nothing may vary in how the line is written or where it stands, since the signature cannot cover that.
_AFTER_MARK = re.compile(rb"([0-9a-f]{64}) ([0-9a-f]{128})(\nstartxref\n[0-9]+\n%%EOF\n)")


def signed_pdf(pdf: bytes, signer: Signer) -> bytes:
    at = pdf.rindex(b"\nstartxref\n")
    return pdf[:at] + MARK + f"{signer.public_key.hex()} {signer.signature_of(pdf).hex()}".encode() + pdf[at:]


def pdf_signer(pdf: bytes) -> str | None:
    """The fingerprint of the key that signed it, or None if it has no such line. Raises Changed."""
    before, mark, after = pdf.rpartition(MARK)
    if not mark:
        return None
    try:
        if not (found := _AFTER_MARK.fullmatch(after)):
            raise InvalidSignature
        key, signature = (bytes.fromhex(each.decode()) for each in found.group(1, 2))
        Ed25519PublicKey.from_public_bytes(key).verify(signature, before + found[3])
    except InvalidSignature:
        raise Changed(
            "This PDF is not the file that was signed. Even saving it again from a PDF reader changes it. Ask for a "
            "fresh copy."
        ) from None
    return fingerprint(key)
