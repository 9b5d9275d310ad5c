"""The state machine that all three games are played through."""

from ..options import Rules
from .cards import Hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Draw = Callable[[], int]
    Event = tuple[str, int, int, int]

MAX_PLAYERS = 5

HIT, STAY, DOUBLE, SPLIT = "hit", "stay", "double", "split"
SURRENDER, INSURE, DECLINE = "surrender", "insure", "decline"
# Saves name an action by its place here, so add only at the end.
ACTIONS = (HIT, STAY, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE)

# An event is (kind, seat, hand, card): the seat's index or DEALER, which of its hands, and the
# card or 0. The kind is one of these, or an action, which comes before what it leads to.
DEALT = "dealt"
DEALT_DOWN = "dealt down"
TURNED_UP = "turned up"
TURN = "turn"
PEEKED = "peeked"
INSURANCE_LOST = "insurance lost"
DEALER = -1


class RuleError(ValueError):
    """Something that the rules don't allow. Nothing was changed."""


class Seat:
    """One player's part in a round. Party and Classic have no chips, and play for 1.

    `chips` is what they held before betting, and `spare` is what they haven't staked.
    A robot fills one of the other seats at a Casino table, and plays the chart.
    """

    def __init__(
        self, bet: int = 1, chips: int = 1, is_robot: bool = False, aces_high: bool = True
    ) -> None:
        self.index = 0
        self.bet = bet
        self.chips = chips
        self.spare = chips - bet
        self.is_robot = is_robot
        self.insurance = 0
        self.insurance_net = 0
        self.took_even_money = False
        self.hands = [Hand(bet, aces_high)]

    def net(self) -> int:
        """What the seat has won so far, less what it has lost."""
        net = self.insurance_net
        for hand in self.hands:
            net += hand.net or 0
        return net


class Round:
    """One round, from the deal to the result.

    `open` lists the actions allowed now, and is empty once the round is over. `act` takes one
    for `hand`, which belongs to `seat`. Everything that happens is appended to `events`.
    """

    has_chips = False

    def __init__(self, draw: "Draw", seats: "list[Seat]") -> None:
        if not 1 <= len(seats) <= MAX_PLAYERS:
            raise RuleError(f"a round takes 1 to {MAX_PLAYERS} players")
        for index, seat in enumerate(seats):
            seat.index = index
        self.seats = seats
        self.seat = seats[0]
        self.hand = self.seat.hands[0]
        self.hand_index = 0
        # Party has neither.
        self.dealer: Hand | None = None
        self.rules: Rules | None = None
        self.open: tuple[str, ...] = ()
        self.events: list[Event] = []
        self.actions: list[str] = []
        self._draw = draw

    def is_over(self) -> bool:
        return not self.open

    def is_even_money(self) -> bool:
        """Whether insuring `hand` wins exactly its bet. Only Casino has insurance."""
        return False

    def act(self, action: str) -> None:
        if action not in self.open:
            choices = "choose from " + ", ".join(self.open) if self.open else "the round is over"
            raise RuleError(f"{action} isn't open: {choices}")
        self.actions.append(action)
        self.events.append((action, self.seat.index, self.hand_index, 0))
        if action == HIT:
            self._hit()
        elif action == STAY:
            self._give_turn(self.seat.index, self.hand_index + 1)
        else:
            self._apply(action)

    def hands(self) -> "list[Hand]":
        """Every seat's hands, in the order that they are played."""
        return [hand for seat in self.seats for hand in seat.hands]

    def people(self) -> "list[Seat]":
        return [seat for seat in self.seats if not seat.is_robot]

    def leader(self, seats: int) -> "int | None":
        """Which of the first so many seats has the highest total, unless all of them are bust."""
        totals = [(seat.hands[0].total, seat.index) for seat in self.seats[:seats]]
        standing = [mark for mark in totals if mark[0] <= 21]
        return max(standing)[1] if standing else None

    def _hit(self) -> None:
        self._deal(self.seat, self.hand_index)
        self.open = self._choices()
        if not self.open:
            self._give_turn(self.seat.index, self.hand_index + 1)

    def _apply(self, action: str) -> None:
        """Any other action that a game's `_choices` has."""
        raise NotImplementedError

    def _deal(self, seat: Seat, hand_index: int) -> None:
        card = self._draw()
        seat.hands[hand_index].add(card)
        self.events.append((DEALT, seat.index, hand_index, card))

    def _deal_around(self) -> None:
        for seat in self.seats:
            self._deal(seat, 0)

    def _give_turn(self, seat_index: int, hand_index: int) -> None:
        """Give the turn to the first hand from this one on that has a choice, or finish."""
        for seat in self.seats[seat_index:]:
            while hand_index < len(seat.hands):
                self.seat = seat
                self.hand_index = hand_index
                self.hand = seat.hands[hand_index]
                self.events.append((TURN, seat.index, hand_index, 0))
                if len(self.hand.cards) == 1:
                    self._deal(seat, hand_index)
                self.open = self._choices()
                if self.open:
                    return
                hand_index += 1
            hand_index = 0
        self.open = ()
        self._finish()

    def _choices(self) -> "tuple[str, ...]":
        """What `hand` may do."""
        return (HIT, STAY) if self.hand.total < 21 else ()

    def _finish(self) -> None:
        """Give every hand its `net`."""
        raise NotImplementedError


class DealerRound(Round):
    """What Classic and Casino share: the deal, the dealer's play and the showdown."""

    def __init__(self, draw: "Draw", seats: "list[Seat]", rules: Rules) -> None:
        super().__init__(draw, seats)
        self.dealer: Hand = Hand()
        self.rules: Rules = rules
        self._deal_around()
        self._deal_to_dealer(DEALT)
        self._deal_around()
        if rules.hole_card:
            self._deal_to_dealer(DEALT_DOWN)

    def _deal_to_dealer(self, kind: str) -> None:
        card = self._draw()
        self.dealer.add(card)
        self.events.append((kind, DEALER, 0, card))

    def _turn_up(self) -> None:
        self.events.append((TURNED_UP, DEALER, 0, self.dealer.cards[1]))

    def _settle_busts(self) -> "list[Hand]":
        """Returns the hands still waiting on a result."""
        waiting = []
        for seat in self.seats:
            for hand in seat.hands:
                if hand.total > 21:
                    hand.net = -hand.stake
                elif hand.net is None:
                    waiting.append(hand)
        return waiting

    def _show_down(self, waiting: "list[Hand]") -> None:
        dealer = self.dealer
        while dealer_draws(dealer.total, dealer.soft, self.rules.hits_soft_17):
            self._deal_to_dealer(DEALT)
        to_beat = 0 if dealer.total > 21 else dealer.total
        for hand in waiting:
            hand.net = hand.stake * ((hand.total > to_beat) - (hand.total < to_beat))


def dealer_draws(total: int, soft: bool, hits_soft_17: bool) -> bool:
    return total < 17 or (total == 17 and soft and hits_soft_17)
