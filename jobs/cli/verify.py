import sys
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from app.core.clock import stamp
from app.core.errors import InputError
from app.core.reports.document import SealedReport
from app.core.reports.parts import Parts
from app.core.scorecards import scorecard_named
from app.core.text import count
from app.models.keys import Keys
from app.reports.chain import Place, chains
from app.reports.copies import Copy, NoReport, check_copy, files_in, key_fingerprint, timestamp_beside
from app.reports.loading import Changed, NotVerified, UnknownSigner
from app.settings import Settings
from jobs.cli import say

if TYPE_CHECKING:
    from app.reports.timestamps import Stamped

CHANGED, UNREADABLE, UNKNOWN_SIGNER = 1, 2, 3

_PAGES_UNCHECKED = (
    "The visible pages were not checked, only the attached report.json: like those from earlier versions of "
    "Proofdesk, this PDF is not signed as a whole."
)
_WHOLE_PDF = "Every byte of this PDF, its pages included, is as it was signed."
_STAMP_PROVES = (
    "The timestamp proves that the report existed, with exactly this report.json, by that time. It does not date a "
    "PDF's pages or vouch for the test. Whether the authority's certificate was revoked is not checked offline."
)
_STAMP_UNTRUSTED = (
    "The timestamp fits this report, but does not prove its time: anyone can make one, under any name. To check who "
    "did, get the authority's root certificate from the authority itself, and pass it with --authority."
)
_OFFLINE = "Only the issuer's seal check can tell whether a report was withdrawn, superseded or erased."


class _NotStamped(NotVerified):
    """--authority asks for a timestamp that the report does not have."""


@click.command("verify")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--key",
    "keys",
    multiple=True,
    metavar="KEY",
    help="A signer to trust besides this installation: a key fingerprint, a base64 public key or a PEM file.",
)
@click.option(
    "--authority",
    "authorities",
    multiple=True,
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A timestamp authority to trust, by its root certificate. Each report must then have a timestamp from one.",
)
def command(file: Path, keys: tuple[str, ...], authorities: tuple[Path, ...]) -> None:
    """Check a report offline: a report.json, a PDF, or a folder of them. A report.json.tsr beside it is checked too.

    Exits 0 if it holds and its signer is trusted; 1 if it was changed, or a folder's chain has a gap or a fork; 2 if
    it cannot be read as a report; 3 if its signer is unknown, or its signature or a required timestamp is missing.
    """
    trusted = {key_fingerprint(key) for key in keys}
    # On a client's computer there is no installation, and none is made.
    with suppress(OSError):
        trusted.add(Keys(Settings().folder).signer.fingerprint)
    roots = []
    if authorities:
        from app.reports.timestamps import certificates_in

        roots = [root for path in authorities for root in certificates_in(path)]
    sys.exit((_check_folder if file.is_dir() else _check_file)(file, trusted, roots))


def _checked(path: Path, trusted: Collection[str], roots: Sequence[Any]) -> tuple[Copy, "Stamped | None"]:
    copy, reply = check_copy(path, trusted), timestamp_beside(path)
    if reply is None:
        if roots:
            raise _NotStamped(f"The report holds, but has no timestamp beside it, named {path.stem}.json.tsr.")
        return copy, None
    from app.reports.timestamps import check_timestamp

    stamped = check_timestamp(reply, copy.sealed.body, roots)
    if roots and not stamped.trusted:
        raise _NotStamped(
            f"The report holds, but no certificate given with --authority vouches for “{stamped.authority}” as a "
            "timestamp authority at that time."
        )
    return copy, stamped


