"""A natural, a bust and a big win each get a moment of their own."""

from micropython import const

from ...core.rules import signed
from ...runtime.flow import DONE, Scene, Sound
from ...runtime.gestures import Keys
from .. import icons, sounds
from ..canvas import MIDDLE, WIDTH, Canvas
from ..font import BIG, TEXT
from .view import PLAYER_Y, View

_RIBBON_TOP = const(1)
_RIBBON_HEIGHT = const(28)
_WORD_Y = const(4)
_TRIM_Y = const(18)
_ICON_STEP = const(13)


async def natural(view: View, keys: Keys) -> None:
    await Sound(sounds.NATURAL)
    await Scene(
        view.draw, 750, lambda canvas, at: _unroll(canvas, at, "BLACKJACK!", icons.STAR), keys
    )


async def bust(view: View, keys: Keys) -> None:
    """The hand shudders, and comes to rest."""

    def shake(canvas: Canvas, progress: int) -> None:
        pixels = canvas.pixels
        shift = 4 * (DONE - progress) // DONE * (progress // 24 % 2)
        for page in range(PLAYER_Y // 8, PLAYER_Y // 8 + 3):
            start = page * WIDTH
            end = start + WIDTH
            pixels[start : end - shift] = pixels[start + shift : end]

    view.stamp = "BUST"
    view.news = "Over 21!"
    await Sound(sounds.BUST)
    await Scene(view.draw, 450, shake, keys)
    view.stamp = view.news = ""


async def big_win(view: View, chips: int, keys: Keys) -> None:
    view.stamp = signed(chips)
    await Sound(sounds.BIG_WIN)
    await Scene(
        view.draw, 750, lambda canvas, at: _unroll(canvas, at, "BIG WIN!", icons.CHIP), keys
    )


def _unroll(canvas: Canvas, progress: int, word: str, icon: str) -> None:
    """A ribbon opens over the dealer's side, and a row of icons dances along it."""
    half = min(MIDDLE, 4 * MIDDLE * progress // DONE)
    canvas.wipe(PLAYER_Y // 8)
    sprite, width = BIG.render(word)
    canvas.blit(sprite, MIDDLE - width // 2, _WORD_Y + 1, 0)
    sprite = TEXT.render(icon)[0]
    for number in range(9):
        hop = (progress // 32 + number) % 2
        canvas.blit(sprite, 8 + number * _ICON_STEP, _TRIM_Y + hop, 0)
    for x in (0, MIDDLE + half):
        canvas.fill_rect(x, _RIBBON_TOP, MIDDLE - half, _RIBBON_HEIGHT, 0)
    canvas.frame.rect(MIDDLE - half, _RIBBON_TOP, 2 * half, _RIBBON_HEIGHT, 1)
