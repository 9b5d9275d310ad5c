"""The share of right answers in each topic: lately, and ever."""

from micropython import const

from ...core.coach.progress import RECENT, Progress
from ...ui.canvas import LINES, RIGHT, WIDTH, Canvas, line_y
from ...ui.widgets.pages import turn_pages
from .course import STEPS

_RECENT_RIGHT = const(98)


async def show(progress: Progress) -> None:
    names = [("table", "At the table")] + [(step[0], step[1].split(",")[0]) for step in STEPS]
    pages = len(names) // LINES + 1

    def draw(canvas: Canvas, page: int) -> None:
        canvas.heading("PROGRESS")
        canvas.small("LAST", _RECENT_RIGHT, 0, RIGHT)
        canvas.small(str(RECENT), _RECENT_RIGHT, 6, RIGHT)
        canvas.small("ALL", WIDTH, 6, RIGHT)
        for line, (topic, name) in enumerate(names[page * LINES :][:LINES]):
            was_tried = progress.scores[topic][0]
            canvas.row(line, name, f"{progress.percent(topic)}%" if was_tried else "not tried")
            # Answers from before recent ones were kept count only towards "all".
            if progress.recent[topic]:
                recent = f"{progress.recent_percent(topic)}%"
                canvas.text(recent, _RECENT_RIGHT, line_y(line), RIGHT)
        if page == pages - 1:
            canvas.row(LINES - 1, "Best daily streak", str(progress.best_streak))

    await turn_pages(draw, pages)
