"""Turns a font's sheets into the tables that `Font` sets text from."""

from array import array
from framebuf import MONO_VLSB, FrameBuffer
from micropython import const

from . import paint, size

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# A font's icons are numbered after these.
_ASCII_CODES = const(128)


def read_font(name: str, height: int) -> "tuple[bytearray, array[int], bytearray, bytes]":
    """Every glyph in one strip, each code's start and width in that, and the icons as UTF-8."""
    glyphs = _import_glyphs(name)
    length = sum([size(sheet)[0] + 1 for sheet in glyphs.SHEETS])
    strip = bytearray(length * ((height + 7) // 8))
    frame = FrameBuffer(strip, length, height, MONO_VLSB)
    top_row = b""
    for sheet in glyphs.SHEETS:
        paint(frame, sheet, len(top_row))
        top_row += sheet[1 : size(sheet)[0] + 1] + b" "
    # The first glyph is the question mark, which these tables give for any other code.
    count = _ASCII_CODES + len(glyphs.ICONS)
    starts = array("H", bytes(2 * count))
    widths = bytearray(bytes((top_row.find(b" ") + 1,)) * count)
    x = 0
    for code in glyphs.CHARACTERS + bytes(range(_ASCII_CODES, count)):
        starts[code] = x
        end = top_row.find(b" ", x) + 1
        widths[code] = end - x
        x = end
    if not starts[ord("a")]:
        starts[ord("a") : ord("z") + 1] = starts[ord("A") : ord("Z") + 1]
        widths[ord("a") : ord("z") + 1] = widths[ord("A") : ord("Z") + 1]
    return strip, starts, widths, glyphs.ICONS.encode()


def _import_glyphs(name: str) -> "Any":
    if name == "text_font":
        from . import text_font

        return text_font
    if name == "small_font":
        from . import small_font

        return small_font
    from . import big_font

    return big_font
