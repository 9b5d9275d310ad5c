"""Marks a play, and never marks a good one wrong."""

from .indices import advice
from .reasons import index_reason, reason

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .odds import Odds

# As the coach would have played; worth at least as much in this shoe; too close to call; wrong.
AGREED, SHARP, CLOSE, WRONG = range(4)


class Verdict:
    """On one play. `odds` must be worked out, unless the play was the one advised.

    `cents` is how far the play's average result is from the advised one's, in hundredths of a chip.
    """

    def __init__(self, odds: "Odds", action: str, counting: bool) -> None:
        self.advised, index = advice(odds.view, counting)
        self.mark, self.cents, self.reason = AGREED, 0, ""
        if action == self.advised:
            return
        gain = odds.values[action] - odds.values[self.advised]
        # gain / ONE * bet * 100, in an order that stays under 2**30.
        self.cents = (abs(gain) * 125 >> 10) * (odds.view.bet // 10) + 16 >> 5
        if gain >= 0:
            self.mark = SHARP
        elif -gain <= odds.doubt(action, self.advised):
            self.mark = CLOSE
        else:
            self.mark = WRONG
            if index is None:
                self.reason = reason(odds, self.advised, action)
            else:
                self.reason = index_reason(odds.view.true_count(), index)
