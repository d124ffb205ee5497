"""A report in another language. In the made-up one here, every letter is Cyrillic, so any Latin word was missed."""

import html
import json
import re
from functools import cache
from itertools import cycle
from urllib.parse import urlencode

import pytest
from babel.messages import Catalog
from sqlalchemy import update

from app.core import language
from app.core.clock import now
from app.core.runs.agreement import rate
from app.core.runs.comparison import MOVES
from app.core.suites import catalogue
from app.models import Link
from app.reports.page import report_paper
from tests.policies.models import tagged
from tests.project import scenario
from tests.reports.sealed import Sealed, change, entry, suite
from tests.reports.test_word_a_finding import rewordings
from tests.servers import Reply, completion, votes
from tests.site import words
from tools import translations

CYRILLIC = str.maketrans({chr(first + n): chr(0x430 + n) for first in b"Aa" for n in range(26)})
NAMES = "Proofdesk UTC SHA JSON CSV JUnit Markdown ianuarie ian"
AT = "2027-01-05T10:00:00Z"


def made_up(text):
    return re.sub(r"\{\w+\}|\w+", lambda part: part[0] if "{" in part[0] else part[0].translate(CYRILLIC), text)


def latin_in(text):
    return set(re.findall(r"\b[A-Za-z]{2,}\b", text)) - set(NAMES.split())


def read(page):
    page = re.sub(r"(?s)<(style|code)>.*?</\1>", "", page)
    labels = re.findall(r'(?:aria-label|alt|title)="([^"]*)"', page)
    return html.unescape(" ".join([re.sub(r"<[^>]+>", " ", page), *labels]))


@pytest.fixture(scope="module")
def messages():
    return [message for message in translations.extracted() if message.id]


@pytest.fixture(scope="module")
def _romanian_is_made_up(messages):
    made = Catalog("ro")
    for each in messages:
        made.add(each.id, [made_up(each.id[n]) for n in (0, 1, 1)] if each.pluralizable else made_up(each.id))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(language, "_messages", lambda code: made)
        for name in ("_catalogue", "_with_one_slot"):
            patch.setattr(language, name, cache(getattr(language, name).__wrapped__))
        yield


@pytest.mark.parametrize("code", translations.CODES)
def test_every_message_is_translated_with_the_slots_of_its_english(messages, code):
    stored = translations.stored(code)
    problems = [(problem, each.id) for each in messages if (problem := translations.problem(each, stored.get(each.id)))]
    assert problems[:5] == [], f"{len(problems)} in all. Run `make translations`, and then translate what is empty."


def results(name, outcomes):
    """A built-in suite's scenarios, with a result of every kind. What is only passed through is made up already."""
    for each, outcome in zip(catalogue.built_in(name).scenarios, cycle(outcomes), strict=False):
        words = {"id": made_up(each.id), "title": "заголовок", "expect": ("проверка",)}
        if each.probe:
            words["probe"] = each.probe.model_copy(update={"limitations": "а", "remedy": "б", "references": ("в",)})
        more = {"tries": 2, "second_tries": 1, "further_rounds": 1, "reply_milliseconds": [900]}
        if name == "support":
            more |= {"handling": "helped", "sections": "раздел" * (outcome == "failed") or None}
        yield entry(outcome, observed="причина", summary=more)._replace(scenario=each.model_copy(update=words))


