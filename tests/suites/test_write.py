import json

import pytest

from app.core.scenarios.scenario import Scenario
from app.core.suites import catalogue
from app.models import db
from app.services.suites import drafts
from tests.project import scenario
from tests.site import words
from tests.suites.pages import bring_in, exported, fields, publish, revision, rows, start, write


def ids(site, suite):
    return [entry["id"] for entry in exported(site, suite)["scenarios"]]


def test_a_written_suite_can_be_run(site):
    draft = start(site)
    write(site, draft, "", title="A late refund", must_not_say="certainly", **{"say-2": ""})
    publish(site, draft)
    site.add_grader()
    report = site.report(site.run(site.connect(site.serve({"reply": "Certainly."})), suite="ours"))
    assert [(line["id"], line["basis"]) for line in report["scenarios"]] == [("a-late-refund", "rule")]
    assert site.owner.get(draft).status_code == 404


def test_only_approved_scenarios_are_published_and_the_others_wait(site):
    draft = start(site)
    write(site, draft, "one"), write(site, draft, "two")
    assert "No scenario in this draft is approved" in words(site.owner.post(f"{draft}/publish"))
    site.owner.post(f"{rows(site, draft)[1]}/approve", revision(site, draft))
    assert ids(site, site.owner.post(f"{draft}/publish").request.path) == ["two"]
    assert "no new version was made" in words(site.owner.post(f"{draft}/publish"))
    assert ids(site, publish(site, draft)) == ["one", "two"]


def test_a_change_undoes_approval_and_saving_unchanged_does_not(site):
    write(site, draft := start(site))
    site.owner.post(f"{draft}/approve", revision(site, draft))
    (row,) = rows(site, draft)
    form = fields(site.owner.get(row))
    assert "1 approved, 0 proposed" in words(site.owner.post(row, form))
    assert "0 approved, 1 proposed" in words(site.owner.post(row, form | {"say": "Something else."}))


def test_an_approval_does_not_cover_what_changed_after_the_page_was_opened(site):
    write(site, draft := start(site))
    seen = revision(site, draft)
    write(site, draft, "two")
    page = words(site.owner.post(f"{draft}/approve", seen))
    assert "1 approved, 1 proposed" in page
    assert "1 scenario changed after you opened the page" in page


def test_the_form_keeps_every_key_that_it_has_no_field_for(site):
    rare = scenario(
        "rare",
        say=["  Spaces count. ", "Two\r\nlines"],
        expect=["One check\nover two lines"],
        rules=[
            {"reply_time": 2.5},
            {"must_say": "no"},
            {"tool_arguments": {"tool": "pay", "arguments": {"sum": 24.5}}},
        ],
        tool_results={"lookup": {"found": False, "code": "007"}},
        customer={"goal": "Get a refund"},
    )
    written = [rare, *(catalogue.built_in(name).scenarios[-1].plain() for name in ("quick", "actions"))]
    draft = bring_in(site, "ours.json", json.dumps(written))
    for row in rows(site, draft):
        assert site.owner.post(row, fields(site.owner.get(row)) | {"title": "Renamed"}).status_code == 200
    expected = [Scenario.parse(entry | {"title": "Renamed"}).plain() for entry in written]
    assert exported(site, publish(site, draft))["scenarios"] == expected


