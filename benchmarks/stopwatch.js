// Runs in every page that the benchmark opens. It times from an input to the paint that follows.
(() => {
  // A message that is posted while a frame is being made is handled once the frame is finished.
  function afterThisFrame(then) {
    const channel = new MessageChannel();
    channel.port1.onmessage = then;
    channel.port2.postMessage(null);
  }

  let observer;
  const stopwatch = (window.stopwatch = { pressed: null, paints: [] });

  // From now on, note the time of each frame in which what `selector` matches looks different.
  stopwatch.watch = (selector) => {
    const look = () => [...document.querySelectorAll(selector)].map((e) => e.innerHTML).join("");
    let seen = look();
    let isDue = false;
    Object.assign(stopwatch, { pressed: null, paints: [] });
    observer?.disconnect();
    // Looking takes time too, so it waits until the frame is finished and its time is noted.
    function noteFrame() {
      const [now, before] = [performance.now(), seen];
      seen = look();
      if (seen !== before) stopwatch.paints.push(now);
    }
    observer = new MutationObserver((changes) => {
      const watched = [...document.querySelectorAll(selector)];
      const touches = ({ target }) => watched.some((e) => e.contains(target) || target.contains(e));
      if (isDue || !changes.some(touches)) return;
      isDue = true;
      requestAnimationFrame(() => {
        isDue = false;
        afterThisFrame(noteFrame);
      });
    });
    observer.observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  };

  // A mouse reports at least once a frame. Playwright's waits for each move to be answered first.
  stopwatch.drag = async (input) => {
    // React ignores a value that is set in the usual way.
    const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value");
    for (let frame = 0; frame < 240; frame++) {
      await new Promise((resolve) => requestAnimationFrame(() => afterThisFrame(resolve)));
      set.call(input, 0.1 + 0.02 * Math.abs((frame % 80) - 40));
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }
  };

  // The same for the thumb of an `st.slider` that is held down, far enough to change stop each time.
  stopwatch.sweep = async (thumb) => {
    const { x, y, width } = thumb.parentElement.getBoundingClientRect();
    const { min, max, step } = thumb.querySelector("input");
    const moves = Math.min(Math.round((max - min) / step), 10);
    for (let frame = 1; frame <= 120; frame++) {
      await new Promise((resolve) => requestAnimationFrame(() => afterThisFrame(resolve)));
      const share = 1 - Math.abs((frame % (2 * moves)) / moves - 1);
      const pointer = { clientX: x + share * width, clientY: y, pointerType: "mouse", pointerId: 1 };
      thumb.dispatchEvent(new PointerEvent("pointermove", { ...pointer, bubbles: true }));
    }
  };

  const notePress = (event) => (stopwatch.pressed ??= event.timeStamp);
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, notePress, true);
  addEventListener("pointermove", (event) => event.buttons && notePress(event), true);
})();
