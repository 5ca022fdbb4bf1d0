// On plain http away from localhost, as on a classroom's network, a browser has no
// navigator.clipboard, and Streamlit's copy buttons do nothing. The older command still works there.
async function writeText(text) {
  const focused = document.activeElement;
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  box.style.cssText = "position: fixed; top: 0; opacity: 0";
  document.body.append(box);
  box.select();
  const isCopied = document.execCommand("copy");
  box.remove();
  focused?.focus({ preventScroll: true });
  if (!isCopied) throw new Error("The browser refused to copy.");
}

function start() {
  if (!navigator.clipboard) Object.defineProperty(navigator, "clipboard", { value: { writeText } });
}
