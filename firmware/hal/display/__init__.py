"""The display is a bus, a controller, and the changes to send.

Each bus and each controller is a module here, named as in the board file, and only the two in
use are loaded.
"""

import sys
from micropython import const
from time import ticks_add, ticks_diff, ticks_ms

from .changes import Changes
from .paged import Paged

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from _mpy_shed.time_mp import _TicksMs as Ticks

    from blackjack.wiring import Board

    from .paged import Bus

_CHECK_MS = const(500)
_BATTERY_CHECK_MS = const(1000)
# A panel that can't be asked how it is gets set up again this often, in case it has reset.
_REFRESH_MS = const(1500)
_BATTERY_REFRESH_MS = const(6000)


def _load(name: str) -> "Any":
    path = "hal.display." + name
    __import__(path)
    return sys.modules[path]


class Display:
    """Shows 1024-byte frames. No method raises if the panel is missing: see `connected`."""

    def __init__(self, board: "Board") -> None:
        self.connected = False
        self._board = board
        self._bus: Bus = _load(board.bus).Bus(board)
        # Until the panel has said which controller it has.
        self._controller = Paged(self._bus, board)
        self._changes = Changes()
        self._contrast = 0
        self._flipped = False
        self._has_status = self._set_up_failed = False
        # None while the panel is meant to be off.
        self._check_due: Ticks | None = None

    def show(self, frame: bytearray, contrast: int, flipped: bool) -> None:
        """Send what has changed, turning the panel on if it was off."""
        if frame is not self._changes.frame:
            self._changes.watch(frame)
        is_dimming = contrast != self._contrast
        is_turning = flipped != self._flipped
        self._contrast = contrast
        self._flipped = flipped
        self._restore_clock()
        try:
            if self._check_due is None:
                self._connect()
            elif self.connected and is_turning:
                self._set_up()
            elif self.connected:
                self._changes.send(self._controller)
                if is_dimming:
                    self._controller.set_contrast(contrast)
        except OSError:
            self.connected = False

    def tend(self) -> int:
        """Fix a panel that has reset or come back. Returns the ms until this is needed again."""
        assert self._check_due is not None, "show a frame first"
        if ticks_diff(self._check_due, ticks_ms()) <= 0:
            self._restore_clock()
            try:
                if self.connected and not self._has_status:
                    self._set_up()
                elif self.connected and self._bus.reads_as_on():
                    self._check_in(_BATTERY_CHECK_MS if self._board.battery else _CHECK_MS)
                else:
                    # A panel that lost power for a moment is back at its defaults, so it is off.
                    self._connect()
            except OSError:
                self.connected = False
                self._check_in(_CHECK_MS)
        return ticks_diff(self._check_due, ticks_ms())

    def turn_off(self) -> None:
        """The next `show` turns it on again."""
        self._restore_clock()
        if self.connected:
            try:
                self._controller.turn_off()
            except OSError:
                pass
        self._check_due = None
        self.connected = False

    def _restore_clock(self) -> None:
        """Light sleep leaves SPI about three times too fast. With BATTERY it comes at any time."""
        if self._board.battery and self.connected:
            self._bus.limit_speed(self._controller.FASTEST_KHZ)

    def _connect(self) -> None:
        self.connected = False
        self._check_in(_CHECK_MS)
        if self._bus.open(self._set_up_failed):
            board = self._board
            name = self._bus.identify() if board.panel == "auto" else board.panel
            self._controller = _load(name).Controller(self._bus, board)
            self._set_up_failed = True
            self._set_up()
            self._set_up_failed = False
            self.connected = True

    def _set_up(self) -> None:
        controller = self._controller
        controller.set_up(self._flipped != self._board.upside_down)
        controller.set_contrast(self._contrast)
        # RAM holds noise until it is written, so the panel goes on last.
        self._changes.send(controller, everything=True)
        controller.turn_on()
        self._has_status = self._bus.reads_as_on()
        refresh_ms = _BATTERY_REFRESH_MS if self._board.battery else _REFRESH_MS
        self._check_in(_CHECK_MS if self._has_status else refresh_ms)

    def _check_in(self, milliseconds: int) -> None:
        self._check_due = ticks_add(ticks_ms(), milliseconds)
