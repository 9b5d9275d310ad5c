"""The running and true count, in the corner of the Casino table."""

from micropython import const

from ..core.counting import running_count, true_count
from .canvas import RIGHT, WIDTH, Canvas, signed

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..core.shoe import Shoe


class Count:
    def __init__(self) -> None:
        # Counting the discards takes milliseconds, so it is done once for each number of them.
        self._discards = self._of_discards = 0

    def draw(self, canvas: Canvas, shoe: "Shoe", discards: int, shown: "list[int]", y: int) -> None:
        """`shown` is the cards face up on the table now."""
        if discards != self._discards:
            self._discards, self._of_discards = discards, running_count(shoe.cards[:discards])
        running = self._of_discards + running_count(shown)
        true = true_count(running, len(shoe.cards) - discards - len(shown))
        canvas.text("RUN " + signed(running), WIDTH, y, RIGHT)
        canvas.text("TRUE " + signed(true), WIDTH, y + 8, RIGHT)