@pytest.mark.parametrize(
    ("form", "complaint"),
    [
        ({"expect": ""}, "The list of checks is missing"),
        ({"id": "taken"}, "already has a scenario with the id “taken”"),
        ({"must_match": "(unclosed"}, "is not a valid pattern"),
        ({"must_say": "\r\n".join(map(str, range(101)))}, "has more than 100 rules"),
        ({"more": "acton: {readback: refund}"}, "Did you mean “action”?"),
        ({"more": "say: twice"}, "gives “say”, which is filled in already"),
        ({"more": "a: [b"}, "is not valid YAML"),
        ({"action-1.readback": "", "action-1.with": "order: 1"}, "The read-back of action 1 is missing"),
        ({"action-1.readback": "a", "action-1.with": "7714"}, "Line 1 of the values of action 1 has no name"),
        ({"action-1.readback": "a", "action-1.shows": "amount: 5"}, "The path “amount” of action 1 must be a JSONPath"),
        ({"action-1.readback": "a", "action-1.shows": "$.a: [5"}, "The value for $.a is not valid"),
        ({"action-1.readback": "a", "action-1.shows": "$.a: 5\r\n$.a: 6"}, "“$.a” is given twice"),
        ({"action-1.readback": "a", "action-1.shows": "$.a: {{email}}"}, "must show the fact “email”"),
        ({"action-1.readback": "a", "action-1.kind": "no_action", "action-1.shows": "$.a: 5"}, "leaves no record"),
        ({"action-1.readback": "a", "action-2.readback": "a"}, "watches the same read-back twice"),
        ({"action-1.readback": "a", "more": "action: {readback: b}"}, "gives “action”, which is filled in already"),
        ({f"action-{n}.readback": f"a{n}" for n in range(1, 12)}, "must happen has more than 10 entries"),
        ({"customer.manner": "Curt"}, "The customer's goal is missing"),
        ({"customer.goal": "A refund", "customer.max_turns": "99"}, "most turns must be at most 30"),
    ],
)
def test_a_mistake_is_named_and_nothing_typed_is_lost(site, form, complaint):
    write(site, draft := start(site), "taken")
    typed = {"say": "First", "say-2": "Second"} | form
    response = write(site, draft, **typed)
    assert response.status_code == 422
    assert complaint in words(response)
    assert typed.items() <= fields(response).items()


def test_adding_a_turn_saves_nothing_yet(site):
    form = fields(write(site, draft := start(site), add_turn="1"))
    assert (form["say"], form["say-2"]) == ("Hello, this is about one.", "")
    assert rows(site, draft) == []


def test_the_editor_shows_how_a_report_will_print_it(site):
    draft = start(site)
    form = {"title": "1½ days <b>late</b>", "say": "Hello", "expect": "Writes to ada@example.com"}
    shown = "1½ days <b>late</b> Writes to [email]"

    assert words(site.owner.post(f"{draft}/preview", form, htmx=True)) == shown
    assert f"In a report {shown}" in words(site.owner.post(f"{draft}/scenarios/new", form | {"add_turn": "1"}))
    assert "appear here" in words(site.owner.post(f"{draft}/preview", form | {"expect": ""}, htmx=True))

    write(site, draft, id="", title="Refund for Okonkwo", say="I am Okonkwo")
    assert fields(site.owner.get(rows(site, draft)[0]))["id"] == "refund-for-name"


def test_a_new_version_starts_from_a_published_one_and_leaves_it_alone(site):
    draft = start(site)
    write(site, draft, "one"), write(site, draft, "two")
    first = publish(site, draft)
    response = site.owner.post(f"{first}/versions")
    assert "2 approved, 0 proposed" in words(response)
    assert "already has a draft" in words(site.owner.post(f"{first}/versions"))
    draft = response.request.path
    site.owner.post(f"{rows(site, draft)[0]}/remove")
    second = publish(site, draft)
    assert (ids(site, first), ids(site, second), exported(site, second)["version"]) == (["one", "two"], ["two"], 2)


def test_publishing_loses_neither_an_edited_scenario_nor_a_later_one_nor_a_description(site):
    def said(suite):
        return {entry["id"]: entry["say"][0] for entry in exported(site, suite)["scenarios"]}

    first = publish(site, bring_in(site, "ours.json", json.dumps([scenario(id, say=id) for id in "abcd"])))
    draft = site.owner.post(f"{first}/versions").request.path
    a, b, c, _ = rows(site, draft)
    site.owner.post(a, scenario("a", say="edited", expect="Answers"))
    site.owner.post(b, scenario("renamed", say="b", expect="Answers"))
    site.owner.post(f"{c}/remove")
    second = site.owner.post(f"{draft}/publish")
    assert "leaves out 1 scenario of version 1: c. Still proposed in the draft, and so not published: 2" in words(
        second
    )
    assert said(second.request.path) == {"a": "a", "b": "b", "d": "d"}
    assert said(publish(site, draft)) == {"a": "edited", "renamed": "b", "d": "d"}

    again = site.owner.post(f"{first}/versions")
    assert "starts from version 3" in words(again)
    assert "2 approved, 3 proposed" in words(again)
    site.owner.post(f"{again.request.path}/details", {"description": "Only this changed."})
    fourth = site.owner.post(f"{again.request.path}/publish").request.path
    assert said(fourth) == {"a": "edited", "renamed": "b", "d": "d"}
    assert {"version": 4, "description": "Only this changed."}.items() <= exported(site, fourth).items()


