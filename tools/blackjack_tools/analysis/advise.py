"""The coach's play and odds for one hand, from a fresh shoe."""

from dataclasses import dataclass
from typing import Any

from blackjack.core import counting
from blackjack.core.cards import VALUES, Hand
from blackjack.core.drill import opening_round
from blackjack.core.odds import BUST, ONE, Odds
from blackjack.core.round import DOUBLE, HIT, STAY
from blackjack.core.rules import MIN_BET
from blackjack.core.strategy import chart_action
from blackjack.options import Rules

from ..errors import UserError
from .notation import describe, names


@dataclass(frozen=True)
class Advice:
    hand: Hand
    upcard: int
    action: str
    values: dict[str, float]
    bust: float
    dealer: dict[str, float]

    def as_json(self) -> dict[str, Any]:
        return {
            "action": self.action,
            "ev": dict.fromkeys((STAY, HIT, DOUBLE)) | self.values,
            "bust_on_hit": self.bust,
            "dealer": self.dealer,
        }

    def as_text(self) -> str:
        lines = [
            f"{describe(self.hand)} against {names([self.upcard])[0]}: {self.action}",
            f"A hit busts you {self.bust:.0%} of the time.",
            f"The dealer busts {self.dealer['bust']:.0%} of the time.",
            "Average result, in bets:",
            *(f"  {action:<7}{value:+.3f}" for action, value in self.values.items()),
        ]
        best = max(self.values, key=self.values.__getitem__)
        if self.action not in self.values:
            lines.append(f"The chart says {self.action}, which these figures don't cover.")
        elif best != self.action:
            lines.append(
                f"The chart's general rule is {self.action}; these exact cards favour {best}."
            )
        return "\n".join(lines)


def advise(cards: list[int], upcards: list[int], rules: Rules) -> Advice:
    if len(upcards) != 1:
        raise UserError(f"--up takes the dealer's one face-up card, not {len(upcards)}")
    if len(cards) < 2:
        raise UserError(f"a hand has at least two cards, not {len(cards)}")
    unseen = _unseen([*cards, *upcards], rules.decks)
    hand = Hand()
    for card in cards:
        hand.add(card)
    if hand.is_bust():
        raise UserError(f"that hand is bust, at {hand.total}: there is nothing left to decide")
    odds = Odds(hand, VALUES[upcards[0]], unseen, [0] * len(unseen), rules.hits_soft_17)
    for _ in odds.work():
        pass
    values = {STAY: odds.stay, HIT: odds.hit} | ({DOUBLE: odds.double} if len(cards) == 2 else {})
    finals = {
        "bust" if total == BUST else str(total): odds.dealer[total] for total in range(17, BUST + 1)
    }
    if hand.is_natural():
        values[STAY] = rules.natural_payout(MIN_BET) * ONE // MIN_BET
    opening = opening_round(cards[0], cards[1], upcards[0], rules)
    open_actions = opening.open if len(cards) == 2 else (HIT, STAY)
    action = chart_action(rules, hand, VALUES[upcards[0]], open_actions)
    return Advice(
        hand, upcards[0], action, _fractions(values), round(odds.bust / ONE, 4), _fractions(finals)
    )


def _fractions(fixed: dict[str, int]) -> dict[str, float]:
    return {name: round(value / ONE, 4) for name, value in fixed.items()}


def _unseen(cards: list[int], decks: int) -> list[int]:
    """The rest of the shoe. Checked by value, since people write 10 for any ten-card."""
    seen = counting.by_value(cards)
    unseen = counting.unseen(decks, seen)
    for value, left in enumerate(unseen):
        if left < 0:
            name = "aces" if value == 1 else f"cards worth {value}"
            given = seen[value]
            raise UserError(
                f"{given} {name} are impossible: a {decks}-deck shoe has {given + left}"
            )
    return unseen
