"""What a learner does on a page, or in a frame, for tests that are about something else."""

import json
import re
from contextlib import contextmanager

from playwright.sync_api import expect

from core.course.itinerary import stops_of
from core.lessons.syllabus import LESSONS
from tests.browser import stage
from tests.browser.harness import settle

QUESTIONS = {stop.exercise.id: stop.spot for stop in stops_of(LESSONS)}
# One of each kind. The first two are neighbours on the short path, and all are on the whole course.
PREDICTION, GOAL = QUESTIONS["fit-degree-15"], QUESTIONS["fit-best-degree"]
NUMBER, WORDS = QUESTIONS["matrix-precision"], QUESTIONS["kmeans-lowest-inertia"]
SAVED = "firstfit-progress"  # in the browser's storage
OWN_TABLE = "/one_hot_encoding?encoding_data=Your+file"
PETS = b"kind,size\nwombat,1.5\nquokka,2.5\nwombat,3.5\n"
_CUT_OFF = "WebSocket|Client Error|ERR_CON(NECTION|TENT)|not responding|when disconnected"


def button(page, label):
    return page.get_by_role("button", name=re.compile(rf"(^| ){re.escape(label)}$")).first


def link(page, label):
    return page.get_by_test_id("stMain").get_by_role("link", name=label).first


def menu_link(page, label):
    """A beat's menu has to be opened first."""
    if page.locator(".st-key-stage-menu [aria-expanded=false]").count():
        button(page, "Menu").click()
    return page.locator(".st-key-menu").get_by_role("link", name=label)


def follow_menu(page, label):
    menu_link(page, label).click()
    expect(page.locator("h1")).to_have_text(label)
    settle(page)


def open_step(page, title):
    page.locator(".st-key-steps").get_by_text(title, exact=True).click()
    settle(page)


def expect_step(page, title):
    expect(page.locator(".st-key-steps [aria-checked=true]")).to_have_text(title)


def figure(page, label):
    metric = page.get_by_test_id("stMetric").filter(has=page.get_by_text(label, exact=True))
    return metric.get_by_test_id("stMetricValue")


def expect_done(page, count):
    expect(page.get_by_text(re.compile(rf"^{count} of \d+ done$"))).to_be_attached()


def next_link(page):
    return link(page, "Next: ")


def saved(page):
    """The answers that the browser has, by exercise."""
    return json.loads(page.evaluate(f"localStorage['{SAVED}'] ?? '{{}}'")).get("exercises", {})


def solve(page, spot=PREDICTION):
    """Give the right answer, and wait until the browser has saved it."""
    stage.answer(page, spot)
    page.wait_for_function(f"id => localStorage['{SAVED}']?.includes(id)", arg=spot.task.id)
    settle(page)


def upload_table(page, data=PETS, name="pets.csv"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.locator(".st-key-table-picker input[type=file]").set_input_files(file)
    expect(page.locator(".st-key-table-summary")).to_contain_text(name)
    settle(page)


def download(page, label):
    tab = getattr(page, "page", page)  # a frame's downloads arrive in its tab
    with tab.expect_download() as started:
        button(page, label).click()
    return started.value.path().read_text(encoding="utf-8-sig")


@contextmanager
def reconnecting(page):
    """Wait for the tab to find a server again, after the block has cut it off."""
    with page.expect_websocket(timeout=90_000):
        yield
    app = page.get_by_test_id("stApp")
    expect(app).to_have_attribute("data-test-connection-state", "CONNECTED")
    settle(page, 1500)
    forget_lost_connection(page)


def forget_lost_connection(page):
    page.errors[:] = [error for error in page.errors if not re.search(_CUT_OFF, error)]
