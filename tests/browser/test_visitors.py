"""Visitors neither see nor hold up each other, and a restart loses nothing of theirs."""

import re
import sys

import pytest
from playwright.sync_api import expect

from tests.browser import learner
from tests.browser.harness import Server, WarmServer, settle


def scores(label, right):
    """A file of 40 cases. The two visitors' files have the same name, size and columns."""
    rows = [f"{label if (n >= 20) == right else 'other'},{n / 40:.3f}\n" for n in range(40)]
    return ("label,score\n" + "".join(rows)).encode()


def slider(page, name):
    return page.get_by_role("slider", name=re.compile(f"^{name}"))


def nudge(page, name, presses):
    for _ in range(presses):
        slider(page, name).press("ArrowRight")
    settle(page, 800)


def on_screen(page):
    """The playground's address, sliders, figures and matrix."""
    sliders = page.get_by_role("slider").evaluate_all("(all) => all.map((one) => one.value)")
    figures = page.get_by_test_id("stMetricValue").all_inner_texts()
    cell = page.get_by_label(re.compile(r"^True positives: \d")).first
    return page.url, sliders, figures, cell.get_attribute("aria-label")


@pytest.mark.journey
def test_nothing_of_one_visitor_shows_up_for_another(visit):
    other = visit("/threshold_playground")
    untouched = on_screen(other)

    one = visit(f"/{learner.PREDICTION.address}")
    learner.solve(one)
    learner.follow_menu(one, "Progress")
    one.get_by_label("Your name (optional)", exact=True).fill("Table four")
    assert "Table four" in learner.download(one, "Download progress")
    learner.follow_menu(one, "Threshold playground")
    nudge(one, "Positive center", 2)
    nudge(one, "Threshold", 3)
    assert all(mine != theirs for mine, theirs in zip(on_screen(one), untouched, strict=True))
    one.get_by_role("radio", name="Your file").click()
    learner.upload_table(one, scores("wombat", right=True), "cases.csv")

    learner.follow_menu(other, "Progress")
    learner.expect_done(other, 0)
    expect(other.get_by_label("Your name (optional)", exact=True)).to_have_value("")
    learner.follow_menu(other, "Threshold playground")
    assert on_screen(other) == untouched
    other.get_by_role("radio", name="Your file").click()
    expect(other.get_by_text("A CSV, TSV or Excel file")).to_be_visible()
    learner.upload_table(other, scores("quokka", right=False), "cases.csv")

    nudge(one, "Threshold", 1)
    expect(learner.figure(one, "ROC AUC")).to_have_text("1.000")
    expect(learner.figure(other, "ROC AUC")).to_have_text("0.000")
    for page, mine, theirs in ((one, "wombat", "quokka"), (other, "quokka", "wombat")):
        learner.follow_menu(page, "One-hot encoding")
        page.get_by_role("radio", name="Your file").click()
        table = learner.download(page, "Download encoded table")
        assert (mine in table, theirs in table + page.content()) == (True, False)


def start_a_search(visit, server):
    page = visit("/models?grid_folds=3", at=server)
    learner.button(page, "Run the search").click()
    return page, "Searching…"


def start_a_large_upload(visit, server):
    page = visit(learner.OWN_TABLE, at=server)
    file = {"name": "large.csv", "mimeType": "text/csv", "buffer": learner.PETS * 20_000}
    page.locator("input[type=file]").set_input_files(file)
    return page, "Reading your file…"


@pytest.mark.parametrize("start", [start_a_search, start_a_large_upload])
def test_one_visitors_long_job_does_not_freeze_another(visit, start):
    command = (sys.executable, "-m", "tests.browser.endless_jobs", "run", "streamlit_app.py")
    with WarmServer("--server.address", "127.0.0.1", command=command) as server:
        other = visit("/what_is_ml?degree=14", at=server)
        busy, message = start(visit, server)
        expect(busy.locator(".stSpinner")).to_contain_text(message)
        nudge(other, "Degree", 1)
        expect(learner.figure(other, "Training MSE")).to_have_text("0.00499")
        expect(busy.get_by_text(message)).to_be_visible()
        busy.close()
        other.close()


def test_after_a_restart_the_learner_is_where_they_were(visit):
    with Server() as server:
        page = visit(f"/{learner.PREDICTION.address}", at=server)
        learner.solve(page)
        learner.follow_menu(page, "Threshold playground")
        nudge(page, "Positive center", 2)
        nudge(page, "Threshold", 3)
        before = on_screen(page)
        assert "threshold=" in page.url

        with learner.reconnecting(page):
            server.stop()
            server.start()
        assert on_screen(page) == before
        learner.expect_done(page, 1)

        # What is on screen is no leftover: the new server goes on from it.
        nudge(page, "Threshold", 1)
        expect(page).to_have_url(before[0].replace("threshold=0.503", "threshold=0.504"))
        page.close()


def test_the_first_move_after_a_restart_counts(visit):
    """Streamlit by itself would ignore it, as it comes from a fragment of the old server's."""
    with WarmServer() as server:
        page = visit("/what_is_ml?degree=14", at=server)
        with learner.reconnecting(page):
            server.stop()
            server.start()
        nudge(page, "Degree", 1)
        expect(learner.figure(page, "Training MSE")).to_have_text("0.00499")
        expect(page).to_have_url(re.compile("degree=15"))
        page.close()