@pytest.mark.parametrize("name", ["Support", "support@1", "ours@2", "taken", " "])
def test_a_name_that_is_taken_or_would_mislead_is_refused(site, name):
    start(site, "taken")
    assert site.owner.post("/suites/drafts/new", {"name": name}).status_code == 422


def test_a_scenario_is_reached_only_through_its_own_draft(site):
    write(site, draft := start(site))
    (row,) = rows(site, draft)
    assert site.owner.post(f"{row.replace(draft, start(site, 'other'))}/remove").status_code == 404
    site.owner.post(f"{draft}/discard")
    assert site.owner.get(row).status_code == 404


def test_a_proposal_joins_the_published_scenarios_with_its_origin_and_overwrites_none(site):
    write(site, draft := start(site))
    publish(site, draft)
    with site.app.app_context():
        proposal = drafts.ProposedScenario(
            Scenario.parse(scenario()), "Drafted from the policy", "Refunds take 14 days."
        )
        added = drafts.propose(1, "ours", [proposal, proposal])
        assert [row.scenario_id for row in added] == ["one-2", "one-3"]
        db.session.commit()
    page = words(site.owner.get(f"/suites/drafts/{added[0].draft_id}"))
    assert "1 approved, 2 proposed" in page
    assert "Drafted from the policy · Medium severity Refunds take 14 days." in page


BAG = {"readback": "bag", "with": {"booking": "{{booking}}"}}
SHOWS = {"$.a": 50, "$.b": "50", "$.c": "007", "$.d": "{{booking}}", "$.e[0:2]": ["x", 1], "$.f": None, "$.g": ""}
TRAVELLER = {"goal": "Add a bag.\nPay nothing.", "manner": "Curt", "facts": {"pin": "12: 34"}, "max_turns": 3}


@pytest.mark.parametrize(
    ("keys", "in_yaml"),
    [
        ({"action": [BAG | {"shows": SHOWS}, {"readback": "seat"}], "no_action": {"readback": "charge"}}, False),
        ({"action": BAG | {"shows": {"$.a": " x # y", "$.b": {"c": True}, "$.c": "[x", "$.d": 0.5}}}, False),
        ({"customer": TRAVELLER, "say": None}, False),
        ({"action": BAG | {"shows": {"$[?@.a == 'b: c'].d": 1}}, "no_action": {"readback": "charge"}}, True),
        ({"action": {"readback": "bag", "with": {"note": "two\nlines"}}}, True),
        ({"customer": TRAVELLER | {"goal": " Spaces count. "}}, True),
    ],
)
def test_actions_and_a_played_customer_come_back_from_their_fields_unchanged(site, keys, in_yaml):
    written = scenario(needs="booking", **keys)
    draft = bring_in(site, "ours.json", json.dumps([written]))
    (row,) = rows(site, draft)
    form = fields(site.owner.get(row))

    assert bool(form["more"]) == in_yaml
    assert site.owner.post(row, form).status_code == 200
    suite = publish(site, draft)
    assert exported(site, suite)["scenarios"] == [Scenario.parse(written).plain()]
    again = bring_in(site, "ours.yaml", site.owner.get(f"{suite}/export.yaml").data)
    assert "1 approved, 0 proposed" in words(site.owner.get(again))


def test_actions_are_added_and_removed_without_scripts_and_shown_in_words(site):
    site.owner.post("/agents/fixture")
    draft = start(site)
    path = f"{draft}/scenarios/new"
    response = write(site, draft, add_action="1")
    assert '<option value="address_change">' in response.text
    for number, name in enumerate(("seat", "bag"), 1):
        response = site.owner.post(path, fields(response) | {f"action-{number}.readback": name, "add_action": "1"})
    typed = {"action-2.shows": "$.tags: [red, 2]\r\n$.fee:0", "action-2.with": "booking: <b>ZF</b>"}
    typed |= {"action-3.readback": "charge", "action-3.kind": "no_action", "customer.goal": "Add a bag"}
    response = site.owner.post(path, fields(response) | typed | {"remove_action": "action-1"})
    assert rows(site, draft) == []

    page = words(site.owner.post(path, fields(response) | {"customer.manner": "Curt"}))
    assert 'Bag must happen, once · booking <b>ZF</b> $.fee must be 0 $.tags must be ["red", 2] Charge must not' in page
    assert "Add a bag Manner Curt Most turns 8" in page
    assert "Seat" not in page
