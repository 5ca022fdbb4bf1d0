// The leader's copy of their class's members. ui/live_class/copy.py is the other half.
const KEY = "firstfit-class-copy";

export default function ({ data: { id, start, after, mark, changes }, setTriggerValue }) {
  if (mark === window.classCopyMark) return;
  let copy = { id, start, members: {} };
  try {
    const held = JSON.parse(localStorage.getItem(KEY));
    if (held.id === id) copy = held;
  } catch {
    // There is none yet.
  }
  // A new visit, or a change that never arrived: the server adds our copy to its own, and sends all.
  if (after !== "" && after !== window.classCopyMark) return setTriggerValue("held", copy);
  window.classCopyMark = mark;
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...copy, members: { ...copy.members, ...changes } }));
  } catch {
    if (!window.isClassCopyRefused) setTriggerValue("refused", (window.isClassCopyRefused = true));
  }
}
