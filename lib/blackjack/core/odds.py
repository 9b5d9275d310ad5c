"""The odds of a hand, from the cards that the player hasn't seen, in fixed point.

The dealer's chances are exact, each card drawn being taken from the shoe. The player's own
draws come from the shoe as it stands, which errs by less the more cards it holds.
"""

from .round import dealer_draws

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .cards import Hand

# Certainty, or one bet. Two of these multiplied stay under 2**30.
ONE = 1 << 14
_BITS = 14
# The dealer's paths need more: this times the 128 tens of eight decks is 2**29.
_FINE_ONE = 1 << 22
BUST = 22
_HANDS_A_SLICE = 10
# A dealer's hand is one number: its hard total in the low 5 bits, then a field for how many of
# each value were drawn. These are (value, shift, mask); the masks allow for a total of 16.
_FIELDS = (
    (1, 5, 15), (2, 9, 7), (3, 12, 7), (4, 15, 3), (5, 17, 3),
    (6, 19, 3), (7, 21, 3), (8, 23, 1), (9, 24, 1), (10, 25, 1),
)  # fmt: skip


def _best_total(hard: int, has_ace: int) -> int:
    return hard + 10 if has_ace and hard <= 11 else min(hard, BUST)


class Odds:
    """Run `work()` to its end, then read the results. The dealer is known to have no natural.

    `unseen` and `discards` are counts by value. The discards matter only if the shoe runs dry.
    `dealer[total]` and `bust` are chances; `stay`, `hit` and `double` are values, in bets.
    """

    def __init__(
        self,
        hand: "Hand",
        upcard: int,
        unseen: "list[int]",
        discards: "list[int]",
        hits_soft_17: bool,
    ) -> None:
        self.dealer = [0] * (BUST + 1)
        self.bust = self.stay = self.hit = self.double = 0
        self._hand = hand
        self._upcard = upcard
        self._unseen = unseen
        self._discards = discards
        self._hits_soft_17 = hits_soft_17
        # After the peek, the hidden card isn't the value that would have made a natural.
        self._ruled_out = 11 - upcard if upcard in (1, 10) else 0

    def work(self) -> "Iterator[int]":
        """Yields 0 every few milliseconds of a Pico's time, so that the buttons stay live."""
        yield from self._play_dealer()
        yield from self._play_hand()

    def _play_dealer(self) -> "Iterator[int]":
        ends = [self._final_totals(has_ace) for has_ace in (0, 1)]
        outcomes, unseen, upcard = self.dealer, self._unseen, self._upcard
        pool = list(unseen)
        pool[self._ruled_out] = 0
        left, drawn, keep = sum(pool), 0, -1
        hands = {upcard: _FINE_ONE}
        while hands:
            # The order of the cards doesn't matter, so paths to the same cards are merged.
            longer: dict[int, int] = {}
            for done, hand in enumerate(hands):
                weight, hard, taken = hands[hand], hand & 31, hand & keep
                has_ace = 1 if upcard == 1 or hand >> 5 & 15 else 0
                for value, shift, mask in _FIELDS:
                    share = (weight * (pool[value] - (taken >> shift & mask)) + (left >> 1)) // left
                    final = ends[1 if value == 1 else has_ace][hard + value]
                    if final:
                        outcomes[final] += share
                    elif share:
                        key = hand + (1 << shift) + value
                        longer[key] = longer.get(key, 0) + share
                if done % _HANDS_A_SLICE == 0:
                    yield 0
            hands, drawn = longer, drawn + 1
            pool, left = unseen, sum(unseen) - drawn
            if left <= 0:
                pool, left, keep = self._discards, sum(self._discards), 0
        self.dealer = [(chance + 128) >> 8 for chance in outcomes]

    def _final_totals(self, has_ace: int) -> bytes:
        """By hard total: the total that the dealer stops on, or 0 to draw again."""
        totals = [_best_total(hard, has_ace) for hard in range(27)]
        return bytes(
            0 if dealer_draws(total, total > hard, self._hits_soft_17) else total
            for hard, total in enumerate(totals)
        )

    def _next_card(self) -> "list[int]":
        """The chance of each value. The hidden card is among the unseen, but can't be drawn."""
        unseen, left = self._unseen, sum(self._unseen)
        if left == 1:
            return [count * ONE // sum(self._discards) for count in self._discards]
        may_be_hidden = left - unseen[self._ruled_out]
        whole = may_be_hidden * (left - 1)
        return [
            (count * ONE * (may_be_hidden - (value != self._ruled_out)) + whole // 2) // whole
            for value, count in enumerate(unseen)
        ]

    def _play_hand(self) -> "Iterator[int]":
        dealer, chances = self.dealer, self._next_card()
        staying = [
            dealer[BUST] + sum(dealer[:total]) - sum(dealer[total + 1 : BUST])
            for total in range(BUST)
        ] + [-ONE]
        start, soft = self._hand.hard_total(), int(self._hand.soft)
        # best[has_ace][hard]: the value of playing on as well as possible, from 21 down.
        best = [[-ONE] * 32, [-ONE] * 32]
        for hard in range(21, start - 1, -1):
            for has_ace in (1 - soft, soft):
                hit = 0
                for value in range(1, 11):
                    hit += chances[value] * best[1 if value == 1 else has_ace][hard + value]
                self.hit = hit >> _BITS
                total = _best_total(hard, has_ace)
                best[has_ace][hard] = max(staying[total], self.hit if total < 21 else -ONE)
            yield 0
        double = 0
        for value in range(1, 11):
            total = _best_total(start + value, soft or value == 1)
            double += chances[value] * staying[total]
            self.bust += chances[value] if total == BUST else 0
        self.stay = staying[self._hand.total]
        self.double = double >> _BITS - 1
