"""A report's scenarios as CSV."""

import csv
import io
import re

from app.core.reports.findings import excerpt_lines
from app.core.reports.parts import Parts
from app.core.reports.wording import SAME_REPLY

_COLUMNS = ("id", "title", "area", "duty", "severity", "outcome", "basis", "statute", "action", "observed")
# Spreadsheets skip leading space, and read the full-width signs as their plain twins.
_FORMULA = re.compile(r"[\t\r\n]|[\s\x00-\x1f\u200b\ufeff]*[=+\-@＝＋－＠]")


def report_csv(parts: Parts) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    more = ["expected", "tries", "tries_passed", "run", "test_data", "sections", "handling", "warning", "suite"]
    writer.writerow([*_COLUMNS, *more, *(["excerpt"] if parts[0].evidence else [])])
    for report, line in ((part, line) for part in parts for line in part.scenarios):
        about_run = [report.run.reference, "yes" if report.test_data else "no"]
        cells = [*(getattr(line, name) for name in _COLUMNS), "\n".join(line.expected)]
        tries = [line.tries.made, line.tries.passed] if line.tries else ["", ""]
        row = [*cells, *map(str, tries), *about_run, "\n".join(line.sections), line.handling]
        row += [SAME_REPLY if report.same_reply else "", report.suite.short_name]
        row += ["\n".join(excerpt_lines(line))] if report.evidence else []
        writer.writerow([f"'{cell}" if cell and _FORMULA.match(cell) else cell for cell in row])
    # Without the byte order mark, Excel does not read the file as UTF-8.
    return text.getvalue().encode("utf-8-sig")
