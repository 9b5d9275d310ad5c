"""The ways that people write a setting, and what they mean. The desktop uses this too."""

from ..wiring import PINS, Board
from . import problems

TYPE_CHECKING = False
if TYPE_CHECKING:
    # A line number, and the name and the value as they are written.
    Setting = tuple[int, str, str]

LARGEST_FILE = 64 * 1024
# Most of these are what is printed on a module.
_OTHER_NAMES = {
    "stand": "stay",
    "rst": "reset",
    "res": "reset",
    "d0": "sck",
    "clk": "sck",
    "d1": "mosi",
    "din": "mosi",
}
_WORDS = {"true": True, "false": False, "none": None}
_WRAPPERS = ("", "const", "micropython.const", "pin", "machine.pin")
_PIN_PREFIXES = ("gpio", "gp", "board.gp")
# Modules print the address shifted left by one bit, as it is sent.
_PRINTED_ADDRESSES: "dict[object, int]" = {0x78: 0x3C, 0x7A: 0x3D}
# Other programs' wiring has these, and they do no harm if they are right.
_PANEL_SIZE = {"width": 128, "height": 64}


def understand(settings: "list[Setting]", bad_lines: "list[str]") -> Board:
    """The board that a file describes. Of a setting given twice, the last counts."""
    written = {}
    given = {}
    for number, written_name, text in settings:
        name = name_of(written_name)
        written[name] = (number, text)
        given[name] = value_of(name, text)
    found = list(bad_lines)
    for name, size in _PANEL_SIZE.items():
        if given.pop(name, size) != size:
            number, text = written[name]
            found.append(problems.at(number, problems.wrong_size(name, text)))
    board = Board(given)
    board.problems = found + problems.describe(board, given, written, bool(bad_lines))
    return board


def name_of(written: str) -> str:
    return _OTHER_NAMES.get(written.lower(), written.lower())


def value_of(name: str, text: str) -> object:
    """A number, True, False or None, or else the word in lower case."""
    word = text.lower()
    while word.endswith(")") and word.split("(")[0].strip() in _WRAPPERS:
        word = word[word.index("(") + 1 : -1].strip()
    if word[:1] in "'\"" and word.endswith(word[:1]):
        word = word[1:-1].strip()
    if word in _WORDS:
        return _WORDS[word]
    for prefix in _PIN_PREFIXES:
        if name in PINS and word.startswith(prefix):
            word = word[len(prefix) :]
    try:
        number = int(word, 0 if word[:2] in ("0x", "0o", "0b") else 10)
    except ValueError:
        return word
    return _PRINTED_ADDRESSES.get(number, number) if name == "address" else number
