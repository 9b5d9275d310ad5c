"""What the controllers have in common: RAM in pages, and most of their commands."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Protocol

    from blackjack.wiring import Board

    class Bus(Protocol):
        """What a bus offers. A transfer that fails raises OSError."""

        def open(self, last_way_failed: bool) -> bool:
            """Whether a panel is there, as far as the bus can tell."""

        def identify(self) -> str:
            """The controller's name, for a board file that doesn't give it."""

        def reads_as_on(self) -> bool:
            """False for a panel that is off, or can't be read."""

        def limit_speed(self, khz: int) -> None: ...

        def command(self, commands: bytes) -> None: ...

        def write(self, page: int, low: int, high: int, data: memoryview) -> None:
            """The three commands that choose a place in RAM, then the bytes to put there."""


_SET_PAGE = const(0xB0)
_SET_COLUMN_HIGH = const(0x10)
_SET_CONTRAST = const(0x81)


class Paged:
    """A controller gives its own `SET_UP`, and overrides whatever else differs."""

    SET_UP: bytes
    UPRIGHT, TURNED = b"\xa1\xc8", b"\xa0\xc0"
    ON, OFF = b"\xaf", b"\xae"
    # The column of RAM that holds the picture's left edge, upright and turned.
    MARGINS = (0, 0)
    FASTEST_KHZ = 4000

    def __init__(self, bus: "Bus", board: "Board") -> None:
        self._bus = bus
        self._board = board
        self._margin = 0
        bus.limit_speed(self.FASTEST_KHZ)

    def set_up(self, turned: bool) -> None:
        """Harmless on a panel that is showing a picture. After a turn, write every page again."""
        self._margin = self.MARGINS[turned]
        self._bus.command(self.SET_UP + (self.TURNED if turned else self.UPRIGHT))

    def set_contrast(self, contrast: int) -> None:
        self._bus.command(bytes((_SET_CONTRAST, contrast)))

    def turn_on(self) -> None:
        self._bus.command(self.ON)

    def turn_off(self) -> None:
        self._bus.command(self.OFF)

    def write(self, page: int, x: int, data: memoryview) -> None:
        """Part of one page of the frame. It may not be sent until `flush`."""
        x += self._margin
        self._bus.write(_SET_PAGE | page, x & 0x0F, _SET_COLUMN_HIGH | x >> 4, data)

    def flush(self, frame: bytearray) -> None:
        """Follows the last `write` of a frame."""
