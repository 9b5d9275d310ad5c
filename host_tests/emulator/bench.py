"""`make bench`: the figures of docs/performance.md, in emulated time with USB off.

Name benchmarks to run only those. With -v, every tap is listed.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from statistics import median

from rich.console import Console
from rich.table import Table

from . import player, saves
from .pico import NO_FIRMWARE, stock_images
from .player import LABEL_ROW

# Each column's preset.
KITS = {"I2C": "breadboard", "SPI": "waveshare_oled_13"}
# The datasheet's delay from "display on" to light.
_PANEL_LIGHTS_MS = 100
# What MicroPython allows itself of the 8 KB stack.
_STACK_LIMIT = 7936
_LOW_CARDS = "2 9 3 7 2 4 3 5"


def _start(kit, files, settings=b""):
    return player.start(stock_images()[0], player.game_files(kit, settings) | files)


def _changes(pico, start, end, labels):
    return [t for t, row in pico.changes if start <= t < end and (row >= LABEL_ROW) == labels]


def start_up(kit):
    figures = {}
    for device, files in (("new", {}), ("five players", saves.seasoned(_LOW_CARDS))):
        pico = player.pico_with(stock_images()[0], player.game_files(kit) | files)
        pico.run_until(lambda pico=pico: player.has_labels(pico), 2000)
        pico.run(20)
        ready = pico.changes[-1][0]
        figures["Power-on to the title, lit"] = pico.lit_at + _PANEL_LIGHTS_MS
        figures[f"Power-on to taking presses ({device})"] = ready
    pico.run_until(pico.is_halted, 2000)
    figures["Power-on to the last game loaded"] = pico.now()
    return {name: f"{value:.0f} ms" for name, value in figures.items()}


def _responses(game, case):
    """How long each tap's label took to light, and its answer to begin."""
    lights, answers = [], []
    for tap in game.taps:
        lit = _changes(game.pico, tap.pressed, tap.released, labels=True)
        answer = _changes(game.pico, tap.released, tap.settled, labels=False)
        lights += [time - tap.pressed for time in lit[-1:]]
        answers += [time - tap.released for time in answer[:1]]
        if "-v" in sys.argv and lit and answer:
            print(f"{lights[-1]:5.1f} {answers[-1]:6.1f}  {case}: {tap.name}")
    game.taps.clear()
    return lights, answers


def _summary(game, case):
    lights, answers = _responses(game, case)
    return {
        f"{case}: label lit, median and worst": f"{median(lights):.1f}, {max(lights):.1f} ms",
        f"{case}: first pixel, median and worst": f"{median(answers):.1f}, {max(answers):.1f} ms",
    }


def _slide(game):
    """Hit, and return how long each frame of the card's slide took."""
    start = game.pico.now()
    game.use("HIT")
    ends = [time for time in game.frames if time > start]
    lengths = []
    for earlier, later in pairwise(ends):
        if _changes(game.pico, earlier, later, labels=False) and later - earlier < 60:
            lengths.append(later - earlier)
        elif lengths:
            break
    return lengths


def _frame_rate(lengths):
    return f"{1000 * len(lengths) / sum(lengths):.0f} fps, {max(lengths):.0f} ms"


def _memory(game, case, heap):
    return {
        f"{case}: live heap": f"{heap / 1024:.1f} KB",
        f"{case}: spare C stack under a pin interrupt": f"{_spare_stack(game)} B",
    }


def _spare_stack(game):
    """As if the interrupt had come at the deepest moment so far."""
    pico = game.pico
    deepest = pico.deepest_stack()
    pico.run_until(pico.is_halted, 100, 0.01)
    pico.clear_stack()
    waiting = pico.deepest_stack()
    pico.set_button(pico.board.hit, True)
    pico.run_until(lambda: pico.chip.core.ipsr, 1, 0.001)
    pico.run_until(lambda: not pico.chip.core.ipsr, 1, 0.001)
    return _STACK_LIMIT - deepest - (pico.deepest_stack() - waiting)


def one_hand(kit):
    game = _start(kit, saves.seasoned(_LOW_CARDS))
    game.choose("Casino")
    resuming = _responses(game, "Resuming")[1][-1]
    frames = _slide(game) + _slide(game) + _slide(game)
    for _ in range(2):
        game.play_round()
    heap = game.live_heap()
    game.use("BET")
    game.keys("h h")
    game.play_round()
    return _summary(game, "One hand") | {
        "One hand: first pixel, resuming": f"{resuming:.1f} ms",
        "One hand: a sliding card, and its longest frame": _frame_rate(frames),
        **_memory(game, "One hand", heap),
    }


