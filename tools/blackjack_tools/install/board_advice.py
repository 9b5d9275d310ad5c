"""Says what is wrong with a board file, and how to fix it."""

import re

from blackjack import wiring
from blackjack.board_file import spelling
from blackjack.wiring import CHOICES, LAST_PIN, PINS, Board

from .board_spelling import Setting, without_prefix

NOT_TEXT = "it isn't a text file of settings, 64 KB at most"
CURLY_QUOTES = 'it has curly quotes: type plain ones, like "sh1106"'
UNCLOSED = "its quotes are never closed"
# A Pico uses these itself, for its power supply, its LED or its radio.
INNER_PINS = (23, 24, 25, 29)
_LONGEST_QUOTATION = 30
_GUIDE = "docs/hardware.md"


def at(line: int, problem: str) -> str:
    return f"line {line}: {problem}"


def not_a_setting(line: int, text: str) -> str:
    return at(line, f"{_clip(text)} isn't a setting: write it like SDA = 4")


def pins_in_a_call(line: int, pins: dict[str, str]) -> str:
    """For a line such as `i2c = I2C(0, sda=Pin(8), scl=Pin(9))`."""
    lines = []
    for name, text in pins.items():
        pin = spelling.value_of(name, text)
        lines.append(f"{name.upper()} = {pin if _is_a_pin(pin) else 'its GP number'}")
    fix = " and ".join(lines)
    return at(line, f"the game sets up the bus itself: in its place write {fix}, a line each")


def describe(board: Board, named: dict[str, Setting], has_bad_lines: bool) -> list[str]:
    """Words for the board's faults. Those of one line come first."""
    on_a_line = []
    between_lines = []
    for fault, name in board.faults:
        if fault in (wiring.NOT_A_SETTING, wiring.NOT_ALLOWED):
            line, _, text = named[name]
            on_a_line.append((line, _bad_value(name, text)))
            continue
        # A line that couldn't be understood is the likely reason why something is missing.
        may_be_unread = fault == wiring.MISSING or name == "panel"
        if not (may_be_unread and (has_bad_lines or on_a_line)):
            between_lines.append(_bad_wiring(fault, name, board, named))
    return [at(line, problem) for line, problem in sorted(on_a_line)] + between_lines


def spell(name: str, value: object) -> str:
    """A value as a plain board file has it."""
    if isinstance(value, str):
        return f'"{value}"'
    return f"0x{value:X}" if name == "address" and value else str(value)


def _bad_value(name: str, text: str) -> str:
    if name in PINS:
        return f"{name.upper()} = {_clip(text)} is not a pin: use a GP number, 0 to {LAST_PIN}"
    if name in CHOICES:
        allowed = ", ".join(spell(name, choice) for choice in CHOICES[name])
        return f"{name.upper()} = {_clip(text)} is not allowed: use {allowed}"
    if name in spelling.PANEL_SIZE:
        return f"{name.upper()} = {_clip(text)} won't do: the game needs a 128x64 panel"
    return f"{_clip(name.upper())} is not a setting: {_unknown_name_fix(name, text)}"


def _unknown_name_fix(name: str, text: str) -> str:
    for setting in (*PINS, *CHOICES):
        if _is_close(without_prefix(name), setting):
            return f"did you mean {setting.upper()}?"
    # Whoever removes a pin's line may be left with a wire that does nothing.
    words = re.findall(r"\w+", text)
    if any(_is_a_pin(spelling.value_of("hit", word)) for word in words):
        return f"if that is a pin, give it its name from {_GUIDE}"
    return f"remove it, or see {_GUIDE}"


def _is_a_pin(value: object) -> bool:
    return type(value) is int and 0 <= value <= LAST_PIN


def _bad_wiring(fault: str, name: str, board: Board, named: dict[str, Setting]) -> str:
    match fault:
        case wiring.MISSING:
            return f"{name.upper()} is missing: add a line {name.upper()} = its GP number"
        case wiring.PIN_IN_USE:
            pin = spelling.values_of(named)[name]
            first = next(other for other in PINS if getattr(board, other) == pin)
            return f"{first.upper()} and {name.upper()} both use GP{pin}: move one of them"
        case wiring.SHARED_SLICE:
            pins = f"BUZZER = {board.buzzer} and BACKLIGHT = {board.backlight}"
            return f"{pins} share a PWM slice: move one of them by two pins"
        case wiring.NOT_A_PAIR if board.bus == "i2c":
            pins = f"SDA = {board.sda} and SCL = {board.scl}"
            return f"{pins} are not an I2C pair: {_i2c_fix(board)}"
        case wiring.NOT_A_PAIR:
            pins = f"SCK = {board.sck} and MOSI = {board.mosi}"
            return f"{pins} are not an SPI pair: {_spi_fix(board)}"
    if name != "panel":
        return "give one bus: SDA and SCL for I2C, or SCK, MOSI and DC for SPI"
    if board.bus == "i2c":
        return f"an {board.panel.upper()} is on SPI: give SCK, MOSI and DC, not SDA and SCL"
    return 'an SPI panel must be named: add a line like PANEL = "ssd1306"'


def _i2c_fix(board: Board) -> str:
    if board.scl % 2 == 0 and board.sda % 4 == board.scl % 4 + 1:
        return f"swap them, to SDA = {board.scl} and SCL = {board.sda}"
    if board.sda % 2 == 0 and board.sda + 1 not in INNER_PINS:
        return f"move SCL to GP{board.sda + 1}"
    return "use an even SDA and the pin after it, like 4 and 5"


def _spi_fix(board: Board) -> str:
    if board.mosi % 4 == 2 and board.sck == board.mosi + 1:
        return f"swap them, to SCK = {board.mosi} and MOSI = {board.sck}"
    if board.sck % 4 == 2 and board.sck + 1 not in INNER_PINS:
        return f"move MOSI to GP{board.sck + 1}"
    return "put SCK on 2, 6, 10, 14, 18 or 26, and MOSI on the pin after it"


def _is_close(name: str, setting: str) -> bool:
    """Part of it, or with a word added, or a slip of one letter."""
    is_shortened = len(name) > 2 and setting.startswith(name)
    if is_shortened or setting in name.split("_"):
        return True
    return name[:1] == setting[0] and bool(_less_a_letter(name[:20]) & _less_a_letter(setting))


def _less_a_letter(word: str) -> set[str]:
    return {word[:cut] + word[cut + 1 :] for cut in range(len(word) + 1)}


def _clip(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_QUOTATION else text[:_LONGEST_QUOTATION] + "..."
