// Keeps a few texts in the browser. ui/remember.py is the other half.
const unsaved = (window.unsavedTexts ??= {}); // what the browser refused to store
const LONG_TEXT = 10000;
const written = (window.writtenTexts ??= {}); // the mark of each text's latest write

export default function ({ parentElement, data: { keys, forThisTab, heard, writes }, setStateValue }) {
  const storage = (key) => (forThisTab.includes(key) ? sessionStorage : localStorage);

  function write(key, { text, mark }) {
    if (written[key] === mark) return;
    written[key] = mark;
    try {
      if (text) storage(key).setItem(key, text);
      else storage(key).removeItem(key);
      delete unsaved[key];
    } catch {
      unsaved[key] = text;
    }
  }

  function read(key) {
    try {
      return unsaved[key] ?? storage(key).getItem(key) ?? "";
    } catch {
      return "";
    }
  }

  // A text may hold a table, so Python says what it has heard by a checksum.
  function stamp(text) {
    let sum = 0;
    for (let place = 0; place < text.length; place++) sum = (31 * sum + text.charCodeAt(place)) | 0;
    return text && `${text.length}/${sum}`;
  }

  // A report costs a rerun of the page, so only news is sent. But it goes along with every later
  // click, so a long one is taken back once it has been heard.
  function report() {
    const changed = keys.filter((key) => stamp(read(key)) !== (heard[key] ?? ""));
    const news = [...changed, ...Object.keys(writes)];
    if (!news.length && !parentElement.wasLong) return;
    parentElement.wasLong = news.some((key) => read(key).length > LONG_TEXT);
    const state = (key, text) => ({ text, stamp: stamp(text), mark: written[key] ?? "", saved: !(key in unsaved) });
    setStateValue("report", Object.fromEntries(news.map((key) => [key, state(key, read(key))])));
  }

  Object.entries(writes).forEach(([key, request]) => write(key, request));
  report();
  removeEventListener("storage", parentElement.listener); // that of the run before
  addEventListener("storage", (parentElement.listener = report)); // another tab has written
  return () => removeEventListener("storage", report);
}
