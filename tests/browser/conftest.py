import os
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import sync_playwright

from tests.project import PROOFDESK


@pytest.fixture(scope="module")
def browser():
    # The headless shell draws pages alike, at half the cost.
    names = (os.environ.get("CHROMIUM", "chromium-headless-shell"), "chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)))
    with sync_playwright() as playwright:
        # No page lives long enough to gain from V8's optimising compilers.
        yield playwright.chromium.launch(executable_path=program, args=["--js-flags=--max-opt=1"])


@pytest.fixture
def page(browser):
    """A page on which any script error, or anything that the Content-Security-Policy blocks, fails the test."""
    context = browser.new_context()
    page, problems = context.new_page(), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda line: "Content Security Policy" in line.text and problems.append(line.text))
    yield page
    context.close()
    assert not problems


@pytest.fixture
def launch(data):
    """Starts `proofdesk serve` or `demo` as a user would, and returns the first so many links that it prints."""
    processes = []

    def start(command, links):
        processes.append(subprocess.Popen([*PROOFDESK, command, "--port", "0"], stdout=subprocess.PIPE, text=True))
        found = []
        for line in processes[-1].stdout:
            found += re.findall(r"http://\S+", line)
            if len(found) >= links:
                return found
        raise AssertionError(f"proofdesk {command} ended after printing {found}")

    yield start
    for process in processes:
        process.terminate()
        process.communicate(timeout=30)
