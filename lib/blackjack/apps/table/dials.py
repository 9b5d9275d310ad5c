"""The questions about the count, which the coach and the exam ask between rounds."""

from micropython import const

from ...core.coach.counting import SPREAD, fair_true_counts, half_decks, running_count, true_count
from ...core.rules import MIN_BET, signed
from ...core.shoe import Shoe
from ...ui.canvas import RIGHT, Canvas, line_y
from ...ui.table.cards import draw_gauge
from ...ui.widgets.number import Dial

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

# No shoe can count beyond this.
_COUNTS = range(-160, 161)
# Those that the count can call for, at the main table.
BETS = range(MIN_BET, MIN_BET * SPREAD + 1, MIN_BET)
_GAUGE_X = const(70)


async def ask_count(
    draw_around: "Callable[[Canvas], None]", start: int = 0, may_skip: bool = False
) -> "int | None":
    """None if the player skips it, or quits."""
    way_out = "SKIP" if may_skip else "QUIT"
    return await Dial(draw_around, _COUNTS, start, signed, way_out, may_skip).answer()


class CountCheck:
    """The count of a shoe between rounds.

    `true` is for so many `halves` of a deck left. Judging those by eye may give any of `fair`.
    """

    def __init__(self, shoe: Shoe, may_skip: bool = False) -> None:
        self._decks = shoe.decks
        self._cards_left = len(shoe.cards) - shoe.dealt
        self._may_skip = may_skip
        self.running = running_count(shoe.cards[: shoe.dealt])
        self.true = true_count(self.running, self._cards_left)
        self.halves = half_decks(self._cards_left)
        self.fair = fair_true_counts(self.running, self._cards_left)

    async def ask_running(self, last_answer: int) -> "int | None":
        return await ask_count(self._around("Running count?", ""), last_answer, self._may_skip)

    async def ask_true(self) -> "int | None":
        """It shows the running count to work from."""
        draw_around = self._around("True count?", "RC " + signed(self.running))
        return await ask_count(draw_around, 0, self._may_skip)

    async def ask_bet(self, aside: str, last_bet: int) -> "int | None":
        return await Dial(self._around("Your bet?", aside), BETS, last_bet).answer()

    def _around(self, title: str, aside: str) -> "Callable[[Canvas], None]":
        def draw(canvas: Canvas) -> None:
            canvas.heading(title, aside)
            canvas.text("Decks left", _GAUGE_X - 4, line_y(3), RIGHT)
            draw_gauge(canvas, _GAUGE_X, line_y(3) + 1, self._decks, self._cards_left)

        return draw
