"""The picture shown when the game can't go on."""

from micropython import const

from .canvas import WIDTH, Canvas
from .font import TEXT

# There is no key row, so the lines run to the bottom.
_LINES = const(6)
_TOP = const(16)


def fault_picture(title: str, text: str) -> bytearray:
    """A whole frame, with as much of the text as fits."""
    canvas = Canvas()
    canvas.heading(title)
    lines = TEXT.wrap(text, WIDTH)[:_LINES]
    pitch = 8 if len(lines) == _LINES else 10
    for row, line in enumerate(lines):
        canvas.text(line, 0, _TOP + pitch * row)
    return canvas.pixels
