"""Every hand of a round at once, a line each."""

from micropython import const

from ..core.cards import Hand, rank, suit
from .canvas import RIGHT, SMALL, WIDTH, Canvas
from .cards import RANK_GLYPHS, SUIT_GLYPHS
from .session import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .table import TableScreen

_CARDS_LEFT = const(13)
_CARDS_WIDTH = const(76)
_TOTAL_RIGHT = const(101)


def draw_overview(canvas: Canvas, table: "TableScreen", headline: str) -> None:
    felt = table.felt
    if table.round.dealer:
        _draw_line(canvas, "DEALER", felt.dealer, "BUST" if felt.dealer.is_bust() else "", 0)
    else:
        canvas.text("CLOSEST TO 21 WINS", 0, 0)
    canvas.banner(headline, 8)
    pitch = 8 if len(felt.hands) > 4 else 10
    for seat, hand in enumerate(felt.hands):
        if table.round.is_over():
            note = table.outcome(seat)
        else:
            note = "TURN" if seat == felt.seat else "BUST" if hand.is_bust() else ""
        _draw_line(canvas, table.short_name(seat), hand, note, 17 + seat * pitch)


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


class Overview(Screen):
    """The overview in the middle of a round."""

    labels = ("", "BACK", "", "", "")

    def __init__(self, table: "TableScreen") -> None:
        super().__init__(table.session)
        self._table = table

    def draw(self, canvas: Canvas) -> None:
        draw_overview(canvas, self._table, "ALL HANDS")

    def on(self, gesture: int) -> None:
        self.session.back()
