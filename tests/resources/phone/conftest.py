import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.net.players import Party
from tests.resources.phone.phone import SMALL, Phone
from tests.resources.phone.stage import Stage, page_server

PATIENCE_MS = 30_000
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def browser():
    """For one module only: Playwright holds this thread's event loop while it runs."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no chromium on the PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


def open_phone(browser):
    viewport = dict(zip(("width", "height"), SMALL, strict=True))
    context = browser.new_context(
        viewport=viewport, is_mobile=True, has_touch=True, reduced_motion="reduce"
    )
    context.set_default_timeout(PATIENCE_MS)
    context.clock.install()
    return Phone(context.new_page())


@pytest.fixture
def new_phone(browser):
    """`new_phone(address)` opens a browser of its own. Any error in its page fails the test."""
    phones = []

    def open_at(address=None):
        phones.append(open_phone(browser))
        if address:
            phones[-1].page.goto(address)
        return phones[-1]

    yield open_at
    for phone in phones:
        phone.page.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture(scope="module")
def shared_stage(browser):
    """A browser's window is slow to open, so the tests of a module take turns in one."""
    with page_server() as address:
        yield Stage(open_phone(browser), address)


@pytest.fixture
def stage(shared_stage):
    yield shared_stage
    faults = shared_stage.phone.faults.copy()
    shared_stage.clear()
    assert faults == []


@pytest.fixture
def party():
    with Party() as party:
        yield party
