"""The state machine that all three games are played through."""

from .cards import Hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Draw = Callable[[], int]
    Event = tuple[str, int, int]

MAX_PLAYERS = 5

HIT, STAY, DOUBLE, SPLIT = "hit", "stay", "double", "split"
SURRENDER, INSURE, DECLINE = "surrender", "insure", "decline"
# Saves name an action by its place here, so add only at the end.
ACTIONS = (HIT, STAY, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE)

# An event is (kind, seat, card). Kinds without a card carry 0.
DEALT = "dealt"
DEALT_DOWN = "dealt down"
TURNED_UP = "turned up"
TURN = "turn"
PEEKED = "peeked"
SEPARATED = "separated"
DEALER = -1


class RuleError(ValueError):
    """Something that the rules don't allow. Nothing was changed."""


class Round:
    """One round, from the deal to the result.

    `open` lists the actions allowed now, and is empty once the round is over. `act` takes
    one for the hand at `turn`. Everything that happens is appended to `events`.
    """

    def __init__(self, draw: "Draw", hands: "list[Hand]") -> None:
        if not 1 <= len(hands) <= MAX_PLAYERS:
            raise RuleError(f"a round takes 1 to {MAX_PLAYERS} players")
        self.hands = hands
        self.dealer: Hand | None = None
        self.turn = 0
        self.open: tuple[str, ...] = ()
        self.events: list[Event] = []
        self.actions: list[str] = []
        self._draw = draw

    def is_over(self) -> bool:
        return not self.open

    def act(self, action: str) -> None:
        if action not in self.open:
            choices = "choose from " + ", ".join(self.open) if self.open else "the round is over"
            raise RuleError(f"{action} isn't open: {choices}")
        self.actions.append(action)
        self._apply(action)

    def net(self) -> int:
        """What all the settled hands won, less what they lost."""
        net = 0
        for hand in self.hands:
            net += hand.net or 0
        return net

    def _apply(self, action: str) -> None:
        if action == HIT:
            self._deal(self.turn)
            self.open = self._choices(self.hands[self.turn])
            if self.open:
                return
        self._start_turn(self.turn + 1)

    def _deal(self, seat: int) -> None:
        card = self._draw()
        self.hands[seat].add(card)
        self.events.append((DEALT, seat, card))

    def _deal_around(self) -> None:
        for seat in range(len(self.hands)):
            self._deal(seat)

    def _start_turn(self, seat: int) -> None:
        """Give the turn to the first hand from `seat` on that has a choice, or finish."""
        while seat < len(self.hands):
            self.turn = seat
            self.events.append((TURN, seat, 0))
            hand = self.hands[seat]
            if len(hand.cards) == 1:
                self._deal(seat)
            self.open = self._choices(hand)
            if self.open:
                return
            seat += 1
        self.open = ()
        self._finish()

    def _choices(self, hand: Hand) -> "tuple[str, ...]":
        return (HIT, STAY) if hand.total < 21 else ()

    def _finish(self) -> None:
        """Give every hand its `net`."""
        raise NotImplementedError


class DealerRound(Round):
    """What Classic and Casino share: the deal, the dealer's play and the showdown."""

    def __init__(self, draw: "Draw", hands: "list[Hand]", hits_soft_17: bool) -> None:
        super().__init__(draw, hands)
        self.dealer: Hand = Hand()
        self._hits_soft_17 = hits_soft_17
        self._deal_around()
        self._deal_to_dealer(DEALT)
        self._deal_around()
        self._deal_to_dealer(DEALT_DOWN)

    def _deal_to_dealer(self, kind: str) -> None:
        card = self._draw()
        self.dealer.add(card)
        self.events.append((kind, DEALER, card))

    def _turn_up(self) -> None:
        self.events.append((TURNED_UP, DEALER, self.dealer.cards[1]))

    def _show_down(self) -> bool:
        """Play the dealer against the hands still waiting. False if there were none."""
        waiting = []
        for hand in self.hands:
            if hand.total > 21:
                hand.net = -hand.stake
            elif hand.net is None:
                waiting.append(hand)
        if not waiting:
            return False
        self._turn_up()
        dealer = self.dealer
        while dealer_draws(dealer.total, dealer.soft, self._hits_soft_17):
            self._deal_to_dealer(DEALT)
        to_beat = 0 if dealer.total > 21 else dealer.total
        for hand in waiting:
            hand.net = hand.stake * ((hand.total > to_beat) - (hand.total < to_beat))
        return True


def dealer_draws(total: int, soft: bool, hits_soft_17: bool) -> bool:
    return total < 17 or (total == 17 and soft and hits_soft_17)
