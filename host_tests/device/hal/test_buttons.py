"""The filter between the pins and the game."""

from wired import HIT, I2C, STAY, wire

from hal import power
from hal.buttons import Buttons
from standin.world import world

from check import at_most, equal

TAP_OF_HIT = [1, 0]


def buttons_of(board_file=I2C):
    return Buttons(wire(board_file))


def levels(pin, *times):
    """Close the contacts at the first time, open them at the next, and so on."""
    for place, time in enumerate(times):
        world.after(time, lambda down=place % 2 == 0: world.set_button(pin, down))


def watch(buttons, milliseconds, may_sleep=False):
    """The states that a game would be given, waiting as the handheld does."""
    states, end = [], world.now_us + milliseconds * 1000
    while world.now_us < end:
        power.wait(buttons.ms_to_settle() if buttons.unsure else 500, buttons, may_sleep)
        states.extend(buttons.take())
    return states


def seen(*times):
    """The same whatever the phase of the clock, and whether the game is idle or busy throughout."""
    results = []
    for phase_us in (0, 300, 900):
        for is_busy in (False, True):
            buttons = buttons_of()
            world.elapse(phase_us)
            levels(HIT, *times)
            world.elapse(int(times[-1] + 50) * 1000 * is_busy)
            results.append(watch(buttons, times[-1] + 100))
            equal(results[-1], results[0], f"{times}")
    return results[0]


def chatter(start, length, period):
    """An odd number of edges, so that the level ends up changed."""
    return [start + edge * period for edge in range(int(length / period) // 2 * 2 + 1)]


def test_a_pulse_under_3_ms_does_nothing():
    for length in (0.1, 0.5, 1, 2, 2.99):
        equal(seen(10, 10 + length), [])
    equal(seen(*[10 + 2.5 * edge for edge in range(80)]), [], "a train of them")


def test_a_dropout_in_a_hold_changes_nothing():
    for length in (0.1, 1, 2.99):
        equal(seen(10, 300, 300 + length, 700), TAP_OF_HIT)


def test_bounce_for_up_to_30_ms_at_each_end_is_one_tap():
    for length in (2, 14, 22, 30):
        for period in (0.25, 1, 2.9, 5, 7, 15):
            equal(seen(*chatter(10, length, period) + chatter(90, length, period)), TAP_OF_HIT)


def test_a_25_ms_tap_is_never_lost():
    equal(seen(10, 35), TAP_OF_HIT)
    equal(seen(*chatter(10, 10, 0.5) + chatter(35, 30, 0.5)), TAP_OF_HIT)
    equal(seen(10, 35, 60, 85, 110, 135), TAP_OF_HIT * 3)


def test_a_clean_release_counts_within_4_ms():
    buttons = buttons_of()
    levels(HIT, 10, 100)
    world.elapse(50_000)
    while buttons.state | buttons.unsure:
        buttons.poll()
        world.elapse(100)
    at_most(world.now_us, 104_200)


def test_a_busy_game_gets_presses_in_their_order():
    buttons = buttons_of(I2C + b"MENU = 3")
    levels(HIT, 10, 200)
    levels(STAY, 50, 100)
    levels(3, 300, 350)
    world.elapse(500_000)
    equal(list(buttons.take()), [1, 3, 1, 0, 16, 0])


def test_a_full_queue_still_ends_on_the_true_state():
    buttons = buttons_of()
    levels(HIT, *range(10, 2060, 50))
    world.elapse(3_000_000)
    equal(buttons.take()[-1], 1)


def test_buttons_that_go_to_the_supply():
    buttons = buttons_of(I2C + b"BUTTONS_ACTIVE_HIGH = True")
    levels(STAY, 10, 70)
    equal(watch(buttons, 200), [2, 0])


def test_a_flash_erase_invents_no_press_and_a_plain_write_loses_none():
    for times, erase_at, expected in (
        ((9.5, 10.5), 10, []),
        ((20, 21), 10, []),
        ((40, 90), 10, TAP_OF_HIT),
        ((5, 90), 10, TAP_OF_HIT),
        ((5, 30), 100, TAP_OF_HIT),
    ):
        buttons = buttons_of()
        levels(HIT, *times)
        buttons.may_stall = True
        world.elapse(erase_at * 1000)
        world.stall(45)
        buttons.may_stall = False
        equal(watch(buttons, 200), expected, f"{times}")


def test_a_button_outlives_its_interrupt_handler():
    for may_sleep in (False, True):
        for delay in range(10, 30, 3):
            buttons = buttons_of()
            world.elapse(5_000_000)
            del world.handlers[HIT]
            levels(HIT, delay, delay + 25)
            equal(watch(buttons, 200, may_sleep), TAP_OF_HIT)
            levels(HIT, 10, 35)
            world.elapse(100_000)
            equal(list(buttons.take()), TAP_OF_HIT, "with the handler back")


def test_a_press_after_the_clock_has_wrapped():
    buttons = buttons_of()
    for days in (0, 5, 7, 12):
        world.now_us += days * 24 * 3600 * 1_000_000
        levels(HIT, 10, 70)
        equal(watch(buttons, 200), TAP_OF_HIT)
