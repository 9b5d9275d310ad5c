"""Every hand of a round at once, a line each."""

from micropython import const

from ...core.round import Round
from ..canvas import CENTRE, FIRST_LINE, LINE_HEIGHT, LINES, MIDDLE, RIGHT, WIDTH, Canvas
from ..font import SMALL, TEXT
from . import words
from .cards import TILE_STEP, paint_tile
from .felt import Felt

_LINES = const(5)
_GAP = const(3)
_TOTAL_WIDTH = const(9)


class Overview:
    """The hands as they stand now, with their results if the round is settled."""

    def __init__(self, felt: Felt) -> None:
        played, in_chips = felt.round, felt.has_stakes
        self._felt = felt
        self._headline = "All hands"
        if felt.is_settled:
            self._headline = _headline(played, [name for _, name in felt.sitters], in_chips)
        self._pitch = (
            LINE_HEIGHT if len(played.hands()) + bool(felt.dealer) <= LINES else TEXT.height
        )
        self._lines = []
        # People come before the house's players, to be on the first page.
        for seat in sorted(range(len(felt.hands)), key=lambda n: (played.seats[n].house, n)):
            hands = felt.hands[seat]
            for index, hand in enumerate(hands):
                icon, name = felt.sitters[seat]
                if len(felt.hands) == 1 and len(hands) > 1:
                    name = f"Hand {index + 1}"
                elif self._pitch > TEXT.height:
                    name = icon + " " + name
                if felt.is_settled:
                    note = words.outcome(played.seats[seat], index, in_chips)
                else:
                    note = "TURN" if hand is felt.hand() else "BUST" if hand.is_bust() else ""
                self._lines.append((name, hand.cards, hand.total, note))
        self.pages = (len(self._lines) + _LINES - 1) // _LINES
        self._cards_x = max([TEXT.width(line[0]) for line in self._lines] + [30]) + _GAP
        note_width = max([SMALL.width(line[3]) for line in self._lines] + [19])
        self._total_right = WIDTH - note_width - _GAP

    def draw(self, canvas: Canvas, page: int = 0) -> None:
        dealer = self._felt.dealer
        lines = self._lines[page * _LINES : (page + 1) * _LINES]
        if dealer:
            note = "BUST" * dealer.is_bust()
            lines.insert(0, ("Dealer", self._felt.dealer_cards(), dealer.total, note))
        if len(lines) <= _LINES:
            canvas.heading(self._headline)
            y = FIRST_LINE - (self._pitch < LINE_HEIGHT)
        else:
            # The dealer's line takes half of the heading's place.
            rule = (WIDTH - canvas.text(self._headline, MIDDLE, 0, CENTRE)) // 2 - _GAP
            canvas.fill_rect(0, 2, rule, 3, 1)
            canvas.fill_rect(WIDTH - rule, 2, rule, 3, 1)
            y = TEXT.height
        for line in lines:
            self._draw_line(canvas, y, *line)
            y += self._pitch

    def _draw_line(
        self, canvas: Canvas, y: int, name: str, cards: "list[int]", total: int, note: str
    ) -> None:
        canvas.text(name, 0, y)
        canvas.drawn += cards
        x = self._cards_x
        room = (self._total_right - _TOTAL_WIDTH - _GAP - x) // TILE_STEP
        shown = cards if len(cards) <= room else cards[: room - 1]
        for card in shown:
            paint_tile(canvas, card, x, y)
            x += TILE_STEP
        if shown is not cards:
            canvas.small("...", x, y + 2)
        canvas.text(str(total), self._total_right, y, RIGHT)
        canvas.small(note, WIDTH, y + 1, RIGHT)


def _headline(played: Round, names: "list[str]", in_chips: bool) -> str:
    """Who won, over all the hands."""
    guests = [seat for seat in played.seats if not seat.house]
    if in_chips and len(guests) == 1:
        net = guests[0].net()
        text = f"You win {net}" if net > 0 else f"You lose {-net}" if net else "You break even"
        return text + ", insured" * bool(guests[0].insurance)
    winners = [seat for seat in guests if seat.net() > 0]
    if not winners:
        if not played.dealer:
            return "All bust: nobody wins"
        return "Nobody wins" if any(not seat.net() for seat in guests) else "The dealer wins"
    first = names[winners[0].index]
    total = "" if played.dealer else f" with {winners[0].hands[0].total}"
    if len(winners) == 1:
        return ("You win" if first == "You" else first + " wins") + total
    listed = ", ".join([names[seat.index] for seat in winners[:-1]])
    both = f"{listed} and {names[winners[-1].index]} win"
    return words.first_that_fits(both + total, both, f"{len(winners)} players win{total}")
