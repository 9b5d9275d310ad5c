"""Casino: one to five seats with chips, and the full rules."""

from ...options import Rules
from ..cards import VALUES, Hand
from ..round import (
    DEALER,
    DEALT,
    DECLINE,
    DOUBLE,
    HIT,
    INSURANCE_LOST,
    INSURE,
    PEEKED,
    SPLIT,
    STAY,
    SURRENDER,
    DealerRound,
    RuleError,
)
from ..rules import DOUBLE_TOTALS, MAX_BET, MAX_HANDS, MIN_BET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..round import Draw, Seat


def check_bet(bet: int, chips: int, stakes: int = 1) -> None:
    least = MIN_BET * stakes
    most = MAX_BET * stakes
    if bet % least or not least <= bet <= most:
        raise RuleError(f"a bet is a multiple of {least} from {least} to {most}, not {bet}")
    if bet > chips:
        raise RuleError(f"a bet of {bet} is more than the {chips} chips held")


class CasinoRound(DealerRound):
    """Each seat's `net()` ends as the change to its chips. Its bet must pass `check_bet`."""

    has_chips = True

    def __init__(self, draw: "Draw", rules: Rules, seats: "list[Seat]") -> None:
        super().__init__(draw, seats, rules)
        if VALUES[self.dealer.cards[0]] == 1:
            self._offer_insurance(0)
        else:
            self._begin_play()

    def is_even_money(self) -> bool:
        """Whether insuring `hand` wins exactly its bet, whatever the dealer holds."""
        return self.hand.is_natural() and not self.rules.pays_6_to_5

    def _offer_insurance(self, seat_index: int) -> None:
        for seat in self.seats[seat_index:]:
            self.seat = seat
            self.hand = seat.hands[0]
            if seat.spare >= seat.bet // 2 or self.is_even_money():
                self.open = (INSURE, DECLINE)
                return
        self._begin_play()

    def _begin_play(self) -> None:
        if VALUES[self.dealer.cards[0]] in (1, 10):
            if not self.rules.hole_card:
                self._give_turn(0, 0)
                return
            self.events.append((PEEKED, DEALER, 0, 0))
        self._settle_naturals()
        if self.dealer.total == 21:
            self.open = ()
            self._turn_up()
        else:
            self._give_turn(0, 0)

    def _settle_naturals(self) -> None:
        """Once it is known whether the dealer has a natural, settle all that hung on it."""
        dealer_has_one = self.dealer.total == 21
        for seat in self.seats:
            seat.insurance_net = 2 * seat.insurance if dealer_has_one else -seat.insurance
            if seat.insurance_net < 0 and not seat.took_even_money:
                self.events.append((INSURANCE_LOST, seat.index, 0, 0))
            for hand in seat.hands:
                if dealer_has_one:
                    hand.net = 0 if hand.is_natural() else -hand.stake
                elif hand.total == 21 and hand.is_natural():
                    hand.net = seat.bet * 6 // 5 if self.rules.pays_6_to_5 else seat.bet * 3 // 2

    def _choices(self) -> "tuple[str, ...]":
        seat = self.seat
        hand = self.hand
        rules = self.rules
        if hand.total >= 21:
            return ()
        choices: tuple[str, ...] = (HIT, STAY)
        if len(hand.cards) > 2:
            return choices
        can_pay = seat.spare >= seat.bet
        can_split = can_pay and hand.is_pair() and len(seat.hands) < MAX_HANDS
        if hand.from_split and VALUES[hand.cards[0]] == 1:
            return (STAY, SPLIT) if can_split and rules.resplit_aces else ()
        if can_pay and self._may_double(hand):
            choices += (DOUBLE,)
        if can_split:
            choices += (SPLIT,)
        if rules.surrender and not hand.from_split:
            choices += (SURRENDER,)
        return choices

    def _may_double(self, hand: Hand) -> bool:
        if hand.from_split and not self.rules.double_after_split:
            return False
        # No soft hand is under 12, so none is within a limit.
        totals = DOUBLE_TOTALS.get(self.rules.double_on)
        return not totals or hand.total in totals

    def _apply(self, action: str) -> None:
        seat = self.seat
        hand = self.hand
        at = self.hand_index
        if action == DOUBLE:
            seat.spare -= seat.bet
            hand.stake += seat.bet
            self._deal(seat, at)
            self._give_turn(seat.index, at + 1)
        elif action == SPLIT:
            seat.spare -= seat.bet
            seat.hands.insert(at + 1, hand.split())
            self._give_turn(seat.index, at)
        elif action == SURRENDER:
            hand.surrendered = True
            hand.net = -(seat.bet // 2)
            self._give_turn(seat.index, at + 1)
        else:
            if action == INSURE:
                seat.insurance = seat.bet // 2
                seat.took_even_money = self.is_even_money()
                # Even money comes out of the winnings.
                seat.spare -= 0 if seat.took_even_money else seat.insurance
            self._offer_insurance(seat.index + 1)

    def _finish(self) -> None:
        waiting = self._settle_busts()
        if self.rules.hole_card:
            # The hidden card is shown even when it can't matter, so every discard has been seen.
            self._turn_up()
        elif waiting or any(seat.insurance for seat in self.seats):
            self._deal_to_dealer(DEALT)
            self._settle_naturals()
            waiting = [hand for hand in waiting if hand.net is None]
        if waiting:
            self._show_down(waiting)
