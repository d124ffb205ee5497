"""The block at the head of a report. Each scorecard has a function here and a template in `report/headlines/`."""

from collections.abc import Callable

from app.core.document import Document
from app.reports.blocks import Headline
from app.reports.scorecards import grade

HEADLINES: dict[str, Callable[[Document], Headline]] = {"grade": grade.headline}


def scorecard_of(document: Document) -> str:
    """The suite's scorecard, whose figures are sealed under its name. Every report has the figures of `grade`."""
    name: str = document["suite"]["scorecard"]
    return name if name in document else "grade"
