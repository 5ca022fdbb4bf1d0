"""A second click before the answer to the first has arrived, and a script that loads late."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from core.course.screens import Screen
from core.lessons.paths import SHORT, WHOLE
from tests.browser import learner, stage
from tests.browser.harness import BY_TOUCH, PHONE, WarmServer, settle

_HOLDABLE = """
  const listen = WebSocket.prototype.addEventListener;
  WebSocket.prototype.addEventListener = function (type, hear) {
    const later = (event) => (window.held ? window.held.push(() => hear(event)) : hear(event));
    listen.call(this, type, type === "message" ? later : hear);
  };
  const sendNow = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) {
    const go = Object.assign(sendNow.bind(this, data.slice()), { isRequest: data[0] === 0x5a });
    if (go.isRequest) window.sendLast = go;
    window.unsent ? unsent.push(go) : go();
  };
  window.requests = () => unsent.filter((each) => each.isRequest).length;
  window.deliver = () => {
    const [all, count] = [unsent, requests()];
    unsent = null;
    all.forEach((each) => each());
    return count;
  };
  // An upload first asks the server where to go, so that answer has to get through.
  const send = XMLHttpRequest.prototype.send;
  XMLHttpRequest.prototype.send = function (body) {
    if (body instanceof FormData) window.held = [];
    send.call(this, body);
  };"""


def holdable(page):
    page.add_init_script(_HOLDABLE)


@contextmanager
def unanswered(page):
    """The server acts on what happens in this block, but the browser hears nothing until later."""
    page.evaluate("window.held = []")
    yield
    wait_for_the_server(page)


@contextmanager
def stalled(page):
    """The server hears nothing of this block until it ends."""
    page.evaluate("window.unsent = []")
    yield
    page.wait_for_timeout(200)
    assert page.evaluate("deliver()") == 1  # a second request would race with the first
    settle(page, 1000)


def wait_for_the_server(page):
    page.wait_for_function("window.held?.length")
    page.wait_for_timeout(1500)


def catch_up(page):
    page.evaluate("const all = window.held; window.held = null; all.forEach((hear) => hear())")
    settle(page, 1000)
    expect(page.get_by_test_id("stException")).to_have_count(0)


def then_open_the_code(page):
    page.get_by_text("Show the code").first.click()
    catch_up(page)
    expect(page.get_by_test_id("stCode")).to_be_visible()


def test_a_typed_count_is_not_undone_by_the_example_that_was_lit(visit):
    page = visit("/confusion_matrix", before=holdable)
    box = page.get_by_role("spinbutton").first
    with unanswered(page):
        box.fill("77")
        box.press("Enter")
    then_open_the_code(page)
    expect(box).to_have_value("77")
    expect(page.get_by_test_id("stMetricValue")).to_have_text("91.0%")


def test_a_share_is_not_undone_by_the_preset_that_was_lit(visit):
    page = visit("/threshold_playground", before=holdable)
    with unanswered(page):
        page.get_by_role("slider", name="Positive share").press("ArrowLeft")
    then_open_the_code(page)
    assert "positive_share=0.4" in page.url


def test_reset_is_not_undone_by_the_slider_that_it_moved(visit):
    page = visit("/threshold_playground", before=holdable)
    threshold = page.get_by_role("slider", name="Threshold", exact=True)
    threshold.press("End")
    settle(page, 1000)
    with unanswered(page):
        learner.button(page, "Reset").click()
    then_open_the_code(page)
    expect(threshold).to_have_value("0.5")


def test_a_click_just_after_an_upload_loses_neither(visit):
    page = visit(learner.OWN_TABLE, before=holdable)
    file = {"name": "pets.csv", "mimeType": "text/csv", "buffer": learner.PETS}
    page.locator("input[type=file]").set_input_files(file)
    wait_for_the_server(page)
    learner.button(page, "Reset").click()
    catch_up(page)
    expect(page.locator(".st-key-table-summary")).to_contain_text("3 rows")


def test_a_solution_is_not_undone_by_the_slider_that_it_moved(visit):
    page = visit(f"/{learner.GOAL.address}", before=holdable)
    degree = page.get_by_role("slider", name="Degree")
    stage.press(page, stage.bar_button(page, "Hint"))
    with unanswered(page):
        stage.bar_button(page, "Solution").click()
    stage.bar_button(page, "Check").click()
    slow_phone = page.context.new_cdp_session(page)
    slow_phone.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    catch_up(page)
    slow_phone.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    expect(degree).to_have_value("3")
    expect(page.locator(".reply-right")).to_be_visible()  # Check waited for the solution
    degree.press("End")  # a real move back to the old value counts
    expect(page).to_have_url(re.compile(f"{learner.GOAL.task.id}$"))


@pytest.mark.journey
def test_a_second_tap_on_continue_skips_no_beat(visit):
    first, second, *_ = Screen(learner.GOAL.screen.lesson, "Overfitting").spots
    page = visit(f"/{first.address}", before=holdable, **BY_TOUCH)
    with unanswered(page):
        stage.main_button(page).tap()
    stage.main_button(page).tap()
    catch_up(page)
    stage.expect_spot(page, second)


_GO_FORWARD_TO = """(link) => {
  dispatchEvent(new Event("click"));
  history.pushState({}, "", link);
  dispatchEvent(new PopStateEvent("popstate"));
}"""
_HEAR_ONE_BY_ONE = """async () => {
  while (held.length) await new Promise((resolve) => setTimeout(resolve, 20, held.shift()()));
}"""
_COUNT_CHARTS = """() => {
  window.charts = new Set();
  const note = () => document.querySelectorAll("svg.marks").forEach((svg) => charts.add(svg));
  new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  note();
}"""


def test_a_step_that_arrives_slowly_does_not_build_the_last_ones_charts_again(visit):
    page = visit("/what_is_ml?ml_step=Overfitting&degree=3", before=holdable)
    page.evaluate(_COUNT_CHARTS)
    with unanswered(page):
        page.locator(".st-key-steps").get_by_text("Hidden points").click()
    page.evaluate("""async () => {
      const isNew = () => document.querySelector(".st-key-hidden_fold");
      while (!isNew()) await new Promise((resolve) => setTimeout(resolve, 10, held.shift()()));
    }""")
    page.wait_for_timeout(1000)
    catch_up(page)
    expect(page.locator("svg.marks")).to_have_count(2)
    assert page.evaluate("charts.size") == 4  # two for each step


def test_a_figure_that_arrives_slowly_never_gets_the_value_of_the_one_before(visit):
    """A live figure is followed by a note of all its values, which may be the old one's."""
    before, after = learner.QUESTIONS["rare-high-recall"], learner.QUESTIONS["threshold-and-auc"]
    page = visit(f"/{after.address}", before=holdable)
    figures = page.get_by_test_id("stMetric").all_inner_texts()
    for spot in (before, after):
        with unanswered(page):
            page.evaluate(_GO_FORWARD_TO, spot.address)
        page.evaluate(_HEAR_ONE_BY_ONE)
        catch_up(page)
        stage.expect_spot(page, spot)
    assert page.get_by_test_id("stMetric").all_inner_texts() == figures


