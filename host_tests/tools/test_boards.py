"""Board files as people type them, read by the desktop and by the Pico's own reader."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack.board_file import parse
from blackjack.wiring import CHOICES, PINS
from blackjack_tools.errors import UserError
from blackjack_tools.install import boards
from blackjack_tools.install.board_source import BoardSource

from conftest import run_in_micropython
from support import blackjack, refused

GOOD = "# Café\nSDA = 4\nSCL = 5\nHIT = 14\nSTAY = 15\n"
SPI = 'SCK = 18\nMOSI = 19\nDC = 20\nPANEL = "ssd1306"\nHIT = 14\nSTAY = 15\n'
NAMES = [*PINS, *CHOICES]

# What is added to GOOD, and what it changes.
TAKEN = [
    ("sda = 8", {"sda": 8}),
    ("SDA = GP8", {"sda": 8}),
    ('SDA = "GP8"', {"sda": 8}),
    ("SDA = gpio08", {"sda": 8}),
    ("SDA = Pin(8)", {"sda": 8}),
    ("SDA = machine.Pin( 8 )", {"sda": 8}),
    ("SDA = const(8)", {"sda": 8}),
    ("SDA: int = (8)", {"sda": 8}),
    ("SDA\u00a0=\u00a08", {"sda": 8}),
    ("SDA = 8; SCL = 9  # Both.", {"sda": 8, "scl": 9}),
    ("PANEL = sh1106", {"panel": "sh1106"}),
    ('PANEL = "SH1106"', {"panel": "sh1106"}),
    ("UPSIDE_DOWN = true\nBATTERY = TRUE", {"upside_down": True, "battery": True}),
    ("BUZZER = 3\nBUZZER = none", {}),
    ("ADDRESS = 0x78", {"address": 0x3C}),
    ("ADDRESS = 0x7A", {"address": 0x3D}),
    ("SCL_PIN = 9\npin_sda = 8", {"sda": 8, "scl": 9}),
    ('PANEL = """sh1106"""', {"panel": "sh1106"}),
    ("KEYS_AT = '''\nleft\n'''", {"keys_at": "left"}),
    ('NOTES = """“SDA” = (9"""\nDC = None', {}),
    ("STAND = 13", {"stay": 13}),
    ("RST = 13", {"reset": 13}),
    ("KEYS_AT = Left\nDOUBLE = 1\nSPLIT = 2", {"keys_at": "left", "double": 1, "split": 2}),
    ("WIDTH = 128\nHEIGHT = 64", {}),
    ("MENU = 25", {"menu": 25}),
    ("'''Mine.\nSDA = 99 # it's\n'''\nHIT = 10", {"hit": 10}),
    ('# Say """ here.\nHIT = 10', {"hit": 10}),
    ('HIT = 10  # The 0.96""" one, Bob\'s', {"hit": 10}),
    ('"A note; # of one line"\nHIT = 10', {"hit": 10}),
    ("import machine\nfrom machine import (\n  Pin,  # a\n  I2C,\n)\nHIT = 10", {"hit": 10}),
    # The first release took all of these, though Python wouldn't take some.
    ('"""Mine.\n\nSDA = 99\n"""\n\tADDRESS=0X3d#=', {"address": 0x3D}),
    ('"""From C:\\Users\\Nan\\"""\nHIT = 10', {"hit": 10}),
    ('r"""Raw."""\nNOTES = """\nHIT = 9\n"""', {}),
    ("   HIT = 0_010\n STAY = +1_1\r\nBUZZER = 00", {"hit": 10, "stay": 11, "buzzer": 0}),
    ("BUTTONS_ACTIVE_HIGH = 1\nADDRESS = 60", {"buttons_active_high": True, "address": 0x3C}),
    ("PANEL = 'AUTO'\nI2C_KHZ = 0x64\nRESET = None", {"i2c_khz": 100}),
    ("HIT = 99\n\ufeffHIT = 10", {"hit": 10}),
]

