// Python hears of an answer only at Check, and of another box only as it is left. Until then the
// tab keeps what was typed or chosen, and puts it back when the same box is on screen again.
const DRAFTS = "firstfit-drafts";
const ANSWER = '[class*="st-key-answer-"] :is(input, textarea)';
const PASTED = '[class*="st-key-table-paste"] *'; // a learner's table is never stored
const TYPED = `:is(.stTextInput, .stNumberInput, .stTextArea) :is(input, textarea):not(${PASTED})`;
const BOXES = `.st-key-guided ${ANSWER}, :is(.st-key-explore, .st-key-guided) ${TYPED}`;
let seen = new WeakSet();
const sent = new Set(); // the keys of drafts that are on their way. Only a reload needs those.

function start() {
  addEventListener("input", ({ target }) => target.matches(BOXES) && note(target), true);
  addEventListener("focusout", onLeave, true);
  addEventListener("keydown", ({ key, target }) => key === "Enter" && target.matches("input") && forget(target), true);
  document.addEventListener("click", onPress, true); // a click that waits doesn't get this far
  new MutationObserver(restore).observe(document.body, { childList: true, subtree: true });
  const app = document.querySelector(".stApp");
  new MutationObserver(onConnection).observe(app, { attributeFilter: ["data-test-connection-state"] });
  restore();
}

// A reload gives some boxes new keys. Their page and their label then tell which is which.
const placeOf = (box) => `${location.pathname} ${box.ariaLabel}`;
const keyOf = (box) => box.closest(".stElementContainer").className.match(/st-key-\S+/)?.[0] ?? placeOf(box);
const textOf = (box) => (box.type === "radio" ? box.closest("label").textContent : box.value);

function drafts(changes) {
  try {
    const all = { ...JSON.parse(sessionStorage.getItem(DRAFTS)), ...changes };
    if (changes) sessionStorage.setItem(DRAFTS, JSON.stringify(all));
    return all;
  } catch {
    return {}; // The page already says that this browser won't save anything.
  }
}

function note(box) {
  sent.delete(keyOf(box));
  drafts({ [keyOf(box)]: { text: textOf(box), place: box.matches(ANSWER) ? "" : placeOf(box) } });
}

// Once the server has answered, unless the learner has typed on.
function forget(box) {
  if (!box?.matches(BOXES)) return;
  const key = keyOf(box);
  if (!drafts()[key]) return;
  sent.add(key);
  firstFit.whenAnswered(key, () => sent.delete(key) && drafts({ [key]: undefined }));
}

// A box that is taken off the page also loses the focus, but it sends nothing.
function onLeave({ target }) {
  if (target.matches?.(BOXES) && !target.matches(ANSWER)) setTimeout(() => target.isConnected && forget(target));
}

// What was on its way when the connection broke may not have arrived, so it is sent again.
function onConnection() {
  sent.clear();
  firstFit.whenAnswered("connection", () => {
    seen = new WeakSet();
    restore();
  });
}

function onPress({ target }) {
  if (target.closest?.(".st-key-erase-progress")) firstFit.whenAnswered(DRAFTS, () => sessionStorage.removeItem(DRAFTS));
  if (target.closest?.('[class*="st-key-check-"]')) forget(document.querySelector(ANSWER));
}

function restore() {
  for (const box of document.querySelectorAll(BOXES)) {
    if (seen.has(box)) continue;
    seen.add(box);
    const isItsOwn = ([key, { place }]) => !sent.has(key) && (key === keyOf(box) || place === placeOf(box));
    const [key, draft] = Object.entries(drafts()).find(isItsOwn) ?? [];
    if (draft) setTimeout(fill, 0, box, key, draft.text);
  }
}

function fill(box, key, text, tries = 3) {
  if (!box.isConnected) return;
  if (box.type === "radio") return textOf(box) === text && box.click();
  drafts({ [key]: undefined }); // it is noted again as it is typed
  // React ignores a value that is set in the usual way.
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(box), "value").set.call(box, text);
  box.dispatchEvent(new Event("input", { bubbles: true }));
  setTimeout(() => {
    // A box that is new may still be taking its first value from Python, which wipes the text.
    if (box.value !== text && tries > 1) return fill(box, key, text, tries - 1);
    box.dispatchEvent(new FocusEvent("focusout", { bubbles: true }));
  });
}
