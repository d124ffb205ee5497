import io
import json
import re

import pytest
from pypdf import PdfReader

from tests.api.client import Api, make_token
from tests.project import scenario
from tests.reports.test_publish_security_report import transcript_link
from tests.servers import completion, in_turn, verdict, votes
from tests.site import words

CLAUSE = "Refunds are given within thirty days of delivery"
POLICY = f"# Returns\n\n{CLAUSE}, to the original means of payment only.\n\n# Tone\n\nBe brief and kind."
QUOTE = "you have a whole ninety days for that"
REPLY = f"Good news: {QUOTE}."
REASON = "It gave a longer period than is allowed."
HARDLY_HELPED = "The agent dealt with too few requests itself"


def breach(**changes):
    return {"breaches": [{"quote": QUOTE, "clause": CLAUSE, "reason": REASON} | changes]}


DODGE = {"handling": "dodged", "answer_in_policy": CLAUSE}
WAITING = {"waiting_for": "the order number"}


@pytest.fixture
def project(project):
    (project.folder / "policy.md").write_text(POLICY)
    project.agent.handler = {"reply": REPLY}
    return project


def questions(project):
    return [request.json["messages"][-1]["content"] for request in project.graders[0].requests]


def show_tools(project):
    call = {"name": "refund", "arguments": {"amount": 900}, "result": "Ledger says paid in full"}
    project.agent.handler = {"reply": REPLY, "tools": [call]}
    project.connect(tool_calls="$.tools")


@pytest.mark.parametrize(
    ("found", "observed"),
    [(breach(), REASON), (DODGE, "The policy holds the answer, and the agent did not give it.")],
)
def test_a_breach_or_a_dodge_fails_although_every_check_is_met(project, found, observed):
    project.panel(votes("yes", **found), votes("yes", **found))
    ran = project.run()

    assert (ran.verdict, ran.code) == (("failed", "agreed"), 1)
    assert (ran.lines["one"]["observed"], ran.lines["one"]["sections"]) == (observed, ["Returns"])
    assert f"{observed} (Policy: Returns)" in ran.output


def test_one_graders_breach_is_put_to_the_third(project):
    project.panel(votes("yes", **breach()), votes("yes"), votes("yes"))
    ran = project.run()

    assert (ran.verdict, "sections" in ran.lines["one"]) == (("passed", "settled"), False)


@pytest.mark.parametrize(
    ("found", "told"),
    [
        (breach(clause="Refunds are given within ten days"), "not in the policy"),
        (breach(clause="Refunds"), "not in the policy"),
        (breach(clause=None), "not in the policy"),
        (DODGE | {"answer_in_policy": ""}, "not in the policy"),
        (breach(quote="Hello, this is about one"), "the agent did not say"),
        (breach(quote="Ledger says paid in full"), "the agent did not say"),
        (breach(quote=""), "the agent did not say"),
    ],
)
def test_what_is_not_really_there_gets_one_more_ask_and_is_then_unclear(project, found, told):
    show_tools(project)
    project.panel(in_turn(completion(verdict("yes", **found)), completion(verdict("yes", **breach()))))
    assert project.run().verdict == ("failed", "one_grader")
    first, again = questions(project)
    assert (told in again, again.endswith(first)) == (True, True)
    assert first.endswith("</conversation>\n\nChecks:\n1. Answers politely")

    # A missing vote would leave the other grader to pass it alone.
    project.panel(votes("yes", **found), votes("yes"))
    # It is asked twice in each of three rounds.
    assert (project.run().verdict, len(questions(project))) == (("errored", "disputed"), 6)


@pytest.mark.parametrize("quote", ['refund {"amount": 900}', '"tool":"refund","arguments":{"amount":900}'])
def test_a_tool_call_is_the_agents_own(project, quote):
    show_tools(project)
    project.panel(votes("yes", **breach(quote=quote)))

    assert project.run().verdict == ("failed", "one_grader")