# These are taken only by the desktop.
TAKEN_AND_REWRITTEN = [
    ("HIT = Pin(10, Pin.IN, Pin.PULL_UP)", {"hit": 10}),
    ("HIT = machine.Pin(10, mode=machine.Pin.IN, pull=machine.Pin.PULL_UP)", {"hit": 10}),
    ("OLED_SDA = 8\nI2C_SCL_PIN = 9", {"sda": 8, "scl": 9}),
    ("DISPLAY_WIDTH = 128\nOLED_HEIGHT = 64\nOLED_I2C_ADDRESS = 0x7A", {"address": 0x3D}),
    ("BUTTON_HIT = 10\nstand_button = 11", {"hit": 10, "stay": 11}),
    ("RSTN = 8", {"reset": 8}),
    ("OLED_RST = 8\nOLED_I2C_KHZ = 100", {"reset": 8, "i2c_khz": 100}),
    ('PANEL = "SSD1315"', {"panel": "ssd1306"}),
    ("DISPLAY_PANEL = SH1106G", {"panel": "sh1106"}),
]

# What is added to GOOD and leaves its panel's wiring readable.
BAD_LINES = [
    ("BUZZER = 14", "HIT and BUZZER both use GP14"),
    ("MENU = 4", "SDA and MENU both use GP4"),
    ("BUZER = 16", "line 6: BUZER is not a setting: did you mean BUZZER?"),
    ("my_sda = 4", "did you mean SDA?"),
    ('PANEL = """the big one"""', "is not allowed"),
    ('HEIGHT = """32"""', "the game needs a 128x64 panel"),
    ("ADDR = 0x3C", "did you mean ADDRESS?"),
    ("OLED_ADDR = 0x3C", "did you mean ADDRESS?"),
    ("COLOUR = 'red'", "line 6: COLOUR is not a setting: remove it"),
    ("WAKE = 8", "line 6: WAKE is not a setting: if that is a pin, give it its name"),
    ("WAKE = Pin(8, Pin.OUT)", "if that is a pin"),
    ("BUTTON_RESET = 8", "BUTTON_RESET is not a setting"),
    ("i2c = I2C(0, sda=Pin(8), scl=Pin(9))", "write SDA = 8 and SCL = 9"),
    ("spi = SPI(0, sck=clock, mosi=Pin(3))", "write SCK = its GP number and MOSI = 3"),
    ("DISPLAY_HEIGHT = 32", "the game needs a 128x64 panel"),
    ("HIT = 30", "line 6: HIT = 30 is not a pin"),
    ("HIT = True", "HIT = True is not a pin"),
    ("HIT = 14.0", "HIT = 14.0 is not a pin"),
    ("HIT = 7 + 7", "HIT = 7 + 7 is not a pin"),
    ("HIT = Pin(40, Pin.IN)", "HIT = 40 is not a pin"),
    ("HIT = 0x" + "f" * 9000, "ff... is not a pin"),
    ("HIT = None", "HIT is missing"),
    ("ADDRESS = 0x27", "ADDRESS = 0x27 is not allowed: use None, 0x3C, 0x3D"),
    ("PANEL = 'ili9341'", 'use "auto", "ssd1306", "sh1106"'),
    ("HEIGHT = 32", "line 6: HEIGHT = 32 won't do: the game needs a 128x64 panel"),
    ("PANEL = “sh1106”", "line 6: it has curly quotes"),
    ('PANEL = "sh1106', "line 6: its quotes are never closed"),
    ('"""Mine.\nBUZZER = 16', "line 6: its quotes are never closed"),
    ("BUZZER = Pin(16\nLED = Pin(17)", "line 6: BUZZER = Pin(16 is"),
    ("raise SystemExit", "line 6: raise SystemExit isn't a setting"),
    ("HIT 14", "line 6: HIT 14 isn't a setting: write it like SDA = 4"),
    ("HIT =", "line 6: HIT = isn't a setting"),
    ("HIT = STAY = 3", "line 6: HIT = STAY = 3 isn't a setting"),
    ("BUZZER = 16\nBACKLIGHT = 1", "share a PWM slice"),
]

