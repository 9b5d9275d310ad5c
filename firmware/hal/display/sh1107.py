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
    """Converts what changed into a copy of the chip's RAM, then sends each strip in one write."""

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
        self._ram = memoryview(bytearray(_STRIPS * _HEIGHT))
        # For each strip, the rows that are waiting to be sent.
        self._tops = bytearray(_STRIPS)
        self._bottoms = bytearray(_STRIPS)
        self._is_waiting = False
        self._square = bytearray(_PAGE_HEIGHT)
        self._converter = FrameBuffer(self._square, _STRIP, _PAGE_HEIGHT, MONO_HMSB)

    def write(self, page: int, x: int, data: memoryview) -> None:
        source = FrameBuffer(data, len(data), _PAGE_HEIGHT, MONO_VLSB)
        top = page * _PAGE_HEIGHT
        for strip in range(x // _STRIP, (x + len(data)) // _STRIP):
            self._converter.blit(source, x - strip * _STRIP, 0)
            start = strip * _HEIGHT + top
            self._ram[start : start + _PAGE_HEIGHT] = self._square
            if not self._bottoms[strip]:
                self._tops[strip] = top
            self._bottoms[strip] = top + _PAGE_HEIGHT
        self._is_waiting = True

    def flush(self) -> None:
        if not self._is_waiting:
            return
        self._is_waiting = False
        for strip in range(_STRIPS):
            if self._bottoms[strip]:
                top, start = self._tops[strip], strip * _HEIGHT
                Paged.write(self, strip, top, self._ram[start + top : start + self._bottoms[strip]])
                self._bottoms[strip] = 0
