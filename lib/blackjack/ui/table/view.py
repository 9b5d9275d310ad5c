"""A picture of the table. It shows what it is told, and knows no rule."""

from micropython import const

from ...core.cards import Hand
from ...core.round import DEALER
from .. import icons
from ..canvas import CENTRE, MIDDLE, RIGHT, WIDTH, Canvas
from ..font import TEXT
from .cards import FACE_DOWN, GAUGE_WIDTH, Fan, draw_gauge

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    # The icon and the name of whoever is in a seat.
    Sitter = tuple[str, str]

YOU = (icons.GUEST, "You")
_PARTY_RULES = ("Closest to 21 wins.", "Aces count 1.")

# Each row of cards lies within three of the panel's 8-row pages, so little is sent as one slides.
DEALER_Y = 0
NEWS_Y = 24
PLAYER_Y = 33
_TOTAL_X = const(13)
_CARDS_X = const(31)
_MARGIN = const(3)
_CHIPS = icons.CHIP + "%d"
_MOST_FORMATTED = const(16)
_formatted: "dict[tuple[str, int], str]" = {}


class View:
    """The dealer is above, one hand is below, and the line between is for news.

    With several hands and no news, that line says whose turn it is and how the others stand.
    """

    def __init__(
        self, sitters: "list[Sitter]", hands: "list[list[Hand]]", dealer: "Hand | None"
    ) -> None:
        self.sitters = sitters
        self.hands = hands
        self.dealer = dealer
        self.has_hidden_card = False
        # The hand in view, and whether it is still being played.
        self.seat = self.hand_index = 0
        self.is_live = True
        # A sentence for the middle line. A question or advice stands out as a banner.
        self.news = self.banner = ""
        # For the top of a listed result, in place of who won the round.
        self.headline = ""
        # Top right: chips, the shoe's gauge, and a few small capitals such as the count.
        self.chips: int | None = None
        self.decks = self.cards_left = 0
        self.aside = ""
        # How much of that corner something else has drawn in.
        self.corner_width = 0
        # Bottom right: the stake and its insurance, until a result is stamped over them.
        self.has_stakes = False
        self.insurance = [0] * len(hands)
        self.stamp = ""
        # With no dealer, the top shows the leading seat, or else Party's rules.
        self.rival: int | None = None
        # A seat, or DEALER, whose cards leave a place for one more, and the fan they then make.
        self.receiver: int | None = None
        self.fan: Fan

    def hand(self) -> Hand:
        return self.hands[self.seat][self.hand_index]

    def dealer_cards(self) -> "list[int]":
        cards = self.dealer.cards if self.dealer else []
        return cards + [FACE_DOWN] if self.has_hidden_card else cards

    def draw(self, canvas: Canvas) -> None:
        self.draw_top(canvas)
        if self.banner:
            canvas.banner(self.banner, NEWS_Y - 1)
        elif self.news:
            canvas.text(self.news, MIDDLE, NEWS_Y, CENTRE)
        elif len(self.hands[self.seat]) > 1:
            tabs = [(("", ""), hand) for hand in self.hands[self.seat]]
            _draw_tabs(canvas, tabs, self.hand_index, _format("Hand %d", self.hand_index + 1))
        elif len(self.hands) > 1:
            tabs = [(sitter, hands[0]) for sitter, hands in zip(self.sitters, self.hands)]
            _draw_tabs(canvas, tabs, self.seat, self.sitters[self.seat][1])
        self.draw_hand(canvas)

    def draw_top(self, canvas: Canvas) -> None:
        taken = max(self.corner_width, canvas.small(self.aside, WIDTH, 17, RIGHT))
        if self.chips is not None:
            taken = max(taken, canvas.text(_format(_CHIPS, self.chips), WIDTH, 0, RIGHT))
        if self.decks:
            draw_gauge(canvas, WIDTH - GAUGE_WIDTH, 9, self.decks, self.cards_left)
            taken = max(taken, GAUGE_WIDTH)
        if self.dealer:
            label, total, cards = "DEALER", self.dealer.total, self.dealer_cards()
            is_lone_ace = self.dealer.soft and len(self.dealer.cards) == 1
        elif self.rival is not None:
            hand = self.hands[self.rival][0]
            label, total, cards, is_lone_ace = "LEADER", hand.total, hand.cards, False
            taken = max(taken, canvas.text(self.sitters[self.rival][1], WIDTH, 4, RIGHT))
        else:
            for line, words in enumerate(_PARTY_RULES):
                canvas.text(words, MIDDLE, line * TEXT.height, CENTRE)
            return
        canvas.small(label, 0, 17)
        if total:
            canvas.big("A" if is_lone_ace else _format("%d", total), _TOTAL_X, 3, CENTRE)
        self._draw_cards(canvas, DEALER, cards, DEALER_Y, taken)

    def draw_hand(self, canvas: Canvas) -> None:
        hand, sitter = self.hand(), self.sitters[self.seat]
        if sitter is YOU:
            canvas.small("YOU", _TOTAL_X, PLAYER_Y + 15, CENTRE)
        else:
            canvas.text(sitter[0], _TOTAL_X, PLAYER_Y + 14, CENTRE)
            canvas.drawn.append(("emblem of", sitter[1]))
        total = _format("%d", hand.total)
        if hand.soft and self.is_live and len(hand.cards) > 1 and hand.total < 21:
            x = canvas.text(_format("%d/", hand.hard_total()), 0, PLAYER_Y + 5)
            canvas.big(total, x + 2, PLAYER_Y + 2)
        elif hand.cards:
            is_lone_ace = hand.soft and len(hand.cards) == 1
            canvas.big("A" if is_lone_ace else total, _TOTAL_X, PLAYER_Y + 2, CENTRE)
        taken = 0
        if self.stamp:
            taken = canvas.big(self.stamp, WIDTH, PLAYER_Y + 6, RIGHT)
        elif self.has_stakes:
            canvas.small("BET", WIDTH, PLAYER_Y + 1, RIGHT)
            taken = canvas.text(_format(_CHIPS, hand.stake), WIDTH, PLAYER_Y + 8, RIGHT)
            if insurance := self.insurance[self.seat]:
                taken = max(
                    taken, canvas.small(_format("INS %d", insurance), WIDTH, PLAYER_Y + 17, RIGHT)
                )
        self._draw_cards(canvas, self.seat, hand.cards, PLAYER_Y, taken)

    def _draw_cards(
        self, canvas: Canvas, seat: int, cards: "list[int]", y: int, taken: int
    ) -> None:
        room = WIDTH - _CARDS_X - (taken and taken + _MARGIN)
        fan = Fan(_CARDS_X, y, room, len(cards) + (seat == self.receiver))
        fan.draw(canvas, cards)
        if seat == self.receiver:
            self.fan = fan