BAD_BUSES = [
    (GOOD + "SDA = 5\nSCL = 4", "swap them, to SDA = 4 and SCL = 5"),
    (GOOD + "SCL = 7", "move SCL to GP5"),
    (GOOD + "SDA = 3\nSCL = 7", "use an even SDA"),
    (GOOD + "PANEL = st7567", "an ST7567 is on SPI"),
    (GOOD + "CS = 8", "give one bus"),
    (SPI + "DC = None", "DC is missing: add a line DC = its GP number"),
    (SPI + "PANEL = auto", "an SPI panel must be named"),
    (SPI + "SCK = 19\nMOSI = 18", "swap them, to SCK = 18 and MOSI = 19"),
    (SPI + "MOSI = 11", "move MOSI to GP19"),
    (SPI + "SCK = 17", "put SCK on 2, 6, 10, 14, 18 or 26"),
    ("", "SDA is missing"),
]


def settings(board):
    return {name: getattr(board, name) for name in NAMES}


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "mine.py").write_bytes(text.encode(encoding))
        return boards.load(str(tmp_path / "mine.py"))

    return load


@pytest.mark.parametrize("preset", boards.presets())
def test_a_preset_is_installed_as_it_is_with_no_warning(preset, capsys):
    assert boards.load(preset) == boards.find(preset).read_bytes()
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(("added", "changes"), TAKEN)
def test_what_is_taken_is_installed_as_plain_python(load, added, changes):
    expected = settings(parse(GOOD.encode())) | changes
    on_the_pico = parse((GOOD + added).encode())
    assert (on_the_pico.problems, settings(on_the_pico)) == ([], expected)
    installed = load(GOOD + added)
    assert settings(parse(installed)) == expected
    names = {}
    exec(installed, {}, names)
    assert {name.lower(): value for name, value in names.items()}.items() <= expected.items()


@pytest.mark.parametrize(("added", "changes"), TAKEN_AND_REWRITTEN)
def test_what_only_the_desktop_takes_is_rewritten_for_the_pico(load, added, changes):
    typed = (GOOD + added).encode()
    assert settings(parse(load(GOOD + added))) == settings(parse(GOOD.encode())) | changes
    assert parse(typed).problems[0].startswith("line 6: ")
    assert boards.problems_on_pico(typed)[0].endswith("run blackjack flash, which rewrites it")
    assert boards.keep(typed, "board.py") == load(GOOD + added)


def test_an_spi_panels_names_may_have_a_prefix(load):
    assert load(SPI.replace("SCK", "SPI_SCK").replace("MOSI", "OLED_SDA")) == SPI.encode()


@pytest.mark.parametrize(("clock", "data"), [("SCL", "SDA"), ("SCK", "SDA"), ("scl_pin", "DIN")])
def test_an_spi_module_may_be_printed_like_an_i2c_one(load, clock, data):
    typed = SPI.replace("SCK", clock).replace("MOSI", data)
    assert load(typed) == SPI.encode()
    assert vars(parse(typed.encode())) == vars(parse(SPI.encode()))


def test_the_oled_boot_is_turned_round_with_its_keys_on_the_left():
    board = parse(boards.load("oled_boot"))
    assert (board.upside_down, board.keys_at) == (True, "left")


@pytest.mark.parametrize(("added", "message"), BAD_LINES, ids=lambda text: text[:24])
def test_a_bad_line_is_named_and_leaves_the_panel_usable(load, added, message):
    with pytest.raises(UserError) as refusal:
        load(GOOD + added)
    assert message in str(refusal.value)
    on_the_pico = parse((GOOD + added).encode())
    assert re.match(r"line 6: \S", on_the_pico.problems[0])
    assert added[:3] in on_the_pico.problems[0]
    assert (len(on_the_pico.problems), on_the_pico.panel_usable) == (1, True)
    assert message in boards.problems_on_pico((GOOD + added).encode())[0]


@pytest.mark.parametrize("line", ['"""Never closed', "BUZZER = Pin(3", "it's mine", "\udcff = 1"])
def test_the_pico_reads_the_wiring_below_a_bad_line(line):
    board = parse(f"{line}\n{GOOD}".encode(errors="surrogateescape"))
    assert (board.panel_usable, board.sda, board.stay) == (True, 4, 15)
    assert board.problems[0].startswith("line 1: ")


@pytest.mark.parametrize(("text", "message"), BAD_BUSES)
def test_a_bus_that_cant_work_is_refused_with_the_fix(load, text, message):
    with pytest.raises(UserError) as refusal:
        load(text)
    assert message in str(refusal.value)
    assert message in boards.problems_on_pico(text.encode())[0]
    assert not parse(text.encode()).panel_usable


