"""A panel on SPI. Nothing can be read back, so it is taken to be there."""

from machine import SPI, Pin
from micropython import const
from time import sleep_ms, ticks_add, ticks_diff, ticks_ms

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from _mpy_shed.time_mp import _TicksMs as Ticks

    from blackjack.wiring import Board

_RESET_MS = const(10)
_RECOVERY_MS = const(110)
_COMMANDS, _DATA = const(0), const(1)


class Bus:
    """Make it before any other pin is set up.

    MicroPython takes a MISO pin whether or not it is wanted, and on some kits that is DC, a
    button or the buzzer. Setting that pin up afterwards takes it back.
    """

    def __init__(self, board: "Board") -> None:
        self._name = board.panel
        self._spi = SPI(board.sck >> 3 & 1, sck=Pin(board.sck), mosi=Pin(board.mosi))
        self._dc = Pin(board.dc, Pin.OUT, value=_COMMANDS)
        self._cs = None if board.cs is None else Pin(board.cs, Pin.OUT, value=1)
        self._place = bytearray(3)
        self._ready_at: Ticks | None = None
        if board.reset is not None:
            reset = Pin(board.reset, Pin.OUT, value=0)
            sleep_ms(_RESET_MS)
            reset.value(1)
            # The wait is left to `open`, so that the title loads meanwhile.
            self._ready_at = ticks_add(ticks_ms(), _RECOVERY_MS + 1)

    def open(self, last_way_failed: bool) -> bool:
        if self._ready_at is not None:
            sleep_ms(max(0, ticks_diff(self._ready_at, ticks_ms())))
            self._ready_at = None
        return True

    def identify(self) -> str:
        return self._name

    def reads_as_on(self) -> bool:
        return False

    def limit_speed(self, khz: int) -> None:
        self._spi.init(baudrate=khz * 1000)

    def command(self, commands: bytes) -> None:
        self._send(commands, None)

    def write(self, page: int, low: int, high: int, data: memoryview) -> None:
        place = self._place
        place[0] = page
        place[1] = low
        place[2] = high
        self._send(place, data)

    def _send(self, commands: "bytes | bytearray", data: "memoryview | None") -> None:
        if self._cs:
            self._cs.value(0)
        self._dc.value(_COMMANDS)
        self._spi.write(commands)
        if data:
            self._dc.value(_DATA)
            self._spi.write(data)
        if self._cs:
            self._cs.value(1)
