"""Browser profiles that are wiped between tests, but keep Streamlit's scripts compiled.

Fetching and compiling those is half the work of loading a page.
"""

import re
from unittest import mock

from tests.browser.harness import LAPTOP, launch

_FLAGS = (
    "--disable-gpu",  # a GPU imitated in software costs more than none
    "--process-per-site",  # compiled scripts belong to a process, so tabs must share one
    # A tab lives for seconds: too short to repay much optimizing, or frequent collections. And
    # the other cores are busy, so work that is moved to another thread only costs more.
    "--js-flags=--no-turbofan --invocation-count-for-maglev=10000 --no-flush-bytecode"
    " --single-threaded --no-incremental-marking --no-memory-reducer --no-compact"
    " --min-semi-space-size=32 --max-semi-space-size=32 --initial-old-space-size=512",
)
_NEEDLESS_FEATURES = (
    "ScriptStreaming",  # it would parse each script again as it arrives, compiled or not
    "PartitionAllocMemoryReclaimer",  # it gives back memory that the next tab needs
)
# Drawing these 60 times a second, without a GPU, slows down the very work that they wait for.
_STILL_PLACEHOLDERS = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`[data-testid=stSkeleton], [data-testid=stSkeleton] *,
    [data-testid=stSpinnerIcon] { animation: none !important }`);
  document.adoptedStyleSheets.push(sheet);
}"""
# A test that calls any other method of a context may have changed it for good.
_HARMLESS = {"new_page", "new_cdp_session", "cookies"}


def launch_for_tests(playwright):
    # Chromium obeys only the last --disable-features, so ours has to repeat Playwright's.
    with launch(playwright, "--disable-gpu") as probe:
        command = probe.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    disabled = re.search(r"--disable-features=\S+", command)[0]
    return launch(playwright, *_FLAGS, ",".join([disabled, *_NEEDLESS_FEATURES]))


class Profile:
    """A Playwright context with these options. `server` is any that is running on loopback."""

    def __init__(self, browser, server, options):
        self.options, self._origins = options, set()
        self.context = browser.new_context(**options)
        self.context.add_init_script(_STILL_PLACEHOLDERS)
        self._keeper = self.context.new_page()  # an idle tab, so that the process never ends
        self._keeper.goto(f"{server.url}/_stcore/health")
        self._keeper.on("crash", lambda _: self.context.close())
        self._devtools = self.context.new_cdp_session(self._keeper)
        self._spies = [
            self._spy_on(name)
            for name, member in vars(type(self.context)).items()
            if callable(member) and not name.startswith("_") and name not in _HARMLESS
        ]

    def _spy_on(self, name):
        setattr(self.context, name, spy := mock.Mock(wraps=getattr(self.context, name)))
        return spy

    def tabs(self):
        return [page for page in self.context.pages if page is not self._keeper]

    def new_tab(self, viewport=LAPTOP, color_scheme="light"):
        page = self.context.new_page()
        page.set_viewport_size(viewport)
        page.emulate_media(color_scheme=color_scheme)
        page.on("framenavigated", self._note_origin)
        return page

    def _note_origin(self, frame):
        self._origins.update(re.findall(r"^https?://[^/]+", frame.url))

    def can_be_wiped(self):
        has_data_from_the_start = "storage_state" in self.options
        return not (has_data_from_the_start or any(spy.called for spy in self._spies))

    def wipe(self):
        """Close the tabs, and with them their histories. Erase cookies and all kinds of storage."""
        for page in self.tabs():
            page.close()
        self._devtools.send("Network.clearBrowserCookies")
        while self._origins:
            what = {"origin": self._origins.pop(), "storageTypes": "all"}
            self._devtools.send("Storage.clearDataForOrigin", what)
