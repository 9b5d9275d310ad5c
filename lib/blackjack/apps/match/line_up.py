"""The one screen that asks who is playing."""

from micropython import const

from ...core.player import FIRST_RIVAL, GUEST, RIVAL_NAMES
from ...core.round import MAX_PLAYERS
from ...runtime.gestures import BOTH, HOLD_STAY, Keys
from ...saves import Profile
from ...saves.rows import PLAYER_SLOTS
from ...ui import icons
from ...ui.canvas import CENTRE, MIDDLE, Canvas, line_y
from ...ui.portraits import draw_portrait, icon_of
from ...ui.widgets.menu import Cursor
from ..naming import add_player, rename

# A tile is a player's slot, a rival's number, GUEST, or one of these.
_NEW, _START = -1, -2
_TILE = const(18)
_MOST_TILES = const(7)
_WIDEST_STEP = const(22)
_TILES_Y = const(16)
_MARKS_Y = const(37)


async def ask_who_plays(profile: Profile, may_be_alone: bool) -> "list[int]":
    """The slot of each who will play, or GUEST. Empty for back."""
    # This reads every record, which would take more of the C stack inside LineUp.
    beaten = max(player.rivals_beaten for player in profile.players().values())
    return await LineUp(profile, may_be_alone, beaten).answer()


