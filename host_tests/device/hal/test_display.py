"""The drivers, against a model of each controller and each fault that panels have in the field."""

import sys

from wired import I2C, SPI, is_turned, pattern, wire

from hal.display import Display
from standin.panel import Panel
from standin.world import world

from check import at_most, equal

OLEDS = ("ssd1306", "sh1106", "sh1107", "ssd1309")
BRIGHT = 0x7F


def every_panel():
    """Wires up each controller in turn, on each bus that it comes with."""
    for name in OLEDS:
        for wiring in (I2C + b"RESET = 21\n", SPI):
            yield name, wire(wiring + f'PANEL = "{name}"'.encode())
    yield "st7567", wire(SPI + b'PANEL = "st7567"\nBACKLIGHT = 9')


def lit(panel=None):
    """A display that is showing a frame, and the frame."""
    world.panel = panel or world.panel
    display, frame = Display(world.board), pattern()
    display.show(frame, BRIGHT, False)
    return display, frame


def tend_for(display, milliseconds):
    while milliseconds > 0:
        wait = min(display.tend(), milliseconds)
        world.elapse(wait * 1000)
        milliseconds -= wait


def shows(frame):
    return world.panel.picture() == bytes(frame)


def test_every_controller_follows_changes_anywhere_in_the_frame():
    for name, _ in every_panel():
        display, frame = lit()
        for step in range(24):
            equal(shows(frame), True, f"{name}, step {step}")
            for place in (step * 127, step * step * 31, 1023 - step):
                frame[place % 1024] ^= 1 << step % 8
            display.show(frame, BRIGHT, False)


def test_every_controller_is_sent_only_what_changed():
    for name, _ in every_panel():
        display, frame = lit()
        before = world.panel.bytes_received
        display.show(frame, BRIGHT, False)
        equal(world.panel.bytes_received, before, name)
        frame[300] ^= 1
        display.show(frame, BRIGHT, False)
        at_most(world.panel.bytes_received - before, 8 + 7, name)


def test_every_controller_flips_dims_sleeps_and_wakes():
    for name, _ in every_panel():
        display, frame = lit()
        display.show(frame, BRIGHT, True)
        equal(is_turned(world.panel.picture(), frame), True, name)
        display.show(frame, 0x01, True)
        equal((world.panel.contrast, world.panel.is_lit()), (0x01, True), name)
        display.turn_off()
        equal((world.panel.is_lit(), world.panel.backlight or 0, world.pwm), (False, 0, {}), name)
        frame[5] ^= 0xFF
        display.show(frame, BRIGHT, False)
        equal((shows(frame), world.panel.contrast), (True, BRIGHT), name)


def test_every_controller_recovers_from_a_reset_within_two_seconds():
    for name, _ in every_panel():
        display, frame = lit()
        display.show(frame, 0x20, True)
        picture = world.panel.picture()
        for phase in range(0, 1600, 370):
            tend_for(display, phase)
            world.panel.reset()
            tend_for(display, 2000)
            equal((world.panel.picture() == picture, world.panel.contrast), (True, 0x20), name)


def test_setting_a_panel_up_again_cannot_be_seen():
    for name, _ in every_panel():
        display, _ = lit()
        before = world.panel.changes
        tend_for(display, 5000)
        equal(world.panel.changes, before, name)


def test_no_controller_shows_noise():
    for name, _ in every_panel():
        chip, when_lit = world.panel.chip, []

        def watch(commands, take=chip.take_commands, chip=chip, when_lit=when_lit):
            take(commands)
            if chip.is_lit():
                when_lit.append(chip.picture())

        chip.take_commands = watch
        _, frame = lit()
        equal(when_lit[0] == bytes(frame), True, name)


def test_a_panel_mounted_upside_down():
    wire(I2C + b"UPSIDE_DOWN = True")
    display, frame = lit()
    equal(shows(frame), True)
    display.show(frame, BRIGHT, True)
    equal(is_turned(world.panel.picture(), frame), True)


