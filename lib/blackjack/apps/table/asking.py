"""The questions asked at every table: which play, and what next."""

from micropython import const

from ...core.player import Player
from ...core.round import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAY, SURRENDER, Round
from ...runtime.flow import Question
from ...runtime.gestures import (
    BOTH,
    EITHER_BUTTON,
    HOLD_HIT,
    HOLD_STAY,
    STAY_BUTTON,
    TAP_HIT,
    TAP_STAY,
    Keys,
)
from ...ui.table.felt import MENU, Felt
from ...ui.table.overview import Overview
from ...ui.table.results import announce, show_results
from ...ui.widgets.pages import turn_pages
from .tips import give_tip

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Iterator

    # What both buttons open, such as `TableMenu.open`. It answers True to surrender.
    OpenMenu = Callable[[Felt], Awaitable[bool]]

# The action that each gesture asks for.
_PLAYS = {TAP_HIT: HIT, TAP_STAY: STAY, HOLD_HIT: DOUBLE, HOLD_STAY: SPLIT}
_INSURANCE = {TAP_HIT: INSURE, TAP_STAY: DECLINE}


async def ask_action(
    felt: Felt,
    menu: "OpenMenu",
    learner: "Player | None" = None,
    meanwhile: "Iterator[object] | None" = None,
) -> str:
    """One of the round's open actions. `meanwhile` is work to do while the player thinks.

    Here and below, whatever is new to `learner` is explained first.
    """
    played = felt.round
    actions = _INSURANCE if INSURE in played.open else _PLAYS
    keys = _keys_for(played, actions)
    while True:
        if actions is _INSURANCE:
            felt.banner = _offer_of_insurance(felt)
        gesture = await give_tip(felt, learner)
        learner = None
        if gesture not in (BOTH, HOLD_HIT, HOLD_STAY):
            gesture = await Question(felt.draw, keys, meanwhile)
        if gesture == BOTH:
            if await menu(felt):
                return SURRENDER
        elif actions[gesture] in played.open:
            return actions[gesture]
        else:
            felt.banner = "This pair can't be split"


def _keys_for(played: Round, actions: "dict[str, str]") -> Keys:
    # One hit may follow another as quickly as the player likes.
    has_hit = len(played.hand.cards) > 2
    keys = Keys(both=MENU, guarded=STAY_BUTTON if has_hit else EITHER_BUTTON)
    for gesture, action in actions.items():
        if action in played.open:
            setattr(keys, gesture, "NO" if action == DECLINE else action.upper())
    if actions is _INSURANCE and played.is_even_money():
        keys.hit = "YES"
    elif actions is _PLAYS and played.has_chips and played.hand.is_pair():
        # With no label, a hold that was meant to split would be taken for a slow tap, and stay.
        keys.hold_stay = keys.hold_stay or "NO SPLIT"
    return keys


def _offer_of_insurance(felt: Felt) -> str:
    bet = felt.round.seat.bet
    if felt.round.is_even_money():
        return f"Even money: a sure {bet}?"
    return f"Insurance for {bet // 2}?" if felt.has_stakes else "Insurance?"


async def ask_next(
    felt: Felt, menu: "OpenMenu", stay: str, hit: str = "", learner: "Player | None" = None
) -> str:
    """Show who won. The answer is TAP_STAY, or TAP_HIT if that is given a label."""
    if not felt.is_settled:
        await announce(felt)
    keys = Keys(hit, stay, both=MENU, guarded=STAY_BUTTON)
    while True:
        if await give_tip(felt, learner) != BOTH:
            gesture = await show_results(felt, keys)
            if gesture != BOTH:
                return gesture
        learner = None
        await menu(felt)


async def show_all_hands(felt: Felt, answer: str = "OK") -> None:
    overview = Overview(felt, felt.round.seats, "All hands")
    await turn_pages(overview.draw, overview.pages, Keys(stay=answer, both="BACK"))
