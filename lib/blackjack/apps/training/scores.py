"""The player's share of right answers in each topic: lately, and ever."""

from micropython import const

from ...core.coach.progress import RECENT, Progress
from ...ui.canvas import LINES, RIGHT, WIDTH, Canvas, line_y
from ...ui.widgets.pages import leaf_through

_NAMES = (
    ("table", "At table"),
    ("hard", "Hard"),
    ("soft", "Soft"),
    ("pair", "Pairs"),
    ("surrender", "Surrender"),
    ("count", "Count"),
    ("decks", "True count"),
    ("bets", "Bets"),
    ("index", "Indices"),
    ("exam", "Exam"),
)
_BAR_X = const(50)
_BAR_WIDTH = const(26)
_RECENT_RIGHT = const(101)


async def show_scores(progress: Progress) -> None:
    def draw(canvas: Canvas, page: int) -> None:
        canvas.heading("PROGRESS")
        canvas.small("LAST", _RECENT_RIGHT, 0, RIGHT)
        canvas.small(str(RECENT), _RECENT_RIGHT, 6, RIGHT)
        canvas.small("EVER", WIDTH, 6, RIGHT)
        for line, (topic, name) in enumerate(_NAMES[page * LINES :][:LINES]):
            y = line_y(line)
            if not progress.scores[topic][0]:
                canvas.row(line, name, "not tried")
                continue
            canvas.row(line, name, f"{progress.percent(topic)}%")
            # Answers from before recent ones were kept count only towards "ever".
            if progress.recent[topic]:
                canvas.bar(_BAR_X, y, _BAR_WIDTH, progress.recent_percent(topic), 100)
                canvas.text(f"{progress.recent_percent(topic)}%", _RECENT_RIGHT, y, RIGHT)
        if page == pages - 1:
            canvas.row(
                3, "Answers in all", str(sum(asked for asked, _ in progress.scores.values()))
            )

    pages = len(_NAMES) // LINES + 1
    await leaf_through(draw, pages)
