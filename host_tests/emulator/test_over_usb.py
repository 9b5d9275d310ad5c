"""The real `flash` and `doctor`, and the REPL, over the emulated Pico's USB serial."""

import pytest

from blackjack_tools.simulator.standin.panel import Panel

from . import player
from .pico import HIT, STAY, Pico, mounted
from .serial_port import SerialPort
from .test_on_pico import shows

pytestmark = pytest.mark.emulator


def plugged_in(firmware, files, panel=None):
    pico = Pico(player.flash_with(firmware, files), panel)
    port = SerialPort(pico)
    pico.run(600)
    return pico, port


def test_flash(firmware):
    own = {"main.py": b"import time\nwhile True: time.sleep(1)\n"}
    saves = player.saves_with_round("10 10 6 9")
    pico, port = plugged_in(firmware, own | saves)
    status, output = port.blackjack("flash")
    assert (status, "on Raspberry Pi Pico with RP2040" in output) == (0, True), output
    pico.run_until(lambda: shows(pico, "title_resume"), 1500, 50)
    volume = mounted(pico.flash())
    for name, data in (saves | {"main.py.bak": own["main.py"]}).items():
        assert volume.open(name, "rb").read() == data


def test_doctor_passes_a_good_handheld(firmware):
    pico, port = plugged_in(firmware, player.game_files(), Panel("sh1106", 0x3D))

    def obey(text):
        for name, pin in (("HIT", HIT), ("STAY", STAY)):
            if f"Press {name}" in text:
                pico.after(150, lambda pin=pin: pico.press(pin, 80, 5))

    status, output = port.blackjack("doctor", on_line=obey)
    assert status == 0, output
    assert "SH1106 panel at 0x3D" in output
    assert output.count("works") == 2
    pico.run(800)
    assert shows(pico, "title")


def wire_swapped_panel(pico):
    """Just enough of a panel, with SCL on GP4 and SDA on GP5, to acknowledge its address."""
    clock, data = pico.chip.gpio[4], pico.chip.gpio[5]
    bits = []

    def on_data(level, _):
        if level == 0 and clock.value != 0:
            bits.clear()

    def on_clock(level, before):
        if before == 0:
            bits.append(int(data.value != 0))
        elif level == 0 and len(bits) % 9 == 8 and bits[:7] == [0, 1, 1, 1, 1, 0, 0]:
            data.set_input_value(False)
        elif level == 0:
            data.release_input()

    data.add_listener(on_data)
    clock.add_listener(on_clock)


@pytest.mark.parametrize(
    ("swapped", "finding"), [(True, "SDA and SCL are swapped"), (False, "no panel on SDA GP4")]
)
def test_doctor_names_the_faults(firmware, swapped, finding):
    pico, port = plugged_in(firmware, {})
    pico.panel.plugged_in = False
    if swapped:
        wire_swapped_panel(pico)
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
    pico = Pico(player.flash_with(firmware, player.game_files()))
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
    assert shows(pico, "fault_board_file")
    assert b"STAY and BUZZER both use GP15" in port.received
