"""Random gestures on a Pico-sized heap: no error, no dead end, no growth, no text out of place."""

import gc
import random

from standin.world import world

from check import at_most, equal

# With the tests' names added to the game's, MicroPython's table of names has to grow, which
# takes 14 KB in one piece. Make it grow now, before the game has broken up the heap.
for number in range(900):
    hasattr(gc, f"n{number}")
    gc.collect()

from blackjack.ui.canvas import SMALL, Canvas  # noqa: E402

from rig import HIT, STAY, Rig  # noqa: E402

EVERY_SCREEN = [
    "Title",
    "Menu",
    "Notice",
    "Seats",
    "NumberEntry",
    "ClassicScreen",
    "PartyScreen",
    "Overview",
    "Betting",
    "Shuffle",
    "CasinoScreen",
    "OddsScreen",
    "DrillScreen",
    "PassingCards",
    "Answer",
    "Progress",
    "Statistics",
    "Naming",
    "Confirmation",
    "SelfTest",
]
PARTS = ("CLASSIC", "CASINO", "PARTY", "TRAINING", "PLAYERS", "SETTINGS")
GESTURES_A_VISIT = 100


def watch_text():
    """From now on, text that is clipped or printed over other text fails the test."""
    real_text, real_clear = Canvas.text, Canvas.clear
    boxes = []

    def clear(canvas):
        boxes.clear()
        real_clear(canvas)

    def text(canvas, words, x, y, align=0, ink=1, font=SMALL):
        width = real_text(canvas, words, x, y, align, ink, font)
        left, bottom = x - width * align // 2, y + font._height
        equal(left >= 0 and left + width <= 128, True, words)
        # Tiles move over each other, and the label row has a canvas and a bar of its own.
        if len(words) > 1 and y != 57:
            for other, box in boxes:
                apart = left >= box[2] or left + width <= box[0] or y >= box[3] or bottom <= box[1]
                equal(apart, True, (words, other))
            boxes.append((words, (left, y, left + width, bottom)))
        return width

    Canvas.text, Canvas.clear = text, clear


def gesture(rig):
    kind = random.randrange(20)
    length = random.randrange(620, 700) if kind >= 16 else random.randrange(30, 90)
    bounce = random.choice((0, 0, 0, 4, 10))
    if kind < 2:
        world.press(HIT, random.randrange(20), length, bounce)
        world.press(STAY, random.randrange(20), length, bounce)
    else:
        world.press((HIT, STAY)[kind % 2], 0, length, bounce)
    # Now and then long enough to dim, or to sleep.
    pause = random.choice((35, 35, 60, 300, 1500))
    rig.run(length + (random.choice((40_000, 130_000)) if random.randrange(500) == 0 else pause))


def go_home(rig):
    """Both buttons, and LEAVE TABLE where it is offered, must always lead to the title."""
    for _ in range(12):
        rig.settle()
        screen = rig.screen()
        if rig.screen_name() == "Title" and not rig.app.asleep:
            return
        if getattr(screen, "title", "") == "TABLE":
            rig.choose("LEAVE TABLE")
        else:
            rig.keys("b")
    raise AssertionError("a dead end at " + rig.screen_name())


def live_heap(rig):
    """Always measured with the same part loaded."""
    rig.choose("SETTINGS")
    gc.collect()
    used = gc.mem_alloc()
    go_home(rig)
    return used


def mash(gestures, seed):
    random.seed(seed)
    watch_text()
    rig = Rig(seed=seed)
    world.idle_us = 14_000
    visited, heaps = set(), []
    for visit in range(gestures // GESTURES_A_VISIT):
        rig.choose(PARTS[visit % len(PARTS)])
        for _ in range(GESTURES_A_VISIT):
            gesture(rig)
            visited.add(rig.screen_name())
            at_most(len(rig.session.screens), 6)
        go_home(rig)
        equal(rig.shows_its_frame() or bool(rig.session.settings.flip), True)
        if (visit + 1) % (gestures // GESTURES_A_VISIT // 10) == 0:
            heaps.append(live_heap(rig))
    print("live heap at each tenth:", heaps)
    equal(set(EVERY_SCREEN) - visited, set())
    # Players come and go, and the text cache fills and empties.
    at_most(max(heaps[5:]) - max(heaps[:5]), 4096, heaps)


def test_10_000_random_gestures():
    mash(10_000, seed=1)


def test_100_000_random_gestures_at_length():
    mash(100_000, seed=2)
