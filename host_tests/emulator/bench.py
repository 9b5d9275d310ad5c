"""`make bench`: the figures of docs/performance.md, in emulated time with USB off."""

import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from pathlib import Path
from statistics import median

from rich.console import Console
from rich.table import Table

from blackjack.options import Rules
from blackjack_tools import folders
from blackjack_tools.install import bundle

from . import player
from .pico import HIT, NO_FIRMWARE, STAY, Pico, stock_images
from .player import LABEL_PAGE

# The datasheet's delay from "display on" to light.
_PANEL_LIGHTS_MS = 100
_FOUR_HANDS = "8 6 8 10  8 8 3 K 10 2 2 3 A 2 9 4 2"

# Added to the driver for the baseline: any change sends a whole frame, as the stock driver does.
_WHOLE_FRAMES = r"""

def _send_whole_frame(self):
    if self._frame != self._sent:
        self._command(b"\x20\x00\x21\x00\x7f\x22\x00\x07")
        self._i2c.writevto(self._address, (b"\x40", self._frame))
        self._sent[:] = self._frame


Display.send_changes = _send_whole_frame
"""

# An edge on GP0 makes the board write its live heap to a register that nothing else uses.
_HEAP_PROBE = b"""
import gc, machine
def report(pin):
    gc.collect()
    machine.mem32[0x4006C000] = gc.mem_alloc()
machine.Pin(0, machine.Pin.IN, machine.Pin.PULL_UP).irq(report, machine.Pin.IRQ_FALLING)
"""


def _flash(whole_frames, extra_files):
    files = player.game_files() | extra_files
    if whole_frames:
        with tempfile.TemporaryDirectory() as scratch:
            source = (folders.FIRMWARE / "hal" / "display.py").read_text() + _WHOLE_FRAMES
            Path(scratch, "display.py").write_text(source)
            modules = bundle.modules() | bundle.compile_folder(Path(scratch), "hal")
        files[bundle.ARCHIVE] = bundle.archive(modules)
    return player.flash_with(stock_images()[0], files)


def _changes_since(pico, start, labels):
    return [t for t, page in pico.changes if t >= start and (page == LABEL_PAGE) == labels]


def start_up(whole_frames):
    figures = {}
    for device, saves in (("new", {}), ("four saves", player.saves_with_round(_FOUR_HANDS))):
        pico = Pico(_flash(whole_frames, saves))
        pico.run_until(lambda pico=pico: player.has_labels(pico), 2000)
        pico.run(30)
        figures["Power-on to the title picture, lit"] = pico.lit_at + _PANEL_LIGHTS_MS
        figures[f"Power-on to taking presses ({device})"] = pico.changes[-1][0]
    return {name: f"{value:.0f} ms" for name, value in figures.items()}


def _timed_tap(pico, pin):
    """How long the label took to light, and the answer to begin."""
    pressed = pico.now()
    pico.set_button(pin, True)
    pico.run(90)
    released = pico.now()
    lit = _changes_since(pico, pressed, labels=True)[-1] - pressed
    pico.set_button(pin, False)
    player.settle(pico, 400)
    return lit, _changes_since(pico, released, labels=False)[0] - released


def _slide_frames(pico, start):
    """When each frame of the first slide after `start` was complete, up to the first pause."""
    ends = []
    previous_time, previous_page = 0, LABEL_PAGE
    for time, page in pico.changes:
        if time < start or not 4 <= page < LABEL_PAGE:
            continue
        if ends and time - previous_time > 100:
            break
        if page < previous_page or not ends:
            ends.append(time)
        ends[-1], previous_time, previous_page = time, time, page
    return ends


