"""Rounds dealt to order, for drills and advice. The real rules then say which plays are open."""

from ..games.casino import CasinoRound
from ..round import DECLINE, HIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...options import Rules
    from ..round import Seat

# A five, which makes no natural, so the player is always asked.
_HIDDEN_CARD = 4


def staged_round(
    rules: "Rules", seat: "Seat", cards: "list[int]", upcard: int, offer_insurance: bool = False
) -> CasinoRound:
    """A round in which the seat has been dealt two of these cards, and has hit for the rest."""
    stack = [cards[0], upcard, cards[1]] + [_HIDDEN_CARD] * rules.hole_card + cards[2:]
    played = CasinoRound(lambda: stack.pop(0) if stack else _HIDDEN_CARD, rules, [seat])
    if DECLINE in played.open and not offer_insurance:
        played.act(DECLINE)
    for _ in cards[2:]:
        played.act(HIT)
    return played
