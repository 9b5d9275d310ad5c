"""`blackjack play`, scripted and in a terminal."""

import contextlib
import json
import os
import pty
import re
import select
import signal
import subprocess
import termios
import time

import pytest
from PIL import Image

from blackjack.board_file import parse
from blackjack_tools.errors import UserError
from blackjack_tools.install import boards
from blackjack_tools.simulator import keys, pictures, process

from support import COMMAND, ROOT, blackjack, hear_ctrl_c, refused, succeeds

BREADBOARD = boards.load(None)
ENTERS_SCREEN, LEAVES_SCREEN, SHOWS_CURSOR = b"\x1b[?1049h", b"\x1b[?1049l", b"\x1b[?25h"
BRAILLE = re.compile("[⠁-⣿]")


def screen_after(script, board=BREADBOARD, seed=1, save_dir=None):
    return process.run_keys(script, board, seed, save_dir).words


@pytest.fixture(scope="module")
def to_a_hand():
    """The presses of STAY that bring a new device to its first decision."""
    scripts = ("s" * count for count in range(1, 9))
    return next(script for script in scripts if screen_after(script)["labels"]["hit"] == "HIT")


def test_a_screenshot_of_the_title(tmp_path):
    succeeds("play", "--keys", "", "--screenshot", tmp_path / "s.png")
    [recorded] = (ROOT / "host_tests" / "screens").rglob("title.png")
    assert Image.open(tmp_path / "s.png").tobytes() == Image.open(recorded).tobytes()


def test_the_last_screen_in_words(to_a_hand):
    screen = json.loads(succeeds("play", "--seed", "1", "--keys", to_a_hand, "--json"))
    assert (set(screen), screen["chosen"]) == ({"text", "labels", "chosen"}, None)
    assert set(screen["labels"]) == {"hit", "stay", "hold_hit", "hold_stay", "both"}
    assert (screen["labels"]["stay"], screen["labels"]["hold_stay"]) == ("STAY", "")
    cards = [words for words in screen["text"] if re.fullmatch(r"\w+ of \w+s", words)]
    assert (len(cards), screen["text"].count("face-down card")) == (3, 1)


@pytest.mark.parametrize(
    ("keys", "row"), [("", "Classic"), ("h", "Casino"), ("hhH", "Casino"), ("Hh", "Classic")]
)
def test_json_names_the_row_that_the_cursor_is_on(keys, row):
    assert json.loads(succeeds("play", "--keys", keys, "--json"))["chosen"] == row


def test_a_seed_fixes_the_deal_and_piped_keys_play_the_same(to_a_hand):
    scripted = succeeds("play", "--seed", "5", "--keys", f"{to_a_hand} h")
    piped = "\ufeff" + "stay,\r\n" * len(to_a_hand) + "hit q s"
    assert succeeds("play", "--seed", "5", stdin=piped.encode()) == scripted
    assert succeeds("play", "--seed", "6", "--keys", f"{to_a_hand} h") != scripted


@pytest.mark.parametrize("preset", boards.presets())
def test_every_preset_plays(preset, to_a_hand):
    run = process.run_keys(to_a_hand, boards.load(preset), 1, None)
    expected = process.run_keys(to_a_hand, BREADBOARD, 1, None)
    assert run.words == expected.words
    # The bottom rows have the labels, which point at each kit's own buttons.
    assert run.frames[-1].pixels[: 6 * 128] == expected.frames[-1].pixels[: 6 * 128]


def test_keys_for_the_extra_buttons(to_a_hand):
    board = BREADBOARD + b"DOUBLE = 10\nSPLIT = 11\nMENU = 12\n"
    assert keys.read("d split M B", parse(board)) == "dpmb"
    assert screen_after("d", board) == screen_after("H") != screen_after("")
    assert screen_after(to_a_hand + "m", board) == screen_after(to_a_hand + "b")
    with pytest.raises(UserError, match="'menu' needs a board with a MENU button"):
        keys.read("s menu", parse(BREADBOARD))


def test_saves_are_kept_only_where_asked(tmp_path):
    env = {**os.environ, "XDG_DATA_HOME": str(tmp_path / "data")}
    succeeds("play", "--keys", "h s", "--save-dir", tmp_path / "mine", env=env)
    assert list(tmp_path.glob("mine/settings.*"))
    succeeds("play", "--keys", "h s", env=env)
    assert not (tmp_path / "data").exists()


def test_a_second_game_on_one_folder_is_refused(tmp_path):
    (tmp_path / "other name").symlink_to(tmp_path / "saves")
    with process.start("live", BREADBOARD, None, tmp_path / "saves"):
        message = refused("play", "--keys", "s", "--save-dir", tmp_path / "other name")
    assert "another blackjack play is using" in message
    succeeds("play", "--keys", "s", "--save-dir", tmp_path / "saves")


def test_keys_that_cant_be_saved_say_so(tmp_path):
    # Root could write to a read-only folder, so a folder stands in the new file's way instead.
    (tmp_path / "settings.a.part").mkdir()
    result = blackjack("play", "--keys", "h s", "--save-dir", tmp_path)
    assert (result.returncode, "warning: the game wasn't saved" in result.stderr) == (0, True)


