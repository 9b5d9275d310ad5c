"""The built game on an emulated Pico: GPIO pins in, the panel's wires out."""

import pytest

from blackjack.core.challenge import ROUNDS
from blackjack_tools.analysis.notation import parse_cards
from blackjack_tools.install import boards
from blackjack_tools.simulator.standin.panel import Panel

import guide
from . import builds, journeys, on_unix, player, saves
from .builds import SMALLEST_HEAP
from .journeys import play_round
from .pico import Pico, filesystem_of, mounted, programmed
from .player import shows_title
from support import rows, succeeds

pytestmark = pytest.mark.emulator
LEAST_SPARE_STACK = 1500


def start(firmware, files=None, preset=None, settings=b"", **wiring):
    return player.start(firmware, player.game_files(preset, settings) | (files or {}), **wiring)


def moves_the_cursor(game, press):
    """How many entries of the title menu `press` moves on by: 0, 1, or None for more."""
    before = game.chosen
    press()
    game.pico.run(250)
    game.settle()
    if game.chosen == before:
        return 0
    game.keys("H")
    return 1 if game.chosen == before else None


def test_the_image_boots_into_the_game_over_another_filesystem(every_stock, tmp_path):
    succeeds("build", "--firmware", every_stock, "-o", tmp_path / "game.uf2")
    other = {"main.py": b"print('other')", "boot.py": b"while 1: pass"}
    flash = builds.flash_with(every_stock, other)
    volume = mounted(flash)
    for number in range(300):
        with volume.open(f"log{number % 30}", "wb") as file:
            file.write(bytes(number * 11))
    flash[filesystem_of(flash)] = volume.context.buffer
    pico = Pico(programmed((tmp_path / "game.uf2").read_bytes(), flash), player.board_of({}))
    pico.run_until(lambda: shows_title(pico), 1000, 50)


def plays_the_three_games_with_bouncing_buttons(game):
    game.hurry()
    for name in ("Classic", "Casino"):
        game.choose(name)
        play_round(game, bounce_ms=20)
        assert game.shows_its_frame()
        journeys.back_to_title(game)
    played = saves.profile_on(game.pico).player()
    assert played.overall.rounds() > played.casino.rounds() > 0
    journeys.play_party(game, bounce_ms=20)
    assert " win" in game.text


def test_the_stock_build_plays(every_stock):
    plays_the_three_games_with_bouncing_buttons(start(every_stock))


@pytest.mark.parametrize("preset", boards.presets())
def test_every_preset_shows_the_title_the_right_way_up_and_obeys_its_buttons(firmware, preset):
    game = start(firmware, saves.seasoned(), preset)
    assert game.pico.first_picture == player.title_picture(firmware)
    assert shows_title(game.pico)
    before = game.chosen
    game.keys("h")
    assert game.chosen != before
    game.keys("s")
    assert (game.shows_its_frame(), shows_title(game.pico)) == (True, False)


@pytest.mark.parametrize("preset", ["waveshare_oled_13", "breadboard_spi"])
def test_the_pin_that_spi_takes_for_miso_is_taken_back(every_stock, preset):
    """It is the first kit's DC, and the second one's buzzer."""
    game = start(every_stock, preset=preset)
    buzzer = []
    game.pico.watch(16, buzzer.append)
    game.choose("Classic")
    assert game.shows_its_frame()
    assert game.pico.board.buzzer is None or buzzer.count(1) > 10


@pytest.mark.parametrize(
    ("controller", "address", "i2c"),
    [
        ("sh1106", 0x3C, "straight"),
        ("sh1107", 0x3D, "straight"),
        ("ssd1306", 0x3D, "soft"),
        ("sh1106", 0x3C, "swapped"),
    ],
)
def test_another_panel_or_crossed_wires_need_no_setting(firmware, controller, address, i2c):
    panel = Panel(controller, address)
    if controller == "sh1106":
        panel.ids = [6]
    game = start(firmware, panel=panel, i2c=i2c)
    assert shows_title(game.pico)
    game.keys("s")
    assert game.shows_its_frame()


