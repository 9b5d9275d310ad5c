"""The SSD1306 and SH1106 driver. It sends only what changed, and outlasts a loose wire."""

from machine import I2C
from micropython import const
from time import ticks_add, ticks_diff

from . import bus

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from _mpy_shed.time_mp import _TicksMs as Ticks

    from blackjack.wiring import Board

_WIDTH = const(128)
_PAGES = const(8)
_TILE = const(16)
_TILES_A_PAGE = const(8)
_CHECK_MS = const(500)
_BLIND_REFRESH_MS = const(1500)
_STATUS_OFF = const(0x40)

_COMMANDS = b"\x00"
_SETUP = (
    b"\xd5\x80"  # Clock: the default rate.
    b"\xa8\x3f"  # 64 rows,
    b"\xd3\x00"  # not offset,
    b"\x40"  # starting at line 0,
    b"\xda\x12"  # wired alternately.
    b"\xa4\xa6"  # Show RAM, not inverted.
)
# The charge pump and drive levels. The SSD1306 also leaves scrolling, and enters the page
# addressing that is the SH1106's only mode.
_OWN_SETUP = {
    "ssd1306": b"\x2e\x20\x02\x8d\x14\xd9\xf1\xdb\x30",
    "sh1106": b"\xad\x8b\xd9\x22\xdb\x35",
}
_PUMP_OFF = {"ssd1306": b"\x8d\x10", "sh1106": b"\xad\x8a"}
_SET_CONTRAST = const(0x81)
_UPRIGHT, _FLIPPED = b"\xa1\xc8", b"\xa0\xc0"
_ON, _OFF = b"\xaf", b"\xae"


class Display:
    """Shows 1024-byte frames. No method raises if the panel is missing: see `connected`."""

    def __init__(self, board: "Board") -> None:
        self.connected = False
        self._board = board
        self._i2c: I2C
        self._address = 0
        self._controller = ""
        self._has_status = False
        self._check_due: Ticks | None = None
        self._contrast = 0
        self.flipped = False
        # Views are made once, since comparing them is fast and slicing is not.
        self._frame = self._sent = bytearray(_WIDTH * _PAGES)
        self._pages = self._sent_pages = _views(self._sent, _WIDTH)
        # The page being compared, as wanted and then as sent.
        pair = bytearray(2 * _WIDTH)
        self._pair_pages = _views(pair, _WIDTH)
        self._pair_tiles = _views(pair, _TILE)
        # Three single commands, for the page and the column, then "data follows".
        self._header = bytearray(b"\x80\xb0\x80\x00\x80\x10\x40")

    def show(
        self, now: "Ticks", frame: bytearray, contrast: int = 0x7F, flipped: bool = False
    ) -> None:
        """Call this at least twice a second: it is also how a fault is noticed and mended."""
        if frame is not self._frame:
            self._frame, self._pages = frame, _views(frame, _WIDTH)
        try:
            if self.connected and flipped == self.flipped:
                self.send_changes()
                if contrast != self._contrast:
                    self._command(bytes((_SET_CONTRAST, contrast)))
            elif self.connected:
                self._check_due, self.connected = None, False
            self._contrast, self.flipped = contrast, flipped
            if self._check_due is None or ticks_diff(now, self._check_due) >= 0:
                self._check_due = ticks_add(now, _CHECK_MS)
                self._check(now)
        except OSError:
            self.connected = False

    def turn_off(self) -> None:
        """The next `show` turns it on again."""
        if self.connected:
            try:
                self._command(_OFF + _PUMP_OFF[self._controller])
            except OSError:
                pass
        self._check_due, self.connected = None, False

    def send_changes(self) -> None:
        """For each page, one write from its first changed tile to its last."""
        tiles = self._pair_tiles
        for page in range(_PAGES):
            if self._pages[page] != self._sent_pages[page]:
                self._pair_pages[0][:] = self._pages[page]
                self._pair_pages[1][:] = self._sent_pages[page]
                first, last = 0, _TILES_A_PAGE - 1
                while tiles[first] == tiles[_TILES_A_PAGE + first]:
                    first += 1
                while tiles[last] == tiles[_TILES_A_PAGE + last]:
                    last -= 1
                self._send(page, first * _TILE, (last + 1) * _TILE)

    def _check(self, now: "Ticks") -> None:
        # A panel that lost power for a moment is back at its defaults, which include "off".
        if not self.connected or self._reads_as_off():
            self._connect(self.connected)
            if self.connected and not self._has_status:
                self._check_due = ticks_add(now, _BLIND_REFRESH_MS)

    def _reads_as_off(self) -> bool:
        return bool(bus.read_status(self._i2c, self._address) & _STATUS_OFF)

    def _connect(self, refreshing: bool) -> None:
        board = self._board
        self.connected = False
        # A module with no status is set up again and again, and a reset would make it blink.
        if board.reset is not None and not (refreshing and not self._has_status):
            bus.pulse_reset(board.reset)
        self._i2c = bus.open_bus(board.i2c_bus, board.sda, board.scl, board.i2c_khz)
        address = bus.find_address(self._i2c, board.address)
        if address is None:
            return
        self._address = address
        self._controller = board.panel
        if board.panel == "auto":
            self._controller = bus.guess_controller(bus.read_status(self._i2c, address))
        self._command(
            _SETUP
            + _OWN_SETUP[self._controller]
            + (_FLIPPED if self.flipped else _UPRIGHT)
            + bytes((_SET_CONTRAST, self._contrast))
        )
        # RAM holds noise until it is written, so the panel goes on last.
        for page in range(_PAGES):
            self._send(page, 0, _WIDTH)
        self._command(_ON)
        self._has_status = not self._reads_as_off()
        self.connected = True

    def _command(self, commands: bytes) -> None:
        self._i2c.writeto(self._address, _COMMANDS + commands)

    def _send(self, page: int, start: int, end: int) -> None:
        # The SH1106 has 132 columns, of which the middle 128 are shown.
        column = start + 2 if self._controller == "sh1106" else start
        header = self._header
        header[1] = 0xB0 | page
        header[3] = column & 0x0F
        header[5] = 0x10 | column >> 4
        self._i2c.writevto(self._address, (header, self._pages[page][start:end]))
        self._sent_pages[page][:] = self._pages[page]


def _views(buffer: bytearray, size: int) -> "list[memoryview]":
    whole = memoryview(buffer)
    return [whole[start : start + size] for start in range(0, len(buffer), size)]
