"""Marks a play, and never marks a good one wrong."""

from .chart import chart_action
from .indices import count_advice
from .reasons import index_reason, reason

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .odds import Odds
    from .view import View

# As the coach would have played; worth at least as much in this shoe; too close to call; wrong.
AGREED, SHARP, CLOSE, WRONG = range(4)


def advice(view: "View", counting: bool) -> "tuple[str, str]":
    """The level's play, and the reason for it if that is the count and not the chart."""
    charted = chart_action(view.rules, view.hand, view.upcard, view.open)
    if counting:
        true = view.true_count()
        counted, index = count_advice(view.rules, view.hand, view.upcard, view.open, true)
        if counted != charted and index is not None:
            return counted, index_reason(true, index)
    return charted, ""


class Verdict:
    """On one play. `odds` must be worked out, unless the play was the one advised.

    `cents` is how far the play's average result is from the advised one's, in hundredths of a chip.
    """

    def __init__(self, odds: "Odds", action: str, counting: bool) -> None:
        self.advised, self.reason = advice(odds.view, counting)
        self.mark, self.cents = AGREED, 0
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
            self.reason = self.reason or reason(odds, self.advised, action)


class Sitting:
    """How well someone has played since they sat down."""

    def __init__(self) -> None:
        self.plays = self.mistakes = self.cents_lost = 0

    def add(self, verdict: Verdict) -> None:
        self.plays += 1
        if verdict.mark == WRONG:
            self.mistakes += 1
            self.cents_lost += verdict.cents

    def skill_and_luck(self, net: int) -> "tuple[int, int]":
        """A result in chips, in two parts: what mistakes cost, and what the cards did."""
        cost = (self.cents_lost + 50) // 100
        return -cost, net + cost
