"""The title picture with the main menu."""

from micropython import const

from ..runtime.gestures import Keys
from ..ui.widgets.cursor import pick
from ..ui.widgets.menu import draw_list
from .catalogue import APPS, Shelf
from .session import Leave, Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..ui.canvas import Canvas

_KEYS = Keys("NEXT", "CHOOSE", "PREV")
_MENU_LEFT = const(55)


async def run(session: Session, picture: bytearray) -> None:
    """Never returns."""
    shelf = Shelf()

    def draw(canvas: "Canvas", cursor: int) -> None:
        canvas.pixels[:] = picture
        resume = "casino" if session.profile.in_round() else ""
        items = [(label, "Resume" if module == resume else "") for module, label, _ in APPS]
        draw_list(canvas, items, cursor, _MENU_LEFT)

    def load_ahead(cursor: int) -> "Iterator[object]":
        shelf.load(APPS[cursor][0])
        yield None

    modules = [module for module, _, _ in APPS]
    cursor = (
        modules.index(session.settings.last_game) if session.settings.last_game in modules else 0
    )
    while True:
        cursor = await pick(draw, len(APPS), cursor, _KEYS, load_ahead) or 0
        module, _, is_game = APPS[cursor]
        if is_game:
            session.settings.last_game = module
        try:
            await shelf.load(module).run(session)
        except Leave:
            pass
