"""The moment when a badge is earned."""

from micropython import const

from ...core.badges import BACK_BADGES, BADGES
from ...runtime.flow import Question, Save, Sound
from ...runtime.gestures import STAY_BUTTON, Keys
from ...ui import sounds
from ...ui.canvas import CENTRE, Canvas, line_y
from ...ui.icons import STAR
from ...ui.portraits import NAME_MIDDLE, draw_badge

_MOMENT_MS = const(1500)
_KEYS = Keys(stay="OK", both="BACK", guarded=STAY_BUTTON)


async def show(badge: int) -> None:
    def draw(canvas: Canvas) -> None:
        canvas.heading(STAR + " NEW BADGE")
        draw_badge(canvas, badge, 2, line_y(0) + 2, scale=2)
        canvas.text(BADGES[badge][0], NAME_MIDDLE, line_y(0) + 4, CENTRE)
        prize = "And a new card back." if badge in BACK_BADGES else ""
        canvas.small(prize, NAME_MIDDLE, line_y(2), CENTRE)
        canvas.small("See it under Players", NAME_MIDDLE, line_y(3) - 2, CENTRE)

    await Save()
    await Sound(sounds.BIG_WIN)
    # This is a question that ends by itself, since a press to skip the cards would skip a scene.
    await Question(draw, _KEYS, timeout_ms=_MOMENT_MS)
