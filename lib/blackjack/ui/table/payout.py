"""Chips slide to the winner, and the total counts up."""

from micropython import const

from ...runtime.flow import DONE
from ..art.faces import LOOSE_CHIP
from ..canvas import WIDTH, Canvas
from ..font import TEXT
from ..icons import CHIP
from ..sprites import sprite_of

_DEALERS_X = const(8)
_DEALERS_Y = const(3)
_PLAYERS_Y = const(39)
_CHIPS = const(4)
# Each chip is on its way for this much of the whole, and they set off one after another.
_JOURNEY = const(136)
_HEAD_START = const(40)
_COUNTING_STEPS = const(8)


class Payout:
    """`nets` has, for each stake, its x on the player's side and what it won or lost.

    The total at the top right counts from `chips_before` up to `chips`, if that is more.
    """

    def __init__(self, nets: "list[tuple[int, int]]", chips_before: int, chips: int) -> None:
        self._nets = nets
        self._chips_before = chips_before
        self._chips = chips
        self._sprite = sprite_of(LOOSE_CHIP[0])

    def paint(self, canvas: Canvas, progress: int) -> None:
        if self._chips > self._chips_before:
            self._paint_total(canvas, progress * _COUNTING_STEPS // DONE)
        for x, net in self._nets:
            for chip in range(_CHIPS if net else 0):
                gone = progress - chip * _HEAD_START
                if 0 <= gone < _JOURNEY:
                    self._paint_chip(canvas, x, gone if net > 0 else _JOURNEY - gone)

    def _paint_total(self, canvas: Canvas, step: int) -> None:
        shown = self._chips_before + (self._chips - self._chips_before) * step // _COUNTING_STEPS
        room = TEXT.render(f"{CHIP}{self._chips}")[1]
        canvas.fill_rect(WIDTH - room, 0, room, TEXT.height, 0)
        sprite, width = TEXT.render(f"{CHIP}{shown}")
        canvas.blit(sprite, WIDTH - width, 0, 0)

    def _paint_chip(self, canvas: Canvas, players_x: int, from_dealer: int) -> None:
        x = _DEALERS_X + (players_x - _DEALERS_X) * from_dealer // _JOURNEY
        y = _DEALERS_Y + (_PLAYERS_Y - _DEALERS_Y) * from_dealer // _JOURNEY
        # A dark rim sets it off from the cards.
        canvas.frame.ellipse(x + 5, y + 5, 6, 6, 0, True)
        canvas.blit(self._sprite, x, y, 0)
