"""At a larger scale, a browser draws each chart of the course as the usual one magnified."""

import pickle
import re
import subprocess
import sys
from importlib import import_module

import pytest
from playwright.sync_api import expect

from tests.browser.gallery import PER_PAGE
from tests.browser.harness import ROOT, Server

SCALE = 1.7
WIDE = {"width": 1800, "height": 1000}
SLACK = 10  # pixels. Vega rounds the room for axes and legends, and small type has rounded widths.
# Each mark of each chart, in the pixels of the usual size. A text is placed by its anchor.
MEASURE = """(charts, scale) => charts.map((chart) => {
  const corner = chart.getBoundingClientRect();
  const seen = "g[class^=mark-]:not(.mark-group) > :not([opacity='0'])";
  return [...chart.querySelectorAll(seen)].map((mark) => {
    const box = mark.getBoundingClientRect(), style = getComputedStyle(mark);
    const { e, f } = mark.getScreenCTM();
    const isText = mark.tagName === "text", kind = mark.parentNode.classList[0];
    const isStroked = !["none", "rgba(0, 0, 0, 0)"].includes(style.stroke);
    const dashes = style.strokeDasharray.endsWith(" 0px") ? "" : style.strokeDasharray; // no gaps
    const stroke = isStroked ? `${style.strokeWidth} ${dashes}` : "";
    const corners = isText ? [[e, f]] : [[box.left, box.top], [box.right, box.bottom]];
    return {
      what: `${kind} ${mark.textContent.slice(0, 8)}`,
      font: isText ? parseFloat(style.fontSize) / scale : 0,
      stroke: (stroke.match(/[\\d.]+/g) ?? []).map((each) => each / scale),
      symbol: kind === "mark-symbol" ? mark.getBBox().width / scale : 0,
      place: corners.flatMap(([x, y]) => [(x - corner.x) / scale, (y - corner.y) / scale]),
    };
  });
})"""


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    file = tmp_path_factory.mktemp("gallery") / "pictures"
    subprocess.run([sys.executable, "-m", "tests.browser.gallery", file], cwd=ROOT, check=True)
    return file


def drawings_in_the_source():
    for path in ROOT.glob("core/**/*.py"):
        module = ".".join(path.relative_to(ROOT).with_suffix("").parts)
        for name in re.findall(r"draw=(\w+)", path.read_text("utf-8")):
            yield getattr(import_module(module), name)


def differences(usual, large):
    if [mark["what"] for mark in usual] != [mark["what"] for mark in large]:
        yield "The marks differ."
        return
    for one, other in zip(usual, large, strict=True):
        if 0 < one["font"] < 12:
            yield f"{one['what']} is under 12 px."
        for name, slack in {"font": 0.2, "stroke": 0.1, "symbol": 0.1, "place": SLACK}.items():
            if other[name] != pytest.approx(one[name], abs=slack, rel=0.01):
                yield f"{one['what']}: its {name} is {other[name]}, not {one[name]}."


def test_every_drawing_is_the_usual_one_magnified(visit, saved, tmp_path):
    pictures, faults = pickle.loads(saved.read_bytes()), {}
    assert {each.draw for each in pictures} == set(drawings_in_the_source())
    script = tmp_path / "gallery.py"
    script.write_text(f"from tests.browser.gallery import serve\nserve({str(saved)!r})")

    def measure(server, first, scale):
        page = visit(f"/?first={first}&scale={scale}", at=server, viewport=WIDE)
        charts = page.locator(".stVegaLiteChart svg.marks")
        expect(charts).to_have_count(len(pictures[first : first + PER_PAGE]))
        measured = charts.evaluate_all(MEASURE, scale)
        page.close()
        return measured

    with Server(script=str(script)) as server:
        for first in range(0, len(pictures), PER_PAGE):
            usual, large = (measure(server, first, scale) for scale in (1, SCALE))
            for picture, *both in zip(pictures[first:], usual, large, strict=False):
                if fault := next(differences(*both), None):
                    faults[picture.name, picture.options] = fault
    assert not faults, "\n".join(map(str, faults.items()))
