import pytest

from blackjack.board_file import parse
from blackjack_tools.install import boards

from support import refused, succeeds

GOOD = "# Café\nSDA = 4\nSCL = 5\nHIT = 14\nSTAY = 15\n"


@pytest.mark.parametrize("preset", boards.presets())
def test_every_preset_plays(preset):
    keys = ("play", "--seed", "1", "--keys", "s s s")
    assert succeeds(*keys, "--board", preset) == succeeds(*keys)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("SDA = 5\nSCL = 4", "swap them, to SDA = 4 and SCL = 5"),
        ("SCL = 7", "move SCL to GP5"),
        ("SDA = 3\nSCL = 7", "use an even SDA"),
        ("BUZZER = 14", "HIT and BUZZER both use GP14"),
        ("BUZER = 16", "BUZER is not a setting: did you mean BUZZER?"),
        ("sda_pin = 4", "did you mean SDA?"),
        ("COLOUR = 1", "use SDA, SCL"),
        ("HIT = 25", "HIT = 25 is not a pin"),
        ("HIT = '14'", "HIT = '14' is not a pin"),
        ("HIT = True", "HIT = True is not a pin"),
        ("HIT = None", "HIT is missing"),
        ("ADDRESS = 0x78", "ADDRESS = 0x78 is not allowed: use one of None, 0x3c, 0x3d"),
        ("PANEL = 'sh1107'", "'auto', 'ssd1306', 'sh1106'"),
        ("HIT = GP14", "line 6 isn't a setting: write it like SDA = 4"),
        ("raise SystemExit", "line 6"),
        ("HIT 14", "line 6"),
    ],
)
def test_each_mistake_is_named_with_its_mend(line, message):
    assert message in parse((GOOD + line).encode()).problems[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_notepad(tmp_path, encoding):
    (tmp_path / "mine.py").write_bytes(GOOD.replace("\n", "\r\n").encode(encoding))
    assert boards.load(str(tmp_path / "mine.py")) == GOOD.encode()


def test_it_is_checked_before_anything_is_flashed_or_built(tmp_path):
    (tmp_path / "mine.py").write_text(GOOD + "STAY = 14")
    for command in (
        ["flash", "--port", tmp_path / "none"],
        ["build", "--folder", tmp_path / "out"],
    ):
        assert "mine.py: HIT and STAY both" in refused(*command, "--board", tmp_path / "mine.py")
    assert not (tmp_path / "out").exists()


def test_an_unknown_board_lists_the_presets():
    assert "breadboard" in refused("build", "--folder", "x", "--board", "bredboard")


def test_docstrings_comments_and_spacing():
    docstring = '"""Mine.\n\nSDA = 99\n"""\n'
    board = parse(f"{docstring}{GOOD}\tADDRESS=0X3d#=\nPANEL = 'SH1106'".encode())
    assert (board.problems, board.sda, board.address, board.panel) == ([], 4, 0x3D, "sh1106")
