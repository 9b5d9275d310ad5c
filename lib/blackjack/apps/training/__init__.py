"""The training menu, and the player's progress."""

from ...core.coach.progress import TOPICS, Progress
from ...saves.progress import open_progress
from ...ui.canvas import RIGHT, WIDTH, Canvas
from ...ui.widgets.options import browse
from ...ui.widgets.pages import leaf_through
from ..session import Session
from . import counting_drill, strategy_drill


async def run(session: Session) -> None:
    name = session.profile.player().name.upper()
    with open_progress(session.profile) as progress:
        await browse(
            "TRAINING",
            session.settings,
            [
                ("STRATEGY DRILL", "", lambda: strategy_drill.run(session, progress)),
                ("COUNTING DRILL", "", lambda: counting_drill.run(session, progress)),
                ("PROGRESS", "", lambda: leaf_through(lambda c, _: _draw(c, name, progress))),
                "coach",
                "show_count",
            ],
        )


def _draw(canvas: Canvas, name: str, progress: Progress) -> None:
    """The share of right answers in each drill, and at the table."""
    canvas.heading("PROGRESS", name)
    for row, topic in enumerate(TOPICS):
        y = 16 + 8 * row
        canvas.small(topic.upper(), 0, y)
        asked = progress.scores[topic][0]
        if asked:
            canvas.outline(29, y, 30, 6)
            canvas.fill_rect(29, y + 1, 30 * progress.percent(topic) // 100, 4, 1)
            canvas.small(f"{progress.percent(topic)}%", 82, y, RIGHT)
            canvas.small(f"OF {asked}", WIDTH, y, RIGHT)
        else:
            canvas.small("NOT TRIED YET", WIDTH, y, RIGHT)
