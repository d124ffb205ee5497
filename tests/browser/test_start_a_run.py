"""The forecast is redrawn whenever a field changes, which must not undo what the person does next."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_main_job import fill
from tests.site import OWNER


@pytest.fixture
def agent(site, address, page, serve):
    """The address of its page, with the owner signed in."""
    path = site.connect(serve({"reply": "Gladly."}))
    site.add_grader()
    page.goto(address)
    fill(page, email=OWNER["email"], password=OWNER["password"])
    page.get_by_role("button", name="Sign in").click()
    return address + path


@pytest.mark.parametrize(
    ("path", "button", "then"),
    [
        ("runs/new?suite=quick", "Start the run", "The pass mark of 95%"),
        ("schedule/new", "Save the schedule", "Pass mark 95%"),
    ],
)
def test_the_first_click_counts_after_a_field_has_changed(page, agent, path, button, then):
    page.goto(f"{agent}/{path}")
    fill(page, pass_mark="95")
    page.get_by_role("button", name=button).hover()
    with page.expect_response(lambda response: "pass_mark=95" in response.url) as forecast:
        page.mouse.down()
    forecast.value.finished()
    page.evaluate("new Promise(requestAnimationFrame)")
    page.mouse.up()

    expect(page.get_by_text(then)).to_be_visible(timeout=20_000)


def test_the_button_keeps_the_focus_and_a_second_tick_is_kept(page, agent):
    page.goto(f"{agent}/runs/new?suite=quick")
    page.get_by_text("Repeats, budget, gate").click()
    page.locator("#areas").evaluate("""areas => {
      for (const box of [...areas.querySelectorAll("input")].slice(0, 2)) box.click();
      document.querySelector("#forecast .primary").focus();
    }""")

    expect(page.locator("#forecast")).to_contain_text("not applicable")
    expect(page.locator("#areas :checked")).to_have_count(2)
    expect(page.get_by_role("button", name="Start the run")).to_be_focused()