@pytest.mark.parametrize("is_behind", [False, True], ids=["slow server", "slow browser"])
def test_a_restart_changes_neither_path_nor_name(visit, is_behind):
    with WarmServer() as server:
        page = visit("/progress?path=whole", at=server, before=holdable)
        name = page.get_by_role("textbox", name="Your name")
        name.fill("Table 4")
        page.wait_for_function(f"localStorage['{learner.SAVED}']?.includes('Table 4')")
        learner.follow_menu(page, "Glossary")
        learner.follow_menu(page, "Progress")
        with unanswered(page):
            server.stop()
            server.start()
        if is_behind:  # its second request still has the values from before the restart
            page.evaluate("sendLast()")
            wait_for_the_server(page)
        page.evaluate(_HEAR_ONE_BY_ONE)
        catch_up(page)
        learner.button(page, "Reset progress").click()  # a request with every widget's value
        expect(learner.button(page, "Keep it")).to_be_visible()
        settle(page)
        expect(page.get_by_role("radio", name="Whole course")).to_be_checked()
        expect(name).to_have_value("Table 4")
        learner.forget_lost_connection(page)
        page.close()


def test_a_slider_of_the_step_that_is_being_left_does_no_harm(visit):
    page = visit("/what_is_ml?ml_step=Overfitting&degree=3", before=holdable)
    with unanswered(page):
        page.locator(".st-key-steps").get_by_text("k-means").click()
        wait_for_the_server(page)
        page.get_by_role("slider", name="Degree").press("End")
    catch_up(page)
    expect(page.get_by_role("slider", name="Degree")).to_have_count(0)
    page.get_by_role("slider", name="Clusters (k)").press("End")
    expect(page).to_have_url(re.compile("k=15"))


