"""Reads the copies of a report that people keep, and the key that they expect to have signed it."""

import base64
import io
import json
import logging
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from cryptography.hazmat.primitives.serialization import load_pem_public_key
from pypdf import PdfReader

from app.core.errors import InputError
from app.core.reports.seal import fingerprint, pasted_fingerprint
from app.reports.loading import Changed, Unreadable, Verified, load_report
from app.reports.pdf_signature import CREATOR, MARK, pdf_signer

# Well above the report of the largest suite.
COPY_BYTES = 200_000_000
_UNSIGNED = (
    "This PDF lacks the signature that it was issued with, so it was changed, saved again by another program, or made "
    "by someone else. Ask for a fresh copy."
)

# Its notes on repairing a PDF say nothing about the seal.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)


class NoReport(Unreadable):
    """Some other file, such as a folder of reports may well hold."""


class Copy(NamedTuple):
    sealed: Verified
    # Of a PDF, what was checked: all of it, or only its attachments.
    pdf: Literal["whole", "attachments"] | None = None


def check_copy(path: Path, trusted: Collection[str]) -> Copy:
    """A report.json with the signature that lies beside it, or a PDF. Raises NotVerified."""
    data = _read(path)
    # A folder's other files are skipped. One that is named like a report may be a forgery, and is not.
    no_report = Unreadable if path.stem.lower().startswith("report") else NoReport
    # A PDF's first bytes may be the ones that were changed.
    if data.startswith(b"%PDF") or MARK in data:
        return _check_pdf(data, trusted, no_report)
    if (beside := Path(f"{path}.sig")).exists():
        return Copy(load_report(data, _read(beside), trusted))
    # Without its NULs, UTF-16 reads as ASCII.
    if b'"inputs_sha256"' not in data.replace(b"\0", b""):
        raise no_report("It is not a sealed report. Give a report.json, a report's PDF, or a folder of them.")
    return Copy(load_report(data, None, trusted))


def timestamp_beside(path: Path) -> bytes | None:
    """That of report.json and of report.pdf is report.json.tsr."""
    beside = path.with_suffix(".json.tsr")
    return _read(beside) if beside.exists() else None


def files_in(folder: Path) -> list[Path]:
    """Those that could be reports, at any depth."""
    return sorted(path for path in folder.rglob("*") if path.suffix.lower() in (".json", ".pdf") and path.is_file())


def key_fingerprint(given: str) -> str:
    """Of a key given by its fingerprint, in base64, or as the path of a PEM file."""
    if pasted := pasted_fingerprint(given):
        return pasted
    with suppress(ValueError):
        raw = base64.b64decode(given, validate=True)
        return fingerprint(Ed25519PublicKey.from_public_bytes(raw).public_bytes_raw())
    with suppress(ValueError, Unreadable, UnsupportedAlgorithm):
        if isinstance(key := load_pem_public_key(_read(Path(given))), Ed25519PublicKey):
            return fingerprint(key.public_bytes_raw())
    raise InputError(
        "--key takes a key's 64-character fingerprint, an Ed25519 public key in base64, or a PEM file that holds one. "
        "The issuer's seal check page shows the fingerprint."
    )


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(COPY_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"Cannot read {path.name}: {error.strerror}. Check the path.") from error
    if len(data) > COPY_BYTES:
        raise Unreadable(f"{path.name} is larger than {COPY_BYTES // 1_000_000} MB, which no report is.")
    return data


def _check_pdf(pdf: bytes, trusted: Collection[str], no_report: type[Unreadable]) -> Copy:
    # 1. If it is signed, every byte is as it was then.
    signer = pdf_signer(pdf)

    # 2. It has one report attached, which holds.
    try:
        reader = PdfReader(io.BytesIO(pdf))
        attachments, creator = reader.attachments, reader.metadata and reader.metadata.creator
        bodies, signatures = (attachments.get(name, []) for name in ("report.json", "report.json.sig"))
    # A damaged PDF can make the parser raise nearly anything.
    except Exception as error:
        raise Unreadable("This PDF is damaged or locked. Download it again, or check report.json.") from error
    if not signer and creator == CREATOR:
        raise Changed(_UNSIGNED)
    if not bodies:
        raise no_report(
            "This PDF has no report.json attached; a printed copy never has. Download the report's own PDF."
        )
    if len(set(bodies)) > 1 or len(set(signatures)) > 1:
        raise Changed("This PDF has two different attachments of the same name. Ask for a fresh copy.")
    sealed = load_report(bodies[0], signatures[0] if signatures else None, trusted)

    # 3. The report's own key signed the PDF. Only format 1 ever had unsigned PDFs, and the format is inside the seal.
    if signer and signer != sealed.report.signer:
        raise Changed("This PDF was signed with another key than the report in it. Ask for a fresh copy.")
    if not signer and json.loads(sealed.body)["format"] > 1:
        raise Changed(_UNSIGNED)
    return Copy(sealed, "whole" if signer else "attachments")
