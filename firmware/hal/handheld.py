"""The loop that joins the app to the hardware."""

import os
from micropython import const
from time import ticks_add, ticks_ms

from blackjack.app import App
from blackjack.core.chance import from_bytes

from . import power
from .buttons import BOUNCE_MS, Buttons
from .buzzer import Buzzer
from .storage import Storage

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from blackjack.wiring import Board

    from .display import Display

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
        self.app = App(Storage(), from_bytes(os.urandom), title, ticks_ms(), buttons.read())

    def run(self) -> None:
        try:
            while True:
                self.turn()
        finally:
            self._buzzer.play(0)

    def turn(self) -> None:
        """One step of the app, then a chore or a wait."""
        app, buttons = self.app, self._buttons
        now = ticks_ms()
        wait = app.step(now, buttons.read())
        self._buzzer.play(app.tone)
        if app.asleep and buttons.is_settled():
            self._sleep()
            return
        if not app.asleep:
            self._display.show(now, app.canvas.pixels, app.contrast, app.flipped)
            self._report_panel()
        if app.asks_new_question():
            app.ignore(now, buttons.read())
            while buttons.waiting:
                app.ignore(now, buttons.read())
            wait = 0
        elif not buttons.is_settled():
            wait = min(wait, BOUNCE_MS)
        elif app.has_chore(now):
            self._buzzer.play(0)
            buttons.begin_stall()
            app.do_chore()
            buttons.end_stall()
            return
        if self._panel_missing:
            wait = min(wait, _BLINK_MS)
        power.wait_until(ticks_add(now, wait), buttons)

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
