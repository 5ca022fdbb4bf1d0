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
let socket = null;
let unanswered = 0;
let isAsking = false; // a request has gone, and no run has begun since
let mayBeNewServer = false; // which can't say that it is done until it has run the app once
let isGoingBack = false; // the latest request came from Back or Forward, and the page is not at rest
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

// A run doesn't say which request it answers, and Streamlit may merge requests or drop one. So a
// question follows each request, and `say_when_done` in ui/internals.py replies once nothing is left
// to do. These are the numbers of fields in Streamlit's BackMsg, ClientState and ForwardMsg.
const [REQUEST, IS_FROM_TIMER, RUN_BEGINS, RUN_ENDS, HEARTBEAT_REPLY] = [11, 6, 4, 6, 26];
const ARE_YOU_DONE = Uint8Array.of(0x88, 0x01, 0); // a heartbeat, but false where Streamlit's are true

function listenToTheSocket() {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (bytes) {
    const request = this.url.includes("/_stcore/stream") && fieldsOf(bytes)[REQUEST];
    if (request && (holdsBackOrForward() || isNeedlessRefresh(request))) return;
    send.call(this, bytes);
    if (request) onRequest(this);
  };
}

// On a slow line, a view that refreshes itself would always have a request on its way.
const isNeedlessRefresh = (request) => fieldsOf(request)[IS_FROM_TIMER] && (unanswered || held.length);

function onRequest(sender) {
  if (sender !== socket) sender.addEventListener("message", onMessage);
  if (!isWaiting()) askedAt = performance.now();
  socket = sender;
  isAsking = true;
  if (!mayBeNewServer) askIfDone();
  // The answer to Back may put a control back after the server has been told that it has moved.
  // One more run tells the server what the controls show in the end.
  if (isGoingBack) firstFit.whenAnswered("controls", askForAWholeRun);
  isGoingBack = window.event?.type === "popstate";
  lookSoon();
}

const askForAWholeRun = () => firstFit.component.setTriggerValue("back", true);

function askIfDone() {
  unanswered += 1;
  socket.send(ARE_YOU_DONE);
}

function onMessage({ data }) {
  const message = fieldsOf(new Uint8Array(data));
  if (RUN_BEGINS in message) {
    isAsking = false;
  } else if (RUN_ENDS in message && mayBeNewServer) {
    mayBeNewServer = false;
    askIfDone();
  } else if (message[HEARTBEAT_REPLY] === 0) {
    unanswered -= 1;
    lookSoon();
  }
}

// Reads a protocol buffer whose fields are whole numbers, texts and other protocol buffers.
function fieldsOf(bytes) {
  const fields = {};
  let at = 0;
  const nextNumber = () => (bytes[at] < 128 ? bytes[at++] : bytes[at++] - 128 + 128 * nextNumber());
  while (at < bytes.length) {
    const [tag, number] = [nextNumber(), nextNumber()];
    const isLength = tag % 8 === 2;
    fields[tag >> 3] = isLength ? bytes.subarray(at, at + number) : number;
    if (isLength) at += number;
  }
  return fields;
}

// A server that has restarted knows nothing of the open page, and ignores its buttons and the
// controls inside a fragment. So whenever the connection comes back, this asks for a whole run.
const isConnected = () => app.dataset.testConnectionState === "CONNECTED";

function onConnection() {
  if (!isWaiting()) askedAt = performance.now();
  if (isConnected()) askForAWholeRun();
  else [unanswered, mayBeNewServer] = [0, true];
  lookSoon();
}

const isWaiting = () => unanswered > 0 || mayBeNewServer;
const isAnswered = () => !isWaiting() && app.dataset.testScriptState !== "running";
// A long job says so itself, and the learner is free to leave it.
const isInLongJob = () => isConnected() && !isAsking && Boolean(document.querySelector(".stSpinner"));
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
  held = isWaiting() ? [back] : [];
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
  const isSlow = isWaiting() && !isInLongJob() && performance.now() - askedAt > PATIENCE_MS;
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
    isGoingBack = false;
    return;
  }
  lookSoon();
}
