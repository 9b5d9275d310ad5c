"""The strategy drill: which hand to ask next, and what an answer teaches about the player."""

from .cards import RANKS
from .games.casino import CasinoRound
from .round import DECLINE, Seat
from .rules import MAX_BET, MIN_BET
from .strategy import best_action, chart_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..options import Rules
    from .chance import Random
    from .coach.progress import Progress

_MOST_MISSED = 16
# A five, which makes no natural, so the player is always asked.
_HIDDEN_CARD = 4


def opening_round(first: int, second: int, upcard: int, rules: "Rules") -> CasinoRound:
    """A round at the first play of these cards, with chips enough for any."""
    cards = [first, upcard, second, _HIDDEN_CARD]
    played = CasinoRound(lambda: cards.pop(0), rules, [Seat(MIN_BET, MAX_BET)])
    if DECLINE in played.open:
        played.act(DECLINE)
    return played


class Question:
    """One opening hand. Up to half of them are ones that this player has got wrong.

    A hand is kept as one number: the values of its two cards and the upcard, in base 11.
    """

    def __init__(self, player: "Progress", rules: "Rules", random: "Random") -> None:
        self._player = player
        missed = [player.missed[at : at + 3] for at in range(0, len(player.missed), 3)]
        self._missed = missed
        if random(len(missed) + max(4, len(missed))) < len(missed):
            kind, total, upcard = missed[random(len(missed))]
            first = (max(2, total - 10), 1, total)[kind]
            self.hand = (first * 11 + (total - first, total - 11, total)[kind]) * 11 + upcard
        else:
            self.hand = _new_hand(random)
        values = (self.hand // 121, self.hand % 11, self.hand // 11 % 11)
        suit = random(4)
        first, upcard, second = [
            _card_of(value, suit + at, random) for at, value in enumerate(values)
        ]
        self.round = opening_round(first, second, upcard, rules)
        self.right_action = best_action(self.round)
        self.kind, total = chart_row(self.round.hand, self.round.open)
        self._cell = bytes((("hard", "soft", "pair").index(self.kind), total, values[1]))

    def answer(self, action: str) -> bool:
        """A wrong answer has to be made up for with two right ones."""
        player, right = self._player, action == self.right_action
        player.score(self.kind, right)
        if not right:
            self._missed += [self._cell] * 2
        elif self._cell in self._missed:
            self._missed.remove(self._cell)
        player.missed = b"".join(self._missed[-_MOST_MISSED:])
        return right


def _new_hand(random: "Random") -> int:
    """Half are hard totals, a quarter soft and a quarter pairs."""
    kind = random(4)
    if kind == 0:
        first = second = 1 + random(10)
    elif kind == 1:
        first, second = 1, 2 + random(8)
    else:
        first = 2 + random(9)
        second = 2 + (first - 1 + random(8)) % 9
    return (first * 11 + second) * 11 + 1 + random(10)


def _card_of(value: int, suit: int, random: "Random") -> int:
    return value - 1 + (random(4) if value == 10 else 0) + RANKS * (suit % 4)