def test_deals_differ_at_each_power_on(firmware):
    deals = []
    for seed in (1, 2):
        game = start(firmware, saves.seasoned(), seed=seed)
        game.choose("Classic")
        game.go_on_until("HIT")
        deals.append(game.cards)
    assert deals[0] != deals[1]


def test_a_round_resumes_after_a_power_cut(firmware):
    game = start(firmware, saves.seasoned("8 6 8 10 3 K 9 10"))
    game.choose("Casino")
    game.use("SPLIT")
    before = game.cards
    game.pico.press(game.pico.board.hit, 700)
    game.pico.run(500)
    game = player.Player(Pico(game.pico.flash(), game.pico.board, seed=2))
    game.choose("Casino")
    assert game.cards == before
    game.use("DOUBLE", "STAY")
    assert saves.profile_on(game.pico).player().chips == saves.CHIPS + 3 * saves.BET


def test_noise_does_nothing_and_a_short_or_bouncing_tap_counts_once(firmware):
    game = start(firmware)
    pico = game.pico
    for length_ms, bounce_ms, taps in ((0.1, 0, 0), (2.9, 0, 0), (25, 0, 1), (90, 30, 1)):

        def press(length_ms=length_ms, bounce_ms=bounce_ms):
            pico.press(pico.board.hit, length_ms, bounce_ms)

        assert moves_the_cursor(game, press) == taps


def test_a_button_works_after_micropython_removes_its_handler(firmware):
    breaks = b"""
from machine import Pin
Pin(1, Pin.IN, Pin.PULL_UP).irq(lambda _: Pin(14).irq(lambda _: 1 // 0, hard=True), Pin.IRQ_FALLING)
"""
    game = start(firmware, {"boot.py": breaks})
    game.pico.press(1)
    game.pico.run(100)
    assert moves_the_cursor(game, lambda: game.pico.press(14, 25)) == 1


def test_a_spike_that_a_flash_erase_stretches_is_no_press(firmware):
    """Its first edge is seen. A first run finds when the erase begins, as every run is the same."""
    game = start(firmware)
    tap = game.pico.now()
    game.keys("s")
    erases = [time - tap for time in game.pico.erases if time > tap]
    expected = game.text, game.chosen
    game = start(firmware)
    game.pico.after(erases[0] - 2, lambda: game.pico.press(game.pico.board.stay, 2.5))
    game.keys("s")
    assert (game.text, game.chosen) == expected


def test_a_late_panel_and_then_a_reset_one(firmware):
    pico = player.pico_with(firmware, player.game_files())
    pico.panel.plugged_in = False
    led = []
    pico.watch(25, led.append)
    pico.run(2500)
    assert {0, 1} <= set(led)
    pico.panel.plugged_in = True
    pico.run_until(lambda: shows_title(pico), 1000, 50)
    pico.panel.reset()
    pico.run_until(lambda: shows_title(pico), 2000, 50)


def test_an_spi_panel_that_resets_is_set_up_again(firmware):
    game = start(firmware, preset="waveshare_oled_13")
    game.pico.panel.reset()
    game.pico.run_until(game.shows_its_frame, 2000, 50)


def test_on_a_battery_it_sleeps_between_presses_and_loses_none(every_stock):
    game = start(every_stock, settings=b"BATTERY = True\n")
    pico = game.pico
    pico.run(2000)
    awake = pico.awake_ms()
    pico.run(3000)
    assert (pico.awake_ms() - awake < 30, pico.panel.is_lit()) == (True, True)
    assert moves_the_cursor(game, lambda: pico.press(pico.board.hit, 25)) == 1