class LineUp(Cursor):
    """A row of tiles: each player, a new one, the guests, each rival that anyone has beaten,
    and the start.

    It opens on the last answer, or else on all who are saved.
    Guests stand in until there are two, unless one `may_be_alone`, and until one is a person.
    """

    def __init__(self, profile: Profile, may_be_alone: bool, beaten: int) -> None:
        self._profile = profile
        self._may_be_alone = may_be_alone
        last = profile.settings.line_up
        self._rivals = list(range(FIRST_RIVAL, FIRST_RIVAL + beaten))
        self._players = [slot for slot in profile.slots() + self._rivals if slot in last]
        # Among only two, a guest just stood in.
        self._guests = last.count(GUEST) if len(last) > 2 else 0
        if not last and (profile.slots()[1:] or not profile.player().is_new()):
            self._players = profile.slots()
        self._fewest = 1 if may_be_alone and len(last) == 1 else 2
        self._lay_tiles()
        super().__init__(self.count, self.count - 1)

    async def answer(self) -> "list[int]":
        while (gesture := await self.ask()) != BOTH:
            tile = self._tiles[self.at]
            guests = self._playing().count(GUEST)
            if tile == _START:
                self._profile.settings.line_up = tuple(self._playing())
                return self._playing()
            if tile == _NEW:
                await self._add()
            elif tile == GUEST:
                self._guests = guests - 1 if gesture == HOLD_STAY else guests + 1
                if self._may_be_alone and len(self._players) + self._guests < 2:
                    self._fewest = 1
            elif gesture == HOLD_STAY:
                await rename(self._profile, tile)
            elif tile in self._players:
                self._players.remove(tile)
            else:
                self._join(tile)
        return []

    def keys(self) -> Keys:
        tile = self._tiles[self.at]
        playing = self._playing()
        if tile == GUEST:
            can_drop = GUEST in playing and len(playing) > (1 if self._may_be_alone else 2)
            stay = "ADD" if len(playing) < MAX_PLAYERS else ""
            hold = "DROP" if can_drop else ""
        elif tile < 0:
            stay = "START" if tile == _START else "ADD"
            hold = ""
        else:
            stay = "OUT" if tile in playing else "IN" if self._has_room_for(tile) else ""
            hold = "NAME" if tile < FIRST_RIVAL else ""
        return Keys("NEXT", stay, "PREV", hold, "BACK")

    def draw(self, canvas: Canvas) -> None:
        canvas.heading("Who's in?", f"{len(self._playing())} playing")
        shown = self._tiles_in_view()
        step = min(_WIDEST_STEP, 2 * MIDDLE // len(shown))
        for place, at in enumerate(shown):
            self._draw_tile(canvas, at, MIDDLE - step * (len(shown) - 1) // 2 + step * place)
        if shown[-2] < self.count - 2:
            canvas.text(icons.POINTER, 2 * MIDDLE - _TILE - 3, _MARKS_Y)
        canvas.chosen, caption = self._words()
        canvas.text(caption, MIDDLE, line_y(3), CENTRE)

    def _tiles_in_view(self) -> "list[int]":
        """The start stays at the right, and the rest scroll if there are too many."""
        start = self.count - 1
        last = 0 if self.at == start else self.at + 2
        last = min(start, max(last, _MOST_TILES - 1))
        return list(range(max(0, last - _MOST_TILES + 1), last)) + [start]

    def _playing(self) -> "list[int]":
        has_a_person = any(slot < FIRST_RIVAL for slot in self._players)
        guests = max(self._guests, self._fewest - len(self._players), 0 if has_a_person else 1)
        return self._players + [GUEST] * guests

    def _has_room_for(self, tile: int) -> bool:
        """One seat is always kept for a person."""
        rivals = [slot for slot in self._players + [tile] if slot >= FIRST_RIVAL]
        return len(self._players) < MAX_PLAYERS and len(rivals) < MAX_PLAYERS

    def _join(self, slot: int) -> None:
        """At a full table, a guest gives way."""
        self._players = sorted(self._players + [slot])
        self._guests = min(self._guests, MAX_PLAYERS - len(self._players))

    async def _add(self) -> None:
        slot = await add_player(self._profile)
        if slot is not None:
            if self._has_room_for(slot):
                self._join(slot)
            self._lay_tiles()
            self.at = self._tiles.index(_NEW if _NEW in self._tiles else _START)

    def _lay_tiles(self) -> None:
        slots = self._profile.slots()
        new = [_NEW] if len(slots) < PLAYER_SLOTS else []
        self._tiles: list[int] = slots + new + [GUEST] + self._rivals + [_START]
        self.count = len(self._tiles)

    def _draw_tile(self, canvas: Canvas, at: int, middle: int) -> None:
        tile = self._tiles[at]
        left = middle - _TILE // 2
        top = _TILES_Y
        if at == self.at:
            canvas.outline(left - 1, top - 1, _TILE + 2, _TILE + 2)
        if tile == _START:
            canvas.box(left + 1, top + 1, _TILE - 2, _TILE - 2)
            canvas.text("GO", middle, top + 6, CENTRE, 0)
        elif tile == _NEW:
            canvas.big("+", middle, top + 4, CENTRE)
            canvas.small("NEW", middle, _MARKS_Y + 1, CENTRE)
        elif tile in self._rivals:
            draw_portrait(canvas, icons.RIVALS[tile - FIRST_RIVAL], left + 1, top + 1)
        else:
            emblem = "" if tile == GUEST else self._profile.player(tile).emblem
            draw_portrait(canvas, icon_of(emblem), left + 1, top + 1)
        if count := self._playing().count(tile):
            canvas.text(icons.TICK + (str(count) if count > 1 else ""), middle, _MARKS_Y, CENTRE)

    def _words(self) -> "tuple[str, str]":
        """The name of the tile under the cursor, and a line about it."""
        tile = self._tiles[self.at]
        playing = self._playing()
        if tile == _NEW:
            return "New player", "Add a player who is saved"
        if tile == GUEST:
            guests = playing.count(GUEST)
            return "Guests", f"Guests: {guests}" if guests else "Add a guest, just for now"
        if tile == _START:
            guests = playing.count(GUEST)
            rivals = sum(slot in self._rivals for slot in playing)
            saved = len(playing) - guests - rivals
            counts = ((saved, "player"), (guests, "guest"), (rivals, "rival"))
            who = [f"{count} {kind}{'s' if count > 1 else ''}" for count, kind in counts if count]
            start = "Start: " if len(who) < len(counts) else ""
            return "Start", start + ", ".join(who) if playing[1:] else "Play alone"
        is_rival = tile in self._rivals
        name = RIVAL_NAMES[tile - FIRST_RIVAL] if is_rival else self._profile.player(tile).name
        return name, name + (" is playing" if tile in playing else " sits out")
