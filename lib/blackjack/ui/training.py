"""The training menu, and the player's progress."""

from micropython import const

from ..core.coach.progress import TOPICS
from . import counting_drill, strategy_drill
from .canvas import RIGHT, WIDTH, Canvas
from .menu import Menu, setting_item
from .session import Screen, Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .menu import Item


def start(session: Session) -> None:
    def items() -> "list[Item]":
        return [
            ("STRATEGY DRILL", "", lambda: strategy_drill.start(session)),
            ("COUNTING DRILL", "", lambda: counting_drill.start(session)),
            ("PROGRESS", "", lambda: session.open(Progress(session))),
            setting_item(session, "COACH IN CASINO", "coach"),
            setting_item(session, "COUNT IN CASINO", "show_count"),
        ]

    session.open(Menu(session, "TRAINING", items))


class Progress(Screen):
    """The share of right answers in each drill, and at the table."""

    labels = ("", "BACK", "", "", "")

    def draw(self, canvas: Canvas) -> None:
        player = self.session.progress()
        canvas.heading("PROGRESS", self.session.player().name.upper())
        for row, topic in enumerate(TOPICS):
            y = 16 + 8 * row
            canvas.text(topic.upper(), 0, y)
            asked = player.scores[topic][0]
            if asked:
                canvas.outline(29, y, 30, 6)
                canvas.fill_rect(29, y + 1, 30 * player.percent(topic) // 100, 4, 1)
                canvas.text(f"{player.percent(topic)}%", 82, y, RIGHT)
                canvas.text(f"OF {asked}", WIDTH, y, RIGHT)
            else:
                canvas.text("NOT TRIED YET", WIDTH, y, RIGHT)

    def on(self, gesture: int) -> None:
        self.session.back()
