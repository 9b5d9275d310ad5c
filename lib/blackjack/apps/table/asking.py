"""The questions asked at every table: which play, and what next."""

from micropython import const

from ...core.round import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAY, SURRENDER
from ...runtime.flow import Question
from ...runtime.gestures import BOTH, HOLD_HIT, HOLD_STAY, TAP_HIT, TAP_STAY, Keys
from ...ui.table.overview import draw_all_hands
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


async def ask_action(felt: "Felt", prompt: str = "HIT OR STAY?", extras: "Extras" = ()) -> str:
    """One of the round's open actions."""
    open_now = felt.round.open
    plays = _INSURANCE if INSURE in open_now else _PLAYS
    keys = Keys(both="MENU")
    for gesture, action in plays.items():
        if action in open_now:
            setattr(keys, gesture, "NO" if action == DECLINE else action.upper())
    felt.prompt = prompt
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
    items = ["RESUME"] + ["SURRENDER"] * (SURRENDER in played.open)
    items += ["ALL HANDS"] * (len(felt.hands) > 1 and not played.is_over())
    items += [label for label, _ in extras] + ["LEAVE TABLE"]
    chosen = items[await choose("TABLE", items) or 0]
    if chosen == "LEAVE TABLE":
        raise Leave
    if chosen == "ALL HANDS":
        await leaf_through(lambda canvas, _: draw_all_hands(canvas, felt))
    for label, show in extras:
        if chosen == label:
            await show()
    return chosen == "SURRENDER"
