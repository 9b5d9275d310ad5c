"""The odds of every open play, from the cards that the player hasn't seen."""

from ...round import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAY, SURRENDER
from ..outcomes import (
    BEATS_ALL,
    BUST,
    CARD_VALUES,
    DEALER_ENDS,
    NATURAL,
    ONE,
    VERY_FEW_CARDS,
    showdown,
)
from .dealer import dealer_ends
from .estimate import Estimate, split_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from ..outcomes import Results
    from ..situation import Situation


# With this many cards unseen it is worth trying to follow every one, for so many steps.
_FEW_CARDS = 12
_PATIENCE = 60


class Odds:
    """Run `work()` to its end, then read the results. All are fractions of ONE.

    `values` has the average result of each open play, in bets. Insurance is valued by itself.
    `dealer` has the chance of each of DEALER_ENDS, and `bust` the chance that a hit busts.
    While insurance is on offer there are only the `values`.
    """

    def __init__(self, situation: "Situation") -> None:
        self.situation = situation
        self.values: dict[str, int] = {}
        self.dealer: dict[int, int] = {}
        self.bust = 0
        self._split_doubt = 0

    def work(self) -> "Iterator[None]":
        """Yields every few milliseconds of a Pico's time, so that the buttons stay live."""
        situation = self.situation
        pile = situation.unseen if any(situation.unseen) else situation.discards
        left = sum(pile)
        if INSURE in situation.open:
            self.values = {INSURE: ONE * (3 * pile[10] - left) // (2 * left), DECLINE: 0}
            return
        # Following every card leaves out splitting again, and so does worse where that can happen.
        may_resplit = SPLIT in situation.open and situation.unseen[situation.pair()]
        results = None
        if sum(situation.unseen) <= (VERY_FEW_CARDS if may_resplit else _FEW_CARDS):
            results = yield from _follow_last_cards(situation)
        values, ends = results or (yield from self._estimate())
        # Deals that the peek ruled out have counted for nothing so far.
        possible = left - pile[situation.ruled_out]
        self.dealer = {end: chance * left // possible for end, chance in zip(DEALER_ENDS, ends)}
        if situation.ruled_out:
            self.dealer[NATURAL] = 0
        self.bust = _chance_of_bust(situation)
        self.values = {
            play: -ONE // 2 if play == SURRENDER else (values[play] >> 2) * left // possible << 2
            for play in situation.open
        }

    def best(self) -> str:
        """The play worth most."""
        return max(self.situation.open, key=lambda play: self.values[play])

    def doubt(self, play: str, other: str) -> int:
        """How much more `play` may really be worth, beside `other`, than `values` make it."""
        if INSURE in self.values:
            return 0
        left = min(100, max(VERY_FEW_CARDS, sum(self.situation.unseen)))
        doubt = 3 * ONE // (left * left) * (12 if SPLIT in (play, other) else 1)
        return doubt + (self._split_doubt if play == SPLIT else 0)

    def staying(self, result: int) -> int:
        """The chance that staying wins (1), pushes (0) or loses (-1)."""
        total = self.situation.hand.total
        natural = self.situation.natural
        return sum(
            chance for end, chance in self.dealer.items() if showdown(total, end, natural) == result
        )

    def _estimate(self) -> "Generator[None, None, Results]":
        situation = self.situation
        hard = situation.hand.hard_total()
        soft = situation.hand.soft
        ends = yield from dealer_ends(
            situation.unseen, situation.upcard, situation.rules.hits_soft_17
        )
        estimate = Estimate(situation.unseen)
        splits = SPLIT in situation.open
        lowest = situation.pair() if splits and not soft else hard
        yield from estimate.work(ends, situation.natural, lowest, soft)
        values = {
            STAY: estimate.staying[situation.hand.total][0],
            HIT: (yield from estimate.hit(hard, soft)),
            DOUBLE: 2 * estimate.draw(hard, soft, False, ())[0],
        }
        if splits:
            once, values[SPLIT] = yield from split_values(situation, estimate)
            # How much more a split may be worth if it is made only once.
            self._split_doubt = max(0, once - values[SPLIT]) * 3 // 2
        return values, [ends[end][0] for end in DEALER_ENDS]


def _follow_last_cards(situation: "Situation") -> "Generator[None, None, Results | None]":
    """None if it would take too long. Few shoes get this far, so it is loaded only now."""
    from .last_cards import follow_every_card

    work = follow_every_card(situation)
    steps = 0
    try:
        while steps < _PATIENCE or sum(situation.unseen) <= VERY_FEW_CARDS:
            yield next(work)
            steps += 1
    except StopIteration as finished:
        results: Results = finished.value
        return results
    return None


def _chance_of_bust(situation: "Situation") -> int:
    left = sum(situation.unseen)
    hidden = situation.natural != BEATS_ALL
    weights = situation.discards
    if left > hidden:
        # A value that the hidden card can't be is a little more likely to be drawn.
        may_hide = left - situation.unseen[situation.ruled_out]
        weights = [
            count * (may_hide - (hidden and value != situation.ruled_out))
            for value, count in enumerate(situation.unseen)
        ]
    busts = sum(
        weights[value] for value in CARD_VALUES if situation.hand.hard_total() + value >= BUST
    )
    # In two steps, since ONE times the weights would pass 2**30.
    coarse, rest = divmod(busts << 9, sum(weights))
    return (coarse << 9) + (rest << 9) // sum(weights)
