"""The odds of a shoe's last few cards, where each one matters too much to go by averages.

This follows every card. If the shoe runs dry, the discards are drawn at the chances they start
with. The hidden card is taken as the last one dealt, which changes no chance.
"""

from ...round import DOUBLE, HIT, SPLIT, STAY
from ..outcomes import (
    BEATS_ALL,
    BUST,
    CARD_VALUES,
    DEALER_ENDS,
    NATURAL,
    ONE,
    best_total,
    dealer_end,
    showdown,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from ..outcomes import Results
    from ..situation import Situation

    # A hard total, whether an ace in it can count 11, and the cards then left in the shoe.
    State = tuple[int, bool, bytes]
    Value = Generator[None, None, int]


class LastCards:
    """A shoe here is its cards' values as sorted bytes, so that it can be looked up."""

    def __init__(self, situation: "Situation") -> None:
        self.shoe = bytes(value for value in CARD_VALUES for _ in range(situation.unseen[value]))
        self._situation = situation
        self._discards = [
            (value, count, b"") for value, count in enumerate(situation.discards) if count
        ]
        self._best: dict[State, int] = {}
        self._staying: dict[tuple[int, bytes], int] = {}
        self._ends: dict[bytes, list[int]] = {}

    def dealer_ends(self, shoe: bytes) -> "Generator[None, None, list[int]]":
        """The chance of each end, from 17 on."""
        if shoe not in self._ends:
            situation = self._situation
            ends = [0] * (NATURAL + 1)
            hits_soft_17 = situation.rules.hits_soft_17
            hands = {(situation.upcard, situation.upcard == 1, shoe): ONE}
            while hands:
                hard, has_ace, cards = hand = min(hands)
                reached = hands.pop(hand)
                whole = len(cards) or sum(situation.discards)
                for value, count, rest in self._next_cards(cards) if cards else self._discards:
                    chance = (reached * count + (whole >> 1)) // whole
                    total = hard + value
                    soft = total <= 11 and (has_ace or value == 1)
                    end = dealer_end(total, soft, hits_soft_17) if soft or total > 16 else 0
                    if end:
                        ends[NATURAL if end == 21 and hard == situation.upcard else end] += chance
                    else:
                        hand = total, soft, rest
                        hands[hand] = hands.get(hand, 0) + chance
                yield
            self._ends[shoe] = ends[DEALER_ENDS[0] :]
        return self._ends[shoe]

    def stay(self, hand: "State") -> "Value":
        situation = self._situation
        total = best_total(hand[0], hand[1])
        shoe = hand[2]
        if total == BUST:
            # However the dealer would have ended, only the hidden card matters now.
            return ONE * list(shoe).count(situation.ruled_out) // max(1, len(shoe)) - ONE
        if (total, shoe) not in self._staying:
            ends = yield from self.dealer_ends(shoe)
            self._staying[total, shoe] = sum(
                chance * showdown(total, end, situation.natural)
                for end, chance in zip(DEALER_ENDS, ends)
            )
        return self._staying[total, shoe]

    def work(self, first: "State") -> "Iterator[None]":
        """Value every hand that `first` can become, highest first: a Pico can't recurse far."""
        hands = [first]
        for hand in hands:
            for _, longer in self._player_draws(hand):
                if best_total(longer[0], longer[1]) < 21 and longer not in self._best:
                    self._best[longer] = 0
                    hands.append(longer)
            yield
        for hand in sorted(hands[1:], reverse=True):
            self._best[hand] = max((yield from self.stay(hand)), (yield from self.draw(hand, True)))

    def draw(self, hand: "State", may_hit: bool, split: bool = False) -> "Value":
        """Taking a card. `may_hit` needs `work` done, and a `split` hand may go on to double."""
        total = whole = 0
        for count, longer in self._player_draws(hand):
            if may_hit and longer in self._best:
                value = self._best[longer]
                if split and self._situation.may_double_after_split(
                    best_total(longer[0], longer[1])
                ):
                    value = max(value, 2 * (yield from self.draw(longer, False)))
            else:
                value = yield from self.stay(longer)
            total += count * value
            whole += count
        yield
        return total // whole

    def _player_draws(self, hand: "State") -> "list[tuple[int, State]]":
        """How many cards make each next hand. The hidden card can't be drawn."""
        hard, soft, shoe = hand
        is_dry = len(shoe) <= (self._situation.natural != BEATS_ALL)
        draws = []
        for value, count, rest in self._discards if is_dry else self._next_cards(shoe):
            is_soft = (soft or value == 1) and hard + value <= 11
            draws.append((count, (hard + value, is_soft, shoe if is_dry else rest)))
        return draws

    def _next_cards(self, shoe: bytes) -> "list[tuple[int, int, bytes]]":
        """Each value in a shoe, how many there are, and the shoe without one of them."""
        cards = []
        first = 0
        for at in range(1, len(shoe) + 1):
            if at == len(shoe) or shoe[at] != shoe[first]:
                cards.append((shoe[first], at - first, shoe[:first] + shoe[first + 1 :]))
                first = at
        return cards


def follow_every_card(situation: "Situation") -> "Generator[None, None, Results]":
    """A split is taken as twice one hand, which leaves out splitting again."""
    cards = LastCards(situation)
    pair = situation.pair()
    hand = situation.hand.hard_total(), situation.hand.soft, cards.shoe
    values = {STAY: (yield from cards.stay(hand))}
    yield from cards.work(hand)
    values[HIT] = yield from cards.draw(hand, True)
    values[DOUBLE] = 2 * (yield from cards.draw(hand, False))
    if SPLIT in situation.open:
        half = pair, pair == 1, cards.shoe
        if pair > 1:
            yield from cards.work(half)
        values[SPLIT] = 2 * (yield from cards.draw(half, pair > 1, True))
    return values, (yield from cards.dealer_ends(cards.shoe))
