// Reads and writes progress in localStorage. core/course/store.py decides what to write.
const KEY = "firstfit-progress";
const ASIDE = `${KEY}-set-aside-`;

const asideKeys = () => Object.keys(localStorage).filter((key) => key.startsWith(ASIDE)).sort();

function act({ action, text, write }) {
  if (action === "write") localStorage.setItem(KEY, write);
  if (action === "erase") [KEY, ...asideKeys()].forEach((key) => localStorage.removeItem(key));
  if (action === "set aside") {
    localStorage.setItem(ASIDE + Date.now(), text); // if this fails, the original stays
    localStorage.removeItem(KEY);
  }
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
    // A report costs a request to the server, so only news is sent.
    const isNews =
      report.text !== request.text ||
      report.blocked !== request.blocked ||
      report.setAside.length !== request.setAside;
    const page = document.documentElement.dataset;
    const tell = () => (isNews ? setStateValue("report", report) : (page.hasProgress = "yes"));
    // An answer may have moved the controls. Until they are drawn, a report would carry old values.
    if (window.firstFit && (page.hasProgress || !isNews)) firstFit.whenAnswered("storage", tell);
    else tell();
  }

  sync(true);
  // Assigned, not added, so that only the latest request listens to the other tabs.
  window.onstorage = () => sync(false);
}
