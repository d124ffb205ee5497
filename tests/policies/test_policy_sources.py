"""A policy from several files, a zip or a help centre, on the page and in a run file."""

import gzip
import io
import re
import subprocess
import sys
import threading
import zipfile

import pytest

from app.core import limits
from tests.policies.test_upload_policy import PICTURE, field, pdf_of, word_policy
from tests.project import POLICY, command
from tests.servers import Reply, until
from tests.site import words

RETURNS = """<h1>Returns</h1><p>Return goods within <b>30 days</b>. See <a href="fees?utm_source=x#top">our fees</a>.
</p><h2>How</h2><ol><li>Print</li><li>Post</li></ol><details><summary>Can I swap?</summary>Yes, once.</details>"""
FEES = "<h1>Fees</h1><table><tr><th>Item</th><th>Fee</th></tr><tr><td>Sofa</td><td>€40</td></tr></table>"
HELP_TEXT = (
    "# Fees\n\n| Item | Fee |\n| --- | --- |\n| Sofa | €40 |\n\n# Returns\n\nReturn goods within **30 days**. "
    "See our fees.\n\n## How\n\n1. Print\n2. Post\n\nCan I swap?\n\nYes, once."
)
SIGN_IN = "<h1>Sign in</h1><form>Email <input> Password <input type=password></form>"
SHELL = "<noscript>Enable JavaScript.</noscript><div id=root>Loading…</div><script src=app.js></script>"


def html(body, tag="main"):
    page = f"<!doctype html><title>Help</title><nav><a href=/shop>Shop</a></nav><{tag}>{body}</{tag}><footer>©</footer>"
    return Reply(page.encode(), headers={"content-type": "text/html; charset=utf-8"})


def contents(*links):
    return html("".join(f'<a href="{link}">An article</a>' for link in links))


def moved(to):
    return Reply(status=302, headers={"location": to})


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def with_password(data):
    flags = data.index(b"PK\x01\x02") + 8
    return data[:flags] + b"\x01" + data[flags + 1 :]


@pytest.fixture
def centre(serve):
    pages = {
        "/help": moved("/help/"),
        "/help/": contents("returns"),
        "/help/returns": html(RETURNS),
        "/help/fees": html(FEES, "div"),
    }
    server = serve(lambda request: pages.get(request.path, Reply(status=404)))
    server.pages = pages
    return server


@pytest.fixture
def policy(site, serve):
    return site.connect(serve({"reply": "Hello"}), policy="As saved") + "/policy"


def upload(site, policy, files):
    chosen = [(io.BytesIO(data), name) for name, data in files.items()]
    return site.owner.post(f"{policy}/upload", {"text": "As typed", "text_file": chosen})


def fetch(site, policy, centre, path="/help"):
    form = {"text": "As typed", "text_address": centre.url + path, "allow_host": centre.host}
    return finished(site, policy, site.owner.post(f"{policy}/fetch?into=text", form), form)


def reading_in(page):
    return dict(re.findall(r'name="(reading\w*)" value="(\w+)"', page.text))


def finished(site, policy, page, form):
    """Sends the form again once the reading has ended, as the page does."""
    progress = f"{policy}/progress?reading={reading_in(page)['reading']}"
    until(lambda: "/fetched" in site.owner.get(progress).text)
    return site.owner.post(f"{policy}/fetched", form | reading_in(page))


def test_several_files_become_titled_sections_in_the_order_of_their_names(site, policy):
    files = {"10 Fees.txt": b"Sofas cost 40.", "2.md": b"# Returns\n\nIn 30 days.\n\n# Swaps\n\nOnce."}

    assert field(upload(site, policy, files), "text") == (
        "# Returns\n\nIn 30 days.\n\n## Swaps\n\nOnce.\n\n# 10 Fees\n\nSofas cost 40."
    )


def test_a_zip_is_read_with_its_folders_and_inner_zips_and_says_what_it_left_out(site, policy):
    files = {
        "docs/b.zip": zipped({"fees.html": FEES}),
        "docs/a.docx": word_policy(),
        "__MACOSX/docs/._a.docx": b"\0\5",
        "docs/.DS_Store": b"\0",
        "docs/logo.png": b"\x89PNG",
        "docs/old.doc": b"\xd0\xcf\x11\xe0",
    }
    page = upload(site, policy, {"all.zip": zipped(files)})

    assert field(page, "text").endswith("# Fees\n\n| Item | Fee |\n| --- | --- |\n| Sofa | €40 |")
    assert "Filled from 2 files in all.zip" in words(page)
    assert "incomplete. These could not be read: all.zip/docs/old.doc is an old Word file" in words(page)
    assert "Left out: all.zip/docs/logo.png: Not a" in words(page)
    assert "MACOSX" not in words(page)


