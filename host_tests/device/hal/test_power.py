"""Dimming, sleeping and waking, and the buzzer."""

from hal import power
from standin.world import world

from check import at_most, equal
from rig import STAY, Rig
from stacked import stack_shoes


def test_it_dims_after_30_seconds_and_a_press_then_acts():
    rig = Rig()
    bright = world.panel.contrast
    rig.run(29_000)
    equal(world.panel.contrast, bright)
    rig.run(1600)
    at_most(world.panel.contrast, bright // 8)
    rig.keys("h")
    equal((world.panel.contrast, rig.screen().cursor), (bright, 1))


def test_it_sleeps_by_two_minutes_and_the_waking_press_does_nothing_else():
    rig = Rig()
    stack_shoes("10 10 6 7")
    rig.keys("s s")
    picture, bright = world.panel.picture(), world.panel.contrast
    for key in "hsHb":
        sleeps = world.light_sleeps
        rig.run(120_000)
        equal((world.panel.is_lit(), world.light_sleeps > sleeps), (False, True))
        rig.press(key, bounce_ms=8)
        rig.run(100)
        equal((world.panel.picture(), world.panel.contrast), (picture, bright))
        equal(rig.screen().round.actions, [])


def test_it_wakes_after_longer_than_the_tick_counter_lasts():
    rig = Rig()
    rig.run(120_000)
    world.now_us += 8 * 24 * 3600 * 1_000_000
    rig.keys("s s s")
    equal((rig.screen_name(), rig.shows_its_frame()), ("ClassicScreen", True))


def test_it_never_light_sleeps_with_a_host_attached():
    rig = Rig()
    world.usb_address = 7
    rig.run(125_000)
    equal((world.panel.is_lit(), world.light_sleeps), (False, 0))
    rig.keys("s")
    equal(rig.shows_its_frame(), True)


def test_a_stuck_button_does_not_keep_it_awake():
    rig = Rig(before_power_on=lambda: world.set_button(STAY, True))
    rig.run(120_000)
    equal(world.panel.is_lit(), False)
    world.set_button(STAY, False)
    rig.run(1000)
    equal(world.panel.is_lit(), False)


def tones_of_a_win(rig):
    stack_shoes("10 10 10 9")
    rig.keys("s s")
    world.press(STAY, 0, 40)
    tones = [0]
    for _ in range(2000):
        rig.run(1)
        if world.tone != tones[-1]:
            tones.append(world.tone)
    return tones


def test_a_win_plays_its_tune_and_falls_silent():
    equal(tones_of_a_win(Rig())[-4:], [784, 988, 1175, 0])


def test_muted_or_without_a_buzzer_the_game_is_silent_and_whole():
    rig = Rig()
    rig.choose("SETTINGS", "SOUND")
    rig.keys("b h")
    equal(tones_of_a_win(rig), [0])
    del rig
    rig = Rig(b"BUZZER = None")
    rig.session.settings.sound = 1
    equal((tones_of_a_win(rig), rig.session.player().wins), ([0], 2))


def test_the_self_test_beeps_even_when_muted():
    rig = Rig()
    rig.choose("SETTINGS", "SOUND", "SELF-TEST")
    rig.press("s")
    equal(world.tone, 523)


def test_before_1_24_the_game_does_not_rely_on_idle_returning():
    rig = Rig()
    world.idle_us = 10**9
    power.halt = power.halting((1, 23))
    stack_shoes("10 10 6 7")
    rig.press("s")
    rig.press("s")
    rig.run(1000)
    equal(rig.screen().labels[0], "HIT")


def test_a_press_that_raised_no_interrupt_still_wakes_it():
    rig = Rig()
    rig.run(120_000)
    world.after(100, lambda: world.pressed.add(STAY))
    rig.run(700)
    equal(rig.shows_its_frame(), True)
