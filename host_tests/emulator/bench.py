"""`make bench`: the figures of docs/developers/performance.md, in emulated time with USB off.

Name parts or columns to run only those, as in: make bench ARGS="one_hand I2C"
With -v, every tap is listed.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from statistics import median

from rich.console import Console
from rich.table import Table

from . import builds, journeys, player, saves
from .player import LABEL_ROW

# For each column: the kit, and whether code in flash waits for the cache's misses.
COLUMNS = {
    "I2C": ("breadboard", False),
    "SPI": ("waveshare_oled_13", False),
    "misses": ("breadboard", True),
}
# The datasheet's delay from "display on" to light.
_PANEL_LIGHTS_MS = 100
_LOW_CARDS = "2 9 3 7 2 4 3 5"


@dataclass(frozen=True)
class Setup:
    """One column of the table."""

    firmware: Path
    name: str

    def start(self, files):
        return player.Player(self.without_probe(player.with_probe(files)))

    def without_probe(self, files, settings=b""):
        kit, flash_cache = COLUMNS[self.name]
        files = player.game_files(kit, settings) | files
        return player.pico_with(self.firmware, files, flash_cache=flash_cache)


@dataclass(frozen=True)
class Figure:
    """The `budget` is the most that it may be, unless `is_floor`."""

    value: float
    budget: float | None = None
    is_floor: bool = False

    def shown(self):
        budget = self.budget
        is_over = budget and (self.value < budget if self.is_floor else self.value > budget)
        decimals = 2 if self.value < 1 else 1 if self.value < 100 else 0
        return f"{'MISS ' if is_over else ''}{self.value:,.{decimals}f}"


def _changes(pico, start, end, labels):
    return [t for t, row in pico.changes if start <= t < end and (row >= LABEL_ROW) == labels]


def start_up(setup):
    pico = setup.without_probe(saves.seasoned(_LOW_CARDS))
    pico.run_until(lambda: player.has_labels(pico), 2000)
    pico.run(20)
    ready = pico.changes[-1][0]
    pico.run_until(pico.is_halted, 2000)
    # The budgets are for I2C: an SPI panel must wait out its reset.
    lit, presses = (220, 350) if setup.name == "I2C" else (None, None)
    return {
        "Power-on to the title, lit, ms": Figure(pico.lit_at + _PANEL_LIGHTS_MS, lit),
        "Power-on to taking presses, ms": Figure(ready, presses),
        "Power-on to rest, ms": Figure(pico.now()),
    }


def _responses(game):
    """How long each tap's label took to light, and its answer to begin."""
    lights, answers = [], []
    for tap in game.taps:
        lit = _changes(game.pico, tap.pressed, tap.released, labels=True)
        answer = _changes(game.pico, tap.released, tap.settled, labels=False)
        lights += [time - tap.pressed for time in lit[-1:]]
        answers += [time - tap.released for time in answer[:1]]
        if "-v" in sys.argv and lit and answer:
            print(f"{lights[-1]:5.1f} {answers[-1]:6.1f}  {tap.name}")
    game.taps.clear()
    return lights, answers


def _taps(game, usual=None, worst=None):
    lights, answers = _responses(game)
    return {
        "Label lit, worst, ms": Figure(max(lights), 5),
        "First pixel, median, ms": Figure(median(answers), usual),
        "First pixel, worst, ms": Figure(max(answers), worst),
    }


def _resume(game, budget=None):
    game.choose("Casino")
    return {"First pixel, resuming, ms": Figure(_responses(game)[1][-1], budget)}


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


def _frame_rate(lengths, budget=None):
    return {
        "A sliding card, fps": Figure(1000 * len(lengths) / sum(lengths), budget, is_floor=True),
        "Its longest frame, ms": Figure(max(lengths)),
    }


def _memory(game, heap):
    return {
        "Live heap, B": Figure(heap, 175_000),
        "Spare C stack under an interrupt, B": Figure(game.spare_stack(), 1500, True),
    }


def one_hand(setup):
    game = setup.start(saves.seasoned(_LOW_CARDS))
    resuming = _resume(game)
    frames = _slide(game) + _slide(game) + _slide(game)
    journeys.play_round(game)
    heap = game.live_heap()
    game.use("BET")
    game.keys("h h")
    journeys.play_round(game)
    taps = _taps(game, 15, 40)
    return taps | resuming | _frame_rate(frames, 100) | _memory(game, heap)


def full_table(setup):
    """Five seats, four split hands, and the coach and the count on."""
    game = setup.start(saves.full_table())
    resuming = _resume(game)
    journeys.split_three_times(game)
    frames, heap = _slide(game), 0
    for _ in range(4):
        game.go_on_until("HIT")
        heap = max(heap, game.live_heap())
        game.use("STAY")
    game.go_on_until(*journeys.BETWEEN_ROUNDS)
    heap = max(heap, game.live_heap())
    game.go_on_until("HIT")
    taps = _taps(game, 20, 60)
    return taps | resuming | _frame_rate(frames, 100) | _memory(game, heap)


