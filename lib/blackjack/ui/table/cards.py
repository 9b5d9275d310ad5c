"""Draws cards, and lays out a hand of any length in a given width."""

from micropython import const

from ...core.cards import JACK, RANKS, Hand
from ...runtime.loading import Scope
from .. import art
from ..canvas import INVERT, Canvas

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from framebuf import FrameBuffer

CARD_WIDTH = 18
CARD_HEIGHT = 22
FACE_DOWN = -1
# The small font's character for each rank and suit.
RANK_GLYPHS = "A23456789tJQK"
SUIT_GLYPHS = "shdc"

_WIDEST_STEP = const(17)
# Any closer and the rank is covered. Longer hands become two rows of tiles.
_TIGHTEST_STEP = const(9)
_TILE_STEP = const(8)
_TILE_HEIGHT = const(10)


def _load_faces() -> "list[list[FrameBuffer]]":
    with Scope():
        from ..art import faces

        parts = (faces.RANKS, faces.SUITS, faces.PIPS, faces.COURT, faces.BACK)
        return [art.sprites(part) for part in parts]


_RANKS, _SUITS, _PIPS, _COURT, _BACKS = _load_faces()


def draw_card(canvas: Canvas, card: int, x: int, y: int, covered: bool = False) -> None:
    """A `covered` card leaves out its picture, which the next card would cut in half."""
    canvas.fill_rect(x - 1, y, 2, CARD_HEIGHT, 0)
    if card == FACE_DOWN:
        canvas.blit(_BACKS[0], x, y)
        return
    rank, suit = card % RANKS, card // RANKS
    canvas.box(x, y, CARD_WIDTH, CARD_HEIGHT)
    canvas.blit(_RANKS[rank], x + 2, y + 2, 1, INVERT)
    if covered or rank >= JACK:
        canvas.blit(_SUITS[suit], x + 2, y + 12, 1, INVERT)
    else:
        canvas.blit(_PIPS[suit], x + 7, y + 11, 1, INVERT)
    if rank >= JACK and not covered:
        canvas.blit(_COURT[rank - JACK], x + 8, y + 2, 1, INVERT)


def _draw_tile(canvas: Canvas, card: int, x: int, y: int) -> None:
    canvas.box(x, y, _TILE_STEP - 1, _TILE_HEIGHT)
    canvas.text(RANK_GLYPHS[card % RANKS], x + 1, y + 2, ink=0)


class Row:
    """The place on the table for one hand."""

    def __init__(self, x: int, y: int, width: int) -> None:
        self.x = x
        self.y = y
        self._width = width

    def place(self, index: int, count: int) -> "tuple[int, int]":
        """Where a card lies in a hand of `count` cards."""
        step = self._step(count)
        if step:
            return self.x + index * step, self.y
        row, column = divmod(index, (self._width + 1) // _TILE_STEP)
        return self.x + column * _TILE_STEP, self.y + row * (_TILE_HEIGHT + 2)

    def right_edge(self, count: int) -> int:
        step = self._step(count)
        return self.x + ((count - 1) * step + CARD_WIDTH if step else self._width)

    def draw(self, canvas: Canvas, cards: "list[int]", count: int) -> None:
        """Draw `cards`, spaced for a hand of `count`."""
        step = self._step(count)
        canvas.drawn += cards
        for index, card in enumerate(cards):
            if step:
                covered = step < _WIDEST_STEP and index < len(cards) - 1
                draw_card(canvas, card, self.x + index * step, self.y, covered)
            else:
                _draw_tile(canvas, card, *self.place(index, count))

    def draw_loose(self, canvas: Canvas, card: int, x: int, y: int, count: int) -> None:
        """Draw a card that is on its way into a hand of `count`."""
        if self._step(count):
            draw_card(canvas, card, x, y)
        else:
            _draw_tile(canvas, card, x, y)

    def _step(self, count: int) -> int:
        """The distance from one card to the next in a fan, or 0 if a fan won't fit."""
        step = min(_WIDEST_STEP, (self._width - CARD_WIDTH) // max(1, count - 1))
        return step if step >= _TIGHTEST_STEP else 0


def draw_total(canvas: Canvas, hand: Hand, y: int) -> None:
    """At the left edge, with a soft hand's lower total first: 7/17."""
    if hand.cards:
        x = 0
        if hand.soft and hand.total < 21:
            x = canvas.text(f"{hand.hard_total()}/", 0, y + 2) + 1
        canvas.big(str(hand.total), x, y)
