"""Every hand of a round at once, a line each."""

from micropython import const

from ...core.cards import Hand, rank, suit
from ..canvas import RIGHT, WIDTH, Canvas
from ..font import SMALL
from .cards import RANK_GLYPHS, SUIT_GLYPHS
from .felt import Felt

_CARDS_LEFT = const(13)
_CARDS_WIDTH = const(76)
_TOTAL_RIGHT = const(101)


def draw_overview(canvas: Canvas, felt: Felt, headline: str, notes: "list[str]") -> None:
    if felt.round.dealer:
        _draw_line(canvas, "DEALER", felt.dealer, "BUST" if felt.dealer.is_bust() else "", 0)
    else:
        canvas.text("CLOSEST TO 21 WINS", 0, 0)
    canvas.banner(headline, 8)
    pitch = 8 if len(felt.hands) > 4 else 10
    for index, hand in enumerate(felt.hands):
        _draw_line(canvas, felt.short_name(index), hand, notes[index], 17 + index * pitch)


def draw_all_hands(canvas: Canvas, felt: Felt) -> None:
    """The overview in the middle of a round."""
    notes = ["BUST" if hand.is_bust() else "" for hand in felt.hands]
    notes[felt.in_view] = "TURN"
    draw_overview(canvas, felt, "ALL HANDS", notes)


def _draw_line(canvas: Canvas, name: str, hand: Hand, note: str, y: int) -> None:
    left = max(_CARDS_LEFT, canvas.text(name, 0, y) + 4)
    ranks = [RANK_GLYPHS[rank(card)] for card in hand.cards]
    suited = " ".join(glyph + SUIT_GLYPHS[suit(card)] for glyph, card in zip(ranks, hand.cards))
    for text in (suited, " ".join(ranks), "".join(ranks), f"{len(ranks)} CARDS"):
        if left + SMALL.width(text) <= _CARDS_LEFT + _CARDS_WIDTH:
            break
    canvas.text(text, left, y)
    canvas.text(str(hand.total), _TOTAL_RIGHT, y, RIGHT)
    canvas.text(note, WIDTH, y, RIGHT)
