"""The optional passive buzzer, or a speaker whose amplifier has an enable pin."""

from machine import PWM, Pin
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from blackjack.wiring import Board

_HALF = const(0x8000)


class Buzzer:
    def __init__(self, board: "Board") -> None:
        self._pin = board.buzzer
        self._enable = board.speaker_enable
        self.hertz = 0
        self.play(0)

    def play(self, hertz: int) -> None:
        """Hold a tone until told otherwise. 0 is silence."""
        self.hertz = hertz
        if self._pin is None:
            return
        if hertz:
            PWM(Pin(self._pin), freq=hertz, duty_u16=_HALF)
        else:
            # Not a duty of 0: light sleep could stop the PWM with the pin still high.
            Pin(self._pin, Pin.OUT, value=0)
        if self._enable is not None:
            Pin(self._enable, Pin.OUT, value=hertz > 0)
