"""What ui/internals.py and ui/bridge/ lean on still does its job on a real server."""

import re
import sys

import pytest

from tests.browser import learner
from tests.browser.harness import ROOT, WarmServer

# 3 MB. Left to itself, Starlette moves an upload to disk once it passes 1 MB.
LARGE = b"kind,note\n" + (b"wombat," + b"x" * 92 + b"\nquokka," + b"y" * 92 + b"\n") * 15_000


def watched(*flags):
    command = (sys.executable, "-m", "tests.browser.watched_server", "run", "streamlit_app.py")
    return WarmServer("--server.address", "127.0.0.1", *flags, command=command)


def bytes_of_uploads(page, server):
    metrics = page.request.get(f"{server.url}/_stcore/metrics?families=cache_memory_bytes").text()
    return sum(map(int, re.findall(r"UploadedFileManager.* (\d+)$", metrics, flags=re.MULTILINE)))


@pytest.mark.parametrize("is_stock", [False, True], ids=["ours", "without our settings"])
def test_an_upload_never_reaches_the_disk_and_streamlit_keeps_no_copy(visit, is_stock):
    with watched(*["--stock"] * is_stock) as server:
        page = visit(learner.OWN_TABLE, at=server)
        start = len(server.log())
        learner.upload_table(page, LARGE)
        assert ("Writes to" in server.log()[start:]) == is_stock, server.log()
        assert bytes_of_uploads(page, server) == (len(LARGE) if is_stock else 0)
        page.close()


def test_the_table_of_a_closed_tab_is_let_go_and_that_of_an_open_one_is_kept(visit):
    with watched() as server:
        stays, leaves = (visit(learner.OWN_TABLE, at=server) for _ in range(2))
        learner.upload_table(stays, name="stays.csv")
        learner.upload_table(leaves, name="leaves.csv")
        assert "Let go of" not in server.log()
        leaves.close()
        for _ in range(180):  # Streamlit by itself would keep it for two minutes or more
            if "Let go of" not in server.log():
                stays.wait_for_timeout(500)
        assert re.findall("Let go of (.*)", server.log()) == ["leaves.csv"], server.log()
        assert "wombat" in learner.download(stays, "Download encoded table")
        stays.close()


def test_a_download_outlasts_the_runs_of_other_visitors_but_not_a_quiet_minute(visit):
    page, other = visit("/one_hot_encoding"), visit("/what_is_ml")
    with page.expect_download() as started:
        learner.button(page, "Download encoded table").click()
    for title in ("k-means", "Overfitting"):
        learner.open_step(other, title)
    # On a slow network, this is when the browser's own request would arrive.
    late = page.request.get(started.value.url)
    assert late.ok
    assert "species_penguin" in late.text()
    for _ in range(60):
        if page.request.get(started.value.url).ok:
            page.wait_for_timeout(1000)
    assert page.request.get(started.value.url).status == 404


def selectors_in_the_bridge():
    """Streamlit's own classes, test ids and attributes, wherever a script names one."""
    source = "".join(path.read_text("utf-8") for path in (ROOT / "ui/bridge").rglob("*.js"))
    classes = re.findall(r"\.st[A-Z]\w+", source)
    test_ids = re.findall(r'\[data-testid="?\w+"?\]', source)
    attributes = [f"[{name}]" for name in re.findall(r"data-test-[\w-]+", source)]
    return {*classes, *test_ids, *attributes}


def test_the_page_has_all_that_the_bridge_looks_for(visit):
    page = visit("/what_is_ml?degree=4&fit_points=damaged")  # which brings up an alert
    page.get_by_text("Show the code").click()
    page.get_by_role("button", name="Download").wait_for()
    learner.button(page, "More").click()
    page.get_by_text("Sample size").wait_for()
    selectors = selectors_in_the_bridge()
    assert {".stApp", ".stMain", "[data-test-connection-state]"} <= selectors
    selectors |= {
        '.stApp[data-test-connection-state="CONNECTED"]',
        '[data-testid="stSidebarCollapseButton"] button',
        ".stVegaLiteChart svg",
        ".st-key-steps button",
        ".stSlider > [role=group] input",
        '.st-key-stage-bar [class*="st-key-continue-"] button',
    }
    guided = visit(f"/{learner.PREDICTION.address}")
    learner.solve(guided)  # which gives a figure its delta
    with_boxes = visit("/confusion_matrix"), visit(f"/{learner.WORDS.address}")
    tabs = page, guided, *with_boxes
    found = {each for each in selectors for tab in tabs if tab.locator(each).count()}
    assert selectors - found == {".stSpinner"}  # which test_visitors.py finds in a long job