def test_only_the_bus_and_the_controller_in_use_are_loaded():
    wire(SPI + b'PANEL = "sh1107"')
    lit()
    loaded = sorted(name[12:] for name in sys.modules if name.startswith("hal.display."))
    equal(loaded, ["changes", "paged", "sh1107", "spi"])


def test_an_spi_panel_gets_its_reset_pulse_and_time_to_recover():
    board = wire(SPI + b'PANEL = "ssd1309"')
    events = []
    world.on_output = lambda pin, level: events.append((pin, level, world.now_us))
    lit()
    fell, rose = [time for pin, _, time in events if pin == board.reset]
    selected = min(time for pin, level, time in events if pin == board.cs and not level)
    at_most(10_000, rose - fell)
    at_most(110_000, selected - rose)


def test_an_spi_panel_with_no_cs_or_reset_wire():
    wire(b'SCK = 10\nMOSI = 11\nDC = 8\nHIT = 1\nSTAY = 2\nPANEL = "ssd1306"')
    equal(shows(lit()[1]), True)


def test_an_i2c_panel_needs_no_setting():
    for controller in ("ssd1306", "sh1106", "sh1107"):
        for address in (0x3C, 0x3D):
            wire()
            equal(shows(lit(Panel(controller, address))[1]), True, controller)


def test_each_status_that_controllers_are_known_to_give():
    for controller, ids in (
        ("sh1106", [6, 8]),
        ("sh1106", [6]),
        ("sh1106", [0]),
        ("ssd1306", [3]),
        ("ssd1306", [7]),
    ):
        wire()
        panel = Panel(controller)
        panel.ids = ids
        equal(shows(lit(panel)[1]), True, f"{controller} {ids}")


def test_an_ssd1306_taken_for_an_sh1106_is_only_shifted():
    wire(I2C + b'PANEL = "sh1106"')
    _, frame = lit(Panel("ssd1306"))
    equal(world.panel.picture()[2:128], bytes(frame[:126]))


def test_a_module_that_cannot_be_read_is_named_in_the_board_file_and_still_recovers():
    for setting, is_right in ((b"", False), (b'PANEL = "sh1106"', True)):
        wire(I2C + setting)
        panel = Panel("sh1106")
        panel.can_be_read = False
        display, frame = lit(panel)
        panel.reset()
        tend_for(display, 2000)
        equal((panel.is_lit(), shows(frame)), (True, is_right))


def test_a_panel_left_in_horizontal_mode_by_another_program():
    wire()
    world.panel.receive(b"\x00\x20\x00")
    equal(shows(lit()[1]), True)


def test_a_panel_swapped_for_another_while_the_picture_changes():
    wire()
    display, frame = lit()
    world.panel.plugged_in = False
    frame[0] ^= 1
    display.show(frame, BRIGHT, False)
    tend_for(display, 3000)
    equal(display.connected, False)
    world.panel = Panel("sh1106", 0x3D)
    tend_for(display, 600)
    equal((shows(frame), display.connected), (True, True))


def test_crossed_wires_a_slow_bus_and_an_i2c_block_that_fails():
    for fault, value in (
        ("i2c_swapped", True),
        ("wire_khz", 30),
        ("longest_i2c_write", 0),
        # This one finds the panel, and then can't send it a page.
        ("longest_i2c_write", 32),
    ):
        wire()
        setattr(world, fault, value)
        display, frame = lit(Panel("sh1106"))
        tend_for(display, 600)
        frame[700] ^= 1
        display.show(frame, BRIGHT, False)
        equal((shows(frame), display.connected), (True, True), f"{fault} {value}")


def test_a_stuck_bus_gets_nine_clocks_and_a_stop():
    wire()
    display, frame = lit()
    levels = []

    def watch(pin, level):
        levels.append((pin, level))
        if levels.count((5, 0)) == 9:
            world.sda_held_low = False

    world.on_output = watch
    world.sda_held_low = True
    frame[0] ^= 1
    display.show(frame, BRIGHT, False)
    tend_for(display, 1000)
    equal(levels[2:], [(5, 0), (5, 1)] * 9 + [(5, 0), (4, 0), (5, 1), (4, 1)])
    equal(shows(frame), True)
