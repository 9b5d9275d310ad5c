"""The coach at the Casino table: the hint, and the word after a wrong play."""

from ..core.cards import VALUES
from ..core.round import DECLINE, DOUBLE, HIT, SPLIT, STAY, SURRENDER
from ..core.strategy import best_action, chart_row
from .menu import Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.casino import CasinoRound
    from .session import Session

_HOW = {
    HIT: "TAP HIT.",
    STAY: "TAP STAY.",
    DOUBLE: "HOLD HIT.",
    SPLIT: "HOLD STAY.",
    SURRENDER: "IT IS IN THE TABLE MENU.",
    DECLINE: "TAP STAY FOR NO.",
}


def _situation(played: "CasinoRound") -> str:
    if DECLINE in played.open:
        return "INSURANCE"
    kind, total = chart_row(played.hands[played.turn], played.open)
    hand = f"{kind.upper()} {total}"
    if kind == "pair":
        hand = "TWO ACES" if total == 1 else f"A PAIR OF {total}S"
    upcard = VALUES[played.dealer.cards[0]]
    return hand + " VS " + ("ACE" if upcard == 1 else str(upcard))


def hint(session: "Session", played: "CasinoRound") -> Notice:
    action = best_action(played)
    text = f"THE CHART'S PLAY FOR\n{_situation(played)}.\n{_HOW[action]}"
    return Notice(session, action.upper(), text)


def review(session: "Session", played: "CasinoRound", action: str) -> None:
    """Score a play that is about to be made, and speak up if it is wrong."""
    right = best_action(played)
    player = session.player()
    player.score("table", action == right)
    if action != right:
        text = (
            f"{_situation(played)}:\nYOU CHOSE {action.upper()}.\n"
            f"THE CHART SAYS {right.upper()}.\nACCURACY: {player.percent('table')}%"
        )
        session.open(Notice(session, "COACH", text))
