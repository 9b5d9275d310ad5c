"""The real `flash` and `doctor`, and the REPL, over the emulated Pico's USB serial."""

import re

import pytest
from PIL import Image

from blackjack_tools import folders
from blackjack_tools.simulator import pictures
from blackjack_tools.simulator.standin.panel import Panel

from . import journeys, player, saves
from .pico import mounted
from .player import shows_title
from .serial_port import SerialPort
from support import ROOT

pytestmark = pytest.mark.emulator
HIT, STAY = 14, 15


def shows(pico, name):
    recorded = Image.open(ROOT / "host_tests" / "screens" / f"{name}.png")
    return pictures.to_image(pico.panel.picture()).tobytes() == recorded.tobytes()


def plugged_in(firmware, files, **wiring):
    pico = player.pico_with(firmware, files, **wiring)
    port = SerialPort(pico)
    pico.run(1200)
    return pico, port


def test_flash(firmware):
    own = {"main.py": b"import time\nwhile True: time.sleep(1)\n"}
    saved = saves.seasoned("10 10 6 9")
    pico, port = plugged_in(firmware, own | saved)
    status, output = port.blackjack("flash")
    assert (status, "on Raspberry Pi Pico with RP2040" in output) == (0, True), output
    pico.run_until(lambda: shows_title(pico), 1500, 50)
    volume = mounted(pico.flash())
    for name, data in (saved | {"main.py.bak": own["main.py"]}).items():
        assert volume.open(name, "rb").read() == data


def doctor_obeyed(pico, port):
    """Each press waits for the Pico to be asked to watch, however slow this computer is."""
    to_press = [pin for pin in pico.board.buttons if pin is not None]
    typed, send = bytearray(), port.type

    def watch(data):
        send(data)
        typed.extend(data)
        if re.search(rb"print\(wait_for_press.*\x04", typed, re.DOTALL):
            typed.clear()
            pin = to_press.pop(0)
            pico.after(150, lambda: pico.press(pin, 80, 5))

    port.type = watch
    return port.blackjack("doctor")


def test_a_command_gets_through_to_a_pico_that_loses_the_first_ctrl_c(firmware, tmp_path):
    waiting = "while True: time.sleep(1)"
    deaf = f"import time\ntry:\n {waiting}\nexcept KeyboardInterrupt:\n {waiting}\n"
    _, port = plugged_in(firmware, {"main.py": deaf.encode()})
    assert "no saves in the Pico" in port.blackjack("backup", tmp_path / "pico.zip")[1]


def test_doctor_passes_a_good_handheld(firmware):
    pico, port = plugged_in(firmware, player.game_files(), panel=Panel("sh1106", 0x3D))
    status, output = doctor_obeyed(pico, port)
    assert status == 0, output
    assert "SH1106 panel at 0x3D" in output
    assert output.count("works") == 2
    pico.run_until(lambda: shows_title(pico), 2500, 50)


@pytest.mark.parametrize("preset", ["gfx_pack", "macropad", "featherwing"])
def test_doctor_tries_every_button_of_a_kit(firmware, preset):
    pico, port = plugged_in(firmware, player.game_files(preset))
    status, output = doctor_obeyed(pico, port)
    assert status == 0, output
    assert f"{pico.board.panel.upper()} panel" in output
    assert output.count("works") == sum(pin is not None for pin in pico.board.buttons)
    pico.run_until(lambda: shows_title(pico), 2500, 50)


def test_edited_sources_run_in_place_of_the_games(firmware):
    """The Pico must compile them itself, on what is left of its stack and its heap."""
    edits = {
        f"lib/blackjack/{path}": (folders.LIBRARY / path).read_bytes()
        + f"open('ran{number}', 'w').close()".encode()
        for number, path in enumerate(("core/round.py", "ui/table/felt.py", "apps/table/asking.py"))
    }
    game = player.start(firmware, player.game_files() | saves.seasoned("10 10 6 9") | edits)
    journeys.play_round(game)
    assert {"ran0", "ran1", "ran2"} <= set(mounted(game.pico.flash()).listdir("/"))


def test_an_edit_that_breaks_the_fault_screen_is_still_named(firmware):
    edit = {"lib/blackjack/ui/font.py": b"# Mine.\ndef ("}
    pico, port = plugged_in(firmware, player.game_files() | edit)
    pico.run_until(lambda: port.received.count(b'font.py", line 2') == 2, 1000, 50)
    pico.run(300)
    assert pico.panel.is_lit()
    assert not shows_title(pico)


@pytest.mark.parametrize(
    ("swapped", "finding"), [(True, "SDA and SCL are swapped"), (False, "no panel on SDA GP4")]
)
def test_doctor_names_the_faults(firmware, swapped, finding):
    pico, port = plugged_in(firmware, {}, i2c="swapped")
    pico.panel.plugged_in = swapped
    pico.set_button(STAY, True)
    status, output = port.blackjack("doctor")
    assert status == 1, output
    assert f"FAULT {finding}" in output
    assert "FAULT STAY on GP15 is down by itself" in output


def test_ctrl_c_reaches_the_repl_where_the_console_plays(firmware):
    pico, port = plugged_in(firmware, player.game_files())
    pico.jump(120_000)
    pico.run(700)
    assert not pico.panel.is_lit()
    port.type(b"\x03")
    pico.run_until(lambda: port.received.endswith(b">>> "), 500)
    port.type(b"from blackjack_archive import Archive\r")
    port.type(b"with Archive(): from blackjack import console\r\r")
    port.type(b"console.party()\r1234\ry\r2\ry\rn\ry\ry\rn\r")
    pico.run_until(lambda: b"Player 2 wins, with 18 points." in port.received, 1000)


def test_both_buttons_at_power_on_give_the_repl(firmware):
    pico = player.pico_with(firmware, player.game_files())
    port = SerialPort(pico)
    pico.set_button(HIT, True)
    pico.set_button(STAY, True)
    pico.run(500)
    assert shows(pico, "fault_skipped")
    port.type(b"6 * 7\r")
    pico.run_until(lambda: b"42" in port.received, 200)
    pico.jump(121_000)
    pico.run_until(lambda: not pico.panel.is_lit(), 200)


def test_a_bad_board_file_is_named_at_boot(firmware):
    files = player.game_files()
    files["board.py"] = b"\xef\xbb\xbf" + files["board.py"].replace(b"16", b"15").replace(
        b"\n", b"\r\n"
    )
    pico, port = plugged_in(firmware, files)
    assert player.shows_heading_of(pico, "fault_board_file")
    assert b"line 7: BUZZER = 15 is a pin already in use" in port.received


def test_stats_reads_a_picos_saves_and_changes_none(firmware):
    saved = saves.seasoned("10 10 6 9")
    pico, port = plugged_in(firmware, player.game_files() | saved)
    status, output = port.blackjack("stats")
    assert (status, output.count("8,888,888 chips")) == (0, 5), output
    assert "Open round: 10 6" in output
    pico.run_until(lambda: shows_title(pico), 1500, 50)
    volume = mounted(pico.flash())
    assert {f"saves/{name}" for name in volume.listdir("saves")} == set(saved)
    for name, data in saved.items():
        assert volume.open(name, "rb").read() == data
