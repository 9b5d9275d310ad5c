"""Training: the course, practice, the chart, the player's progress, and the coach's settings."""

from micropython import const

from ...core.coach.progress import RECENT, Progress
from ...saves.progress import open_progress
from ...ui.canvas import LINES, RIGHT, WIDTH, Canvas, line_y
from ...ui.widgets.menu import Menu, Row, option_row
from ...ui.widgets.pages import turn_pages
from ..session import Session
from .course import STEPS, Course

_RECENT_RIGHT = const(98)


async def run(session: Session) -> None:
    def rows() -> "list[Row]":
        # Like the first step, daily practice has no surrender until that has been learnt.
        daily = course.row("Daily practice", "hard", "Daily practice", "daily.Daily")
        daily.value = f"Streak {progress.streak}" if progress.streak else ""
        return [
            Row("Course", course.browse),
            daily,
            course.row("Chart", "table", "Chart", "chart.Chart"),
            course.row("Every cell", "table", "Every cell", "hands.EveryCell"),
            Row("Progress", lambda: _show_progress(progress)),
            option_row(session.settings, "coach"),
            option_row(session.settings, "show_count"),
        ]

    with open_progress(session.profile) as progress:
        course = Course(session, progress)
        await Menu("TRAINING").browse(rows)


async def _show_progress(progress: Progress) -> None:
    """The share of right answers in each topic: lately, and ever."""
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
