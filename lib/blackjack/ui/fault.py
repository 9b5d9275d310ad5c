"""The picture shown when the game can't go on."""

from micropython import const

from .canvas import WIDTH, Canvas
from .font import SMALL

_LINES = const(6)
# So many of the widest character fit on a line.
_SAFE_LENGTH = const(21)


def fault_picture(title: str, text: str) -> bytearray:
    """A whole frame, with as much of the text as fits."""
    canvas = Canvas()
    canvas.title_bar(title)
    for row, line in enumerate(_wrap(text.upper().replace('"', "'"))[:_LINES]):
        canvas.text(line, 0, 17 + 8 * row)
    return canvas.pixels


def _wrap(text: str) -> "list[str]":
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            if line and SMALL.width(line + " " + word) > WIDTH:
                lines.append(line)
                line = ""
            line += " " + word if line else word
            while SMALL.width(line) > WIDTH:
                lines.append(line[:_SAFE_LENGTH])
                line = line[_SAFE_LENGTH:]
        lines.append(line)
    return lines
