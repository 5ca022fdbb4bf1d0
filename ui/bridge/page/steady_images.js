// Vega blanks a chart's image until the next one has loaded, so decision regions would blink at
// every change. Until then, each image keeps the picture that was last shown in its place.
const XLINK = "http://www.w3.org/1999/xlink";
const lastShown = new WeakMap();

function fillBlanks() {
  for (const chart of document.querySelectorAll(".stVegaLiteChart")) {
    const images = [...chart.querySelectorAll("image")];
    if (!images.length) continue;
    const before = lastShown.get(chart) ?? [];
    images.forEach((image, place) => {
      if (!image.href.baseVal && before[place]) image.setAttributeNS(XLINK, "href", before[place]);
    });
    lastShown.set(chart, images.map((image) => image.href.baseVal));
  }
}

function start() {
  const observer = new MutationObserver(fillBlanks);
  fillBlanks();
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
}
