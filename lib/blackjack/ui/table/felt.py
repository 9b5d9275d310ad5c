"""The table as the players see it, catching up with a round one event at a time."""

from micropython import const

from ...core.cards import Hand
from ...core.round import (
    DEALER,
    DEALT,
    DEALT_DOWN,
    DOUBLE,
    INSURANCE_LOST,
    INSURE,
    PEEKED,
    SPLIT,
    STAY,
    SURRENDER,
    TURN,
    TURNED_UP,
    Round,
)
from ...runtime.flow import DONE, Scene, Sound
from ...runtime.gestures import Keys
from .. import sounds
from ..canvas import WIDTH, Canvas
from ..icons import ROBOT
from .cards import CARD_HEIGHT, CARD_WIDTH, FACE_DOWN, paint_card, paint_tile
from .moments import bust, natural
from .view import YOU, View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from ...core.shoe import Shoe
    from .view import NameTag


MENU = "MENU"
# Both buttons open the table menu, as soon as the cards have stopped.
SCENE_KEYS = Keys(both=MENU)
GLANCE_MS = 120
READING_MS = 550
_SLIDE_MS = const(150)
# A card whose face has to wait slides this much quicker, so that it takes no longer in all.
_WAIT_MS = const(30)
_SUSPENSE_MS = const(300)
# A hit needs no words: the card says it.
_ROBOT_PLAYS = {STAY: "stays", DOUBLE: "doubles", SPLIT: "splits", SURRENDER: "surrenders"}


