"""The title picture. It needs no font, so it can be shown before the game has loaded."""

from framebuf import MONO_VLSB, FrameBuffer

from ..runtime.loading import Scope


def title_picture() -> bytearray:
    """A whole frame."""
    pixels = bytearray(1024)
    frame = FrameBuffer(pixels, 128, 64, MONO_VLSB)
    with Scope():
        from .art import paint, title

        paint(frame, title.LOGO)
        paint(frame, title.CARDS, 0, 17)
    return pixels
