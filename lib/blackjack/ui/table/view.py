"""A picture of the table. It shows what it is told, and knows no rule."""

from micropython import const

from ...core.cards import Hand
from ...core.round import DEALER
from .. import icons
from ..canvas import CENTRE, MIDDLE, RIGHT, WIDTH, Canvas
from ..font import BIG, TEXT
from .cards import FACE_DOWN, GAUGE_WIDTH, Fan, draw_gauge, draw_rail, draw_sign

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    # The icon and the name of whoever is in a seat.
    NameTag = tuple[str, str]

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
        self, name_tags: "list[NameTag]", hands: "list[list[Hand]]", dealer: "Hand | None"
    ) -> None:
        self.name_tags = name_tags
        self.hands = hands
        self.dealer = dealer
        self.has_hidden_card = False
        # The hand in view, and whether it is still being played.
        self.seat = 0
        self.hand_index = 0
        self.is_live = True
        # A sentence for the middle line. A question or advice stands out as a banner.
        self.news = ""
        self.banner = ""
        # For the top of a listed result, in place of who won the round.
        self.headline = ""
        # Top right: chips, the shoe's gauge, and a few small capitals such as the count.
        self.chips: int | None = None
        self.decks = 0
        self.cards_left = 0
        self.aside = ""
        # Its place in TABLES. The higher ones have a trim.
        self.table = 0
        # Bottom right: the stake and its insurance, until a result is stamped over them.
        self.has_stakes = False
        self.insurance = [0] * len(hands)
        self.stamp = ""
        self.is_won = False
        # With no dealer, the top shows the leading seat, or else Party's rules.
        self.leader: int | None = None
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
        if self.banner or self.is_won:
            canvas.banner(self.banner or self.news, NEWS_Y - 1)
        elif self.news:
            canvas.text(self.news, MIDDLE, NEWS_Y, CENTRE)
        elif len(self.hands[self.seat]) > 1:
            tabs = [(("", ""), hand) for hand in self.hands[self.seat]]
            _draw_tabs(canvas, tabs, self.hand_index, _format("Hand %d", self.hand_index + 1))
        elif len(self.hands) > 1:
            tabs = [(name_tag, hands[0]) for name_tag, hands in zip(self.name_tags, self.hands)]
            _draw_tabs(canvas, tabs, self.seat, self.name_tags[self.seat][1])
        elif self.table:
            draw_rail(canvas, self.table, NEWS_Y)
        self.draw_hand(canvas)

    def draw_top(self, canvas: Canvas) -> None:
        taken = self.draw_corner(canvas)
        if self.dealer:
            self.draw_dealer(canvas, taken)
        elif self.leader is not None:
            hand = self.hands[self.leader][0]
            taken = max(taken, canvas.text(self.name_tags[self.leader][1], WIDTH, 4, RIGHT))
            canvas.small("LEADER", 0, 17)
            _draw_total(canvas, hand, 3)
            self._draw_cards(canvas, DEALER, hand.cards, DEALER_Y, taken)
        else:
            for line, words in enumerate(_PARTY_RULES):
                canvas.text(words, MIDDLE, line * TEXT.height, CENTRE)

    def draw_corner(self, canvas: Canvas) -> int:
        """The top right. Returns the width that it takes."""
        taken = canvas.small(self.aside, WIDTH, 17, RIGHT)
        if self.chips is not None:
            taken = max(taken, canvas.text(_format(_CHIPS, self.chips), WIDTH, 0, RIGHT))
        if self.decks:
            draw_gauge(canvas, WIDTH - GAUGE_WIDTH, 9, self.decks, self.cards_left)
            taken = max(taken, GAUGE_WIDTH)
        return taken

    def draw_dealer(self, canvas: Canvas, taken: int) -> None:
        assert self.dealer
        canvas.small("DEALER", 0, 17)
        _draw_total(canvas, self.dealer, 3)
        self._draw_cards(canvas, DEALER, self.dealer_cards(), DEALER_Y, taken)

    def draw_hand(self, canvas: Canvas) -> None:
        hand = self.hand()
        name_tag = self.name_tags[self.seat]
        if name_tag is YOU:
            canvas.small("YOU", _TOTAL_X, PLAYER_Y + 15, CENTRE)
        else:
            canvas.text(name_tag[0], _TOTAL_X, PLAYER_Y + 14, CENTRE)
            canvas.drawn.append(("emblem of", name_tag[1]))
        if hand.soft and self.is_live and len(hand.cards) > 1 and hand.total < 21:
            x = canvas.text(_format("%d/", hand.hard_total()), 0, PLAYER_Y + 5)
            canvas.big(_format("%d", hand.total), x + 2, PLAYER_Y + 2)
        else:
            _draw_total(canvas, hand, PLAYER_Y + 2)
        taken = 0
        if self.stamp:
            taken = draw_stamp(canvas, self.stamp, PLAYER_Y + 3, self.is_won)
        elif self.has_stakes:
            taken = self._draw_stake(canvas)
        self._draw_cards(canvas, self.seat, hand.cards, PLAYER_Y, taken)

    def _draw_stake(self, canvas: Canvas) -> int:
        """Returns the width that it takes."""
        if self.table:
            draw_sign(canvas, self.table, WIDTH - 25, PLAYER_Y)
        canvas.small("BET", WIDTH, PLAYER_Y + 1, RIGHT)
        taken = canvas.text(_format(_CHIPS, self.hand().stake), WIDTH, PLAYER_Y + 9, RIGHT)
        if insurance := self.insurance[self.seat]:
            words = _format("INS %d", insurance)
            taken = max(taken, canvas.small(words, WIDTH, PLAYER_Y + 17, RIGHT))
        return max(taken, 25) if self.table else taken

    def _draw_cards(
        self, canvas: Canvas, seat: int, cards: "list[int]", y: int, taken: int
    ) -> None:
        room = WIDTH - _CARDS_X - (taken + _MARGIN if taken else 0)
        if seat == self.receiver:
            self.fan = Fan(_CARDS_X, y, room, len(cards) + 1)
            self.fan.draw(canvas, cards)
        elif cards:
            Fan(_CARDS_X, y, room, len(cards)).draw(canvas, cards)


def draw_stamp(canvas: Canvas, words: str, y: int, is_lit: bool) -> int:
    """A result in large letters at the right edge, 16 rows high. Returns its width."""
    if not is_lit:
        return canvas.big(words, WIDTH, y + 3, RIGHT)
    width = BIG.render(words)[1] + 4
    canvas.box(WIDTH - width, y + 1, width, 14)
    canvas.big(words, WIDTH - 2, y + 3, RIGHT, 0)
    return width


def _draw_total(canvas: Canvas, hand: Hand, y: int) -> None:
    if hand.soft and len(hand.cards) == 1:
        canvas.big("A", _TOTAL_X, y, CENTRE)
    elif hand.cards:
        canvas.big(_format("%d", hand.total), _TOTAL_X, y, CENTRE)


def _draw_tabs(canvas: Canvas, tabs: "list[tuple[NameTag, Hand]]", turn: int, name: str) -> None:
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
