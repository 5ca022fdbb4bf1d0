// Python hears of an answer only at Check, and of another box only as it is left. Until then the
// tab keeps what was typed or chosen, and puts it back when the same box is on screen again.
const DRAFTS = "firstfit-drafts";
const ANSWER = '[class*="st-key-answer-"]';
const BOXES = `.st-key-guided ${ANSWER} :is(input, textarea), .st-key-stage-controls .stNumberInput input,
  .st-key-explore :is(.stTextInput, .stNumberInput) input`;
const known = new WeakSet();

function start() {
  addEventListener("input", note, true);
  addEventListener("focusout", ({ target }) => isSentAlone(target) && forget(target), true);
  addEventListener("keydown", ({ key, target }) => key === "Enter" && target.matches("input") && forget(target), true);
  document.addEventListener("click", onCheck, true);
  new MutationObserver(restore).observe(document.body, { childList: true, subtree: true });
  restore();
}

// An answer belongs to its question, and another box to the address at which it was typed in.
const nameOf = (box) => box.closest(ANSWER)?.className.match(/st-key-\S+/)[0] ?? `${location.href} ${box.ariaLabel}`;
const textOf = (box) => (box.type === "radio" ? box.closest("label").textContent : box.value);
const isSentAlone = (box) => box.matches?.(BOXES) && !box.closest(".stForm");

function drafts(change) {
  try {
    const all = { ...JSON.parse(sessionStorage.getItem(DRAFTS)), ...change };
    if (change) sessionStorage.setItem(DRAFTS, JSON.stringify(all));
    return all;
  } catch {
    return {}; // The page already says that this browser won't save anything.
  }
}

const notedAs = new WeakMap();

function note({ target }) {
  if (!target.matches?.(BOXES)) return;
  if (notedAs.has(target)) drafts({ [notedAs.get(target)]: undefined }); // the address may have changed
  notedAs.set(target, nameOf(target));
  drafts({ [nameOf(target)]: textOf(target) });
}

function forget(box) {
  if (!box?.matches(BOXES)) return;
  const name = notedAs.get(box) ?? nameOf(box);
  const sent = drafts()[name];
  firstFit.whenAnswered(name, () => drafts()[name] === sent && drafts({ [name]: undefined }));
}

function onCheck({ target }) {
  if (target.closest?.('[class*="st-key-check-"]')) forget(document.querySelector(`${ANSWER} :is(input, textarea)`));
}

function restore() {
  for (const box of document.querySelectorAll(BOXES)) {
    if (known.has(box)) continue;
    known.add(box);
    const text = drafts()[nameOf(box)];
    if (text !== undefined) setTimeout(fill, 0, box, text);
  }
}

function fill(box, text) {
  if (box.type === "radio") return textOf(box) === text && box.click();
  // React ignores a value that is set in the usual way.
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(box), "value").set.call(box, text);
  box.dispatchEvent(new Event("input", { bubbles: true }));
  setTimeout(() => box.dispatchEvent(new FocusEvent("focusout", { bubbles: true })));
}