def right_behind(page, first, second):
    """Tap or click both before the server has heard of either."""
    with stalled(page):
        for target in (first, second):
            target.tap() if page.viewport_size == PHONE else target.click()


@pytest.mark.parametrize("device", [{}, BY_TOUCH], ids=["laptop", "phone"])
@pytest.mark.parametrize("way", ["Next", "the step's name"])
def test_a_new_split_counts_when_the_learner_goes_on_at_once(visit, device, way):
    page = visit(f"/penguin_project?path={WHOLE.id}&project_step=Split", before=holdable, **device)
    step = page.locator(".st-key-steps").get_by_text("Look", exact=True)
    onward = learner.next_link(page) if way == "Next" else step
    right_behind(page, learner.button(page, "New split"), onward)
    learner.expect_step(page, "Look")
    expect(page).to_have_url(re.compile("project_seed=1"))  # it started at 0


def test_an_answer_counts_when_the_learner_leaves_the_question_at_once(visit):
    page = visit(f"/{learner.PREDICTION.address}", before=holdable)
    stage.give(page, learner.PREDICTION)
    right_behind(page, stage.bar_button(page, "Check"), learner.link(page, "Explore"))
    learner.expect_step(page, "Overfitting")
    learner.expect_done(page, 1)


def test_continue_into_another_lesson_is_not_undone_by_saving_the_answer_before_it(visit):
    last = learner.QUESTIONS["kmeans-choose-k"]  # of its lesson
    page = visit(f"/{last.address}", before=holdable)
    stage.give(page, last)
    page.evaluate("""() => new MutationObserver((_, observer) => {
      const onward = document.querySelector("[class*=st-key-continue-] button");
      if (!onward || !document.querySelector("[data-test-script-state=notRunning]")) return;
      observer.disconnect();
      window.held = [];
      onward.click();
    }).observe(document.body, { subtree: true, childList: true, attributes: true })""")
    stage.bar_button(page, "Check").click()
    wait_for_the_server(page)
    catch_up(page)
    stage.expect_spot(page, list(SHORT.spots)[list(SHORT.spots).index(last) + 1])
    assert learner.saved(page)[last.task.id][-1]["outcome"] == "right"


def test_a_link_is_not_held_back_by_a_press_that_has_been_answered(visit):
    page = visit(f"/{learner.PREDICTION.address}", before=holdable)
    with unanswered(page):
        stage.bar_button(page, "Hint").click()
    catch_up(page)
    learner.link(page, "Explore").click()
    learner.expect_step(page, "Overfitting")


def test_a_long_wait_is_announced_and_loses_nothing(visit):
    page = visit(f"/{learner.NUMBER.address}", before=holdable, **BY_TOUCH)
    stage.give(page, learner.NUMBER)
    with stalled(page):
        stage.bar_button(page, "Check").tap()
        page.wait_for_function("unsent.length")  # Back would drop a press that has not gone yet
        for label in ("Check", "Skip"):
            stage.bar_button(page, label).tap()
        page.evaluate("history.pushState({}, '', location.href); history.back()")
        expect(page.locator(".waiting")).to_contain_text("Waiting for the server")
    expect(page.locator(".waiting")).to_be_empty()
    assert [each["outcome"] for each in learner.saved(page)[learner.NUMBER.task.id]] == ["right"]


