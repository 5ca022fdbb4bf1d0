// One change makes one history entry, and going elsewhere shuts a phone's menu.
//
// Streamlit pushes one entry for a page's path and another for its query, in either order, and
// Python has no way to replace an entry. So ui/url.py marks the query that completes an arrival.
const [ENTRY_OF, ONLY] = ["entry_of", "only"];
const MENU_COVERS_PAGE = "(max-width: 767.98px)";

function start() {
  guardHistory();
  document.addEventListener("click", onMenuClick, true); // a click that waits doesn't get this far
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

  // A drag on a chart, or a key that is held down, reports many times. Only the first gets an entry.
  let gesture = {};
  addEventListener("pointerdown", () => (gesture = {}), true);
  addEventListener("pointermove", ({ buttons, target }) => (gesture.isLong ||= buttons && target.closest?.(".st-key-plane")), true);
  addEventListener("keydown", ({ repeat }) => (repeat ? (gesture.isLong = true) : (gesture = {})), true);

  const guarded = (usual) => (state, title, link) => {
    if (isRevisiting || firstFit.isBackWaiting()) return;
    const address = new URL(link ?? "", location.href);
    const page = address.searchParams.get(ENTRY_OF);
    // An address with one of these is on its way to becoming another, so it keeps no entry of its own.
    const isPassing = [ONLY, "path", "workshop"].some((name) => new URLSearchParams(location.search).has(name));
    const goesOn = gesture.isLong && gesture.hasEntry;
    gesture.hasEntry = true;
    if (!page) return (isPassing || goesOn ? replace : usual)(state, title, link);
    // `searchParams` would spell the rest in another way, which would count as another address.
    const query = address.search.replace(new RegExp(`[?&]${ENTRY_OF}=\\w+$`), "");
    const entry = new URL(page + query, location.href);
    (isPassing || entry.pathname === location.pathname ? replace : push)(state, title, entry);
  };
  history.pushState = guarded(push);
  history.replaceState = guarded(replace);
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
