"""Downloads pages from one part of one site, several at once, within limits on redirects, bytes and time."""

import asyncio
import posixpath
import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self
from urllib.parse import urljoin

import httpx

from app.core import limits
from app.outbound.address import parse
from app.outbound.guard import Access
from app.outbound.http import HttpClient, NoReply, Reply

_AT_ONCE = 8
_PAGE_SECONDS = 20
_RETRIES = 2
_REDIRECTS = (301, 302, 303, 307, 308)
_TRACKING = re.compile(rb"(?:utm_\w+|fbclid|gclid)=")
_HEADERS = {"accept": "text/html, */*;q=0.8", "accept-encoding": "gzip"}
# These stand for the folder that they are in.
_FOLDER_FILE = re.compile(r"/(?:index\.\w+|[^/]*\.xml(?:\.gz)?|sitemap)$", re.IGNORECASE)
_PROGRESS_SECONDS = 0.5

# Told how many pages have come, of those asked for. It may raise, to stop the reading.
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class SiteArea:
    """The host of an address, and all that lies under its path."""

    address: str

    @property
    def path(self) -> str:
        return _FOLDER_FILE.sub("", parse(self.address).url.path).rstrip("/") + "/"

    def resolve(self, base: str, link: str) -> str | None:
        """The link in full, without its fragment or tracking. None if it leads outside."""
        own = parse(self.address).url
        try:
            url = httpx.URL(urljoin(base, link.strip()))
            if url.scheme not in ("http", "https") or url.userinfo or url.netloc != own.netloc:
                return None
            if not f"{posixpath.normpath(url.path).rstrip('/')}/".startswith(self.path):
                return None
            query = b"&".join(pair for pair in url.query.split(b"&") if not _TRACKING.match(pair))
            # Old links and sitemaps often say http for a site that has moved to https.
            scheme = "https" if own.scheme == "https" else url.scheme
            return str(url.copy_with(scheme=scheme, query=query or None, fragment=None))
        except (httpx.InvalidURL, ValueError):
            return None


class RedirectedAway(NamedTuple):
    to: str


class Download(NamedTuple):
    # Where it ended, after any redirects.
    url: str
    result: Reply | NoReply | RedirectedAway


class Downloader:
    """Its limits hold for all that it downloads together.

    It has an event loop of its own, since a run file is read before there is an engine.
    """

    def __init__(self, access: Access, progress: Progress) -> None:
        self._access, self._progress = access, progress
        self._downloads: list[asyncio.Task[Download]] = []
        self._reported = 0.0
        self._http = HttpClient(_no_fixture)
        self._runner = asyncio.Runner()
        self._slots = asyncio.Semaphore(_AT_ONCE)
        self._deadline = time.monotonic() + limits.HELP_CENTRE_SECONDS
        self._bytes = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._runner:
            for download in self._downloads:
                download.cancel()
            self._runner.run(self._http.close())

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def fetch(self, urls: Sequence[str], area: SiteArea) -> list[Download]:
        """In the order given."""
        downloads = [self._runner.get_loop().create_task(self._follow(url, area)) for url in urls]
        self._downloads += downloads
        while not all(each.done() for each in downloads):
            self.report_progress()
            self._runner.run(asyncio.wait(downloads, timeout=_PROGRESS_SECONDS))
        return [each.result() for each in downloads]

    def report_progress(self) -> None:
        if time.monotonic() - self._reported >= _PROGRESS_SECONDS:
            self._progress(sum(each.done() for each in self._downloads), len(self._downloads))
            self._reported = time.monotonic()

    async def _follow(self, url: str, area: SiteArea) -> Download:
        async with self._slots:
            for _ in range(limits.REDIRECTS + 1):
                try:
                    reply = await self._get(url)
                except NoReply as failure:
                    return Download(url, failure)
                if reply.status not in _REDIRECTS or not (location := reply.headers.get("location")):
                    return Download(url, reply)
                if not (target := area.resolve(url, location)):
                    return Download(url, RedirectedAway(location.partition("?")[0]))
                url = target
        return Download(url, NoReply("cut_off", f"Redirected more than {limits.REDIRECTS} times."))

    async def _get(self, url: str) -> Reply:
        retries = _RETRIES
        while True:
            if self.seconds_left <= 0:
                raise out_of_time()
            if self._bytes > limits.SOURCE_BYTES:
                raise NoReply("too_large", f"Reading stops after {limits.SOURCE_BYTES // 1_000_000} MB.")
            try:
                seconds = min(_PAGE_SECONDS, self.seconds_left)
                reply = await self._http.send("GET", url, _HEADERS, None, seconds, self._access)
            except NoReply as failure:
                self._bytes += limits.REPLY_BYTES if failure.cause == "too_large" else 0
                raise (failure if self.seconds_left > 0 else out_of_time()) from None
            self._bytes += len(reply.body)
            wait = 1 if reply.retry_after is None else reply.retry_after
            if reply.status != 429 or not retries or wait > self.seconds_left:
                return reply
            retries -= 1
            await asyncio.sleep(wait)


def out_of_time() -> NoReply:
    return NoReply("too_slow", f"Reading stops after {limits.HELP_CENTRE_SECONDS} seconds.")


async def _no_fixture() -> int:
    raise NoReply("no_connection", "The fixture has no help centre.")
