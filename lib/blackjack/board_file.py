"""Reads and checks a board file. The desktop does it before flashing, and the Pico at boot."""

from .wiring import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_REQUIRED = ("SDA", "SCL", "HIT", "STAY")
_PINS = _REQUIRED + ("BUZZER", "RESET")
# The default comes first.
_CHOICES = {
    "PANEL": ("auto", "ssd1306", "sh1106"),
    "ADDRESS": (None, 0x3C, 0x3D),
    "BUTTONS_ACTIVE_HIGH": (False, True),
    "I2C_KHZ": (400, 200, 100),
}
_WORDS = {"True": True, "False": False, "None": None}
_SETTINGS = _PINS + tuple(sorted(_CHOICES))
# The other GPIOs aren't on the header, and run the power supply or the radio.
_HEADER_PINS = tuple(range(23)) + (26, 27, 28)


def parse(source: bytes) -> Board:
    """Never raises: each thing wrong goes into `problems`, with its mend."""
    board = Board()
    problems = board.problems
    given = _read(source, problems)
    pins = {} if problems else _check_pins(given, problems)
    # A misspelling comes first, since it is also why a pin is missing.
    problems[:0] = [
        f"{name} is not a setting: {_suggestion(name)}"
        for name in sorted(given)
        if name not in _SETTINGS
    ]
    for name in _PINS:
        setattr(board, name.lower(), pins.get(name))
    for name in sorted(_CHOICES):
        setattr(board, name.lower(), _choose(given, name, problems))
    board.i2c_bus = pins.get("SDA", 0) >> 1 & 1
    board.panel_usable = "SDA" in pins and "SCL" in pins and _check_bus(board, problems)
    return board


def _read(source: bytes, problems: "list[str]") -> "dict[str, Any]":
    """Read, not run: the board.py on a Pico may be some other program's."""
    given = {}
    in_docstring = False
    # Notepad starts a file with a byte order mark.
    for number, whole_line in enumerate(source.replace(b"\xef\xbb\xbf", b"").split(b"\n"), 1):
        quotes = whole_line.count(b'"""')
        line = b"" if quotes or in_docstring else whole_line.split(b"#")[0].strip()
        in_docstring ^= quotes % 2 == 1
        if line:
            try:
                name, value = line.decode().split("=")
                given[name.strip()] = _literal(value.strip())
            except ValueError:
                problems.append(f"line {number} isn't a setting: write it like SDA = 4")
    return given


def _literal(text: str) -> "Any":
    if text in _WORDS:
        return _WORDS[text]
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        return text[1:-1]
    return int(text, 16 if text.lower().startswith("0x") else 10)


def _check_pins(given: "dict[str, Any]", problems: "list[str]") -> "dict[str, int]":
    pins: dict[str, int] = {}
    for name in _PINS:
        pin = given.get(name)
        users = [other for other in pins if pins[other] == pin]
        if pin is None:
            if name in _REQUIRED:
                problems.append(f"{name} is missing: add a line {name} = its GP number")
        elif type(pin) is not int or pin not in _HEADER_PINS:
            problems.append(f"{name} = {repr(pin)} is not a pin: use a GP number, 0-22 or 26-28")
        elif users:
            problems.append(f"{users[0]} and {name} both use GP{pin}: move one of them")
        else:
            pins[name] = pin
    return pins


def _choose(given: "dict[str, Any]", name: str, problems: "list[str]") -> "Any":
    choices: Any = _CHOICES[name]
    value = given.get(name, choices[0])
    if isinstance(value, str):
        value = value.lower()
    if value in choices:
        return choices[choices.index(value)]

    def spell(choice: object) -> str:
        return hex(choice) if name == "ADDRESS" and isinstance(choice, int) else repr(choice)

    allowed = ", ".join(spell(choice) for choice in choices)
    problems.append(f"{name} = {spell(value)} is not allowed: use one of {allowed}")
    return choices[0]


def _check_bus(board: Board, problems: "list[str]") -> bool:
    # I2C0 has SDA on GP0, 4, 8... and SCL on GP1, 5, 9...; I2C1 has the pins between.
    sda, scl = board.sda, board.scl
    if sda % 2 == 0 and scl % 4 == sda % 4 + 1:
        return True
    if scl % 2 == 0 and sda % 4 == scl % 4 + 1:
        mend = f"swap them, to SDA = {scl} and SCL = {sda}"
    elif sda % 2 == 0 and sda + 1 in _HEADER_PINS:
        mend = f"move SCL to GP{sda + 1}"
    else:
        mend = "use an even SDA and the pin after it, like 4 and 5"
    problems.append(f"SDA = {sda} and SCL = {scl} are not an I2C pair: {mend}")
    return False


def _suggestion(name: str) -> str:
    letters = set(name.upper())
    best = min(_SETTINGS, key=lambda setting: len(letters ^ set(setting)))
    if len(letters ^ set(best)) <= 2 or best in name.upper():
        return f"did you mean {best}?"
    return "use " + ", ".join(_SETTINGS)
