"""The LED that signals a fault when the panel can't."""

from machine import Pin
from micropython import const
from time import ticks_diff, ticks_ms

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from blackjack.wiring import Board

# Flashes in each group.
NO_PANEL, BAD_BOARD_FILE, ERROR = 2, 3, 4
BLINK_MS = 100
_STEP_MS = const(200)
_STEPS = const(10)


def blink(board: "Board", flashes: int) -> None:
    """Call every BLINK_MS or so. No flashes turns the LED off."""
    step = ticks_diff(ticks_ms(), 0) // _STEP_MS % _STEPS
    try:
        led = Pin("LED" if board.led is None else board.led, Pin.OUT)
    except ValueError:
        # Not every board's MicroPython has a pin of that name.
        return
    led.value(step < 2 * flashes and step % 2 == 0)
