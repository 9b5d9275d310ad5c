"""Where the coach comes into a Casino round. Switched off, it loads nothing more than this."""

from micropython import const

from ...core.coach.chart import best_action

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...core.games.casino import CasinoRound
    from ...core.table import Table
    from ...ui.table.felt import Felt


class Coach:
    """One who speaks only when asked. `watching.Watcher` is one who watches the play."""

    def __init__(self, table: "Table") -> None:
        self.table = table

    def advise(self, played: "CasinoRound") -> str:
        return best_action(played)

    def count_words(self, seen: "list[int] | None") -> str:
        """`seen` is the cards shown in this round, or None between rounds."""
        return ""

    async def before_bet(self) -> None:
        """The shoe is ready, and the bet is about to be asked for or repeated."""

    async def check_bet(self, bet: int) -> None:
        """The bet is chosen, and not yet dealt."""

    def think(self) -> "Iterator[object] | None":
        """Work to do while the player chooses a play."""
        return None

    def note(self, action: str) -> None:
        """A play is about to be made."""

    async def review(self, felt: "Felt") -> None:
        """The deal, or the play that was noted, has been shown."""

    async def sum_up(self, net: int) -> None:
        """The player has left, and seen the graph of a sitting that came to `net`."""
