"""A report as HTML: the page at its link, and the paper that the PDF is made from."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from app.core.clock import stamp
from app.core.glossary import glossary
from app.core.language import plural, tr
from app.core.reports import wording
from app.core.reports.blocks import Fact
from app.core.reports.phrases import minute
from app.core.scorecards import scorecard_named, tone
from app.reports import cover
from app.reports.contents import Contents
from app.reports.loading import Verified
from app.reports.pdf_signature import CREATOR

APP = Path(__file__).parent.parent
# Laying out a finding takes half a megabyte, and anyone with the link can ask for the PDF.
LONGEST_LIST_ON_PAPER = 1000


class Outside(NamedTuple):
    """What the page shows that is outside the seal, and so in no export."""

    superseded: bool = False
    timestamped: bool = False
    # A trust report's proof status and standing.
    standing: Sequence[Fact] = ()
    # Each vendor reply's author, text and time.
    replies: Sequence[tuple[str, str, datetime]] = ()


def report_page(
    sealed: Verified, address: str, expires_at: datetime, root: str = "", outside: Outside | None = None
) -> str:
    """`address` is the path of the report's link, and `root` that of the app."""
    unsealed = {"address": address, "expires": minute(expires_at), "root": root, "outside": outside or Outside()}
    return _render("page", sealed, paper=False, longest=None, **unsealed)


def report_paper(sealed: Verified, base_url: str | None = None) -> str:
    """`base_url` is the one in the settings. That of a request would stay for good, and may work for nobody else."""
    return _render("paper", sealed, paper=True, longest=LONGEST_LIST_ON_PAPER, base_url=base_url, creator=CREATOR)


def closed_page(title: str, advice: str, root: str = "", back: str = "") -> str:
    """Stands where a report or a file cannot be given, and says nothing about it. `back` is the report's path."""
    return _environment().get_template("reports/closed.html").render(title=title, advice=advice, root=root, back=back)


def _render(name: str, sealed: Verified, **context: Any) -> str:
    template = _environment().get_template(f"reports/{name}.html")
    report, sha256 = sealed.report, sealed.sha256
    context |= {"contents": Contents(report, sha256), "scorecard": scorecard_named(report.suite.scorecard)}
    return template.render(report=report, sha256=sha256, **context)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(APP / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(glossary=glossary(), words=wording, cover=cover, tr=tr, plural=plural)
    environment.filters.update(minute=minute, stamp=stamp, tone=tone, kind=lambda block: type(block).__name__)
    return environment
