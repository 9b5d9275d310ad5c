"""The shuffle: two piles riffle into one."""

from micropython import const

from ...runtime.flow import DONE, Scene, Sound
from ...ui import sounds
from ...ui.canvas import WIDTH, Canvas
from ...ui.table.cards import CARD_WIDTH, FACE_DOWN, paint_card

_RIFFLES = const(8)
_RIFFLE_MS = const(120)
_CARDS_Y = const(24)
_PILE_DISTANCE = const(42)


async def show_shuffle(decks: int) -> None:
    middle = (WIDTH - CARD_WIDTH) // 2

    def draw(canvas: Canvas) -> None:
        canvas.heading("SHUFFLING", "1 deck" if decks == 1 else f"{decks} decks")
        for pile in (middle - _PILE_DISTANCE, middle + _PILE_DISTANCE):
            for offset in (-2, 0, 2):
                paint_card(canvas, FACE_DOWN, pile + offset, _CARDS_Y)

    def riffle(canvas: Canvas, progress: int) -> None:
        to_go = DONE - progress
        distance = side * _PILE_DISTANCE * to_go * to_go // (DONE * DONE)
        paint_card(canvas, FACE_DOWN, middle + distance, _CARDS_Y)

    for card in range(_RIFFLES):
        side = 1 if card % 2 else -1
        await Scene(draw, _RIFFLE_MS, riffle)
        await Sound(sounds.CARD)
