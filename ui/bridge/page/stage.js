// What the stage needs of the browser: saving the place, the keyboard's focus, and a clicker.
const PLACES = "firstfit-places"; // see ui/course/place.py
const find = (selector) => document.querySelector(selector);
const button = (...labels) =>
  labels.map((label) => find(`.st-key-stage-bar [class*="st-key-${label}-"] button`)).find(Boolean);
const seen = {};

function start() {
  new MutationObserver(follow).observe(document.body, { childList: true, subtree: true });
  addEventListener("keydown", onKey, true); // before a slider, which would take a clicker's keys
  follow();
}

function whenChanged(name, value, act) {
  const isFirst = !(name in seen);
  if (value === undefined || value === seen[name]) return;
  seen[name] = value;
  act(value, isFirst);
}

function follow() {
  whenChanged("place", find("[data-saves]")?.dataset.saves, save);
  whenChanged("step", find('.st-key-steps [aria-checked="true"]')?.textContent, showStep);
  whenChanged("page", find("[data-scrolls-up]")?.dataset.scrollsUp, () => find(".stMain").scrollTo(0, 0));
  // Not the answer box's own text, which changes as the learner types and as they leave it.
  const words = [".st-key-stage-words", ".reply"].map((selector) => find(selector)?.textContent);
  words.push(Boolean(find(".st-key-stage-text :is(input, textarea)")));
  whenChanged("words", find(".st-key-stage-text") ? words.join() : undefined, showWords);
  // On a phone, several main pictures are swiped. A keyboard can scroll only what it can reach.
  const pictures = find(".st-key-stage-picture:not([tabindex])");
  if (pictures?.childElementCount > 1) pictures.tabIndex = 0;
}

function save(place) {
  try {
    const places = { ...JSON.parse(localStorage.getItem(PLACES)), ...JSON.parse(place) };
    localStorage.setItem(PLACES, JSON.stringify(places));
  } catch {
    // The page already says that this browser won't save anything.
  }
}

// On a phone the steps are one row that scrolls.
function showStep(_, isFirst) {
  const step = find('.st-key-steps [aria-checked="true"]');
  step.parentElement.scrollTo({ left: step.offsetLeft - innerWidth / 3 });
  if (isFirst) return;
  find(".stMain").scrollTo(0, 0);
  // The keyboard goes on from the new step, not from the link below it.
  if (!document.activeElement.matches("body, .st-key-lesson-end *")) return;
  step.focus({ preventScroll: true });
  step.focus({ preventScroll: true }); // on the way in, the row hands it to the step that had it last
}

// A reply is brought into view from its start, with as much as fits of the answer box below it.
function showReply() {
  const [text, reply] = [find(".st-key-stage-text"), find(".reply")];
  const top = (element) => element.getBoundingClientRect().top;
  if (reply) text.scrollTop += top(reply) - top(text) - 4;
}
const resizes = new ResizeObserver(showReply); // the figures above it may come a moment later

function showWords() {
  const [text, reply] = [find(".st-key-stage-text"), find(".reply")];
  resizes.disconnect();
  resizes.observe(text);
  if (!reply) text.scrollTop = 0;
  // A button that was pressed is gone, and the keyboard's place with it. A screen reader reads on
  // from the new words.
  const held = document.activeElement;
  const words = reply ?? text.querySelector(".st-key-stage-words");
  if (words && (held === document.body || held.closest(".st-key-stage-bar, .st-key-stage-words"))) {
    words.tabIndex = -1;
    words.focus({ preventScroll: true });
  }
}

function onKey(event) {
  const { key, target, repeat, altKey, metaKey, ctrlKey } = event;
  if (repeat || altKey || metaKey || ctrlKey) return;
  if (key === "Enter" && target.matches(".st-key-stage-words, .reply")) button("continue")?.click();
  if (!find(".st-key-present")) return;
  // A slider, a box or an option keeps its arrow keys. A clicker sends the other two.
  const arrow = target.matches("input, textarea, [role=radio]") ? "" : key;
  const isOn = key === "PageDown" || arrow === "ArrowRight";
  if (!isOn && key !== "PageUp" && arrow !== "ArrowLeft") return;
  event.preventDefault();
  event.stopPropagation();
  (isOn ? button("continue", "solution", "skip") : button("back"))?.click();
}
