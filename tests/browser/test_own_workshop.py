"""A leader makes a workshop in the browser, and a learner follows its link."""

import pytest
from playwright.sync_api import expect

from tests.browser import stage
from tests.browser.harness import settle


def click(page, role, name):
    page.get_by_role(role, name=name).click()
    settle(page)


@pytest.mark.journey
def test_nothing_typed_is_lost_and_a_learners_browser_remembers_the_workshop(visit, server):
    leader = visit("/workshop")
    for button in ("An empty workshop", "Next: Your table", "Go on without a table", "A number"):
        click(leader, "button", button)
    typed = {
        "The link to the experiment": f"{server.url}/what_is_ml?degree=3",
        "A short title": "Count *them*",
        "The answer": "4",
        "The question": "How many <b>weights</b>?",
    }
    for label, text in typed.items():
        leader.get_by_role("textbox", name=label).fill(text)
    leader.reload()  # the last box was never left
    expect(leader.get_by_role("textbox", name="The question")).to_have_value(typed["The question"])

    click(leader, "link", "Preview it")
    leader.get_by_role("textbox", name="Your answer").fill("4")
    click(leader, "button", "Check")
    expect(leader.locator(".reply-right")).to_be_visible()
    assert stage.faults(leader, stage.LAPTOP_AIMS) == []
    click(leader, "link", "Back to your workshop")
    assert leader.evaluate("localStorage.getItem('firstfit-progress')") is None
    assert leader.evaluate("localStorage.getItem('firstfit-places')") is None
    click(leader, "radio", "Send")

    page = visit(leader.locator(".stCode code").inner_text().removeprefix(server.url))
    expect(page).to_have_url(f"{server.url}/")  # or this tab would undo any later link
    click(page, "link", "Start")
    for _ in range(4):  # the step's own beats
        stage.press(page, stage.bar_button(page, "Continue"))
    page.reload()
    expect(page.get_by_text(typed["The question"])).to_be_visible()
    expect(page.locator(".stage-title")).to_contain_text("1 of 1")
