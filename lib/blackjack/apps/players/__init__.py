"""The menus for choosing, naming, resetting and deleting players."""

from ...runtime.gestures import BOTH
from ...runtime.loading import Scope
from ...saves import Profile
from ...saves.rows import PLAYER_SLOTS
from ...ui import icons
from ...ui.portraits import icon_of
from ...ui.widgets.cursor import MENU_KEYS
from ...ui.widgets.menu import choose
from ...ui.widgets.notice import confirm
from ..session import Session
from .emblems import add_player, ask_emblem
from .naming import ask_name


async def run(session: Session) -> None:
    profile = session.profile
    cursor: int | None = profile.slots().index(profile.settings.player)
    while True:
        slots = profile.slots()
        items = [_item(profile, slot) for slot in slots]
        items += [("New player", "")] * (len(slots) < PLAYER_SLOTS)
        cursor = await choose("PLAYERS", items, cursor or 0)
        if cursor is None:
            return
        if cursor < len(slots):
            await _manage(profile, slots[cursor])
        elif (slot := await add_player(profile)) is not None:
            profile.settings.player = slot
            cursor = profile.slots().index(slot)


def _item(profile: Profile, slot: int) -> "tuple[str, str]":
    """The one who plays when alone is ticked."""
    player = profile.player(slot)
    tick = icons.TICK * (slot == profile.settings.player)
    return f"{icon_of(player.emblem)} {player.name}", f"{tick} {icons.CHIP}{player.chips}"


async def _manage(profile: Profile, slot: int) -> None:
    player = profile.player(slot)
    cursor: int | None = 0
    while True:
        name = player.name
        items = ["Play as " + name] * (slot != profile.settings.player)
        items += ["Statistics", "Rename", "Emblem", "Reset"] + ["Delete"] * (
            len(profile.slots()) > 1
        )
        title = f"{icon_of(player.emblem)} {name}"
        cursor = await choose(title, items, cursor or 0, icons.CHIP + str(player.chips))
        if cursor is None:
            return
        chosen = items[cursor]
        if chosen == "Statistics":
            with Scope():
                from .statistics import show_statistics

                await show_statistics(player)
        elif chosen == "Rename":
            player.name = await ask_name(player.emblem, name) or name
        elif chosen == "Emblem":
            emblem, gesture = await ask_emblem(profile, "EMBLEM", MENU_KEYS, player.emblem)
            if gesture != BOTH:
                # A name that came with the emblem goes with it.
                player.emblem, player.name = emblem, emblem if name == player.emblem else name
        elif chosen == "Reset":
            if await confirm(
                "RESET", name + " goes back to 1000 chips, with no record or training."
            ):
                profile.reset(slot)
                return
        elif chosen == "Delete":
            if await confirm("DELETE", name + " will be gone for good, chips and all."):
                profile.delete(slot)
                return
        else:
            profile.settings.player = slot
            return
