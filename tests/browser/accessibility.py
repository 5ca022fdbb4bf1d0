"""What is wrong with the page that is on screen, as lists of plain sentences."""

from axe_playwright_python.base import AXE_SCRIPT

_AXE = """async () => {
  const lesser = axe._audit.rules.filter(({ impact }) => !["serious", "critical"].includes(impact));
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
  const { violations } = await axe.run({ rules, resultTypes: ["violations"], elementRef: true });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ element, html, failureSummary }) =>
    `${id} in ${element.closest("[data-testid]")?.dataset.testid}: ${html}\n${failureSummary}`));
}"""

# Saving progress starts one more run, at no fixed time, and a slow run fades what it will redraw.
_NO_FADING = "[data-stale=true] { opacity: 1 !important; transition: none !important }"

_CHARTS = """() => [...document.querySelectorAll(".stVegaLiteChart")]
  .filter((chart) => chart.checkVisibility())
  .flatMap((chart) => {
    const name = (chart.closest("[aria-label]") ?? chart.querySelector("[aria-label]"))?.ariaLabel;
    const block = chart.closest(".stVerticalBlock");
    const marks = [...chart.querySelectorAll(".role-mark > *")].map((mark) => mark.getBBox());
    return [
      !marks.some((box) => box.width || box.height) && `The chart "${name}" has no marks.`,
      (!name || name === "Vega visualization") && "A chart has no name.",
      !block.querySelector(".chart-description")?.textContent && `"${name}" has no description.`,
    ].filter(Boolean);
  })"""

_SIDEWAYS = """() => [document.documentElement, document.querySelector('[data-testid="stMain"]')]
  .filter((box) => box.scrollWidth > box.clientWidth)
  .map((box) => `The page scrolls sideways: ${box.scrollWidth} px in ${box.clientWidth}.`)"""

_COVERED = """() => {
  const menu = document.querySelector('[data-testid="stExpandSidebarButton"]');
  const button = menu?.getBoundingClientRect();
  const title = document.querySelector("h1").getBoundingClientRect();
  const scrolled = document.querySelector(".stMain").scrollTop;
  const isUnder = button?.height && title.top + scrolled < button.bottom &&
    title.left < button.right;
  return isUnder ? ["The menu's button covers the title."] : [];
}"""


def axe_faults(page):
    """The serious and critical faults that axe-core finds."""
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(content=AXE_SCRIPT)  # unlike `evaluate`, compiled once for all tabs
        page.add_style_tag(content=_NO_FADING)
    return page.evaluate(_AXE)


def faults(page):
    """Those, and tracebacks, blank or wordless charts, sideways scrolling and a covered title."""
    found = page.get_by_test_id("stException").all_inner_texts() + axe_faults(page)
    return found + [
        fault for check in (_CHARTS, _SIDEWAYS, _COVERED) for fault in page.evaluate(check)
    ]
