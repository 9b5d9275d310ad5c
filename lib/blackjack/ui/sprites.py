"""Makes art ready to draw. This needs no font, so the title can go up before the game loads."""

from framebuf import MONO_VLSB, FrameBuffer

from .art.title import ACE_AND_JACK, LOGO


def sprite_of(picture: "tuple[int, int, bytes]") -> FrameBuffer:
    width, height, pixels = picture
    return FrameBuffer(bytearray(pixels), width, height, MONO_VLSB)


def draw_title(frame: bytearray) -> None:
    """It copies whole pages of 8 rows, since a blit goes pixel by pixel."""
    start = 0
    for width, _, pixels in (LOGO, ACE_AND_JACK):
        for at in range(0, len(pixels), width):
            frame[start : start + width] = pixels[at : at + width]
            start += 128
