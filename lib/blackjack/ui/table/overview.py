"""Every hand of a round at once, with all its cards."""

from micropython import const

from ...core.round import Seat
from ..canvas import FIRST_LINE, LINE_HEIGHT, LINES, RIGHT, WIDTH, Canvas
from ..font import SMALL, TEXT
from ..widgets.pages import page_number
from .cards import TILE_STEP, paint_tile
from .felt import Felt
from .outcomes import Outcome, outcomes_of

# With the heading squeezed into one line, a page has room for this many.
_MOST_LINES = const(6)
_GAP = const(3)
_TOTAL_WIDTH = const(9)


class Overview:
    """A line for the dealer and for each hand of `seats`. A long hand runs on below."""

    def __init__(self, felt: Felt, seats: "list[Seat]", headline: str) -> None:
        self._headline = headline
        hands = [outcome for seat in seats for outcome in outcomes_of(felt, seat)]
        if felt.dealer:
            hands.insert(0, Outcome("", "Dealer", felt.dealer_cards(), str(felt.dealer.total)))
            hands[0].note = "BUST" if felt.dealer.is_bust() else ""
        for hand in hands:
            # On the closer lines of a long list, icons would touch.
            if hand.icon and len(hands) <= LINES:
                hand.name = f"{hand.icon} {hand.name}"
        self._cards_x = _GAP + max(TEXT.width(hand.name) for hand in hands if hand.cards)
        self._total_x = WIDTH - _GAP - max([SMALL.width(hand.note) for hand in hands] + [19])
        room = (self._total_x - _TOTAL_WIDTH - _GAP - self._cards_x) // TILE_STEP
        more_room = (WIDTH - self._cards_x) // TILE_STEP
        self._lines = []
        for hand in hands:
            rest = hand.cards[room:]
            hand.cards = hand.cards[:room]
            self._lines.append(hand)
            for at in range(0, len(rest), more_room):
                self._lines.append(Outcome("", "", rest[at : at + more_room], ""))
        self.pages = (len(self._lines) + _MOST_LINES - 1) // _MOST_LINES

    def draw(self, canvas: Canvas, page: int) -> None:
        pitch = LINE_HEIGHT if len(self._lines) <= LINES else TEXT.height
        if len(self._lines) < _MOST_LINES:
            canvas.heading(self._headline)
            y = FIRST_LINE if pitch == LINE_HEIGHT else FIRST_LINE - 1
        else:
            left = canvas.text(self._headline, 0, 0) + _GAP
            right = WIDTH - canvas.small(page_number(page, self.pages), WIDTH, 1, RIGHT) - _GAP
            canvas.fill_rect(left, 2, right - left, 3, 1)
            y = TEXT.height
        for line in self._lines[page * _MOST_LINES :][:_MOST_LINES]:
            canvas.text(line.name, 0, y)
            canvas.drawn += line.cards
            for place, card in enumerate(line.cards):
                paint_tile(canvas, card, self._cards_x + place * TILE_STEP, y)
            canvas.text(line.total, self._total_x, y, RIGHT)
            canvas.small(line.note, WIDTH, y + 1, RIGHT)
            y += pitch
