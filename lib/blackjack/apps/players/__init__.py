"""The menus for choosing, naming, resetting and deleting players."""

from ...core.player import EMBLEMS, Player
from ...saves import Profile
from ...saves.rows import PLAYER_SLOTS
from ...ui import icons
from ...ui.canvas import RIGHT, WIDTH, Canvas
from ...ui.widgets.menu import choose
from ...ui.widgets.notice import confirm
from ...ui.widgets.pages import leaf_through
from ..session import Session
from .naming import ask_name


async def run(session: Session) -> None:
    profile = session.profile
    cursor: int | None = 0
    while True:
        slots = profile.slots()
        items = [_item(profile, slot) for slot in slots]
        items += [("NEW PLAYER", "")] * (len(slots) < PLAYER_SLOTS)
        cursor = await choose("PLAYERS", items, cursor or 0)
        if cursor is None:
            return
        if cursor < len(slots):
            await _manage(profile, slots[cursor])
        elif (name := await ask_name("")) is not None:
            profile.settings.player = profile.add(EMBLEMS[len(slots)])
            profile.player().name = name or profile.player().emblem


def _item(profile: Profile, slot: int) -> "tuple[str, str]":
    player = profile.player(slot)
    return "> " * (slot == profile.settings.player) + player.name.upper(), icons.CHIP + str(
        player.chips
    )


async def _manage(profile: Profile, slot: int) -> None:
    player = profile.player(slot)
    cursor: int | None = 0
    while True:
        name = player.name.upper()
        items = ["PLAY AS " + name] * (slot != profile.settings.player)
        items += ["STATISTICS", "RENAME", "RESET"] + ["DELETE"] * (len(profile.slots()) > 1)
        cursor = await choose(name, items, cursor or 0)
        if cursor is None:
            return None
        chosen = items[cursor]
        if chosen == "STATISTICS":
            await _show_statistics(player)
        elif chosen == "RENAME":
            if (new_name := await ask_name(name)) is not None:
                player.name = new_name or player.emblem
        elif chosen == "RESET":
            if await confirm(chosen, name + "\nGOES BACK TO 1000 CHIPS,\nWITH NO STATISTICS."):
                return profile.reset(slot)
        elif chosen == "DELETE":
            if await confirm(chosen, name + "\nWILL BE GONE,\nCHIPS AND ALL."):
                return profile.delete(slot)
        else:
            profile.settings.player = slot
            return None


async def _show_statistics(player: Player) -> None:
    tally = player.overall
    pages = (
        (
            ("ROUNDS", tally.rounds()),
            ("WINS", tally.wins),
            ("LOSSES", tally.losses),
            ("PUSHES", tally.pushes),
        ),
        (
            ("BLACKJACKS", tally.naturals),
            ("BEST STREAK", tally.best_streak),
            ("PEAK CHIPS", player.peak_chips),
            ("FRESH STARTS", player.fresh_starts),
        ),
    )

    def draw(canvas: Canvas, page: int) -> None:
        canvas.heading(player.name.upper(), f"{page + 1}/{len(pages)}")
        for row, (name, figure) in enumerate(pages[page]):
            canvas.text(name, 3, 18 + 9 * row)
            canvas.text(str(figure), WIDTH - 3, 18 + 9 * row, RIGHT)

    await leaf_through(draw, len(pages))