def test_micropython_reads_every_case_as_cpython_does(request, tmp_path):
    texts = [GOOD + added for added, _ in TAKEN + BAD_LINES] + [text for text, _ in BAD_BUSES]
    (tmp_path / "cases.json").write_text(json.dumps([text.encode().hex() for text in texts]))
    script = f"""
import json
from blackjack.board_file import parse
for text in json.load(open({str(tmp_path / "cases.json")!r})):
    board = parse(bytes.fromhex(text))
    print(json.dumps([board.problems, [getattr(board, name) for name in {NAMES}]]))
"""
    expected = [parse(text.encode()) for text in texts]
    assert [json.loads(line) for line in run_in_micropython(request.config, script, "1M")] == [
        [board.problems, list(settings(board).values())] for board in expected
    ]


def test_a_good_file_loads_no_words_on_the_pico(request):
    script = f"""
import sys
from blackjack.board_file import parse
for source in {[boards.load(preset) for preset in boards.presets()]}:
    parse(source)
print(sorted(name for name in sys.modules if "board_file" in name))
"""
    assert run_in_micropython(request.config, script) == ["['blackjack.board_file']"]


@given(st.lists(st.sampled_from([added for added, _ in TAKEN + BAD_LINES]), max_size=4))
def test_the_two_readers_agree_on_any_mixture(lines):
    text = GOOD + "\n".join(lines)
    desktop, pico = BoardSource(text).board(), parse(text.encode())
    assert bool(desktop.problems) == bool(pico.problems)
    assert desktop.problems or settings(desktop) == settings(pico)


@given(st.text("HIT=14 \n\r#'\"();:,.\\é“x0-", max_size=20))
def test_neither_reader_raises(noise):
    assert parse((GOOD + noise).encode()).sda == 4
    source = BoardSource(GOOD + noise)
    board = source.board()
    assert board.problems or settings(parse(source.rewritten(board).encode())) == settings(board)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("HIT = 10\n" + GOOD, "HIT is on line 1 and line 5: the last counts"),
        (GOOD + "STAND = 3", "STAY is on line 5 and line 6"),
        (GOOD + "BUZZER = 23", "BUZZER is on GP23, which a Pico uses itself"),
        (GOOD + "MENU = Pin(3, Pin.IN, Pin.PULL_DOWN)", "add BUTTONS_ACTIVE_HIGH = True"),
        (SPI + "ADDRESS = 0x3C", "ADDRESS has no effect on an SPI panel"),
    ],
)
def test_what_is_doubtful_is_taken_with_a_warning(load, capsys, text, warning):
    assert parse(load(text)).hit == 14
    assert warning in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_notepad(load, encoding):
    installed = load(GOOD.replace("\n", "\r\n"), encoding)
    assert installed.decode().splitlines()[1:] == GOOD.splitlines()[1:]


@pytest.mark.parametrize(
    "data",
    [
        b"UF2\nWQ]\x9e\0\0" * 99,
        GOOD.encode() + b"#" * 70_000,
        b"x\n" * 30_000,
        b"A=" + b"-" * 60_000,
    ],
    ids=["binary", "large", "prose", "deep"],
)
def test_some_other_file_gets_one_short_line(tmp_path, data):
    (tmp_path / "other").write_bytes(data)
    assert len(refused("build", "--folder", tmp_path / "out", "--board", tmp_path / "other")) < 250


def test_a_board_file_can_be_piped_in(tmp_path):
    result = blackjack("build", "--folder", tmp_path, "--board", "/dev/stdin", stdin=GOOD.encode())
    assert (result.returncode, (tmp_path / "board.py").read_text()) == (0, GOOD)


def test_it_is_checked_before_anything_is_flashed_or_built(tmp_path):
    (tmp_path / "mine.py").write_text(GOOD + "STAY = 14")
    for command in (
        ["flash", "--port", tmp_path / "none"],
        ["build", "--folder", tmp_path / "out"],
    ):
        assert "mine.py: HIT and STAY both" in refused(*command, "--board", tmp_path / "mine.py")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("name", ["bredboard", "~nouser/b.py", "", "."])
def test_an_unknown_board_lists_the_presets(name):
    with pytest.raises(UserError, match="breadboard"):
        boards.load(name)
