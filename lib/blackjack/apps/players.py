"""The players: who plays alone, their statistics and badges, and naming, resetting and deleting."""

from micropython import const

from ..core.badges import BACK_BADGES, BADGES, earned
from ..core.player import Player, Tally
from ..runtime.gestures import TAP_STAY, Keys
from ..saves import Profile
from ..saves.match import update_matches
from ..saves.progress import open_progress
from ..saves.rows import PLAYER_SLOTS
from ..ui import icons
from ..ui.canvas import CENTRE, MIDDLE, RIGHT, WIDTH, Canvas, line_y
from ..ui.font import TEXT
from ..ui.portraits import draw_badge, draw_portrait, icon_of
from ..ui.table.cards import BACKS, CARD_WIDTH
from ..ui.widgets.menu import Cursor, Menu, Row
from ..ui.widgets.pages import confirm, page_number, turn_pages
from .naming import add_player, change_emblem, rename
from .session import Session

_PORTRAIT_Y = const(19)
_FIGURES_X = const(38)
_COLUMN = const(42)
_BADGES_ACROSS = const(6)
_BADGE_STEP = const(21)
_BACKS_ACROSS = const(5)
_BACK_STEP = const(25)
_LOCKED_KEYS = Keys("NEXT", "", "PREV", both="BACK")


async def run(session: Session) -> None:
    profile = session.profile

    def row_of(slot: int) -> Row:
        """The one who plays when alone is ticked."""
        player = profile.player(slot)
        tick = icons.TICK if slot == profile.settings.player else ""
        label = f"{icon_of(player.emblem)} {player.name}"
        return Row(label, lambda: _manage(profile, slot), f"{tick} {icons.CHIP}{player.chips}")

    async def add() -> None:
        slot = await add_player(profile)
        if slot is not None:
            menu.at = profile.slots().index(slot)

    def rows() -> "list[Row]":
        players = [row_of(slot) for slot in profile.slots()]
        return players + [Row("New player", add)] if len(players) < PLAYER_SLOTS else players

    # Reading a record takes much of the C stack, so all are read here, and not inside the menu.
    slots = sorted(profile.players())
    menu = Menu("PLAYERS", "", slots.index(profile.settings.player))
    await menu.browse(rows)


async def _manage(profile: Profile, slot: int) -> None:
    player = profile.player(slot)
    with open_progress(profile, slot) as progress:
        badges = earned(player, progress)

    async def play_as() -> bool:
        profile.settings.player = slot
        return True

    async def reset() -> bool:
        text = player.name + " goes back to 1000 chips, with no record, badges or training."
        if is_sure := await confirm("RESET", text):
            profile.reset(slot)
        return is_sure

    async def delete() -> bool:
        text = player.name + " will be gone for good, chips and all."
        if any(player.name in profile.names_in_match(game) for game in profile.matches()):
            text += " A guest takes their place in the unfinished match."
        if is_sure := await confirm("DELETE", text):
            profile.delete(slot)
            update_matches(profile)
        return is_sure

    def rows() -> "list[Row]":
        menu.title = f"{icon_of(player.emblem)} {player.name}"
        is_playing = slot == profile.settings.player
        return ([] if is_playing else [Row("Play as " + player.name, play_as)]) + [
            Row("Statistics", lambda: _show_statistics(player)),
            Row("Badges", lambda: _show_badges(badges), f"{len(badges)} of {len(BADGES)}"),
            Row("Card back", _CardBacks(player, badges).choose),
            Row("Rename", lambda: rename(profile, slot)),
            Row("Emblem", lambda: change_emblem(profile, slot)),
            Row("Reset", reset),
            Row("Delete", delete)
            if len(profile.slots()) > 1
            else Row("Delete", None, "only player"),
        ]

    update_matches(profile)
    menu = Menu("", icons.CHIP + str(player.chips))
    await menu.browse(rows)


