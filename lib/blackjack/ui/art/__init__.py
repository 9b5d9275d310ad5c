"""Pictures are kept as text, a row to a line, with # for ink. This turns them into pixels."""

from framebuf import GS8, MONO_VLSB, FrameBuffer

# Read as one byte a pixel, the text can go through blit's palette at the speed of C.
_PALETTE = FrameBuffer(bytearray(ord(".") + 1), ord(".") + 1, 1, GS8)
_PALETTE.pixel(ord("#"), 0, 1)


def paint(target: FrameBuffer, picture: bytes, x: int = 0, y: int = 0) -> None:
    """Copy a picture's ink onto `target`."""
    width, height = size(picture)
    text = FrameBuffer(bytearray(memoryview(picture)[1:]), width, height, GS8, width + 1)
    target.blit(text, x, y, 0, _PALETTE)


def size(picture: bytes) -> "tuple[int, int]":
    width = picture.index(b"\n", 1) - 1
    return width, (len(picture) - 1) // (width + 1)


def widths(sheet: bytes) -> "list[int]":
    """The width of each picture of a sheet. A space parts two pictures."""
    return [len(top_row) for top_row in sheet[1 : size(sheet)[0] + 1].split()]


def _blank(width: int, height: int) -> FrameBuffer:
    return FrameBuffer(bytearray(width * ((height + 7) // 8)), width, height, MONO_VLSB)


def sprites(sheet: bytes) -> "list[FrameBuffer]":
    """Each picture of a sheet, from left to right."""
    whole_width, height = size(sheet)
    whole = _blank(whole_width, height)
    paint(whole, sheet)
    found = []
    x = 0
    for width in widths(sheet):
        found.append(_blank(width, height))
        found[-1].blit(whole, -x, 0)
        x += width + 1
    return found
