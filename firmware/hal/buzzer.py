"""The optional passive buzzer."""

from machine import PWM, Pin


class Buzzer:
    def __init__(self, pin: "int | None") -> None:
        self._pwm = None if pin is None else PWM(Pin(pin), freq=1000, duty_u16=0)
        self._hertz = 0

    def play(self, hertz: int) -> None:
        """Hold a tone until told otherwise. 0 is silence."""
        if self._pwm and hertz != self._hertz:
            self._hertz = hertz
            if hertz:
                self._pwm.freq(hertz)
            self._pwm.duty_u16(0x8000 if hertz else 0)
