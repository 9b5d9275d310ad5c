"""Finds a board file, a preset or the user's own, and checks it."""

import os
from pathlib import Path

from blackjack.board_file import parse
from blackjack.wiring import PINS, Board

from .. import files, folders
from ..errors import UserError, warn
from . import board_advice
from .board_source import BoardSource

DEFAULT = "breadboard"
_LARGEST_FILE = 64 * 1024
_MOST_PROBLEMS_SHOWN = 3
_PICO_LED = 25


def presets() -> list[str]:
    return sorted(path.stem for path in folders.BOARDS.glob("*.py"))


def find(name: str | None) -> Path:
    """The file that --board names."""
    name = DEFAULT if name is None else name
    preset = name.lower().replace("-", "_")
    if preset in presets():
        return folders.BOARDS / f"{preset}.py"
    # Path.expanduser raises for a user who doesn't exist.
    path = Path(os.path.expanduser(name))
    if path.is_dir() or not path.exists():
        raise UserError(f"no board {name!r}: give a file's path, or one of {', '.join(presets())}")
    return path


def load(name: str | None) -> bytes:
    """A board file as it is installed: checked, and rewritten as plain Python."""
    path = find(name)
    return _plain_form(_read(path), path.name, is_preset=path.parent == folders.BOARDS)


def is_sound(path: Path) -> bool:
    return not _source_of(_read(path)).board().problems


def keep(data: bytes, name: str) -> bytes:
    """A Pico's own board file: as it is if the Pico can read it, or else rewritten."""
    return _plain_form(data, name) if parse(data).problems else data


def problems_on_pico(data: bytes) -> list[str]:
    """What stops a Pico that has this board file, each with its fix."""
    found = parse(data).problems
    if not found:
        return []
    advice = _source_of(data).board().problems
    return advice or [f"{problem}: run blackjack flash, which rewrites it" for problem in found]


def _plain_form(data: bytes, name: str, is_preset: bool = False) -> bytes:
    source = _source_of(data)
    board = source.board()
    refuse_problems(board, name)
    if not is_preset:
        for doubt in _doubts(board, source):
            warn(f"{name}: {doubt}")
    return source.rewritten(board).encode()


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_LARGEST_FILE + 1)


def _source_of(data: bytes) -> BoardSource:
    text = data.decode(files.encoding_of(data), errors="replace")
    if len(data) <= _LARGEST_FILE and "\0" not in text:
        return BoardSource(text)
    nothing = BoardSource("")
    nothing.bad_lines.append(board_advice.NOT_TEXT)
    return nothing


def refuse_problems(board: Board, name: str) -> None:
    shown = board.problems[:_MOST_PROBLEMS_SHOWN]
    if more := len(board.problems) - len(shown):
        shown.append(f"and {more} more")
    if shown:
        raise UserError(f"{name}: " + "; ".join(shown))


def _doubts(board: Board, source: BoardSource) -> list[str]:
    lines: dict[str, list[int]] = {}
    for number, name, _ in source.settings:
        lines.setdefault(name, []).append(number)
    doubts = []
    for name, (*earlier, last) in lines.items():
        if earlier:
            doubts.append(
                f"{name.upper()} is on line {earlier[-1]} and line {last}: the last counts"
            )
        if name in ("address", "i2c_khz") and board.bus == "spi":
            doubts.append(f"{name.upper()} has no effect on an SPI panel")
    for name in PINS:
        pin = getattr(board, name)
        if pin in board_advice.INNER_PINS and (name, pin) != ("led", _PICO_LED):
            doubts.append(f"{name.upper()} is on GP{pin}, which a Pico uses itself")
        is_button = pin is not None and pin in board.buttons
        if is_button and name in source.pulled_down and not board.buttons_active_high:
            fix = "if its button joins the pin to 3.3 V, add BUTTONS_ACTIVE_HIGH = True"
            doubts.append(f"{name.upper()} has a pull-down: {fix}")
    return doubts
