"""The menu that both buttons open in a drill or the exam."""

from ...core.round import SURRENDER
from ...runtime.loading import Scope
from ...ui.table.felt import Felt
from ...ui.widgets.menu import choose
from ..session import Leave


async def menu(felt: Felt, may_surrender: bool = True) -> bool:
    """In place of the table menu, with no hint. True to surrender; quitting raises `Leave`."""
    items = ["Carry on"] + ["All hands"] * (len(felt.round.seats) > 1) + ["Quit"]
    items += ["Surrender"] * (may_surrender and SURRENDER in felt.round.open)
    chosen = items[await choose("TRAINING", items) or 0]
    if chosen == "Quit":
        raise Leave
    with Scope():
        if chosen == "All hands":
            from ...ui.table.overview import Overview
            from ...ui.widgets.pages import leaf_through

            overview = Overview(felt)
            await leaf_through(overview.draw, overview.pages)
        elif chosen == "Surrender":
            from ...ui.widgets.notice import confirm

            return await confirm("SURRENDER", "Give up half the bet.")
    return False
