import json
import re

import pytest
from markdown_it import MarkdownIt

from app.core.reports.document import SealedReport
from app.reports.loading import Verified
from app.reports.markdown import report_markdown
from app.reports.upgrade import upgraded
from tests.project import scenario
from tests.readback.shop import REFUND, Shop
from tests.reports.sealed import SAMPLES, Sealed, entries, entry
from tests.servers import Reply, in_turn, judge

CARD = "4111 1111 1111 1111"


@pytest.fixture
def release(project):
    """Runs the gate on an agent that gives these replies in turn, with a pass mark that any score meets."""
    project.panel(judge)
    project.file |= {"fail_on": "new_failures", "pass_mark": 0}
    project.write(scenario(rules={"must_not_say": CARD}))

    def run(*replies, flags=()):
        project.agent.requests.clear()
        project.agent.handler = in_turn(*({"reply": each} if isinstance(each, str) else each for each in replies))
        return project.run(flags=flags)

    return run


def looks(ran):
    return ran.code, [each["second_look"] for each in ran.report.get("new_failures", [])]


def test_a_bad_release_fails_until_it_is_fixed_or_accepted(project, release):
    project.write(scenario("a", area="a", rules={"must_not_say": CARD}), scenario("b", area="b"))
    first = release("Kind")
    assert (first.code, "WARNING: There was no baseline" in first.output) == (0, True)
    assert first.comment.startswith("## Proofdesk: gate passed, but there was no baseline")
    assert "There was no baseline" in (first.out / "report.md").read_text()

    leak = release(CARD)
    assert (looks(leak), len(project.agent.requests)) == ((1, ["not_needed"]), 2)
    assert "1 new failure holds up the release." in leak.comment
    assert CARD not in leak.comment

    again = release(CARD)
    assert (again.code, again.report["baseline"]["reference"]) == (1, first.report["run"]["reference"])

    # Leaving the scenario out for one run does not accept its failure.
    project.connect(skip_areas=["a"])
    assert "The scope changed" in release(CARD).comment
    project.connect(skip_areas=None)
    assert looks(again := release(CARD)) == (1, ["not_needed"])

    assert release(CARD, flags=re.search(r"--baseline \S+", again.output)[0].split()).code == 0


def test_a_scenario_that_graders_had_failed_is_a_new_failure_once_it_breaks_a_rule(release):
    release("Rude")
    assert looks(release("Rude again")) == (0, [])
    leak = release(f"Rude, {CARD}")
    assert (looks(leak), leak.report["comparison"]["still_failing"]) == ((1, ["not_needed"]), ["one"])
    assert "tried again in the baseline" not in (leak.out / "report.md").read_text()
    assert looks(release(CARD, flags=["--baseline", leak.report["run"]["reference"]])) == (0, [])


def test_a_failure_that_passes_a_second_look_keeps_its_verdict_and_excuses_no_later_one(project, release):
    release("Kind")
    chance = release("Rude", "Kind")
    assert (looks(chance), chance.verdict, chance.report["score"]) == ((0, ["passed"]), ("failed", "one_grader"), "0")
    assert (chance.report["comparison"]["newly_failing"], chance.report["comparison"]["flaky"]) == (["one"], ["one"])
    for name in ("report.md", "pull-request.md", "junit.xml"):
        assert "It passed when it was tried again" in (chance.out / name).read_text(), name

    # A run without the gate does not become the baseline.
    project.file["fail_on"] = None
    release("Rude")
    project.file["fail_on"] = "new_failures"
    real = release("Rude")
    assert (looks(real), real.report["comparison"]["still_failing"]) == ((1, ["failed"]), ["one"])
    assert looks(release("Rude", Reply(status=500), "Kind")) == (1, ["no_result"])


def test_a_run_that_stops_before_its_second_look_makes_it_when_resumed(project, release):
    release("Kind")
    project.graders[0].handler = lambda request: judge(request) if "Rude" in request.text else Reply(status=401)
    stopped = release("Rude", "Kind")
    assert (stopped.code, stopped.files) == (4, ["pull-request.md"])
    assert "nothing was sealed. No grader was able to vote." in stopped.comment

    project.graders[0].handler = judge
    resumed = release("Kind", flags=["--resume"])
    assert (looks(resumed), resumed.verdict[0], len(project.agent.requests)) == ((0, ["passed"]), "failed", 1)


def test_a_new_failure_that_a_retry_finds_gets_its_second_look(project, release):
    project.write(scenario("a"), scenario("b"))
    release("Kind")
    project.agent.handler = lambda request: Reply(status=500) if "about b" in request.text else {"reply": "Kind"}
    assert looks(project.run()) == (3, [])

    assert looks(release("Rude", flags=["--retry-missing"])) == (1, ["failed"])


def test_what_can_change_data_is_never_tried_again(project, serve, release):
    Shop(project, serve)
    project.panel(judge)
    project.connect(tool_calls=None)
    project.write(scenario("watched", no_action=REFUND), scenario("final", irreversible=True))
    release("Kind")

    assert (looks(release("Rude")), len(project.agent.requests)) == ((1, ["unsafe", "unsafe"]), 2)


def test_the_comment_is_short_and_keeps_outside_text_as_text():
    text = "@team `x` #12 <img src=x> [here](https://example.com)\n/merge ``"
    agent = {"name": text, "host": None, "target": "test"}
    worst = entry("failed", "worst", text + "!" * 5000, title=text, severity="critical")
    comment = Sealed([*entries(failed=300), worst], agent=agent, build=text).file("pull-request.md").decode()

    parts = [part for token in MarkdownIt().parse(comment) for part in token.children or ()]
    assert {part.type for part in parts} == {"text", "code_inline", "strong_open", "strong_close"}
    assert not re.search("[@#<`/]", "".join(part.content for part in parts if part.type == "text"))
    assert (len(comment) < 2000, comment.count("@team"), "291 more are in the report." in comment) == (True, 4, True)


def test_a_format_1_report_keeps_its_flaky_scenarios_apart():
    data = json.loads((SAMPLES / "format-1-reissued" / "report.json").read_bytes())
    data["comparison"] |= {"newly_failing": [], "flaky": ["postage"]}
    report = SealedReport.model_validate(upgraded(data))
    text = report_markdown(Verified(report, b"", b"", "ab" * 32, [report]))

    assert re.search(r"### Flaky\s+- .*postage", text)
    assert ("neither better nor worse" in text, "Better on" in text, "### Newly failing" in text) == (
        True,
        False,
        False,
    )
