"""Reads a policy, or its reference material, from files, zips and addresses. Pages and run files both use it."""

from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from app.core.errors import InputError
from app.core.policies.archive import ZipReader, is_zip
from app.core.policies.policy_file import DOCUMENT_SUFFIXES, EmptyFile, read_policy_file
from app.core.policies.policy_text import TooLong
from app.core.policies.sections import Sections
from app.core.text import shorten
from app.outbound.address import valid_address
from app.outbound.download import Downloader, Progress, SiteArea
from app.outbound.guard import Access
from app.outbound.http import Reply

# Documents that may well hold rules, unlike a picture, so leaving one out makes the text incomplete.
_OTHER_DOCUMENTS = (".doc", ".rtf", ".odt", ".pages")


class SourceFile(NamedTuple):
    name: str
    data: bytes


def checked_address(address: str) -> str:
    try:
        return valid_address(address)
    except ValueError as error:
        # The advice for a password in an address is about agents.
        complaint = str(error).partition(". Give them")[0]
        raise InputError(f"The address “{shorten(address.rpartition('@')[2], 80)}” {complaint}.") from None


def read_sources(
    sources: Sequence[SourceFile | str], access: Access = frozenset(), progress: Progress = lambda done, total: None
) -> Sections:
    """In the order given. A string is a `checked_address`, and `access` the private hosts that may be reached.

    Raises InputError if one of them cannot be read at all. The caller must look at the result's `gaps`.
    """
    sections, zips = Sections(), ZipReader()
    for source in sources:
        if isinstance(source, str):
            _read_address(source, Downloader(access, progress), sections, zips)
        elif is_zip(source.data, source.name):
            _read_zip(source, sections, zips)
        else:
            _read_file(source, sections)
    return sections


def _read_address(address: str, downloader: Downloader, sections: Sections, zips: ZipReader) -> None:
    # The libraries that read web pages are slow to import.
    from app.services.policies.help_centre import HelpCentre

    with downloader:
        (first,) = downloader.fetch([address], SiteArea(address))
        name = PurePosixPath(first.url.partition("?")[0]).name
        if isinstance(first.result, Reply) and first.result.ok and is_zip(first.result.body, name):
            _read_zip(SourceFile(name, first.result.body), sections, zips)
        else:
            HelpCentre(address, downloader, sections).read(first)


def _read_zip(file: SourceFile, sections: Sections, zips: ZipReader) -> None:
    documents = 0
    for name, data in zips.files(file.data, file.name):
        if not name.lower().endswith(DOCUMENT_SUFFIXES + _OTHER_DOCUMENTS):
            sections.skip(name, "Not a Markdown, text, CSV, HTML, Word or PDF file.")
            continue
        documents += 1
        try:
            _read_file(SourceFile(name, data), sections)
        except TooLong:
            raise
        except InputError as error:
            sections.miss(name, str(error))
    if not documents:
        raise InputError(f"{file.name} holds no Markdown, text, CSV, HTML, Word or PDF file.")


def _read_file(file: SourceFile, sections: Sections) -> None:
    try:
        sections.add(file.name, read_policy_file(file.data, file.name))
    except EmptyFile as error:
        sections.skip(file.name, str(error))
