"""A panel on I2C. `blackjack doctor` runs this file on the board too, so it stands alone."""

from machine import I2C, Pin, SoftI2C
from micropython import const
from time import sleep_ms, sleep_us

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from blackjack.wiring import Board

_ADDRESSES = (0x3C, 0x3D)
# The first byte of a transfer says what follows.
_COMMANDS, _DATA = const(0x00), const(0x40)
_NO_OPERATION = b"\xe3"
_FIRST_PLACE = b"\xb0\x00\x10"
_PATTERN = b"\xa5\x3c"
# In the status byte.
_OFF = const(0x40)
_CHIP_ID = const(0x0F)
_SH1106_IDS = (0, 8)
_SH1107_ID = const(7)
_UNREADABLE = const(0xFF)
# These panels never hold the clock, so a long wait for it only slows the search.
_SOFT_TIMEOUT_US = const(2000)


class Bus:
    """After `open`, `soft` says that the I2C block wouldn't do, and `swapped` that wires cross."""

    def __init__(self, board: "Board") -> None:
        self.address = 0
        self.soft = self.swapped = False
        self._board = board
        self._i2c: I2C
        # Three single commands, then "data follows".
        self._header = bytearray(b"\x80\x00\x80\x00\x80\x00\x40")

    def open(self, last_way_failed: bool = False) -> bool:
        """Try the I2C block, then software both ways round."""
        board = self._board
        sda = board.sda
        scl = board.scl
        hertz = board.i2c_khz * 1000
        if board.reset is not None:
            _pulse_reset(board.reset)
        try_block = self.soft or not last_way_failed
        self.soft = self.swapped = False
        _free(sda, scl)
        if try_block and self._finds(I2C(sda >> 1 & 1, sda=Pin(sda), scl=Pin(scl), freq=hertz)):
            return True
        self.soft = True
        for data, clock in ((sda, scl), (scl, sda)):
            _free(data, clock)
            if self._finds(SoftI2C(Pin(clock), Pin(data), freq=hertz, timeout=_SOFT_TIMEOUT_US)):
                self.swapped = data != sda
                return True
        return False

    def identify(self) -> str:
        # Some SH1106s give an SSD1306's status at first, so the first reading is dropped.
        self._status()
        chip_id = self._status() & _CHIP_ID
        if chip_id in _SH1106_IDS:
            return "sh1106"
        if not self._reads_back():
            return "ssd1306"
        return "sh1107" if chip_id == _SH1107_ID else "sh1106"

    def reads_as_on(self) -> bool:
        return not self._status() & _OFF

    def limit_speed(self, khz: int) -> None:
        """I2C is within every controller's limit."""

    def command(self, commands: bytes) -> None:
        self._i2c.writeto_mem(self.address, _COMMANDS, commands)

    def write(self, page: int, low: int, high: int, data: memoryview) -> None:
        header = self._header
        header[1] = page
        header[3] = low
        header[5] = high
        self._i2c.writevto(self.address, (header, data))

    def _finds(self, i2c: I2C) -> bool:
        self._i2c = i2c
        for address in (self._board.address,) if self._board.address else _ADDRESSES:
            self.address = address
            # Twice: a transfer that timed out can leave its failure for the next one to report.
            for _ in range(2):
                try:
                    self.command(_NO_OPERATION)
                except OSError:
                    continue
                return True
        return False

    def _status(self) -> int:
        try:
            return self._i2c.readfrom_mem(self.address, _COMMANDS, 1)[0]
        except OSError:
            return _UNREADABLE

    def _reads_back(self) -> bool:
        """An SH1106 or SH1107 can read its RAM over I2C, after one dummy byte. An SSD1306 can't."""
        try:
            self.command(_FIRST_PLACE)
            self._i2c.writeto_mem(self.address, _DATA, _PATTERN)
            self.command(_FIRST_PLACE)
            return self._i2c.readfrom_mem(self.address, _DATA, 1 + len(_PATTERN))[1:] == _PATTERN
        except OSError:
            return False


def _pulse_reset(pin: int) -> None:
    reset = Pin(pin, Pin.OUT, value=0)
    sleep_ms(1)
    reset.value(1)
    sleep_ms(1)


def _free(sda: int, scl: int) -> None:
    """Let go of both wires. A transfer cut short may have left the panel holding SDA low."""
    clock = Pin(scl, Pin.OPEN_DRAIN, Pin.PULL_UP, value=1)
    data = Pin(sda, Pin.OPEN_DRAIN, Pin.PULL_UP, value=1)
    sleep_us(10)
    if not data.value():
        # Nine clocks finish any byte. Then SDA rising while SCL is high is a STOP.
        stop = [(clock, 0), (data, 0), (clock, 1), (data, 1)]
        for pin, level in [(clock, 0), (clock, 1)] * 9 + stop:
            pin.value(level)
            sleep_us(5)
