// A new request ends the run before it, and with it a press that has only just arrived. A download
// would be the file from before an edit. So each press waits, for as long as it takes, until the
// server has answered the requests before it.
const PRESSES = `:is(.stButton, .stFormSubmitButton, .stDownloadButton, .st-key-steps, .st-key-stage-menu) button,
  .stPageLink a`;
// For Streamlit to send a change, or to draw an answer. One long timer could run out while a slow
// browser is still at work, but each short one lets the work before it go first.
const [SETTLE_STEPS, STEP_MS] = [6, 10];
const PATIENCE_MS = 4000; // after which the page says that it is waiting

const app = document.querySelector(".stApp");
const notice = Object.assign(document.createElement("div"), { className: "waiting", role: "status" });
let isAsking = false; // a request has gone, and its run has not begun
let isRunning = false;
let askedAt = 0;
let timer = null;
let held = []; // presses, and the browser's Back or Forward, in order
let lastPress = null;
const chores = new Map();
let isReleasing = false;

function start() {
  app.append(notice);
  listenToTheSocket();
  addEventListener("click", onClick, true);
  addEventListener("change", lookSoon, true);
  new MutationObserver(onConnection).observe(app, { attributeFilter: ["data-test-connection-state"] });
  firstFit.isAtRest = () => !timer;
  firstFit.isBackWaiting = () => held.some((each) => each.isBack);
  // Another script's work goes after the learner's presses. Later work of the same name replaces it.
  firstFit.whenAnswered = (name, action) => {
    chores.set(name, action);
    lookSoon();
  };
  lookSoon();
}

// The page itself doesn't show that a request has gone, nor always that a quick run has ended.
// These numbers are the tags of fields in Streamlit's BackMsg and ForwardMsg protocol buffers.
const [RERUN, HASH, METADATA, RUN_BEGINS, RUN_ENDS, NO_RUN] = [0x5a, 0x0a, 0x12, 0x22, 0x30, 0xd0];
const TO_RUN_AGAIN = 2;

function listenToTheSocket() {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (bytes) {
    if (this.url.includes("/_stcore/stream") && bytes[0] === RERUN) {
      if (holdsBackOrForward()) return;
      this.addEventListener("message", onMessage); // a second time changes nothing
      if (!isAsking) askedAt = performance.now();
      isAsking = true;
      lookSoon();
    }
    send.call(this, bytes);
  };
}

function onMessage({ data }) {
  const [kind, value] = contentOf(new Uint8Array(data));
  if (kind === RUN_BEGINS) [isAsking, isRunning] = [false, true];
  else if (kind === RUN_ENDS) isRunning = value === TO_RUN_AGAIN;
  else if (kind === NO_RUN) isAsking = false; // see `answer_every_request` in ui/internals.py
  else return;
  lookSoon();
}

function contentOf(bytes) {
  if (bytes[0] !== HASH && bytes[0] !== METADATA) return bytes;
  const isLong = bytes[1] >= 128; // a length has 7 bits in each of its bytes
  const length = isLong ? bytes[1] - 128 + 128 * bytes[2] : bytes[1];
  return contentOf(bytes.subarray(2 + isLong + length));
}

// A server that has restarted knows nothing of the open page, and ignores its buttons and the
// controls inside a fragment. So whenever the connection comes back, this asks for a whole run.
const isConnected = () => app.dataset.testConnectionState === "CONNECTED";

function onConnection() {
  if (isConnected()) firstFit.component.setTriggerValue("back", true);
  lookSoon();
}

const hasBegun = () => isConnected() && !isAsking;
const isAnswered = () => hasBegun() && !isRunning && app.dataset.testScriptState !== "running";
// A long job says so itself, and the learner is free to leave it.
const isInLongJob = () => hasBegun() && Boolean(document.querySelector(".stSpinner"));
const mayGo = ({ isDownload }) => isAnswered() || (isInLongJob() && !isDownload);

function onClick(event) {
  const target = event.target.closest?.(PRESSES);
  if (!target || isReleasing || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // A box is sent as it is left. Safari doesn't leave it for a button.
  if (document.activeElement.matches("input, textarea")) document.activeElement.blur();
  const name = nameOf(target);
  const press = { isDownload: Boolean(target.closest(".stDownloadButton")), release: () => click(target, name) };
  // An impatient second tap on Check or a link means nothing new. One on Undo does.
  const isRepeat = timer && name === lastPress && !target.closest(".stButton");
  lastPress = name;
  if (timer) {
    event.stopImmediatePropagation();
    event.preventDefault();
    if (!isRepeat) held.push(press);
    if (!isRepeat) target.dataset.held = "";
  }
  lookSoon();
}

// Streamlit hears of Back or Forward first. Its request is kept from going, and it is told again later.
// A press that still waits was for the screen that has been left.
function holdsBackOrForward() {
  if (window.event?.type !== "popstate" || isReleasing) return false;
  document.querySelectorAll("[data-held]").forEach((each) => delete each.dataset.held);
  const back = { isBack: true, release: () => dispatchEvent(new PopStateEvent("popstate")) };
  held = isAsking || isRunning ? [back] : [];
  return held.length > 0;
}

// The answer may draw a button again, or another in its place. The menu's labels count answers.
function nameOf(target) {
  const key = target.closest(".stElementContainer")?.className.match(/st-key-\S+/);
  return `${key} ${target.closest(".st-key-menu") ? target.getAttribute("href") : target.textContent}`;
}

function click(target, name) {
  delete target.dataset.held;
  const candidates = [target, ...document.querySelectorAll(PRESSES)];
  candidates.find((each) => each.isConnected && nameOf(each) === name)?.click();
}

// While `timer` is set, the page is not at rest.
function lookSoon() {
  const wait = (steps) => (timer = setTimeout(steps > 1 ? wait : look, STEP_MS, steps - 1));
  clearTimeout(timer);
  wait(SETTLE_STEPS);
}

function look() {
  const isSlow = (isAsking || isRunning) && !isInLongJob() && performance.now() - askedAt > PATIENCE_MS;
  const words = isSlow ? "Waiting for the server. It may be busy, or your connection may be slow." : "";
  if (notice.textContent !== words) notice.textContent = words;
  if (held.length && mayGo(held[0])) {
    isReleasing = true;
    held.shift().release();
    isReleasing = false;
  } else if (chores.size && isAnswered()) {
    chores.forEach((action) => action());
    chores.clear();
  } else if (isAnswered()) {
    timer = lastPress = null;
    return;
  }
  lookSoon();
}