def match(setup):
    """Five friends play a round of Casino, and the first looks at the odds."""
    game = setup.start(saves.five_friends())
    journeys.start_a_match(game)
    journeys.open_from_table_menu(game, "Odds")
    heap = game.live_heap()
    game.go_on_until("HIT")
    game.taps.clear()
    for _ in range(6):
        game.go_on_until("HIT", "INSURE")
        game.keys("s")
    return _taps(game, 20, 60) | _memory(game, heap)


def smallest_heap(setup):
    """With 53,000 bytes taken away, garbage is collected far more often."""
    game = setup.start(saves.seasoned(_LOW_CARDS) | builds.SMALLEST_HEAP)
    _resume(game)
    frames = _slide(game) + _slide(game)
    journeys.play_round(game)
    return _taps(game, 40) | _frame_rate(frames, 90)


def menus(setup):
    game = setup.start(saves.seasoned())
    game.rows()
    game.choose("Settings")
    game.keys("h h h")
    return _taps(game) | _memory(game, game.live_heap())


def odds(setup):
    """Two aces against a 2 has the most paths to follow. Each is opened just after power-on."""
    figures = {}
    for name, budget in (("Hint", None), ("Odds", 250)):
        game = setup.start(saves.seasoned("A 2 A 5", **saves.COACHED))
        game.choose("Casino")
        journeys.open_from_table_menu(game, name)
        released = game.taps[-1].released
        drawn = _changes(game.pico, released, game.pico.now(), labels=False)[-1]
        figures[f"The whole {name.lower()}, ms"] = Figure(drawn - released, budget)
    return figures | _memory(game, game.live_heap())


def every_app(setup):
    """The heap at its peak in each, with five players and the fullest tables. It takes minutes."""
    game = setup.start(saves.everything())
    game.hurry()
    game.heaps = []
    figures = {}
    for app in journeys.play_everything(game):
        figures[f"Live heap in {app}, B"] = Figure(max(game.heaps), 175_000)
        game.heaps.clear()
    return figures | {"Spare C stack under an interrupt, B": Figure(game.spare_stack(), 1500, True)}


def _awake_share(pico, milliseconds):
    before = pico.awake_ms()
    pico.run(milliseconds)
    return 100 * (pico.awake_ms() - before) / milliseconds


def idling(setup):
    figures = {}
    for name, setting, milliseconds, budget in (
        ("Awake at a still prompt, %", b"", 6000, 5),
        ("The same, with BATTERY, %", b"BATTERY = True\n", 18_000, 0.5),
    ):
        pico = setup.without_probe({}, setting)
        pico.run(3000)
        figures[name] = Figure(_awake_share(pico, milliseconds), budget)
    pico.run(100_000)
    assert not pico.panel.is_lit()
    return figures | {"Awake while asleep, %": Figure(_awake_share(pico, 10_000))}


PARTS = (every_app, start_up, one_hand, full_table, match, odds, menus, smallest_heap, idling)
# The others would show nothing new there.
_IN_EVERY_COLUMN = (start_up, one_hand, full_table)


def _named(choices):
    return [name for name in choices if name in sys.argv] or list(choices)


def _setups():
    if not builds.stock_images():
        sys.exit(builds.NO_STOCK.format("an RPI_PICO"))
    return [Setup(builds.stock_images()[0], name) for name in _named(COLUMNS)]


def _rows(setups, results):
    """`results` has a part's figures for each setup that it ran on."""
    first = next(iter(results.values()), {})
    for name in first:
        figures = (results[setup][name].shown() if setup in results else "" for setup in setups)
        yield [f"  {name}", f"{first[name].budget or ''}", *figures]


def main():
    parts = {part.__name__: part for part in PARTS}
    if unknown := set(sys.argv[1:]) - {*parts, *COLUMNS, "-v"}:
        sys.exit(f"no {min(unknown)}: choose from {', '.join([*parts, *COLUMNS])}")
    setups, table = _setups(), Table("Measure")
    for heading in ("Budget", *(setup.name for setup in setups)):
        table.add_column(heading, justify="right")
    with ProcessPoolExecutor() as pool:
        runs = {
            name: {
                setup: pool.submit(parts[name], setup)
                for setup in setups
                if setup == setups[0] or parts[name] in _IN_EVERY_COLUMN
            }
            for name in _named(parts)
        }
        for name, futures in runs.items():
            table.add_row(name)
            for row in _rows(setups, {setup: run.result() for setup, run in futures.items()}):
                table.add_row(*row)
    Console(width=140).print(table)


if __name__ == "__main__":
    main()
