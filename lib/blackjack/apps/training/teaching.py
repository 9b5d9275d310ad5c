"""Shows a lesson's pages."""

from micropython import const

from ...core.cards import RANK_NAMES
from ...runtime.flow import Question
from ...runtime.gestures import BOTH, TAP_STAY, Keys
from ...ui.canvas import Canvas, line_y
from ...ui.table.cards import paint_tile
from .lessons import LESSONS
from .step import Step

_EXAMPLE = "> "
_TILE_STEP = const(10)
_SPACE = const(3)


async def teach(step: Step) -> None:
    pages = LESSONS[step.topic].strip().split("\n\n")
    page = 0

    def draw(canvas: Canvas) -> None:
        canvas.heading(step.title, f"{page + 1}/{len(pages)}")
        for number, line in enumerate(pages[page].split("\n")):
            if line.startswith(_EXAMPLE):
                _draw_example(canvas, line[len(_EXAMPLE) :], line_y(number))
            else:
                canvas.text(line, 0, line_y(number))

    while page < len(pages):
        keys = Keys("PREV" * (page > 0), "MORE" if page < len(pages) - 1 else "DONE", both="BACK")
        gesture = await Question(draw, keys)
        if gesture == BOTH:
            return
        page += 1 if gesture == TAP_STAY else -1


def _draw_example(canvas: Canvas, line: str, y: int) -> None:
    x = 0
    for word in line.split():
        if word in RANK_NAMES:
            canvas.drawn.append(RANK_NAMES.index(word))
            paint_tile(canvas, RANK_NAMES.index(word), x, y, _TILE_STEP)
            x += _TILE_STEP
        else:
            x += canvas.text(word, x + _SPACE - 1, y) + _SPACE + 2
