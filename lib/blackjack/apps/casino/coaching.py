"""The coach at the Casino table: the hint, the odds, and the word after a wrong play."""

from micropython import const

from ...core.cards import VALUES
from ...core.round import DECLINE, DOUBLE, HIT, SPLIT, SURRENDER
from ...core.strategy import best_action, chart_row
from ...runtime.loading import Scope
from ...saves.progress import open_progress
from ...ui.widgets.notice import tell

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Awaitable

    from ...core.table import Table
    from ...ui.table.felt import Felt
    from ..session import Session
    from ..table.asking import Extras

_HINTS = {
    DOUBLE: "HOLD TO DOUBLE",
    SPLIT: "HOLD TO SPLIT",
    SURRENDER: "SURRENDER, BY MENU",
    DECLINE: "NO INSURANCE",
}


class Coach:
    def __init__(self, session: "Session", table: "Table", felt: "Felt") -> None:
        assert table.round
        self._session = session
        self._table = table
        self._round = table.round
        self._felt = felt

    def menu(self) -> "Extras":
        return [("Hint", self._hint), ("Odds", self._odds)][: 1 + (HIT in self._round.open)]

    def review(self, action: str) -> "Awaitable[None]":
        """Score a play that is about to be made. The flow speaks up if it was wrong."""
        right = best_action(self._round)
        if self._session.settings.coach != "off":
            with open_progress(self._session.profile) as progress:
                progress.score("table", action == right)
            if action != right:
                text = (
                    f"{self._situation()}:\nYOU CHOSE {action.upper()}.\n"
                    f"THE CHART SAYS {right.upper()}.\nACCURACY: {progress.percent('table')}%"
                )
                return tell("COACH", text)
        return _say_nothing()

    async def _hint(self) -> None:
        action = best_action(self._round)
        self._felt.banner = "Hint: " + _HINTS.get(action, action.upper())

    async def _odds(self) -> None:
        with Scope():
            from . import odds

            await odds.show(self._table)

    def _situation(self) -> str:
        played = self._round
        if DECLINE in played.open:
            return "INSURANCE"
        kind, total = chart_row(played.hand, played.open)
        hand = f"{kind.upper()} {total}"
        if kind == "pair":
            hand = "TWO ACES" if total == 1 else f"{total} AND {total}"
        upcard = VALUES[played.dealer.cards[0]]
        return hand + " VS " + ("ACE" if upcard == 1 else str(upcard))


async def _say_nothing() -> None:
    pass
