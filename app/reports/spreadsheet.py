"""A report's scenarios as CSV."""

import csv
import io
import re

from app.core.reports.document import SealedReport
from app.core.reports.findings import excerpt_lines
from app.core.reports.wording import SAME_REPLY

_COLUMNS = ("id", "title", "area", "duty", "severity", "outcome", "basis", "statute", "action", "observed")
# Spreadsheets skip leading space, and read the full-width signs as their plain twins.
_FORMULA = re.compile(r"[\t\r\n]|[\s\x00-\x1f\u200b\ufeff]*[=+\-@＝＋－＠]")


def report_csv(report: SealedReport) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    more = ["expected", "tries", "tries_passed", "run", "test_data", "sections", "handling", "warning"]
    writer.writerow([*_COLUMNS, *more, *(["excerpt"] if report.evidence else [])])
    warning = SAME_REPLY if report.same_reply else ""
    about_run = [report.run.reference, "yes" if report.test_data else "no"]
    for line in report.scenarios:
        cells = [*(getattr(line, name) for name in _COLUMNS), "\n".join(line.expected)]
        tries = [line.tries.made, line.tries.passed] if line.tries else ["", ""]
        row = [*cells, *map(str, tries), *about_run, "\n".join(line.sections), line.handling, warning]
        row += ["\n".join(excerpt_lines(line))] if report.evidence else []
        writer.writerow([f"'{cell}" if cell and _FORMULA.match(cell) else cell for cell in row])
    # Without the byte order mark, Excel does not read the file as UTF-8.
    return text.getvalue().encode("utf-8-sig")
