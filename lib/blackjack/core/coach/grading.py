"""Marks a play, and never marks a good one wrong."""

from ...options import Rules
from ..round import INSURE
from .chart import cell_plays, chart_cell
from .indices import advice, fair_plays
from .odds import Odds
from .reasons import index_reason, reason

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .progress import Progress
    from .situation import Situation

# As the coach would have played; worth at least as much in this shoe; too close to call; wrong.
AGREED, SHARP, CLOSE, WRONG = range(4)


class Choice:
    """What a player has to decide, and what the coach would do, at the level of the chart or count.

    A play that is among `fair` is right. Any other needs the odds: run `work` to its end.
    """

    def __init__(self, situation: "Situation", counting: bool) -> None:
        self.situation = situation
        self.counting = counting
        self.advised, self.index = advice(situation, counting)
        self.fair = fair_plays(situation, True) if counting else [self.advised]
        self.odds = Odds(situation)
        self.has_odds = False
        self.work = self._work()

    def reason(self, mistake: str = "") -> str:
        """Why to make the advised play. It needs the odds."""
        if self.index is None:
            return reason(self.odds, self.advised, mistake)
        return index_reason(self.situation.true_count(), self.index)

    def _work(self) -> "Iterator[None]":
        yield from self.odds.work()
        self.has_odds = True


class Verdict:
    """On one play.

    `cents` is how far the play's average result is from the advised one's, in hundredths of a chip.
    """

    def __init__(self, choice: Choice, action: str) -> None:
        self.choice = choice
        self.action = action
        self.mark = AGREED
        self.cents = 0
        if action not in choice.fair:
            self.mark = _mark_by_odds(choice.odds, action, choice.advised)
            gain = choice.odds.values[action] - choice.odds.values[choice.advised]
            self.cents = _in_cents(abs(gain), choice.situation.bet)
        self.is_right = self.mark != WRONG

    def reason(self) -> str:
        """Why the advised play is better than a wrong one."""
        return self.choice.reason(self.action)

    def keeps_a_run(self) -> bool:
        """Whether it is right at either level, so that a run doesn't depend on the coach's."""
        if self.is_right:
            return True
        other = Choice(self.choice.situation, not self.choice.counting)
        other.odds = self.choice.odds
        return Verdict(other, self.action).is_right

    def mark_chart(self, progress: "Progress", own_rules: Rules) -> None:
        """A mistake marks its cell of the player's chart. Only that cell's own play clears it."""
        situation = self.choice.situation
        if INSURE in situation.open or self.choice.index is not None:
            return
        cell = chart_cell(situation.rules, situation.hand, situation.upcard, situation.open)
        plays = cell_plays(own_rules, *cell)
        if self.is_right:
            if self.action == plays[0]:
                progress.mark_cell(cell, True)
        elif self.choice.advised in plays:
            progress.mark_cell(cell, False)


def _mark_by_odds(odds: Odds, action: str, advised: str) -> int:
    loss = odds.values[advised] - odds.values[action]
    if loss <= 0:
        return SHARP
    return CLOSE if loss <= odds.doubt(action, advised) else WRONG


def _in_cents(share: int, bet: int) -> int:
    """That share of a bet, in hundredths of a chip. A quarter of ONE, of 10 chips, is 250.

    It is share * bet * 100 / ONE, in an order that keeps every step under 2**30.
    """
    for_ten_chips_in_32nds = share * 125 // 1024
    return (for_ten_chips_in_32nds * (bet // 10) + 16) // 32
