"""Puts a drill's hand on the felt, and asks about it."""

from micropython import const

from ...core.round import SURRENDER
from ...runtime.flow import Question
from ...runtime.gestures import BOTH, TAP_HIT, Keys
from ...ui.table.felt import Felt
from ...ui.table.overview import Overview
from ...ui.widgets.menu import choose
from ...ui.widgets.notice import confirm
from ...ui.widgets.pages import leaf_through
from ..session import Leave
from ..table.quiz import pause

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...core.games.casino import CasinoRound


async def lay_out(played: "CasinoRound", number: str, news: str = "") -> Felt:
    felt = Felt(played)
    felt.catch_up()
    felt.aside, felt.news = number, news
    await pause(felt.draw)
    return felt


async def ask_yes(
    felt: Felt, question: str, label: str, meanwhile: "Iterator[object] | None" = None
) -> bool:
    felt.banner = question
    while (gesture := await Question(felt.draw, Keys(label, "NO", both="MENU"), meanwhile)) == BOTH:
        await menu(felt, False)
    is_yes: bool = gesture == TAP_HIT
    return is_yes


async def menu(felt: Felt, may_surrender: bool = True) -> bool:
    """In place of the table menu, with no hint. True to surrender; quitting raises `Leave`."""
    items = ["Carry on"] + ["All hands"] * (len(felt.round.seats) > 1) + ["Quit"]
    items += ["Surrender"] * (may_surrender and SURRENDER in felt.round.open)
    chosen = items[await choose("TRAINING", items) or 0]
    if chosen == "Quit":
        raise Leave
    if chosen == "All hands":
        overview = Overview(felt)
        await leaf_through(overview.draw, overview.pages)
    return chosen == "Surrender" and await confirm("SURRENDER", "Give up half the bet.")
