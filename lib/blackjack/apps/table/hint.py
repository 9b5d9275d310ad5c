"""A hint is one play, and why to make it."""

from micropython import const

from ...core.coach.grading import Choice
from ...core.coach.party import party_advice
from ...core.coach.situation import name_of_play, situation_in
from ...core.round import DOUBLE, SPLIT, SURRENDER
from ...runtime.flow import Pause
from ...runtime.gestures import HOLD_HIT, Keys
from ...ui.widgets.pages import read

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# What stays on the table afterwards, where the play's name isn't enough.
_REMINDERS = {DOUBLE: "hold HIT to double", SPLIT: "hold STAY to split"}


async def show(felt: "Any", counts: bool) -> bool:
    """True to surrender, which a hint to do so offers."""
    if felt.dealer:
        choice = Choice(situation_in(felt.round, felt.shoe), counts)
        play = choice.advised
        await Pause(lambda canvas: canvas.heading(_title(play)), 0, choice.work)
        why = choice.reason()
    else:
        play, why = party_advice(felt.round)
    keys = Keys(stay="OK", both="BACK")
    if play == SURRENDER:
        keys.hold_hit = "SURRENDER"
    else:
        felt.banner = _title(_REMINDERS.get(play, play))
    return await read(_title(play), why, keys) == HOLD_HIT


def _title(play: str) -> str:
    return "Hint: " + name_of_play(play)
