"""The bottom row."""

from blackjack.runtime.gestures import HIT_BUTTON, HOLD_MS, Gestures, Keys
from blackjack.ui import icons
from blackjack.ui.canvas import Canvas
from blackjack.ui.key_row import KeyRow

from check import at_most, contains, equal
from inspection import inspect

BUSIEST = Keys("HIT", "STAY", "DOUBLE", "SPLIT", "MENU")
ROWS = (
    BUSIEST,
    Keys("NEXT", "CHOOSE", "PREV", both="BACK"),
    Keys("BET", "DEAL 12500", both="MENU"),
    Keys(stay="NO", hold_hit="SURRENDER", both="BACK"),
)


def words(keys, keys_at="below", unsaved=False):
    return " ".join(inspect(lambda canvas: None, "", keys, keys_at, unsaved).drawn)


def test_the_signs_always_fit_wherever_the_buttons_are():
    for keys in ROWS:
        for keys_at in ("below", "left", "right"):
            contains(words(keys, keys_at), icons.BOTH)
            unsaved = words(keys, keys_at, unsaved=True)
            equal(
                (icons.BOTH in unsaved, icons.UNSAVED in unsaved or "UNSAVED" in unsaved),
                (True, True),
            )


def test_there_are_never_five_labels():
    equal(words(BUSIEST), f"HIT {icons.HOLD}DOUBLE STAY {icons.HOLD}SPLIT {icons.BOTH}")
    contains(words(Keys("HIT", "STAY", "DOUBLE", both="MENU")), "MENU")


def test_no_sign_for_what_is_not_on_offer():
    equal(words(Keys("HIT", "STAY")), "HIT STAY")


def test_stacked_buttons_are_pointed_at():
    inspect(lambda canvas: canvas.heading("Keys at left"), "ui/keys_left", BUSIEST, "left")
    inspect(lambda canvas: canvas.heading("Keys at right"), "ui/keys_right", ROWS[1], "right")


def test_a_press_changes_few_bytes_and_a_hold_more_and_more():
    canvas, row, gestures = Canvas(), KeyRow("below"), Gestures(0, 0)
    row.draw(canvas, BUSIEST, 0, gestures, 0, False)
    unlit = bytes(canvas.pixels)
    gestures.update(0, HIT_BUTTON, BUSIEST)
    changed = []
    for now in (0, HOLD_MS // 2, HOLD_MS * 3 // 4, HOLD_MS):
        row.draw(canvas, BUSIEST, HIT_BUTTON, gestures, now, False)
        changed.append(sum(a != b for a, b in zip(unlit, canvas.pixels)))
    equal(changed, sorted(set(changed) - {0}))
    at_most(changed[0], 24)
