"""The odds of every open play, from the cards that the player hasn't seen."""

from ..round import INSURE, SPLIT
from .outcomes import ONE, VERY_FEW_CARDS, showdown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .view import View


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
        self._split_doubt = 0

    def work(self) -> "Iterator[None]":
        """Yields every few milliseconds of a Pico's time, so that the buttons stay live."""
        # Imported here, so that a Pico can let go of it as soon as the work is done.
        from .working import work_out

        self.values, self.dealer, self.bust, self._split_doubt = yield from work_out(self.view)

    def best(self) -> str:
        """The play worth most."""
        return max(self.view.open, key=lambda play: self.values[play])

    def doubt(self, play: str, other: str) -> int:
        """How much more `play` may really be worth, beside `other`, than `values` make it."""
        if INSURE in self.values:
            return 0
        left = min(100, max(VERY_FEW_CARDS, sum(self.view.unseen)))
        doubt = 3 * ONE // (left * left) * (12 if SPLIT in (play, other) else 1)
        return doubt + (self._split_doubt if play == SPLIT else 0)

    def staying(self, result: int) -> int:
        """The chance that staying wins (1), pushes (0) or loses (-1)."""
        total, natural = self.view.hand.total, self.view.natural
        return sum(
            chance for end, chance in self.dealer.items() if showdown(total, end, natural) == result
        )