def test_an_unusable_zip_is_refused_and_what_was_typed_is_kept(site, policy):
    one = zipped({"a.md": "Rules"})
    for data, message in [
        (with_password(one), "has a password"),
        (zipped({"a.md": bytes(limits.SOURCE_BYTES + 1)}), "unpacks to more than 50 MB"),
        (zipped({f"{n}.md": "" for n in range(2001)}), "more than 2,000 files"),
        (zipped({"a.zip": zipped({"b.zip": zipped({"c.zip": one})})}), "nested more than 3 deep"),
        (zipped({f"{n}.md": f"{n} " * 150_000 for n in range(2)}), "over 400,000"),
        (one[:40], "is damaged"),
        (zipped({}), "holds no Markdown"),
    ]:
        page = upload(site, policy, {"all.zip": data})
        assert (page.status_code, message in words(page), field(page, "text")) == (422, True, "As typed"), message


def test_a_private_help_centre_is_read_only_once_it_is_allowed(site, policy, centre):
    form = {"text": "As typed", "reference_address": f"{centre.url}/help"}
    refused = site.owner.post(f"{policy}/fetch?into=reference", form)
    assert f"Allow {centre.host} and try again" in words(refused)
    assert not centre.requests

    page = site.owner.post(f"{policy}/fetch?into=reference", form | {"allow_host": centre.host})
    page = finished(site, policy, page, form | {"text": "Typed meanwhile"})
    assert (field(page, "text"), field(page, "reference")) == ("Typed meanwhile", HELP_TEXT)
    assert f'value="{centre.url}' not in page.text


def test_the_page_does_not_wait_for_a_slow_help_centre_and_can_stop_it(site, policy, centre):
    asked, answer = threading.Event(), threading.Event()
    centre.handler = lambda request: (asked.set(), answer.wait(20), html(FEES))[-1]
    form = {"text": "As typed", "text_address": centre.url, "allow_host": centre.host}
    page = site.owner.post(f"{policy}/fetch", form)
    assert asked.wait(10)
    form |= reading_in(page)

    assert field(page, "text") == "As typed"
    assert "every 600ms" in site.owner.get(f"{policy}/progress?reading={form['reading']}").text
    assert "Reading the help centre" in words(site.owner.post(f"{policy}/fetched", form))
    stopped = site.owner.post(f"{policy}/fetched?stop=1", form)
    answer.set()
    assert (stopped.status_code, field(stopped, "text"), reading_in(stopped)) == (200, "As typed", {})
    assert "/fetched" in site.owner.get(f"{policy}/progress?reading={form['reading']}").text
    assert "has not been read" in words(site.owner.post(f"{policy}/edit", {"text": "New", "text_address": centre.url}))


def test_reading_stays_on_the_host_and_under_the_path(site, policy, centre, serve):
    other = serve(html(FEES))
    links = "returns", "/helpdesk", "../shop", "%2e%2e/shop", f"{other.url}/help/a", "away", "logo.png", "gone"
    centre.pages |= {"/help/": contents(*links, "http://[", "mailto:a@example.com"), "/help/away": moved(other.url)}
    page = fetch(site, policy, centre)

    assert field(page, "text") == HELP_TEXT
    assert {request.path for request in centre.requests} == {*centre.pages, "/help/gone"}
    assert not other.requests
    for note in ("/helpdesk, /shop", "/help/away: Redirects to", "/help/gone: Not found", "/help/logo.png: Not a page"):
        assert note in words(page)


def test_a_sitemap_index_gives_the_same_text_with_its_pages_fetched_at_once(site, policy, centre):
    def sitemap(root, entry, *paths):
        entries = "".join(f"<{entry}><loc>{centre.url}{path}</loc></{entry}>" for path in paths)
        return f'<{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</{root}>'.encode()

    centre.pages["/help/sitemap.xml"] = sitemap("sitemapindex", "sitemap", "/help/1.xml.gz")
    centre.pages["/help/1.xml.gz"] = gzip.compress(sitemap("urlset", "url", "/help/returns", "/help/fees", "/blog"))
    both = threading.Barrier(2, timeout=10)

    def answer(request):
        if "xml" not in request.path:
            both.wait()
        return centre.pages[request.path]

    centre.handler = answer
    page = fetch(site, policy, centre, "/help/sitemap.xml")

    assert field(page, "text") == HELP_TEXT
    assert "/blog: Not under" in words(page)


