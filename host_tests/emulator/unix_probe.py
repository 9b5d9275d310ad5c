"""Runs the game on the unix port. After each key of its input, it prints the screen and heap."""

import gc
import json
import sys

import standin
from blackjack_archive import Archive
from standin.world import world


class FullHeap:
    """Stands in for `gc` in the game, which then frees all it can, as on a Pico W."""

    def collect(self):
        gc.collect()

    def threshold(self, amount=-1):
        return amount

    def mem_free(self):
        return 0


def live_heap():
    gc.collect()
    return gc.mem_alloc()


def make_room_for_names():
    """The pool of names grows in jumps, which come at other moments on a Pico."""
    for number in range(3000):
        before = gc.mem_alloc()
        hasattr(gc, f"name{number}")
        if gc.mem_alloc() > before + 13_000:
            return


def run(milliseconds):
    """That long, and then until a question is waiting with nothing left to do."""
    end = world.now_us + 1000 * milliseconds
    while True:
        wait = handheld.turn()
        is_asking = not game.busy and game.keys and game.keys.both + game.keys.hit + game.keys.stay
        if wait and is_asking and world.now_us >= end:
            return
        # A scene gets only a few frames.
        handheld.wait(100 if wait and game.busy else min(wait, 50))


standin.install()
world.idle_us = 20_000
with Archive(), open("board.py", "rb") as file:
    from blackjack.board_file import parse

    world.set_up(parse(file.read()), 1)
Archive().start_afresh()
make_room_for_names()
before_the_game = live_heap()
sys.modules["gc"] = FullHeap()
with Archive():
    from hal.boot import power_on

    handheld = power_on()
    game = handheld.game
    while True:
        run(100)
        keys = game.keys
        labels = keys.hit, keys.stay, keys.hold_hit, keys.hold_stay, keys.both
        heap = live_heap() - before_the_game
        print(json.dumps((game.canvas.drawn, game.canvas.chosen, labels, heap)))
        if not (key := sys.stdin.read(1)):
            break
        run(game.ms_guarded(world.now_us // 1000, {"h": 1, "s": 2}.get(key, 0)))
        length = 650 if key in "HS" else 60
        for pin, pressed_by in ((world.board.hit, "hHb"), (world.board.stay, "sSb")):
            if key in pressed_by:
                world.press(pin, 0, length)
        run(length)
