"""The loop: a missing panel, dimming, light sleep, the buzzer and the extra buttons."""

import sys

from wired import HIT, I2C, SPI, STAY, preset, run, shows_its_frame, start, wire

from blackjack.runtime.flow import Question, Sound
from blackjack.runtime.gestures import Keys
from hal import power
from standin.world import world

from check import at_most, capture_serial, contains, equal

BATTERY = I2C + b"BATTERY = True\n"
ASLEEP_MS = 120_000
TUNE = (440, 300, 880, 300)


def asking(board_file=I2C, tune=()):
    """A handheld that asks one question for ever, and the list of its answers."""
    wire(board_file)
    handheld, answers = start(), []

    async def flow():
        while True:
            keys = Keys("A", "B", "C", "D", "E")
            answers.append(await Question(lambda canvas: canvas.text("?", 0, 0), keys))
            if tune:
                await Sound(tune)

    handheld.game._stack.push(flow())
    handheld.game._resume(world.now_us // 1000, None)
    run(handheld, 3000)
    return handheld, answers


def tap(handheld, pin, then_ms=200):
    world.press(pin, 0, 25, 4)
    run(handheld, then_ms)


def naps_in(handheld, milliseconds):
    before = world.light_sleeps
    run(handheld, milliseconds)
    return world.light_sleeps - before


def test_a_pico_ws_radio_goes_off_with_its_led():
    stopped = []

    class Network:
        class WLAN:
            def deinit(self):
                stopped.append(world.outputs["LED"])

    sys.modules["network"] = Network
    capture_serial()
    wire(I2C)
    world.panel.plugged_in = False
    handheld = start()
    run(handheld, 1800)
    equal(stopped, [])
    world.panel.plugged_in = True
    run(handheld, 1500)
    equal(stopped, [0])


def test_a_late_panel_is_waited_for_and_reported():
    for setting, led in ((b"", "LED"), (b"LED = 13", 13)):
        serial, levels = capture_serial(), []
        wire(I2C + setting)
        world.panel.plugged_in = False

        def watch(pin, level, led=led, levels=levels):
            if pin == led and levels[-1:] != [level]:
                levels.append(level)

        world.on_output = watch
        handheld = start()
        run(handheld, 1800)
        equal((levels, len(serial)), ([1, 0, 1, 0], 1))
        contains(serial[0], "No panel answers on SDA GP4 and SCL GP5")
        world.panel.plugged_in = True
        run(handheld, 600)
        equal((shows_its_frame(handheld), world.outputs[led], serial[1]), (True, 0, "Panel found."))


def test_a_board_with_no_led_waits_for_its_panel_too():
    capture_serial()
    wire()
    world.has_led = world.panel.plugged_in = False
    handheld = start()
    world.panel.plugged_in = True
    run(handheld, 600)
    equal(shows_its_frame(handheld), True)


def test_a_panel_that_resets_at_a_prompt_is_repainted():
    for name in ("breadboard", "gfx_pack"):
        handheld, _ = asking(preset(name))
        world.panel.reset()
        run(handheld, 2000)
        equal(shows_its_frame(handheld), True, name)


def test_it_dims_after_30_seconds_and_a_press_then_acts():
    handheld, answers = asking()
    bright = world.panel.contrast
    run(handheld, 26_000)
    equal(world.panel.contrast, bright)
    run(handheld, 1600)
    at_most(world.panel.contrast, bright // 8)
    tap(handheld, HIT)
    equal((world.panel.contrast, answers), (bright, ["hit"]))


def test_it_sleeps_by_two_minutes_and_the_waking_press_does_nothing_else():
    for name in ("breadboard", "gfx_pack"):
        handheld, answers = asking(preset(name))
        picture, bright = world.panel.picture(), world.panel.contrast
        for pin in (world.board.hit, world.board.stay):
            equal((naps_in(handheld, ASLEEP_MS) > 0, world.panel.is_lit()), (True, False))
            tap(handheld, pin)
            equal((world.panel.picture(), world.panel.contrast, answers), (picture, bright, []))


def test_it_wakes_after_longer_than_the_tick_counter_lasts():
    handheld, answers = asking()
    run(handheld, ASLEEP_MS)
    world.now_us += 8 * 24 * 3600 * 1_000_000
    tap(handheld, STAY)
    tap(handheld, STAY)
    equal((answers, shows_its_frame(handheld)), (["stay"], True))


def test_a_stuck_button_does_not_keep_it_awake():
    wire()
    world.set_button(STAY, True)
    handheld = start()
    run(handheld, ASLEEP_MS)
    equal(world.panel.is_lit(), False)
    world.set_button(STAY, False)
    run(handheld, 1000)
    equal(world.panel.is_lit(), False)


def test_only_on_a_battery_does_it_light_sleep_with_the_panel_lit():
    for board_file, sleeps in ((I2C, False), (BATTERY, True)):
        handheld, _ = asking(board_file)
        equal((naps_in(handheld, 3000) > 0, shows_its_frame(handheld)), (sleeps, True))


def test_light_sleep_loses_no_press():
    handheld, answers = asking(BATTERY)
    for pause in range(100, 1300, 97):
        tap(handheld, HIT, pause)
    world.press(STAY, 0, 700)
    run(handheld, 1000)
    equal(answers, ["hit"] * 13 + ["hold_stay"])


def test_an_spi_panel_can_still_follow_its_clock_after_a_nap():
    for panel in (b"ssd1306", b"sh1106", b"sh1107"):
        wire(SPI + b'PANEL = "' + panel + b'"\nBATTERY = True')
        handheld = start()
        equal(naps_in(handheld, 3000) > 0, True)
        before = world.panel.picture()
        tap(handheld, HIT, 1000)
        equal((world.panel.picture() != before, shows_its_frame(handheld)), (True, True), panel)


def test_it_never_light_sleeps_with_a_host_attached_or_about_to_be():
    wire(BATTERY)
    world.after(1500, lambda: setattr(world, "usb_address", 7))
    handheld = start()
    run(handheld, ASLEEP_MS)
    equal((world.panel.is_lit(), world.light_sleeps), (False, 0))
    tap(handheld, STAY)
    equal(shows_its_frame(handheld), True)


def test_it_never_light_sleeps_under_a_note_or_a_backlight():
    handheld, _ = asking(BATTERY, TUNE)
    tap(handheld, HIT, 60)
    equal((naps_in(handheld, 400), world.tone), (0, 880))
    equal((naps_in(handheld, 2000) > 0, world.tone), (True, 0))
    handheld, _ = asking(preset("gfx_pack") + b"BATTERY = True")
    equal(naps_in(handheld, 3000), 0)


def test_a_tune_is_heard_on_a_buzzer_or_a_speaker_and_the_game_is_whole_without():
    for name, expected in (("breadboard", 440), ("macropad", 440), ("mintypico", 0)):
        handheld, answers = asking(preset(name), TUNE)
        tap(handheld, world.board.hit)
        equal((world.tone, answers), (expected, ["hit"]), name)
        run(handheld, 1000)
        equal((world.tone, world.outputs.get(world.board.speaker_enable, 0)), (0, 0), name)


def test_the_extra_buttons_give_their_gestures():
    handheld, answers = asking(preset("macropad"))
    for pin in world.board.buttons:
        tap(handheld, pin)
    equal(answers, ["hit", "stay", "hold_hit", "hold_stay", "both"])


def test_noise_answers_nothing_and_bounce_answers_once():
    handheld, answers = asking()
    for length in (0.1, 1, 2.9):
        world.press(HIT, 0, length)
        run(handheld, 100)
    world.press(HIT, 0, 80, 30)
    world.press(HIT, 300, 700, 30)
    run(handheld, 1200)
    equal(answers, ["hit", "hold_hit"])


def test_a_spike_as_the_flash_starts_to_erase_answers_nothing():
    from hal.storage import Storage

    handheld, answers = asking()

    def erase(*arguments):
        world.press(STAY, 0, 1)
        world.elapse(500)
        world.stall(45)

    Storage.write = erase
    handheld.game._settings.flip = True
    tap(handheld, HIT, 1000)
    equal(answers, ["hit"])


def test_before_1_24_the_game_does_not_rely_on_idle_returning():
    handheld, answers = asking()
    world.idle_us = 10**9
    power.halt = power.halting((1, 23))
    world.press(HIT, 0, 5000)
    run(handheld, 700)
    equal(answers, ["hold_hit"])
