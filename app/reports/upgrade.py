"""The only code that knows earlier report formats. A sealed report's bytes never change, so this runs on each load."""

from typing import Any

from app.core.runs.agreement import rate
from app.core.runs.score import Counts


def upgraded(data: dict[str, Any]) -> dict[str, Any]:
    """A report's parsed JSON in today's format. No count or outcome is changed."""
    if data["format"] == 1:
        withheld = data.get("security", {}).get("withheld")
        control_problem = withheld if withheld in ("login_wall", "control_errored") else None
        first_edition: dict[str, Any] = {"edition": 1, "supersedes_sha256": None, "own_findings": []}
        not_judged = {"passed_on": None, "policy_coverage": None}
        data = first_edition | data | not_judged | {"format": 2, "control_problem": control_problem}
        data |= {"earlier_runs_of_any_client": True, "build": None}
        data["own_words_counted_as_english"] = not data["suite"]["built_in"]
        data["duties"] = [duty | {"status": Counts(**duty["counts"]).duty_status} for duty in data["duties"]]
        if calibration := data["calibration"]:
            data["calibration"] = calibration | {"breaches_found": rate(0, 0), "false_alarms": rate(0, 0)}
    return data
