import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import driver

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def browser(playwright):
    if not driver.CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH; install it, or set CHROMIUM")
    return driver.launch(playwright)


@pytest.fixture(scope="package")
def address(browser):
    with driver.dashboard() as (address, _):
        yield address


@pytest.fixture
def new_page(browser):
    """Opens an address in a fresh browser profile. No such page may fail, or ask anything of another server."""
    contexts, faults = [], []

    def open_page(address, **settings):
        screen = {"width": 1440, "height": 900}
        contexts.append(browser.new_context(**{"viewport": screen, "permissions": ["clipboard-read"]} | settings))
        page = contexts[-1].new_page()
        own = ("/".join(address.split("/")[:3]), "blob:", "data:")
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page.on("pageerror", faults.append)
        driver.visit(page, address)
        return page

    yield open_page
    for context in contexts:
        faults += context.pages[0].get_by_test_id("stException").all_inner_texts()
        context.close()
    assert not faults


@pytest.fixture
def page(new_page, address):
    return new_page(address)
