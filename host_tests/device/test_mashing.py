"""Random gestures: no error, no dead end, no growth, and no text out of place."""

import gc
import random

from blackjack.apps.title import APPS
from blackjack.core.player import EMBLEMS
from blackjack.options import OPTIONS
from blackjack.runtime import loading
from blackjack.saves.rows import PLAYER_SLOTS
from blackjack.ui.canvas import HEIGHT, WIDTH
from blackjack.ui.font import TEXT
from every_screen import SCREENS, SLOW_TO_REACH, check_the_keys, go_home, own_words
from standin.system import os
from standin.world import world

from check import at_most, equal
from rig import HIT, STAY, Rig

# The plain modules, 64-bit objects and the tests all share it.
HEAP = "560K"
GESTURES_A_VISIT = 100
# A visit this long, which never goes back, gets to the end of a Challenge or an exam.
GESTURES_A_LONG_VISIT = 1500
# The last three can't be walked to: they go by themselves, or only for those who do well.
EVERY_SCREEN = [screen[0] for screen in SCREENS] + ["new here", "shuffling", "you're ready"]


def watch_text(game):
    """From now on, text that is clipped or printed over other text fails the test."""
    canvas = game.canvas
    real_text, real_clear, real_fill = canvas.text, canvas.clear, canvas.fill_rect
    boxes = []

    def touching(left, top, right, bottom):
        return [b for b in boxes if left < b[2] and right > b[0] and top < b[3] and bottom > b[1]]

    def clear():
        boxes.clear()
        real_clear()

    def fill_rect(x, y, width, height, ink):
        # A bubble or a banner may blank what was there first.
        if not ink and min(width, height) > TEXT.height:
            for box in touching(x, y, x + width, y + height):
                boxes.remove(box)
        real_fill(x, y, width, height, ink)

    def text(words, x, y, align=0, ink=1, font=TEXT):
        width = real_text(words, x, y, align, ink, font)
        # The last row of a line is for descenders, and may touch what is below.
        left, bottom = x - width * align // 2, y + font.height - (font is TEXT)
        if words and not game._moving:
            box = left, y, left + width, bottom, words
            equal(left >= 0 and left + width <= WIDTH and y >= 0 and bottom <= HEIGHT, True, box)
            equal(touching(*box[:4]), [], box)
            boxes.append(box)
        return width

    canvas.text, canvas.clear, canvas.fill_rect = text, clear, fill_rect


def gesture(rig, chords, is_hasty):
    """Someone hasty mostly taps STAY, which gets to the ends of things."""
    kind = random.randrange(0 if chords else 2, 20)
    if is_hasty and random.randrange(4):
        kind = 3
    length = random.randrange(620, 700) if kind >= 17 else random.randrange(40, 90)
    bounce = random.choice((0, 0, 0, 4, 10))
    # Most taps are meant, and the rest may be spare.
    if random.randrange(4):
        rig.look_first("hs"[kind % 2])
    if kind < 2:
        world.press(HIT, random.randrange(20), length, bounce)
        world.press(STAY, random.randrange(20), length, bounce)
    else:
        world.press((HIT, STAY)[kind % 2], 0, length, bounce)
    # Now and then long enough to dim, or to sleep.
    pause = random.choice((50, 50, 60, 60, 300, 900))
    rig.run(length + (random.choice((40_000, 130_000)) if random.randrange(500) == 0 else pause))


def live_heap(rig):
    """Always measured in the same app, with five players and no record that can be freed."""
    profile = rig.profile
    while len(profile.slots()) < PLAYER_SLOTS:
        taken = [player.emblem for player in profile.players().values()]
        profile.add(min(set(EMBLEMS) - set(taken)))
    rig.choose("Settings")
    profile.unload()
    gc.collect()
    used = gc.mem_alloc()
    go_home(rig)
    profile.delete(random.randrange(PLAYER_SLOTS))
    return used


