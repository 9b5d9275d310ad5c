"""How to play Party well. It has no chart, but every rank is as likely as the next."""

from ..cards import RANKS, VALUES
from ..round import HIT, STAY, Round

# With others still to play, a hit wins more often than staying does below this.
_GOOD_TOTAL = 16


def party_advice(played: Round) -> "tuple[str, str]":
    """The play, and the reason. A tie wins too, so it is enough to reach the best total."""
    total = played.hand.total
    best = max(hand.total for hand in played.hands() if not hand.is_bust())
    busting = len([value for value in VALUES[:RANKS] if total + value > 21])
    if total < best:
        return HIT, f"Someone has {best}. It takes another card to catch up."
    if played.seat is played.seats[-1] and len(played.seats) > 1:
        return STAY, "You play last, and nobody has more. So staying wins."
    if total >= _GOOD_TOTAL:
        return STAY, f"A hit busts you {busting} times in {RANKS}."
    if busting:
        return (
            HIT,
            f"{total} is easy to beat, and a hit is safe {RANKS - busting} times in {RANKS}.",
        )
    return HIT, "No card can bust you."