def test_a_press_wakes_it_from_light_sleep_and_does_nothing_else(firmware):
    game = start(firmware)
    pico = game.pico
    pico.jump(120_000)
    pico.run(1200)
    assert not pico.panel.is_lit()
    assert moves_the_cursor(game, lambda: pico.press(pico.board.hit, 30, 10)) == 0
    assert game.shows_its_frame()


def test_flip_screen_holds_from_the_first_pixel(firmware):
    game = start(firmware)
    game.choose("Settings", "Flip")
    pico = Pico(game.pico.flash(), game.pico.board)
    pico.panel.upside_down = True
    pico.run_until(lambda: pico.first_picture, 500)
    assert pico.first_picture == player.title_picture(firmware)


def plays_everything(game):
    """In one power-on. The probe fails the test if the game reports an error, as of memory.

    Each app adds names to MicroPython's pool, which must then grow on a broken-up heap.
    """
    game.hurry()
    heaps = {app: game.live_heap() for app in journeys.play_everything(game)}
    assert saves.profile_on(game.pico).player().chips != saves.CHIPS
    spare = game.spare_stack()
    print(f"spare C stack: {spare}, heap after each app: {heaps}")
    assert spare >= LEAST_SPARE_STACK


def test_every_app_plays_in_one_power_on(every_firmware):
    plays_everything(start(every_firmware, saves.everything()))


def test_every_app_plays_on_the_smallest_heap(firmware):
    plays_everything(start(firmware, saves.everything() | SMALLEST_HEAP))


def test_the_game_from_the_guide_plays_on_a_pico_w(pico_w, tmp_path, monkeypatch):
    guide.build_from("A board", tmp_path, monkeypatch)
    game = start(pico_w, saves.everything())
    game.choose("Hi or Lo")
    guide.guess_higher(game, 12)
    game.use("LEAVE")
    game.choose("Casino")
    play_round(game)


def test_the_unix_ports_estimate_of_the_heap_is_within_two_percent(firmware):
    with on_unix.start(saves.full_table()) as estimated:
        game = start(firmware, saves.full_table())
        for each in (estimated, game):
            each.choose("Casino")
            journeys.open_from_table_menu(each, "Odds")
        assert estimated.heaps[-1] == pytest.approx(game.live_heap(), rel=0.02)


def test_a_challenge_has_the_pinned_deals(firmware):
    """A Pico's integers are narrower than any other host's."""
    deals = [row for row in rows("challenge_deals.csv") if row["number"] == "9999"]
    game = start(firmware)
    game.hurry()
    journeys.start_a_challenge(game, 9999)
    assert len(deals) == ROUNDS
    for deal in deals:
        first, upcard, second, hidden, *more = parse_cards(deal["cards"])
        assert f"ROUND {deal['round']}/" in game.text
        assert {first, upcard, second} <= set(game.cards)
        game.go_on_until("DEAL", "SCORE")
        *dealers, _, _ = game.cards
        assert dealers == [upcard, hidden, *more][: max(2, len(dealers))]
        game.keys("s")


def test_an_app_that_fills_a_pico_ws_memory_is_named_on_the_panel(firmware):
    hoarder = b"hoard = None\nwhile True:\n    hoard = hoard, bytearray(200)\n"
    files = player.game_files() | SMALLEST_HEAP | {"lib/blackjack/apps/classic.py": hoarder}
    pico = player.pico_with(firmware, files)
    pico.run_until(lambda: player.shows_heading_of(pico, "fault_error"), 8000, 200)


@pytest.mark.parametrize("is_missing", [True, False], ids=["missing", "cut short"])
def test_a_bad_archive_flashes_the_led_five_times(firmware, is_missing):
    files = player.game_files()
    archive = files.pop("blackjack.bin")
    if not is_missing:
        files["blackjack.bin"] = archive[:-1]
    pico = player.pico_with(firmware, files)
    led = []
    pico.watch(25, led.append)
    pico.run(2900)
    assert led.count(1) == 5