def _draw_tabs(canvas: Canvas, tabs: "list[tuple[Sitter, Hand]]", turn: int, name: str) -> None:
    """Each other hand's icon and total, with the name of the one in view lit in its place."""
    name_width = TEXT.render(name)[1] + 4
    step = min(24, (WIDTH - name_width) // (len(tabs) - 1))
    x = (WIDTH - name_width - step * (len(tabs) - 1)) // 2
    for index, ((icon, owner), hand) in enumerate(tabs):
        if index == turn:
            canvas.box(x, NEWS_Y - 1, name_width, 9)
            canvas.text(name, x + 2, NEWS_Y, ink=0)
            x += name_width
            continue
        total = "X" if hand.is_bust() else _format("%d", hand.total) if hand.cards else ""
        if icon:
            left = x + (step - 17) // 2
            left += canvas.text(icon, left, NEWS_Y - 1)
            canvas.drawn.append(("emblem of", owner))
            canvas.small(total, left + 1, NEWS_Y + 1)
        else:
            canvas.outline(x + 3, NEWS_Y - 1, step - 6, 9)
            canvas.small(total, x + step // 2, NEWS_Y + 1, CENTRE)
        x += step


def _format(pattern: str, number: int) -> str:
    """Remembered, since making a string costs MicroPython a search of every name it knows."""
    key = pattern, number
    text = _formatted.get(key)
    if text is None:
        if len(_formatted) == _MOST_FORMATTED:
            _formatted.clear()
        text = _formatted[key] = pattern % number
    return text
