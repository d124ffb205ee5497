import json

import pytest
from playwright.sync_api import expect

from app.core.reports.seal import canonical, fingerprint

DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.getElementById("drop").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture
def sealed(site, address, page):
    """A report's bytes, with the page at the seal check."""
    report = site.report_path(site.run_fixture())
    page.goto(f"{address}/verify")
    return page.request.get(f"{address}{report}/report.json").body()


def choose(page, contents):
    page.set_input_files("#file", {"name": "report.json", "mimeType": "application/json", "buffer": contents})


def answer_to(page, contents):
    with page.expect_navigation():
        choose(page, contents)
    return page.inner_text("#answer h2")


@pytest.mark.parametrize("web_crypto", [True, False])
def test_only_the_fingerprint_leaves_the_browser(page, sealed, web_crypto):
    if not web_crypto:
        page.add_init_script("delete Crypto.prototype.subtle")
        page.reload()
    assert page.evaluate("'subtle' in crypto") == web_crypto
    base, requests = page.url.removesuffix("/verify"), []
    page.on("request", lambda request: requests.append(request))
    with page.expect_navigation():
        page.evaluate(DROP, ["private-name.json", list(sealed)])

    expect(page.locator("#answer h2")).to_have_text("Sealed here")
    asked = [request.url for request in requests if not request.url.startswith(f"{base}/static/")]
    assert asked == [f"{base}/verify?fingerprint={fingerprint(sealed)}"]
    assert {(request.method, request.post_data) for request in requests} == {("GET", None)}
    assert not any("?" in request.url for request in requests if request.url not in asked)
    assert page.context.cookies() == []


def test_a_copy_is_the_same_report_only_if_its_content_is(page, sealed):
    laid_out = json.dumps(json.loads(sealed), indent=2).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        assert answer_to(page, laid_out.encode(encoding)) == "Sealed here"

    for copy, complaint in [
        (sealed.replace(b'"counts":{', b'"counts":{"f\\u0061iled":0,', 1), "gives a key twice"),
        (sealed.replace(b'"errored":0', b'"errored":1e-999', 1), "writes a number"),
        (sealed[:-1], "cannot be read"),
    ]:
        choose(page, copy)
        expect(page.locator("#unreadable")).to_contain_text(complaint)
        expect(page.locator("#answer")).to_have_count(0)

    assert answer_to(page, sealed.replace(b'"errored":0', b'"errored":1', 1)) == "No match"
    # Not valid UTF-8, and so changed by any reading as text.
    assert answer_to(page, pdf := b"%PDF-1.7\n\xff\r\n") == "No match"
    assert page.input_value("#fingerprint") == fingerprint(pdf)

    awkward = {"10": '\\":1.5', "9": "\x7f\u2028\x1f", "__proto__": [-1], "Ａ": None, "😀": {"": "ș\\"}}
    answer_to(page, json.dumps(awkward, indent=1).encode())
    assert page.input_value("#fingerprint") == fingerprint(canonical(awkward))
