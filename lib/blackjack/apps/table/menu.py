"""The menu that both buttons open at every table."""

from micropython import const

from ...core.cards import RANKS, VALUES
from ...core.coach.chart import best_action
from ...core.round import DECLINE, DOUBLE, HIT, INSURE, SPLIT, SURRENDER, Round
from ...runtime.loading import Scope
from ...ui.table.felt import Felt
from ...ui.table.overview import Overview
from ...ui.widgets.menu import choose
from ...ui.widgets.notice import confirm
from ...ui.widgets.pages import leaf_through
from ..session import Leave, Session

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


class TableMenu:
    """It always opens on the hint, and no run of taps in it costs anything.

    `advise` gives the play to hint at.
    """

    def __init__(self, session: Session, advise: "Callable[[Any], str]" = best_action) -> None:
        self._session = session
        self._advise = advise

    async def open(self, felt: Felt) -> bool:
        """True to surrender. Leaving the table raises `Leave`."""
        chosen = await self._choose(felt.round)
        if chosen == "Hint":
            felt.banner = self._hint(felt.round)
        elif chosen == "Odds":
            with Scope():
                from .odds import show_odds

                counts = bool(felt.shoe) and self._session.settings.coach == "count"
                await show_odds(felt.round, felt.shoe, counts)
        elif chosen == "All hands":
            overview = Overview(felt)
            await leaf_through(overview.draw, overview.pages)
        elif chosen == "How to play":
            with Scope():
                from .. import how_to_play

                await how_to_play.run(self._session)
        elif chosen == "Leave table":
            raise Leave
        elif chosen == "Surrender":
            half = felt.round.seat.bet // 2
            return await confirm(
                "SURRENDER", f"Give up this hand, and lose only half the bet: {half}."
            )
        return False

    async def _choose(self, played: Round) -> str:
        """An entry's name, or "" for back. Sound is switched without closing the menu."""
        settings = self._session.settings
        names = ["Hint", "Odds"] if played.dealer and played.open else ["Hint"]
        names += ["All hands"] * (len(played.hands()) > 1)
        names += ["Leave table", "How to play", "Sound"]
        names += ["Surrender"] * (SURRENDER in played.open)
        cursor: int | None = 0
        while True:
            items = [(name, settings.word("sound") if name == "Sound" else "") for name in names]
            cursor = await choose("TABLE MENU", items, cursor or 0)
            if cursor is None:
                return ""
            if names[cursor] != "Sound":
                return names[cursor]
            settings.step("sound")

    def _hint(self, played: Round) -> str:
        if played.is_over():
            return "Hint: this round is over"
        if played.dealer:
            action = self._advise(played)
            return "Hint: " + _HOW_TO_MAKE.get(action, action)
        # With no dealer there is no chart, but every rank is as likely as the next.
        busting = sum(1 for value in VALUES[:RANKS] if played.hand.total + value > 21)
        return f"A hit busts {busting} times in {RANKS}" if busting else "Hint: " + HIT
