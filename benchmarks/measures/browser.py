"""What a learner sees, timed in Chromium."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from statistics import median
from typing import Any

from playwright.sync_api import Page, sync_playwright
from playwright.sync_api import TimeoutError as BrowserTimeout

from benchmarks import report
from benchmarks.learners import PLAYGROUND, STEPS, step_query
from benchmarks.report import Row
from benchmarks.server import APP, ONE_SLIDER, ROOT, USUAL_WAY, serve
from benchmarks.visitor import PageError
from core.tables import YOUR_FILE
from tests.browser.harness import BY_TOUCH, LAPTOP, launch, settle

CHARTS = ".stVegaLiteChart svg.marks"
_MATRIX = ':has(> [aria-label^="True positives"])'
_USUAL_MATRIX = ".st-key-matrix .mark-text.role-mark"
_BEAT = "what_is_ml?ml_step=Overfitting&beat=1"
_SLOW = {"offline": False, "latency": 150, "downloadThroughput": 2e5, "uploadThroughput": 1e5}
_CONTROLS = ".st-key-stage-controls"


@contextmanager
def new_page(**options: Any) -> Iterator[Page]:
    with sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page(**(options or {"viewport": LAPTOP}))
        page.set_default_timeout(60_000)
        page.add_init_script(path=ROOT / "benchmarks/stopwatch.js")
        yield page


def open_page(page: Page, url: str) -> None:
    page.goto(url)
    settle(page)


def time_action(
    page: Page, action: Callable[[], None], selector: str, patience: float = 5
) -> float | None:
    """Seconds from an action to the last paint that it causes in `selector`, if there is one."""
    page.evaluate("selector => stopwatch.watch(selector)", selector)
    action()
    with suppress(BrowserTimeout):  # not every control changes a chart
        page.wait_for_function("stopwatch.paints.length", polling=100, timeout=1000 * patience)
    settle(page, 350)
    if page.locator('[data-testid="stException"]').count():
        raise PageError(f"{page.url} shows an exception.")
    pressed, paints = page.evaluate("[stopwatch.pressed, stopwatch.paints]")
    return (paints[-1] - pressed) / 1000 if paints else None


def _time_keys(page: Page, keys: list[str], selector: str) -> float:
    times = [time_action(page, partial(page.keyboard.press, key), selector) for key in keys]
    if None in times:
        raise PageError(f"A key press changed nothing at {page.url}")
    return median(filter(None, times))


def threshold(quick: bool) -> Iterator[Row]:
    # Long steps, so that every one changes the matrix.
    keys = ["PageUp", "PageUp", "PageDown", "PageDown"] * (1 if quick else 4)
    with new_page() as page:
        with serve(USUAL_WAY) as server:
            open_page(page, server.url)
            page.get_by_role("slider", name="Threshold").focus()
            usual = _time_keys(page, keys, _USUAL_MATRIX)
        with serve(APP) as server:
            open_page(page, f"{server.url}/{PLAYGROUND}")
            page.get_by_role("slider", name="Threshold", exact=True).focus()
            ours = _time_keys(page, keys, _MATRIX)
            rate = _frames_per_second(page)
    yield report.faster("Threshold step, key press to painted matrix", ours, usual, times=8)
    yield Row("Dragging the threshold", f"{rate:.0f} frames a second", "", "50 or more", rate >= 50)


def _frames_per_second(page: Page) -> float:
    """Move the slider in every frame, and count only the frames in which the matrix changed."""
    page.evaluate("selector => stopwatch.watch(selector)", _MATRIX)
    slider = page.get_by_role("slider", name="Threshold", exact=True)
    slider.evaluate("input => stopwatch.drag(input)")
    return frame_rate(page)


def frame_rate(page: Page) -> float:
    """How many times a second the watched part of the page was painted anew."""
    paints: list[float] = page.evaluate("stopwatch.paints")
    return 1000 * (len(paints) - 1) / (paints[-1] - paints[0])


def controls(quick: bool) -> Iterator[Row]:
    steps = [(lesson, step) for lesson, step in STEPS if step.title != "Grid search"]
    times, floors = {}, []
    with new_page() as page, serve(ONE_SLIDER) as one_slider, serve(APP) as server:
        for lesson, step in steps[:: 10 if quick else 1]:
            open_page(page, f"{server.url}/{lesson.path}?{step_query(lesson, step)}")
            if seconds := _time_first_control(page):
                times[f"{lesson.title}, {step.title}"] = seconds
                floors.append(_time_bare_page(page, one_slider.url))  # in turns: speed drifts
    bare = median(floors)
    ranked = sorted(times.items(), key=lambda each: each[1])
    name = f"Controls that are not live, to painted chart: median of {len(times)} steps"
    yield report.within(name, median(times.values()), bare, times=2, of="bare page")
    met = sum(seconds <= 2 * bare for seconds in times.values())
    yield Row("… steps within the target", f"{met} of {len(times)}", "", "all", met == len(times))
    for step_name, seconds in (ranked[0], *ranked[-3:]):
        yield report.within(f"… {step_name}", seconds, bare, times=2, of="bare page")


def _time_bare_page(page: Page, url: str) -> float:
    open_page(page, url)
    page.get_by_role("slider").focus()
    return _time_keys(page, ["ArrowRight"] * 3, '[data-testid="stText"]')


def _time_first_control(page: Page) -> float | None:
    """Take the first slider to three new values, or else try the first choice's other options."""
    if not page.locator(CHARTS).count() or page.locator(".live-sliders").count():
        return None
    slider = page.locator(_CONTROLS).get_by_role("slider").first
    if slider.count():
        slider.focus()
        at_top = slider.evaluate("input => +input.value + 3 * input.step > +input.max")
        actions = 3 * [partial(page.keyboard.press, "ArrowLeft" if at_top else "ArrowRight")]
    else:
        choice = page.locator(_CONTROLS).get_by_role("radiogroup").first
        names = choice.get_by_role("radio", checked=False).all_inner_texts()
        names = [name for name in names if name != YOUR_FILE]
        options = [choice.get_by_role("radio", name=name, exact=True) for name in names[:3]]
        actions = [partial(option.click) for option in options]
    times = [seconds for action in actions if (seconds := time_action(page, action, CHARTS))]
    return median(times) if times else None


