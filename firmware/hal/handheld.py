"""The loop that joins the app to the hardware."""

import os
from micropython import const
from time import ticks_add, ticks_diff, ticks_ms

from blackjack import apps
from blackjack.core.chance import from_bytes

from . import power
from .buttons import BOUNCE_MS, Buttons
from .buzzer import Buzzer
from .storage import Storage

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from blackjack.wiring import Board

    from .display import Display

_PANEL_CHECK_MS = const(500)
_BLINK_MS = const(100)
_NO_PANEL_FLASHES = const(2)


class Handheld:
    def __init__(
        self, board: "Board", display: "Display", buttons: Buttons, title: bytearray
    ) -> None:
        self._board = board
        self._display = display
        self._buttons = buttons
        self._buzzer = Buzzer(board.buzzer)
        self._panel_missing = False
        self._down = buttons.read()
        random = from_bytes(os.urandom)
        self.game = apps.start(Storage(), random, title, ticks_ms(), self._down, board.keys_at)

    def run(self) -> None:
        try:
            while True:
                self.wait(self.turn())
        finally:
            self._buzzer.play(0)

    def turn(self) -> int:
        """One turn of the game, put on the hardware. Returns the ms until the next is due."""
        game, buttons = self.game, self._buttons
        states = []
        while (state := buttons.read()) != self._down or buttons.waiting:
            states.append(state)
            self._down = state
        now = ticks_ms()
        wait = min(game.turn(now, states, self._down), _PANEL_CHECK_MS)
        self._buzzer.play(game.tone)
        if not game.asleep:
            self._display.show(now, game.pixels, game.contrast, game.flipped)
            self._report_panel()
        if not buttons.is_settled():
            wait = min(wait, BOUNCE_MS)
        if self._panel_missing:
            wait = min(wait, _BLINK_MS)
        return wait - ticks_diff(ticks_ms(), now)

    def wait(self, milliseconds: int) -> None:
        if self.game.asleep and self._buttons.is_settled():
            self._sleep()
        else:
            power.wait_until(ticks_add(ticks_ms(), milliseconds), self._buttons)

    def _sleep(self) -> None:
        self._display.turn_off()
        if self._panel_missing:
            power.blink(0)
        power.sleep_until_pressed(self._buttons)

    def _report_panel(self) -> None:
        missing = not self._display.connected
        if missing or self._panel_missing:
            power.blink(_NO_PANEL_FLASHES if missing else 0)
        if missing and not self._panel_missing:
            wires = f"SDA GP{self._board.sda} and SCL GP{self._board.scl}"
            print(f"No panel answers on {wires}. Check them, VCC and GND. Still trying.")
        elif self._panel_missing and not missing:
            print("Panel found.")
        self._panel_missing = missing
