import threading

from playwright.sync_api import expect

from tests.browser.test_every_page import AXE_SCRIPT, PHONE, faults_of
from tests.browser.test_main_job import fill, press
from tests.policies.models import POLICY, VOUCHERS, model, tagged
from tests.servers import refusals
from tests.site import OWNER


def test_one_press_writes_and_runs_it_and_another_approves_it(site, address, page, serve):
    release = threading.Event()
    site.connect(serve(refusals), policy=POLICY)
    site.add_grader(lambda r: (VOUCHERS not in str(tagged(r, "passage")) or release.wait(30)) and model()(r))
    site.add_grader(model())
    page.set_viewport_size(PHONE)
    page.add_init_script(AXE_SCRIPT)
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(address)
    fill(page, email=OWNER["email"], password=OWNER["password"])
    page.get_by_role("button", name="Sign in").click()

    press(page, "Run the policy suite")
    expect(page.get_by_text("Estimated cost of writing and grading")).to_be_visible()
    press(page, "Write the suite and run it")
    expect(page.get_by_text("2 of 3")).to_be_visible(timeout=20_000)
    assert not faults_of(page)
    release.set()
    expect(page.get_by_text("Review before sharing")).to_be_visible(timeout=20_000)

    press(page, "Review the scenarios")
    expect(page.get_by_text("winterberry")).to_be_visible()
    assert not faults_of(page)
    press(page, "Remove")
    press(page, "Approve all 1")
    press(page, "Run the suite")
    press(page, "Start the run")
    expect(page.get_by_text("Ready to share")).to_be_visible(timeout=20_000)
