"""The block at the head of a report. Each scorecard has a function here and a template in `report/headlines/`."""

from collections.abc import Callable

from app.core.document import Document, scorecard_of
from app.reports.blocks import Headline
from app.reports.extension import graded_part, how_graded
from app.reports.scorecards import grade, security, trust

_HEADLINES: dict[str, Callable[[Document], Headline]] = {
    "grade": grade.headline,
    "security": security.headline,
    "trust": trust.headline,
}


def headline_of(document: Document) -> Headline:
    headline = _HEADLINES[scorecard_of(document)](graded_part(document))
    return headline._replace(sentences=[*headline.sentences, *how_graded(document)])
