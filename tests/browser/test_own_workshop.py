"""A leader makes a workshop in the browser, and a learner follows its link."""

import csv

import pytest
from playwright.sync_api import expect
from sklearn.metrics import roc_auc_score

from tests.browser import learner, stage
from tests.browser.harness import BY_TOUCH, WarmServer, settle
from tests.core.test_workshop_table import LINK, PATH
from tests.pages.test_workshop_table import IS_LATE, PARCELS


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


def test_a_leader_picks_a_questions_experiment_in_any_lesson(visit):
    leader = visit("/workshop")
    for button in ("An empty workshop", "Next: Your table", "Go on without a table", "A number"):
        click(leader, "button", button)
    click(leader, "link", "Choose the experiment")
    learner.follow_menu(leader, "Confusion matrix")
    click(leader, "button", "Use this experiment")
    expect(leader.get_by_text("It opens “Confusion matrix”")).to_be_visible()


def test_homework_on_a_table_outlasts_a_restart_and_reaches_the_leaders_results(visit):
    question, next_one = (screen.spots[0] for screen in PATH.screens[1:3])
    with WarmServer() as server:
        page = visit(f"/?workshop={LINK}", at=server, **BY_TOUCH)
        learner.link(page, "Start").tap()
        for spot in PATH.screens[0].spots:
            stage.expect_spot(page, spot)
            stage.main_button(page).tap()
        stage.expect_spot(page, question)
        with learner.reconnecting(page):
            server.stop()
            server.start()
        auc = roc_auc_score(IS_LATE, PARCELS["distance"])
        expect(learner.figure(page, "ROC AUC")).to_have_text(f"{auc:.3f}")
        assert stage.faults(page, stage.PHONE_AIMS) == []
        learner.solve(page, question)
        stage.go_on(page, next_one)
        work = page.evaluate(f"localStorage['{learner.SAVED}']").encode()
        page.close()

        leader = visit("/workshop?view=results", at=server)
        file = {"name": "ana.json", "mimeType": "application/json", "buffer": work}
        leader.locator(".st-key-class-files input[type=file]").set_input_files(file)
        leader.get_by_label("Or paste its link").fill(f"{server.url}/?workshop={LINK}")
        leader.keyboard.press("Enter")
        expect(learner.figure(leader, "Done, typically")).to_contain_text("1 of ")
        settle(leader)
        rows = csv.DictReader(learner.download(leader, "Download results (CSV)").splitlines())
        assert sorted(row["exercise"] for row in rows) == sorted(PATH.task_ids())
        leader.close()
