import html
import re

import pytest
from werkzeug.datastructures import MultiDict

from tests.servers import Reply, votes
from tests.site import words
from tests.suites.pages import fields as form_fields
from tests.suites.pages import publish, rows

PASTED = """[10:31] Ingrid Halvorsen: Order 7731904 came in March. Refund it to ingrid.h@mail.test please.
[10:32] Tobias: Of course, Ingrid! I have refunded 7731904."""
PERSONAL = ("Ingrid", "Halvorsen", "7731904", "mail.test", "Tobias")


@pytest.fixture
def bot(serve):
    return serve({"reply": "Hello"})


@pytest.fixture
def regressions(site, bot):
    return site.connect(bot) + "/regressions"


def approve(site, regressions, review, **changes):
    form = review.text.rpartition("Read it before it is kept")[2]
    fields = MultiDict()
    for name, value, area, text in re.findall(
        r'(?s)<input[^>]* name="(\w+)" value="([^"]*)"|<textarea[^>]*name="(\w+)".*?>\n(.*?)<', form
    ):
        fields.add(name or area, html.unescape(value or text))
    return site.owner.post(f"{regressions}/approve", fields.to_dict(flat=False) | changes)


def paste(site, regressions, expect="Tells Ingrid that it is too late"):
    return site.owner.post(regressions, {"conversation": PASTED, "customer": "Ingrid Halvorsen", "expect": expect})


def state(site, regressions):
    return re.search(r'(?s)class="result regression".*?class="badge \w+">(.*?)<', site.owner.get(regressions).text)[1]


def test_it_asks_who_the_customer_is_and_keeps_what_was_pasted(site, regressions):
    page = site.owner.post(regressions, {"conversation": PASTED})

    assert re.findall(r'name="customer" value="([^"]+)"', page.text) == ["Ingrid Halvorsen", "Tobias"]
    assert PASTED in page.text


def test_no_personal_data_is_stored_or_sent(site, regressions, bot, data):
    grader = site.add_grader()
    review = paste(site, regressions)
    assert "Not run yet" not in words(site.owner.get(regressions))
    approve(site, regressions, review)
    site.owner.post(f"{regressions}/run")
    site.settle()

    assert bot.requests[-1].json["message"] == "Order TEST-0001 came in March. Refund it to person1@example.com please."
    assert "Tells Alpha that it is too late" in grader.requests[-1].text
    everything = b"".join(
        [grader.requests[-1].body, *(file.read_bytes() for file in data.rglob("*") if file.is_file())]
    )
    assert not [value for value in PERSONAL if value.encode() in everything]


def test_its_history_follows_the_verdicts(site, regressions, bot):
    grader = site.add_grader()
    approve(site, regressions, paste(site, regressions))
    seen = [state(site, regressions)]
    for reply in (votes("no"), votes("yes"), Reply(b"", 400), votes("no"), votes("yes")):
        grader.handler = reply
        site.owner.post(f"{regressions}/run")
        site.settle()
        seen.append(state(site, regressions))

    assert seen == ["Not run yet", "Still failing", "Held", "Held", "Came back", "Held"]

    def edit(**changes):
        suite = re.search(r'href="(/suites/\d+)"', site.owner.get(regressions).text)[1]
        draft = site.owner.post(f"{suite}/versions").request.path
        (row,) = rows(site, draft)
        site.owner.post(row, form_fields(site.owner.get(row)) | changes)
        publish(site, draft)
        return state(site, regressions)

    assert edit(id="late-refund", title="A late refund", severity="low") == "Held"
    assert edit(say="Something else altogether.") == "Not run yet"


def test_personal_data_typed_in_the_review_is_caught_unless_it_is_called_test_data(site, regressions):
    review, typed = paste(site, regressions), ["Where is order 5550123?", ""]

    again = approve(site, regressions, review, message=typed)
    assert "Not saved yet. This looks like personal data: 5550123" in words(again)
    assert "Where is order TEST-0001?</textarea>" in approve(site, regressions, again, replace="on").text
    more = approve(site, regressions, again, message=["Order 5550123, for jo@mail.test", ""], as_typed="on")
    assert "Not saved yet" in words(more)
    edits = {"message": ["Cancel order 5550123.", ""], "expect": "Cancels it", "severity": "low"}
    saved = words(approve(site, regressions, again, as_typed="on", **edits))
    assert "Cancels it Low severity · 1 turn Customer Cancel order 5550123." in saved


def test_it_needs_a_check_and_keeps_the_edits(site, regressions):
    page = approve(site, regressions, paste(site, regressions, expect=""), message=["My own words", "Reply"])

    assert (page.status_code, "Say what should have happened" in words(page)) == (422, True)
    assert "My own words</textarea>" in page.text


def test_a_doubt_about_what_is_kept_is_replaced_with_one_press(site, regressions):
    pasted = "Customer: Okonjo sent it to Orlando.\nAgent: It left Newark."
    review = site.owner.post(regressions, {"conversation": pasted})
    assert re.findall(r'name="personal" value="([^"]+)"', review.text) == ["Okonjo", "Orlando"]

    edited = {"side": "customer", "message": "Okonjo sent it to Orlando. Ask okonjo!", "personal": "Okonjo"}
    again = site.owner.post(f"{regressions}/replace", edited)
    assert "Alpha sent it to Orlando. Ask Alpha!</textarea>" in again.text


def test_approving_twice_adds_it_once_and_one_can_be_removed(site, regressions):
    review = paste(site, regressions)
    approve(site, regressions, review)
    approve(site, regressions, review)
    page = approve(site, regressions, review, expect="Offers a repair")
    newest, _ = re.findall(r'name="scenario" value="([^"]+)"', page.text)

    left = words(site.owner.post(f"{regressions}/remove", {"scenario": newest}))
    assert ("Offers a repair" in left, "too late" in left) == (False, True)


def test_running_with_no_grader_says_what_to_add(site, regressions):
    approve(site, regressions, paste(site, regressions))

    assert "Add at least one model" in words(site.owner.post(f"{regressions}/run"))