def response(whole_frames):
    pico = player.boot(
        _flash(whole_frames, player.saves_with_round("2 9 3 7 2 4 3 5", last_game="classic"))
    )
    taps, slides = {}, []

    def tap(name, pin):
        taps[name] = _timed_tap(pico, pin)

    tap("choose Classic", STAY)
    tap("next number of players", HIT)
    player.play(pico, "H")
    tap("deal in Classic", STAY)
    player.play(pico, "b", still_ms=200)
    tap("next in the table menu", HIT)
    tap("leave the table", STAY)
    tap("next in the title menu", HIT)
    tap("resume Casino", STAY)
    for card in (3, 4, 5):
        start = pico.now()
        tap(f"hit for card {card}", HIT)
        slides.append(_slide_frames(pico, start))
    tap("stay", STAY)
    player.settle(pico)
    tap("open the bet", HIT)
    tap("change the bet", HIT)
    tap("deal in Casino", STAY)
    player.play(pico, "b H s H H", still_ms=200)
    tap("open the settings", STAY)
    tap("open the rules", STAY)
    if "-v" in sys.argv:
        print(
            *(f"{lit:5.1f} {answer:5.1f}  {name}" for name, (lit, answer) in taps.items()), sep="\n"
        )
        print([[round(b - a) for a, b in pairwise(slide)] for slide in slides])
    lights = [lit for lit, _ in taps.values()]
    resuming = taps.pop("resume Casino")[1]
    answers = [answer for _, answer in taps.values()]
    frames = [later - earlier for slide in slides for earlier, later in pairwise(slide)]
    return {
        "Button down to label fully lit, worst": f"{max(lights):.1f} ms",
        "Release to first pixel of the answer, median": f"{median(answers):.1f} ms",
        "Release to first pixel of the answer, worst": f"{max(answers):.1f} ms",
        "Release to first pixel, resuming a saved round": f"{resuming:.1f} ms",
        "A sliding card": f"{1000 * len(frames) / sum(frames):.0f} fps",
        "A sliding card, longest frame": f"{max(frames):.1f} ms",
    }


def _awake_share(pico, milliseconds):
    before = pico.awake_ms()
    pico.run(milliseconds)
    return f"{100 * (pico.awake_ms() - before) / milliseconds:.2f}%"


def idling(whole_frames):
    pico = player.boot(_flash(whole_frames, {}))
    waiting = _awake_share(pico, 3000)
    pico.jump(120_000)
    pico.run(1000)
    assert not pico.panel.is_lit()
    return {"Awake, waiting for a press": waiting, "Awake, asleep": _awake_share(pico, 10_000)}


def _live_heap(pico):
    readings = []
    pico.chip.peripherals[0x4006C].write_uint32 = lambda offset, value: readings.append(value)
    pico.press(0)
    pico.run_until(lambda: readings, 500)
    return readings[0]


def memory(whole_frames):
    saves = player.saves_with_round(_FOUR_HANDS)
    pico = player.boot(_flash(whole_frames, saves | {"boot.py": _HEAP_PROBE}))
    peak = 0
    for key in "sSSSHshhhsss":
        player.play(pico, key)
        peak = max(peak, _live_heap(pico))
    return {"Live heap, four split hands": _kilobytes(peak)}


def _kilobytes(count):
    return f"{count / 1024:.1f} KB"


def _time_to_answer(pico, key):
    """From release until the screen is complete."""
    player.press(pico, key)
    released = pico.now()
    player.settle(pico)
    return _changes_since(pico, released, labels=False)[-1] - released


def coach(whole_frames):
    """Two aces against a 2 has the most paths to follow."""
    rules = Rules(decks=8, hits_soft_17=True)
    saves = player.saves_with_round("A 2 A 5", rules=rules, coach="chart", show_count="shown")
    pico = player.boot(_flash(whole_frames, saves | {"boot.py": _HEAP_PROBE}))
    player.play(pico, "s")
    player.play(pico, "b h h", still_ms=100)
    hint = _time_to_answer(pico, "s")
    player.play(pico, "b H H", still_ms=100)
    odds = _time_to_answer(pico, "s")
    player.play(pico, "s b H H", still_ms=100)
    player.press(pico, "s")
    peak = 0
    for _ in range(12):
        pico.run(25)
        peak = max(peak, _live_heap(pico))
    return {
        "Release to the whole hint": f"{hint:.0f} ms",
        "Release to the whole odds": f"{odds:.0f} ms",
        "Live heap, working out the odds": _kilobytes(peak),
    }


BENCHMARKS = (start_up, response, idling, memory, coach)


def main():
    if not stock_images():
        sys.exit(NO_FIRMWARE)
    wanted = [bench for bench in BENCHMARKS if bench.__name__ in sys.argv] or BENCHMARKS
    table = Table("Measure", "This game", "Whole frames", title=stock_images()[0].name)
    with ProcessPoolExecutor() as pool:
        runs = [[pool.submit(bench, whole) for whole in (False, True)] for bench in wanted]
        for ours, baseline in runs:
            for name, figure in ours.result().items():
                table.add_row(name, figure, baseline.result()[name])
    Console().print(table)


if __name__ == "__main__":
    main()
