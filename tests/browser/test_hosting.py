"""The course where a host may put it: under a base path, and inside another page's frame."""

import json
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
import segno
from playwright.sync_api import expect

from core.lessons.paths import SHORT
from tests.browser import learner
from tests.browser.harness import LAPTOP, WarmServer, settle, watch_for_errors
from tests.browser.leader import open_class

SANDBOX = "allow-scripts allow-same-origin allow-forms allow-downloads allow-popups"


@pytest.fixture(scope="module")
def server():
    with WarmServer(base_path="/learn/ml") as running:
        yield running


@pytest.fixture
def host(tmp_path):
    """The address of another site, which serves `tmp_path`."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        Thread(target=site.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{site.server_port}"
        site.shutdown()


def use_the_course(page, server, reload):
    """From the deep link of an exercise: progress, the menu, downloads and an upload."""
    learner.solve(page)
    page = reload()
    expect(page.locator(".reply-right")).to_be_visible()

    learner.follow_menu(page, "Progress")
    learner.expect_done(page, 1)
    assert page.url == f"{server.url}/progress"
    saved = json.loads(learner.download(page, "Download progress"))
    assert list(saved["exercises"]) == [learner.PREDICTION.task.id]
    # As "Copy link" and "Open in new tab" would take them.
    links = page.locator("a[href]").evaluate_all("(links) => links.map((link) => link.href)")
    assert len(links) > 10
    assert not [link for link in links if not link.startswith(server.url)]

    learner.follow_menu(page, "One-hot encoding")
    page.get_by_role("radio", name="Your file").click()
    learner.upload_table(page)
    assert "kind_quokka" in learner.download(page, "Download encoded table")
    assert page.url == server.url + learner.OWN_TABLE

    learner.follow_menu(page, "First Fit")
    assert page.locator(".st-key-home-picture img").evaluate("(image) => image.naturalWidth")


@pytest.mark.journey
def test_under_a_base_path(visit, server):
    page = visit(f"/{learner.PREDICTION.address}")

    def reload():
        page.reload()
        settle(page)
        return page

    use_the_course(page, server, reload)


def test_inside_a_frame(browser, server, host, tmp_path):
    (tmp_path / "index.html").write_text(f"""
        <link rel="icon" href="data:,">
        <iframe name="course" src="{server.url}/{learner.PREDICTION.address}"
                sandbox="{SANDBOX}" width="1300" height="720"></iframe>
    """)
    with browser.new_context(viewport=LAPTOP) as context:
        page = context.new_page()
        errors = watch_for_errors(page)

        def load():
            page.goto(host)
            settle(page.frame("course"))
            return page.frame("course")

        use_the_course(load(), server, load)
        assert page.url == f"{host}/"
    assert not errors


@pytest.mark.parametrize(
    ("base_path", "outer_page", "home"),
    [("/course", "/team/lessons.html", "/course/"), ("/~/+", "/workshop", "/")],
    ids=["the frame in the docs", "Community Cloud"],
)
def test_a_leaders_links_lead_to_the_app_from_a_frame(browser, base_path, outer_page, home):
    with WarmServer(base_path=base_path) as server, browser.new_context(viewport=LAPTOP) as context:
        site = server.url.removesuffix(base_path)
        frame = f'<iframe name="course" src="{server.url}/workshop" width="1300" height="720">'
        page = context.new_page()
        page.route(site + outer_page, lambda it: it.fulfill(body=frame, content_type="text/html"))
        page.goto(site + outer_page)
        course = page.frame("course")
        learner.button(course, SHORT.title).click()
        settle(course)
        course.get_by_role("radio", name="Send").click()
        expect(course.locator(".st-key-maker-link")).to_contain_text(f"{site}{home}?workshop=")

        course.get_by_role("radio", name="Live class").click()
        link = open_class(course)
        assert link[:-8] == f"{site}{home}join?class="
        with context.expect_page() as opened:
            learner.link(course, "Open the projector view").click()
        expect(opened.value.locator("code").first).to_have_text(f"{site}{home}join")
        picture = segno.make_qr(link).svg_data_uri(light="white", scale=10)
        for shown in (course, opened.value):
            expect(shown.locator(".qr-code")).to_have_attribute("src", picture)


def test_code_can_be_copied_without_the_clipboard_interface(visit):
    """A browser offers it only on https and localhost, so not on a classroom's network."""
    hide_it = """
        const clipboard = navigator.clipboard;
        window.readClipboard = () => clipboard.readText();
        delete Navigator.prototype.clipboard;
    """
    page = visit(
        "/confusion_matrix?matrix_step=Real+predictions",
        before=lambda tab: tab.add_init_script(hide_it),
        permissions=["clipboard-read"],
    )
    fold = page.get_by_test_id("stExpander").filter(has_text="Show the code").first
    fold.get_by_text("Show the code").click()
    # The button shows only under the pointer, and the code moves until the fold has slid open.
    fold.locator("code .token").first.wait_for()
    page.wait_for_function("!document.getAnimations().some(it => it.playState == 'running')")
    settle(page)
    fold.get_by_test_id("stCode").hover()
    fold.get_by_role("button", name="Copy to clipboard").click()
    expect(fold.get_by_role("button", name="Copied")).to_be_attached()
    copied = page.evaluate("readClipboard()")
    assert "import " in copied
    assert copied.strip() == fold.locator("code").text_content().strip()
