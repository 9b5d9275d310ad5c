"""The questions asked at every table: which play, and what next."""

from micropython import const

from ...core.round import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAY, SURRENDER
from ...runtime.flow import Question
from ...runtime.gestures import BOTH, HOLD_HIT, HOLD_STAY, TAP_HIT, TAP_STAY, Keys
from ...ui.table.overview import Overview
from ...ui.widgets.menu import choose
from ...ui.widgets.pages import leaf_through
from ..session import Leave

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Sequence

    from ...ui.table.felt import Felt
    from ...ui.table.results import Results

    # A game's own entries for the table menu.
    Extras = Sequence[tuple[str, Callable[[], Awaitable[None]]]]

_PLAYS = {TAP_HIT: HIT, TAP_STAY: STAY, HOLD_HIT: DOUBLE, HOLD_STAY: SPLIT}
_INSURANCE = {TAP_HIT: INSURE, TAP_STAY: DECLINE}


async def ask_action(felt: "Felt", extras: "Extras" = ()) -> str:
    """One of the round's open actions."""
    open_now = felt.round.open
    plays = _INSURANCE if INSURE in open_now else _PLAYS
    keys = Keys(both="MENU")
    for gesture, action in plays.items():
        if action in open_now:
            setattr(keys, gesture, "NO" if action == DECLINE else action.upper())
    if INSURE in open_now:
        cost = f"Insurance for {felt.round.seat.bet // 2}?"
        felt.banner = "Take even money?" if felt.round.hand.is_natural() else cost
    while (gesture := await Question(felt.draw, keys)) == BOTH:
        if await _table_menu(felt, extras):
            return SURRENDER
    return plays[gesture]


async def play_out(felt: "Felt") -> None:
    """Play a round that needs nothing but its players' choices, to its end."""
    await felt.show()
    while not felt.round.is_over():
        felt.round.act(await ask_action(felt))
        await felt.show()


async def ask_next(felt: "Felt", results: "Results", stay: str, hit: str = "") -> str:
    """Show the results. The answer is TAP_STAY, or TAP_HIT if that has a label."""
    await results.announce()
    while (gesture := await results.ask(stay, hit)) == BOTH:
        await _table_menu(felt, ())
    return gesture


async def _table_menu(felt: "Felt", extras: "Extras") -> bool:
    """True to surrender."""
    played = felt.round
    items = ["Resume"] + ["Surrender"] * (SURRENDER in played.open)
    items += ["All hands"] * (len(played.hands()) > 1 and not played.is_over())
    items += [label for label, _ in extras] + ["Leave table"]
    chosen = items[await choose("Table", items) or 0]
    if chosen == "Leave table":
        raise Leave
    if chosen == "All hands":
        overview = Overview(felt)
        await leaf_through(overview.draw, overview.pages)
    for label, show in extras:
        if chosen == label:
            await show()
    return chosen == "Surrender"
