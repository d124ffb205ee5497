import sys
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

import click

from app.core.clock import stamp
from app.core.errors import InputError
from app.core.reports.document import SealedReport
from app.core.scorecards import scorecard_named
from app.core.text import count
from app.models.keys import Keys
from app.reports.chain import Place, chains
from app.reports.copies import NoReport, files_in, key_fingerprint, read_copy
from app.reports.loading import Changed, NotVerified, UnknownSigner, load_report
from app.settings import Settings
from jobs.cli import say

CHANGED, UNREADABLE, UNKNOWN_SIGNER = 1, 2, 3

_PAGES_UNCHECKED = "A PDF's visible pages were not checked, only the report.json attached to it."
_OFFLINE = "Only the issuer's seal check can tell whether a report was withdrawn, superseded or erased."


@click.command("verify")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--key",
    "keys",
    multiple=True,
    metavar="KEY",
    help="A signer to trust besides this installation: a key fingerprint, a base64 public key or a PEM file.",
)
def command(file: Path, keys: tuple[str, ...]) -> None:
    """Check a report offline: a report.json, a PDF, or a folder of them.

    Exits 0 if it holds and its signer is trusted; 1 if it was changed, or a folder's chain has a gap or a fork; 2 if
    it cannot be read as a report; 3 if its signer is unknown or its signature is missing.
    """
    trusted = {key_fingerprint(key) for key in keys}
    # On a client's computer there is no installation, and none is made.
    with suppress(OSError):
        trusted.add(Keys(Settings().folder).signer.fingerprint)
    sys.exit(_check_folder(file, trusted) if file.is_dir() else _check_file(file, trusted))


def _check_file(path: Path, trusted: Collection[str]) -> int:
    try:
        copy = read_copy(path)
        report, _, _, sha256 = load_report(copy.body, copy.signature, trusted)
    except NotVerified as failure:
        return _refuse(path, failure)
    say(f"Verified: {path}", "green")
    figures = {
        "Client": report.client,
        "Agent": report.agent.name,
        "Suite": f"{report.suite.name}, version {report.suite.version}",
        "Result": _result(report),
        "Scenarios": str(report.counts),
        "Sealed": f"{stamp(report.sealed_at)}, as number {report.chain_position} in its agent's chain",
        "Fingerprint": sha256,
        "Signing key": report.signer,
    }
    for name, value in figures.items():
        say(f"  {name:13}{value}")
    if copy.from_pdf:
        say(f"{_PAGES_UNCHECKED} Compare them with the figures above.", "yellow")
    say(_OFFLINE)
    return 0


def _check_folder(folder: Path, trusted: Collection[str]) -> int:
    places, failures, any_pdf = [], [], False
    for path in files_in(folder):
        try:
            copy = read_copy(path)
            report, _, _, sha256 = load_report(copy.body, copy.signature, trusted)
        except NoReport:
            say(f"Skipped: {path} holds no sealed report.")
        except NotVerified as failure:
            failures.append(_refuse(path, failure))
        else:
            places.append(Place.of(report, sha256))
            any_pdf |= copy.from_pdf
            say(f"Verified: {path} (number {places[-1].position}, {_result(report)})", "green")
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
    if any_pdf:
        say(_PAGES_UNCHECKED, "yellow")
    say(f"A chain cannot show whether later reports exist. {_OFFLINE}")
    return min(failures, default=0)


def _refuse(path: Path, failure: NotVerified) -> int:
    verdicts = {Changed: ("Changed", CHANGED), UnknownSigner: ("Unknown signer", UNKNOWN_SIGNER)}
    heading, code = verdicts.get(type(failure), ("Not checked", UNREADABLE))
    say(f"{heading}: {path}", "red")
    say(f"  {failure}")
    return code


def _result(report: SealedReport) -> str:
    scorecard = scorecard_named(report.suite.scorecard)
    said = f"{scorecard.label} {scorecard.one_line(report)}" + (
        ", one reply to everything" if report.same_reply else ""
    )
    return f"{said}, test data" if report.test_data else said
