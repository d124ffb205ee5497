import io

import pytest
from pypdf import PdfReader

from app.reports.page import APP
from tests.reports.sealed import Sealed, entries, entry
from tests.servers import Reply


@pytest.mark.parametrize("scripts", [True, False])
def test_a_report_explains_itself_on_screen_and_prints_whole(browser, serve, scripts):
    critical = [entry("failed", f"grave-{n}", severity="critical") for n in range(22)]
    report = Sealed([*entries(passed=2, failed=8), *critical])

    def answer(request):
        if not request.path.startswith("/static/"):
            return Reply(report.text.encode(), headers={"content-type": "text/html"})
        return Reply((APP / request.path[1:]).read_bytes())

    with browser.new_context(java_script_enabled=scripts) as context:
        page = context.new_page()
        page.set_viewport_size({"width": 360, "height": 740})
        page.goto(serve(answer).url)
        third = page.locator(".worst li").nth(2).bounding_box()
        assert third["y"] + third["height"] < 600
        assert page.locator("#print").is_visible() == scripts
        assert not page.locator("#finding-30").is_visible()
        page.get_by_role("button", name="Sealed").click()
        assert page.locator("#sealed").get_by_text(report.sha256).is_visible()
        page.keyboard.press("Escape")
        page.get_by_role("button", name="Explain: Assurance gap").click()
        assert page.locator("#term-assurance-gap").is_visible()
        pages = [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf())).pages]
        page.keyboard.press("Escape")
        page.get_by_role("link", name="Grave 21").click()
        page.locator("#finding-22").wait_for()

    assert "What came of it" in pages[0]
    assert "failed-7" in "".join(pages)
    assert "Download PDF" not in "".join(pages)
