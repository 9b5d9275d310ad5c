"""The menu that both buttons open at every table."""

from micropython import const

from ...core.player import Player
from ...core.round import SURRENDER
from ...runtime.flow import Run, Save
from ...ui.table.felt import Felt
from ...ui.widgets.menu import Menu, Row, option_row
from ...ui.widgets.pages import confirm, show_title
from ..session import Leave, Session
from .asking import show_all_hands

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any


_NOT_NOW = "not now"


class TableMenu:
    """Its rows keep their places for a whole sitting, and no run of taps in it makes a play.

    It opens on its first row during a round, and on leaving between rounds. The coach `counts`
    for a player who does, and at a table that `gives_help` there are hints and odds.
    """

    def __init__(
        self,
        session: Session,
        has_dealer: bool = True,
        counts: bool = False,
        gives_help: bool = True,
    ) -> None:
        self._session = session
        self._has_dealer = has_dealer
        self._counts = counts
        self._gives_help = gives_help
        # A table may put another way out in this one's place, and add rows after the sound.
        self.way_out = Row("Leave table", _leave)
        self.more_rows: list[Row] = []
        # Whose record must show that they had help with the play, if anyone's.
        self.helped: Player | None = None

    async def open(self, felt: "Felt | None") -> bool:
        """True to surrender. Leaving raises `Leave`. With no `felt`, it is nobody's turn."""
        self._felt: Any = felt
        menu = Menu("TABLE MENU")
        if not (felt and felt.round.open):
            menu.at = self._rows().index(self.way_out)
        answer = None
        while flow := await menu.choose(rows := self._rows()):
            rows.clear()
            answer = await Run(flow)
            # Only a change of sound leaves the menu open.
            if flow is not self._sound.does:
                break
        # Or the round would stay on the heap through the next ones.
        self._felt = None
        return answer is True

    def _rows(self) -> "list[Row]":
        played = self._felt and self._felt.round
        is_open = played and played.open
        if self._gives_help:
            rows = [_row("Hint", self._hint, is_open)]
            if self._has_dealer:
                rows.append(_row("Odds", self._odds, is_open))
        else:
            rows = [Row("Carry on", _carry_on)]
        self._sound = option_row(self._session.settings, "sound")
        all_hands = _row("All hands", lambda: show_all_hands(self._felt), played)
        is_alone = played and len(played.seats) == 1
        if not is_alone:
            rows.append(all_hands)
        rows += [self.way_out, Row("How to play", self._how_to_play), self._sound]
        rows += self.more_rows
        if played and played.rules and played.rules.surrender:
            rows.append(_row("Surrender", self._surrender, SURRENDER in played.open))
        # After a split it comes last, so that no other row moves.
        if is_alone and len(played.hands()) > 1:
            rows.append(all_hands)
        return rows

    async def _hint(self) -> object:
        await self._begin_help("Hint")
        return await Run("table.hint.show", self._felt, self._counts)

    async def _odds(self) -> None:
        await self._begin_help("ODDS")
        await Run("table.odds.show", self._felt)

    async def _begin_help(self, title: str) -> None:
        await show_title(title)
        if self.helped:
            self.helped.had_help = 1
            await Save()

    async def _how_to_play(self) -> None:
        await show_title("How to play")
        await Run("how_to_play.explain", self._session, self._has_dealer)

    async def _surrender(self) -> bool:
        half = f": {self._felt.round.seat.bet // 2}" if self._felt.has_stakes else ""
        return await confirm("SURRENDER", f"Give up this hand, and lose only half the bet{half}.")


def _row(label: str, flow: "Callable[[], Awaitable[object]]", is_on_offer: object) -> Row:
    return Row(label, flow) if is_on_offer else Row(label, None, _NOT_NOW)


async def _leave() -> None:
    raise Leave


async def _carry_on() -> None:
    pass
