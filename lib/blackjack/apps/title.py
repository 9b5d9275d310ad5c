"""The title and its menu. An app is a line of APPS, and a module with `async def run(session)`."""

from micropython import const

from ..runtime.flow import Run
from ..runtime.gestures import HIT_BUTTON, Keys
from ..runtime.loading import Loader
from ..saves.record import FAULTS
from ..ui.canvas import CENTRE, MIDDLE, RIGHT, WIDTH, Canvas, line_y
from ..ui.font import SMALL, TEXT
from ..ui.sprites import draw_title
from ..ui.widgets.menu import Menu, Row
from .session import Leave, Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

# The module, its label, and whether it is a game: the menu opens on the game played last.
# This file reads it only by index, so that it can stay out of the heap.
APPS = (
    ("classic", "Classic", True),
    ("casino", "Casino", True),
    ("party", "Party", True),
    ("how_to_play", "How to play", False),
    ("tour", "Tour", True),
    ("match", "Match", True),
    ("challenge", "Challenge", True),
    ("training", "Training", False),
    ("players", "Players", False),
    ("settings", "Settings", False),
)
APPS_PACKAGE = "blackjack.apps."
# Nearly every app needs the table, so it stays loaded.
_TABLE = ("blackjack.ui.table.felt", "blackjack.apps.table.menu", "blackjack.apps.table.host")
_KEYS = Keys("NEXT", "CHOOSE", "PREV", repeats=HIT_BUTTON)
_MENU_LEFT = const(55)
_NOTE_WIDTH = const(53)
_LOGO_HEIGHT = const(14)
_NOTE_TOP = const(17)
_NOTE_BOTTOM = const(55)


class Title(Menu):
    def __init__(self, session: Session, canvas: Canvas, loader: Loader) -> None:
        super().__init__("")
        self._session = session
        self._canvas = canvas
        self._loader = loader
        self._look_for_unfinished_games()
        last = session.settings.last_game
        unfinished = self._unfinished
        first = unfinished[0] if unfinished and last not in unfinished else last
        for at, row in enumerate(_rows()):
            if row.does == first:
                self.at = at

    async def run(self) -> None:
        """Never returns."""
        session = self._session
        await session.warn()
        while True:
            module = "challenge"
            if session.challenge is None:
                # The app that it opens on loads while the player decides.
                module = await self.choose(_rows(), self._load(APPS[self.at][0]))
            session.profile.read_again()
            if module == "challenge" or APPS[self.at][2]:
                session.settings.last_game = module
            for _ in self._load(module):
                pass
            self._canvas.card_back = session.profile.player().card_back
            try:
                await Run(module + ".run", session)
            except Leave:
                pass
            except FAULTS:
                # The app has dropped whatever in its save may be to blame.
                session.save()
                raise
            session.profile.unload()
            self._look_for_unfinished_games()

    def keys(self) -> Keys:
        return _KEYS

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas.pixels)
        room_for_a_note = _NOTE_BOTTOM
        for line, index in enumerate(self.draw_rows(canvas, _MENU_LEFT)):
            module = self.rows[index].does
            y = line_y(line)
            if module in self._unfinished:
                # The longest label leaves room for only a short word.
                word = "RESUME" if len(self.rows[index].label) < 8 else "GO ON"
                canvas.small(word, WIDTH - 7, y + 1, RIGHT, index != self.at)
            elif module == "how_to_play" and self._is_new:
                _draw_sticker(canvas, 8, y - 1, _NOTE_WIDTH - 8, 9)
                canvas.small("New here?", 11, y + 1)
                if index != self.at:
                    canvas.text("▸", _NOTE_WIDTH, y)
                room_for_a_note = y - 2
        if self.rows[self.at].does == "match" and self._names:
            _draw_note(canvas, self._names)
        elif self._session.settings.greeting:
            _draw_greeting(canvas, self._session.settings.greeting, room_for_a_note)

    def _look_for_unfinished_games(self) -> None:
        profile = self._session.profile
        games = profile.matches()
        last = profile.settings.match_game
        self._names = profile.names_in_match(last if last in games else games[0]) if games else []
        marks = (
            ("classic", profile.player().classic_cards),
            ("casino", profile.in_round()),
            ("tour", profile.has(f"match_tour{profile.settings.player + 1}")),
            ("match", games),
            ("challenge", profile.challengers()),
        )
        self._unfinished = [module for module, is_open in marks if is_open]
        self._is_new = profile.player().is_new() and not self._unfinished

    def _load(self, module: str) -> "Iterator[None]":
        """One app is loaded at a time, in pieces, so that presses are seen meanwhile."""
        for path in _TABLE:
            self._loader.keep(path)
            yield
        self._loader.load(APPS_PACKAGE + module)


def _rows() -> "list[Row]":
    rows = []
    for at in range(len(APPS)):
        module, label, _ = APPS[at]
        rows.append(Row(label, module))
    return rows


def _draw_greeting(canvas: Canvas, greeting: str, bottom: int) -> None:
    """Over the cards if it fits there with its words whole, or else in the logo's place."""
    lines = TEXT.wrap(greeting, _NOTE_WIDTH - 4)
    has_room = _NOTE_TOP + TEXT.height * len(lines) + 3 <= bottom
    if has_room and " ".join(lines) == greeting:
        _draw_note(canvas, lines)
    else:
        canvas.fill_rect(0, 0, WIDTH, _LOGO_HEIGHT, 0)
        canvas.big(greeting, MIDDLE, 1, CENTRE)


def _draw_note(canvas: Canvas, lines: "list[str]") -> None:
    font, pitch = (TEXT, TEXT.height) if len(lines) < 5 else (SMALL, 7)
    _draw_sticker(canvas, 0, _NOTE_TOP, _NOTE_WIDTH, pitch * len(lines) + 3)
    for at, line in enumerate(lines):
        canvas.text(line, _NOTE_WIDTH // 2, _NOTE_TOP + 2 + at * pitch, CENTRE, font=font)


def _draw_sticker(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    canvas.fill_rect(x - 1, y - 1, width + 2, height + 2, 0)
    canvas.outline(x, y, width, height)
