"""Casino: one player with chips, and the full rules."""

from .cards import VALUES, Hand
from .round import (
    DEALER,
    DECLINE,
    DOUBLE,
    HIT,
    INSURE,
    PEEKED,
    SEPARATED,
    SPLIT,
    STAY,
    SURRENDER,
    DealerRound,
    RuleError,
)
from .rules import MAX_BET, MAX_HANDS, MIN_BET, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .round import Draw


def check_bet(bet: int, chips: int) -> None:
    if bet % MIN_BET or not MIN_BET <= bet <= MAX_BET:
        raise RuleError(f"a bet is a multiple of {MIN_BET} from {MIN_BET} to {MAX_BET}, not {bet}")
    if bet > chips:
        raise RuleError(f"a bet of {bet} is more than the {chips} chips held")


class CasinoRound(DealerRound):
    """`chips` is what the player holds before the bet. `net()` is the change to that."""

    def __init__(self, draw: "Draw", rules: Rules, bet: int, chips: int) -> None:
        check_bet(bet, chips)
        super().__init__(draw, [Hand(bet)], rules.hits_soft_17)
        self.rules = rules
        self.bet = bet
        self.insurance = 0
        self.spare_chips = chips - bet
        if VALUES[self.dealer.cards[0]] == 1 and self.spare_chips >= bet // 2:
            self.open = (INSURE, DECLINE)
        else:
            self._peek()

    def net(self) -> int:
        return super().net() + self.insurance_net()

    def insurance_net(self) -> int:
        return 2 * self.insurance if self.dealer.is_natural() else -self.insurance

    def _peek(self) -> None:
        hand, dealer = self.hands[0], self.dealer
        if VALUES[dealer.cards[0]] in (1, 10):
            self.events.append((PEEKED, DEALER, 0))
        if dealer.total == 21:
            hand.net = 0 if hand.total == 21 else -self.bet
        elif hand.total == 21:
            hand.net = self.rules.natural_payout(self.bet)
        self._start_turn(0)

    def _choices(self, hand: Hand) -> "tuple[str, ...]":
        if hand.total >= 21 or hand.net is not None:
            return ()
        choices: tuple[str, ...] = (HIT, STAY)
        if len(hand.cards) > 2:
            return choices
        if hand.from_split and VALUES[hand.cards[0]] == 1:
            return ()
        if self.spare_chips >= self.bet:
            if self.rules.double_after_split or not hand.from_split:
                choices += (DOUBLE,)
            if hand.is_pair() and len(self.hands) < MAX_HANDS:
                choices += (SPLIT,)
        if self.rules.surrender and not hand.from_split:
            choices += (SURRENDER,)
        return choices

    def _apply(self, action: str) -> None:
        seat = self.turn
        hand = self.hands[seat]
        if action in (HIT, STAY):
            super()._apply(action)
        elif action == DOUBLE:
            self.spare_chips -= self.bet
            hand.stake += self.bet
            self._deal(seat)
            self._start_turn(seat + 1)
        elif action == SPLIT:
            self.spare_chips -= self.bet
            self.hands.insert(seat + 1, hand.split())
            self.events.append((SEPARATED, seat, 0))
            self._start_turn(seat)
        elif action == SURRENDER:
            hand.surrendered = True
            hand.net = -(self.bet // 2)
            self._start_turn(seat + 1)
        else:
            self.insurance = self.bet // 2 if action == INSURE else 0
            self.spare_chips -= self.insurance
            self._peek()

    def _finish(self) -> None:
        # The hidden card is shown even when it can't matter, so every discard has been seen.
        if not self._show_down():
            self._turn_up()
