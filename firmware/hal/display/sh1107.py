"""The SH1107, whose pages run the other way: each is a strip 8 pixels wide and 64 tall."""

from framebuf import MONO_HMSB, MONO_VLSB, FrameBuffer
from micropython import const

from .paged import Paged

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from blackjack.wiring import Board

    from .paged import Bus

_STRIP = const(8)
_STRIPS = const(16)
_PAGE_HEIGHT = const(8)
_HEIGHT = const(64)


class Controller(Paged):
    """Notes what has changed, then converts and sends it a strip at a time."""

    SET_UP = (
        b"\xd5\x41"  # Clock.
        b"\xa8\x3f\xdc\x00"  # 64 lines, from line 0.
        b"\xa4\xa6"  # Show RAM, not inverted.
        b"\x20"  # Each byte advances the column, which is down the strip.
        b"\xd9\x22\xdb\x35"  # Drive levels.
        b"\xad\x8a"  # Voltage converter off: these modules have their own.
    )
    # The glass is on the middle 64 of 128 lines, so the offset changes with the direction.
    UPRIGHT, TURNED = b"\xa0\xc8\xd3\x20", b"\xa1\xc0\xd3\x60"

    def __init__(self, bus: "Bus", board: "Board") -> None:
        super().__init__(bus, board)
        # Each changed page's top row, and the strips that the change is in.
        self._changed: list[tuple[int, int, int]] = []
        # Drawing on one of these converts that many pages of a strip into `_rows`.
        self._rows = memoryview(bytearray(_HEIGHT))
        self._converters = [
            FrameBuffer(self._rows, _STRIP, height, MONO_HMSB)
            for height in range(_PAGE_HEIGHT, _HEIGHT + 1, _PAGE_HEIGHT)
        ]

    def write(self, page: int, x: int, data: memoryview) -> None:
        self._changed.append((page * _PAGE_HEIGHT, x // _STRIP, (x + len(data)) // _STRIP))

    def flush(self, frame: bytearray) -> None:
        changed = self._changed
        self._changed = []
        picture = FrameBuffer(frame, _STRIPS * _STRIP, _HEIGHT, MONO_VLSB)
        for strip in range(_STRIPS):
            top = bottom = 0
            for y, start, end in changed:
                if start <= strip < end:
                    top = top if bottom else y
                    bottom = y + _PAGE_HEIGHT
            if bottom:
                height = bottom - top
                self._converters[height // _PAGE_HEIGHT - 1].blit(picture, -strip * _STRIP, -top)
                Paged.write(self, strip, top, self._rows[:height])
