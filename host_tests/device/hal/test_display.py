"""The panel driver, against each fault that panels have in the field."""

from standin.panel import Panel
from standin.world import world

from check import at_most, capture_serial, contains, equal
from rig import Rig
from stacked import stack_shoes


def with_panel(panel, settings=b""):
    return Rig(settings, before_power_on=lambda: setattr(world, "panel", panel))


def mid_round(rig):
    stack_shoes("10 10 6 7")
    rig.keys("s s")
    equal(rig.shows_its_frame(), True)
    return world.panel.picture()


def test_both_controllers_at_both_addresses_need_no_setting():
    for controller in ("ssd1306", "sh1106"):
        for address in (0x3C, 0x3D):
            mid_round(with_panel(Panel(controller, address)))


def test_the_board_file_overrides_the_guess():
    for settings, right in ((b"", False), (b"PANEL = 'sh1106'", True)):
        panel = Panel("sh1106")
        panel.has_status = False
        equal(with_panel(panel, settings).shows_its_frame(), right)


def test_a_panel_left_in_horizontal_mode_by_another_program():
    panel = Panel()
    panel.receive(b"\x00\x20\x00")
    mid_round(with_panel(panel))


def test_only_what_changed_is_sent():
    rig = Rig()
    before = world.panel.bytes_received
    rig.run(3000)
    equal(world.panel.bytes_received, before)
    rig.app.canvas.frame.pixel(70, 15, 1)
    rig.run(1)
    equal(rig.shows_its_frame(), True)
    at_most(world.panel.bytes_received - before, 16 + 7)


def test_noise_is_never_shown():
    lit_after = []

    class Watched(Panel):
        def receive(self, data):
            super().receive(data)
            if self.is_lit():
                lit_after.append(self.bytes_received)

    with_panel(Watched())
    at_most(1024, lit_after[0], "bytes before the panel went on")


def test_a_late_panel_is_waited_for_and_reported():
    serial = capture_serial()
    panel = Panel()
    panel.plugged_in = False
    rig = with_panel(panel)
    led = []
    world.on_output = lambda pin, level: pin == "LED" and led[-1:] != [level] and led.append(level)
    rig.run(1900)
    equal(led, [1, 0, 1, 0])
    equal(len(serial), 1)
    contains(serial[0], "No panel answers on SDA GP4 and SCL GP5")
    panel.plugged_in = True
    rig.run(600)
    equal((rig.shows_its_frame(), world.outputs["LED"], serial[1]), (True, 0, "Panel found."))


def test_a_panel_that_resets_while_idle_is_repainted_within_two_seconds():
    for controller, has_status in (("ssd1306", True), ("sh1106", True), ("ssd1306", False)):
        panel = Panel(controller)
        panel.has_status = has_status
        rig = with_panel(panel)
        picture = mid_round(rig)
        for phase in range(0, 1600, 170):
            rig.run(phase)
            panel.reset()
            rig.run(2000)
            equal(panel.picture(), picture)
        del rig


def test_a_panel_swapped_in_the_middle_of_an_animation():
    capture_serial()
    rig = Rig()
    stack_shoes("10 10 9 8")
    rig.keys("s s")
    rig.press("s")
    world.panel.plugged_in = False
    rig.run(3000)
    world.panel = Panel("sh1106", 0x3D)
    rig.run(600)
    equal((rig.shows_its_frame(), rig.session.player().wins), (True, 1))


def test_a_slow_bus_never_times_out():
    serial = capture_serial()
    mid_round(Rig(before_power_on=lambda: setattr(world, "wire_khz", 30)))
    equal(serial, [])


def test_a_stuck_bus_gets_nine_clocks_and_a_stop():
    capture_serial()
    rig = Rig()
    levels = []

    def watch(pin, level):
        if pin in (4, 5):
            levels.append((pin, level))
        if levels.count((5, 0)) == 9:
            world.sda_held_low = False

    world.on_output = watch
    world.sda_held_low = True
    rig.keys("h")
    rig.run(1000)
    equal(levels[2:], [(5, 0), (5, 1)] * 9 + [(5, 0), (4, 0), (5, 1), (4, 1)])
    equal(rig.shows_its_frame(), True)


def test_a_module_that_is_silent_until_reset():
    def wire_reset():
        world.panel.plugged_in = False
        world.on_output = lambda pin, level: pin == 20 and setattr(world.panel, "plugged_in", level)

    mid_round(Rig(b"RESET = 20", before_power_on=wire_reset))


def test_flip_and_brightness():
    rig = Rig()
    rig.choose("SETTINGS", "BRIGHTNESS")
    equal(world.panel.contrast, 0xFF)
    rig.choose("FLIP SCREEN")
    seen, frame = world.panel.picture(), rig.app.canvas.frame
    for x in range(128):
        for y in range(64):
            equal(seen[y // 8 * 128 + x] >> y % 8 & 1, frame.pixel(127 - x, 63 - y))
