"""The title picture with the main menu."""

from .canvas import Canvas
from .menu import Menu
from .session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .menu import Item


class Title(Menu):
    """Each part of the game is imported when it is chosen, so that the title is up at once."""

    def __init__(self, session: Session, picture: bytearray) -> None:
        super().__init__(session, "", self._items)
        self._picture = picture
        self.cursor = session.settings.last_game

    def draw(self, canvas: Canvas) -> None:
        canvas.pixels[:] = self._picture
        self.draw_list(canvas, 55)

    def cancel(self) -> None:
        """There is nothing to go back to."""

    def _items(self) -> "list[Item]":
        return [
            ("CLASSIC", "", self._classic),
            ("CASINO", "RESUME" if self.session.player().in_round() else "", self._casino),
            ("PARTY", "", self._party),
            ("PLAYERS", "", self._players),
            ("SETTINGS", "", self._settings),
        ]

    def _classic(self) -> None:
        from .classic import start

        self.session.settings.last_game = self.cursor
        start(self.session)

    def _casino(self) -> None:
        from .casino import start

        self.session.settings.last_game = self.cursor
        start(self.session)

    def _party(self) -> None:
        from .party import start

        self.session.settings.last_game = self.cursor
        start(self.session)

    def _players(self) -> None:
        from .players import start

        start(self.session)

    def _settings(self) -> None:
        from .settings import start

        start(self.session)
