// What is wrong with the beat on screen, as a list of sentences.
([leastShare, leastType, mostWords]) => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const isIn = (inner, outer) => inner.top >= outer.top - 2 && inner.bottom <= outer.bottom + 2 &&
    inner.left >= outer.left - 2 && inner.right <= outer.right + 2;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const isOnTop = (element, across = 0.5, down = 0.5) => {
    const { x, y, width, height } = box(element);
    return element.contains(document.elementFromPoint(x + across * width, y + down * height));
  };
  const [row] = all(".st-key-stage-picture");
  if (!row) return ["There is no picture."];
  const isSwiped = getComputedStyle(row).overflowX === "auto"; // then the first one counts
  const picture = isSwiped ? row.querySelector(".stVerticalBlock") : row;
  const inPicture = (selector) => all(selector).filter((it) => picture.contains(it));
  const faults = [];
  const charts = inPicture("svg.marks");
  const drawn = charts.length && !inPicture("[class*=st-key-natural-]").length ? charts : [picture];
  const share = drawn.reduce((sum, it) => sum + box(it).width * box(it).height, 0) / innerWidth / innerHeight;
  if (share < leastShare) faults.push(`The picture takes ${Math.floor(100 * share)}% of the screen.`);
  const spills = inPicture(":is(svg.marks, .game > div > svg, table, pre, p, img, .stDataFrame, button):not(.chart-description)");
  if (!isIn(box(picture), screen) || spills.some((it) => !isIn(box(it), box(picture))))
    faults.push("The picture is not whole.");
  for (const text of all(".st-key-stage-picture svg.marks text")) {
    const isShown = text.textContent && text.getAttribute("opacity") !== "0" && !text.closest("[clip-path]");
    if (isShown && !isIn(box(text), box(text.closest("svg")))) faults.push(`“${text.textContent}” is cut off.`);
  }
  if (![0.1, 0.5, 0.9].every((part) => isOnTop(picture, part, part))) faults.push("The picture is covered.");
  for (const part of all(":is(.st-key-stage-controls, .st-key-stage-figures) > *, .st-key-stage-bar button")) {
    if (box(part).height && !(isIn(box(part), screen) && isOnTop(part))) faults.push(`“${part.innerText}” is out of view.`);
  }
  if (!all(".st-key-stage-head :is(a, h1)").every((it) => isOnTop(it))) faults.push("The head is covered.");
  const scrolls = all(".stApp *").filter((it) => it.scrollHeight > it.clientHeight + 2 && it.clientHeight > 1 &&
    /auto|scroll/.test(getComputedStyle(it).overflowY));
  if (scrolls.some((it) => !it.matches(".st-key-stage-text"))) faults.push("More than the words scroll.");
  const [text] = all(".st-key-stage-text");
  const [reply] = all(".reply");
  const needed = all(reply ? ".reply, .st-key-stage-text :is(input[type=text], textarea, .stRadio)" : ".st-key-stage-text > *");
  if (needed.some((it) => !isIn(box(it), box(text)))) faults.push("The words or the answers need scrolling.");
  const words = all(".st-key-stage-words")[0]?.innerText.trim().split(/\s+/).length ?? 0;
  if (words > mostWords) faults.push(`The beat has ${words} words.`);
  const walker = document.createTreeWalker(all(".st-key-guided, .st-key-present")[0], NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const it = node.parentElement;
    const size = parseFloat(getComputedStyle(it).fontSize) * (it.getScreenCTM ? Math.hypot(it.getScreenCTM().a, it.getScreenCTM().b) : 1);
    const isSeen = node.data.trim() && it.checkVisibility({ opacityProperty: true }) && !it.closest(".chart-description, sub, sup");
    if (isSeen && size < leastType - 0.05) faults.push(`“${node.data.slice(0, 20)}” is ${size.toFixed(1)} px.`);
  }
  return [...new Set(faults)].slice(0, 6);
}
