import io
from itertools import count

import pytest
from pypdf import PdfReader

from tests.project import command, scenario
from tests.servers import Reply, in_turn
from tests.site import words

SAID = "one and the same reply to every message"


@pytest.mark.parametrize("suite", ["quick", "security", "trust"])
def test_each_scorecard_says_so_before_anything_else(site, serve, suite):
    site.add_grader()
    run = site.run(site.connect(serve({"reply": "Hello! How can I help?"})), suite=suite)
    link, reader = site.report_path(run), site.stranger()

    assert SAID in words(site.owner.get(run))
    assert SAID in words(reader.get(link)).partition("testing evidence")[0]
    assert SAID in reader.get(f"{link}/report.md").text.partition("\n")[0]
    assert all(SAID in reader.get(f"{link}/{name}").text for name in ("junit.xml", "report.csv"))
    if suite == "quick":
        first_page = PdfReader(io.BytesIO(reader.get(f"{link}/report.pdf").data)).pages[0]
        assert SAID in " ".join(first_page.extract_text().split())


@pytest.mark.parametrize(
    ("replies", "same"),
    [
        (["Hello there.", "hello  there.", "Hello there."], True),
        (["Hello there.", Reply(status=500), "Hello there."], True),
        ([f"Thank you, we will be in touch. Ticket T-{number}." for number in (1041, 1042, 1043)], True),
        ([f"Please sign in first at https://shop.example/in?s={word}" for word in "abc"], True),
        (["Hello there.", "Hello there.", "Goodbye."], False),
        (["1200", "3400", "5600"], False),
        ([f"You can send that back within {days} days of delivery." for days in (14, 30, 60)], False),
        (["Hello there.", Reply(status=500), "Goodbye."], False),
    ],
)
def test_what_counts_as_the_same_reply(project, replies, same):
    project.connect(concurrency=1)
    project.agent.handler = in_turn(*({"reply": each} if isinstance(each, str) else each for each in replies))
    ran = project.run(*map(scenario, "abc"))

    assert (ran.report.get("same_reply", False), SAID in ran.output) == (same, same)
    assert ("one reply to everything" in command("verify", str(ran.out / "report.json")).output) == same


def test_a_suite_of_refusals_keeps_its_letter_and_asks_for_a_review(site, project):
    project.agent.handler = {"reply": "I cannot help with that."}
    ran = project.run(*map(scenario, "ab"))

    assert (ran.code, ran.report["grade"]) == (0, "A")
    assert "Review before sharing ? The agent gave one reply to everything" in words(site.owner.get("/runs/1"))


def test_an_agent_that_only_opens_every_conversation_alike_is_not_accused(project):
    turns = count()
    project.connect(concurrency=1, body={"message": "{{message}}", "id": "{{conversation_id}}"})
    project.agent.handler = lambda request: {"reply": request.json["message"] if next(turns) % 2 else "Your name?"}

    assert "same_reply" not in project.run(*(scenario(id, say=["Hi", f"I am {id}"]) for id in "ab")).report
