// Reads and writes progress in localStorage. core/course/store.py decides what to write.
const KEY = "firstfit-progress";
const ASIDE = `${KEY}-set-aside-`;
const WAYS_ON = ["continue", "skip", "back"].map((name) => `[class*="st-key-${name}-"]`).join();

const asideKeys = () => Object.keys(localStorage).filter((key) => key.startsWith(ASIDE)).sort();

function act({ action, text, write }) {
  if (action === "write") localStorage.setItem(KEY, write);
  if (action === "erase") [KEY, ...asideKeys()].forEach((key) => localStorage.removeItem(key));
  if (action === "set aside") {
    localStorage.setItem(ASIDE + Date.now(), text); // if this fails, the original stays
    localStorage.removeItem(KEY);
  }
}

// An answer may have moved the controls. Until they are drawn, a report would carry the old values.
// And after Continue, until the next beat has its own buttons, it would bring back this lesson.
let waiting, pressed;
addEventListener("click", ({ target }) => (pressed = target.closest?.(WAYS_ON) ?? pressed), true);

function whenPageRests(action, wasResting = false) {
  const state = document.querySelector(".stApp").dataset.testScriptState;
  const isResting = state === "notRunning" && !pressed?.isConnected;
  if (isResting && wasResting) action();
  else waiting = setTimeout(whenPageRests, 100, action, isResting);
}

export default function ({ data: request, setStateValue }) {
  function sync(mayAct) {
    const report = { text: request.text, blocked: request.blocked, setAside: [] };
    try {
      report.setAside = asideKeys().map((key) => localStorage.getItem(key));
      report.text = localStorage.getItem(KEY);
      // If another tab got there first, Python hears of it, merges, and asks again.
      if (mayAct && request.action && report.text === request.text) {
        act(request);
        report.blocked = false;
        report.setAside = asideKeys().map((key) => localStorage.getItem(key));
        report.text = localStorage.getItem(KEY);
      }
    } catch {
      report.blocked = true;
    }
    // A report costs a rerun of the page, so only news is sent.
    const isNews =
      report.text !== request.text ||
      report.blocked !== request.blocked ||
      report.setAside.length !== request.setAside;
    clearTimeout(waiting);
    if (!isNews) return;
    if (request.action) whenPageRests(() => setStateValue("report", report));
    else setStateValue("report", report);
  }

  sync(true);
  // Assigned, not added, so that only the latest request listens to the other tabs.
  window.onstorage = () => sync(false);
}
