"""Reads the board.py on a Pico, a line at a time. It is never run: it may be another program's."""

from ..wiring import CHOICES, PINS, Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

_WORDS = {b"True": True, b"False": False, b"None": None}


def parse(source: bytes) -> Board:
    """Never raises: each thing that is wrong goes into `problems`, with its line."""
    try:
        settings = _settings(enumerate(source.splitlines(), 1))
        board = Board({name.lower().decode(): _plain_value(text) for _, name, text in settings})
        if not board.faults:
            return board
    except ValueError:
        pass
    # A file as the desktop installs it needs none of this, and the title is waiting.
    from .edited import describe, lines_of_code
    from .spelling import by_name, values_of

    settings = _settings(lines_of_code(source, PINS + tuple(CHOICES)))
    named = by_name([(number, name.decode(), text.decode()) for number, name, text in settings])
    board = Board(values_of(named))
    board.problems = describe(board.faults, named)
    return board


def _settings(lines: "Iterable[tuple[int, bytes]]") -> "Iterator[tuple[int, bytes, bytes]]":
    """Each one's line number, name and value. They stay bytes, since a str is slow to make."""
    for number, line in lines:
        name, equals, text = line.split(b"#")[0].partition(b"=")
        if equals or name.strip():
            yield number, name.strip(), text.strip()


def _plain_value(text: bytes) -> object:
    if text.startswith(b'"') and text.endswith(b'"'):
        return text[1:-1].decode()
    return _WORDS[text] if text in _WORDS else int(text, 0)
