"""Waiting without burning the battery, and the LED that signals a fault."""

import machine
import sys
from machine import Pin, idle
from micropython import const
from time import sleep_ms, ticks_diff, ticks_ms

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from _mpy_shed.time_mp import _TicksMs as Ticks

    from .buttons import Buttons

# The USB controller's ADDR_ENDP register, on the RP2040 and the RP2350 alike.
_USB_ADDRESS_REGISTER = 0x50110000
_NAP_MS = const(500)


def halting(version: "tuple[int, ...]") -> "Callable[[], None]":
    """How to halt for up to a millisecond. Before 1.24, idle() waits for an interrupt for ever."""
    return idle if version >= (1, 24) else lambda: sleep_ms(1)


halt = halting(sys.implementation.version[:2])


def wait_until(deadline: "Ticks", buttons: "Buttons") -> None:
    """Halt the core until the deadline or a change of the buttons."""
    while not buttons.waiting and ticks_diff(deadline, ticks_ms()) > 0:
        halt()


def host_attached() -> bool:
    """Whether a computer has given the board a USB address. A charger doesn't."""
    return bool(machine.mem32[_USB_ADDRESS_REGISTER] & 0x7F)


def sleep_until_pressed(buttons: "Buttons") -> None:
    """The buttons must be settled."""
    while not buttons.waiting:
        if host_attached():
            # lightsleep would stop the USB clock on older firmware.
            halt()
        else:
            # On the RP2040 a pin ends only a timed sleep, and anything else may end it too.
            machine.lightsleep(_NAP_MS)
            buttons.poll()


def blink(flashes: int) -> None:
    """Call every 100 ms or so for groups of `flashes` flashes. 0 turns the LED off."""
    step = ticks_diff(ticks_ms(), 0) // 200 % 10
    Pin("LED", Pin.OUT).value(step < 2 * flashes and step % 2 == 0)
