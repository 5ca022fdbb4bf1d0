// A chart reports its threshold 150 ms after it last moved. A press of "Check" in that time would
// be judged on the old value, so it is held back. Timers fire in order, however slow the machine.
const QUIET_MS = 300;

function start() {
  let timer = null;
  let held = null;

  function release() {
    const button = held;
    timer = held = null;
    button?.click();
  }

  function onMove({ target }) {
    if (!target.closest?.(".stVegaLiteChart")) return;
    clearTimeout(timer);
    timer = setTimeout(release, QUIET_MS);
  }

  function onClick(event) {
    const button = event.target.closest?.('[class*="st-key-check-"] button');
    if (!button || timer === null) return;
    event.stopPropagation();
    event.preventDefault();
    held = button;
  }

  addEventListener("input", onMove, true);
  addEventListener("pointerup", onMove, true);
  addEventListener("click", onClick, true);
}
