"""The ST7567, an LCD controller. A set pixel is dark, and brightness is the backlight's."""

from machine import PWM, Pin
from micropython import const

from .paged import Paged

_BACKLIGHT_HZ = const(1000)


class Controller(Paged):
    SET_UP = (
        b"\xa3"  # Bias of 1/7.
        b"\xa4\xa6\x40"  # Show RAM, not inverted, from line 0.
        b"\x2f"  # Booster, regulator and follower on.
        b"\x24\x81\x1e"  # The voltage across the glass, coarse and fine.
    )
    UPRIGHT, TURNED = b"\xa0\xc8", b"\xa1\xc0"
    # Off with every pixel set is the chip's power-save mode.
    OFF = b"\xae\xa5"
    # The glass shows the first 128 of its 132 columns, which are the last 128 when turned.
    MARGINS = (0, 4)

    def set_contrast(self, contrast: int) -> None:
        if self._board.backlight is not None:
            PWM(Pin(self._board.backlight), freq=_BACKLIGHT_HZ, duty_u16=contrast * 0x101)

    def turn_off(self) -> None:
        super().turn_off()
        if self._board.backlight is not None:
            # Not a duty of 0: light sleep could stop the PWM before that took effect.
            Pin(self._board.backlight, Pin.OUT, value=0)