def _check_file(path: Path, trusted: Collection[str], roots: Sequence[Any]) -> int:
    try:
        copy, stamped = _checked(path, trusted, roots)
    except NotVerified as failure:
        return _refuse(path, failure)
    parts, report, sha256 = copy.sealed.parts, copy.sealed.report, copy.sealed.sha256
    say(f"Verified: {path}", "green")
    figures = {
        "Client": report.client,
        "Agent": report.agent.name,
        "Suite": "; ".join(f"{part.suite.name}, version {part.suite.version}" for part in parts),
        "Result": _results(parts),
        "Scenarios": str(report.counts),
        "Sealed": f"{stamp(report.sealed_at)}, as number {report.chain_position} in its agent's chain",
        "Fingerprint": sha256,
        "Signing key": report.signer,
    }
    if report.audit_terms:
        del figures["Suite"], figures["Scenarios"]
    if stamped:
        figures["Timestamp"] = _stamp_in_words(stamped)
    for name, value in figures.items():
        say(f"  {name:13}{value}")
    if copy.pdf == "whole":
        say(_WHOLE_PDF)
    elif copy.pdf:
        say(f"{_PAGES_UNCHECKED} Compare its pages with the figures above, or download it again.", "yellow")
    if stamped:
        _explain_stamps(stamped.trusted)
    say(_OFFLINE)
    return 0


def _check_folder(folder: Path, trusted: Collection[str], roots: Sequence[Any]) -> int:
    places, failures, any_stamp = [], [], False
    for path in files_in(folder):
        try:
            copy, stamped = _checked(path, trusted, roots)
        except NoReport:
            say(f"Skipped: {path} holds no sealed report.")
        except NotVerified as failure:
            failures.append(_refuse(path, failure))
        else:
            places.append(Place.of(copy.sealed.report, copy.sealed.sha256))
            say(f"Verified: {path} (number {places[-1].position}, {_results(copy.sealed.parts)})", "green")
            if copy.pdf == "attachments":
                say(f"  {_PAGES_UNCHECKED}", "yellow")
            if stamped:
                say(f"  Timestamp: {_stamp_in_words(stamped)}")
                any_stamp = True
    if not places and not failures:
        raise InputError(
            f"{folder} holds no reports. Put each report.json, with its report.json.sig, or its PDF there."
        )
    for subject, last, breaks in chains(places):
        state = f"the chain has {count(len(breaks), 'break')}" if breaks else f"the chain is whole up to report {last}"
        say(f"{subject.client} · {subject.agent}: {state}.", "red" if breaks else "green")
        for sentence in breaks:
            say(f"  {sentence}")
            failures.append(CHANGED)
    if any_stamp:
        _explain_stamps(bool(roots))
    say(f"A chain cannot show whether later reports exist. {_OFFLINE}")
    return min(failures, default=0)


def _refuse(path: Path, failure: NotVerified) -> int:
    verdicts = {
        Changed: ("Changed", CHANGED),
        UnknownSigner: ("Unknown signer", UNKNOWN_SIGNER),
        _NotStamped: ("No trusted timestamp", UNKNOWN_SIGNER),
    }
    heading, code = verdicts.get(type(failure), ("Not checked", UNREADABLE))
    say(f"{heading}: {path}", "red")
    say(f"  {failure}")
    return code


def _results(parts: Parts) -> str:
    return "; ".join(f"{part.suite.short_name}: {_result(part)}" for part in parts) if parts[1:] else _result(parts[0])


def _stamp_in_words(stamped: "Stamped") -> str:
    return f"{stamp(stamped.at)}, {'by' if stamped.trusted else 'said to be by'} {stamped.authority}"


def _explain_stamps(trusted: bool) -> None:
    say(_STAMP_PROVES if trusted else _STAMP_UNTRUSTED, None if trusted else "yellow")


def _result(report: SealedReport) -> str:
    scorecard = scorecard_named(report.suite.scorecard)
    critical = len(report.critical_failures)
    remarks = {
        count(critical, "critical failure"): critical,
        "one reply to everything": report.same_reply,
        "test data": report.test_data,
        f"edition {report.edition}": report.edition > 1,
        "with evidence": report.evidence,
    }
    return ", ".join([f"{scorecard.label} {scorecard.one_line(report)}", *filter(remarks.get, remarks)])
