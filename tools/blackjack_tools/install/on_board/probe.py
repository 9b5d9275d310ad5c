"""What `blackjack doctor` runs on the board. It is sent after hal/display/i2c.py, and uses it."""

from machine import Pin
from time import sleep_ms, ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from hal.display.i2c import Bus


class Wiring:
    """As much of a Board as the bus needs. With no address, both are tried."""

    def __init__(self, sda: int, scl: int, reset: "int | None", i2c_khz: int) -> None:
        self.sda, self.scl, self.reset, self.i2c_khz = sda, scl, reset, i2c_khz
        self.address = None


def level(pin: int, pull: int) -> int:
    probe = Pin(pin, Pin.IN, pull)
    sleep_ms(2)
    return probe.value()


def is_pulled_up(pin: int) -> bool:
    """By something stronger than the chip's own pull-down."""
    # Discharged first, since an early RP2350's pull-down can't lower a pin (erratum E9).
    Pin(pin, Pin.OUT, value=0)
    return bool(level(pin, Pin.PULL_DOWN))


def held_low(pins: "list[int]") -> "list[int]":
    return [pin for pin in pins if not level(pin, Pin.PULL_UP)]


def probe_i2c(wiring: "Any") -> "tuple[str, int, str]":
    """A finding, then the address and the controller if a panel was found."""
    bus = Bus(wiring)
    is_found = bus.open()
    answer = (bus.address, bus.identify()) if is_found else (0, "")
    # Checked even so, since a wire held low reads as an answer to every address.
    if held_low([wiring.sda, wiring.scl]):
        return "held low", 0, ""
    if is_found:
        finding = "swapped" if bus.swapped else "soft" if bus.soft else "found"
    else:
        # A powered module has pull-ups of its own.
        finding = "silent" if is_pulled_up(wiring.sda) and is_pulled_up(wiring.scl) else "absent"
    return finding, answer[0], answer[1]


def buttons_down(pins: "list[int]", active_high: bool) -> "list[int]":
    pull = Pin.PULL_DOWN if active_high else Pin.PULL_UP
    return [pin for pin in pins if level(pin, pull) == active_high]


def wait_for_press(pins: "list[int]", active_high: bool, seconds: int) -> "list[int]":
    """The pins that went down first, returned once they are up again."""
    started = ticks_ms()
    first: list[int] = []
    while ticks_diff(ticks_ms(), started) < seconds * 1000:
        down = buttons_down(pins, active_high)
        if first and not down:
            break
        first = first or down
        sleep_ms(20)
    return first
