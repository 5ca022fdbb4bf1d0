"""Two copies behind nginx, configured by the text in docs/deploy.md."""

import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from core.lessons.paths import SHORT
from tests.browser import learner, stage
from tests.browser.harness import ROOT, WarmServer, free_port, settle
from tests.browser.leader import expect_members, join, row_of

# Every temporary path lies in the test's folder, so that any user can run this.
SURROUNDINGS = """
    daemon off; master_process off; pid nginx.pid; events {}
    http {
        access_log usual.log;
        client_body_temp_path body; proxy_temp_path proxy;
        fastcgi_temp_path other; uwsgi_temp_path other; scgi_temp_path other;
        include site.conf;
    }
"""


@contextmanager
def nginx(copies, folder):
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("nginx is not installed.")
    manual = (ROOT / "docs/deploy.md").read_text(encoding="utf-8")
    site, port = re.search(r"```nginx\n(.*?)```", manual, flags=re.DOTALL)[1], free_port()
    changes = {
        ":8501 ": f":{copies[0].port} ",
        ":8502 ": f":{copies[1].port} ",
        "listen 8080": f"listen 127.0.0.1:{port}",
        "/var/log/nginx/": "",
        "location / {": "location / { add_header X-Copy $upstream_addr always;",
    }
    for old, new in changes.items():
        assert old in site
        site = site.replace(old, new)
    (folder / "site.conf").write_text(site, encoding="utf-8")
    (folder / "nginx.conf").write_text(SURROUNDINGS, encoding="utf-8")
    with subprocess.Popen(
        [program, "-p", folder, "-c", "nginx.conf", "-e", "errors.log"]
    ) as process:
        try:
            while not is_listening(port):
                assert process.poll() is None, (folder / "errors.log").read_text(encoding="utf-8")
                time.sleep(0.05)
            yield SimpleNamespace(url=f"http://127.0.0.1:{port}")
        finally:
            process.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def browser_on(copy, browser, proxy):
    """The cookies of a new browser that nginx has sent to this copy."""
    for _ in range(40):
        with browser.new_context() as context:
            answer = context.request.get(f"{proxy.url}/_stcore/health")
            if answer.headers["x-copy"].endswith(f":{copy.port}"):
                return context.storage_state()
    pytest.fail("Browsers at one address all go to the same copy.")


def test_each_browser_keeps_to_one_copy_and_moves_on_when_it_stops(browser, visit, tmp_path):
    # Larger than nginx takes by default, and than it would keep in memory.
    table = learner.PETS + b"quokka,2.5\n" * 120_000
    with WarmServer() as first, WarmServer() as second, nginx([first, second], tmp_path) as proxy:
        # With these gone, a request that nginx tried to put on disk would fail.
        for name in ("body", "proxy"):
            (tmp_path / name).rmdir()
        for copy in (first, second):
            cookies = browser_on(copy, browser, proxy)
            page = visit(learner.OWN_TABLE, at=proxy, storage_state=cookies)
            learner.upload_table(page, table)
            assert learner.download(page, "Download encoded table").count("\n") == 120_004
            page.context.close()

        page = visit(f"/{learner.PREDICTION.address}", at=proxy, storage_state=cookies)
        scripts = page.evaluate("performance.getEntriesByType('resource').map((it) => it.toJSON())")
        large = [it for it in scripts if it["decodedBodySize"] > 100_000 and ".js" in it["name"]]
        assert max(it["encodedBodySize"] / it["decodedBodySize"] for it in large) < 0.5
        learner.solve(page)
        with learner.reconnecting(page):
            second.process.kill()
        learner.follow_menu(page, "Progress")
        assert learner.PREDICTION.task.id in learner.download(page, "Download progress")
        page.context.close()


def test_a_class_meets_on_one_copy_and_moves_together_when_it_stops(browser, visit, tmp_path):
    with WarmServer() as first, WarmServer() as second, nginx([first, second], tmp_path) as proxy:
        leader = visit("/workshop?view=live", at=proxy)
        with leader.expect_event("load"):
            learner.button(leader, "Open a class").click()
        link = leader.locator(".st-key-class-card code").inner_text()
        reached = leader.request.get(f"{proxy.url}/_stcore/health").headers["x-copy"]
        ours, other = (first, second) if reached.endswith(f":{first.port}") else (second, first)

        # Both start on the wrong copy. One follows the link, and one types the code.
        cookies = browser_on(other, browser, proxy)
        ana, bo = (visit("/join", at=proxy, storage_state=cookies) for _ in range(2))
        ana.goto(link)
        join(ana, "Ana")
        join(bo, "Bo", code=link[-8:])
        expect_members(leader, "Ana", "Bo")

        learner.link(ana, "Start").click()
        expect(row_of(leader, "Ana")).to_contain_text("1. ")
        settle(ana)  # a script that is cut off on its way is an error in the console
        with learner.reconnecting(ana), learner.reconnecting(bo):
            ours.process.kill()
        for spot in list(SHORT.spots)[1:5]:  # as far as the second screen
            stage.press(ana, stage.main_button(ana))
            stage.expect_spot(ana, spot)
        expect(row_of(leader, "Ana")).to_contain_text("2. ")
        expect_members(leader, "Ana", "Bo")
        learner.forget_lost_connection(leader)
        for page in (leader, ana, bo):
            page.context.close()
    logs = "".join(path.read_text(encoding="utf-8") for path in tmp_path.glob("*.log"))
    assert "GET /join 200" in logs
    assert link[-8:] not in logs
