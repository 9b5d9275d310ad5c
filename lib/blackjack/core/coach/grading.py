"""Marks a play, never marks a good one wrong, and gives the reason in a sentence."""

from ..round import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAY, SURRENDER
from ..rules import CLASSIC, signed
from .chart import cell_plays, chart_action, chart_cell
from .indices import advice, fair_plays
from .odds import Odds
from .outcomes import BUST, NATURAL, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...options import Rules
    from .progress import Progress
    from .situation import Situation

# As the coach would have played; worth at least as much in this shoe; too close to call; wrong.
AGREED, SHARP, CLOSE, WRONG = range(4)
_WEAK_UPCARDS = range(2, 7)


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
        choice = self.choice
        if choice.index is None:
            return reason(choice.odds, choice.advised, self.action)
        return index_reason(choice.situation.true_count(), choice.index)

    def keeps_a_run(self) -> bool:
        """Whether it is right at either level, so that a run doesn't depend on the coach's."""
        if self.is_right:
            return True
        other = Choice(self.choice.situation, not self.choice.counting)
        other.odds = self.choice.odds
        return Verdict(other, self.action).is_right

    def mark_chart(self, progress: "Progress", own_rules: "Rules") -> None:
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


def index_reason(true: int, index: int) -> str:
    where = f"at {signed(index)} or above" if true >= index else "below " + signed(index)
    return f"The true count is {signed(true)}. This is the play {where}."


def reason(odds: "Odds", play: str, instead_of: str = "") -> str:
    """In three lines of the screen at most. `instead_of` is what the player chose, if they have."""
    situation = odds.situation
    if play in (INSURE, DECLINE):
        tens = f"Tens are {situation.unseen[10]} of the {sum(situation.unseen)} unseen cards."
        return tens + " Insurance needs over a third."
    if SURRENDER in (play, instead_of):
        others = [other for other in situation.open if other != SURRENDER]
        other = instead_of if play == SURRENDER else play
        other = other or max(others, key=lambda other: odds.values[other])
        if odds.values[other] > 0:
            return "This hand wins on average: don't give it up."
        loss = f"{percent(-odds.values[other])}%"
        if loss == "50%":
            loss = "over 50%" if play == SURRENDER else "under 50%"
        return f"If you {other}, you lose {loss} of the bet on average. Surrender loses 50%."
    total, pair, rules = situation.hand.total, situation.pair(), situation.rules
    choice = situation.hand, situation.upcard, situation.open
    weak = f"A dealer's {situation.upcard} busts {percent(odds.dealer[BUST])}% of the time"
    is_weak = situation.upcard in _WEAK_UPCARDS
    if play == SPLIT:
        if pair == 1:
            return "Two aces make only 12. Apart, each starts a hand at 11."
        if is_weak and pair != 8:
            return weak + ": play two hands against it."
        return f"As a rule, two hands that start from {pair} do better than one {total}."
    with_a_peek = play if rules.hole_card else chart_action(rules.but(hole_card=True), *choice)
    if with_a_peek != play and with_a_peek in (SPLIT, DOUBLE) and instead_of in ("", with_a_peek):
        chance = percent(odds.dealer[NATURAL])
        return f"With no hole card, a dealer blackjack ({chance}%) takes the extra bet too."
    if instead_of == SPLIT:
        return f"A split doubles your bet, on hands that do worse here than one {total}."
    if play == DOUBLE:
        if is_weak:
            return weak + ", so double your bet."
        return f"From {total}, one more card often wins, so double your bet."
    if instead_of == DOUBLE and play == HIT:
        return "This hand is too weak here for twice the bet and only one more card."
    if (
        rules is not CLASSIC
        and len(situation.hand.cards) > 2
        and DOUBLE in cell_plays(rules, *chart_cell(rules, *choice))
    ):
        return f"You can double only on two cards. With more, the best play is to {play}."
    wins = f"wins only {percent(odds.staying(1))}% of the time"
    if play == STAY:
        if is_weak and total < 17:
            return weak + ": let the dealer draw."
        if odds.bust:
            return f"A hit busts you {percent(odds.bust)}% of the time."
        safe = 100 - percent(odds.staying(-1))
        return f"{total} wins or ties {safe}% of the time, and a card may make it worse."
    if odds.bust:
        return f"Staying {wins}, so take the {percent(odds.bust)}% risk of a bust."
    return f"No card can bust you, and staying {wins}."
