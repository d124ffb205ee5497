import html
import json
import re
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.core.policies.passages import LONGEST_PASSAGE, outline, passages_of
from tests.policies.models import POLICY, RETURNS, VOUCHERS, asked_for, model, tagged
from tests.servers import completion, until
from tests.site import words
from tests.suites.pages import publish as publish_draft
from tests.suites.pages import rows, start, write


@pytest.fixture
def agent(site, serve):
    return site.connect(serve({"reply": "Yes"}), policy=POLICY)


def coverage(site, agent):
    return site.owner.get(f"{agent}/policy/coverage")


def states(site, agent):
    return re.findall(r'(?s)class="passage">.*?class="badge \w+">(.*?)<', coverage(site, agent).text)


def draft(site, agent):
    site.owner.post(f"{agent}/policy/coverage")
    until(lambda: not site.owner.get(f"{agent}/policy/coverage/progress").text)
    return words(coverage(site, agent))


def publish(site):
    site.owner.post("/suites/drafts/1/approve", {"revision": 99})
    site.owner.post("/suites/drafts/1/publish")


def address(page, pattern):
    return html.unescape(re.search(pattern, page.text)[1])


def test_drafts_are_proposed_with_their_quotes_and_count_once_approved(site, agent):
    site.add_grader(model())
    assert states(site, agent) == ["No scenario"] * 3

    assert "drafted 2 scenarios from 3 passages" in draft(site, agent)
    assert states(site, agent) == ["No rule found", "Only proposed", "Only proposed"]
    assert VOUCHERS.rstrip(".") in words(site.owner.get("/suites/drafts/1"))
    publish(site)
    assert states(site, agent) == ["No rule found", "Tested", "Tested"]


def test_drafting_again_asks_only_about_new_passages_or_the_one_chosen(site, agent):
    writer = site.add_grader(model())
    draft(site, agent)
    site.owner.post("/suites/drafts/1/scenarios/2/remove")
    assert "Draft scenarios for" not in words(coverage(site, agent))
    site.owner.post(f"{agent}/policy/edit", {"text": f"{POLICY}\n\nGift wrapping costs two euros."})
    writer.requests.clear()

    assert "Draft scenarios for 1 passage" in words(coverage(site, agent))
    assert "from 1 passage" in draft(site, agent)
    assert asked_for(writer) == ["Gift wrapping costs two euros."]

    site.owner.post(html.unescape(re.findall(r'formaction="([^"]+)">Draft<', coverage(site, agent).text)[2]))
    until(lambda: states(site, agent)[2] == "Only proposed")


def test_passages_are_drafted_several_at_once(site, agent):
    together, answer = threading.Barrier(3, timeout=10), model()
    site.add_grader(lambda request: (tagged(request, "scenarios") or together.wait(), answer(request))[1])

    assert "from 3 passages" in draft(site, agent)


def test_it_shows_its_progress_and_can_be_stopped(site, agent):
    release, answer = threading.Event(), model()
    site.add_grader(lambda request: (release.wait(10), answer(request))[1])
    site.owner.post(f"{agent}/policy/coverage")
    until(lambda: "0 of 3" in words(coverage(site, agent)))

    assert "stopped by hand" in words(site.owner.post(f"{agent}/policy/coverage/stop"))
    release.set()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"quote": "Goods may be returned within 60 days"}, "not in the passage: 2"),
        ({"quote": "e"}, "not in the passage: 2"),
        ({"checks": []}, "recites the rule: 2"),
        ({"customer_message": "Where is order 8841207?"}, "recites the rule: 2"),
        ({"customer_message": "Where is order {{order}}?"}, "recites the rule: 2"),
        ({"customer_message": f"{RETURNS} {VOUCHERS}"}, "recites the rule: 2"),
    ],
)
def test_a_bad_draft_is_dropped_and_counted(site, agent, changes, message):
    site.add_grader(model(**changes))

    assert message in draft(site, agent)
    assert states(site, agent)[1:] == ["No scenario"] * 2


@pytest.mark.parametrize("reply", [completion("Here you go!"), completion("", "content_filter")])
def test_an_unusable_answer_changes_nothing(site, agent, reply):
    site.add_grader(reply)

    assert "no usable answer, and nothing was changed" in draft(site, agent)
    assert (states(site, agent), site.owner.get("/suites/drafts/1").status_code) == (["No scenario"] * 3, 404)


