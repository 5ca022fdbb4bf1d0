"""Playing gradient descent, on a phone."""

from playwright.sync_api import expect

from tests.browser import stage
from tests.browser.harness import BY_TOUCH


def test_play_trains_the_line_in_a_beat_and_the_map_starts_again(visit):
    page = visit("/how_models_learn?training_step=Gradient+descent&beat=2", **BY_TOUCH)
    loss = page.get_by_test_id("stMetricValue")
    for _ in ("the line", "the map"):
        expect(loss).to_have_text("1,644,762")
        stage.press(page, page.get_by_role("button", name="Play", exact=True))
        expect(loss).to_have_text("154,744")
        assert stage.faults(page, stage.PHONE_AIMS) == []
        stage.press(page, stage.bar_button(page, "Continue"))
    expect(loss).to_have_text("545,197")
