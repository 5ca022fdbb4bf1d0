"""What only a browser shows of "Models and tuning"."""

import pytest
from playwright.sync_api import expect

from core.datasets import PENGUINS_CSV
from tests.browser.harness import settle

QUICK_GRID = "/models?grid_estimator=Nearest+neighbours&grid_folds=2"


def run_the_search(page):
    page.get_by_role("button", name="Run the search").click()
    expect(page.get_by_text("The winner is n_neighbors")).to_be_visible()


def click_the_first_cell(page):
    page.locator(".stVegaLiteChart .mark-rect path").first.click()


def upload(page, text):
    file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


def test_the_regions_are_drawn_and_follow_the_estimator(visit):
    page = visit("/models")
    image = page.locator(".stVegaLiteChart image")
    address = "image => image.href.baseVal"
    straight = image.evaluate(address)
    page.get_by_role("radio", name="SVM", exact=True).click()
    settle(page)
    assert straight != image.evaluate(address)
    assert image.evaluate(address).startswith("data:image/png")
    assert image.bounding_box()["width"] > 300


def test_a_click_on_the_grid_picks_that_cell(visit):
    page = visit(QUICK_GRID)
    run_the_search(page)
    for _ in range(2):  # the second click is on the cell that the chart last reported
        settle(page)
        click_the_first_cell(page)
        expect(page.get_by_text("Its test score stays hidden")).to_be_visible()
        settle(page)
        assert "grid_cell=1-1" in page.url
        page.get_by_role("combobox", name="Cell").click()
        page.get_by_role("option", name="The winner").click()
        expect(page.get_by_text("The winner is n_neighbors")).to_be_visible()


def test_a_cell_can_be_clicked_again_after_run_back_and_reset(visit):
    page = visit("/models?models_step=Grid+search")
    winner, other = page.get_by_text("The winner is C"), page.get_by_text("score stays hidden")
    run = page.get_by_role("button", name="Run the search")

    def click_again():
        expect(winner).to_be_visible()
        page.wait_for_timeout(500)  # to read the result
        click_the_first_cell(page)
        expect(other).to_be_visible()
        page.wait_for_url("**grid_cell=1-1**")

    click_the_first_cell(page)
    run.click()
    click_again()
    page.go_back()
    click_again()
    page.get_by_role("button", name="Reset").click()
    run.click()
    click_again()


@pytest.mark.parametrize("data", ["Moons", "Your+file"])
def test_back_returns_to_a_finished_search(visit, data):
    page = visit(f"{QUICK_GRID}&grid_data={data}")
    if data != "Moons":
        upload(page, PENGUINS_CSV.read_text())
    run_the_search(page)
    page.wait_for_url("**grid_searched**")
    page.get_by_role("slider", name="Folds").press("ArrowRight")
    expect(page.get_by_role("button", name="Run the search")).to_be_visible()
    page.wait_for_url("**grid_folds=3**")
    page.go_back()
    expect(page.get_by_text("The winner is n_neighbors")).to_be_visible()


def test_the_chosen_button_is_renamed_for_a_quantity_and_stays_chosen(visit):
    page = visit("/models?model_data=Your+file")
    upload(page, PENGUINS_CSV.read_text())
    expect(page.get_by_role("radio", name="Logistic regression")).to_be_checked()
    page.get_by_role("combobox", name="Target", exact=True).click()
    page.get_by_role("option", name="body_mass_g").click()
    expect(page.get_by_role("radio", name="Ridge regression")).to_be_checked()
    for name, code in (("SVM", "SVR()"), ("Ridge regression", "Ridge()")):
        page.get_by_role("radio", name=name).click()
        expect(page.get_by_text(f"estimator = {code}").first).to_be_visible()


@pytest.mark.parametrize("width", [1280, 390])
def test_every_long_class_name_is_inside_the_legend(visit, width):
    page = visit("/models?model_data=Your+file", viewport={"width": width, "height": 800})
    kinds = [f"Customers who {word} after the second reminder" for word in ("paid", "left", "rang")]
    rows = (f"{row % 7 + 0.5},{row % 11 + 0.5},{kinds[row % 3]}" for row in range(60))
    upload(page, "\n".join(["x,y,label", *rows]))
    chart = page.locator(".stVegaLiteChart", has=page.locator("image"))
    labels = chart.locator(".role-legend-label text", has_text="…")
    expect(labels).to_have_count(3)
    settle(page)
    assert len(set(labels.all_text_contents())) == 3
    frame = chart.bounding_box()
    for box in (label.bounding_box() for label in labels.all()):
        assert box["x"] + box["width"] <= frame["x"] + frame["width"]


def test_the_regions_stay_in_view_while_the_next_ones_load(visit):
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


def test_an_unfinished_network_says_so_without_scrolling(visit):
    page = visit("/models?network_steps=5")
    expect(page.get_by_text("did not converge")).to_be_in_viewport(ratio=1)


def test_pointing_at_a_node_of_the_tree_lights_its_box(visit):
    page = visit("/models?models_step=Tree+depth&tree_depth=2")
    tree, plane = (page.locator(".stVegaLiteChart").nth(place) for place in (0, 1))
    lit = plane.locator('.mark-rect > path[stroke-width="3"]')
    whole = lit.bounding_box()
    tree.get_by_text("≤ −0.39?").hover(force=True)  # below the first "yes": feature 2 is low
    expect(tree).to_contain_text("Is feature 1 at most −0.39?")
    settle(page, 200)
    box = lit.bounding_box()
    assert box["height"] == pytest.approx(whole["height"] / 2, rel=0.1)
    assert box["y"] + box["height"] == pytest.approx(whole["y"] + whole["height"], abs=1)
