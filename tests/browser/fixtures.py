import asyncio
import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import WarmServer, find_chromium, settle, watch_for_errors
from tests.browser.profiles import Profile, launch_for_tests

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def _chromium():
    if not find_chromium():
        advice = "No Chromium or Chrome found. Install one (apt install chromium) or set CHROMIUM."
        if os.environ.get("CI"):
            pytest.fail(advice)
        pytest.skip(advice)
    with sync_playwright() as playwright:
        launched, loop = launch_for_tests(playwright), asyncio.get_running_loop()
        yield launched, loop
        asyncio._set_running_loop(loop)


@pytest.fixture
def browser(_chromium):
    """Playwright takes this thread's event loop. Tests without a browser get it back."""
    launched, loop = _chromium
    asyncio._set_running_loop(loop)
    yield launched
    asyncio._set_running_loop(None)


@pytest.fixture(scope="session")
def server():
    with WarmServer() as running:
        yield running


@pytest.fixture(scope="session")
def _profiles():
    return []


@pytest.fixture
def visit(browser, server, _profiles):
    """visit("/path?query") opens a page in an empty profile, and fails on any console error.

    `at` is another server, `beside` a page whose profile the new tab shares, `before` a function
    that gets the tab before it loads. Other options are those of Playwright's `new_context`.
    """
    homes, errors = {}, []  # for each tab, its profile and its look

    def empty_profile(options):
        for profile in _profiles:
            if profile.options == options and profile.can_be_wiped() and not profile.tabs():
                profile.wipe()
                for page in [page for page in homes if homes[page][0] is profile]:
                    del homes[page]  # nothing can be opened beside it any more
                return profile
        _profiles.append(Profile(browser, server, options))
        return _profiles[-1]

    def open_tab(link, *, at=server, beside=None, before=None, **options):
        look = {name: options.pop(name) for name in ("viewport", "color_scheme") if name in options}
        profile, look = homes[beside] if beside else (empty_profile(options), look)
        page = profile.new_tab(**look)
        homes[page] = profile, look
        page.errors = watch_for_errors(page)
        errors.append(page.errors)
        if before:
            before(page)
        page.goto(at.url + link)
        settle(page)
        return page

    yield open_tab
    for profile in list(_profiles):
        if profile.can_be_wiped():
            for page in profile.tabs():
                page.close()
        else:
            _profiles.remove(profile)
            profile.context.close()
    assert not any(errors), errors
