"""What `blackjack doctor` runs on the board. It is sent after hal/bus.py, and uses its names."""

from machine import Pin, SoftI2C
from time import sleep_ms, ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.bus import find_address, guess_controller, open_bus, read_status


def level(pin: int, pull: int) -> int:
    probe = Pin(pin, Pin.IN, pull)
    sleep_ms(2)
    return probe.value()


def probe_panel(bus: int, sda: int, scl: int, khz: int) -> "tuple[str, int, str]":
    """A finding, then the address and the controller if a panel was found."""
    i2c = open_bus(bus, sda, scl, khz)
    address = find_address(i2c, None)
    if address:
        return "found", address, guess_controller(read_status(i2c, address))
    if not (level(sda, Pin.PULL_UP) and level(scl, Pin.PULL_UP)):
        return "held low", 0, ""
    # The hardware controller can't swap its pins, but a bit-banged one can.
    if find_address(SoftI2C(sda=Pin(scl), scl=Pin(sda), freq=100_000), None):
        return "swapped", 0, ""
    # A powered module has pull-ups of its own, which beat the Pico's pull-downs.
    # Discharged first, since an early RP2350's pull-down can't lower a pin (erratum E9).
    Pin(sda, Pin.OUT, value=0)
    Pin(scl, Pin.OUT, value=0)
    pulled_up = level(sda, Pin.PULL_DOWN) and level(scl, Pin.PULL_DOWN)
    return "silent" if pulled_up else "absent", 0, ""


def buttons_down(pins: "tuple[int, int]", active_high: bool) -> "list[bool]":
    pull = Pin.PULL_DOWN if active_high else Pin.PULL_UP
    return [level(pin, pull) == active_high for pin in pins]


def wait_for_press(pins: "tuple[int, int]", active_high: bool, seconds: int) -> "list[bool]":
    """The buttons that went down first, returned once they are up again."""
    started = ticks_ms()
    first = [False, False]
    while ticks_diff(ticks_ms(), started) < seconds * 1000:
        down = buttons_down(pins, active_high)
        if any(first) and not any(down):
            break
        if not any(first):
            first = down
        sleep_ms(20)
    return first
