"""A few words over half of the table, with the other half left in sight."""

from micropython import const

from ...runtime.flow import Question
from ...runtime.gestures import Keys
from ..canvas import WIDTH, Canvas
from ..font import TEXT
from .view import View

_HEIGHT = const(32)
_LINES = const(3)
_PITCH = const(9)
_PADDING = const(3)
_LOWER_TOP = const(23)


async def say_over(view: View, text: str, covers_dealer: bool = True) -> None:
    """Three lines at a time, over the dealer's half or else the player's."""
    lines = TEXT.wrap(text, WIDTH - 2 * _PADDING)
    top = 0 if covers_dealer else _LOWER_TOP

    def draw(canvas: Canvas) -> None:
        (view.draw_hand if covers_dealer else view.draw_top)(canvas)
        canvas.box(0, top, WIDTH, _HEIGHT)
        shown = lines[:_LINES]
        y = top + (_HEIGHT - _PITCH * len(shown)) // 2 + 1
        for line in shown:
            canvas.text(line, _PADDING, y, ink=0)
            y += _PITCH

    while lines:
        await Question(draw, Keys(stay="MORE" if len(lines) > _LINES else "OK"))
        del lines[:_LINES]
