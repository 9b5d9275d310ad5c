"""`blackjack play`, scripted and in a terminal."""

import os
import pty
import select
import signal
import subprocess
import termios
import time

import pytest
from PIL import Image

from blackjack_tools.simulator import pictures

from support import COMMAND, ROOT, hear_ctrl_c, refused, succeeds


def test_a_screenshot_of_the_title(tmp_path):
    succeeds("play", "--keys", "", "--screenshot", tmp_path / "s.png")
    assert (
        Image.open(tmp_path / "s.png").tobytes()
        == Image.open(ROOT / "host_tests/screens/title.png").tobytes()
    )


def test_a_seed_fixes_the_deal_and_piped_keys_play_the_same():
    scripted = succeeds("play", "--seed", "5", "--keys", "s s h")
    assert succeeds("play", "--seed", "5", stdin=b"\xef\xbb\xbfs,stay\r\nhit q s") == scripted
    assert succeeds("play", "--seed", "6", "--keys", "s s h") != scripted


def test_saves_are_kept_only_where_asked(tmp_path):
    env = {**os.environ, "XDG_DATA_HOME": str(tmp_path / "data")}
    dealt = succeeds(
        "play", "--seed", "1", "--keys", "h s s", "--save-dir", tmp_path / "mine", env=env
    )
    assert succeeds("play", "--keys", "s", "--save-dir", tmp_path / "mine", env=env) == dealt
    succeeds("play", "--keys", "h s s", env=env)
    assert not (tmp_path / "data").exists()


def test_bad_arguments(tmp_path):
    (tmp_path / "file").touch()
    assert "unknown key 'x'" in refused("play", "--keys", "s x")
    assert ".png" in refused("play", "--keys", "", "--screenshot", tmp_path / "s.picture")
    assert "No such file" in refused("play", "--keys", "", "--screenshot", tmp_path / "no/s.png")
    assert "file" in refused("play", "--keys", "", "--save-dir", tmp_path / "file")
    assert "isn't MicroPython" in refused(
        "play", "--keys", "", env={**os.environ, "MICROPYTHON": "true"}
    )


@pytest.mark.parametrize(
    ("room", "size"), [((78, 21), (64, 16)), ((78, 40), (64, 32)), ((130, 40), (128, 32))]
)
def test_the_picture_fits_the_terminal(room, size):
    lines = pictures.to_text(b"\xff" * 1024, *room)
    assert (len(lines[0]), len(lines)) == size
    assert set("".join(lines)) in ({"█"}, {"⣿"})


def read_until(terminal, condition):
    output, deadline = b"", time.monotonic() + 30
    while not condition(output):
        assert time.monotonic() < deadline, output[-500:]
        if select.select([terminal], [], [], 0.05)[0]:
            output += os.read(terminal, 1 << 16)
    return output


@pytest.mark.parametrize("ending", [b"q", signal.SIGINT, signal.SIGTERM])
def test_it_plays_in_a_terminal_and_always_restores_it(tmp_path, ending):
    terminal, device = pty.openpty()
    termios.tcsetwinsize(device, (24, 80))
    settings = termios.tcgetattr(device)
    env = {**os.environ, "TERM": "xterm", "XDG_DATA_HOME": str(tmp_path), "HOME": str(tmp_path)}
    process = subprocess.Popen(
        [*COMMAND, "play"],
        stdin=device,
        stdout=device,
        stderr=device,
        env=env,
        preexec_fn=hear_ctrl_c,
    )
    try:
        read_until(terminal, lambda output: "⣿".encode() in output)
        os.write(terminal, b"\x1b[D\x1b[C")
        read_until(terminal, lambda _: any(tmp_path.rglob("settings.b")))
        if isinstance(ending, bytes):
            os.write(terminal, ending)
        else:
            process.send_signal(ending)
        output = read_until(terminal, lambda output: b"\x1b[?1049l" in output)
        assert process.wait(10) == (0 if ending == b"q" else 128 + ending)
    finally:
        process.kill()
    assert b"\x1b[?25h" in output
    assert termios.tcgetattr(device) == settings