async def _show_badges(has: "list[int]") -> None:
    """All of them together, and then a page for each."""

    def draw(canvas: Canvas, page: int) -> None:
        if not page:
            canvas.heading("Badges", f"{len(has)} of {len(BADGES)}")
            for badge in range(len(BADGES)):
                row, column = divmod(badge, _BADGES_ACROSS)
                x, y = 3 + column * _BADGE_STEP, line_y(0) + row * (_BADGE_STEP - 1)
                if badge in has:
                    draw_badge(canvas, badge, x, y)
                else:
                    canvas.text(icons.LOCK, x + 8, y + 4, CENTRE)
            return
        badge = page - 1
        name, how = BADGES[badge]
        mark = icons.TICK if badge in has else icons.LOCK
        canvas.heading(f"{mark} {name}", page_number(badge, len(BADGES)))
        draw_badge(canvas, badge, 0, _PORTRAIT_Y, scale=2)
        how += " Opens a card back." if badge in BACK_BADGES else ""
        for line, words in enumerate(TEXT.wrap(how, WIDTH - _FIGURES_X)):
            canvas.text(words, _FIGURES_X, line_y(line))

    await turn_pages(draw, 1 + len(BADGES))


class _CardBacks(Cursor):
    def __init__(self, player: Player, badges: "list[int]") -> None:
        super().__init__(len(BACKS), player.card_back % len(BACKS))
        self._player = player
        # For each back, the badge that is still needed to open it. Any that are added need none.
        self._needs = [""] * len(BACKS)
        for back, badge in enumerate(BACK_BADGES, 1):
            if badge not in badges:
                self._needs[back] = BADGES[badge][0]

    async def choose(self) -> None:
        if await self.ask() == TAP_STAY:
            self._player.card_back = self.at

    def keys(self) -> Keys:
        return _LOCKED_KEYS if self._needs[self.at] else super().keys()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading("CARD BACK", page_number(self.at, self.count))
        first = max(0, min(self.at - 2, len(BACKS) - _BACKS_ACROSS))
        for place, back in enumerate(BACKS[first : first + _BACKS_ACROSS]):
            canvas.blit(back, 4 + place * _BACK_STEP, line_y(0))
        canvas.fill_rect(4 + (self.at - first) * _BACK_STEP, line_y(2) + 4, CARD_WIDTH, 2, 1)
        canvas.chosen = f"Back {self.at + 1}"
        needs = self._needs[self.at]
        words = "In use" if self.at == self._player.card_back else "Yours to choose"
        canvas.text(f"{icons.LOCK} Needs {needs}" if needs else words, MIDDLE, line_y(3), CENTRE)


async def _show_statistics(player: Player) -> None:
    tallies = (("CASINO", player.casino), ("CLASSIC", player.classic), ("OVERALL", player.overall))

    def draw(canvas: Canvas, page: int) -> None:
        if page:
            _draw_tally(canvas, *tallies[page - 1])
        else:
            _draw_chips(canvas, player)

    await turn_pages(draw, 1 + len(tallies))


def _draw_chips(canvas: Canvas, player: Player) -> None:
    canvas.heading(player.name)
    draw_portrait(canvas, icon_of(player.emblem), 0, _PORTRAIT_Y, scale=2)
    figures = (
        ("Chips", icons.CHIP + str(player.chips)),
        ("Peak", icons.CHIP + str(player.peak_chips)),
        ("Fresh starts", str(player.fresh_starts)),
    )
    for line, (name, figure) in enumerate(figures):
        canvas.text(name, _FIGURES_X, line_y(line) + 4)
        canvas.text(figure, WIDTH, line_y(line) + 4, RIGHT)


def _draw_tally(canvas: Canvas, title: str, tally: Tally) -> None:
    canvas.heading(title, f"{100 * tally.wins // tally.rounds()}% won" if tally.rounds() else "")
    outcomes = (("WON", tally.wins), ("LOST", tally.losses), ("PUSHED", tally.pushes))
    for column, (name, count) in enumerate(outcomes):
        x = 1 + _COLUMN * column + _COLUMN // 2
        canvas.small(name, x, line_y(0), CENTRE)
        canvas.text(str(count), x, line_y(0) + 8, CENTRE)
    canvas.row(2, "Blackjacks", str(tally.naturals))
    canvas.row(3, "Best streak", str(tally.best_streak))
