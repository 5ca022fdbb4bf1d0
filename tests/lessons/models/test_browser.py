"""What only a browser shows of "Models and tuning"."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import settle


def pick(page, label, option):
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option).click()


def test_each_change_to_a_search_is_one_history_entry_and_a_cell_can_be_clicked_again(visit):
    page = visit("/models?models_step=Grid+search")
    winner, other = page.get_by_text("the figure to report"), page.get_by_text("score stays hidden")
    run = page.get_by_role("button", name="Run the search")
    last_cell = page.locator(".stVegaLiteChart .mark-rect path").nth(24)
    changes = [
        (run.click, winner),
        (last_cell.click, other),
        (lambda: pick(page, "Cell", "The winner"), winner),
        (last_cell.click, other),  # the cell that the chart last reported
        (lambda: pick(page, "Estimator", "Nearest neighbours"), winner),  # it has no such cell
    ]
    last_cell.click()  # chooses nothing yet
    settle(page)
    seen = [(page.url, run, "SVM")]
    for change, shown in changes:
        change()
        expect(shown).to_be_visible()
        settle(page)
        seen.append((page.url, shown, page.get_by_role("combobox", name="Estimator").input_value()))
    for address, shown, estimator in reversed(seen[:-1]):
        page.go_back()
        expect(shown).to_be_visible()
        settle(page)
        assert page.url == address
        expect(page.get_by_role("combobox", name="Estimator")).to_have_value(estimator)


def test_the_regions_follow_the_estimator_and_stay_in_view_meanwhile(visit):
    page = visit("/models")
    page.evaluate("""() => {
      window.seen = new Set();
      const look = () => seen.add(document.querySelector(".stVegaLiteChart image")?.href.baseVal);
      // A timer runs after the page's own observers, as painting does.
      new MutationObserver(() => setTimeout(look)).observe(
        document.body, { subtree: true, childList: true, attributes: true });
      look();
    }""")
    for count, estimator in enumerate(("SVM", "Decision tree"), start=2):
        page.get_by_role("radio", name=estimator, exact=True).click()
        page.wait_for_function("count => seen.size >= count", arg=count)
        settle(page)
    assert page.evaluate("[...seen].map(Boolean)") == [True] * 3
    assert page.locator(".stVegaLiteChart image").bounding_box()["width"] > 300


def test_pointing_at_a_node_of_the_tree_lights_its_box(visit):
    page = visit("/models?models_step=Tree+depth&tree_depth=2")
    plane, tree = (page.locator(".stVegaLiteChart").nth(place) for place in (0, 1))
    lit = plane.locator('.mark-rect > path[stroke-width="3"]')
    whole = lit.bounding_box()
    tree.get_by_text("≤ −0.39?").hover(force=True)  # below the first "yes": feature 2 is low
    expect(tree).to_contain_text("Is feature 1 at most −0.39?")
    settle(page, 200)
    box = lit.bounding_box()
    assert box["height"] == pytest.approx(whole["height"] / 2, rel=0.1)
    assert box["y"] + box["height"] == pytest.approx(whole["y"] + whole["height"], abs=1)
