"""One turn of the loop that joins the game to the hardware."""

import os
from micropython import const
from time import ticks_diff, ticks_ms

from blackjack import apps
from blackjack.core.chance import from_bytes

from . import power
from .buzzer import Buzzer
from .startup import FLIP_NOTE
from .storage import Storage

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from blackjack.wiring import Board

    from .buttons import Buttons
    from .display import Display

# A wait this long means that nothing is moving or pressed, so there is time to tend the panel.
_STILL_MS = const(50)


class Handheld:
    def __init__(
        self, board: "Board", display: "Display", buttons: "Buttons", challenge: "int | None"
    ) -> None:
        self.board = board
        self.display = display
        self.buttons = buttons
        self._buzzer = Buzzer(board)
        self._panel_missing = False
        self._storage = _WatchedStorage(buttons)
        random = from_bytes(os.urandom)
        self.game = apps.start(
            self._storage, random, ticks_ms(), buttons.state, board.keys_at, challenge
        )

    def close(self) -> None:
        self._buzzer.play(0)
        self.buttons.close()

    def turn(self) -> int:
        """One turn of the game, put on the hardware. Returns the ms until the next is due."""
        game = self.game
        buttons = self.buttons
        states = buttons.take()
        now = ticks_ms()
        wait = game.turn(now, states, buttons.state | buttons.unsure)
        if game.tone != self._buzzer.hertz:
            self._buzzer.play(game.tone)
        if game.asleep:
            self.display.turn_off()
        else:
            self.display.show(game.pixels, game.contrast, game.flipped)
        if wait >= _STILL_MS:
            wait = self._tend(wait - ticks_diff(ticks_ms(), now))
        else:
            wait -= ticks_diff(ticks_ms(), now)
        return max(0, min(wait, buttons.ms_to_settle()) if buttons.unsure else wait)

    def wait(self, milliseconds: int) -> None:
        """Ends early if a button changes."""
        board = self.board
        # A note, and a backlight's brightness, need the PWM that light sleep stops.
        may_sleep = self.game.asleep or (board.battery and board.backlight is None)
        power.wait(milliseconds, self.buttons, may_sleep and not self._buzzer.hertz)

    def _tend(self, wait: int) -> int:
        """What is left for a still moment. Returns the wait, shortened if need be."""
        is_awake = not self.game.asleep
        if is_awake:
            wait = min(wait, self.display.tend())
        if self.game.flipped != self._storage.exists(FLIP_NOTE):
            self._note_flip()
        is_missing = is_awake and not self.display.connected
        if is_missing or self._panel_missing:
            from . import led

            led.report_panel(self.board, is_missing, self._panel_missing, is_awake)
            self._panel_missing = is_missing
            wait = min(wait, led.BLINK_MS)
        return wait

    def _note_flip(self) -> None:
        try:
            if self.game.flipped:
                self._storage.write(FLIP_NOTE, b"")
            else:
                self._storage.remove(FLIP_NOTE)
        except OSError:
            # The game says so when it can't save. All that is lost here is a moment at start-up.
            pass


class _WatchedStorage(Storage):
    """Tells the buttons when the flash may be erasing, which holds their interrupts back."""

    def __init__(self, buttons: "Buttons") -> None:
        super().__init__()
        self._buttons = buttons

    def write(self, name: str, data: bytes) -> None:
        with self:
            super().write(name, data)

    def rename(self, name: str, new_name: str) -> None:
        with self:
            super().rename(name, new_name)

    def remove(self, name: str) -> None:
        with self:
            super().remove(name)

    def __enter__(self) -> None:
        self._buttons.may_stall = True

    def __exit__(self, *error: object) -> None:
        self._buttons.may_stall = False
