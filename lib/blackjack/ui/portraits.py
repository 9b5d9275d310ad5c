"""The emblems and the trophy, 16 pixels square."""

from framebuf import MONO_VLSB, FrameBuffer

from ..core.player import EMBLEMS
from ..runtime.loading import Scope
from . import icons
from .canvas import CENTRE, Canvas, line_y

SIZE = 16
# Where the words go beside a large portrait.
NAME_MIDDLE = 82
_ICONS = icons.EMBLEMS + icons.GUEST + icons.HOUSE + icons.TROPHY


def _load_strip() -> FrameBuffer:
    """They are kept side by side, in the order of _ICONS."""
    width = SIZE * len(_ICONS)
    strip = FrameBuffer(bytearray(width * SIZE // 8), width, SIZE, MONO_VLSB)
    with Scope():
        from .art import portraits, sprites

        x = 0
        for sheet in (portraits.FOX_TO_FROG, portraits.HARE_TO_HOUSE, portraits.TROPHY):
            for sprite in sprites(sheet):
                strip.blit(sprite, x, 0)
                x += SIZE
    return strip


_STRIP = _load_strip()


def icon_of(emblem: str, name: str = "") -> str:
    """A guest has no emblem. One of several is told by the number that ends their name."""
    if emblem:
        return icons.EMBLEMS[EMBLEMS.index(emblem)]
    return icons.NUMBERED_GUESTS[int(name[-1]) - 1] if "1" <= name[-1:] <= "5" else icons.GUEST


def draw_portrait(canvas: Canvas, icon: str, x: int, y: int, scale: int = 1) -> None:
    """The large picture of an emblem, or of icons.GUEST, HOUSE or TROPHY."""
    sprite = FrameBuffer(bytearray(SIZE * SIZE // 8), SIZE, SIZE, MONO_VLSB)
    sprite.blit(_STRIP, -SIZE * _ICONS.index(icon if icon in _ICONS else icons.GUEST), 0)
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
