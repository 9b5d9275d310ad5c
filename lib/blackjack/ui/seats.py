"""Asks how many will play."""

from micropython import const

from ..core.round import MAX_PLAYERS
from .canvas import CENTRE, WIDTH, Canvas
from .menu import Chooser
from .session import Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

_SEAT_WIDTH = const(24)


class Seats(Chooser):
    """Calls `start` with the number of players."""

    def __init__(
        self, session: Session, game: str, players: int, start: "Callable[[int], None]"
    ) -> None:
        super().__init__(session)
        self.cursor = players - 1
        self._game = game
        self._start = start

    def count(self) -> int:
        return MAX_PLAYERS

    def choose(self) -> None:
        self._start(self.cursor + 1)

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(self._game)
        canvas.text("HOW MANY PLAYERS?", WIDTH // 2, 18, CENTRE)
        for seat in range(MAX_PLAYERS):
            x = 16 + seat * _SEAT_WIDTH
            taken = seat <= self.cursor
            canvas.frame.ellipse(x, 30, 3, 3, 1, taken)
            (canvas.box if taken else canvas.outline)(x - 6, 35, 13, 5)
            ink = 0 if seat == self.cursor else 1
            if not ink:
                canvas.box(x - 8, 42, 17, 12)
            canvas.big(str(seat + 1), x + 1, 44, CENTRE, ink)
