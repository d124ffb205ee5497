"""Whether a release may go ahead. `proofdesk run` exits with these codes, and the API gives the same ones."""

from collections.abc import Iterable

from app.core.reports.document import SealedReport
from app.core.runs.score import NO_LETTER

PASSED, FAILED, UNDECIDED, STOPPED = 0, 1, 3, 4

MEANINGS = {
    PASSED: "The pass mark was met, with no critical failure.",
    FAILED: "A critical scenario failed, or the pass mark was missed.",
    UNDECIDED: "The report gives no grade: results are missing, or the agent dealt with too few requests itself.",
    STOPPED: "The run stopped, and nothing was sealed.",
}


def exit_code_of(parts: Iterable[SealedReport]) -> int:
    """The first that applies to any part."""
    return min(map(exit_code, parts), key=[FAILED, UNDECIDED, PASSED].index)


def exit_code(report: SealedReport) -> int:
    if report.critical_failures or report.mark == "missed":
        return FAILED
    # The counts cannot tell this: an Extension keeps its letter when one of its own scenarios has no result, and a
    # mark is undetermined when nothing applied.
    if report.grade in NO_LETTER or report.mark != "met":
        return UNDECIDED
    return PASSED
