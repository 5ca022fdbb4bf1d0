"""A leader and their learners, each in a browser of their own."""

import csv
import json

import pytest
from playwright.sync_api import expect

from core.course.screens import Screen
from core.lessons.syllabus import LESSONS
from tests.browser import learner, stage
from tests.browser.harness import PHONE, WarmServer, settle, slow
from tests.browser.leader import expect_members, join, open_class, row_of
from tests.browser.learner import button

ANA, BO = "Table 9 <b>Ana</b>", "Table 10 *Bo*"


def make_workshop(page):
    button(page, "An empty workshop").click()
    page.get_by_role("radio", name="Your questions").click()
    button(page, "A choice").click()
    for label, text in {
        "The link to the experiment": "what_is_ml?degree=15",
        "A short title": "Trust",
        "The question": "Which curve do you trust?",
        "Option 1": "The calm one",
        "Option 2": "The wild one",
    }.items():
        page.get_by_label(label, exact=True).fill(text)
    page.get_by_role("radio", name="1", exact=True).click()
    expect(page.get_by_text("This question is ready.")).to_be_visible()


def answer(page, option):
    page.get_by_text(option, exact=True).click()
    button(page, "Check").click()


@pytest.mark.journey
def test_from_making_a_workshop_to_the_results_with_a_restart_in_mid_class(visit):
    with WarmServer() as server:
        leader = visit("/workshop", at=server)
        make_workshop(leader)
        leader.get_by_role("radio", name="Live class").click()
        link = open_class(leader)
        ana = visit(link.removeprefix(server.url), at=server)
        bo = visit("/join", at=server, viewport=PHONE)
        join(ana, ANA)
        join(bo, BO, code=link[-8:].lower())
        for page, option in ((ana, "The calm one"), (bo, "The wild one")):
            learner.link(page, "Start").click()
            for spot in Screen(LESSONS[0], "Overfitting").spots:  # its beats come first
                stage.expect_spot(page, spot)
                stage.main_button(page).click()
            answer(page, option)
        expect(bo.get_by_role("link", name="In a class")).to_be_in_viewport()
        settle(bo)
        assert stage.faults(bo, stage.PHONE_AIMS) == []
        expect(row_of(leader, ANA)).to_contain_text("1 of 1")
        expect(leader.locator(".st-key-class-stuck")).to_have_text(f"Stuck on “Trust”: {BO}")
        settle(bo)

        rude = visit(link.removeprefix(server.url), at=server)
        join(rude, "Rude")
        expect_members(leader, "Rude", ANA, BO)
        leader.get_by_text("Remove a member").click()
        leader.get_by_role("combobox", name="Member").click()
        leader.get_by_role("option", name="Rude").click()
        button(leader, "Remove from the class").click()
        ana.close()  # she has finished
        expect_members(leader, ANA, BO)
        settle(leader)
        with learner.reconnecting(rude), learner.reconnecting(bo):
            server.stop()
            server.start()
        expect(leader.get_by_text("The server has restarted")).to_be_visible()
        expect(row_of(leader, ANA)).to_contain_text("(away)1 of 1")
        expect_members(leader, ANA, BO)
        expect(row_of(leader, BO)).to_contain_text("stuck")

        # A refresh leaves the leader's fold, scroll and focus alone.
        leader.get_by_text("First answers, without names").click()
        (reveal := button(leader, "Reveal the answers")).focus()
        scrolled = leader.evaluate("document.querySelector('.stMain').scrollTop")
        answer(bo, "The calm one")
        expect(row_of(leader, BO)).to_contain_text("1 of 1")
        expect(reveal).to_be_focused()
        assert leader.evaluate("document.querySelector('.stMain').scrollTop") == scrolled > 0

        wall = visit("/projector", at=server, beside=leader)
        wall.get_by_role("radio", name="First answers").click()
        expect(wall.get_by_text("2 of 2 learners answered")).to_be_visible()
        expect(wall.locator(".answer-bars")).to_have_count(0)
        reveal.click()
        bars = ["The calm one ✓ right1", "The wild one1"]
        expect(wall.locator(".answer-bars li")).to_have_text(bars)
        results = learner.download(leader, "Download results (CSV)")
        rows = [(row["learner"], row["tries"]) for row in csv.DictReader(results.splitlines())]
        assert rows == [(ANA, "1"), (BO, "2")]
        secret = json.loads(leader.evaluate("localStorage['firstfit-class-leader']"))["secret"]
        assert secret not in leader.url + link + wall.content() + results
        assert "Table 9" not in wall.content()

        bo.get_by_role("link", name="In a class").click()
        button(bo, "Leave the class").click()
        expect_members(leader, ANA)
        learner.forget_lost_connection(leader)
        for page in (leader, wall, rude, bo):
            page.close()


def test_a_leader_can_press_buttons_on_a_line_that_is_slower_than_the_refresh(visit):
    with WarmServer() as server:
        leader = visit("/workshop?view=live", at=server, before=lambda page: slow(page, 1000))
        open_class(leader)
        leader.wait_for_timeout(4000)  # by now, one refresh would overlap the next
        button(leader, "Close the class").click()
        button(leader, "Close it for everyone").click()
        expect(button(leader, "Open a class")).to_be_visible()
        leader.close()


def test_two_classes_under_a_base_path_never_see_each_other(visit):
    with WarmServer(base_path="/course") as server:
        leaders = [visit("/workshop?view=live", at=server) for _ in range(2)]
        links = [open_class(page) for page in leaders]
        assert all(link.startswith(f"{server.url}/join?class=") for link in links)
        expect(leaders[0].get_by_text("it works only on this computer")).to_be_visible()
        ana, bo = (visit(link.removeprefix(server.url), at=server) for link in links)
        join(ana, ANA)
        join(bo, BO)
        ana.goto(f"{server.url}/{learner.PREDICTION.address}")
        learner.solve(ana)
        expect(row_of(leaders[0], ANA)).to_contain_text("1 of ")
        expect(row_of(leaders[1], BO)).to_contain_text("0 of ")
        expect(row_of(leaders[0], ANA)).to_contain_text(learner.PREDICTION.task.title)
        expect_members(leaders[0], ANA)
        expect_members(leaders[1], BO)

        button(leaders[0], "Close the class").click()
        button(leaders[0], "Close it for everyone").click()
        expect(button(leaders[0], "Open a class")).to_be_visible()
        stage.main_button(ana).click()
        expect(ana.get_by_text("The leader has closed the class")).to_be_visible()
        expect_members(leaders[1], BO)
        assert leaders[0].evaluate("localStorage['firstfit-class-copy']") is None
        for page in (*leaders, ana, bo):
            page.close()
