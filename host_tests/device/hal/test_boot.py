"""Power-on, and each way that the game gives up."""

import sys

from blackjack.ui import sounds
from hal import boot
from standin.world import world

from check import capture_serial, contains, equal, raises
from rig import BREADBOARD, HIT, STAY, record_screen, set_up_world, stop_after


def power_on(board_file=BREADBOARD):
    set_up_world()
    with open("board.py", "wb") as file:
        file.write(board_file)
    return capture_serial()


def run_for(milliseconds):
    """Ctrl-C must come out of the firmware, for the REPL to get it."""
    stop_after(milliseconds)
    raises(KeyboardInterrupt, boot.run)


def test_ctrl_c_reaches_the_repl_in_play_and_in_sleep():
    for milliseconds in (100, 200_000):
        power_on()
        run_for(milliseconds)
        equal(world.tone, 0)


def test_ctrl_c_silences_the_buzzer():
    heard = []
    power_on()
    world.press(HIT, 100, 40)
    sounds.CLICK = (440, 5000)
    world.after(400, lambda: heard.append(world.tone))
    run_for(500)
    equal(heard, [440])
    equal(world.tone, 0)


def test_the_coach_is_not_loaded_at_start_up():
    power_on()
    run_for(1000)
    equal([name for name in sys.modules if "strategy" in name or "odds" in name], [])


def test_both_buttons_at_power_on_skip_the_game():
    serial = power_on()
    world.set_button(HIT, True)
    world.set_button(STAY, True)
    boot.run()
    contains(serial[0], "Game skipped")
    record_screen("fault_skipped")
    world.elapse(121_000_000)
    equal(world.panel.is_lit(), False)


def test_an_unexpected_error_is_shown_on_the_panel_and_on_serial():
    from blackjack.ui.title import Title

    serial = power_on()
    Title.on = lambda self, gesture: 1 // 0
    world.press(HIT, 100, 40)
    run_for(1000)
    contains(serial[0], "ZeroDivisionError")
    contains(serial[0], "Traceback")
    equal(world.panel.picture()[:128].count(b"\xfe") > 40, True, "the title bar")


def test_the_error_screen():
    from blackjack.ui.fault import fault_picture

    text = (
        "Switch off and on.\ntable.py, line 107\nMemoryError: memory allocation failed, 4096 bytes"
    )
    print("@screen fault_error", fault_picture("GAME ERROR", text).hex())


def test_a_bad_board_file_is_named_at_boot():
    serial = power_on(BREADBOARD + b"BUZZER = 15")
    run_for(1000)
    equal(serial, ["board.py: STAY and BUZZER both use GP15: move one of them"])
    record_screen("fault_board_file")


def test_impossible_panel_pins_still_reach_serial_and_the_led():
    serial = power_on(BREADBOARD + b"SCL = 7")
    run_for(50)
    contains(serial[0], "move SCL to GP5")
    equal(world.outputs["LED"], 1)


def test_a_missing_or_broken_board_file():
    set_up_world()
    contains(boot.read_board().problems[0], "missing")
    power_on(b"SDA 4")
    contains(boot.read_board().problems[0], "line 1: SDA 4 isn't a setting")


def test_a_board_file_saved_by_notepad():
    serial = power_on(b"\xef\xbb\xbf# caf\xc3\xa9\r\n" + BREADBOARD.replace(b"\n", b"\r\n"))
    run_for(200)
    equal((serial, world.panel.is_lit()), ([], True))
