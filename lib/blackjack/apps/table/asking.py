"""The questions asked at every table: which play, and what next."""

from micropython import const

from ...core.round import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAY, SURRENDER
from ...runtime.flow import Question, Save, Scene, Sound
from ...runtime.gestures import BOTH, HOLD_HIT, HOLD_STAY, TAP_HIT, TAP_STAY, Keys
from ...runtime.loading import Scope, load_ahead
from ...ui import sounds
from ...ui.table.felt import GLANCE_MS, Felt
from .explaining import explain

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Iterator

    from ...core.player import Player

    # What both buttons open, such as `TableMenu.open`. It answers True to surrender.
    Menu = Callable[[Felt], Awaitable[bool]]

# The action that each gesture asks for.
_PLAYS = {TAP_HIT: HIT, TAP_STAY: STAY, HOLD_HIT: DOUBLE, HOLD_STAY: SPLIT}
_INSURANCE = {TAP_HIT: INSURE, TAP_STAY: DECLINE}
_STAKES_MS = const(60)
_RESULTS = ("blackjack.ui.table.words", "blackjack.ui.table.overview", "blackjack.ui.table.results")


async def show_stakes(felt: Felt) -> None:
    """The empty table, while the deal is saved: cutting the power can't undo a card once seen."""
    await Sound(sounds.CHIPS)
    await Scene(felt.draw, _STAKES_MS)
    await Save()


async def ask_action(
    felt: Felt,
    menu: "Menu",
    meanwhile: "Iterator[object] | None" = None,
    player: "Player | None" = None,
) -> str:
    """One of the round's open actions. `meanwhile` is work to do while the player thinks.

    Here and below, whatever is new to `player` is explained first.
    """
    await explain(felt, player)
    played = felt.round
    actions = _INSURANCE if INSURE in played.open else _PLAYS
    keys = Keys(both="MENU")
    for gesture, action in actions.items():
        if action in played.open:
            setattr(keys, gesture, "NO" if action == DECLINE else action.upper())
    if actions is _INSURANCE and played.is_even_money():
        felt.banner, keys.hit = f"Even money: a sure {played.seat.bet}?", "YES"
    elif actions is _INSURANCE:
        felt.banner = f"Insurance for {played.seat.bet // 2}?"
    while (gesture := await Question(felt.draw, keys, meanwhile)) == BOTH:
        if await menu(felt):
            return SURRENDER
    return actions[gesture]


async def ask_next(
    felt: Felt, menu: "Menu", stay: str, hit: str = "", player: "Player | None" = None
) -> str:
    """Show who won. The answer is TAP_STAY, or TAP_HIT if that is given a label."""
    with Scope():
        await Scene(felt.draw, GLANCE_MS, meanwhile=load_ahead(*_RESULTS))
        from ...ui.table.results import Results

        results = Results(felt)
        await results.announce()
        await explain(felt, player)
        while (gesture := await results.ask(stay, hit)) == BOTH:
            await menu(felt)
    return gesture


async def play_out(felt: Felt, menu: "Menu", player: "Player | None" = None) -> None:
    """Play a round that needs nothing but its players' choices, to its end."""
    await felt.show()
    while not felt.round.is_over():
        felt.round.act(await ask_action(felt, menu, player=player))
        await felt.show()
