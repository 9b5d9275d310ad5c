"""The LED that signals a fault when the panel can't. It is loaded only then."""

from machine import Pin
from micropython import const
from time import ticks_diff, ticks_ms

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from blackjack.wiring import Board

# Flashes in each group.
_NO_PANEL = const(2)
BAD_BOARD_FILE, ERROR = 3, 4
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
    if not flashes and board.led is None:
        _turn_the_radio_off()


def _turn_the_radio_off() -> None:
    """A Pico W's LED is on its radio chip, which a blink starts, and which would stay powered."""
    try:
        from network import WLAN
    except ImportError:
        # This board has no radio.
        return
    WLAN().deinit()


def report_panel(board: "Board", is_missing: bool, was_missing: bool, is_awake: bool) -> None:
    """Blink while the panel is missing, and say on serial when it goes or comes."""
    blink(board, _NO_PANEL if is_missing else 0)
    if is_missing and not was_missing:
        wires = f"SDA GP{board.sda} and SCL GP{board.scl}"
        print(f"No panel answers on {wires}. Check them, VCC and GND. Still trying.")
    elif is_awake and not is_missing:
        print("Panel found.")