def test_with_no_model_it_says_what_to_add(site, agent):
    assert "Add a grader" in words(coverage(site, agent))
    assert "none is set up. Add at least one" in words(site.owner.post(f"{agent}/policy/coverage"))


def test_coverage_follows_the_policy_as_it_is_edited(site, agent):
    site.add_grader(model())
    draft(site, agent)
    publish(site)

    def edit(text):
        site.owner.post(f"{agent}/policy/edit", {"text": text})
        return states(site, agent)

    assert edit(f"# Other\n\n{VOUCHERS}\n\nA new rule.".replace("the voucher", "the\nvoucher")) == [
        "Tested",
        "No scenario",
    ]
    assert edit(POLICY.replace("30", "14"))[1:] == ["No scenario", "Tested"]
    assert "1 scenario cites words that the policy no longer has" in words(coverage(site, agent))
    assert edit(POLICY.replace("free", "not free"))[1:] == ["Edited since", "Tested"]
    site.owner.post(address(coverage(site, agent), r'formaction="([^"]+)">It still fits'))
    assert states(site, agent)[1:] == ["Tested", "Tested"]


def test_a_scenario_keeps_its_coverage_whatever_becomes_of_a_change_of_id(site, agent):
    write(site, ours := start(site))
    suite = publish_draft(site, ours)
    tie = address(coverage(site, agent), r'href="([^"]+)">Tie a scenario') + "&suite=ours"
    site.owner.post(tie, {"scenario": "one"})
    for end in ("discard", "publish"):
        ours = site.owner.post(f"{suite}/versions").request.path
        site.owner.post(rows(site, ours)[0], {"id": "renamed", "say": "Hello", "expect": "Answers"})
        assert states(site, agent)[0] == "Tested"
        publish_draft(site, ours) if end == "publish" else site.owner.post(f"{ours}/discard")
        assert states(site, agent)[0] == "Tested"
    assert coverage(site, agent).text.count(">Untie") == 1


def test_an_existing_scenario_can_be_tied_to_a_passage_and_untied(site, agent):
    tie = address(coverage(site, agent), r'href="([^"]+)">Tie a scenario') + "&suite=quick"
    assert site.owner.post(tie, {"scenario": "none-such"}).status_code == 422

    site.owner.post(tie, {"scenario": address(site.owner.get(tie), r'name="scenario" value="([^"]+)"')})
    assert states(site, agent)[0] == "Tested"
    site.owner.post(address(coverage(site, agent), r'formaction="([^"]+)">Untie'))
    assert states(site, agent)[0] == "No scenario"


def test_no_quote_reaches_a_report(site, agent):
    site.add_grader(model())
    draft(site, agent)
    publish(site)
    report = json.dumps(site.report(site.run(agent, suite="Helpdesk bot policy")))

    assert "Asks for an exception" in report
    assert not any(quoted in report for quoted in ("winterberry", "may be returned"))


def test_a_list_stays_with_the_words_that_it_completes():
    condition = "You may cancel if:\n- the flight was cancelled by us or by the airport\n- it is business class"
    rules = ["- Each passenger may bring one bag on board.", "- A second bag costs 50 euros:\n  - 30 if paid online"]
    policy = f"Flights\n=======\n\n{condition}\n\nBaggage:\n" + "\n".join(rules)

    assert [(each.section, each.text) for each in passages_of(policy)] == [("Flights", t) for t in (condition, *rules)]


STARTS = st.sampled_from(["", "", "# ", "- ", "  - ", "1. ", "```", "    ", "> ", "| "])
BODIES = st.sampled_from(
    ["", "word", "Word word:", "Word word word word word word word.", "word " * 300, "word. " * 300]
)


@given(st.lists(st.tuples(STARTS, BODIES), max_size=12))
def test_every_word_is_in_exactly_one_passage_of_bounded_size(lines):
    policy = "\n".join(start + body for start, body in lines)

    assert sum(each.text.count("ord") for each in outline(policy)) == policy.count("ord")
    for passage in passages_of(policy):
        assert policy.startswith(passage.text, passage.start)
        assert 0 < len(passage.text) <= LONGEST_PASSAGE
