import gc

import pytest
from hypothesis import settings

import ui  # noqa: F401  (asks for one numeric thread, as the app does)
from tests import colab
from tests.browser.fixtures import _chromium, _profiles, browser, server, visit  # noqa: F401

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


def pytest_itemcollected(item):
    if {"browser", "firefox", "webkit"} & set(item.fixturenames):
        item.add_marker("browser")
        if not item.get_closest_marker("journey"):
            item.add_marker("more")


def pytest_collection_modifyitems(items):
    if colab.PYTHON:
        items[:] = [item for item in items if colab.is_used_by(item.function)]


@pytest.fixture(autouse=True)
def _thaw():
    """A lesson's first run freezes the collector's objects, and Hypothesis must find its own."""
    gc.unfreeze()
