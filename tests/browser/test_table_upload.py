"""A table in a real visit: a large upload, other pages, and other visitors."""

import pytest
from playwright.sync_api import expect

from core.tables.limits import MEGABYTE
from tests.browser import learner
from tests.browser.harness import WarmServer, settle
from tests.support import run_script

LINK = "/confusion_matrix?matrix_step=Real+predictions&matrix_data=Your+file"


@pytest.mark.journey
def test_an_upload_follows_its_visitor_and_nobody_else(visit):
    page = visit(LINK)
    data = b"actual,predicted\n" + b"yes,yes\nno,yes\n" * 100_000
    file = {"name": "*big*.csv", "mimeType": "text/csv", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)
    summary = page.locator(".st-key-table-summary")
    expect(summary).to_contain_text("*big*.csv · 200,000 rows, 2 columns")
    settle(page)
    assert page.locator(".st-key-table-picker").bounding_box()["height"] < 60

    page.locator(".st-key-menu").get_by_role("link", name="One-hot encoding").click()
    expect(page.get_by_role("heading", name="One-hot encoding")).to_be_visible()
    settle(page)
    page.get_by_text("Your file", exact=True).click()
    expect(summary).to_contain_text("200,000 rows")

    other = visit(LINK)
    expect(other.locator("input[type=file]")).to_be_attached()

    # The server carries on once a visitor has left a table behind.
    page.close()
    other.locator("input[type=file]").set_input_files(file)
    expect(other.locator(".st-key-table-summary")).to_contain_text("200,000 rows")


def test_a_table_that_went_with_its_visit_is_explained_and_a_removed_one_is_not(visit):
    with WarmServer() as server:
        page = visit(learner.OWN_TABLE, at=server)
        reason = page.get_by_text("Your table is no longer here")
        expect(reason).to_have_count(0)
        learner.upload_table(page)
        with learner.reconnecting(page):
            server.stop()
            server.start()
        expect(reason).to_be_visible()

        # The reason arrives after the upload box, and must not replace it.
        learner.upload_table(page)
        page.add_init_script("""new MutationObserver(() => {
          window.firstBox ??= document.querySelector("input[type=file]");
        }).observe(document, { childList: true, subtree: true })""")
        page.reload()
        expect(reason).to_be_visible()
        settle(page)
        assert page.evaluate("firstBox.isConnected")

        learner.upload_table(page)
        expect(reason).to_have_count(0)
        learner.button(page, "Remove").click()
        expect(page.get_by_role("tab", name="Paste cells")).to_be_visible()
        settle(page)
        expect(reason).to_have_count(0)
        page.reload()
        settle(page)
        expect(reason).to_have_count(0)
        page.close()


def test_too_large_a_paste_is_refused_in_words_and_the_visit_goes_on(visit):
    page = visit(learner.OWN_TABLE, permissions=["clipboard-read", "clipboard-write"])
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    page.get_by_role("tab", name="Paste cells").click()
    box = page.get_by_role("textbox", name="Cells copied")

    def paste(line, times):
        copy = "([line, times]) => navigator.clipboard.writeText(line.repeat(times))"
        page.evaluate(copy, [line, times])
        box.press("ControlOrMeta+V")

    paste("東京\t1\n", 3 * MEGABYTE)  # 27 MB in only 15 million characters
    expect(page.get_by_text("too much to paste")).to_be_visible()
    expect(box).to_have_value("")
    paste("東京\t1\n", 4)
    expect(box).not_to_have_value("")
    assert "東京" not in page.evaluate("JSON.stringify({...sessionStorage})")  # it is no draft
    learner.button(page, "Use these cells").click()
    expect(page.locator(".st-key-table-summary")).to_contain_text("4 rows")
    assert not sockets


@pytest.mark.journey
def test_an_untidy_files_script_prints_the_pages_figure_from_the_cleaned_copy(visit, tmp_path):
    rows = "".join(
        f"{'=yes' if n % 3 else 'no'};{(n * 37) % 50 + n % 3 * 20}%\n" for n in range(60)
    )
    page = visit("/models?models_step=One+interface&model_data=Your+file")
    learner.upload_table(page, f"Results\n\nlabel;share\n{rows}".encode(), name="my_sales.csv")
    page.get_by_text("Show the code").click()
    expect(page.get_by_test_id("stCode")).to_be_visible()
    settle(page)  # the buttons move while the fold opens
    script = learner.download(page, "Download one_interface.py")
    copy = learner.download(page, "Download my_sales_cleaned.csv, which it reads")
    (tmp_path / "my_sales_cleaned.csv").write_text(copy, encoding="utf-8")
    assert "'=yes" in copy
    figure = page.get_by_test_id("stMetric").filter(has_text="Held-out accuracy")
    expect(figure).to_contain_text(run_script(script, tmp_path)["Held-out accuracy"])