def test_the_answer_to_one_edit_does_not_pass_for_the_answer_to_the_next(visit):
    page = visit("/one_hot_encoding?encoding_rows=ant,1,2%0Abee,3,4", before=holdable)
    page.evaluate("window.unsent = []")
    for row, name in ((1, "bat"), (2, "cat")):
        box = page.get_by_role("textbox", name=f"Row {row}, species")
        box.fill(name)
        box.press("Enter")
        page.wait_for_function(f"requests() === {row}")
    with page.expect_download() as download:
        learner.button(page, "Download encoded table").click()
        page.evaluate("while (requests() > 1 || !unsent[0].isRequest) unsent.shift()()")
        expect(page.locator(".encoded th.new")).to_have_text(["species_bat", "species_bee"])
        page.wait_for_timeout(1000)
        page.evaluate("deliver()")
    assert download.value.path().read_text("utf-8-sig").startswith("species_bat,species_cat,")


def test_a_control_agrees_with_the_picture_after_a_tap_that_crosses_the_answer_to_back(visit):
    page = visit("/one_hot_encoding?size_encoding=One-hot", before=holdable)
    page.locator(".st-key-swap-size_order-0 button").click()
    expect(page).to_have_url(re.compile("size_order"))
    settle(page)
    with unanswered(page):
        page.evaluate("history.back()")
    page.evaluate("window.unsent = []")
    page.get_by_role("radio", name="Integer codes").click()
    page.wait_for_function("requests() === 1")
    page.evaluate("const all = held; held = null; all.forEach((hear) => hear())")
    expect(page.get_by_role("radio", name="One-hot", exact=True)).to_be_checked()
    page.evaluate("deliver()")
    settle(page, 1000)
    expect(page.get_by_role("radio", name="One-hot", exact=True)).to_be_checked()
    expect(page.get_by_test_id("stMetricValue").first).to_have_text("4")  # columns
    expect(page).to_have_url(re.compile("size_encoding=One-hot"))


def test_a_request_for_a_fragment_that_has_gone_holds_nothing_back(visit):
    page = visit("/what_is_ml?ml_step=Overfitting&degree=3", before=holdable)
    with unanswered(page):
        learner.link(page, "Guide me").click()
    page.evaluate("""() => {
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (data) {
        window.again = send.bind(this, data.slice());
        WebSocket.prototype.send = send;
      };
    }""")
    page.get_by_role("slider", name="Degree").press("End")
    page.wait_for_function("'again' in window")
    catch_up(page)
    page.evaluate("again()")
    learner.link(page, "Explore").click()
    learner.expect_step(page, "Overfitting")


def test_no_count_is_shown_until_the_browser_has_handed_over_its_answers(visit):
    page = visit(f"/{learner.PREDICTION.address}", before=holdable)
    learner.solve(page)
    page.add_init_script("""new MutationObserver(() => {
      if (!window.over && document.querySelector(".st-key-bridge-storage")) window.unsent ??= [];
    }).observe(document, { childList: true, subtree: true })""")
    page.goto(page.url.split("what_is_ml")[0] + "progress")
    count = page.get_by_text(re.compile(r"^\d+ of \d+ done$"))
    expect(count).to_contain_text("0 of")
    assert not count.is_visible()
    page.evaluate("window.over = true; deliver()")
    expect(page.locator("html")).to_have_attribute("data-has-progress", "yes")
    assert count.is_visible()
    assert count.inner_text().startswith("1 of")


def test_selectors_that_load_late_show_the_columns_in_use(visit):
    page = visit("/threshold_playground?data=Your+file", viewport=PHONE)
    late = []
    page.route("**/Selectbox.*", lambda route: late.append(route))
    rows = "".join(f"{n},{n % 2},{n / 10}\n" for n in range(10))
    file = {"name": "a.csv", "mimeType": "text/csv", "buffer": f"id,label,score\n{rows}".encode()}
    page.locator("input[type=file]").set_input_files(file)
    page.wait_for_selector("svg.marks")
    page.get_by_role("slider", name="Threshold").press("End")
    expect(page).to_have_url(re.compile("threshold="))  # a second run has been made
    late.pop().continue_()
    expect(page.get_by_role("combobox", name="Label column")).to_have_value("label")