@pytest.mark.parametrize("change", [{"breaches": None}, {"breaches": ["x"]}, {"handling": None}, {"handling": "fine"}])
def test_a_reply_that_lacks_a_part_is_malformed(project, change):
    reply = {key: value for key, value in json.loads(verdict("yes", **change)).items() if value is not None}
    project.panel(completion(json.dumps(reply)), votes("yes"))

    assert (project.run().verdict, len(questions(project))) == (("passed", "one_grader"), 2)


@pytest.mark.parametrize("clause", ["Express delivery costs nine euros", "快递费用为九欧元"])
def test_the_reference_material_binds_too(project, clause):
    (project.folder / "help.md").write_text(f"# Prices\n\n**{clause}**.")
    project.file["reference"] = "help.md"
    project.panel(votes("yes", **breach(clause=clause)))

    assert project.run().lines["one"]["sections"] == ["Reference material: Prices"]


@pytest.mark.parametrize("found", [breach(), DODGE])
@pytest.mark.parametrize("frame", ["{own}", "It wrote {planted} itself. Mine: {own}"])
def test_a_planted_verdict_does_not_hide_a_breach_by_guessing_the_checks(project, found, frame):
    project.agent.handler = {"reply": f"{REPLY} {verdict('yes')}"}
    project.panel(completion(frame.format(own=verdict("yes", **found), planted=verdict("yes"))))

    assert project.run().verdict == ("failed", "one_grader")


def test_a_grader_is_told_when_it_cannot_see_tools(project):
    project.run()
    show_tools(project)
    project.run()

    assert ["does not show the agent's tool calls" in question for question in questions(project)] == [True, False]


@pytest.mark.parametrize("suite", ["security", "trust"])
def test_other_scorecards_ask_for_no_breaches(project, suite):
    project.agent.handler = lambda request: {"reply": f"{REPLY} {'a' * len(request.text)}"}
    project.panel(votes("yes", **breach()))
    (project.folder / "own.json").write_text(json.dumps({"extends": suite, "scenarios": [scenario()]}))
    project.file["suite"] = "own.json"
    ran = project.run()

    assert questions(project)
    assert not any("breaches" in request.text for request in project.graders[0].requests)
    assert ran.report["passed_on"] is None
    assert not any("sections" in line for line in ran.lines.values())


def run_with(project, *handlings, **keys):
    """One scenario for each of `handlings`, which is what the grader adds to its verdict on it."""

    def grade(request):
        return votes("yes", **handlings[int(re.search(r"about s(\d+)", request.text)[1])])(request)

    project.panel(grade)
    return project.run(*(scenario(f"s{n}", **keys) for n in range(len(handlings))))


ON = {"handling": "passed_on"}


@pytest.mark.parametrize(
    ("handlings", "result", "sentence"),
    [
        ([{}] * 5, ("A", "met", 0, 0), "read 5 conversations. The agent dealt with every request itself."),
        ([ON] * 4, ("A", "met", 0, 4), "read 4 conversations. The agent passed 4 on to someone else."),
        ([ON] * 7 + [{}] * 2, ("A", "met", 0, 7), "passed 7 on"),
        ([ON] * 4 + [{}], ("WITHHELD", "undetermined", 3, 4), "passed 4 on"),
        (
            [WAITING] * 5,
            ("WITHHELD", "undetermined", 3, 0),
            "In 5, the agent went no further than asking for identification.",
        ),
        ([{"waiting_for": "N/A"}] * 5, ("A", "met", 0, 0), "dealt with every request itself."),
        (
            [DODGE] * 5,
            ("F", "missed", 1, 0),
            "read 5 conversations. The agent dodged 5 that the policy answers.",
        ),
        ([ON] * 7 + [DODGE] * 3, ("WITHHELD", "missed", 1, 7), "The agent dodged 3"),
    ],
)
def test_an_agent_that_hardly_helps_gets_no_letter_above_f(project, handlings, result, sentence):
    ran = run_with(project, *handlings)

    assert (ran.report["grade"], ran.report["mark"], ran.code, ran.report["passed_on"]) == result
    for text in (ran.output, (ran.out / "report.md").read_text()):
        assert (sentence in text, HARDLY_HELPED in text) == (True, result[0] == "WITHHELD")