def modules_under(package):
    folder = os.getenv("HOST_TESTS") + "/../lib/" + package.replace(".", "/")
    for name in os.listdir(folder):
        if name.endswith(".py") and name != "__init__.py":
            yield f"{package}.{name[:-3]}"
        elif "." not in name and name != "__pycache__":
            yield from modules_under(f"{package}.{name}")


def learn_every_name():
    """Names are never freed, so the pool of them grows here, on a heap that play has broken up."""
    for module in modules_under("blackjack.apps"):
        _look_in(module)


def _look_in(module, name="__name__"):
    loader = loading.Loader()
    found = loader.begin(f"{module}.{name}")
    loader.end()
    loader.load("blackjack")
    return found


def course_steps():
    return [title for _, title, _ in _look_in("blackjack.apps.training.course", "STEPS")]


def shake_up(rig):
    """Settings and fortunes that random presses would take too long to reach."""
    for key, option in OPTIONS.items():
        if random.randrange(3) == 0:
            setattr(rig.settings, key, random.choice(option.values))
    if not rig.profile.in_round():
        player = rig.player()
        player.name = random.choice((player.name, "WWWWWWWW"))
        player.chips = random.choice((player.chips, player.chips, 20, 4990, 8_888_880))
        player.rivals_beaten = max(player.rivals_beaten, random.choice((0, 0, 0, 0, 6)))
        player.peak_chips, player.stakes = max(player.chips, player.peak_chips), 1


def make_room_for_names():
    """The tests' own names take the pool past its next jump, which a broken-up heap can't give."""
    for number in range(3000):
        if number % 100 == 0:
            gc.collect()
        before = gc.mem_alloc()
        hasattr(gc, f"name{number}")
        if gc.mem_alloc() > before + 25_000:
            return


def mash(gestures, seed, goes_on=False):
    """Returns the screens that were never reached. With `goes_on`, it may take twice as long."""
    random.seed(seed)
    make_room_for_names()
    rig = Rig(seed=seed)
    seen, heaps = set(), []
    watch_text(rig.game)
    world.idle_us = 20_000
    ways_in = [["Challenge", "Scores"]] + [[label] for _, label, _ in APPS] * 2 + [["Casino"]] * 3
    ways_in += [["Training", "Course", step] for step in course_steps()]
    visits = gestures // GESTURES_A_VISIT
    for visit in range(2 * visits if goes_on else visits):
        if visit >= visits and len(seen) == len(set(EVERY_SCREEN)):
            break
        seen.update(marker for marker in EVERY_SCREEN if marker in own_words(rig))
        shake_up(rig)
        way_in = ways_in[visit % len(ways_in)]
        rig.choose(*way_in)
        seen.update(marker for marker in EVERY_SCREEN if marker in own_words(rig))
        rig.keys("h" * random.randrange(8))
        # Half the visits never go back, and so get further.
        chords = random.randrange(2)
        is_hasty = not chords and random.randrange(2)
        is_long = visit >= 140 and not chords and ("The exam" in way_in or not random.randrange(20))
        for _ in range(GESTURES_A_LONG_VISIT if is_long else GESTURES_A_VISIT):
            gesture(rig, chords, is_hasty)
            check_the_keys(rig)
            words = own_words(rig)
            seen.update(marker for marker in EVERY_SCREEN if marker in words)
        go_home(rig)
        equal(rig.shows_its_frame(), True)
        if (visit + 1) % (visits // 10) == 0:
            learn_every_name()
            heaps.append(live_heap(rig))
    print("live heap at each tenth:", heaps)
    # Players come and go, and the text cache fills and empties.
    at_most(max(heaps[5:]) - max(heaps[:5]), 4096, heaps)
    return set(EVERY_SCREEN) - seen


def test_14_000_random_gestures_reach_most_screens():
    missed = mash(14_000, seed=1) - set(SLOW_TO_REACH)
    at_most(len(missed), len(EVERY_SCREEN) // 10, missed)


def test_100_000_random_gestures_reach_every_screen_at_length():
    equal(mash(100_000, seed=2, goes_on=True), set())
