"""The Challenge: twenty deals that a four-digit number fixes, whatever is played.

Friends compare scores between versions, so nothing that decides a card here may change.
"""

from ..options import Rules
from .cards import RANKS
from .chance import from_number
from .games.casino import CasinoRound
from .round import RuleError, Seat
from .shoe import Shoe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

BET = 200
# Every challenge has one of each, in an order of its own: the ranks that each of the player's two
# cards may have, and the dealer's. T is a 10, and = makes a pair. No two give the same choice.
_DEALS = (
    # 12 to 16 against a weak card.
    "TJQK 2 234, 9 4 456, 9 5 234, TJQK 4 56, 9 67 23, TJQK 56 4, 7 89 56, "
    # The same against a strong one, and insurance.
    "TJQK 56 78, TJQK 56 9TQ, TJQK 567 A, "
    # Doubles, soft hands and pairs.
    "3 6 234567, 4 67 789K, 2 89 23456, A 2345 3456, A 6 23478, A 7 2369J, "
    "2367 = 2478, 9 = 2379T, 8A = 789K, 45JK = 3456"
)
ROUNDS = 20
_RANK_LETTERS = "A23456789TJQK"
_RULES = Rules()
# Enough to insure, and to split and double every hand.
_CHIPS = 9 * BET


class Challenge:
    """`actions` has every play so far, and `finished` counts the rounds cleared from the table.

    `is_first_try` is whether its score may count as the player's best.
    """

    def __init__(self) -> None:
        self.number: int | None = None
        self.is_first_try = False
        self.actions: list[str] = []
        self.finished = 0

    def plays(self) -> "Iterator[tuple[int, CasinoRound, str]]":
        """Each play so far, with its round and that round's index, just before it is made."""
        index = 0
        played = self.deal(index)
        for action in self.actions:
            while played.is_over():
                index += 1
                played = self.deal(index)
            yield index, played, action
            played.act(action)

    def round_on_table(self) -> "CasinoRound | None":
        """None once all are finished. Raises RuleError if the plays don't fit the rounds."""
        actions = self.actions[:]
        played = None
        for index in range(min(self.finished + 1, ROUNDS)):
            played = self.deal(index)
            while played.open and actions:
                played.act(actions.pop(0))
            if played.open and index < self.finished:
                raise RuleError("too few plays")
        if actions:
            raise RuleError("too many plays")
        return played if self.finished < ROUNDS else None

    def deal(self, index: int) -> CasinoRound:
        if index >= ROUNDS:
            raise RuleError("there are no more rounds")
        return deal(self.number or 0, index)


def deal(number: int, index: int) -> CasinoRound:
    """Each round has a fresh shoe, with one of _DEALS on top and the rest shuffled."""
    left = _DEALS.split(", ")
    order = from_number(number, ROUNDS)
    random = from_number(number, index)
    for _ in range(index + 1):
        choices = left.pop(order(len(left)))
    ranks = [letters[random(len(letters))] for letters in choices.split()]
    first, second, upcard = [
        _RANK_LETTERS.index(ranks[0] if rank == "=" else rank) + RANKS * random(4) for rank in ranks
    ]
    shoe = Shoe(_RULES.decks, random)
    shoe.arrange([], [first, upcard, second] if random(2) else [second, upcard, first])
    return CasinoRound(shoe.draw, _RULES, [Seat(BET, _CHIPS)])


def points_lost(cents: int) -> int:
    """A mistake costs a point for each chip that it loses on average, and at least one."""
    return max(1, (cents + 50) // 100)
