"""A report at its private link, and its downloads."""

import json
from typing import NoReturn

from flask import Blueprint, Response, abort, request

from app.core.seal import fingerprint
from app.models import Link
from app.reports.page import Outside, closed_page, report_page
from app.services.links import find_link, is_open, is_superseded
from app.web.access import public
from app.web.downloads import FILE_NAME, attachment

bp = Blueprint("reports", __name__, url_prefix="/r/<token>")


@bp.get("")
@public
def show(token: str) -> str:
    link = _open_link(token)
    report, root = link.report, request.script_root
    address = f"{root}/r/{token}"
    return report_page(
        json.loads(report.body), report.sha256, address, link.expires_at, root, Outside(is_superseded(report))
    )


@bp.get(f"/{FILE_NAME}")
@public
def download(token: str, name: str) -> Response:
    return attachment(_open_link(token).report, name)


@bp.after_request
def keep_private(response: Response) -> Response:
    response.headers.update(
        {"Cache-Control": "no-store", "X-Robots-Tag": "noindex, nofollow, noarchive", "Referrer-Policy": "no-referrer"}
    )
    return response


def _open_link(token: str) -> Link:
    link = find_link(token)
    if link is None:
        _refuse(404, "No report here", "Check that the link was copied whole, or ask its sender for a new one.")
    if link.withdrawn_at:
        _refuse(410, "This report was withdrawn", "Its sender has stopped sharing it. Ask them what replaces it.")
    if not is_open(link):
        _refuse(410, "This link has expired", "The report still exists. Ask its sender for a new link.")
    if fingerprint(link.report.body) != link.report.sha256:
        _refuse(
            409,
            "This report cannot be shown",
            "The stored copy no longer matches its seal. Tell its sender, who can restore it from a backup.",
        )
    return link


def _refuse(status: int, title: str, advice: str) -> NoReturn:
    abort(Response(closed_page(title, advice, request.script_root), status))
