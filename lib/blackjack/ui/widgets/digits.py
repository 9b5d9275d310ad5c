"""A four-digit number that fixes the cards, entered a digit at a time."""

from micropython import const

from ...runtime.gestures import HIT_BUTTON, TAP_STAY, Keys
from ..canvas import CENTRE, MIDDLE, Canvas, line_y
from .menu import Cursor

_TOP = const(19)
_DIGITS = const(4)
_DIGIT_STEP = const(20)
_DIGIT_KEYS = Keys("MORE", "OK", "LESS", both="BACK", repeats=HIT_BUTTON)


class Digits(Cursor):
    def __init__(self, number: int) -> None:
        super().__init__(10)
        self._digits = [int(digit) for digit in f"{number:04}"]
        self._place = 0

    async def answer(self) -> "int | None":
        """None for back from the first digit."""
        while 0 <= self._place < _DIGITS:
            self.at = self._digits[self._place]
            gesture = await self.ask()
            self._digits[self._place] = self.at
            self._place += 1 if gesture == TAP_STAY else -1
        return int("".join(map(str, self._digits))) if self._place > 0 else None

    def keys(self) -> Keys:
        return _DIGIT_KEYS

    def draw(self, canvas: Canvas) -> None:
        canvas.heading("NUMBER")
        x = MIDDLE - _DIGITS * _DIGIT_STEP // 2 + 1
        for place, digit in enumerate(self._digits):
            is_chosen = place == self._place
            text = str(self.at if is_chosen else digit)
            canvas.key(text, x + place * _DIGIT_STEP, _TOP, _DIGIT_STEP - 2, is_chosen)
        canvas.text("Same number, same cards", MIDDLE, line_y(3), CENTRE)
