"""The cards as the players see them, catching up with a round one event at a time."""

from micropython import const

from ...core.cards import Hand
from ...core.round import DEALER, DEALT, DEALT_DOWN, PEEKED, SPLIT, TURN, TURNED_UP, Round
from ...runtime.flow import DONE, Scene, Sound
from .. import sounds
from ..canvas import CENTRE, WIDTH, Canvas
from .cards import CARD_HEIGHT, CARD_WIDTH, FACE_DOWN, Row, draw_total

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

DEALER_ROW = Row(31, 1, 55)
PLAYER_ROW = Row(31, 33, 97)
STRIP_TOP = 24
# The time that a card takes to slide.
_BEAT_MS = const(168)


class Felt:
    """`hands` and `dealer` hold only what has been shown. `in_view` is one of `hands`.

    The middle strip has `remark` if there is one, else every hand's total, else `prompt`.
    `details` draws whatever else the game shows around the cards.
    """

    def __init__(self, played: Round, details: "Callable[[Canvas, Felt], None]") -> None:
        self.round = played
        self.hands = [seat.hands[0].emptied() for seat in played.seats]
        self.dealer = Hand()
        self.in_view = 0
        self.remark = self.prompt = ""
        self.details = details
        self._shown_events = 0
        self._has_hidden_card = False
        self._arriving: Row | None = None

    def short_name(self, index: int) -> str:
        return ("P" if len(self.round.seats) > 1 else "H") + str(index + 1)

    def name(self, index: int) -> str:
        if len(self.round.seats) > 1:
            return self.short_name(index)
        return f"HAND {index + 1}" if len(self.hands) > 1 else "YOU"

    async def show(self) -> None:
        """Show every event not shown yet."""
        events = self.round.events
        self.remark = self.prompt = ""
        while self._shown_events < len(events):
            kind, seat, hand, card = events[self._shown_events]
            self._shown_events += 1
            if kind in (DEALT, DEALT_DOWN):
                await self._deal(seat + hand, card if kind == DEALT else FACE_DOWN)
            elif kind == TURNED_UP:
                await self._turn_up(card)
            elif kind == PEEKED:
                await self._say("THE DEALER PEEKS")
            elif kind == SPLIT:
                self.hands.insert(hand + 1, self.hands[hand].split())
            elif kind == TURN:
                await self._give_turn(seat + hand)

    def catch_up(self) -> None:
        """As `show`, at once and in silence."""
        showing = self.show()
        try:
            while True:
                showing.send(None)
        except StopIteration:
            pass

    def pause(self, beats: int) -> Scene:
        return Scene(self.draw, beats * _BEAT_MS)

    def draw(self, canvas: Canvas) -> None:
        if self.round.dealer:
            cards = self.dealer.cards + [FACE_DOWN] * self._has_hidden_card
            canvas.text("DEALER", 0, 0)
            draw_total(canvas, self.dealer, 8)
            DEALER_ROW.draw(canvas, cards, len(cards) + (self._arriving is DEALER_ROW))
        hand = self.hands[self.in_view]
        canvas.text(self.name(self.in_view), 0, 33)
        draw_total(canvas, hand, 40)
        PLAYER_ROW.draw(canvas, hand.cards, len(hand.cards) + (self._arriving is PLAYER_ROW))
        self.details(canvas, self)
        if self.remark:
            canvas.banner(self.remark, STRIP_TOP)
        elif len(self.hands) > 1:
            self._draw_tabs(canvas)
        elif self.prompt:
            canvas.text(self.prompt, WIDTH // 2, STRIP_TOP + 1, CENTRE)

    def _draw_tabs(self, canvas: Canvas) -> None:
        width = WIDTH // len(self.hands)
        for index, hand in enumerate(self.hands):
            ink = 0 if index == self.in_view else 1
            if not ink:
                canvas.box(index * width, STRIP_TOP, width, 8)
            total = "X" if hand.is_bust() else hand.total or "-"
            text = f"{self.short_name(index)}:{total}"
            canvas.text(text, index * width + width // 2, STRIP_TOP + 1, CENTRE, ink)

    async def _say(self, remark: str) -> None:
        self.remark = remark
        await self.pause(4)
        self.remark = ""

    async def _deal(self, index: int, card: int) -> None:
        if index == DEALER:
            hand, row = self.dealer, DEALER_ROW
            count = len(hand.cards) + self._has_hidden_card
            if count >= 2:
                await self.pause(2)
        else:
            self.in_view = index
            hand, row = self.hands[index], PLAYER_ROW
            count = len(hand.cards)
        x, y = row.place(count, count + 1)

        def slide(canvas: Canvas, progress: int) -> None:
            # Slowing as it arrives, like a card pushed across felt.
            left = DONE - progress
            row.draw_loose(canvas, card, x + (WIDTH - x) * left * left // DONE**2, y, count + 1)

        await self._arrive(row, slide)
        if card == FACE_DOWN:
            self._has_hidden_card = True
        else:
            hand.add(card)
        if index != DEALER and len(self.hands) > 1:
            await self._linger(hand)

    async def _linger(self, hand: Hand) -> None:
        """Leave time to read a hand before another takes its place."""
        following = self.round.events[self._shown_events : self._shown_events + 1]
        if hand.is_bust():
            await self._say("BUST!")
        elif following:
            await self.pause(4 if following[0][0] == TURN else 1)

    async def _turn_up(self, card: int) -> None:
        x, y = DEALER_ROW.place(1, 2)

        def turn(canvas: Canvas, progress: int) -> None:
            width = 2 + abs(DONE - 2 * progress) * (CARD_WIDTH - 4) // DONE
            canvas.box(x + (CARD_WIDTH - width) // 2, y, width, CARD_HEIGHT)

        self._has_hidden_card = False
        await self._arrive(DEALER_ROW, turn)
        self.dealer.add(card)

    async def _arrive(self, row: Row, moving: "Callable[[Canvas, int], None]") -> None:
        self._arriving = row
        await Scene(self.draw, _BEAT_MS, moving)
        self._arriving = None
        await Sound(sounds.CARD)

    async def _give_turn(self, index: int) -> None:
        self.in_view = index
        if len(self.round.seats) > 1:
            natural = self.hands[index].is_natural()
            await self._say("BLACKJACK!" if natural else f"PLAYER {index + 1}'S TURN")