def test_what_is_no_help_centre_is_refused(site, policy, centre):
    for reply, message in [
        (html(SIGN_IN), "Asks for a sign-in"),
        (moved("/login?next=help"), "Redirects to /login,"),
        (html("<h1>Log in</h1>Your work email <input type=email>"), "Asks for a sign-in"),
        (html(SHELL), "no text without JavaScript"),
        (html("<p>We use cookies.</p><div id=app></div><script src=a.js></script>"), "no text without JavaScript"),
        (html("<div>" * 5000 + "Deep"), "cannot be read as a web page"),
        (moved("/help"), "more than 5 times"),
        (Reply(status=503), "HTTP 503"),
        (Reply(b" " * 2_000_001), "over 2 MB"),
    ]:
        centre.pages["/help"] = reply
        page = fetch(site, policy, centre)
        assert (page.status_code, message in words(page), field(page, "text")) == (422, True, "As typed"), message


def test_a_welcome_page_before_closed_articles_is_refused(site, policy, centre):
    centre.pages["/help/"] = html("Welcome to our help. <a href=returns>Returns</a><a href=fees>Fees</a>")
    centre.pages |= {"/help/returns": html(SHELL), "/help/fees": html(SIGN_IN)}

    assert "Only 1 page could be read" in words(fetch(site, policy, centre))


@pytest.mark.parametrize(
    ("limit", "value", "message"),
    [("HELP_CENTRE_PAGES", 2, "/help/fees: Reading stops after 2 pages"), ("SOURCE_BYTES", 300, "/help/fees: Reading")],
)
def test_a_help_centre_that_is_cut_short_says_so(site, policy, centre, monkeypatch, limit, value, message):
    monkeypatch.setattr(limits, limit, value)

    assert f"incomplete. These could not be read: {message}" in words(fetch(site, policy, centre))


def test_reading_stops_when_its_time_is_up(site, policy, centre, monkeypatch):
    monkeypatch.setattr(limits, "HELP_CENTRE_SECONDS", 0)

    assert "Reading stops after 0 seconds" in words(fetch(site, policy, centre))


def test_a_run_file_takes_files_zips_and_addresses_and_reads_them_the_same_again(project, centre):
    (project.folder / "more.zip").write_bytes(zipped({"gifts.txt": "Gifts get store credit.", "logo.png": "x"}))
    project.file |= {"policy": ["policy.md", "more.zip"], "reference": f"{centre.url}/help"}
    first, second = project.run(), project.run()

    assert (first.code, second.code) == (0, 0)
    assert "Left out: more.zip/logo.png" in first.output
    assert first.report["inputs_sha256"] == second.report["inputs_sha256"]
    for text in ("thirty days", "Gifts get store credit.", "2. Post"):
        assert text in project.graders[0].requests[0].text


def test_a_run_file_says_what_it_could_not_read_before_it_sends_anything(project):
    (project.folder / "p.pdf").write_bytes(pdf_of(f"<p>Change fees are shown below.</p>{PICTURE}"))
    (project.folder / "p.txt").write_text("<!-- saved --><html><script>track()</script><p>No cash refunds.")
    project.file["policy"] = ["p.pdf", "p.txt"]
    ran = project.run()
    asked = project.graders[0].requests[0].text

    assert ran.output.startswith("Left out: p.pdf: Pictures, drawn symbols or form fields on page 1 were not read.")
    assert all(text in asked for text in ("Change fees are shown below.", "No cash refunds."))
    assert not any(text in asked for text in ("%PDF", "track()"))


@pytest.mark.parametrize("down", ["one page", "the site"])
def test_a_second_run_sends_nothing_if_the_help_centre_is_down(project, centre, down):
    project.file["reference"] = f"{centre.url}/help"
    assert project.run().code == 0
    sent = len(project.agent.requests)
    centre.pages["/help/fees"] = Reply(status=500)
    if down == "the site":
        centre.close()
    ran = project.run()

    assert (ran.code, len(project.agent.requests)) == (2, sent)
    assert ("Nothing answers at" if down == "the site" else "/help/fees: The site answered with HTTP 500") in ran.output


def test_resuming_and_calibrating_do_not_need_the_help_centre(project, serve):
    site = serve(Reply(POLICY.encode(), headers={"content-type": "text/plain"}))
    project.file["policy"] = f"{site.url}/policy.txt"
    project.agent.handler = Reply(status=401)
    assert project.run().code == 4
    project.agent.handler, site.handler = {"reply": "Fine."}, Reply(status=503)
    site.requests.clear()
    resumed = project.resume()

    assert (resumed.code, "not taken up" in resumed.output) == (0, False)
    assert POLICY in project.graders[0].requests[0].text
    assert command("calibrate", "--run-file", project.write(), "--sample", "2").exit_code == 0
    assert not site.requests


def test_the_run_command_starts_without_the_libraries_for_web_pages():
    code = "import sys, jobs.cli.run; sys.exit(bool({'trafilatura', 'lxml', 'bs4', 'pypdfium2'} & set(sys.modules)))"

    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
