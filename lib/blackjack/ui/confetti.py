"""The fuss that is made of a champion."""

from micropython import const

from ..runtime.flow import DONE, Scene, Sound
from . import sounds
from .canvas import WIDTH, Canvas

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..runtime.flow import Draw

_CONFETTI_MS = const(1600)
_PIECES = const(18)
_FALL = const(54)


async def celebrate(draw: "Draw") -> None:
    await Sound(sounds.NATURAL + sounds.BIG_WIN)
    await Scene(draw, _CONFETTI_MS, _throw_confetti)


def _throw_confetti(canvas: Canvas, progress: int) -> None:
    for piece in range(_PIECES):
        # Multiples of two primes scatter the pieces, and set them falling at different times.
        x = piece * 37 % WIDTH
        delay = piece * 23 % _FALL
        y = 2 * _FALL * progress // DONE - delay
        if y < _FALL:
            sway = y // 4 % 2
            canvas.fill_rect(x + sway, y, 3 - sway, 2 + sway, 1)
