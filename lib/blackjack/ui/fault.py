"""The picture shown when the game can't go on."""

from .canvas import CENTRE, SMALL, WIDTH, Canvas

_LINES = 6


def fault_picture(title: str, text: str) -> bytearray:
    """A whole frame, with as much of the text as fits."""
    canvas = Canvas()
    canvas.box(0, 1, WIDTH, 12)
    canvas.big(title, WIDTH // 2, 3, CENTRE, 0)
    for row, line in enumerate(SMALL.wrap(text.upper().replace('"', "'"), WIDTH)[:_LINES]):
        canvas.text(line, 0, 17 + 8 * row)
    return canvas.pixels
