"""The emblems, the trophy and the badges, 16 pixels square."""

from ..core.player import EMBLEMS, GUEST_NAMES, RIVAL_NAMES
from . import icons
from .art.portraits import BADGE_PICTURES, PORTRAITS
from .canvas import CENTRE, Canvas, line_y
from .sprites import sprite_of

SIZE = 16
# Where the words go beside a large portrait.
NAME_MIDDLE = 82
_ICONS = icons.EMBLEMS + icons.GUEST + icons.ROBOT + icons.TROPHY + icons.RIVALS


def icon_of(emblem: str, name: str = "") -> str:
    """A guest has no emblem. Each is told by the letter that ends their name."""
    if emblem:
        return (icons.EMBLEMS + icons.RIVALS)[(EMBLEMS + RIVAL_NAMES).index(emblem)]
    return icons.GUESTS[GUEST_NAMES.index(name)] if name else icons.GUEST


def draw_portrait(canvas: Canvas, icon: str, x: int, y: int, scale: int = 1) -> None:
    """The large picture of an emblem or a rival, or of icons.GUEST, ROBOT or TROPHY."""
    picture = PORTRAITS[_ICONS.index(icon if icon in _ICONS else icons.GUEST)]
    _draw(canvas, picture, x, y, scale)


def draw_badge(canvas: Canvas, badge: int, x: int, y: int, scale: int = 1) -> None:
    _draw(canvas, BADGE_PICTURES[badge], x, y, scale)


def _draw(canvas: Canvas, picture: "tuple[int, int, bytes]", x: int, y: int, scale: int) -> None:
    sprite = sprite_of(picture)
    if scale == 1:
        canvas.blit(sprite, x, y, 0)
        return
    for row in range(SIZE):
        for column in range(SIZE):
            if sprite.pixel(column, row):
                canvas.fill_rect(x + column * scale, y + row * scale, scale, scale, 1)


def introduce(canvas: Canvas, icon: str, name: str, words: str = "") -> None:
    """A large portrait, with the name and a line of words beside it."""
    draw_portrait(canvas, icon, 2, line_y(0) + 2, scale=2)
    canvas.big(name, NAME_MIDDLE, line_y(0) + 6, CENTRE)
    canvas.text(words, NAME_MIDDLE, line_y(2), CENTRE)
