"""Waiting without burning the battery, and the LED that signals a fault."""

import machine
from machine import Pin, idle
from micropython import const
from time import ticks_diff, ticks_ms

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from _mpy_shed.time_mp import _TicksMs as Ticks

    from .buttons import Buttons

# The USB controller's ADDR_ENDP register, on the RP2040 and the RP2350 alike.
_USB_ADDRESS_REGISTER = 0x50110000
_NAP_MS = const(500)


def wait_until(deadline: "Ticks", buttons: "Buttons") -> None:
    """Halt the core until the deadline or a change of the buttons."""
    while not buttons.waiting and ticks_diff(deadline, ticks_ms()) > 0:
        idle()


def host_attached() -> bool:
    """Whether a computer has given the board a USB address. A charger doesn't."""
    return bool(machine.mem32[_USB_ADDRESS_REGISTER] & 0x7F)


def sleep_until_pressed(buttons: "Buttons") -> None:
    """The buttons must be settled."""
    while not buttons.waiting:
        if host_attached():
            # lightsleep would stop the USB clock on older firmware.
            idle()
        else:
            # On the RP2040 a pin ends only a timed sleep, and anything else may end it too.
            machine.lightsleep(_NAP_MS)


def blink(flashes: int) -> None:
    """Call every 100 ms or so for groups of `flashes` flashes. 0 turns the LED off."""
    step = ticks_diff(ticks_ms(), 0) // 200 % 10
    Pin("LED", Pin.OUT).value(step < 2 * flashes and step % 2 == 0)
