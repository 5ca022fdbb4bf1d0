// Going elsewhere: it waits for a button's answer, makes one history entry, and shuts a phone's menu.
//
// Streamlit pushes one entry for a page's path and another for its query, in either order, and
// Python has no way to replace an entry. So ui/url.py marks the query that completes an arrival.
const [ENTRY_OF, ONLY] = ["entry_of", "only"];
const MENU_COVERS_PAGE = "(max-width: 767.98px)";
const BUTTONS = ".stButton button, .stFormSubmitButton button";
const WAYS_OUT = ".stPageLink a, .st-key-steps button";
const LONGEST_HOLD_MS = 2000; // a button may start a long job, which the learner is free to leave
const BOXES = ".st-key-explore :is(.stTextInput, .stNumberInput) input"; // their values go into the address
const LONGEST_EDIT_HOLD_MS = 6000; // an edit that is refused never gets there
const WRITTEN = "address-written";

function start() {
  guardHistory();
  waitForPresses(); // before the menu's listener, which must not see a click that is held
  addEventListener("click", onMenuClick, true);
}

function guardHistory() {
  const push = history.pushState.bind(history);
  const replace = history.replaceState.bind(history);

  // After Back or Forward the address is right. A late answer to an earlier click would spoil it.
  let isRevisiting = false;
  addEventListener("popstate", () => (isRevisiting = true));
  for (const action of ["pointerdown", "keydown", "click", "input"]) {
    addEventListener(action, () => (isRevisiting = false), true);
  }

  const guarded = (usual) => (state, title, link) => {
    if (isRevisiting) return;
    setTimeout(() => dispatchEvent(new Event(WRITTEN)));
    const address = new URL(link ?? "", location.href);
    const page = address.searchParams.get(ENTRY_OF);
    // An address with one of these is on its way to becoming another, so it keeps no entry of its own.
    const isPassing = [ONLY, "path", "workshop"].some((name) => new URLSearchParams(location.search).has(name));
    if (!page) return (isPassing ? replace : usual)(state, title, link);
    // `searchParams` would spell the rest in another way, which would count as another address.
    const query = address.search.replace(new RegExp(`[?&]${ENTRY_OF}=\\w+$`), "");
    const entry = new URL(page + query, location.href);
    (isPassing || entry.pathname === location.pathname ? replace : push)(state, title, entry);
  };
  history.pushState = guarded(push);
  history.replaceState = guarded(replace);
}

// A request for another screen ends the run before it, and with it a press that has only just
// arrived. So a click that leads away is held back until the latest press has been answered.
// A box is sent only as it is left, so the click also waits until each edit is in the address.
function waitForPresses() {
  const app = document.querySelector(".stApp");
  const answer = new MutationObserver(() => app.dataset.testScriptState === "notRunning" && release());
  let timer = null;
  let held = null;
  let edits = 0;

  function awaitEdit({ target }) {
    if (!target.matches?.(BOXES)) return;
    edits += 1;
    answer.disconnect();
    clearTimeout(timer);
    timer = setTimeout(release, LONGEST_EDIT_HOLD_MS);
  }

  function awaitAnswer() {
    if (edits) return;
    clearTimeout(timer);
    timer = setTimeout(release, LONGEST_HOLD_MS);
    answer.observe(app, { attributeFilter: ["data-test-script-state"] });
    // A quick answer comes all at once, and the page changes without ever saying that it runs.
    answer.observe(app.querySelector(".stMain"), { subtree: true, childList: true, characterData: true });
  }

  function release() {
    clearTimeout(timer);
    answer.disconnect();
    const chosen = held;
    timer = held = null;
    edits = 0;
    if (!chosen) return;
    // The answer may have drawn the link again.
    const isTwin = (each) => each.href === chosen.href && each.textContent === chosen.textContent;
    (chosen.isConnected ? chosen : [...document.querySelectorAll(WAYS_OUT)].find(isTwin))?.click();
  }

  function onClick(event) {
    const way = event.target.closest?.(WAYS_OUT);
    if (way && document.activeElement.matches(BOXES)) document.activeElement.blur(); // Safari doesn't
    if (event.target.closest?.(BUTTONS)) {
      awaitAnswer();
    } else if (way && timer !== null && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.stopImmediatePropagation();
      event.preventDefault();
      held = way;
    }
  }

  addEventListener("click", onClick, true);
  addEventListener("change", awaitEdit, true);
  addEventListener(WRITTEN, () => edits && !--edits && release());
  addEventListener("popstate", () => (held = null));
}

function onMenuClick(event) {
  const link = event.target.closest?.('[data-testid="stSidebar"] a');
  if (!link) return;
  if (link.getAttribute("href") === location.pathname.split("/").pop()) {
    event.preventDefault(); // the page that is open: there is nowhere to go
    event.stopPropagation();
  }
  if (matchMedia(MENU_COVERS_PAGE).matches) {
    document.querySelector('[data-testid="stSidebarCollapseButton"] button').click();
  }
}
