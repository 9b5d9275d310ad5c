"""How much of the shoe is left, with a mark for each deck."""

from ...core.cards import DECK_SIZE
from ..canvas import Canvas

GAUGE_WIDTH = 33


def draw_gauge(canvas: Canvas, x: int, y: int, decks: int, cards_left: int) -> None:
    """5 rows high. Each deck is a block, and the blocks wear away from the left."""
    step = GAUGE_WIDTH // decks
    right = x + GAUGE_WIDTH
    full = (cards_left * step + DECK_SIZE // 2) // DECK_SIZE
    canvas.fill_rect(right - decks * step, y + 4, decks * step, 1, 1)
    canvas.fill_rect(right - full, y, full, 5, 1)
    for deck in range(decks):
        canvas.fill_rect(right - (deck + 1) * step, y, 1, 5, 0)
