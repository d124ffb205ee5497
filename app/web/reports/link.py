"""A report at its private link, and its files, rendered once for the link, the directory and the API alike."""

import threading
from collections.abc import Callable
from datetime import datetime
from functools import lru_cache
from typing import NoReturn

from flask import Blueprint, Response, abort, g, request, url_for

from app.core.language import N_, in_language
from app.models import Link, Report
from app.models.base import digest
from app.reports.exports import DOWNLOADS, PDF, TIMESTAMP, export
from app.reports.page import closed_page, report_page
from app.services.reports.links import find_link, is_open
from app.services.reports.outside import outside_of
from app.services.reports.pdfs import stored_pdf
from app.services.reports.stored import BrokenSeal, language_of, open_report, was_erased
from app.web.access import public
from app.web.api import is_api_request
from app.web.api.errors import Refusal
from app.web.reports.pdf_download import drawn_pdf

bp = Blueprint("reports", __name__, url_prefix="/r/<token>")

# The last part of a download's route.
FILE_NAME = f"<any({', '.join(map(repr, DOWNLOADS))}):name>"


@bp.get("")
@public
def show(token: str) -> str:
    link = _open_link(token)
    return shown(link.report, url_for(".show", token=token), link.expires_at)


@bp.get(f"/{FILE_NAME}")
@public
def download(token: str, name: str) -> Response:
    return attachment(lambda: _open_link(token).report, name)


@bp.after_request
def keep_private(response: Response) -> Response:
    response.headers.update(
        {"Cache-Control": "no-store", "X-Robots-Tag": "noindex, nofollow, noarchive", "Referrer-Policy": "no-referrer"}
    )
    return response


def _open_link(token: str) -> Link:
    link = find_link(token)
    if link is None and was_erased(token_sha256=digest(token)):
        refuse(410, "This report was erased", "Its sender has erased it for good. Ask them what replaces it.")
    if link is None:
        refuse(404, "No report here", "Check that the link was copied whole, or ask its sender for a new one.")
    g.report = link.report
    if link.withdrawn_at:
        refuse(
            410, N_("This report was withdrawn"), N_("Its sender has stopped sharing it. Ask them what replaces it.")
        )
    if not is_open(link):
        refuse(410, N_("This link has expired"), N_("The report still exists. Ask its sender for a new link."))
    return link


def shown(report: Report, address: str, expires_at: datetime) -> str:
    sealed = open_report(report)
    with in_language(sealed.report.language):
        return report_page(sealed, address, expires_at, request.script_root, outside_of(report, sealed.report))


@bp.errorhandler(BrokenSeal)
def broken_seal(_: BrokenSeal) -> Response:
    advice = N_("The stored copy no longer matches its seal. Tell its sender, who can restore it from a backup.")
    return _closed(409, N_("This report cannot be shown"), advice)


def refuse(status: int, title: str, advice: str) -> NoReturn:
    abort(_closed(status, title, advice))


def _closed(status: int, title: str, advice: str, back: str = "") -> Response:
    language = language_of(g.report) if "report" in g else "en"
    return Response(closed_page(title, advice, request.script_root, back, language), status)


def attachment(find: Callable[[], Report], name: str) -> Response:
    """`find` raises unless the report may be given. Raises BrokenSeal."""
    sealed = open_report(report := find())
    if name == PDF:
        contents = stored_pdf(report) or drawn_pdf(find)
    elif name == TIMESTAMP:
        contents = report.timestamp_reply or _refuse_timestamp(report)
    else:
        download = _Download(name, sealed.sha256)
        # A second click waits for the first, and is served the same bytes.
        with download.rendering:
            contents = download.contents = download.contents or export(name, sealed)
    disposition = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(contents, mimetype=DOWNLOADS[name], headers=disposition)


def _refuse_timestamp(report: Report) -> NoReturn:
    if report.timestamp:
        advice = N_("The timestamp authority has not given this report its timestamp yet. Try again later.")
    else:
        advice = N_("No timestamp authority was set when this report was sealed.")
    if is_api_request():
        raise Refusal(404, "no_timestamp", advice)
    abort(_closed(404, N_("No timestamp"), advice, request.path.rpartition("/")[0]))


@lru_cache(maxsize=16)
class _Download:
    def __init__(self, name: str, sha256: str) -> None:
        self.rendering, self.contents = threading.Lock(), b""
