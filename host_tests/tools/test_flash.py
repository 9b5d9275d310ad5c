"""`flash` through the real mpremote, to the unix port's REPL across a pair of terminals."""

import contextlib
import errno
import os
import pty
import re
import select
import subprocess
import threading
import tty
from types import SimpleNamespace

import pytest
import serial

from blackjack_tools.backup import on_pico
from blackjack_tools.errors import UserError
from blackjack_tools.install import boards, bootsel, bundle, connection
from blackjack_tools.install import flash as flashing
from blackjack_tools.install.remote import Remote
from blackjack_tools.simulator import unix_port

from support import blackjack, refused, succeeds

# Each of these is run before the REPL starts, and makes the unix port pass for some Pico.
A_PICO = "import os, sys; sys.modules['rp2'] = sys"
OLD_MICROPYTHON = f"""{A_PICO}
class Old:
    platform = 'linux'
    class implementation:
        version = (1, 22, 2)
sys.modules['sys'] = Old
"""
NO_ROOM = f"""{A_PICO}
class Full:
    __getattr__ = lambda self, name, os=os: getattr(os, name)
    statvfs = lambda self, path: (4096, 4096, 212, 0)
sys.modules['os'] = Full()
"""
BAD_WRITES = f"""{A_PICO}
import binascii
class Noisy:
    __getattr__ = lambda self, name, real=binascii: getattr(real, name)
    a2b_base64 = lambda self, text, real=binascii: b'?' + real.a2b_base64(text)[1:]
sys.modules['binascii'] = Noisy()
"""


@contextlib.contextmanager
def board(flash, unplug_after=None, setup=A_PICO):
    """Yields a port name. The cable can be pulled after so many bytes."""
    (host, port), (wire, console) = pty.openpty(), pty.openpty()
    tty.setraw(port)
    tty.setraw(console)
    command = [unix_port.find(), "-i", "-c", setup]
    process = subprocess.Popen(command, stdin=console, stdout=console, stderr=console, cwd=flash)
    done = threading.Event()

    def carry():
        carried = 0
        while not done.is_set() and (unplug_after is None or carried < unplug_after):
            for end in select.select([host, wire], [], [], 0.02)[0]:
                carried += os.write(wire if end == host else host, os.read(end, 256))
        os.close(host)

    cable = threading.Thread(target=carry)
    cable.start()
    try:
        yield os.ttyname(port)
    finally:
        done.set()
        cable.join()
        process.kill()
        process.wait()
        for end in (port, wire, console):
            os.close(end)


def flash(folder, *arguments):
    with board(folder) as port:
        return succeeds("flash", "--port", port, *arguments)


def contents(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_it_installs_and_keeps_the_users_own_files(tmp_path):
    own = {
        "main.py": b"print('mine')",
        "main.py.bak": b"older",
        "board.py": b"import sys\nsys.exit()",
        "saves/player1.a": b"chips",
    }
    bundle.write_folder(own, tmp_path)
    output = flash(tmp_path)
    assert "MicroPython 1." in output
    assert "Kept the Pico's own main.py as main.py.bak2" in output
    kept = {"main.py.bak2": own["main.py"], "board.py.bak": own["board.py"]}
    assert contents(tmp_path) == own | kept | bundle.device_files(boards.load(None))


def test_an_update_keeps_the_wiring_and_copies_only_what_changed(tmp_path):
    flash(tmp_path, "--board", "mintypico")
    installed = contents(tmp_path)
    (tmp_path / bundle.ARCHIVE).write_bytes(b"an older release")
    assert "Keeping the wiring" in flash(tmp_path)
    assert contents(tmp_path) == installed
    assert "Copying" not in flash(tmp_path)


@pytest.mark.parametrize("unplug_after", [2500, 100_000])
def test_an_interrupted_flash_breaks_nothing_and_is_fixed_by_another(tmp_path, unplug_after):
    (tmp_path / "main.py").write_text("print('mine')")
    with board(tmp_path, unplug_after) as port:
        assert "run this again" in refused("flash", "--port", port)
    assert (tmp_path / "main.py").read_text() == "print('mine')"
    flash(tmp_path)
    assert contents(tmp_path) == bundle.device_files(boards.load(None)) | {
        "main.py.bak": b"print('mine')"
    }


def test_doctor_names_a_bad_install_and_a_bad_board_file(tmp_path):
    bundle.write_folder(
        {"board.py": boards.load(None) + b"BUZER = 3", bundle.ARCHIVE: b"?"}, tmp_path
    )
    with board(tmp_path) as port:
        result = blackjack("doctor", "--port", port)
    assert result.returncode == 1
    assert "FAULT blackjack.bin is missing, damaged" in result.stdout
    assert "BUZER is not a setting" in result.stdout


def test_edited_sources_are_listed_and_kept(tmp_path):
    edits = {"lib/blackjack/apps/it's.py": b"1", "lib/hal/led.py": b"2"}
    others = {"lib/ssd1306.py": b"3", "lib/hal/notes.txt": b"4"}
    installed = bundle.device_files(boards.load(None)) | edits | others
    bundle.write_folder(installed, tmp_path)
    for command in (["flash", "--yes"], ["doctor"]):
        with board(tmp_path) as port:
            result = blackjack(*command, "--port", port)
        assert re.findall(r"(lib/\S+) runs in place of the game's own", result.stdout) == [*edits]
        assert ("--yes has no effect" in result.stderr) == ("--yes" in command)
    assert contents(tmp_path) == installed


def test_a_busy_port(tmp_path):
    with board(tmp_path) as port, serial.Serial(port, exclusive=True):
        assert "is busy: close Thonny" in refused("flash", "--port", port)


def test_a_missing_port(tmp_path):
    assert "there is no port" in refused("flash", "--port", tmp_path / "ttyACM9")


def test_no_permission(monkeypatch):
    def denied(port, **options):
        raise serial.SerialException(errno.EACCES, "could not open port")

    monkeypatch.setattr(serial, "serial_for_url", denied)
    with pytest.raises(UserError, match="no permission.*dialout"), connection.connect("ttyACM0"):
        pass


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ("", "this board isn't a Pico"),
        (OLD_MICROPYTHON, "MicroPython 1.22.2, and the game needs 1.23"),
        (NO_ROOM, "flash is full"),
        (BAD_WRITES, "doesn't read back"),
    ],
    ids=["not a Pico", "old", "full", "bad writes"],
)
def test_a_board_that_wont_do_is_told_why_and_nothing_is_replaced(tmp_path, setup, cause):
    before = bundle.device_files(boards.load(None)) | {"main.py": b"print('mine')"}
    bundle.write_folder(before, tmp_path)
    with board(tmp_path, setup=setup) as port, pytest.raises(UserError, match=cause):
        flashing.flash(port, None)
    assert contents(tmp_path) == before


