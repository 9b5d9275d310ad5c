"""The hint, in words that say how to take it."""

from micropython import const

from ...core.cards import RANKS, VALUES
from ...core.coach.chart import best_action
from ...core.round import DECLINE, DOUBLE, HIT, INSURE, SPLIT, SURRENDER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_HOW_TO_MAKE = {
    DOUBLE: "hold HIT to double",
    SPLIT: "hold STAY to split",
    SURRENDER: "surrender (menu)",
    INSURE: "take it",
    DECLINE: "say no",
}


def hint(played: "Any", advise: "Callable[[Any], str] | None") -> str:
    if played.is_over():
        return "Hint: this round is over"
    if played.dealer:
        action = (advise or best_action)(played)
        return "Hint: " + _HOW_TO_MAKE.get(action, action)
    # With no dealer there is no chart, but every rank is as likely as the next.
    busting = sum(1 for value in VALUES[:RANKS] if played.hand.total + value > 21)
    return f"A hit busts {busting} times in {RANKS}" if busting else "Hint: " + HIT
