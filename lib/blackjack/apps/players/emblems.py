"""Choosing an emblem, which comes with a name to take or change."""

from micropython import const

from ...core.player import EMBLEMS
from ...runtime.flow import Question, Sound
from ...runtime.gestures import BOTH, HOLD_STAY, TAP_HIT, TAP_STAY, Keys
from ...saves import Profile
from ...ui import sounds
from ...ui.canvas import Canvas
from ...ui.portraits import NAME_MIDDLE, icon_of, introduce
from .naming import ask_name

# The row of emblems that are free.
_ROW_Y = const(39)
_STEP = const(11)


async def add_player(profile: Profile) -> "int | None":
    """The new player's slot, or None for back."""
    keys = Keys("NEXT", "TAKE", "PREV", "NAME", "BACK")
    emblem, gesture = await ask_emblem(profile, "NEW PLAYER", keys)
    name = await ask_name(emblem, emblem) if gesture == HOLD_STAY else emblem
    if gesture == BOTH or name is None:
        return None
    slot = profile.add(emblem)
    profile.player(slot).name = name
    return slot


async def ask_emblem(profile: Profile, title: str, keys: Keys, own: str = "") -> "tuple[str, str]":
    """One that nobody else has, and the gesture that ended the choice."""
    taken = [profile.player(slot).emblem for slot in profile.slots()]
    free = [emblem for emblem in EMBLEMS if emblem == own or emblem not in taken]
    cursor = free.index(own) if own else 0

    def draw(canvas: Canvas) -> None:
        canvas.heading(title)
        canvas.chosen = free[cursor]
        introduce(canvas, icon_of(free[cursor]), free[cursor])
        x = NAME_MIDDLE - _STEP * len(free) // 2
        for index, emblem in enumerate(free):
            width = canvas.text(icon_of(emblem), x + index * _STEP, _ROW_Y)
            canvas.fill_rect(x + index * _STEP, _ROW_Y + _STEP - 1, width, 2, index == cursor)

    question = Question(draw, keys)
    while (gesture := await question) not in (TAP_STAY, HOLD_STAY, BOTH):
        await Sound(sounds.CLICK)
        cursor = (cursor + (1 if gesture == TAP_HIT else -1)) % len(free)
    return free[cursor], gesture