class Felt(View):
    """`hands`, `dealer`, `seen` and `discards` hold only what has been shown so far.

    `name_tags` has an icon and a name for each seat; without it there are "You" and the robots.
    A table with a `shoe` shows its gauge and the chips, and `count` turns the discards and the
    cards seen into the words beside them.
    """

    def __init__(
        self,
        played: Round,
        name_tags: "list[NameTag] | None" = None,
        shoe: "Shoe | None" = None,
        count: "Callable[[bytes, list[int]], str] | None" = None,
    ) -> None:
        has_dealer = played.dealer is not None
        super().__init__(
            name_tags
            or [
                (ROBOT, f"Seat {seat.index + 1}") if seat.is_robot else YOU for seat in played.seats
            ],
            [[Hand(seat.bet, has_dealer)] for seat in played.seats],
            Hand() if has_dealer else None,
        )
        self.round = played
        self.seen: list[int] = []
        self.shoe = shoe
        self.discards = (shoe.returned or bytes(shoe.cards[: shoe.round_start])) if shoe else b""
        self.has_stakes = played.has_chips
        self.is_settled = False
        self.is_dry = False
        # Whether the chips have been seen to change hands.
        self.is_paid = False
        self._count = count
        self._counted = -1
        self._before_showing: Awaitable[object] | None = None
        self._shown_events = 0

    async def show(
        self,
        before_showing: "Awaitable[object] | None" = None,
        before_turn: "Callable[[Felt, int], Awaitable[None]] | None" = None,
    ) -> None:
        """Show every event that hasn't been shown yet.

        `before_showing` is awaited once, before anything new is given away: until then a card
        slides face down. `before_turn` is awaited with the seat of each hand whose turn comes.
        """
        played = self.round
        self.news = self.banner = ""
        self._before_showing = before_showing
        while self._shown_events < len(played.events):
            kind, seat, hand_index, card = played.events[self._shown_events]
            self._shown_events += 1
            if kind == DEALT:
                await self._deal(seat, hand_index, card)
            elif kind == DEALT_DOWN:
                await self._deal(seat, hand_index, FACE_DOWN)
            elif kind == TURNED_UP:
                await self._turn_up(card)
            elif kind == PEEKED:
                await self.say("The dealer peeks...", _SUSPENSE_MS + GLANCE_MS)
                await self._wait_to_show()
            elif kind == INSURANCE_LOST:
                self.look_at(seat)
                self.insurance[seat] = 0
                await self.say("No blackjack: insurance lost")
            elif kind == TURN:
                if before_turn:
                    await before_turn(self, seat)
                self.look_at(seat, hand_index)
                if self.hand().is_natural():
                    await natural(self, SCENE_KEYS)
            else:
                await self._show_action(kind, seat, hand_index)
        if played.open:
            self.look_at(played.seat.index, played.hand_index)
        await self._wait_to_show()

    def catch_up(self) -> None:
        """As `show`, at once and in silence."""
        showing = self.show()
        try:
            while True:
                showing.send(None)
        except StopIteration:
            pass

    async def say(self, news: str, ms: int = READING_MS) -> None:
        self.news = news
        await Scene(self.draw, ms, keys=SCENE_KEYS)
        self.news = ""

    def look_at(self, seat: int, hand_index: int = 0) -> None:
        """Bring a hand into view."""
        played = self.round
        self.seat = seat
        self.hand_index = hand_index
        self.is_live = bool(played.open) and played.seats[seat].hands[hand_index] is played.hand

    def draw_corner(self, canvas: Canvas) -> int:
        """It is brought up to date only now, so that catching up is quick."""
        shoe = self.shoe
        if shoe:
            seat = self.round.seats[self.seat]
            seat = self.round.seats[-1] if seat.is_robot else seat
            self.chips = seat.chips + seat.net() if self.is_settled else seat.spare
            self.decks = shoe.decks
            self.cards_left = len(shoe.cards) - len(self.discards) - len(self.seen)
        if self._count and self._counted != len(self.seen):
            self._counted = len(self.seen)
            self.aside = self._count(self.discards, self.seen)
        return super().draw_corner(canvas)

    async def _deal(self, seat: int, hand_index: int, card: int) -> None:
        if self._is_running_dry():
            source = "discards go in" if self.discards else "a fresh deck"
            await self.say("No cards left: " + source, 2 * READING_MS)
            self.is_dry = True
            self.discards = b""
            self._counted = -1
        if seat == DEALER:
            place = len(self.dealer_cards())
            if place >= 2:
                await Scene(self.draw, _SUSPENSE_MS, keys=SCENE_KEYS)
        else:
            self.look_at(seat, hand_index)
            place = len(self.hand().cards)

        def slide(canvas: Canvas, progress: int) -> None:
            x, y = self.fan.place(place)
            # Slowing as it arrives, like a card pushed across felt.
            to_go = DONE - progress
            x += (WIDTH - x) * to_go * to_go // (DONE * DONE)
            (paint_card if self.fan.has_faces else paint_tile)(canvas, face, x, y)

        face = FACE_DOWN if self._before_showing else card
        self.receiver = seat
        await Scene(self.draw, self._slide_ms(), slide, SCENE_KEYS)
        await self._wait_to_show()
        await self._land(seat, card)
        if seat == DEALER:
            return
        if self.hand().is_bust():
            await bust(self, SCENE_KEYS)
        elif self._is_leaving_view():
            await Scene(self.draw, READING_MS if self._is_playing() else GLANCE_MS, keys=SCENE_KEYS)

    async def _turn_up(self, card: int) -> None:
        def turn(canvas: Canvas, progress: int) -> None:
            x, y = self.fan.place(1)
            paint_card(canvas, face, x, y)
            # It narrows until it is edge on, and widens again with its face showing.
            hidden = CARD_WIDTH // 2 * (progress if face == FACE_DOWN else DONE - progress) // DONE
            canvas.fill_rect(x, y, hidden, CARD_HEIGHT, 0)
            canvas.fill_rect(x + CARD_WIDTH - hidden, y, hidden, CARD_HEIGHT, 0)

        self.has_hidden_card = False
        self.receiver = DEALER
        ms = self._slide_ms() // 2
        for face in (FACE_DOWN, card):  # noqa: B007 (turn reads it)
            await Scene(self.draw, ms, turn, SCENE_KEYS)
            await self._wait_to_show()
        await self._land(DEALER, card)

    def _slide_ms(self) -> int:
        return _SLIDE_MS - _WAIT_MS if self._before_showing else _SLIDE_MS

    async def _wait_to_show(self) -> None:
        if self._before_showing:
            await self._before_showing
            self._before_showing = None

    async def _land(self, seat: int, card: int) -> None:
        self.receiver = None
        if card == FACE_DOWN:
            self.has_hidden_card = True
        else:
            (self.dealer if self.dealer and seat == DEALER else self.hand()).add(card)
            self.seen.append(card)
        await Sound(sounds.CARD)

    async def _show_action(self, action: str, seat: int, hand_index: int) -> None:
        hands = self.hands[seat]
        real = self.round.seats[seat]
        self.look_at(seat, hand_index)
        if real.is_robot and action in _ROBOT_PLAYS:
            self.is_live = action != STAY
            await self.say(
                f"{self.name_tags[seat][1]} {_ROBOT_PLAYS[action]}", _SUSPENSE_MS + GLANCE_MS
            )
        if action == SPLIT:
            hands.insert(hand_index + 1, hands[hand_index].split())
        elif action == DOUBLE:
            hands[hand_index].stake = real.hands[hand_index].stake
        elif action == INSURE and not real.took_even_money:
            self.insurance[seat] = real.insurance

    def _is_running_dry(self) -> bool:
        """Whether the shoe was empty when the next card was wanted."""
        if self.is_dry or not (self.shoe and self.shoe.dry_at):
            return False
        return len(self.seen) + int(self.has_hidden_card) >= self.shoe.dry_at

    def _is_playing(self) -> bool:
        """False during the deal."""
        return len(self.hand().cards) > 2 or self.hand().from_split

    def _is_leaving_view(self) -> bool:
        """Whether another hand is about to take this one's place."""
        events = self.round.events
        if self._shown_events == len(events):
            return False
        _, seat, hand_index, _ = events[self._shown_events]
        return seat != DEALER and (seat, hand_index) != (self.seat, self.hand_index)
