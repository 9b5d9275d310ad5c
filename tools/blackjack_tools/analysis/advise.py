"""The coach's three opinions of one hand: the chart's, the count's and the odds'."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from blackjack.core.cards import DECK_SIZE, VALUES, Hand
from blackjack.core.coach.chart import chart_action
from blackjack.core.coach.drill import staged_round
from blackjack.core.coach.indices import count_advice, insurance_index
from blackjack.core.coach.odds import Odds
from blackjack.core.coach.outcomes import BUST, NATURAL, ONE
from blackjack.core.coach.reasons import index_reason, reason
from blackjack.core.coach.situation import Situation, by_value
from blackjack.core.round import DOUBLE, HIT, INSURE, SPLIT, STAY, SURRENDER, Seat
from blackjack.core.rules import MIN_BET, STARTING_CHIPS, signed
from blackjack.options import Rules

from ..errors import UserError
from .notation import counted, describe, names

_PLAYS = (STAY, HIT, DOUBLE, SPLIT, SURRENDER)


@dataclass(frozen=True)
class Advice:
    odds: Odds
    upcard: int
    action: str
    reason: str
    true_count: int
    count_action: str
    index: int | None
    is_offered_insurance: bool

    def insure(self) -> bool | None:
        """Whether insurance is worth taking in this shoe, or None if the upcard is no ace."""
        situation = self.odds.situation
        return 3 * situation.unseen[10] > sum(situation.unseen) if situation.upcard == 1 else None

    def values(self) -> dict[str, float]:
        values = self.odds.values
        return {play: _fraction(values[play]) for play in _PLAYS if play in values}

    def as_json(self) -> dict[str, Any]:
        ends = self.odds.dealer
        dealer = {str(total): ends[total] for total in range(17, 21)}
        dealer |= {"21": ends[21] + ends[NATURAL], "bust": ends[BUST]}
        return {
            "action": self.action,
            "ev": dict.fromkeys(_PLAYS) | self.values(),
            "bust_on_hit": _fraction(self.odds.bust),
            "dealer": {end: _fraction(chance) for end, chance in dealer.items()},
            "best": self.odds.best(),
            "count_action": self.count_action,
            "true_count": self.true_count,
            "reason": self.reason,
            "insure": self.insure(),
        }

    def as_text(self) -> str:
        odds, situation = self.odds, self.odds.situation
        lines = [
            f"{describe(situation.hand)} against {names([self.upcard])[0]}: {self.action}",
            self.reason,
            f"Chance of a bust: {odds.bust / ONE:.0%} for you on a hit, "
            f"{odds.dealer[BUST] / ONE:.0%} for the dealer.",
            f"Average result, in bets, with {counted(sum(situation.unseen), 'card')} unseen:",
            *(f"  {action:<10}{value:+.3f}" for action, value in self.values().items()),
        ]
        if (best := odds.best()) != self.action:
            lines.append(
                f"The chart's general rule is {self.action}; these exact cards favour {best}."
            )
        if self.index is not None:
            turn = index_reason(self.true_count, self.index)
            lines.append(f"The count says {self.count_action}. {turn}")
        if self.is_offered_insurance:
            lines += self._insurance_lines()
        return "\n".join(lines)

    def _insurance_lines(self) -> list[str]:
        unseen, index = self.odds.situation.unseen, insurance_index(self.odds.situation.rules)
        lines = [
            f"Insurance comes first: {'take' if self.insure() else 'decline'} it. It needs over "
            f"a third of the unseen cards to be tens, and they are {unseen[10]} in {sum(unseen)}."
        ]
        if (self.true_count >= index) != self.insure():
            lines.append(
                f"The count says {'decline' if self.insure() else 'take'} it: it insures at "
                f"{signed(index)} or above, and the true count is {signed(self.true_count)}."
            )
        return lines


def advise(
    cards: list[int],
    upcards: list[int],
    rules: Rules,
    seen: Sequence[int] = (),
    true_count: int | None = None,
    bet: int = MIN_BET,
    bankroll: int = STARTING_CHIPS,
) -> Advice:
    """`seen` is the discards. Without `true_count`, it is counted from all the cards given."""
    if len(upcards) != 1:
        raise UserError(f"--up takes the dealer's one face-up card, not {len(upcards)}")
    if len(cards) < 2:
        raise UserError(
            f'a hand has at least two cards, not {len(cards)}: for a low total, write "hard 9"'
        )
    _check_the_shoe_holds([*cards, *upcards, *seen], rules.decks)
    situation = _situation(cards, upcards[0], rules, seen, Seat(bet, bankroll))
    odds = Odds(situation)
    for _ in odds.work():
        pass
    position = rules, situation.hand, situation.upcard, situation.open
    action = chart_action(*position)
    why = reason(odds, action)
    if situation.hand.total == 21:
        why = "A hand of 21 stays by itself."
    if situation.hand.is_natural():
        unmatched = ONE - odds.dealer[NATURAL]
        odds.values[STAY] = unmatched * 6 // 5 if rules.pays_6_to_5 else unmatched * 3 // 2
    true_count = situation.true_count() if true_count is None else true_count
    by_the_count = count_advice(*position, true_count)
    dealt = staged_round(rules, Seat(bet, bankroll), cards[:2], upcards[0], offer_insurance=True)
    is_offered = len(cards) == 2 and INSURE in dealt.open
    return Advice(odds, upcards[0], action, why, true_count, *by_the_count, is_offered)


def _situation(
    cards: list[int], upcard: int, rules: Rules, seen: Sequence[int], seat: Seat
) -> Situation:
    hand = Hand()
    for card in cards:
        hand.add(card)
    if hand.is_bust():
        raise UserError(f"that hand is bust, at {hand.total}: there is nothing left to decide")
    open_actions: tuple[str, ...] = (STAY, HIT)
    if hand.is_natural():
        # No table asks, but the figures show why.
        if rules.double_on == "any":
            open_actions += (DOUBLE,)
    elif len(cards) == 2:
        open_actions = staged_round(rules, seat, cards, upcard).open
    situation = Situation(rules, seat, hand, VALUES[upcard], open_actions, [*cards, upcard], seen)
    if rules.hole_card and sum(situation.unseen) == situation.unseen[situation.ruled_out]:
        raise UserError(
            "every card left would give the dealer a natural, so the round is already over"
            if any(situation.unseen)
            else "that is the whole shoe, which leaves nothing for the dealer's hidden card"
        )
    return situation


def _fraction(fixed: int) -> float:
    return round(fixed / ONE, 4)


def _check_the_shoe_holds(cards: list[int], decks: int) -> None:
    """Checked by value, since people write 10 for any ten-card."""
    for value, (given, whole) in enumerate(zip(by_value(cards), by_value(range(DECK_SIZE)))):
        if given > decks * whole:
            name = "aces" if value == 1 else f"cards worth {value}"
            raise UserError(
                f"{given} {name} are impossible: a {decks}-deck shoe has {decks * whole}"
            )
