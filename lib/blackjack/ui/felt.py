"""The cards as the players see them, catching up with a round one event at a time."""

from micropython import const

from ..core.cards import Hand
from ..core.round import DEALER, DEALT, DEALT_DOWN, PEEKED, SPLIT, TURN, TURNED_UP, Round
from . import sounds
from .canvas import WIDTH, Canvas
from .cards import CARD_HEIGHT, CARD_WIDTH, FACE_DOWN, Row, draw_total
from .session import FRAME_MS, Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

DEALER_ROW = Row(31, 1, 55)
PLAYER_ROW = Row(31, 33, 97)
_TURNING_WIDTHS = (14, 10, 6, 2, 6, 10, 14)


class Felt:
    """`hands` and `dealer` hold only what has been shown. `seat` is the hand in view."""

    def __init__(self, session: Session, played: Round) -> None:
        self.hands = [Hand(aces_high=played.dealer is not None) for _ in played.seats]
        self.dealer = Hand()
        self.seat = 0
        self.remark = ""
        self._session = session
        self._round = played
        self._shown_events = 0
        self._has_hidden_card = False
        # The seat that a card is arriving at, and how to draw that card.
        self._arriving: int | None = None
        self._loose = (FACE_DOWN, 0, 0, 0)

    def catch_up(self) -> "Iterator[int]":
        """A script that shows every event not shown yet."""
        events = self._round.events
        while self._shown_events < len(events):
            kind, seat, hand, card = events[self._shown_events]
            seat += hand
            self._shown_events += 1
            if kind in (DEALT, DEALT_DOWN):
                yield from self._deal(seat, card if kind == DEALT else FACE_DOWN)
            elif kind == TURNED_UP:
                yield from self._turn_up(card)
            elif kind == PEEKED:
                yield from self.say("THE DEALER PEEKS")
            elif kind == SPLIT:
                self.hands.insert(seat + 1, self.hands[seat].split())
            elif kind == TURN:
                yield from self._give_turn(seat)

    def say(self, remark: str) -> "Iterator[int]":
        self.remark = remark
        yield from self.pause(4)
        self.remark = ""

    def pause(self, beats: int) -> "Iterator[int]":
        """Show the table as it stands. A beat is the time that a card takes to slide."""
        self._session.needs_redraw = True
        yield beats * self._session.frames() * FRAME_MS
        self._session.needs_redraw = True

    def draw(self, canvas: Canvas) -> None:
        if self._round.dealer:
            cards = self.dealer.cards + [FACE_DOWN] * self._has_hidden_card
            canvas.text("DEALER", 0, 0)
            draw_total(canvas, self.dealer, 8)
            DEALER_ROW.draw(canvas, cards, len(cards) + (self._arriving == DEALER))
        hand = self.hands[self.seat]
        draw_total(canvas, hand, 40)
        PLAYER_ROW.draw(canvas, hand.cards, len(hand.cards) + (self._arriving == self.seat))

    def draw_moving(self, canvas: Canvas) -> None:
        if self._arriving is None:
            return
        card, x, y, width = self._loose
        if width:
            canvas.box(x + (CARD_WIDTH - width) // 2, y, width, CARD_HEIGHT)
        else:
            self._row(self._arriving).draw_loose(canvas, card, x, y, self._count() + 1)

    def _row(self, seat: int) -> Row:
        return DEALER_ROW if seat == DEALER else PLAYER_ROW

    def _count(self) -> int:
        if self._arriving == DEALER:
            return len(self.dealer.cards) + self._has_hidden_card
        return len(self.hands[self.seat].cards)

    def _deal(self, seat: int, card: int) -> "Iterator[int]":
        hand = self.dealer if seat == DEALER else self.hands[seat]
        if seat != DEALER:
            self.seat = seat
        elif len(hand.cards) >= 2:
            yield from self.pause(2)
        self._arriving = seat
        self._session.needs_redraw = True
        x, y = self._row(seat).place(self._count(), self._count() + 1)
        frames = self._session.frames()
        for left in range(frames - 1, -1, -1):
            # Slowing as it arrives, like a card pushed across felt.
            self._loose = card, x + left + (WIDTH - x - frames) * left**2 // frames**2, y, 0
            yield FRAME_MS
        if card == FACE_DOWN:
            self._has_hidden_card = True
        else:
            hand.add(card)
        self._land()
        if seat != DEALER and len(self.hands) > 1:
            yield from self._linger(hand)

    def _linger(self, hand: Hand) -> "Iterator[int]":
        """Leave time to read a hand before another takes its place."""
        following = self._round.events[self._shown_events : self._shown_events + 1]
        if hand.is_bust():
            yield from self.say("BUST!")
        elif following:
            yield from self.pause(4 if following[0][0] == TURN else 1)

    def _turn_up(self, card: int) -> "Iterator[int]":
        self._has_hidden_card = False
        self._arriving = DEALER
        self._session.needs_redraw = True
        x, y = DEALER_ROW.place(1, 2)
        for width in _TURNING_WIDTHS:
            self._loose = card, x, y, width
            yield FRAME_MS * self._session.frames() // len(_TURNING_WIDTHS)
        self.dealer.add(card)
        self._land()

    def _give_turn(self, seat: int) -> "Iterator[int]":
        self.seat = seat
        self._session.needs_redraw = True
        hand = self.hands[seat]
        if len(self.hands) > 1 and not hand.from_split:
            yield from self.say("BLACKJACK!" if hand.is_natural() else f"PLAYER {seat + 1}'S TURN")

    def _land(self) -> None:
        self._arriving = None
        self._session.needs_redraw = True
        self._session.play(sounds.CARD)
