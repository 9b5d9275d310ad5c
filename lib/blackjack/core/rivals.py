"""The computer players. Each has one way to bet and one to play, which can be learnt and beaten.

They leave nothing to chance, so a choice that is made again after a power cut is the same.
"""

from .coach.chart import best_action
from .coach.party import party_advice
from .round import DECLINE, HIT, STAY
from .rules import MAX_BET, MIN_BET, largest_bet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Race:
    """What anyone can see when it is their turn to bet. "They" are the best of the others.

    `their_bet` is their last one, if they haven't bet yet. `rounds_left` counts this round.
    """

    def __init__(self, chips: int, their_chips: int, their_bet: int, rounds_left: int) -> None:
        self.chips = chips
        self.lead = chips - their_chips
        self.their_bet = their_bet
        self.rounds_left = rounds_left


class Rival:
    """`room` is the rules of their stop on the Tour, where those differ from the usual ones.

    One who `stays_on` a total hits anything less, and does nothing else. The rest play well.
    """

    def __init__(
        self, name: str, wager: "Callable[[Race], int]", room: "dict[str, Any]", stays_on: int = 0
    ) -> None:
        self.name = name
        self.room = room
        self._wager = wager
        self._stays_on = stays_on

    def bet(self, race: Race) -> int:
        """The nearest to their wish that the table and their chips allow."""
        return max(MIN_BET, largest_bet(min(self._wager(race), race.chips)))

    def play(self, played: "Any") -> str:
        """One of the open actions, in any of the three games."""
        if DECLINE in played.open:
            return DECLINE
        if self._stays_on:
            return HIT if played.hand.total < self._stays_on else STAY
        return best_action(played) if played.dealer else party_advice(played)[0]


def _by_the_lead(race: Race) -> int:
    """Two hands mostly win or lose together, so a bet near theirs keeps a lead safe."""
    if race.lead > 0:
        return race.their_bet - race.lead // 2
    gap = -race.lead
    return race.their_bet + 2 * gap + MIN_BET


def _late_and_large(race: Race) -> int:
    return MAX_BET if race.rounds_left <= 3 else MIN_BET


# In the order of `player.RIVAL_NAMES`.
RIVALS = (
    Rival("Nana", lambda race: 20, {"decks": 1}, stays_on=12),
    Rival("Mimi", lambda race: race.their_bet, {"decks": 2, "hole_card": False}),
    Rival("Bolt", lambda race: 100, {"decks": 8, "pays_6_to_5": True}),
    Rival("Tex", lambda race: 300, {"decks": 2, "hits_soft_17": True}, stays_on=17),
    Rival("Salty", _late_and_large, {"decks": 4, "double_on": "9-11"}),
    Rival("Baron", _by_the_lead, {"decks": 6, "resplit_aces": True}),
)
