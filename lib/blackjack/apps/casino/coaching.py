"""The coach at the Casino table."""

from micropython import const

from ...core.coach.chart import best_action
from ...core.coach.counting import running_count, true_count
from ...runtime.loading import Scope
from ...saves.progress import open_progress
from ...ui.canvas import signed
from ...ui.widgets.notice import tell

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...core.games.casino import CasinoRound
    from ...core.table import Table
    from ...ui.table.felt import Felt
    from ..session import Session


class Coach:
    def __init__(self, session: "Session", table: "Table") -> None:
        self._session = session
        self._table = table
        self._mistake = ""

    def advise(self, played: "CasinoRound") -> str:
        return best_action(played)

    async def show_odds(self) -> None:
        with Scope():
            from . import odds

            await odds.show(self._table)

    def count_words(self, seen: "list[int] | None") -> str:
        """`seen` is the cards shown in this round, or None between rounds."""
        if self._session.settings.show_count != "shown":
            return ""
        shoe = self._table.shoe
        cards = list(shoe.cards[: shoe.dealt if seen is None else shoe.round_start]) + (seen or [])
        running = running_count(cards)
        return f"RC{signed(running)} TC{signed(true_count(running, len(shoe.cards) - len(cards)))}"

    async def before_bet(self) -> None:
        """The shoe is ready, and the bet is about to be asked for or repeated."""

    async def check_bet(self, bet: int) -> None:
        """The bet is chosen, and not yet dealt."""

    def think(self) -> "Iterator[object] | None":
        """Work to do while the player chooses a play."""
        return None

    def note(self, action: str) -> None:
        """A play is about to be made."""
        assert self._table.round
        if self._session.settings.coach != "off":
            right = best_action(self._table.round)
            with open_progress(self._session.profile) as progress:
                progress.score("table", action == right)
            if action != right:
                self._mistake = f"You chose to {action}. The chart says {right}."

    async def review(self, felt: "Felt") -> None:
        """The play that was noted has been shown."""
        mistake, self._mistake = self._mistake, ""
        if mistake:
            await tell("COACH", mistake)

    async def sum_up(self, net: int) -> None:
        """The player has left, and seen the graph of a sitting that came to `net`."""
