"""Waiting without burning the battery."""

import machine
import sys
from micropython import const
from time import sleep_ms, ticks_add, ticks_diff, ticks_ms

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from .buttons import Buttons

# The USB controller's ADDR_ENDP register, on the RP2040 and the RP2350 alike.
_USB_ADDRESS_REGISTER = 0x50110000
# Light sleep at power-on would stop the USB clock before a computer had given an address.
_HOST_APPEARS_MS = const(2000)
_SHORTEST_NAP_MS = const(20)
_LONGEST_NAP_MS = const(1000)
# Often enough to catch any tap, should the pin's interrupt handler be gone.
_POLL_MS = const(16)


def halting(version: "tuple[int, ...]") -> "Callable[[], None]":
    """How to halt for up to a millisecond. Before 1.24, idle() waits for an interrupt for ever."""
    return machine.idle if version >= (1, 24) else lambda: sleep_ms(1)


halt = halting(sys.implementation.version[:2])


def wait(milliseconds: int, buttons: "Buttons", may_sleep: bool) -> None:
    """Wait that long, or until a button changes. Light sleep saves most, but stops PWM and USB."""
    deadline = ticks_add(ticks_ms(), milliseconds)
    while milliseconds > 0 and not buttons.has_changed:
        if may_sleep and milliseconds >= _SHORTEST_NAP_MS and not _may_have_host():
            # On the RP2040 a pin ends only a timed sleep, and anything else may end it too.
            machine.lightsleep(min(milliseconds, _LONGEST_NAP_MS))
        else:
            _halt_for(min(milliseconds, _POLL_MS), buttons, halt)
        if not buttons.has_changed:
            buttons.poll()
        milliseconds = ticks_diff(deadline, ticks_ms())


def _halt_for(milliseconds: int, buttons: "Buttons", halt: "Callable[[], None]") -> None:
    """`halt` is passed in since this loop is most of the time awake, and a global is slower."""
    while milliseconds and not buttons.has_changed:
        halt()
        milliseconds -= 1


def _may_have_host() -> bool:
    """A computer gives the board a USB address. A charger doesn't."""
    has_address = machine.mem32[_USB_ADDRESS_REGISTER] & 0x7F
    return bool(has_address) or 0 <= ticks_diff(ticks_ms(), 0) < _HOST_APPEARS_MS
