"""The coach at the Casino table: the hint, and the word after a wrong play."""

from micropython import const

from ..core.cards import VALUES
from ..core.round import DECLINE, DOUBLE, SPLIT, SURRENDER
from ..core.strategy import best_action, chart_row
from .menu import Notice

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..core.games.casino import CasinoRound
    from .session import Session

_HINTS = {
    DOUBLE: "HOLD TO DOUBLE",
    SPLIT: "HOLD TO SPLIT",
    SURRENDER: "SURRENDER, BY MENU",
    DECLINE: "NO INSURANCE",
}


def _situation(played: "CasinoRound") -> str:
    if DECLINE in played.open:
        return "INSURANCE"
    kind, total = chart_row(played.hand, played.open)
    hand = f"{kind.upper()} {total}"
    if kind == "pair":
        hand = "TWO ACES" if total == 1 else f"{total} AND {total}"
    upcard = VALUES[played.dealer.cards[0]]
    return hand + " VS " + ("ACE" if upcard == 1 else str(upcard))


def hint(played: "CasinoRound") -> str:
    action = best_action(played)
    return "HINT: " + _HINTS.get(action, action.upper())


def review(session: "Session", played: "CasinoRound", action: str) -> None:
    """Score a play that is about to be made, and speak up if it is wrong."""
    right = best_action(played)
    player = session.progress()
    player.score("table", action == right)
    if action != right:
        text = (
            f"{_situation(played)}:\nYOU CHOSE {action.upper()}.\n"
            f"THE CHART SAYS {right.upper()}.\nACCURACY: {player.percent('table')}%"
        )
        session.open(Notice(session, "COACH", text))
