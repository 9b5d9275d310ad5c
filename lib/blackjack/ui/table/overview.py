"""Every hand of a round at once, with all its cards."""

from micropython import const

from ...core.round import Seat
from ...core.rules import signed
from ..canvas import FIRST_LINE, LINE_HEIGHT, LINES, RIGHT, WIDTH, Canvas
from ..font import SMALL, TEXT
from ..widgets.pages import page_number
from .cards import TILE_STEP, paint_tile
from .felt import Felt

# With the heading squeezed into one line, a page has room for this many.
_MOST_LINES = const(6)
_GAP = const(3)
_TOTAL_WIDTH = const(9)


class Overview:
    """A line for the dealer and for each hand of `seats`. A long hand runs on below.

    Once the round is settled, each seat's lines add up to what it won or lost.
    """

    def __init__(self, felt: Felt, seats: "list[Seat]", headline: str) -> None:
        self._headline = headline
        rows = []
        if felt.dealer:
            note = "BUST" if felt.dealer.is_bust() else ""
            rows.append(("", "Dealer", felt.dealer_cards(), str(felt.dealer.total), note))
        for seat in seats:
            rows += _rows_of(felt, seat, len(seats) == 1)
        # On the closer lines of a long list, icons would touch.
        names = [f"{row[0]} {row[1]}" if row[0] and len(rows) <= LINES else row[1] for row in rows]
        self._cards_x = _GAP + max(TEXT.width(name) for name, row in zip(names, rows) if row[2])
        self._total_x = WIDTH - _GAP - max([SMALL.width(row[4]) for row in rows] + [19])
        room = (self._total_x - _TOTAL_WIDTH - _GAP - self._cards_x) // TILE_STEP
        more_room = (WIDTH - self._cards_x) // TILE_STEP
        self._lines = []
        for name, (_, _, cards, total, note) in zip(names, rows):
            self._lines.append((name, cards[:room], total, note))
            for at in range(room, len(cards), more_room):
                self._lines.append(("", cards[at : at + more_room], "", ""))
        self.pages = (len(self._lines) + _MOST_LINES - 1) // _MOST_LINES

    def draw(self, canvas: Canvas, page: int) -> None:
        pitch = LINE_HEIGHT if len(self._lines) <= LINES else TEXT.height
        if len(self._lines) < _MOST_LINES:
            canvas.heading(self._headline)
            y = FIRST_LINE - (pitch < LINE_HEIGHT)
        else:
            left = canvas.text(self._headline, 0, 0) + _GAP
            right = WIDTH - canvas.small(page_number(page, self.pages), WIDTH, 1, RIGHT) - _GAP
            canvas.fill_rect(left, 2, right - left, 3, 1)
            y = TEXT.height
        for name, cards, total, note in self._lines[page * _MOST_LINES :][:_MOST_LINES]:
            canvas.text(name, 0, y)
            canvas.drawn += cards
            for place, card in enumerate(cards):
                paint_tile(canvas, card, self._cards_x + place * TILE_STEP, y)
            canvas.text(total, self._total_x, y, RIGHT)
            canvas.small(note, WIDTH, y + 1, RIGHT)
            y += pitch


def _rows_of(
    felt: Felt, seat: Seat, is_alone: bool
) -> "list[tuple[str, str, list[int], str, str]]":
    """Each is an icon, a name, cards, a total and a note."""
    rows, hands = [], felt.hands[seat.index]
    for index, hand in enumerate(hands):
        icon, name = felt.sitters[seat.index]
        if is_alone and len(hands) > 1:
            icon, name = "", f"Hand {index + 1}"
        if felt.is_settled:
            note = outcome(seat, index, felt.has_stakes)
        elif felt.round.open and hand is felt.hand():
            note = "TURN"
        else:
            note = "BUST" if hand.is_bust() else ""
        rows.append((icon, name, hand.cards, str(hand.total), note))
    if felt.is_settled and has_insurance_row(seat):
        name = "Insurance" if is_alone else felt.sitters[seat.index][1] + "'s insurance"
        net = seat.insurance_net
        note = signed(net) if felt.has_stakes else "WIN" if net > 0 else "LOSE"
        rows.append(("", name, [], "", note))
    return rows


def has_insurance_row(seat: Seat) -> bool:
    return bool(seat.insurance) and not seat.took_even_money


def outcome(seat: Seat, hand_index: int, in_chips: bool) -> str:
    """A hand's result in one word, or in chips."""
    hand = seat.hands[hand_index]
    net = seat.net() if seat.took_even_money else hand.net
    if not net:
        return "PUSH"
    if in_chips:
        return signed(net)
    return "WIN" if net > 0 else "BUST" if hand.is_bust() else "LOSE"