def test_bad_arguments(tmp_path):
    (tmp_path / "file").touch()
    assert "unknown key 'x'" in refused("play", "--keys", "s x")
    assert "too many keys" in refused("play", stdin=b"s\n" * 60_000)
    assert "need a folder" in refused("play", "--keys", "", "--save-dir", tmp_path / "file")
    assert "isn't MicroPython" in refused(
        "play", "--keys", "", env={**os.environ, "MICROPYTHON": "true"}
    )


@pytest.mark.parametrize(
    ("name", "cause"), [("s.picture", ".png"), ("no/s.png", "no folder"), ("b.png", "overwrite")]
)
def test_a_bad_screenshot_is_refused_before_any_key_is_played(tmp_path, name, cause):
    (tmp_path / "b.png").write_bytes(BREADBOARD)
    command = ("play", "--keys", "h s", "--board", "b.png", "--save-dir", "saves")
    assert cause in refused(*command, "--screenshot", name, cwd=tmp_path)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [BREADBOARD]


@pytest.mark.parametrize(
    ("room", "size"), [((78, 21), (64, 16)), ((78, 40), (64, 32)), ((130, 40), (128, 32))]
)
def test_the_picture_fits_the_terminal(room, size):
    lines = pictures.to_text(b"\xff" * 1024, *room)
    assert (len(lines[0]), len(lines)) == size
    assert set("".join(lines)) in ({"█"}, {"⣿"})


class Terminal:
    def __init__(self, saves, kind, size):
        self.wire, self.device = pty.openpty()
        termios.tcsetwinsize(self.device, size)
        self.settings = termios.tcgetattr(self.device)
        env = {
            name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")
        }
        self.game = subprocess.Popen(
            [*COMMAND, "play", "--save-dir", saves],
            stdin=self.device,
            stdout=self.device,
            stderr=self.device,
            env=env | {"TERM": kind},
            preexec_fn=hear_ctrl_c,
            # As a shell starts a job. Ctrl-Z doesn't stop a group that has no parent outside it.
            process_group=0,
        )

    def read_until(self, condition):
        output, deadline = b"", time.monotonic() + 30
        while not condition(output):
            assert time.monotonic() < deadline, output[-500:]
            if select.select([self.wire], [], [], 0.05)[0]:
                output += os.read(self.wire, 1 << 16)
        return output

    def await_picture(self):
        return self.read_until(lambda output: BRAILLE.search(output.decode(errors="replace")))

    def is_restored(self):
        return termios.tcgetattr(self.device) == self.settings


@contextlib.contextmanager
def playing(saves, kind="xterm", size=(24, 80)):
    terminal = Terminal(saves, kind, size)
    try:
        yield terminal
    finally:
        terminal.game.kill()
        terminal.game.wait()


@pytest.mark.parametrize("ending", [b"q", signal.SIGINT, signal.SIGTERM])
def test_it_plays_in_a_terminal_and_always_restores_it(tmp_path, ending):
    with playing(tmp_path) as terminal:
        terminal.await_picture()
        os.write(terminal.wire, b"\x1b[D\x1b[D\x1b[C")
        terminal.read_until(lambda _: any(tmp_path.glob("settings.*")))
        if isinstance(ending, bytes):
            os.write(terminal.wire, ending)
        else:
            terminal.game.send_signal(ending)
        terminal.read_until(lambda output: LEAVES_SCREEN in output and SHOWS_CURSOR in output)
        assert terminal.game.wait(10) == (0 if ending == b"q" else 128 + ending)
        assert terminal.is_restored()


def test_quitting_saves_a_play_whose_card_has_not_been_shown_yet(tmp_path):
    left = process.run_keys("hss", BREADBOARD, 1, tmp_path)
    assert left.words["labels"]["stay"] == "STAY"
    with process.start("live", BREADBOARD, 1, tmp_path) as game:
        game.communicate(b"sh")
    (fox,) = json.loads(succeeds("stats", "--save-dir", tmp_path, "--json"))["players"]
    assert len(fox["open_round"]["hands"][0]["cards"]) == 3


def test_ctrl_z_gives_the_terminal_back_and_fg_takes_it_again(tmp_path):
    with playing(tmp_path) as terminal:
        terminal.await_picture()
        for _ in range(2):
            terminal.game.send_signal(signal.SIGTSTP)
            terminal.read_until(lambda output: LEAVES_SCREEN in output and SHOWS_CURSOR in output)
            assert os.WIFSTOPPED(os.waitpid(terminal.game.pid, os.WUNTRACED)[1])
            assert terminal.is_restored()
            terminal.game.send_signal(signal.SIGCONT)
            assert ENTERS_SCREEN in terminal.await_picture()
            assert not terminal.is_restored()
        os.write(terminal.wire, b"q")
        terminal.read_until(lambda _: terminal.game.poll() == 0)


def test_a_small_terminal_is_told_so_until_it_grows(tmp_path):
    with playing(tmp_path, size=(18, 80)) as terminal:
        terminal.read_until(lambda output: re.search(rb"too small: 80x18. Make it 66x19", output))
        termios.tcsetwinsize(terminal.device, (19, 66))
        terminal.await_picture()


def test_a_dumb_terminal_is_refused(tmp_path):
    with playing(tmp_path, "dumb") as terminal:
        terminal.read_until(lambda output: b"this terminal is dumb" in output)
        assert terminal.game.wait(10) == 2
