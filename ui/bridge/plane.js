// Tells Python where a chart was clicked. A chart's own selection reports late, and only its last
// click. Here each click has a number, and is sent again with the next until Python has heard it.
const CHART = ".st-key-plane .stVegaLiteChart";
const PLOT = ".role-frame.root > g > .background"; // the rectangle between the axes
const TOOLS = ".st-key-plane-tools [role=radio]";
const SLOP = 8; // pixels that a mouse may move during a click
const PAUSE_MS = 100; // a drag that rests for this long is reported

export default function ({ data: { name, heard, drag }, setStateValue }) {
  const state = (window.planeClicks ??= { number: 0, waiting: [] });
  state.waiting = state.waiting.filter((click) => click.name === name && click.number > heard);

  // While a chart is being rebuilt it has no plot, so the place of the last one is used.
  function findPlot() {
    const chart = document.querySelector(CHART);
    const outer = chart?.getBoundingClientRect();
    const inner = chart?.querySelector(PLOT)?.getBoundingClientRect();
    if (inner?.width) state.plot = [inner.x - outer.x, inner.y - outer.y, inner.width, inner.height];
    if (!outer || !state.plot) return null;
    const [left, top, width, height] = state.plot;
    return new DOMRect(outer.x + left, outer.y + top, width, height);
  }

  function report({ clientX, clientY }) {
    const plot = findPlot();
    if (!plot) return;
    const { left, bottom, width, height } = plot;
    const [across, up] = [(clientX - left) / width, (bottom - clientY) / height];
    if (Math.min(across, up) < 0 || Math.max(across, up) > 1) return;
    // The tool is read here because the learner may choose another before Python hears this.
    const isOn = [...document.querySelectorAll(TOOLS)].map((each) => each.getAttribute("aria-checked"));
    const tool = Math.max(isOn.indexOf("true"), 0);
    state.number = Math.max(state.number, heard) + 1;
    state.waiting.push({ name, number: state.number, across, up, width, height, tool });
    setStateValue("clicks", [...state.waiting]);
    ripple(clientX, clientY);
  }

  state.listening?.abort();
  const listening = (state.listening = new AbortController());
  const on = (type, handle) => addEventListener(type, handle, { capture: true, signal: listening.signal });
  const isOnChart = ({ target }) => target.closest?.(".st-key-plane");

  // A mouse's "click" is lost if the mark under it is redrawn while its button is down.
  on("pointerdown", (event) => {
    state.isMouse = event.pointerType === "mouse";
    state.down = state.isMouse && event.button === 0 && isOnChart(event) ? event : null;
  });
  on("pointermove", (event) => {
    clearTimeout(state.pause);
    if (drag && state.down) state.pause = setTimeout(report, PAUSE_MS, event);
  });
  on("pointerup", (event) => {
    const { down } = state;
    state.down = null;
    clearTimeout(state.pause);
    if (!down) return;
    const travel = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
    if (drag || travel < SLOP) report(event);
  });
  // A finger makes a "click" only if it taps: not if it scrolls, or stops a scroll.
  on("click", (event) => !state.isMouse && isOnChart(event) && report(event));
  return () => listening.abort();
}

// Shows at once that the click was noticed, however busy the server is.
function ripple(x, y) {
  const ring = Object.assign(document.createElement("div"), { className: "plane-ripple" });
  Object.assign(ring.style, { left: `${x}px`, top: `${y}px` });
  document.body.append(ring);
  ring.animate({ opacity: [1, 0] }, 600).onfinish = () => ring.remove();
}
