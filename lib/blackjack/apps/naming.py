"""A player's emblem and name. No two players share either, and their matches follow them."""

from micropython import const

from ..core.player import EMBLEMS, MAX_NAME_LENGTH
from ..runtime.flow import Save
from ..runtime.gestures import BOTH, HOLD_STAY, Keys
from ..saves import Profile
from ..saves.match import update_matches
from ..ui.canvas import Canvas
from ..ui.portraits import NAME_MIDDLE, icon_of, introduce
from ..ui.widgets.keyboard import Keyboard
from ..ui.widgets.menu import Cursor
from ..ui.widgets.pages import tell

_NEW_KEYS = Keys("NEXT", "TAKE", "PREV", "NAME", "BACK")
# The row of emblems that are free.
_ROW_Y = const(39)
_STEP = const(11)


async def add_player(profile: Profile) -> "int | None":
    """The new player's slot, or None for back. An emblem comes with a name to take or change."""
    emblems = _Emblems(profile, None)
    gesture = await emblems.ask()
    emblem = emblems.free[emblems.at]
    name = None if gesture == BOTH else emblem
    if name and (gesture == HOLD_STAY or _is_taken(profile, None, emblem)):
        name = await _ask_name(profile, None, emblem, emblem)
    if not name:
        return None
    # So that no match takes the newcomer for whoever had the slot before.
    update_matches(profile)
    slot = profile.add(emblem)
    profile.player(slot).name = name
    return slot


async def rename(profile: Profile, slot: int) -> None:
    player = profile.player(slot)
    player.name = await _ask_name(profile, slot, player.emblem, player.name) or player.name
    update_matches(profile)


async def change_emblem(profile: Profile, slot: int) -> None:
    player = profile.player(slot)
    emblems = _Emblems(profile, slot)
    if await emblems.ask() != BOTH:
        old = player.emblem
        player.emblem = emblems.free[emblems.at]
        update_matches(profile)
        # A name that came with the emblem goes with it.
        if player.name == old and not _is_taken(profile, slot, player.emblem):
            # One at a time, so that after a power cut a match still knows them by the other.
            await Save()
            player.name = player.emblem
            update_matches(profile)


async def _ask_name(profile: Profile, slot: "int | None", emblem: str, old: str) -> "str | None":
    """None for back. Done with no letters keeps the old name, so a new one is never forced."""
    keyboard = Keyboard(icon_of(emblem), "now " + old, MAX_NAME_LENGTH)
    while (name := await keyboard.answer()) is not None:
        if not _is_taken(profile, slot, name or old):
            return name or old
        await tell("Name taken", f"Another player is {name or old}. Spell a different name.")
    return None


def _is_taken(profile: Profile, slot: "int | None", name: str) -> bool:
    others = [player for other, player in profile.players().items() if other != slot]
    return name.lower() in [player.name.lower() for player in others]


class _Emblems(Cursor):
    """Those that are free for the player in a slot, or for a new one."""

    def __init__(self, profile: Profile, slot: "int | None") -> None:
        self._own = "" if slot is None else profile.player(slot).emblem
        taken = [player.emblem for player in profile.players().values()]
        self.free = [each for each in EMBLEMS if each == self._own or each not in taken]
        super().__init__(len(self.free), self.free.index(self._own) if self._own else 0)

    def keys(self) -> Keys:
        return super().keys() if self._own else _NEW_KEYS

    def draw(self, canvas: Canvas) -> None:
        canvas.heading("EMBLEM" if self._own else "NEW PLAYER")
        canvas.chosen = self.free[self.at]
        introduce(canvas, icon_of(canvas.chosen), canvas.chosen)
        x = NAME_MIDDLE - _STEP * self.count // 2
        for at, emblem in enumerate(self.free):
            width = canvas.text(icon_of(emblem), x + at * _STEP, _ROW_Y)
            canvas.fill_rect(x + at * _STEP, _ROW_Y + _STEP - 1, width, 2, at == self.at)
