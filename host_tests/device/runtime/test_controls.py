"""From the pins to the gestures, through the real debouncing."""

from blackjack.ui.gestures import BOTH, HOLD_HIT, TAP_HIT, TAP_STAY
from blackjack.ui.session import SKIP, Screen

from standin.world import world

from check import at_most, equal
from rig import HIT, STAY, Rig, record_screen
from stacked import stack_shoes


class Listener(Screen):
    labels = ("HIT", "STAY", "DOUBLE", "", "MENU")

    def __init__(self, session):
        super().__init__(session)
        self.heard = []

    def draw(self, canvas):
        # Every pixel changes at each gesture, so the next press meets a full screen update.
        canvas.frame.fill(len(self.heard) % 2)

    def on(self, gesture):
        self.heard.append(gesture)


def listening(settings=b"", before_power_on=None):
    rig = Rig(settings, before_power_on=before_power_on)
    listener = Listener(rig.session)
    rig.session.open(listener)
    rig.session.needs_redraw = True
    rig.run(50)
    return rig, listener.heard


def test_one_press_is_one_tap_whatever_the_bounce():
    rig, heard = listening()
    for bounce in range(11):
        for length in (30, 45, 300):
            world.press(HIT, 0, length, bounce)
            rig.run(length + 60)
            equal(heard, [TAP_HIT], f"{length} ms, bouncing {bounce}")
            heard.clear()


def test_a_tap_acts_on_release_and_its_label_lights_at_once():
    rig, heard = listening()
    unlit = world.panel.picture()
    world.set_button(STAY, True)
    rig.run(3)
    lit = world.panel.picture()
    equal((heard, lit[:960] == unlit[:960], lit[960:] == unlit[960:]), ([], True, False))
    world.set_button(STAY, False)
    rig.run(20)
    equal(heard, [TAP_STAY])


def test_a_hold_acts_at_600_ms_and_its_release_does_nothing():
    rig, heard = listening()
    world.press(HIT, 0, 2000, 10)
    rig.run(595)
    equal(heard, [])
    rig.run(25)
    equal(heard, [HOLD_HIT])
    rig.run(2000)
    equal(heard, [HOLD_HIT])


def test_a_slow_press_is_a_tap_where_no_hold_is_on_offer():
    rig, heard = listening()
    world.press(STAY, 0, 4000)
    rig.run(4100)
    equal(heard, [TAP_STAY])


def test_a_chord_is_never_also_a_tap():
    rig, heard = listening()
    for first, second in ((HIT, STAY), (STAY, HIT)):
        for lag in (0, 3, 40, 300):
            for first_length, second_length in ((400, 40), (400, 900), (1500, 40)):
                world.press(first, 0, first_length, 6)
                world.press(second, lag, second_length, 6)
                rig.run(1700)
                equal(heard, [BOTH], (first, lag, first_length))
                heard.clear()


def test_quick_taps_survive_full_screen_updates():
    rig, heard = listening()
    for tap in range(10):
        world.press((HIT, STAY)[tap % 2], 45 * tap, 30, 4)
    rig.run(700)
    equal(heard, [TAP_HIT, TAP_STAY] * 5)


def test_a_tap_during_a_flash_erase_counts_exactly_once():
    rig, heard = listening()
    for offset in range(70):
        for bounce in (0, 10):

            def erase(offset=offset, bounce=bounce):
                world.press(HIT, offset, 30, bounce)
                world.elapse(8000)
                world.stall(45)
                del rig.app.do_chore

            rig.app.do_chore = erase
            rig.press("s")
            rig.run(250)
            equal(heard, [TAP_STAY, TAP_HIT], (offset, bounce))
            heard.clear()


def test_a_glitch_too_short_to_read_is_no_press():
    rig, heard = listening()
    world.handlers[HIT]()
    rig.run(100)
    equal(heard, [])


def test_active_high_buttons():
    rig, heard = listening(b"BUTTONS_ACTIVE_HIGH = True")
    rig.keys("h s")
    equal(heard, [TAP_HIT, TAP_STAY])


def dealing():
    rig = Rig()
    stack_shoes("2 10 3 9 4")
    rig.keys("s")
    rig.press("s")
    equal(rig.screen().labels, SKIP)
    return rig, rig.screen()


def test_a_press_during_an_animation_only_finishes_it():
    for key in "hsHb":
        rig, table = dealing()
        rig.press(key)
        equal((rig.screen(), table.labels[0], table.round.actions), (table, "HIT", []))
        del rig, table


def test_a_ragged_chord_during_an_animation_does_nothing_more():
    rig, table = dealing()
    world.press(HIT, 0, 100)
    world.press(STAY, 40, 100)
    rig.run(300)
    equal((rig.screen(), table.round.actions), (table, []))


def test_a_press_from_before_a_question_never_answers_it():
    rig = Rig()
    rig.choose("TRAINING", "COUNTING DRILL", "START")
    rig.keys("s")
    rig.run(14_000)
    equal(rig.screen_name(), "PassingCards")
    world.press(STAY, 0, 3000)
    rig.run(3200)
    equal(rig.screen_name(), "Answer")


def test_a_stuck_button_starts_nothing_and_the_other_still_works():
    rig = Rig(before_power_on=lambda: world.set_button(STAY, True))
    rig.run(5000)
    record_screen("stuck_button")
    rig.keys("h")
    equal((rig.screen_name(), rig.screen().cursor), ("Title", 1))
    world.set_button(STAY, False)
    rig.run(100)
    equal(rig.screen_name(), "Title")
    rig.keys("s")
    equal(rig.screen_name(), "Betting")


def test_a_button_that_sticks_later_is_no_tap_when_it_frees():
    rig, heard = listening()
    world.press(STAY, 0, 20_000)
    rig.run(21_000)
    equal(heard, [])


def test_play_crosses_the_wrap_of_the_tick_counter():
    def nearly_wrapped():
        world.now_us = ((1 << 30) - 600) * 1000

    rig = Rig(before_power_on=nearly_wrapped)
    stack_shoes("10 10 9 8")
    rig.keys("s s s")
    equal((rig.session.player().wins, rig.app.asleep), (1, False))
    at_most(world.now_us // 1000 - (1 << 30), 3000)


def test_a_press_made_while_a_question_is_being_drawn_never_answers_it():
    rig, table = dealing()
    rig.settle()
    draw = table.draw

    def slow_draw(canvas):
        if table.labels is not SKIP:
            world.press(STAY, 1, 40)
            world.elapse(delay * 1000)
        draw(canvas)

    table.draw = slow_draw
    for delay in (5, 60):  # noqa: B007 (slow_draw reads it)
        table.animate()
        rig.run(1000)
        equal((table.labels[0], table.round.actions), ("HIT", []))
