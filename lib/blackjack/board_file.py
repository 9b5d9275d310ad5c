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
_SETTINGS = _PINS + tuple(sorted(_CHOICES))
# The other GPIOs aren't on the header, and run the power supply or the radio.
_HEADER_PINS = tuple(range(23)) + (26, 27, 28)


def parse(source: bytes) -> Board:
    """Never raises: each thing wrong goes into `problems`, with its mend."""
    board = Board()
    problems = board.problems
    given = _run(source, problems)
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


def _run(source: bytes, problems: "list[str]") -> "dict[str, Any]":
    names: dict[str, Any] = {}
    try:
        # Notepad starts a file with a byte order mark, which MicroPython rejects.
        exec(source[3:] if source.startswith(b"\xef\xbb\xbf") else source, names)
    except Exception as error:
        cause = str(error).replace("<string>, ", "")
        problems.append(f"{cause}: write one setting a line, like SDA = 4")
        return {}
    return {name: names[name] for name in names if not name.startswith("_")}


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
