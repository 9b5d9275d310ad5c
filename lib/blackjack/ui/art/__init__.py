"""Pictures are kept as text, a row to a line, with # for ink. This turns them into pixels."""

from framebuf import GS8, MONO_VLSB, FrameBuffer


def paint(target: FrameBuffer, picture: bytes, x: int = 0, y: int = 0) -> None:
    """Copy a picture onto `target`."""
    # Read as one byte a pixel, the text can go through blit's palette at the speed of C.
    palette = FrameBuffer(bytearray(256), 256, 1, GS8)
    palette.pixel(ord("#"), 0, 1)
    width, height = size(picture)
    text = FrameBuffer(bytearray(picture[1:]), width, height, GS8, width + 1)
    target.blit(text, x, y, -1, palette)


def size(picture: bytes) -> "tuple[int, int]":
    width = picture.index(b"\n", 1) - 1
    return width, (len(picture) - 1) // (width + 1)


def columns(sheet: bytes) -> bytearray:
    """A sheet up to 8 rows high, a byte a column, with a blank column after it."""
    width, height = size(sheet)
    packed = bytearray(width + 1)
    paint(FrameBuffer(packed, width, height, MONO_VLSB), sheet)
    return packed


def widths(sheet: bytes) -> "list[int]":
    """The width of each picture of a sheet. A space parts two pictures."""
    return [len(top_row) for top_row in sheet[1 : size(sheet)[0] + 1].split()]


def sprites(sheet: bytes) -> "list[FrameBuffer]":
    """Each picture of a sheet, from left to right."""
    width, height = size(sheet)
    pages = (height + 7) // 8
    whole = FrameBuffer(bytearray(width * pages), width, height, MONO_VLSB)
    paint(whole, sheet)
    found = []
    x = 0
    for width in widths(sheet):
        sprite = FrameBuffer(bytearray(width * pages), width, height, MONO_VLSB)
        sprite.blit(whole, -x, 0)
        found.append(sprite)
        x += width + 1
    return found
