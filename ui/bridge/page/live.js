// Follows a slider while its thumb is down. Python has sent the charts and figures for every stop
// (see ui/live.py), so this only says which stop to show.
const PLAY_MS = 5000;

function start() {
  const changes = { childList: true, subtree: true, attributeFilter: ["aria-valuetext", "data-says", "data-stale"] };
  new MutationObserver(follow).observe(document.body, changes);
  // A chart that Streamlit puts up again brings back the stop at which it was taken down.
  addEventListener("live-stop", follow, true);
  listenForPlay();
  listenForDrags();
  follow();
}

const all = (selector) => [...document.querySelectorAll(selector)];
const heard = new WeakMap(); // a note may hold a thousand texts, too many to parse in every frame
function said(note) {
  const text = note.dataset.says;
  if (heard.get(note)?.text !== text) heard.set(note, { text, content: JSON.parse(text) });
  return heard.get(note).content;
}
const containerOf = (element) => element.closest(".stElementContainer");
const sliderNamed = (label) => all(".stSlider input").find((input) => input.ariaLabel === label);
const placeOf = (slider) => Math.round((slider.value - slider.min) / slider.step);

let lastMoved = null; // the label of a slider

function follow() {
  const page = document.documentElement; // the charts are bound to its `value`
  const note = all(".live-sliders").pop();
  if (!note) return;
  const sliders = said(note).map(({ label, first, settled }) => {
    const slider = sliderNamed(label);
    const stop = slider ? first + placeOf(slider) : settled;
    return { label, stop, isAhead: stop !== settled, isHeld: slider === document.activeElement };
  });
  const ahead = sliders.filter((each) => each.isAhead);
  // Only the other sliders' stops change when one is let go, so keeping to it avoids a flicker.
  const shown = ahead.find((each) => each.isHeld) ?? ahead[0] ??
    sliders.find((each) => each.label === lastMoved) ?? sliders[0];
  lastMoved = shown.label;

  if (page.value !== shown.stop) {
    page.value = shown.stop;
    page.dispatchEvent(new Event("live-stop"));
  }
  showFigures(shown.stop, ahead.length > 0);
  fadeWhatWaits(ahead.length > 0);
}

// While a run is arriving, a new figure may stand before the note of an old one. So a figure is
// left as the server wrote it unless the thumb is ahead, and only a note of its own run is believed.
const rewritten = new WeakSet();

function showFigures(stop, isAhead) {
  for (const note of all(".live-figure")) {
    const figure = containerOf(note).previousElementSibling;
    const text = figure?.querySelector("[data-testid=stMetricValue] p")?.firstChild;
    if (!text || figure.dataset.stale !== containerOf(note).dataset.stale) continue;
    const wanted = isAhead || rewritten.has(text) ? said(note)[stop] : undefined;
    if (wanted !== undefined && text.nodeValue !== wanted) text.nodeValue = wanted;
    isAhead ? rewritten.add(text) : rewritten.delete(text);
  }
}

// Whatever only the server can bring up to date is faded until it has done so.
function fadeWhatWaits(isAhead) {
  const inStep = (selector) => all(`.stMain :is(${selector})`);
  if (!isAhead) return all("[data-waits]").forEach((each) => delete each.dataset.waits);
  const follows = (each) => containerOf(each).nextElementSibling?.querySelector(".live, .live-figure");
  const waiting = [
    ...inStep(".stMetric, .stVegaLiteChart").filter((each) => !follows(each)),
    ...inStep(".notice, .stAlert, table, [data-testid=stMetricDelta], .st-key-stage-folds [data-testid=stExpanderDetails]"),
    ...inStep("[class*=st-key-waits-]"),
  ];
  for (const each of waiting) each.dataset.waits ??= "";
}

// Play moves the thumb as a hand would, and the server hears only where it stops.
let playing = null;

function listenForPlay() {
  addEventListener("click", ({ target }) => {
    if (target.matches?.(".live-play")) playing ? pause() : play(target);
  });
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, ({ target, key, isTrusted }) => {
      const control = target.closest?.("a, button:not(.live-play), input, label, .stSlider");
      if (playing && isTrusted && control && key !== "Tab") pause();
    }, true);
  }
}

function play(button) {
  const slider = sliderNamed(button.dataset.slider);
  if (!slider) return;
  const last = Math.round((slider.max - slider.min) / slider.step);
  // For someone who has asked for less motion, it shows the start and then the end.
  const stride = matchMedia("(prefers-reduced-motion: reduce)").matches ? last : 1;
  let place = placeOf(slider) < last ? placeOf(slider) : 0;
  function advance() {
    place = Math.min(place + stride, last);
    if (slider.isConnected) moveThumb(slider, place);
    if (place === last || !slider.isConnected) pause();
  }
  moveThumb(slider, place);
  const timer = setInterval(advance, Math.min((PLAY_MS * stride) / last, 700));
  playing = { button, slider, timer };
  button.textContent = "Pause";
  button.classList.add("playing");
}

function pause() {
  const { button, slider, timer } = playing;
  playing = null;
  clearInterval(timer);
  button.textContent = "Play";
  button.classList.remove("playing");
  report(slider);
  if (button.isConnected) button.focus({ preventScroll: true });
}

// A drag on a chart moves the thumb to the `stop` of the nearest mark of its layer "handles".
function listenForDrags() {
  let drag = null;
  function onMove({ clientX, clientY }) {
    if (!drag) return;
    const away = drag.boxes.map(({ x, y, width, height }) =>
      Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY));
    moveThumb(drag.slider, drag.handles[away.indexOf(Math.min(...away))].__data__.datum.stop);
  }
  function onEnd() {
    const slider = drag?.slider;
    drag = null;
    if (slider) report(slider);
  }
  addEventListener("pointerdown", (event) => {
    const { target, button, pointerType } = event;
    const handles = [...(target.closest?.("svg.marks")?.querySelectorAll(".handles_marks > *") ?? [])];
    const isScrolling = pointerType !== "mouse" && target.closest?.(".st-key-explore");
    const slider = handles.length && !button && !isScrolling && sliderNamed(lastMoved);
    if (!slider) return;
    drag = { slider, handles, boxes: handles.map((each) => each.getBoundingClientRect()) };
    onMove(event);
  });
  addEventListener("pointermove", onMove);
  addEventListener("pointerup", onEnd);
  addEventListener("pointercancel", onEnd);
}

// A tap on the thumb makes the slider report where it stands.
function report(slider) {
  const thumb = slider.parentElement.parentElement;
  for (const type of ["pointerdown", "pointerup"]) {
    thumb.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: "mouse", pointerId: -2 }));
  }
}

function moveThumb(slider, place) {
  // React ignores a value that is set in the usual way.
  const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value");
  set.call(slider, Number(slider.min) + place * slider.step);
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}
