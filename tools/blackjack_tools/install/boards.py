"""Finds a board file, a preset or the user's own, and checks it."""

import codecs
from pathlib import Path

from blackjack.board_file import parse
from blackjack.wiring import Board

from .. import folders
from ..errors import UserError

DEFAULT = "breadboard"


def presets() -> list[str]:
    return sorted(path.stem for path in folders.BOARDS.glob("*.py"))


def load(name: str | None) -> bytes:
    """The checked text of a board file, as plain UTF-8."""
    name = name or DEFAULT
    preset = name.lower().replace("-", "_")
    path = folders.BOARDS / f"{preset}.py" if preset in presets() else Path(name).expanduser()
    if not path.is_file():
        raise UserError(f"no board {name!r}: give a file's path, or one of {', '.join(presets())}")
    source = _decode(path.read_bytes()).replace("\r\n", "\n").replace("\r", "\n").encode()
    check(source, path.name)
    return source


def check(source: bytes, name: str) -> Board:
    board = parse(source)
    if board.problems:
        raise UserError(f"{name}: " + "; ".join(board.problems))
    return board


def _decode(data: bytes) -> str:
    """Any of the encodings that Notepad saves in."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
