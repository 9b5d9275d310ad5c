"""Double taps and steady rhythms, from every screen: only the first tap may decide anything."""

import random

from blackjack.runtime.gestures import TAP_HIT, TAP_STAY
from every_screen import SCREENS, SLOW_TO_REACH, go_to
from standin.world import world

from check import at_most, equal
from rig import HIT, STAY

# The flash lives on the heap here.
HEAP = "3M"
GAPS_MS = (80, 160, 240, 320, 400)
TAP_MS = 50
PLAYS = ("HIT", "STAY", "INSURE", "YES", "AGAIN", "TAKE THEM")


def decision(rig, key):
    """What a tap would decide, going by the screen alone. It is "" for one that only moves on."""
    labels = rig.labels()
    label = labels.get(key, "")
    is_dial = labels.get("h") == "MORE" and not rig.sees("Same number")
    is_declining = label == "NO" and "h" in labels
    is_bet = label.startswith("DEAL ") or (label == "DEAL" and rig.sees("Your bet"))
    is_answer = key == "s" and (is_dial or rig.chosen() == "done")
    return label if label in PLAYS or is_declining or is_bet or is_answer else ""


def watch_decisions(rig):
    """From now on, each tap that the game takes is listed: when, and what it decided."""
    taken, stack = [], rig.game._stack
    resume = stack.resume

    def resume_watched(answer):
        if answer in (TAP_HIT, TAP_STAY):
            taken.append((world.now_us // 1000, decision(rig, answer[0]), rig.text()))
        return resume(answer)

    stack.resume = resume_watched
    return taken


def tap_quickly(rig, taken, key, gap_ms, taps=2):
    """What the first tap decided, and then what the others did."""
    rig.wait()
    rig.run(600)
    taken.clear()
    second_at = world.now_us // 1000 + TAP_MS + gap_ms
    for tap in range(taps):
        world.press(HIT if key == "h" else STAY, tap * (TAP_MS + gap_ms), TAP_MS)
    rig.run(taps * (TAP_MS + gap_ms) + 50)
    first = [label for at, label, _ in taken if at < second_at]
    return "".join(first), [(label, text) for at, label, text in taken if at >= second_at and label]


def walk(screens, bursts):
    """Returns how many first taps decided something."""
    random.seed(4)
    decided = 0
    for screen, key, gap_ms in screens:
        rig = go_to(*screen)
        taken = watch_decisions(rig)
        for _ in range(bursts):
            first, spare = tap_quickly(rig, taken, key, gap_ms, random.choice((2, 2, 5)))
            # A hit may follow a hit.
            spare = [each for each in spare if (first, each[0]) != ("HIT", "HIT")]
            equal(spare, [], (screen[0], key, gap_ms))
            decided += bool(first)
            key, gap_ms = random.choice("sssh"), random.choice(GAPS_MS)
    return decided


def test_no_spare_tap_decides_anything():
    screens = [screen for screen in SCREENS if screen[0] not in SLOW_TO_REACH]
    at_most(30, walk([(each, "s", GAPS_MS[at % 5]) for at, each in enumerate(screens)], 3))


def test_no_spare_tap_of_either_button_at_any_speed_decides_anything_at_length():
    starts = [(screen, key, gap) for screen in SCREENS for key in "sh" for gap in GAPS_MS]
    at_most(500, walk(starts, 4))


def test_a_double_tap_on_ready_neither_stays_nor_bets():
    for game, waiting in (("classic", "STAY"), ("casino", "BET")):
        for gap_ms in GAPS_MS:
            rig = go_to("your ", "Match/Start/Start", "5 6 9 4 3 8", {"match_game": game})
            equal(tap_quickly(rig, watch_decisions(rig), "s", gap_ms), ("", []))
            rig.wait()
            equal(rig.labels()["s"], waiting)


def test_two_quick_hits_are_two_hits():
    for gap_ms in (200, 300, 400):
        rig = go_to("dealer", "Casino/DEAL", "2 10 3 9 2 2")
        tap_quickly(rig, [], "h", gap_ms)
        rig.wait()
        rig.expect("YOU 9")


def test_both_buttons_ask_before_a_spelt_greeting_is_lost():
    rig = go_to("discard?", "Settings/Greeting/abcdef/a/BACK")
    rig.use("NO")
    rig.choose("Done")
    equal(rig.settings.greeting, "A")
