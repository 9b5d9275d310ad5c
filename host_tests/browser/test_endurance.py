"""Long play, and what the page costs. Run with -rP to see its figures."""

import random
import statistics
from pathlib import Path

import pytest

pytestmark = pytest.mark.browser

GESTURES = 10_000
BATCH = 100
MASH = Path(__file__).with_name("mash.js").read_text()
# Times each run of the page's timers and frames, and notes when the game first takes a press.
STOPWATCH = """
window.runs = [];
// A frame is dropped when the display's next one, at 60 a second, passes without it.
window.dropped = 0;
let lastFrame = 0;
const nextFrame = requestAnimationFrame;
window.countFrames = (time) => {
  if (lastFrame) dropped += Math.max(0, Math.round((time - lastFrame) * 0.06) - 1);
  lastFrame = time;
  nextFrame(countFrames);
};
for (const name of ["setTimeout", "requestAnimationFrame"]) {
  const real = window[name];
  window[name] = (run, ms) => real(() => {
    const began = performance.now();
    run();
    runs.push(performance.now() - began);
  }, ms);
}
new MutationObserver(() => (window.readyAt ??= performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
"""


def memory(visitor):
    """In bytes: MicroPython's, and JavaScript's. Then the number of the document's nodes."""
    visitor.devtools("HeapProfiler.collectGarbage")
    return (
        # The top of WebAssembly's heap, which a leak would push up before the memory grew.
        visitor.page.evaluate("((at) => (Module._free(at), at))(Module._malloc(1 << 22))"),
        visitor.devtools("Runtime.getHeapUsage")["usedSize"],
        visitor.devtools("Memory.getDOMCounters")["nodes"],
    )


def test_random_gestures_give_no_error_and_no_growth(visit):
    visitor = visit(script=MASH, wait=False)
    visitor.page.wait_for_selector("#download:enabled")
    chance = random.Random(1)
    screens, samples = set(), []
    for done in range(BATCH, GESTURES + 1, BATCH):
        gestures = zip(
            chance.choices(["h", "s", "b", "hs"], [8, 8, 1, 1], k=BATCH),
            chance.choices([0, 60, 700], [2, 7, 1], k=BATCH),
            chance.choices([10, 100, 1000, 120_000], [100, 600, 300, 1], k=BATCH),
        )
        screens.update(visitor.page.evaluate("mash", list(gestures)))
        if done in (GESTURES // 5, GESTURES):
            samples.append(memory(visitor))
    print(f"{len(screens)} different screens. Memory after a fifth, and at the end: {samples}")
    assert len(screens) > 500
    (wasm, scripts, nodes), (last_wasm, last_scripts, last_nodes) = samples
    assert last_wasm - wasm < 100_000
    assert last_scripts - scripts < 500_000
    assert last_nodes - nodes < 10


def test_it_sleeps_and_a_press_wakes_it(visit):
    visitor = visit(script=MASH, wait=False)
    visitor.page.wait_for_selector("#download:enabled")
    visitor.page.evaluate("pass(1000)")
    awake = visitor.text(), visitor.pixels()
    visitor.page.evaluate("pass(200_000)")
    assert visitor.sees("screen is off") and not any(visitor.pixels())
    assert "Press a button" in visitor.page.inner_text("#glass")
    visitor.page.evaluate("mash", [("s", 60, 1000)])
    assert (visitor.text(), visitor.pixels()) == awake
    assert not visitor.page.is_visible("#asleep")


def test_it_is_small_and_a_still_prompt_is_idle(visit, page_file):
    size = page_file.stat().st_size
    assert size < 1_500_000
    starts = [visit(script=STOPWATCH).page.evaluate("readyAt") for _ in range(5)]

    visitor = visit(script=STOPWATCH)
    visitor.choose("Casino")
    visitor.page.evaluate("runs.length = 0; countFrames(0); window.began = performance.now()")
    for _ in range(20):
        visitor.press("s")
    frames = sorted(visitor.page.evaluate("runs"))
    dropped, seconds = visitor.page.evaluate("[dropped, (performance.now() - began) / 1000]")
    visitor.page.wait_for_timeout(2000)
    visitor.page.evaluate("runs.length = 0")
    visitor.page.wait_for_timeout(5000)
    idle = visitor.page.evaluate("runs")
    print(f"{size:,} bytes. Takes presses after {statistics.median(starts):.0f} ms: {starts}")
    print(
        f"{len(frames)} frames: median {statistics.median(frames):.1f} ms, "
        f"99% within {frames[len(frames) * 99 // 100]:.1f} ms, longest {frames[-1]:.1f} ms"
    )
    print(f"Dropped {dropped} of the display's frames in {seconds:.0f} s")
    print(f"Still for 5 s: {len(idle)} turns, {sum(idle):.1f} ms in all")
    assert len(idle) <= 12
