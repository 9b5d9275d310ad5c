"""A number to choose with a cursor."""

from micropython import const

from ...runtime.gestures import HIT_BUTTON, HOLD_STAY, STAY_BUTTON, TAP_STAY, Keys
from ..canvas import MIDDLE, RIGHT, Canvas
from ..font import BIG
from .menu import Cursor
from .pages import wants_to_quit

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

_TOP = const(19)


class Dial(Cursor):
    """One of `numbers`, large, between its neighbours. `draw_around` paints the rest.

    If some are negative, they must be as many as the positive ones: holding STAY changes the sign.
    The way out ends a drill, and so asks first, unless the question `is_optional`.
    """

    def __init__(
        self,
        draw_around: "Callable[[Canvas], None]",
        numbers: range,
        start: int,
        as_text: "Callable[[int], str]" = str,
        way_out: str = "QUIT",
        is_optional: bool = False,
    ) -> None:
        super().__init__(len(numbers), (start - numbers[0]) // numbers.step)
        self._draw_around = draw_around
        self._numbers = numbers
        self._as_text = as_text
        self._is_optional = is_optional
        sign_key = "+/-" if numbers[0] < 0 else ""
        self._keys = Keys("MORE", "OK", "LESS", sign_key, way_out, HIT_BUTTON, STAY_BUTTON)

    async def answer(self) -> "int | None":
        """None for the way out."""
        while await self.ask() != TAP_STAY:
            if self._is_optional or await wants_to_quit():
                return None
        return self._numbers[self.at]

    def keys(self) -> Keys:
        return self._keys

    def move(self, gesture: str) -> bool:
        if gesture == HOLD_STAY:
            self.at = self.count - 1 - self.at
        return gesture == HOLD_STAY or super().move(gesture)

    def draw(self, canvas: Canvas) -> None:
        self._draw_around(canvas)
        numbers = self._numbers
        at = self.at
        as_text = self._as_text
        text = as_text(numbers[at])
        half = max(16, BIG.render(text)[1] // 2 + 6)
        if at:
            canvas.text(as_text(numbers[at - 1]), MIDDLE - half - 8, _TOP + 7, RIGHT)
        canvas.key(text, MIDDLE - half, _TOP, 2 * half, True)
        if at + 1 < self.count:
            canvas.text(as_text(numbers[at + 1]), MIDDLE + half + 8, _TOP + 7)
