"""A live slider is followed by the browser alone, and the server then agrees."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import learner
from tests.browser.harness import PHONE, settle

# For each lesson, its steps that have live sliders, and the labels of those.
LIVE = {
    "what_is_ml": {
        "Hidden points": ["Hidden fold"],
        "Overfitting": ["Degree"],
        "k-means": ["Clusters (k)"],
        "Move by move": ["Move"],
    },
    "how_models_learn": {
        "Fit a line": ["Slope (g per mm)", "Height at 200 mm (g)"],
        "Errors in grams": ["Typing mistake (g)"],
        "Gradient descent": ["Step", "Learning rate"],
        "Regularisation": ["Alpha, as a power of 10"],
    },
    "confusion_matrix": {
        "Your ten answers": ["Penguins in the table"],
        "Rare disease": ["Ill, but missed", "False alarms"],
        "Which error hurts": ["Extra weight on positives"],
    },
    "scores_and_thresholds": {
        "Scores": ["Radius of the cell nuclei"],
        "A threshold": ["Threshold"],
        "ROC curve": ["Cases passed"],
        "A thousand cases": ["Threshold"],
    },
    "threshold_playground": {"The views": ["Threshold"], "Choose by purpose": ["Threshold"]},
    "models": {
        "Tree depth": ["Tree depth"],
        "Neural networks": ["Snapshot of training"],
        "Lucky winners": ["Candidates tried"],
    },
    "features": {"Turn an axis": ["Angle"], "Digits": ["Components"]},
}
DESCENT = "/how_models_learn?training_step=Gradient+descent"
ON_SCREEN = """() => ({
  figures: [...document.querySelectorAll("[data-testid=stMetricValue]")].map((e) => e.innerText),
  marks: [...document.querySelectorAll(".stVegaLiteChart .role-mark > *")].map((e) => e.outerHTML),
})"""


def thumb_of(page, label):
    return page.locator(f'.stSlider [data-rac]:has(> div > input[aria-label="{label}"])')


def hold_at(page, label, *shares):
    """Drag the thumb to each place without letting go, and return what is on screen at each."""
    thumb = thumb_of(page, label)
    thumb.hover()
    track = thumb.locator("..").bounding_box()
    page.mouse.down()
    seen = []
    for share in shares:
        x, y = track["x"] + share * track["width"], track["y"] + track["height"] / 2
        page.mouse.move(x, y, steps=2)
        settle(page, 200)
        seen.append(page.evaluate(ON_SCREEN))
    return seen


def noting_requests(sent):
    def listen(socket):
        socket.on("framesent", lambda frame: sent.append(frame))

    return lambda page: page.on("websocket", listen)


def assert_live(page, label, sent, share=0.69):
    before, requests = page.evaluate(ON_SCREEN), len(sent)
    held, _, again = hold_at(page, label, share, 0.3, share)
    assert (held["figures"], len(held["marks"])) == (again["figures"], len(again["marks"]))
    assert held["marks"] != before["marks"], label
    assert len(sent) == requests
    assert not page.locator(".notice:not([data-waits])").count()
    page.mouse.up()
    expect(page.locator("[data-waits]")).to_have_count(0)
    settle(page, 200)
    assert len(sent) > requests
    assert page.evaluate(ON_SCREEN)["figures"] == held["figures"], label


@pytest.mark.journey
@pytest.mark.parametrize("present", [0, 1], ids=["Guided", "Present"])
def test_a_slider_is_live_in_a_question(visit, present):
    sent = []
    page = visit(f"/{learner.GOAL.address}&present={present}", before=noting_requests(sent))
    assert_live(page, "Degree", sent)


@pytest.mark.parametrize("lesson", LIVE)
def test_charts_and_figures_follow_the_thumb_without_the_server(visit, lesson):
    sent = []
    page = visit(f"/{lesson}", before=noting_requests(sent))
    for number, (step, labels) in enumerate(LIVE[lesson].items()):
        learner.open_step(page, step)
        for label in labels:
            assert_live(page, label, sent, 0.69 + 0.06 * number)  # two steps may share a slider


@pytest.mark.journey
def test_the_chart_keeps_to_the_slider_whoever_moves_it(visit):
    page = visit("/what_is_ml?ml_step=Overfitting&degree=9")
    dots = page.locator(".stVegaLiteChart").nth(1).locator(".mark-symbol.role-mark > path")
    training = learner.figure(page, "Training MSE")

    def expect_degree(degree, error):
        expect(dots).to_have_count(2 * degree)  # higher degrees stay hidden
        expect(training).to_have_text(error)

    expect(dots).to_have_count(18)
    hold_at(page, "Degree", 1)
    expect_degree(15, "0.00499")
    page.mouse.up()
    learner.button(page, "Reset").click()  # at once, before the server has answered
    expect_degree(4, "0.0116")
    thumb_of(page, "Degree").locator("input").press("Home")
    expect_degree(1, "0.226")
    expect(page).to_have_url(re.compile("degree=1$"))
    page.go_back()
    expect_degree(4, "0.0116")
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size(PHONE)
    settle(page)
    expect_degree(4, "0.0116")


@pytest.mark.parametrize(("motion", "stops"), [("no-preference", range(21)), ("reduce", [0, 20])])
def test_play_waits_to_be_pressed_and_skips_to_the_end_for_less_motion(visit, motion, stops):
    page = visit(DESCENT)
    page.emulate_media(reduced_motion=motion)
    step = thumb_of(page, "Step").locator("input")
    expect(step).to_have_value("0")
    step.evaluate("""(input) => {
      window.seen = [0];
      input.addEventListener("input", () => seen.push(Number(input.value)));
    }""")
    learner.button(page, "Play").click()
    expect(page).to_have_url(re.compile("descent_step=20"))
    assert sorted(set(page.evaluate("seen"))) == list(stops)
    expect(learner.button(page, "Play")).to_be_visible()
