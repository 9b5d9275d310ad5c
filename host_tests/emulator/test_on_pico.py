"""The built game on stock MicroPython: GPIO pins in, I2C bytes out."""

import pytest
from PIL import Image

from blackjack.saves import codec
from blackjack_tools.simulator import pictures
from blackjack_tools.simulator.standin.panel import Panel

from . import player
from .pico import FILESYSTEM, HIT, Pico, mounted, programmed, stock_images
from support import ROOT, succeeds

pytestmark = pytest.mark.emulator


def shows(pico, name):
    recorded = Image.open(ROOT / "host_tests" / "screens" / f"{name}.png")
    return pictures.to_image(pico.panel.picture()).tobytes() == recorded.tobytes()


def saved_player(pico):
    volume = mounted(pico.flash())
    names = [name for name in volume.listdir("saves") if name.startswith("player1")]
    copies = [volume.open(f"saves/{name}", "rb").read() for name in names]
    return codec.decode_player(max(copies, key=lambda data: data[6:2:-1])[7:-4])


@pytest.fixture
def new_device(firmware):
    return player.flash_with(firmware, player.game_files())


@pytest.mark.parametrize("stock", stock_images() or [None], ids=lambda path: path and path.stem)
@pytest.mark.parametrize("used", [False, True], ids=["blank", "over another filesystem"])
def test_the_image_boots_into_the_game(firmware, stock, used, tmp_path):
    succeeds("build", "--firmware", stock, "-o", tmp_path / "game.uf2")
    flash = None
    if used:
        flash = player.flash_with(
            stock, {"main.py": b"print('other')", "boot.py": b"while 1: pass"}
        )
        volume = mounted(flash)
        for number in range(300):
            with volume.open(f"log{number % 30}", "wb") as file:
                file.write(bytes(number * 11))
        flash[FILESYSTEM] = volume.context.buffer
    pico = player.boot(programmed((tmp_path / "game.uf2").read_bytes(), flash))
    assert shows(pico, "title")
    player.play(pico, "s", still_ms=200)
    assert shows(pico, "classic_players")
    assert saved_player(pico).chips == 1000


def test_a_round_of_party_with_bouncing_buttons(firmware, tmp_path):
    succeeds("build", "--folder", tmp_path)
    pico = player.boot(
        player.flash_with(firmware, {p.name: p.read_bytes() for p in tmp_path.iterdir()})
    )
    player.play(pico, "h h s  h s  hs hhs hhhs hhhhs", bounce_ms=10, still_ms=120)
    player.play(pico, "s  h s h h s", bounce_ms=10)
    # Suits are random, so compare all but the cards: the headline, then the totals.
    seen = pictures.to_image(pico.panel.picture())
    recorded = Image.open(ROOT / "host_tests" / "screens" / "party_result.png")
    for box in ((0, 0, 528, 72), (360, 72, 528, 272)):
        assert seen.crop(box).tobytes() == recorded.crop(box).tobytes()


def test_rounds_of_classic_with_bouncing_buttons_differ_at_each_power_on(new_device):
    results = set()
    for seed in (1, 2):
        pico = player.boot(new_device, seed=seed)
        player.play(pico, "s s", bounce_ms=10)
        while not saved_player(pico).rounds():
            player.play(pico, "hs"[seed - 1], bounce_ms=10)
        assert saved_player(pico).rounds() == 1
        results.add(pico.panel.picture())
    assert len(results) == 2


def test_a_round_resumes_after_a_power_cut(firmware):
    saves = player.saves_with_round("8 6 8 10 3 K 9 10")
    pico = player.boot(player.flash_with(firmware, player.game_files() | saves))
    player.play(pico, "s S")
    before = pico.panel.picture()
    player.press(pico, "H")
    pico = player.boot(pico.flash(), seed=2)
    player.play(pico, "s")
    assert pico.panel.picture() == before
    player.play(pico, "H s")
    assert saved_player(pico).chips == 8_888_888 + 1500


def test_a_tap_inside_a_flash_erase_is_not_lost(new_device):
    pico = player.boot(new_device)

    def tap_with_interrupts_off():
        pico.on_erase = None
        pico.after(5, lambda: pico.press(HIT, 30, 3))

    # The first save makes its folder, which erases.
    pico.on_erase = tap_with_interrupts_off
    player.play(pico, "s", still_ms=400)
    assert pico.on_erase is None
    assert not shows(pico, "classic_players")
    player.play(pico, "H", still_ms=200)
    assert shows(pico, "classic_players")


@pytest.mark.parametrize(("controller", "address"), [("sh1106", 0x3C), ("ssd1306", 0x3D)])
def test_another_panel_shows_the_same(new_device, controller, address):
    pico = player.boot(new_device, Panel(controller, address))
    assert shows(pico, "title")
    player.play(pico, "s", still_ms=200)
    assert shows(pico, "classic_players")


def test_a_late_panel_and_then_a_reset_one(new_device):
    pico = Pico(new_device)
    pico.panel.plugged_in = False
    led = []
    pico.chip.gpio[25].add_listener(lambda level, _: led.append(level))
    pico.run(2500)
    assert {0, 1} <= set(led)
    pico.panel.plugged_in = True
    pico.run_until(lambda: shows(pico, "title"), 1000, 50)
    pico.panel.reset()
    pico.run_until(lambda: shows(pico, "title"), 2000, 50)


def test_a_press_wakes_it_from_light_sleep_and_does_nothing_else(new_device):
    pico = player.boot(new_device)
    pico.jump(120_000)
    pico.run(1200)
    assert not pico.panel.is_lit()
    pico.press(HIT, 30, 10)
    pico.run(150)
    assert shows(pico, "title")


def test_every_part_loads_with_no_more_heap_than_a_pico_w_has(firmware):
    ballast = {"boot.py": b"ballast = bytearray(70_000)"}
    saves = player.saves_with_round("2 2 2 5", coach="chart", show_count="shown")
    pico = player.boot(player.flash_with(firmware, player.game_files() | saves | ballast))
    # Twice round the title menu, then into the odds, out again, and on to the result.
    player.play(pico, "h" * 12, still_ms=150)
    player.play(pico, "s b H H s s s s", still_ms=600)
    assert saved_player(pico).scores["table"] == (1, 0)
    assert not saved_player(pico).in_round()
