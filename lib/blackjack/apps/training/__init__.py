"""Training: the course, practice, the chart, the player's progress, and the coach's settings."""

from ...runtime.flow import Run
from ...saves.progress import open_progress
from ...ui.widgets.menu import Menu, Row, option_row
from ..session import Session
from .course import Course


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
            Row("Progress", lambda: Run("training.progress.show", progress)),
            option_row(session.settings, "coach"),
            option_row(session.settings, "show_count"),
        ]

    with open_progress(session.profile) as progress:
        course = Course(session, progress)
        await Menu("TRAINING").browse(rows)
