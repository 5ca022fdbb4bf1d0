"""A real server on loopback, and a Chromium to visit it with."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

from tests.browser.forked import Forked

ROOT = Path(__file__).parents[2]
LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 390, "height": 664}  # what Safari's bars leave of an iPhone's screen
PROJECTOR = {"width": 1280, "height": 720}
_IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile/15E148 Safari/604.1"
BY_TOUCH = {"viewport": PHONE, "has_touch": True, "is_mobile": True, "user_agent": _IPHONE}

_BROWSERS = (
    "chromium-headless-shell",  # the same engine with no window around it: a quarter less work
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
_NO_NETWORK = ("--disable-background-networking", "--disable-component-update", "--disable-quic")


def find_chromium():
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else _BROWSERS
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright, *flags):
    return playwright.chromium.launch(executable_path=find_chromium(), args=[*_NO_NETWORK, *flags])


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """`streamlit run` on a free port. It can be stopped and started again on the same port.

    `command` is another program that takes Streamlit's flags, to be run in `folder`.
    """

    _spawn = subprocess.Popen

    def __init__(self, *flags, script="streamlit_app.py", base_path="", command=(), folder=ROOT):
        self.port, self._folder = free_port(), folder
        self.url = f"http://127.0.0.1:{self.port}{base_path}"
        streamlit = (sys.executable, "-m", "streamlit", "run", script)
        self._command = [*(command or (*streamlit, "--server.address", "127.0.0.1")), *flags]
        self._command += ["--server.port", str(self.port), "--server.baseUrlPath", base_path]
        self._command += ["--server.headless", "true", "--server.fileWatcherType", "none"]

    def start(self):
        self._log = tempfile.NamedTemporaryFile("a+")  # noqa: SIM115  (closed by stop)
        self.process = self._spawn(
            self._command, cwd=self._folder, stdout=self._log, stderr=self._log
        )
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        deadline = time.monotonic() + 90
        while time.monotonic() < deadline and self.process.poll() is None:
            try:
                with direct.open(f"{self.url}/_stcore/health", timeout=5):
                    return self
            except OSError:
                time.sleep(0.1)
        log = self.log()
        self.stop()
        raise RuntimeError(f"The server did not start:\n{log}")

    def log(self):
        self._log.seek(0)
        return self._log.read()

    def stop(self):
        self.process.kill()
        self.process.wait()
        self._log.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class WarmServer(Server):
    """As new as any other, but it finds the libraries imported, which saves 3 seconds a start."""

    _spawn = Forked


_IDLE_FOR = """async (quiet) => {
  const isBusy = () => document.querySelector(".st-key-bridge-storage") &&
    !(document.documentElement.dataset.hasProgress && window.firstFit?.isAtRest());
  const idle = () =>
    document.querySelector('[data-testid="stApp"]')?.dataset.testScriptState === "notRunning" &&
    !isBusy() && document.querySelector("h1") &&
    !document.querySelector('[data-testid="stSkeleton"]') &&
    [...document.querySelectorAll(".stVegaLiteChart")].every(
      (chart) => !chart.checkVisibility() || chart.querySelector("svg"));
  const deadline = performance.now() + 60000;
  for (let since = performance.now(); performance.now() - since < quiet; ) {
    if (performance.now() > deadline) throw new Error("The page never settled.");
    await new Promise((resolve) => setTimeout(resolve, 20));
    if (!idle()) since = performance.now();
  }
}"""


def settle(page, quiet_ms=500):
    """Wait until no script has run for a moment and every chart is drawn."""
    page.evaluate(_IDLE_FOR, quiet_ms)


_DELAY = """(delay) => {
  const { send, addEventListener: listen } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) { setTimeout(send.bind(this, data.slice()), delay); };
  WebSocket.prototype.addEventListener = function (type, hear) {
    listen.call(this, type, type === "message" ? (event) => setTimeout(hear, delay, event) : hear);
  };
}"""


def slow(page, delay_ms=400):
    """Every message reaches the other side late, and in order."""
    page.add_init_script(f"({_DELAY})({delay_ms})")


def watch_for_errors(page):
    """A list that fills with the page's console errors and uncaught exceptions."""
    errors = []

    def on_console(message):
        # On a deep link Streamlit first looks for its server below the page's own path.
        probing = "/_stcore/" in message.location.get("url", "")
        if message.type == "error" and not probing:
            errors.append(message.text)

    page.on("console", on_console)
    page.on("pageerror", lambda error: errors.append(str(error)))
    return errors
