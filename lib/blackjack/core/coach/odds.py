"""The odds of every open play, from the cards that the player hasn't seen."""

from ..round import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAY, SURRENDER
from .dealer import dealer_ends
from .estimate import Estimate
from .outcomes import BEATS_ALL, BUST, CARD_VALUES, DEALER_ENDS, NATURAL, ONE, showdown
from .split import split_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from .outcomes import Results
    from .view import View

# With this many cards unseen it is worth trying to follow every one, for so many steps.
_FEW_CARDS = 12
_PATIENCE = 60
# With this many, averages mean nothing, so every card is followed however long that takes.
_VERY_FEW_CARDS = 6


class Odds:
    """Run `work()` to its end, then read the results. All are fractions of ONE.

    `values` has the average result of each open play, in bets. Insurance is valued by itself.
    `dealer` has the chance of each of DEALER_ENDS, and `bust` the chance that a hit busts.
    While insurance is on offer there are only the `values`.
    """

    def __init__(self, view: "View") -> None:
        self.view = view
        self.values: dict[str, int] = {}
        self.dealer: dict[int, int] = {}
        self.bust = 0
        self._gain_from_one_split = 0

    def work(self) -> "Iterator[None]":
        """Yields every few milliseconds of a Pico's time, so that the buttons stay live."""
        view = self.view
        pile = view.unseen if any(view.unseen) else view.discards
        left = sum(pile)
        if INSURE in view.open:
            self.values = {INSURE: ONE * (3 * pile[10] - left) // (2 * left), DECLINE: 0}
            return
        # Following every card leaves out splitting again, and so does worse where that can happen.
        few = _VERY_FEW_CARDS if SPLIT in view.open and view.unseen[view.pair()] else _FEW_CARDS
        results = (yield from self._follow_last_cards()) if sum(view.unseen) <= few else None
        values, ends = results or (yield from self._estimate())
        # Deals that the peek ruled out have counted for nothing so far.
        possible = left - pile[view.ruled_out]
        self.dealer = {end: chance * left // possible for end, chance in zip(DEALER_ENDS, ends)}
        if view.ruled_out:
            self.dealer[NATURAL] = 0
        self.bust = self._chance_of_bust()
        self.values = {
            play: -ONE // 2 if play == SURRENDER else (values[play] >> 2) * left // possible << 2
            for play in view.open
        }

    def best(self) -> str:
        """The play worth most."""
        return max(self.view.open, key=lambda play: self.values[play])

    def doubt(self, play: str, other: str) -> int:
        """How much more `play` may really be worth, beside `other`, than `values` make it."""
        if INSURE in self.values:
            return 0
        left = min(100, max(_VERY_FEW_CARDS, sum(self.view.unseen)))
        doubt = 3 * ONE // (left * left) * (12 if SPLIT in (play, other) else 1)
        return doubt + (self._gain_from_one_split if play == SPLIT else 0)

    def staying(self, result: int) -> int:
        """The chance that staying wins (1), pushes (0) or loses (-1)."""
        total, natural = self.view.hand.total, self.view.natural
        return sum(
            chance for end, chance in self.dealer.items() if showdown(total, end, natural) == result
        )

    def _estimate(self) -> "Generator[None, None, Results]":
        view = self.view
        hard, soft = view.hand.hard_total(), view.hand.soft
        ends = yield from dealer_ends(view.unseen, view.upcard, view.rules.hits_soft_17)
        estimate = Estimate(view.unseen)
        splits = SPLIT in view.open
        lowest = view.pair() if splits and not soft else hard
        yield from estimate.work(ends, view.natural, lowest, soft)
        values = {
            STAY: estimate.staying[view.hand.total][0],
            HIT: (yield from estimate.hit(hard, soft)),
            DOUBLE: 2 * estimate.draw(hard, soft, False, ())[0],
        }
        if splits:
            once, values[SPLIT] = yield from split_values(view, estimate)
            self._gain_from_one_split = max(0, once - values[SPLIT]) * 3 // 2
        return values, [ends[end][0] for end in DEALER_ENDS]

    def _follow_last_cards(self) -> "Generator[None, None, Results | None]":
        """None if it would take too long."""
        # Only the very end of a deeply dealt shoe needs this.
        from .last_cards import follow_every_card

        work, steps = follow_every_card(self.view), 0
        try:
            while steps < _PATIENCE or sum(self.view.unseen) <= _VERY_FEW_CARDS:
                yield next(work)
                steps += 1
        except StopIteration as finished:
            results: Results = finished.value
            return results
        return None

    def _chance_of_bust(self) -> int:
        view = self.view
        left, hidden = sum(view.unseen), view.natural != BEATS_ALL
        weights = view.discards
        if left > hidden:
            # A value that the hidden card can't be is a little more likely to be drawn.
            may_hide = left - view.unseen[view.ruled_out]
            weights = [
                count * (may_hide - (hidden and value != view.ruled_out))
                for value, count in enumerate(view.unseen)
            ]
        busts = sum(
            weights[value] for value in CARD_VALUES if view.hand.hard_total() + value >= BUST
        )
        # In two steps, since ONE times the weights would pass 2**30.
        coarse, rest = divmod(busts << 9, sum(weights))
        return (coarse << 9) + (rest << 9) // sum(weights)
