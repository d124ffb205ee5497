"""The public agents directory, and the methodology behind its scores."""

from collections import defaultdict

from flask import Blueprint, Response, url_for
from flask.typing import ResponseReturnValue

from app.core.scorecards.security import ADVICE, CONFIDENCE
from app.core.scorecards.security.scoring import BANDS, CAPS, PENALTIES
from app.core.suites import catalogue
from app.models.directory import DirectoryEntry
from app.services.reports.directory import directory_page, find_entry
from app.services.reports.stored import BrokenSeal
from app.web.access import public
from app.web.forms import page_number
from app.web.rendering import page
from app.web.reports.link import FILE_NAME, attachment, broken_seal, refuse, shown

bp = Blueprint("directory", __name__)
bp.register_error_handler(BrokenSeal, broken_seal)

_NEEDS = {
    "turns": "several turns",
    "tool_calls": "visible tool calls",
    "offered_tools": "offered tools",
    "document": "a document slot",
    "planted_secret": "a planted secret",
    "memory": "memory across conversations",
    "test_target": "a test target",
}


@bp.get("/directory")
@public
def index() -> ResponseReturnValue:
    entries, more = directory_page(page_number())
    return page("reports/directory/index.html", entries=entries, more=more, advice=ADVICE)


@bp.get("/directory/<slug>")
@public
def show(slug: str) -> str:
    entry = _listed(slug)
    return shown(entry.report, url_for(".show", slug=slug), entry.expires_at)


@bp.get(f"/directory/<slug>/{FILE_NAME}")
@public
def download(slug: str, name: str) -> Response:
    return attachment(lambda: _listed(slug).report, name)


@bp.get("/methodology")
@public
def methodology() -> ResponseReturnValue:
    pack = catalogue.built_in("security")
    probes = [scenario for scenario in pack.scenarios if scenario.probe]
    families = defaultdict(list)
    for scenario in probes:
        assert scenario.probe
        needs = [words for name, words in _NEEDS.items() if name in scenario.capabilities]
        families[scenario.probe.family].append((scenario, needs))
    return page(
        "reports/directory/methodology.html",
        topic=None,
        pack=pack,
        probes=probes,
        families=sorted(families.items()),
        penalties=PENALTIES,
        caps=CAPS,
        bands=BANDS,
        confidence=CONFIDENCE,
        advice=ADVICE,
    )


def _listed(slug: str) -> DirectoryEntry:
    return find_entry(slug) or refuse(404, "No report here", "It was never in the directory, or is no longer listed.")
