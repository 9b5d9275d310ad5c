"""The title picture with the main menu."""

from micropython import const

from .canvas import Canvas
from .loading import Parts
from .menu import Menu
from .session import Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .menu import Item

# Each is a module with a `start(session)`. The games come first, as `last_game` counts them.
_PARTS = ("classic", "casino", "party", "training", "players", "settings")
_GAMES = const(3)


class Title(Menu):
    def __init__(self, session: Session, picture: bytearray) -> None:
        super().__init__(session, "", self._items)
        self._picture = picture
        self._parts = Parts()
        self.cursor = _PARTS.index(session.settings.last_game)

    def draw(self, canvas: Canvas) -> None:
        canvas.pixels[:] = self._picture
        self.draw_list(canvas, 55)

    def cancel(self) -> None:
        """There is nothing to go back to."""

    def get_ready(self) -> None:
        self._parts.load(_PARTS[self.cursor])

    def _items(self) -> "list[Item]":
        resume = "RESUME" if self.session.profile.in_round() else ""
        return [(part.upper(), resume if part == "casino" else "", self._start) for part in _PARTS]

    def _start(self) -> None:
        if self.cursor < _GAMES:
            self.session.settings.last_game = _PARTS[self.cursor]
        self._parts.load(_PARTS[self.cursor]).start(self.session)