def first_visit(quick: bool) -> Iterator[Row]:
    """A phone with an empty cache, on a slow network."""
    with serve(APP) as app, serve(USUAL_WAY) as baseline:
        links = {"a beat": f"{app.url}/{_BEAT}", "Explore": f"{app.url}/{PLAYGROUND}"}
        for link in (baseline.url, *links.values()):  # someone else has come before
            with new_page() as page:
                open_page(page, link)
        usual, usual_size = _first_chart(baseline.url)
        for name, link in links.items():
            seconds, size = _first_chart(link)
            yield report.faster(f"First chart of {name}, at 1.6 Mbit/s", seconds, usual, times=2.5)
            sizes = (f"{size / 1e6:.2f} MB", f"baseline {usual_size / 1e6:.2f} MB")
            yield Row("… all that it fetches", *sizes, "under 2 MB", size < 2e6)


def _first_chart(link: str) -> tuple[float, float]:
    """Seconds until a chart is painted, and the bytes that have come when the page is at rest."""
    with new_page(**BY_TOUCH) as page:
        sizes: list[float] = []
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", _SLOW)
        network.on("Network.loadingFinished", lambda it: sizes.append(it["encodedDataLength"]))
        page.on("websocket", lambda it: it.on("framereceived", lambda it: sizes.append(len(it))))
        started = time.perf_counter()
        page.goto(link, wait_until="commit")
        page.wait_for_function("selector => document.querySelector(selector)", arg=CHARTS)
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        seconds = time.perf_counter() - started
        settle(page, 4000)
        return seconds, sum(sizes)
