"""Draws cards, a hand of any length in a given width, and what is left of the shoe."""

from micropython import const

from ...core.cards import DECK_SIZE, JACK, RANKS
from ..art import faces
from ..canvas import INVERT, WIDTH, Canvas
from ..font import SMALL
from ..sprites import sprite_of

CARD_WIDTH = 19
CARD_HEIGHT = 22
TILE_STEP = 8
FACE_DOWN = -1

WIDEST_STEP = 20
# Any closer and the rank is covered. Longer hands become rows of tiles, which show ranks only.
TIGHTEST_STEP = 9
_TILE_ROWS = const(3)
_TILE_PITCH = const(8)
_TILE_RANKS = "A23456789⑩JQK"
_RANKS, _SUITS, _PIPS, _COURT, BACKS = [
    [sprite_of(picture) for picture in sheet]
    for sheet in (faces.RANKS, faces.SUITS, faces.PIPS, faces.COURT, faces.BACKS)
]
GAUGE_WIDTH = 33


def draw_card(canvas: Canvas, card: int, x: int, y: int) -> None:
    canvas.drawn.append(card)
    paint_card(canvas, card, x, y)


def paint_card(canvas: Canvas, card: int, x: int, y: int, width: int = CARD_WIDTH) -> None:
    """A card that is only passing, and so isn't listed in `canvas.drawn`.

    With less than its whole `width`, it has only the rank and suit at its edge.
    """
    blit = canvas.blit
    canvas.fill_rect(x - 1, y, 2, CARD_HEIGHT, 0)
    if card == FACE_DOWN:
        blit(BACKS[canvas.card_back % len(BACKS)], x, y)
        return
    suit, rank = divmod(card, RANKS)
    canvas.box(x, y, width, CARD_HEIGHT)
    is_whole = width == CARD_WIDTH
    blit(_RANKS[rank], x + (2 if is_whole else 1), y + 2, 1, INVERT)
    if is_whole and rank < JACK:
        blit(_PIPS[suit], x + 8, y + 11, 1, INVERT)
        return
    blit(_SUITS[suit], x + 2, y + 12, 1, INVERT)
    if is_whole:
        blit(_COURT[rank - JACK], x + 9, y + 2, 1, INVERT)


def paint_tile(canvas: Canvas, card: int, x: int, y: int, step: int = TILE_STEP) -> None:
    """A card 7 rows high, for where there is no room for its face."""
    canvas.fill_rect(x, y, step - 1, 7, 1)
    if card == FACE_DOWN:
        canvas.fill_rect(x + 1, y + 1, step - 3, 5, 0)
    else:
        sprite, width = SMALL.render(_TILE_RANKS[card % RANKS])
        canvas.blit(sprite, x + (step - 1 - width) // 2, y + 1, 1, INVERT)


class Fan:
    """The place on the table for a hand of `count` cards."""

    def __init__(self, x: int, y: int, width: int, count: int) -> None:
        self._x = x
        self._y = y
        step = min(WIDEST_STEP, (width - CARD_WIDTH) // max(1, count - 1))
        self._last_width = CARD_WIDTH
        if step < TIGHTEST_STEP:
            # The last card is cut as narrow as the others.
            step = width // count
            self._last_width = step
        self.has_faces = step >= TIGHTEST_STEP
        if not self.has_faces:
            step = min(TILE_STEP, (width + 1) // ((count + _TILE_ROWS - 1) // _TILE_ROWS))
            self._tiles_across = (width + 1) // step
        self._step = step

    def place(self, index: int) -> "tuple[int, int]":
        if self.has_faces:
            return self._x + index * self._step, self._y
        row, column = divmod(index, self._tiles_across)
        return self._x + column * self._step, self._y + row * _TILE_PITCH

    def draw(self, canvas: Canvas, cards: "list[int]") -> None:
        canvas.drawn += cards
        # A card that the next one covers is drawn only as far as it shows.
        width = CARD_WIDTH if self._step >= CARD_WIDTH - 1 else self._step + 1
        for index, card in enumerate(cards):
            x, y = self.place(index)
            if self.has_faces:
                is_last = index == len(cards) - 1
                paint_card(canvas, card, x, y, self._last_width if is_last else width)
            else:
                paint_tile(canvas, card, x, y, self._step)


def draw_sign(canvas: Canvas, table: int, x: int, y: int) -> None:
    """Of one of the higher TABLES, by its place there. It is 11 columns wide."""
    canvas.fill_rect(x - 2, y, 15, 7, 0)
    canvas.blit(sprite_of(faces.TABLE_SIGNS[table - 1]), x, y)


def draw_rail(canvas: Canvas, table: int, y: int) -> None:
    """The trim of a higher table, 7 rows high: a line for High, and two for Royal."""
    for row in (3,) if table == 1 else (2, 4):
        canvas.fill_rect(0, y + row, WIDTH, 1, 1)
    for x in (58,) if table == 1 else (16, 58, 100):
        draw_sign(canvas, table, x, y)


def draw_gauge(canvas: Canvas, x: int, y: int, decks: int, cards_left: int) -> None:
    """5 rows high. Each deck is a block, and the blocks wear away from the left."""
    canvas.drawn.append(("cards left", cards_left))
    step = GAUGE_WIDTH // decks
    right = x + GAUGE_WIDTH
    # A block is a column narrower than its step, and half a deck must look like half a block.
    full = cards_left // DECK_SIZE + (cards_left * (step - 1) + DECK_SIZE // 2) // DECK_SIZE
    canvas.fill_rect(right - decks * step, y + 4, decks * step, 1, 1)
    canvas.fill_rect(right - full, y, full, 5, 1)
    for deck in range(decks):
        canvas.fill_rect(right - (deck + 1) * step, y, 1, 5, 0)
