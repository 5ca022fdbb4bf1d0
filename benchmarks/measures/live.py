"""Sliders that are followed while the thumb is down: how quickly, and at what cost."""

import asyncio
import json
from collections.abc import Iterator
from functools import partial
from statistics import median

from playwright.sync_api import Page

from benchmarks.learners import live_steps, step_query
from benchmarks.measures.browser import CHARTS, frame_rate, new_page, open_page, time_action
from benchmarks.report import Row, duration
from benchmarks.server import APP, serve
from tests.browser.harness import settle


def sliders(quick: bool) -> Iterator[Row]:
    target = "50 ms, 30 frames a second, 300 KB"
    with serve(APP) as server:
        steps = asyncio.run(live_steps(server))[:: 6 if quick else 1]
        with new_page() as page:
            for lesson, step, size in steps:
                open_page(page, f"{server.url}/{lesson.path}?{step_query(lesson, step)}")
                for slider in json.loads(page.get_attribute(".live-sliders", "data-says") or ""):
                    seconds, rate = _follow(page, slider["label"])
                    figure = f"{duration(seconds)}, {rate:.0f} frames a second, {size / 1e3:.0f} KB"
                    met = seconds <= 0.05 and rate >= 30 and size <= 300e3
                    yield Row(f"Live: {step.title}, “{slider['label']}”", figure, "", target, met)


def _follow(page: Page, label: str) -> tuple[float, float]:
    """With the thumb held: seconds from a move of the pointer to the paint, and the frame rate."""
    thumb = page.locator(f'.stSlider [data-rac]:has(> div > input[aria-label="{label}"])')
    thumb.hover()
    watched = CHARTS if page.locator(CHARTS).count() else ".stMetric"
    track = thumb.evaluate("thumb => thumb.parentElement.getBoundingClientRect().toJSON()")
    middle = track["y"] + track["height"] / 2
    page.mouse.down()
    times = []
    for share in (0.1, 0.3, 0.5, 0.7, 0.9, 0.6, 0.4, 0.2, 0.0):
        move = partial(page.mouse.move, track["x"] + share * track["width"], middle)
        times.append(time_action(page, move, watched, patience=1))
    page.evaluate("selector => stopwatch.watch(selector)", watched)
    thumb.evaluate("thumb => stopwatch.sweep(thumb)")
    rate = frame_rate(page)
    page.mouse.up()
    settle(page)
    return median(filter(None, times)), rate
