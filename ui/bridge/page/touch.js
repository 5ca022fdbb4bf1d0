// Sliders: scrolling past one leaves it alone, and − and + move it by one step.
const SLOP = 8; // pixels that a finger may wander before it means anything

function start() {
  holdTouchesUntilTheyAreClear();
  new MutationObserver(addButtons).observe(document.body, { childList: true, subtree: true });
  addButtons();
}

// A slider jumps to wherever it is touched. So it hears of a touch only once that has turned out
// to be a tap or a sideways drag. If the page scrolls instead, the browser cancels the touch.
function holdTouchesUntilTheyAreClear() {
  let held = null;
  const isOnTrack = ({ target }) => target.closest?.(".stSlider > [role=group]");
  const on = (type, handle) => addEventListener(type, handle, true);

  function passOn() {
    const touch = held;
    held = null;
    touch?.target.dispatchEvent(new PointerEvent("pointerdown", touch));
  }

  on("touchstart", (event) => isOnTrack(event) && event.stopPropagation());
  on("pointerdown", (event) => {
    if (!event.isTrusted || event.pointerType !== "touch" || !isOnTrack(event)) return;
    event.stopPropagation();
    held = event;
  });
  on("pointermove", ({ clientX, clientY }) => {
    if (!held) return;
    const [across, down] = [clientX - held.clientX, clientY - held.clientY].map(Math.abs);
    if (down > SLOP && down >= across) held = null;
    else if (across > SLOP) passOn();
  });
  on("pointerup", passOn);
  on("pointercancel", () => (held = null));
}

function addButtons() {
  for (const slider of document.querySelectorAll(".stSlider:not([data-nudges])")) {
    slider.dataset.nudges = "";
    // Streamlit names it in two ways at once, so a screen reader says "Threshold Threshold".
    slider.querySelector("input")?.removeAttribute("aria-labelledby");
    slider.append(nudge(slider, "−", "Lower", "ArrowLeft"), nudge(slider, "+", "Raise", "ArrowRight"));
  }
}

function nudge(slider, sign, verb, key) {
  const button = Object.assign(document.createElement("button"), { textContent: sign });
  button.className = `nudge nudge-${verb.toLowerCase()}`;
  button.ariaLabel = `${verb} by one step`;
  button.tabIndex = -1; // a keyboard has its arrow keys
  button.onclick = () => {
    for (const type of ["keydown", "keyup"]) {
      slider.querySelector("input").dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
    }
  };
  return button;
}
