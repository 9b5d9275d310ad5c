"""Power-on, and each way that the game gives up."""

import gc
import sys

from wired import (
    HIT,
    I2C,
    SPI,
    STAY,
    boot_for,
    install,
    is_turned,
    preset,
    presets,
    run,
    shows_its_frame,
    start,
    wire,
)

from hal import boot
from standin import machine
from standin.world import world

from check import capture_serial, contains, equal
from rig import Rig, record_screen


def first_picture():
    """A list, which gets what is on the panel at the moment that it first lights."""
    pictures, chip = [], world.panel.chip
    take = chip.take_commands

    def watch(commands):
        take(commands)
        if chip.is_lit() and not pictures:
            pictures.append(world.panel.picture())

    chip.take_commands = watch
    return pictures


def fault_texts():
    """A list, which gets the heading and the text of each fault screen."""
    from hal import faults

    texts, draw = [], faults.fault_picture
    faults.fault_picture = lambda title, text: texts.append(title + " " + text) or draw(title, text)
    return texts


def break_the_game():
    from blackjack.runtime.engine import Engine

    Engine.turn = lambda *arguments: 1 // 0


def test_every_preset_shows_the_same_title_from_its_first_pixel_and_takes_presses():
    firsts = set()
    for name in presets():
        board = wire(preset(name))
        pictures = first_picture()
        handheld = start()
        firsts.add(pictures[0])
        equal(shows_its_frame(handheld), True, name)
        asked = handheld.game.questions
        world.press(board.stay, 0, 60)
        run(handheld, 3000)
        equal((handheld.game.questions > asked, shows_its_frame(handheld)), (True, True), name)
        del handheld
        gc.collect()
    equal(len(firsts), 1)


def test_flip_screen_holds_from_the_first_pixel_and_on_fault_screens():
    capture_serial()
    seen = []
    for flip in (False, True, False):
        rig = Rig()
        rig.settings.flip = flip
        rig.keys("h")
        del rig
        wire()
        title = first_picture()
        start()
        wire()
        install(I2C + b"what")
        boot_for(500)
        seen.append((title[0], world.panel.picture()))
    for upright, flipped, back in zip(*seen):
        equal((is_turned(flipped, upright), back == upright), (True, True))


def test_a_fault_screen_is_upright_on_a_panel_mounted_upside_down():
    capture_serial()
    break_the_game()
    seen = set()
    for name in ("breadboard", "kitronik_air_quality", "waveshare_oled_13"):
        wire(preset(name))
        boot_for(1000)
        seen.add(world.panel.picture())
    equal((len(seen), world.panel.is_lit()), (1, True))


def test_ctrl_c_reaches_the_repl_in_play_and_in_sleep():
    for milliseconds in (100, 200_000):
        wire()
        boot_for(milliseconds)


def test_ctrl_c_silences_the_buzzer():
    from blackjack.runtime.engine import Speaker

    heard, play = [], Speaker.play
    Speaker.play = lambda speaker, now, tune: play(speaker, now, (440, 5000))
    wire()
    world.press(HIT, 100, 40)
    world.after(400, lambda: heard.append(world.tone))
    boot_for(500)
    equal((heard, world.tone), ([440], 0))


def test_the_coach_is_not_loaded_at_start_up():
    wire()
    boot.power_on()
    equal([name for name in sys.modules if "coach" in name], [])


def test_both_buttons_at_power_on_skip_the_game():
    serial = capture_serial()
    wire()
    world.set_button(HIT, True)
    world.set_button(STAY, True)
    boot.run()
    contains(serial[0], "Game skipped")
    record_screen("fault_skipped")
    gc.collect()
    kept = sys.modules["hal.faults"].__dict__.values()
    equal(any(isinstance(thing, machine.Timer) for thing in kept), True, "or a Pico collects it")
    world.elapse(121_000_000)
    equal(world.panel.is_lit(), False)


def test_an_unexpected_error_is_shown_on_the_panel_and_on_serial():
    serial, texts = capture_serial(), fault_texts()
    break_the_game()
    wire()
    boot_for(1000)
    contains(serial[0], "Traceback")
    for part in ("GAME ERROR", "test_boot, line ", "ZeroDivisionError"):
        contains(texts[0], part)
    equal(world.panel.is_lit(), True)


def test_the_error_screen():
    from hal.faults import fault_picture

    text = "felt.py, line 107\nMemoryError: memory allocation failed, allocating 4096 bytes"
    print("@screen fault_error", fault_picture("GAME ERROR", text + "\nSwitch off and on.").hex())


def test_a_bad_board_file_is_named_at_boot():
    serial = capture_serial()
    wire()
    install(I2C.replace(b"16", b"15"))
    boot_for(1000)
    equal(serial, ["board.py: line 5: BUZZER = 15 is a pin already in use"])
    record_screen("fault_board_file")


def test_one_bad_line_still_lights_the_panel_and_is_shown():
    capture_serial()
    texts = fault_texts()
    for wiring in (I2C, SPI + b'PANEL = "sh1107"\n'):
        for line, shown in ((b"what", "line"), (b"MENU = 99", "MENU"), (b"ADDR = 60", "ADDR")):
            wire(wiring)
            install(wiring + line)
            boot_for(1000)
            contains(texts.pop(), shown)
            equal(any(world.panel.picture()), True, line)


def test_impossible_panel_pins_still_reach_serial_and_the_led():
    serial = capture_serial()
    wire()
    install(I2C.replace(b"SCL = 5", b"SCL = 7"))
    boot_for(50)
    contains(serial[0], "SCL = 7 can't go with the data pin")
    equal(world.outputs["LED"], 1)


def test_a_missing_board_file():
    import os

    serial = capture_serial()
    wire()
    os.remove("board.py")
    boot_for(50)
    contains(serial[0], "missing")
