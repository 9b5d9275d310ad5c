// Runs before the page. It replaces the clock, so that hours of real key events take minutes.
{
  let now = 0;
  let lastId = 0;
  const timers = new Map();
  performance.now = () => now;
  window.setTimeout = (run, ms) => {
    timers.set(++lastId, { due: now + Math.max(1, ms), run });
    return lastId;
  };
  window.requestAnimationFrame = (run) => setTimeout(run, 16);
  window.clearTimeout = window.cancelAnimationFrame = (id) => timers.delete(id);

  window.pass = (ms) => {
    const end = now + ms;
    for (;;) {
      const [id, timer] = [...timers].sort((a, b) => a[1].due - b[1].due)[0] ?? [];
      if (!timer || timer.due > end) break;
      timers.delete(id);
      now = timer.due;
      timer.run();
    }
    now = end;
  };

  // Each gesture is its keys, how long they are down, and the pause after. Returns the screens seen.
  window.mash = (gestures) =>
    gestures.map(([keys, downMs, pauseMs]) => {
      for (const [type, ms] of [["keydown", downMs], ["keyup", pauseMs]]) {
        for (const key of keys) dispatchEvent(new KeyboardEvent(type, { key, code: key }));
        pass(ms);
      }
      return document.getElementById("screen-text").textContent;
    });
}