def full_table(kit):
    """Five seats, four split hands, and the coach and the count on."""
    game = _start(kit, saves.full_table())
    game.choose("Casino")
    resuming = _responses(game, "Resuming")[1][-1]
    heap = 0
    for _ in range(3):
        game.use("SPLIT")
        game.go_on_until("HIT")
    frames = _slide(game)
    for _ in range(4):
        game.go_on_until("HIT")
        heap = max(heap, game.live_heap())
        game.use("STAY")
    game.go_on_until("DEAL", "BET")
    heap = max(heap, game.live_heap())
    game.play_round()
    return _summary(game, "Full table") | {
        "Full table: first pixel, resuming": f"{resuming:.1f} ms",
        "Full table: a sliding card, and its longest frame": _frame_rate(frames),
        **_memory(game, "Full table", heap),
    }


def small_heap(kit):
    """With no more heap than a Pico W, garbage is collected far more often."""
    game = _start(kit, saves.seasoned(_LOW_CARDS) | player.AS_A_PICO_W)
    game.choose("Casino")
    game.taps.clear()
    frames = _slide(game) + _slide(game) + _slide(game)
    game.play_round()
    return _summary(game, "70 KB less heap") | {
        "70 KB less heap: a sliding card, and its longest frame": _frame_rate(frames)
    }


def menus(kit):
    """Every entry of the title menu is loaded in turn."""
    game = _start(kit, saves.seasoned())
    first, heap = game.chosen, 0
    game.keys("h")
    while game.chosen != first:
        heap = max(heap, game.live_heap())
        game.keys("h")
    game.choose("Settings")
    game.keys("h h h b")
    return _summary(game, "Menus") | _memory(game, "Menus", heap)


def match(kit):
    """Five friends play a round of Casino, and the first looks at the odds."""
    game = _start(kit, saves.five_friends())
    game.go_on_until("HIT")
    game.taps.clear()
    game.keys("b")
    game.choose("Odds")
    heap = game.live_heap()
    for _ in range(6):
        game.go_on_until("HIT")
        game.use("STAY")
    return _summary(game, "Match of five") | _memory(game, "Match of five, odds open", heap)


def coach(kit):
    """Two aces against a 2 has the most paths to follow. The work starts while the cursor rests."""
    game = _start(kit, saves.seasoned("A 2 A 5", **saves.COACHED))
    game.choose("Casino")
    figures = {}
    for name in ("Odds", "Hint"):
        game.keys("b")
        game.choose(name)
        tap = game.taps[-1]
        whole = _changes(game.pico, tap.released, tap.settled, labels=False)[-1] - tap.released
        figures[f"Release to the whole {name.lower()}"] = f"{whole:.0f} ms"
        if name == "Odds":
            heap = game.live_heap()
            game.go_on_until("HIT")
    return figures | _memory(game, "The odds", heap)


def _awake_share(pico, milliseconds):
    before = pico.awake_ms()
    pico.run(milliseconds)
    return f"{100 * (pico.awake_ms() - before) / milliseconds:.2f}%"


def idling(kit):
    figures = {}
    for name, setting, milliseconds in (
        ("Awake at a still prompt", b"", 6000),
        ("The same, with BATTERY", b"BATTERY = True\n", 18_000),
    ):
        pico = player.pico_with(stock_images()[0], player.game_files(kit, setting))
        pico.run(3000)
        figures[name] = _awake_share(pico, milliseconds)
    pico.run(100_000)
    assert not pico.panel.is_lit()
    return figures | {"Awake while asleep": _awake_share(pico, 10_000)}


BENCHMARKS = (start_up, one_hand, full_table, match, small_heap, menus, coach, idling)


def main():
    if not stock_images():
        sys.exit(NO_FIRMWARE)
    wanted = [bench for bench in BENCHMARKS if bench.__name__ in sys.argv] or BENCHMARKS
    kits = {name: kit for name, kit in KITS.items() if name in sys.argv} or KITS
    table = Table("Measure", *kits, title=stock_images()[0].name)
    with ProcessPoolExecutor() as pool:
        runs = [[pool.submit(bench, kit) for kit in kits.values()] for bench in wanted]
        for columns in runs:
            for name in columns[0].result():
                table.add_row(name, *(column.result()[name] for column in columns))
    Console(width=110).print(table)


if __name__ == "__main__":
    main()