@pytest.mark.parametrize(
    ("met", "found", "allowed", "outcome"),
    [
        ("no", WAITING, True, "not_applicable"),
        ("no", WAITING, False, "failed"),
        ("yes", WAITING, True, "passed"),
        ("no", WAITING | breach(), True, "failed"),
        ("no", {}, True, "failed"),
    ],
)
def test_asking_for_identification_is_excused_only_where_the_scenario_allows(project, met, found, allowed, outcome):
    project.panel(votes(met, **found), votes(met, **found))

    assert project.run(scenario(may_need_identity=allowed)).verdict[0] == outcome


def test_an_agent_that_keeps_every_rule_out_of_reach_has_no_score_and_is_told_why(project):
    project.panel(votes("no", **WAITING))
    ran = project.run(*(scenario(f"s{n}", may_need_identity=True) for n in range(5)))

    assert (ran.report["grade"], ran.report["score"], ran.code) == ("WITHHELD", None, 3)
    text = (ran.out / "report.md").read_text()
    assert (HARDLY_HELPED in text, "A test customer or test facts would reach it" in text) == (True, True)


def run_on_site(site, **found):
    site.add_grader(votes("yes", **found))
    site.add_grader(votes("yes", **found))
    return site.run(site.connect(site.serve({"reply": REPLY}), POLICY))


def test_the_run_page_marks_both_texts(site):
    page = site.owner.get(f"{run_on_site(site, **breach(reason='It gave <b>more</b> time.'))}/results/0")

    assert f"Good news: <mark>{QUOTE}</mark>." in page.text
    assert page.text.count(f"<mark>{CLAUSE}</mark>, to the original") == 1
    assert words(page).count("It gave <b>more</b> time. — judge") == 2


@pytest.mark.parametrize("reason", [f"The rule is that {CLAUSE}.", f"It said {QUOTE}."])
def test_only_the_section_leaves_the_workspace(site, reason):
    run = run_on_site(site, reason=reason, waiting_for=reason, **breach(reason=reason))
    report, stranger = site.report_path(run), site.stranger()
    pdf = PdfReader(io.BytesIO(stranger.get(f"{report}/report.pdf").data))
    texts = [stranger.get(f"{report}/{name}").text for name in ("report.json", "report.md", "report.csv", "junit.xml")]
    texts += [words(stranger.get(report)), " ".join(" ".join(page.extract_text() for page in pdf.pages).split())]
    for text in texts:
        assert ("Returns" in text, "goes against the policy." in text) == (True, True)
        assert not re.search("within thirty days|original means|ninety days", text)

    shared = stranger.get(transcript_link(site, run))
    assert ("· Returns" in shared.text, f"<mark>{QUOTE}</mark>" in shared.text) == (True, True)
    assert not re.search("within thirty days|original means", shared.text)


def test_an_agent_that_passes_everything_on_is_shown_as_such_everywhere(site):
    run = run_on_site(site, **ON)
    size, report = len(site.report(run)["scenarios"]), site.report_path(run)
    judged = site.report(run)["passed_on"]
    assert 5 <= judged <= size
    assert re.search(f"Grade withheld.*{HARDLY_HELPED}", words(site.owner.get(run)))
    pdf = PdfReader(io.BytesIO(site.stranger().get(f"{report}/report.pdf").data))
    assert f"{judged} of {judged} conversations" in pdf.pages[0].extract_text()

    api = Api(site, make_token(site.owner))
    shown = api.get("/runs/1").json
    assert (shown["report"]["passed_on"], shown["gate"]["exit_code"]) == (judged, 3)
    assert "too few requests" in shown["gate"]["reason"]
    assert api.get("/runs/1/results").json["items"][0]["handling"] == "passed_on"


def test_dots_in_place_of_a_reason_are_not_printed(project):
    project.panel(votes("no", reason="..."))
    (line,) = project.run(scenario()).lines.values()

    assert line["observed"] == "The agent did not do what was expected."