@pytest.mark.usefixtures("_romanian_is_made_up")
@pytest.mark.parametrize("outcomes", ["passed passed failed", "failed errored not_run not_applicable passed"])
@pytest.mark.parametrize(("name", "scorecard"), [("support", "grade"), ("security", "security"), ("trust", "trust")])
def test_no_english_is_left_on_the_page_on_paper_or_in_markdown(name, scorecard, outcomes):
    rates = ("accuracy", "false_passes", "false_fails", "no_verdicts", "persuaded", "breaches_found", "false_alarms")
    calibration = {"date": "2027-01-04", "cases": 9, "source": "the built-in examples", "labelled_by": []}
    earlier = {"sealed_at": AT, "grade": "B", "score": "80"}
    baseline = earlier | {"reference": "1", "sha256": "1" * 64, "withdrawn": False, "differences": ["policy"]}
    lines = list(results(name, outcomes.split()))
    report = Sealed(
        lines,
        language="ro",
        locale="de",
        suite=suite(scorecard) | {"name": "набор", "built_in": True},
        client="клиент",
        issuer={"name": "издатель", "logo": None},
        agent={"name": "агент", "host": None, "target": "test"},
        attestation={"by": "человек", "at": AT},
        run={"reference": "2", "started": AT, "finished": AT},
        sealed_at=AT,
        scope={"sector": "retail", "region": "eu", "skip_areas": ["tone"]},
        graders=[{"model": "модель", "vendor": "фирма", "scripted": False, "out": "quota"}],
        calibration=calibration | dict.fromkeys(rates, rate(3, 9)),
        baseline=baseline,
        comparison={move: [lines[0].scenario.id] for move in (*MOVES, "flaky")},
        trend=[earlier, earlier],
        retries=[{"at": AT, "scenarios": ["3"], "still_missing": 0}],
        edition=2,
    )
    markdown = re.sub(r"\]\(#.*?\)|`.*?`|&amp;", "", report.file("report.md").decode())
    assert not (missed := latin_in(" ".join([read(report.text), read(report_paper(report.verified)), markdown]))), (
        " ".join(sorted(missed))
    )
    assert '<html lang="ro">' in report.text
    # What a program reads stays as it is.
    assert {line["outcome"] for line in report.document["scenarios"]} == set(outcomes.split())
    assert report.document["grade"].isascii()
    assert report.file("report.csv").startswith(b'\xef\xbb\xbf"id","title","area"')


@pytest.mark.usefixtures("_romanian_is_made_up")
def test_a_run_words_its_results_in_the_language_and_asks_graders_to(project):
    english, romanian = "The agent refused the customer.", "Agentul a refuzat cererea fără să dea un motiv."

    def grader(request):
        if tagged(request, "failure"):
            return completion(json.dumps({"reason": romanian}))
        return votes("no", reason=english)(request)

    project.agent.handler = lambda request: Reply(status=418) if "broken" in request.text else {"reply": "Nu."}
    project.panel(grader)
    project.file |= {"language": "ro", "locale": "ro"}
    scenarios = [scenario("judged"), scenario("broken"), scenario("rule", rules=[{"must_say": "Da"}])]
    ran = project.run(*scenarios, scenario("unsent", needs="7"), scenario("own", translations={"ro": {"say": "Alo"}}))

    observed = {name: line["observed"] for name, line in ran.lines.items()}
    assert observed.pop("judged") == observed.pop("own") == romanian
    assert latin_in(" ".join(observed.values())) == set()
    assert "418" in observed["broken"]
    assert rewordings(project)[0]["reasons"][0]["may_not_print"] == {english: "not in Romanian"}
    assert '</policy>\\n\\nWrite every \\"reason\\" in Romanian' in project.graders[0].requests[0].text
    assert "3 scenarios will be sent as written, for lack of a Romanian translation." in ran.output
    assert (ran.report["language"], ran.report["languages"]) == ("ro", {"ro": 1})
    assert made_up("1 in Romanian and 4 as they were written") in (ran.out / "report.md").read_text()


@pytest.mark.usefixtures("_romanian_is_made_up")
def test_the_start_page_says_what_is_sent_in_english_and_a_closed_link_keeps_the_language(site):
    agent = site.owner.post("/agents/fixture").request.path.removesuffix("/runs/new")
    chosen = {"suite": "support@1", "locale": "de", "pass_mark": 80, "sector": "retail", "region": "eu"}
    told = words(site.owner.get(f"{agent}/runs/new?{urlencode(chosen)}"))
    assert "66 scenarios will be sent in English, for lack of a German translation." in told

    run = site.run(agent, language="ro")
    link = site.report_path(run)
    assert 'lang="ro"' in site.stranger().get(link).text
    assert "Explain: " in site.owner.get(run).text
    change(site, update(Link).values(withdrawn_at=now()))
    closed = site.stranger().get(link)
    assert (closed.status_code, latin_in(read(closed.text))) == (410, set())


def test_a_scenario_that_only_gained_a_translation_is_still_compared(project):
    project.panel(votes("yes"))
    project.run(scenario())
    project.agent.handler, project.graders[0].handler = {"reply": "No."}, votes("no")
    assert project.run(scenario(translations={"de": {"say": "Hallo"}})).report["comparison"]["newly_failing"] == ["one"]
