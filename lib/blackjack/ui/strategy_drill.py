"""The strategy drill, played at the same table and with the same gestures as Casino."""

from micropython import const

from ..core.drill import Question
from ..core.round import SURRENDER
from . import sounds
from .canvas import RIGHT, WIDTH, Canvas
from .gestures import BOTH, TAP_STAY
from .session import SKIP, Session
from .table import TableScreen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

_PRAISE_MS = const(700)


def start(session: Session) -> None:
    session.open(DrillScreen(session, 0))


class DrillScreen(TableScreen):
    """A right answer moves on by itself. A wrong one stays up until it has been read."""

    def __init__(self, session: Session, streak: int) -> None:
        self._question = Question(session.progress(), session.settings.rules, session.random)
        super().__init__(session, self._question.round)
        self._streak = streak
        self.finish_script()

    def act(self, action: str) -> None:
        right_action = self._question.right_action.upper()
        if self._question.answer(action):
            self._streak += 1
            self.felt.remark = "RIGHT: " + right_action
            self.labels = SKIP
            self.script = self._move_on()
            self.session.play(sounds.WIN)
        else:
            self._streak = 0
            self.felt.remark = "NO: THE PLAY IS " + right_action
            self.labels = ("", "NEXT HAND", "", "", "LEAVE")
            self.session.play(sounds.LOSS)

    def on(self, gesture: int) -> None:
        if not self.felt.remark:
            super().on(gesture)
        elif gesture == TAP_STAY:
            self.next_round()
        elif gesture == BOTH:
            self.leave()

    def leave(self) -> None:
        del self.session.screens[self.session.screens.index(self) :]

    def next_round(self) -> None:
        self.session.replace(DrillScreen(self.session, self._streak))

    def prompt(self) -> str:
        return "BOTH: SURRENDER OR LEAVE" if SURRENDER in self.round.open else "BOTH: LEAVE"

    def draw_details(self, canvas: Canvas) -> None:
        canvas.text("WHAT'S THE", WIDTH, 0, RIGHT)
        canvas.text("BEST PLAY?", WIDTH, 8, RIGHT)
        canvas.text(f"STREAK {self._streak}", WIDTH, 41, RIGHT)

    def _move_on(self) -> "Iterator[int]":
        yield _PRAISE_MS
        self.next_round()
