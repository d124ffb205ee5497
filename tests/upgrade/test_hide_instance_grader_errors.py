import json

from sqlalchemy import text

from app.settings import Settings
from tests.site import words
from tests.upgrade.store import engine_of

SAID = "Its key was refused. Check the key (HTTP 401: org-lantern is closed)."


def test_what_an_instance_graders_vendor_said_is_gone_and_a_workspaces_own_graders_words_stay(data, request):
    with engine_of(Settings()).begin() as connection:
        first = "run_id = 4 AND position = 1"
        tries = json.loads(bytes(connection.scalar(text(f"SELECT record FROM results WHERE {first}"))))
        tries[0]["votes"].append({"model": "house", "vendor": "House", "answers": [], "problem": SAID})
        values = {"said": SAID, "record": json.dumps(tries).encode()}
        for statement in (
            f"UPDATE results SET record = :record WHERE {first}",
            "UPDATE runs SET paid_by = 'instance' WHERE id IN (4, 15)",
            "UPDATE runs SET state = 'stopped', stop_cause = 'graders', stop_reason = :said WHERE id IN (14, 15)",
            """UPDATE calibrations SET problems = '["", "The name lantern.internal was not found."]'""",
        ):
            connection.execute(text(statement), values)
    site = request.getfixturevalue("site")

    for path in ("/runs/4/results/1", "/runs/15", "/graders/calibration/1"):
        shown = words(site.owner.get(path))
        assert ("The instance's grader gave no usable answer." in shown, "lantern" in shown) == (True, False), path
    assert SAID in words(site.owner.get("/runs/14"))
