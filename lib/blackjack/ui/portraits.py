"""The emblems and the trophy, 16 pixels square."""

from ..runtime.loading import Scope
from . import art, icons
from .canvas import Canvas

SIZE = 16
_ICONS = icons.EMBLEMS + icons.GUEST + icons.HOUSE + icons.TROPHY

with Scope():
    from .art import portraits as _sheets

    _SPRITES = art.sprites(_sheets.FOX_TO_FROG) + art.sprites(_sheets.HARE_TO_HOUSE)
    _SPRITES += art.sprites(_sheets.TROPHY)
    del _sheets


def draw_portrait(canvas: Canvas, icon: str, x: int, y: int, scale: int = 1) -> None:
    """The large picture of an emblem, or of icons.GUEST, HOUSE or TROPHY."""
    sprite = _SPRITES[_ICONS.index(icon)]
    if scale == 1:
        canvas.blit(sprite, x, y, 0)
        return
    for row in range(SIZE):
        for column in range(SIZE):
            if sprite.pixel(column, row):
                canvas.fill_rect(x + column * scale, y + row * scale, scale, scale, 1)
