"""Party: one to five players, no dealer, and aces count 1."""

from ..cards import LOSS, RANKS, WIN
from ..round import Round, Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..chance import Random
    from ..round import Draw

MAX_CARDS = 15


def numbered_ranks(number: int, skip: int = 0) -> "Callable[[], int]":
    """The endless ranks that a four-digit number fixes in Party, less the first `skip`."""
    if not 0 <= number <= 9999:
        raise ValueError("the number must be from 0000 to 9999")
    state = number

    def next_rank() -> int:
        nonlocal state
        # 25173 * state, a byte at a time: the whole product would pass 2**30.
        high = (25173 * (state >> 8) & 0xFF) << 8
        state = (high + 25173 * (state & 0xFF) + 13849) & 0xFFFF
        return state * RANKS >> 16

    for _ in range(skip & 0xFFFF):
        next_rank()
    return next_rank


def endless_deck(random: "Random", number: "int | None" = None, skip: int = 0) -> "Draw":
    """Cards drawn independently, or fixed by a four-digit number, less its first `skip`."""
    if number is None:
        return lambda: random(RANKS) + RANKS * random(4)
    # Suits take nothing from the number's own stream.
    ranks = numbered_ranks(number, skip)
    suits = numbered_ranks(9999 - number, skip)
    return lambda: ranks() + RANKS * (suits() % 4)


class PartyRound(Round):
    """Each winner's `net()` ends as 1, and everyone else's as -1."""

    def __init__(self, draw: "Draw", players: int = 1) -> None:
        super().__init__(draw, [Seat(aces_high=False) for _ in range(players)])
        self._deal_around()
        self._deal_around()
        self._give_turn(0, 0)

    def winners(self) -> "list[int]":
        """The seats that won: none if everyone is bust."""
        return [seat.index for seat in self.seats if seat.net() == WIN]

    def _choices(self) -> "tuple[str, ...]":
        return super()._choices() if len(self.hand.cards) < MAX_CARDS else ()

    def _finish(self) -> None:
        best = max(0 if hand.is_bust() else hand.total for hand in self.hands())
        for hand in self.hands():
            hand.net = WIN if hand.total == best else LOSS