def test_a_pico_keeps_only_the_last_saves_that_were_replaced(tmp_path):
    """Each takes room that the next update needs."""
    folders = ("saves", "saves.bak", "saves.bak2", "saves.bak-mine")
    bundle.write_folder({f"{name}/player1.a": name.encode() for name in folders}, tmp_path)
    with board(tmp_path) as port, connection.connect(port) as device:
        Remote(device).send("restore", {"player2.a": b"new"})
    assert contents(tmp_path) == {
        "saves/player2.a": b"new",
        "saves.bak/player1.a": b"saves",
        "saves.bak-mine/player1.a": b"saves.bak-mine",
    }


@pytest.mark.parametrize(
    ("folders", "in_use"),
    [
        (["saves.part"], None),
        (["saves", "saves.part", "saves.bak"], "saves"),
        (["saves.part", "saves.bak"], "saves.part"),
        (["saves.bak", "saves.bak2"], "saves.bak2"),
    ],
)
def test_after_a_cut_restore_a_backup_has_the_saves_that_the_game_uses(tmp_path, folders, in_use):
    bundle.write_folder({f"{name}/player1.a": name.encode() for name in folders}, tmp_path)
    with board(tmp_path) as port:
        assert on_pico.read(port) == ({"player1.a": in_use.encode()} if in_use else {})


@pytest.fixture
def usb(monkeypatch, tmp_path):
    """The serial ports that are plugged in. Drives and Linux's USB devices are in tmp_path."""
    ports = [
        SimpleNamespace(device="modem", vid=0x1234, pid=5),
        SimpleNamespace(device="probe", vid=0x2E8A, pid=0x0C),
    ]
    monkeypatch.setattr(connection.list_ports, "comports", lambda: ports)
    monkeypatch.setattr(bootsel, "MOUNT_POINTS", [str(tmp_path / "*")])
    monkeypatch.setattr(bootsel, "USB_DEVICES", str(tmp_path / "uevent"))
    return ports


def test_finding_the_board(usb):
    with pytest.raises(UserError, match="no board found"):
        connection.find(None)
    usb.append(SimpleNamespace(device="ttyACM0", vid=0x2E8A, pid=5))
    assert connection.find(None) == "ttyACM0"
    usb.append(SimpleNamespace(device="ttyACM1", vid=0x239A, pid=0x80F2))
    with pytest.raises(UserError, match=r"several boards found \(ttyACM0, ttyACM1\)"):
        connection.find(None)


def test_finding_a_pico_in_bootsel_mode(usb, tmp_path):
    (tmp_path / "uevent").write_text("PRODUCT=2e8a/3/100\n")
    with pytest.raises(UserError, match="isn't mounted"):
        connection.find(None)
    bundle.write_folder({"RPI-RP2/INFO_UF2.TXT": b"Board-ID: RPI-RP2\n"}, tmp_path)
    assert connection.find(None) == tmp_path / "RPI-RP2"
