// Streamlit puts an open popover at the end of the page, so Tab would pass everything else first.
// Here Tab goes from the popover's button straight into it. Escape leads back to the button.
const OPEN_BUTTON = '[data-testid="stPopoverButton"][aria-expanded="true"]';
const FIRST_CONTROL = '[data-testid="stPopoverBody"] :is(input, button):enabled:not([tabindex="-1"])';

function onKey(event) {
  if (event.key !== "Tab" || event.shiftKey || !event.target.matches?.(OPEN_BUTTON)) return;
  const control = document.querySelector(FIRST_CONTROL);
  control?.focus();
  control?.select?.(); // as Tab does, so that typing replaces the value
  if (control === document.activeElement) event.preventDefault();
}

function start() {
  addEventListener("keydown", onKey, true);
}
